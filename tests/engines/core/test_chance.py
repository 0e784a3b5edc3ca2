from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.core.chance import Chance
from engines.core.testing.setups import setup_for


def chance(seed=1, counters=None, **media):
    return Chance(setup_for("any", 2, seed, **media), {} if counters is None else counters)


def numbers(source, count=8, name="deck"):
    return [source.below(name, 1000) for _ in range(count)]


def test_the_seed_alone_decides():
    assert numbers(chance(1)) == numbers(chance(1)) != numbers(chance(2))


def test_stored_counters_meet_the_same_results_again():
    counters = {}
    first = chance(counters=counters)
    numbers(first, 3)
    assert counters == {"deck": 3}
    assert numbers(chance(counters=dict(counters))) == numbers(first)


def test_one_source_never_moves_another():
    busy = chance()
    assert numbers(busy, name="pile") != numbers(busy) == numbers(chance())


def test_every_face_is_about_as_likely():
    source = chance()
    faces = Counter(source.below("die", 6) for _ in range(3000))
    assert sorted(faces) == [0, 1, 2, 3, 4, 5] and all(420 < count < 580 for count in faces.values())


@given(st.lists(st.sampled_from("abcde")))
def test_a_shuffle_keeps_every_piece_and_forgets_their_order(pieces):
    shuffled = chance().shuffled("deck", pieces)
    assert sorted(shuffled) == sorted(pieces)
    assert shuffled == chance().shuffled("deck", reversed(pieces))


def test_a_shuffle_can_give_any_order():
    assert len({tuple(chance(seed).shuffled("deck", "abc")) for seed in range(60)}) == 6


def test_a_virtual_die_asks_nobody():
    with pytest.raises(StopIteration) as rolled:
        chance().roll("arc", 1).send(None)
    assert rolled.value.value == chance().below("die:arc", 6) + 1


def test_a_real_die_is_asked_for_and_uses_no_counter():
    counters = {}
    roll = chance(counters=counters, dice="table").roll("arc", 2, sides=4)
    prompt = roll.send(None)
    assert (prompt.kind, prompt.seat, prompt.about, prompt.real) == ("die", 2, "arc", True)
    assert list(prompt.options) == ["1", "2", "3", "4"]
    with pytest.raises(StopIteration) as rolled:
        roll.send("3")
    assert (rolled.value.value, counters) == (3, {})
