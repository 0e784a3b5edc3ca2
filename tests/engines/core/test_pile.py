from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.core import pile
from engines.core.chance import Chance
from engines.core.testing.setups import setup_for


def chance():
    return Chance(setup_for("any", 2), {})


def test_a_kind_with_no_copies_has_no_entry():
    heap = {}
    pile.put(heap, "orc", 2)
    pile.put(heap, "troll", 0)
    assert (heap, pile.size(heap)) == ({"orc": 2}, 2)
    pile.take(heap, "orc", 2)
    assert heap == {}


def test_taking_too_many_changes_nothing():
    heap = {"orc": 1}
    with pytest.raises(ValueError, match="too few of orc"):
        pile.take(heap, "orc", 2)
    assert heap == {"orc": 1}


def test_an_empty_pile_gives_nothing():
    with pytest.raises(ValueError, match="empty"):
        pile.pick({}, chance(), "pile")


def test_each_copy_is_as_likely_and_a_pick_stays_in_the_pile():
    heap, source = {"orc": 3, "troll": 1}, chance()
    picks = Counter(pile.pick(heap, source, "pile") for _ in range(2000))
    assert 420 < picks["troll"] < 580 and heap == {"orc": 3, "troll": 1}


@given(st.dictionaries(st.sampled_from("abcde"), st.integers(1, 4)))
def test_draws_bring_every_copy_once_however_the_pile_was_stored(whole):
    def drawn(heap):
        source = chance()
        return [pile.draw(heap, source, "pile") for _ in range(pile.size(heap))]

    assert Counter(drawn(dict(whole))) == whole
    assert drawn(dict(whole)) == drawn(dict(reversed(whole.items())))
