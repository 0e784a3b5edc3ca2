"""Pads and keypads that belong to a seat."""

import pytest

from controller.table.origin import from_device
from controller.table.ports import Role
from tests.controller.table.positions import REAL, TROLL

FRIENDS = [{"name": name, "seat": "trusted"} for name in ("Ann", "Bo", "Cy")]
PAD, KEYPAD = from_device("socket 3"), from_device("/dev/input/keypad")


def start(rig, players=FRIENDS):
    rig.start(players=players, chance=REAL, position={"monsters": [TROLL]})


def lay(rig, piece, origin=PAD):
    rig.table.scan(Role.PLAY, rig.table.fresh_tag(piece), origin).result()
    return rig.heard()


def press(rig, key):
    rig.table.press(key, KEYPAD).result()
    return rig.heard()


@pytest.fixture
def given(rig):
    """Bo has the pad, and Cy the keypad."""
    start(rig)
    before = rig.state
    rig.press("menu")
    assert "Ann, lay any piece on your pad, or press a digit" in rig.pick("phones", "pads", "everyone")
    press(rig, "select")
    assert lay(rig, "red-archer").startswith("That pad is now Bo's. Cy, lay any piece")
    assert press(rig, "1").startswith("That keypad is now Cy's.")
    assert rig.state == before
    return rig


def test_they_are_chosen_by_using_them_and_remembered(given):
    given.restart()
    assert "just swap" in lay(given, "red-archer")
    for key in ("select", "1", "done", "next"):
        assert press(given, key) == "That is Cy's pad or keypad, and the table is waiting for Ann."
    assert given.view["seat"] == 1
    assert "hits the Troll" in lay(given, "red-archer", from_device("socket 1"))


def test_anyones_pad_takes_a_token(given):
    assert "An Orc" in lay(given, "orc")


def test_select_on_ones_own_keypad_means_me(given):
    given.press("trade")
    assert "Ann and Cy trade a card." in press(given, "select")


def test_a_keypad_asks_for_its_own_seat_out_of_turn(given):
    press(given, "ask")
    assert "Cy's cards" in press(given, "2")


def test_one_with_no_person_in_its_seat_is_shared(given):
    start(given, FRIENDS[:1])
    assert "hits the Troll" in lay(given, "red-archer")


def test_they_can_be_shared_again(given):
    given.press("menu")
    given.pick("phones", "pads", "share")
    assert "hits the Troll" in lay(given, "red-archer")


def test_one_players_look_never_takes_a_piece_from_anothers_pad(rig):
    start(rig)
    rig.press_at(2, "look")
    assert "hits the Troll" in rig.lay_at(1, "red-archer")
    assert "Deals 1 damage" in rig.lay("red-archer")
