"""The set-up of the games with Engines of War: what is said, what an owner enters, and the easier one."""

from collections import Counter
from dataclasses import replace

import pytest

from controller.table.game.request import read_request
from engines.castle_panic.game import GAMES
from engines.core.errors import InvalidError
from engines.core.testing.scene import Scene
from tests.support.invariants import REAL

ENGINES, BOTH = "engines-of-war", "engines-and-wizards"


def set_up(game, values=(), players=2, **request):
    """A value's key is given without its start, if it is the game's own."""
    entered = {
        key if key.startswith("engines-") else f"{game}.set_up.{key}": n for key, n in dict(values).items()
    }
    return read_request({"game": game, "players": [{}] * players, "seed": 1, **request}, entered)


def start(game, values=(), **request):
    return Scene(GAMES[game].open(set_up(game, values, **request)))


VIRTUAL = dict.fromkeys(REAL, "virtual")


def tokens(game):
    return Counter(game.view["pile"]) + Counter(monster["kind"] for monster in game.view["monsters"])


def test_with_both_they_are_named_after_the_starting_monsters():
    game = start(BOTH, chance=REAL)
    assert "late tokens" not in game.said
    game.play(*["orc"] * 5, "ogre", 4).says(
        "three of the Wizard's Tower Harbingers", "Shaman Harbinger", "War Wagon"
    )


@pytest.mark.parametrize("game", [ENGINES, BOTH])
def test_any_token_can_be_left_out(game):
    prefix = f"{game}.set_up.left_out."
    assert {key.removeprefix(prefix) for key in GAMES[game].box_values if key.startswith(prefix)} >= {
        *tokens(start(game, chance=VIRTUAL))
    }
    values = {"left_out.plague-knights": 1, "left_out.war-wagon": 1, "left_out.orc": 2}
    gone = tokens(start(game, chance=VIRTUAL)) - tokens(start(game, values, chance=VIRTUAL))
    assert gone == {"plague-knights": 1, "war-wagon": 1, "orc": 2}
    real = start(game, values, chance=REAL)
    assert any(
        ("war-wagon", "back in the box") in step.pieces for step in real.engine.guide.setting_up(real.state)
    )


def test_each_game_has_its_own_and_may_keep_what_the_house_set_up_removes():
    values = {f"{ENGINES}.set_up.left_out.troll": 7, f"{BOTH}.set_up.left_out.troll": 1}
    assert [tokens(start(game, values, chance=VIRTUAL))["troll"] for game in (ENGINES, BOTH)] == [3, 9]


@pytest.mark.parametrize(("game", "trolls"), [(ENGINES, 8), (BOTH, 3)])
def test_the_first_releases_values_count_until_the_games_own_is_entered(game, trolls):
    old = {"engines-of-war.left_out.troll": 2}
    assert tokens(start(game, old, chance=VIRTUAL))["troll"] == trolls
    stored = replace(set_up(game, chance=VIRTUAL), box=old)
    assert tokens(Scene(GAMES[game].open(stored)))["troll"] == trolls
    assert tokens(start(game, old | {"left_out.troll": 1}, chance=VIRTUAL))["troll"] == 9


def test_starting_monsters_and_hands_can_be_entered():
    values = {"starting.ogre": 2, "starting.orc": 1, "dealt.wizard": 1, "dealt.resource": 0}
    game = start(BOTH, values, chance=VIRTUAL).says("the set-up that was entered")
    assert "very hard" not in game.said
    kinds = [monster["kind"] for monster in game.view["monsters"]]
    assert (kinds[:3], len(kinds)) == (["orc", "ogre", "ogre"], 6)
    assert game.view["deck_sizes"] == {"castle": 51 - 10, "wizard": 22 - 2, "resource": 16}


@pytest.mark.parametrize(("picked", "mixed", "size"), [(0, 0, 51), (2, 0, 53), (3, 1, 52), (8, 1, 57)])
def test_the_harbingers_can_be_entered(picked, mixed, size):
    game = start(BOTH, {"harbingers.picked": picked, "harbingers.mixed": mixed}, chance=VIRTUAL)
    assert game.view["pile_size"] == size


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"starting.orc": 4, "starting.ogre": 3}, "7 Monsters start on the board"),
        ({"starting.goblin": 2}, "starts with two Goblins, but too many Goblins are left out"),
        (
            {key: value.allowed[-1] for key, value in GAMES[BOTH].box_values.items() if "set_up.left" in key},
            "the six starting Monsters cannot be drawn",
        ),
    ],
)
def test_an_impossible_set_up_is_refused(values, reason):
    with pytest.raises(InvalidError, match=reason):
        start(BOTH, values)


def test_the_house_set_up_is_called_very_hard_and_lighter_siege_is_offered():
    house = start(BOTH, chance=VIRTUAL).always_says("very hard", "Lighter Siege")
    lighter = start(BOTH, chance=VIRTUAL, options={"lighter-siege": True})
    assert "very hard" not in lighter.said
    assert (house.view["pile_size"], lighter.view["pile_size"]) == (54, 37)
    assert [game.id for game in GAMES.values() if "lighter-siege" in game.options] == [BOTH]
