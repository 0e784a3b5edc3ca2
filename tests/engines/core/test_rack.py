from hypothesis import given
from hypothesis import strategies as st

from engines.core.rack import Held, by_slot, cards_in, empty_slot, put_in, slots_of, take_from


def test_a_rack_is_read_in_slot_order_and_a_trusted_seat_has_none():
    rack = ["tar", None, "brick", "tar"]
    assert (cards_in(rack), slots_of(rack, "tar")) == (["tar", "brick", "tar"], [1, 4])
    assert by_slot(rack) == {1: "tar", 3: "brick", 4: "tar"}
    assert (cards_in(None), by_slot(None), slots_of(None, "tar")) == ([], {}, [])


def test_the_lowest_copy_leaves_and_names_its_twins_and_the_gap_is_filled_first():
    rack = ["brick", "tar", "tar", "tar"]
    assert take_from(rack, "tar") == Held("tar", 2, (3, 4))
    assert [put_in(rack, "wood"), put_in(rack, "rope")] == [Held("wood", 2), Held("rope", 5)]


def test_emptying_the_last_slot_drops_the_gaps_before_it():
    rack = ["tar", None, None, "brick"]
    empty_slot(rack, 4)
    assert rack == ["tar"]


@given(st.lists(st.tuples(st.sampled_from("abc"), st.booleans())))
def test_no_card_ever_changes_its_slot(moves):
    rack, real = [], {}
    for card, leaves in moves:
        if leaves and card in real.values():
            assert real.pop(take_from(rack, card).slot) == card
        else:
            slot = put_in(rack, card).slot
            assert slot not in real
            real[slot] = card
        assert by_slot(rack) == real and rack[-1:] != [None]
