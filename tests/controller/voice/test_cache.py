import threading
from contextlib import closing

import pytest

from controller.voice import cache as module
from controller.voice.cache import SpeechCache, clauses


class Maker:
    """Its samples are the clause's letters. A clause with "slow" in it is made ahead only once let go."""

    def __init__(self):
        self.made = []
        self.busy, self.urgent, self.let_go = threading.Event(), threading.Event(), False

    def make(self, clause, *, ahead):
        if ahead and "slow" in clause and not self.let_go:
            self.busy.set()
            self.urgent.wait(30)
            self.let_go = True
            raise RuntimeError
        if "broken" in clause:
            raise RuntimeError
        self.made.append((clause, ahead))
        return clause.encode()

    def give_way(self, urgent):
        self.urgent.set() if urgent else self.urgent.clear()


@pytest.fixture
def maker():
    return Maker()


@pytest.fixture
def cache(maker):
    with closing(SpeechCache(maker)) as cache:
        yield cache


@pytest.mark.parametrize(
    "parts",
    [
        ["Red Knight hits the Troll in arc 1:", "two health left."],
        ["1, Red Archer."],
        ["Put in the bag Wood, Rope, Tar,", "and then the Brick."],
        ["It costs 1,000 at 10:30 each day."],
    ],
)
def test_a_sentence_is_split_only_between_clauses_that_can_stand_alone(parts):
    assert clauses(" ".join(parts)) == parts


def test_hints_are_made_once_with_the_latest_first_and_as_they_will_be_spoken(cache, maker):
    cache.prepare(["Old."])
    cache.prepare(["Ann's turn. Draw two", "Ann's turn."])
    cache.start()
    assert cache.wait_until_prepared(30)
    assert cache.get("Draw two.") == b"Draw two."
    assert maker.made == [("Ann's turn.", True), ("Draw two.", True), ("Old.", True)]


def test_what_is_wanted_now_cuts_in_and_the_hint_is_made_afterwards(cache, maker):
    cache.start()
    cache.prepare(["A slow one."])
    assert maker.busy.wait(30)
    cache.get("Now.")
    assert cache.wait_until_prepared(30)
    assert maker.made == [("Now.", False), ("A slow one.", True)]


def test_a_hint_that_fails_is_given_up_and_fails_when_it_is_wanted(cache):
    cache.start()
    cache.prepare(["A broken one."])
    assert cache.wait_until_prepared(30)
    with pytest.raises(RuntimeError):
        cache.get("A broken one.")


def test_the_least_used_clause_makes_room(cache, maker, monkeypatch):
    monkeypatch.setattr(module, "MOST_BYTES", 4)
    for clause in ("A.", "B.", "A.", "C.", "A.", "B."):
        cache.get(clause)
    assert [clause for clause, _ in maker.made] == ["A.", "B.", "C.", "B."]


def test_a_hint_too_long_to_keep_is_not_made_for_ever(cache, maker, monkeypatch):
    monkeypatch.setattr(module, "MOST_BYTES", 4)
    cache.start()
    cache.prepare(["A. B. C."])
    assert cache.wait_until_prepared(30)
    assert len(maker.made) == 3


def test_a_hint_is_read_on_the_caches_own_thread_and_its_fault_spoils_no_other(cache, maker):
    def guesses():
        yield f"On {threading.current_thread().name}."
        raise LookupError

    cache.prepare(["Old."])
    cache.prepare(guesses())
    cache.start()
    assert cache.wait_until_prepared(30)
    assert maker.made == [("On speech ahead.", True), ("Old.", True)]


def test_nothing_is_made_ahead_during_a_rest_but_what_is_wanted_still_is(cache, maker):
    cache.start()
    with cache.resting():
        cache.prepare(["Later."])
        cache.get("Now.")
        assert not cache.wait_until_prepared(0.05)
    assert cache.wait_until_prepared(30)
    assert maker.made == [("Now.", False), ("Later.", True)]
