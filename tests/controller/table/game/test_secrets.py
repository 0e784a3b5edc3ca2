"""What the table itself does to keep a hidden card hidden, in any game."""

import pytest

from controller.table.api import RefusedError
from controller.table.origin import Origin
from controller.table.ports import Role

REAL = {"cards": "table"}


def told(rig, uid):
    """What each seat hears of a look. The loudspeaker must say nothing of it."""
    before = {seat: rig.table.speech(Origin(seat), 0)[-1]["id"] for seat in (1, 2)}
    assert rig.scan(uid, role=Role.LOOK) in ("", "That is on Ann's phone.")
    return [
        " ".join(line["text"] for line in rig.table.speech(Origin(seat), last))
        for seat, last in before.items()
    ]


def start(rig, game, hands, **request):
    """Each seat scans its deal. Returns the tags of each hand."""
    rig.start(game, chance=REAL, **request)
    for seat in (1, 2):
        rig.claim(seat)
    tags = [[rig.enroll(card, game) for card in hand] for hand in hands]
    rig.scan(*tags[0], *tags[1])
    return tags


@pytest.fixture
def dealt(rig):
    hands = [["spy", "moat", "water", "water", "jacko"], ["spy", "boat", "thieves", "thieves", "jacko"]]
    tags = start(rig, "kastles", hands)
    rig.answer("seat-1")
    return tags


def test_a_look_names_a_card_to_its_holder_alone_even_out_of_turn_and_after_a_restart(rig, dealt):
    for _ in range(2):
        ann, bo = told(rig, dealt[0][0])
        assert ann.startswith("Spy") and bo == ""
        ann, bo = told(rig, dealt[1][0])
        assert "Spy" not in ann and bo.startswith("Spy")
        rig.restart()
        rig.wake_phones()
        rig.press("turn")


def test_a_wall_is_hidden_from_a_seat_that_holds_its_twin(rig, dealt):
    ann, bo = told(rig, rig.enroll("spy", "kastles"))
    assert "hidden" in ann.lower() and "Spy" not in ann + bo


def test_a_card_that_has_left_the_hand_is_hidden_again_until_that_is_undone(rig, dealt):
    rig.scan(dealt[0][1])
    assert "Moat" not in "".join(told(rig, dealt[0][1]))
    rig.press("undo")
    assert told(rig, dealt[0][1])[0].startswith("Moat")


def test_a_traded_card_is_named_to_its_new_holder(rig):
    hands = [
        ["tar", *["red-archer"] * 3, "brick", "brick"],
        ["barbarian", *["blue-archer"] * 3, "mortar", "mortar"],
    ]
    tags = start(rig, "castle-panic", hands, options={"friends-close": True}, position={"pile": {"orc": 3}})
    rig.press("trade", "tar", "barbarian")
    ann, bo = told(rig, tags[0][0])
    assert "Tar" not in ann and bo.startswith("Tar")


def test_a_hidden_fact_is_corrected_only_at_the_table(rig):
    rig.start("castle-panic", options={"friends-close": True})
    rig.press("correct", "hand", "seat-1")
    with pytest.raises(RefusedError, match="at the table"):
        rig.table.answer(Origin(1), "add", None)
    assert "Corrected" in rig.press("add", "brick")
