import pytest

from controller.table.ports import Role
from engines.core.line import Sound
from tests.controller.table.positions import ORC, REAL, TROLL, health, position


def test_a_laid_card_is_played_and_spoken_with_a_sound(rig):
    rig.start(position=position())
    assert "Troll" in rig.lay("red-archer")
    assert health(rig) == [2]
    assert Sound.ACCEPTED in rig.ears.sounds


@pytest.mark.parametrize(
    ("piece", "game", "words"),
    [
        ("blue-knight", None, "blue Knight ring"),
        ("green-hero", None, "Green Hero"),
        ("brick", "castle-panic", "not used in"),
        ("troll", None, "Troll"),
    ],
)
def test_a_piece_that_cannot_be_played_is_explained_and_changes_nothing(rig, piece, game, words):
    rig.start(position=position())
    before = rig.state
    assert words in rig.scan(rig.table.fresh_tag(piece, game))
    assert (rig.state, rig.ears.sounds[-1]) == (before, Sound.REFUSED)


def test_an_unknown_tag_is_explained_and_changes_nothing(rig):
    rig.start(position=position())
    before = rig.state
    assert rig.scan("04A1B2C3D4E580").startswith("Unknown tag.")
    assert rig.state == before


def test_a_piece_laid_before_any_game_is_named(rig):
    assert rig.lay("tar").startswith("Tar, from Castle Panic. No game is running.")


def test_the_look_pad_names_a_piece_and_never_plays_it(rig):
    rig.start(position=position())
    before = rig.state
    said = rig.lay("red-archer", role=Role.LOOK)
    assert said.startswith("Red Archer") and "Troll" in said
    assert rig.lay("done", role=Role.LOOK) == "Command card: Done."
    assert rig.state == before


def test_the_look_key_makes_one_scan_a_look(rig):
    rig.start(position=position())
    rig.press("look")
    rig.lay("red-archer")
    assert health(rig) == [3]
    rig.lay("red-archer")
    assert health(rig) == [2]


def test_a_nudged_card_never_plays_its_twin_even_after_a_restart(rig):
    rig.start(position=position(), chance=REAL)
    uid = rig.enroll("red-archer")
    rig.scan(uid)
    assert "just been used" in rig.scan(uid)
    rig.restart()
    assert "just been used" in rig.scan(uid)
    assert health(rig) == [2]
    rig.lay("red-archer")
    assert health(rig) == [1]


def test_an_undone_card_can_be_laid_again(rig):
    rig.start(position=position(), chance=REAL)
    uid = rig.enroll("red-archer")
    rig.scan(uid)
    rig.press("undo")
    rig.scan(uid)
    assert health(rig) == [2]


def test_a_nudged_draw_is_not_drawn_twice_but_can_then_be_played(rig):
    rig.start(position=position(hand=["rope"] * 4, phase="draw-up"), chance=REAL)
    uid = rig.enroll("red-archer")
    rig.scan(uid)
    assert "just been used" in rig.scan(uid)
    rig.lay("wood")
    rig.scan(uid)
    assert health(rig) == [2]


def test_a_scavenged_card_can_be_played_again(rig):
    rig.start(position=position(hand=["red-archer", "scavenge"]), chance=REAL)
    uid = rig.enroll("red-archer")
    rig.scan(uid)
    rig.lay("scavenge")
    rig.scan(uid)
    assert health(rig) == [1]


def test_an_equipment_token_makes_it_the_task_in_one_undoable_step(rig):
    rig.start(position=position())
    rig.lay("ballista")
    assert rig.view["engineer"]["task"] == "ballista"
    rig.press("undo")
    assert (rig.view["engineer"]["task"], rig.state["prompt"]["kind"]) == (None, "action")


def test_command_cards_choose_targets_turn_the_keep_and_ask(rig):
    rig.start(position=position(monsters=[TROLL, ORC]))
    rig.lay("red-archer", "2")
    assert sum(health(rig)) == 4
    assert "green" in rig.lay("green")
    assert "green" in rig.lay("keep")
