"""Engines of War: the Keep, the Ballista and the Catapult."""

import pytest

from tests.engines.castle_panic.scenario import ALL, DRAW, SLAYER, engines, without

FALLEN = {"standing": False}


def test_the_keep_turns_to_either_other_color_once_a_turn_and_says_so():
    game = engines(hand="missing", other="tar rope rope rope rope wood").play("rotate")
    assert game.options == ["green", "blue"]
    game.play("blue").always_says("Keep faces blue")
    assert (
        game["keep"]["facing"] == "blue" and "blue" in game.hear("keep") and "once" in game.refusal("rotate")
    )
    assert "rotate" in game.play("missing", "done").options


def test_the_keep_may_turn_between_two_shots():
    hand = "red-archer green-archer rope wood"
    game = engines("goblin 1 archer", "goblin 3 archer", hand=hand, weapons="ballista catapult")
    game.play("fire-ballista", "red-archer", "rope", "rotate", "green", "fire-catapult", "wood")
    assert game.monsters == []


def test_monsters_never_attack_the_keep():
    game = engines("troll 1 castle", "troll 4 swordsman", walls=[]).play("done")
    assert game["keep"]["standing"]


def test_a_boulder_meets_the_keep_after_the_near_tower_and_destroys_it_with_its_weapons():
    assert engines(walls=[], **DRAW).play("giant-boulder", 1)["keep"]["standing"]
    game = engines("orc 4 castle", walls=[], towers=[2], weapons="ballista catapult", **DRAW)
    game.play("giant-boulder", 1).always_says("Keep", "destroyed", "Ballista", "Catapult")
    assert (
        not game["keep"]["standing"] and game["keep"]["weapons"] == [] and game.monsters == ["orc 4 castle"]
    )


def test_a_boulder_crosses_the_center_once_the_keep_is_gone():
    assert engines(walls=[], towers=without(1), keep=FALLEN, **DRAW).play("giant-boulder", 1)[
        "towers"
    ] == without(1, 4)


def test_a_weapon_under_construction_is_canceled_when_the_keep_falls():
    work = {"task": "ballista", "committed": ["rope"]}
    game = engines(walls=[], towers=[2], engineer=work, **DRAW).play("giant-boulder", 1)
    assert game.always_says("Ballista", "canceled")["discards"]["resource"] == ["rope"]


def test_a_fallen_keep_cannot_turn_or_take_a_weapon():
    game = engines(keep=FALLEN)
    assert "rotate" not in game.options and not {"ballista", "catapult"} & set(game.play("task").options)


def test_the_keep_is_rebuilt_with_one_of_each_resource_and_its_facing_is_announced():
    game = engines(hand="brick mortar rope wood", keep=FALLEN)
    game.play("task", "keep", "brick", "mortar", "rope", "wood", "green").always_says("Keep faces green")
    assert game["keep"] == {"standing": True, "facing": "green", "weapons": []} and game["towers"] == ALL


@pytest.mark.parametrize("weapon", ["ballista", "catapult"])
@pytest.mark.parametrize(
    ("place", "fires"),
    [
        ("1 archer", True),
        ("2 swordsman", True),
        ("3 archer", False),
        ("1 castle", False),
        ("1 forest", False),
    ],
)
def test_weapons_reach_the_middle_rings_of_both_arcs_that_the_keep_faces(weapon, place, fires):
    game = engines(f"orc {place}", hand="red-hero green-hero", weapons=weapon)
    assert (f"fire-{weapon}" in game.options) == fires


@pytest.mark.parametrize(
    ("hand", "fires"),
    [
        ("red-knight rope", True),
        ("red-knight tar", True),
        ("red-knight", False),
        ("red-archer blue-knight", True),
        ("red-archer red-swordsman", False),
        ("blue-knight green-knight", False),
        ("red-hero rope", True),
        ("blue-hero red-archer", True),
        ("blue-hero rope", False),
        ("any-color-knight rope", True),
        ("any-color-archer blue-knight", True),
        ("any-color-archer rope", False),
        ("any-color-archer blue-hero", True),
        ("barbarian rope", False),
    ],
)
def test_two_cards_must_together_match_a_red_knight_space(hand, fires):
    assert ("fire-ballista" in engines("orc 1 knight", hand=hand, weapons="ballista").options) == fires


def test_ammunition_is_spent_only_when_complete_and_has_no_effect_of_its_own():
    game = engines("troll 1 knight", hand="red-knight barbarian rope", weapons="ballista")
    assert len(game.play("fire-ballista", "red-knight").hand(1)) == 3
    assert game.play("barbarian").hand(1) == ["rope"] and game.monsters == ["troll 1 knight health=1"]


def test_each_weapon_fires_once_on_each_turn_and_is_not_used_up():
    hands = [["red-hero", "rope", "red-knight", "missing", "rope"], ["red-swordsman", *["wood"] * 4, "tar"]]
    game = engines("troll 1 knight", hands=hands, weapons="ballista").play(
        "fire-ballista", "red-hero", "rope"
    )
    assert "this turn" in game.refusal("fire-ballista")
    assert "fire-ballista" in game.play("missing", "done").options


def test_a_weapon_can_fire_on_the_turn_that_it_is_built():
    game = engines(
        "orc 1 knight", hand="rope red-knight tar", engineer={"task": "catapult", "committed": ["wood"] * 2}
    )
    assert "fire-catapult" in game.play("rope").options


def test_the_ballista_deals_2_then_1_to_a_chosen_monster_in_each_space_behind_into_the_forest():
    line = ("troll 1 swordsman", "troll 1 archer", "orc 1 archer", "orc 1 forest", "orc 2 forest")
    game = engines(*line, hand="red-swordsman rope", weapons="ballista").play("fire-ballista", "rope", "m3")
    assert game.monsters == [
        *("troll 1 swordsman health=1", "troll 1 archer", "orc 1 archer health=1"),
        *("orc 1 forest health=1", "orc 2 forest"),
    ]


def test_the_ballista_spares_what_is_in_front_of_its_target():
    game = engines("troll 1 archer", "troll 1 knight", hand="red-archer rope", weapons="ballista")
    assert game.play("fire-ballista", "rope").monsters == ["troll 1 archer health=1", "troll 1 knight"]


def test_the_ballista_cannot_aim_at_an_empty_space():
    assert "fire-ballista" not in engines("orc 1 archer", hand="red-knight rope", weapons="ballista").options


def test_the_catapult_shares_3_damage_within_one_space():
    game = engines(
        "troll 1 knight", "orc 1 knight", "orc 2 knight", hand="red-knight rope", weapons="catapult"
    )
    game.play("fire-catapult", 1, "rope", "m1", "m2", "m1")
    assert game.monsters == ["troll 1 knight health=1", "orc 1 knight health=1", "orc 2 knight"]


def test_excess_catapult_damage_goes_on_to_an_engine_s_crew():
    game = engines("war-wagon 1 knight health=1", hand="red-knight rope", weapons="catapult")
    game.play("fire-catapult", "rope")
    assert game.play(game.options[0]).monsters in (["orc 1 knight"], ["orc 1 knight health=1"] * 2)


@pytest.mark.parametrize("weapon", ["ballista", "catapult"])
def test_weapons_hurt_mega_bosses_and_the_kill_is_the_firer_s_trophy(weapon):
    game = engines(
        "shaman 1 knight health=2", other="red-knight rope", seat=2, weapons=weapon, options=SLAYER
    )
    assert game.play(f"fire-{weapon}", "rope")["trophies"] == [[], ["shaman"]] and game["scores"] == [0, 5]
