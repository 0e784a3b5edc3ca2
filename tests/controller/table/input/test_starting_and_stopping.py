"""The same game again, the players whom the table remembers, and packing away."""

import pytest

from engines.catalog import GAMES
from tests.controller.table.positions import REAL, TROLL
from tests.support.play import game_of, play

GROUP = [
    {"name": "Ann", "seat": "tracked"},
    {"name": "Bo", "seat": "trusted"},
    {"name": "Cy", "seat": "trusted"},
]
SAME = ("game", "players", "chance", "board")


def seating(rig):
    return {key: rig.table.table()[key] for key in SAME}


def in_earphone(rig, seat):
    return " ".join(each.text for each in rig.ears.utterances if each.seat == seat)


@pytest.mark.parametrize("put_away", [False, True])
def test_the_same_game_again_takes_three_presses_and_keeps_the_earphones(rig, put_away):
    rig.start("kastles", GROUP, chance=REAL, options={"no-moats": False, "do-or-die": True})
    rig.give_earphone(1)
    before, number = seating(rig), rig.table.table()["number"]
    if put_away:
        rig.press("menu")
        rig.pick("game", "end", "yes")
        rig.restart()
    rig.press("back", "6", "4")
    assert (seating(rig), rig.table.table()["number"]) == (before, number + 1)
    assert rig.table._parts.games.game.setup.options["do-or-die"]
    rig.lay("moat")
    assert in_earphone(rig, 1).endswith("Moat. Put it in slot 1.")


def test_it_is_offered_when_a_game_ends_and_is_dealt_afresh(rig):
    rig.start(position={"monsters": [{"kind": "troll", "arc": 1, "ring": "castle"}], "towers": [2]})
    assert "The menu offers the same again" in rig.answer("done")
    assert "chosen seed" not in rig.press("select", "select")
    assert (rig.state["result"], len(rig.view["towers"])) == (None, 6)


def test_a_returning_group_is_picked_from_a_list(rig):
    rig.start("citadels", GROUP, chance=REAL)
    rig.give_earphone(1)
    rig.press("menu")
    rig.pick("settings", "speech", "faster")
    rig.press("back", "back")
    rig.pick("game", "end", "yes")
    rig.restart()
    assert rig.table.players() == GROUP
    rig.ears.earphones.add(2)
    rig.press("menu")
    assert "4, Ann. 5, Bo. 6, Cy." in rig.pick("game", "new", "kastles", "tagged", "2")
    assert "4, Ann. 6, Cy." in rig.press("5")
    rig.press("4")
    rig.pick("start")
    assert [(each["name"], each["seat"]) for each in rig.table.table()["players"]] == [
        ("Bo", "trusted"),
        ("Ann", "tracked"),
    ]
    rig.lay("moat")
    assert (
        "Moat" in in_earphone(rig, 2)
        and rig.ears.seat_settings[2]["rate"] > rig.ears.seat_settings[1]["rate"]
    )


def test_new_game_offers_steady_calls_with_a_trusted_seat(rig):
    rig.press("menu")
    assert "Steady calls: off" in rig.pick("new", "citadels", "tagged", "2", "tracked", "trusted")
    rig.pick("steady-calls", "start")
    assert rig.table._parts.games.game.setup.options["steady-calls"]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_packed_away_and_set_up_again_with_nothing_changed(rig, game):
    rig.start(game, GROUP, chance=REAL)
    rig.give_earphone(1)
    play(rig, 40)
    before = game_of(rig.state)
    rig.press("menu")
    said = rig.pick("game", "pack")
    while rig.menu:
        said += rig.press("select")
    assert "bag" in said and rig.state["game"] is None
    rig.press("menu")
    assert "packed away" in rig.pick("resume", "game-1")
    while rig.menu:
        said = rig.press("select")
    assert "Everything is in its place." in said and game_of(rig.state) == before


def step_to(rig, words):
    rig.press("menu")
    said = rig.pick("game", "rebuild")
    while words not in said:
        assert rig.menu, words
        said = rig.press("select")
    return said


def test_a_step_is_checked_by_scan_and_ends_by_itself(rig):
    hands = [["tar", "rope"], None, None]
    rig.start(
        players=GROUP,
        chance=REAL,
        position={"hands": hands, "slots": [[2, 3], None, None], "monsters": [TROLL]},
    )
    assert "Put a Troll in the Archer ring, with three health." in step_to(rig, "arc 1.")
    assert "Tar in slot 2 and Rope in slot 3" in step_to(rig, "Ann's rack")
    assert rig.lay("wood").startswith("That piece does not belong in this step.")
    assert rig.lay("rope") == "Rope, slot 3. One piece to go."
    assert rig.lay("tar") == "Tar, slot 2. Bo, take your cards out of their bag."


def test_like_cards_in_front_of_a_kastle_are_counted(rig):
    rig.start("kastles", GROUP[1:], chance=REAL)
    rig.answer("seat-1", "catapult", "catapult")
    assert "lay two Catapults in front." in step_to(rig, "At Bo's kastle")


def test_a_hidden_hand_is_named_only_to_its_owner(rig):
    rig.start("citadels", GROUP, chance=REAL, position={"hands": [["manor", "palace"], 4, 4]})
    rig.give_earphone(1)
    room = step_to(rig, "from Ann's bag") + rig.lay("palace")
    assert in_earphone(rig, 1).endswith("Palace, slot 2.")
    assert "Palace" not in room + str(rig.ears.tables) and "Manor" not in room
