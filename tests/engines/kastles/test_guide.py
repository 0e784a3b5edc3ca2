"""Questions, looks, hints, and what is said after an undo."""

from copy import deepcopy

from engines.core.game import BRIEFING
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
        "To make 10 boulders: Jacko worth 2, slot 1, plus Spy worth 8, slot 3. Ask again for one more way.",
        "To make 10 boulders: Saboteur worth 5, slot 2, plus Saboteur worth 5, slot 4.",
    ]
    assert scene("spy water moat", 5).ask("ten", 1).parts == [
        "Nothing makes exactly 10 boulders. Your cards are worth 3 and 8."
    ]


def test_a_hint_gives_its_reason():
    game = scene("gunpowder jacko", "spy", kastles={1: {"saboteurs": [2]}})
    assert game.ask("hint", 1).parts == [
        "Play Jacko. Otherwise the Saboteur takes your wall as this turn ends."
    ]


def test_the_briefing_gives_the_danger_its_cure_the_standings_and_the_best_blow():
    kastles = {1: {"walls": [2, 3], "saboteurs": [2]}, 2: {"walls": [4], "gunpowder": [4]}}
    reply = scene("moat jacko flaming-arrow", 5, 5, kastles=kastles).ask(BRIEFING, 1)
    assert reply.private
    assert " ".join(reply.parts).startswith(
        "A Saboteur will bring down your wall 2 as this turn ends. Your Jacko in slot 2 would save wall 2. "
        "Your Flaming Arrow in slot 3 could blow up Bo's wall 4 and put Bo out. "
        "You have two walls. Cy has six walls, and Bo has one wall."
    )
    assert "put Bo out" in reply.parts[0]


def test_a_trusted_seat_s_briefing_is_public_and_names_the_card_to_look_for():
    reply = scene("moat", 5, kastles={2: {"saboteurs": [1]}}).ask(BRIEFING, 2)
    assert not reply.private
    assert "your wall 1 as your next turn ends. A Jacko would chase him off." in reply.parts[0]


def test_what_can_i_play_names_targets_shots_and_defenses():
    heard = scene("catapult crucible jacko gunpowder", 5, 5, kastles={3: {"moat": True}}).hear("plays", 1)
    assert "Gunpowder, slot 4. Put Gunpowder on Bo's kastle." in heard
    assert "Set up your Catapult, and a shot with your Crucible in slot 2 and" in heard
    assert "could smash one of Cy's walls, leaving five standing." in heard
    assert "In defense, your Crucible in slot 2 stops a Catapult shot." in heard


def test_out_of_turn_what_can_i_play_says_whose_turn_it_is_and_then_speaks_of_the_asker():
    game = scene("moat", "spy", 5)
    assert game.hear("plays", 2).startswith("It is Ann's turn. On your turn you could play a Spy.")
    trusted = game.ask("plays", 3).parts[0]
    assert trusted.startswith("It is Ann's turn. Cy could play any of these:") and "Jacko" not in trusted


def test_the_scores_say_who_has_nearly_won():
    assert scene("moat", "spy", kastles={1: {"walls": [3]}}).hear("scores") == (
        "Bo has six walls. Ann has one wall. One more hit could put Ann out, and Bo would win."
    )


def test_a_crowded_board_begins_with_every_kastle_s_walls():
    busy = {"walls": [1, 2, 5], "gunpowder": [1], "saboteurs": [2], "catapults": 1}
    parts = scene(5, 5, 5, 5, kastles=dict.fromkeys(range(1, 5), busy)).ask("board", 2).parts
    assert parts[0].count("has three walls.") == 4
    assert max(len(part.split()) for part in parts) <= 50


def test_labels_say_what_a_blow_would_do():
    kastles = {1: {"catapults": 1}, 2: {"walls": [4]}, 3: {"gunpowder": [1, 2, 4]}}
    game = scene("spy jacko flaming-arrow", "moat", "moat", kastles=kastles, rules=["chain-blasts"])
    assert (
        game.play("flaming-arrow").question.labels["1"]
        == "Wall 1, with Gunpowder, and wall 2 would blow up too"
    )
    assert [*game.play("4", "done", "fire", "spy", "jacko").question.labels.values()] == [
        "Smash Bo's last wall and put Bo out",
        "Smash one of Cy's walls, leaving four standing",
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
    assert (name, now) == ("Jacko, 5 boulders, red dot, slot 2.", "Rebuild your wall 2, 3, 4, 5 or 6.")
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
        "Bo's wall 3 stands. Lay its card there, face down.",
        "Bo's wall 3 has Gunpowder. Lay the Gunpowder there.",
        "A Flaming Arrow and Gunpowder are no longer discarded. Take them off the discard pile.",
        "Ann now holds five cards. Ann takes back one card.",
    ]


def test_with_a_virtual_board_nobody_is_told_to_move_cards():
    game = scene(5, 5, kastles={1: {"gunpowder": [3]}}, board=Medium.VIRTUAL)
    assert game.play("water").said == "Ann's Water washes the Gunpowder off wall 3."
