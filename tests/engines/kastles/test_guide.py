"""Questions, looks, hints, and what is said after an undo."""

from copy import deepcopy

from engines.core.setup import Medium
from tests.engines.kastles.scene import MIXED_BOX, scene


def test_a_hand_is_read_by_slot_and_then_with_its_boulders():
    game = scene("moat water spy", 5)
    game.play("moat")
    reply = game.ask("hand", 1)
    assert reply.private
    assert reply.parts == [
        "Slot 2, Water. Slot 3, Spy.",
        "Slot 2, Water, 3 boulders, red dot. Slot 3, Spy, 8 boulders.",
    ]


def test_what_makes_ten_is_private_and_names_the_slots():
    game = scene("jacko saboteur spy saboteur", 5)
    reply = game.ask("ten", 1)
    assert reply.private
    assert reply.parts == [
        "For 10: Jacko 2, slot 1, plus Spy 8, slot 3. Ask again for one more way.",
        "For 10: Saboteur 5, slot 2, plus Saboteur 5, slot 4.",
    ]
    assert scene("spy water moat", 5).ask("ten", 1).parts == ["Nothing makes 10. Your boulders are 3 and 8."]


def test_a_hint_gives_its_reason():
    game = scene("gunpowder jacko", "spy", kastles={1: {"saboteurs": [2]}})
    assert game.ask("hint", 1).parts == [
        "Play Jacko. Otherwise the Saboteur takes your wall as this turn ends."
    ]


def test_a_kastle_is_described_whole():
    kastle = {
        "walls": [1, 2, 5],
        "gunpowder": [1, 2],
        "jackos": [4],
        "spies": [5],
        "catapults": 2,
        "moat": True,
    }
    assert scene("moat", "spy", kastles={2: kastle}).ask("kastle-2").parts == [
        "Bo has three walls, numbers 1, 2 and 5, with two Catapults and a Moat. "
        "Walls 1 and 2 have Gunpowder. Wall 4 is being rebuilt. Wall 5 is a Spy."
    ]


def test_a_look_gives_the_name_then_the_use_then_what_it_could_do_now():
    game = scene("moat jacko-5-dot", 5, kastles={1: {"walls": [1]}}, tagged=MIXED_BOX)
    name, text, now = game.look("jacko-5-dot", 1).parts
    assert (name, now) == ("Jacko, 5 boulders, red dot, slot 2.", "Rebuild a wall.")
    assert "Saboteur" in text


def test_of_two_copies_the_player_is_told_where_the_other_belongs():
    game = scene("catapult moat catapult", 5)
    game.play("catapult")
    assert game.told(1) == "Catapult leaves slot 1. Keep the other Catapult in slot 3."


def test_an_undo_says_how_to_put_the_cards_back():
    game = scene(5, 5, kastles={2: {"gunpowder": [3]}}, rules=["unscanned-walls"])
    before = deepcopy(game.state)
    game.play("flaming-arrow", "done")
    assert [line.text for line in game.engine.narrator.changes(game.state, before)] == [
        "Ann holds five cards. Take back what was played.",
        "Bo's wall 3 stands. Lay it face down.",
        "Gunpowder on Bo's wall 3. Lay it there.",
    ]


def test_with_a_virtual_board_nobody_is_told_to_move_cards():
    game = scene(5, 5, kastles={1: {"gunpowder": [3]}}, board=Medium.VIRTUAL)
    assert game.play("water").said == "Ann's Water washes the Gunpowder off wall 3."
