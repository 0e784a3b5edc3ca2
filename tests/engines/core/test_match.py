"""`Match`, driven by a game of a few lines whose rules a test can change."""

from dataclasses import dataclass, replace

import pytest

from engines.core.event import Event
from engines.core.game import Result
from engines.core.match import Match
from engines.core.prompt import ask, named
from engines.core.versions import renamed


@dataclass
class State:
    version: int = 1
    gold: int = 0


@dataclass
class Market:
    """Pick a stall, pay its toll, then take coins. Ten gold wins."""

    toll: int = 1
    stalls: tuple = ("fish", "salt")
    coins: tuple = (2, 11)
    wage: int = 0
    upgrades: tuple = ()
    state_type = State

    def start(self):
        return State()

    async def act(self, state, tell):
        state.gold += self.wage
        await ask("stall", 1, named(self.stalls))
        if self.toll:
            state.gold -= self.toll
            tell(Event())
        coins = await ask("coins", 1, named(self.coins))
        state.gold += coins

    async def correct(self, state, tell):
        state.gold = await ask("gold", 1, named(range(5)))

    def result(self, state):
        return Result((1,)) if state.gold >= 10 else None


def played(*answers, rules=None):
    match = Match.start(rules or Market())
    for answer in answers:
        match.answer(answer)
    return match


@pytest.mark.parametrize("answers", [(), ("fish",), ("fish", "2"), ("fish", "2", "salt"), ("fish", "11")])
@pytest.mark.parametrize("first_release", [False, True])
def test_a_save_restores_in_silence_to_the_same_place(answers, first_release):
    match = played(*answers)
    save = replace(match.save(), reached=None) if first_release else match.save()
    again = Match.restore(Market(), save)
    assert (again.state, again.prompt, again.result) == (match.state, match.prompt, match.result)
    assert (again.asked_again, again.announced, again.take_events()) == (False, None, [])


def test_an_answer_that_is_no_option_changes_nothing():
    match = played("fish")
    with pytest.raises(ValueError, match="not an option"):
        match.answer("salt")
    assert match.save() == played("fish").save()


def test_a_choice_is_half_made_until_it_has_an_effect():
    assert played("fish", rules=Market(toll=0)).half_made
    assert not played("fish").half_made


@pytest.mark.parametrize(
    ("rules", "gold"),
    [(Market(toll=2), -2), (Market(coins=(2, 3)), -1), (Market(coins=(2,)), 1)],
    ids=["result", "options", "ends early"],
)
def test_an_action_that_arrives_elsewhere_keeps_what_was_announced(rules, gold):
    match = Match.restore(rules, played("fish").save())
    assert (match.state.gold, match.announced, match.asked_again) == (gold, State(gold=-1), False)


def test_the_order_of_options_and_the_first_question_of_an_action_may_change_freely():
    assert Match.restore(Market(coins=(11, 2)), played("fish").save()).announced is None
    assert Match.restore(Market(stalls=("wool", "tin")), played().save()).announced is None


def test_a_change_before_an_action_s_first_question_is_noticed():
    assert Match.restore(Market(wage=1), played().save()).announced == State(gold=0)


def test_an_action_whose_answers_no_longer_fit_starts_again():
    match = Match.restore(Market(stalls=("wool", "salt")), played("fish").save())
    assert (match.asked_again, match.prompt.kind, match.state.gold) == (True, "stall", 0)
    assert match.announced == State(gold=-1)


def test_the_first_release_s_saves_show_answers_that_do_not_fit_and_an_early_end():
    save = replace(played("fish").save(), reached=None)
    assert Match.restore(Market(stalls=("wool", "salt")), save).asked_again
    assert Match.restore(Market(coins=(2,)), save).announced == State(gold=0)
    assert Match.restore(Market(coins=(1,)), save).announced == State(gold=0)  # though the state is the same


def test_the_announced_state_is_upgraded_with_the_checkpoint():
    save = played("fish").save()
    for state in (save.checkpoint, save.reached.state):
        state["coins"] = state.pop("gold")
    match = Match.restore(Market(upgrades=(renamed(coins="gold"),)), save)
    assert (match.state, match.announced) == (State(version=2, gold=-1), None)


def test_a_correction_is_a_copy_that_asks_the_action_again():
    match = played("fish")
    correction = Match.restore(Market(), match.correction().save())
    correction.answer("4")
    assert (correction.state.gold, correction.prompt.kind, correction.correcting) == (4, "stall", False)
    assert (match.state.gold, match.prompt.kind) == (-1, "coins")
