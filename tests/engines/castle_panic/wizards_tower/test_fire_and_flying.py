"""Fire, flying, and the projectiles that tell flyers from the rest."""

import pytest

from tests.engines.castle_panic.scenario import ALL, DRAW, SLAYER, without, wizards

BREATH = ("dragon-harbinger", 1)
FLYERS = ("gargoyle", "phoenix", "dragon")
HAND = (
    "red-archer blue-archer any-color-archer red-hero red-knight red-swordsman tar drive-him-back barbarian"
)


@pytest.mark.parametrize("kind", FLYERS)
@pytest.mark.parametrize("ring", ["archer", "knight", "swordsman"])
def test_archers_and_heroes_of_its_color_hit_a_flyer_in_any_middle_ring(kind, ring):
    options = wizards(f"{kind} 1 {ring}", hand=HAND).options
    assert options == ["done", "red-archer", "any-color-archer", "red-hero", "barbarian", "discard"]


@pytest.mark.parametrize(("ring", "cards"), [("forest", []), ("castle", ["barbarian"])])
def test_no_hit_card_reaches_a_flyer_in_the_forest_or_the_castle(ring, cards):
    assert wizards(f"gargoyle 1 {ring}", hand=HAND).options == ["done", *cards, "discard"]


def test_a_knight_changed_to_an_archer_hits_a_flyer():
    game = wizards("gargoyle 1 swordsman", hand="change-range red-knight").play("change-range")
    assert game.monsters == ["gargoyle 1 swordsman health=1"]


def test_wizard_cards_move_flyers():
    assert wizards("gargoyle 1 knight", hand="wall-of-force").play("wall-of-force").monsters == [
        "gargoyle 1 forest"
    ]


def test_flyers_do_not_pass_over_walls():
    game = wizards("gargoyle 1 swordsman").play("done")
    assert game.monsters == ["gargoyle 1 swordsman health=1"] and game["walls"] == without(1)


@pytest.mark.parametrize(
    ("token", "left", "flames"),
    [
        ("giant-boulder", "gargoyle", {}),
        ("flaming-boulder", "gargoyle", {"tower-2": 1}),
        ("trebuchet", "orc", {}),
    ],
)
def test_boulders_kill_walkers_and_the_trebuchet_kills_flyers(token, left, flames):
    game = wizards("orc 2 knight", "gargoyle 2 knight", **DRAW).play(token, 2)
    assert (game.monsters, game["walls"], game["towers"]) == ([f"{left} 2 knight"], without(2), ALL)
    assert game["flames"] == flames


def test_the_flaming_boulder_kills_between_its_two_structures_and_stops_at_the_second():
    game = wizards("orc 2 castle", "orc 5 knight", **DRAW).play("flaming-boulder", 2)
    assert game.monsters == ["orc 5 knight"] and game["flames"] == {"tower-5": 1}


def test_the_flaming_boulder_takes_a_fortify_token_and_ignites_its_wall():
    game = wizards(fortified=[2], **DRAW).play("flaming-boulder", 2)
    assert (game["fortified"], game["flames"]) == ([], {"wall-2": 1})


@pytest.mark.parametrize(
    ("position", "struck"),
    [
        ({}, "wall-1"),
        ({"walls": [4]}, "tower-1"),
        ({"walls": [4], "towers": [2, 4]}, "tower-4"),
        ({"walls": [4], "towers": [2]}, "wall-4"),
    ],
)
def test_fire_breath_harms_no_monster_and_ignites_the_first_structure(position, struck):
    game = wizards("orc 1 knight", "gargoyle 1 archer", **position, **DRAW).play(*BREATH).says("flame")
    assert game["flames"] == {struck: 1} and game.monsters[:2] == ["orc 1 knight", "gargoyle 1 archer"]


@pytest.mark.parametrize(("structure", "walls"), [("wall", ALL), ("tower", [])])
def test_the_third_flame_destroys_a_structure(structure, walls):
    assert wizards(walls=walls, flames={f"{structure}-1": 1}, **DRAW).play(*BREATH)["flames"] == {
        f"{structure}-1": 2
    }
    game = wizards(walls=walls, flames={f"{structure}-1": 2}, **DRAW).play(*BREATH)
    assert game[f"{structure}s"] == without(1) and game["flames"] == {}


def test_fire_removes_a_fortify_token():
    game = wizards(fortified=[1], **DRAW).play(*BREATH)
    assert (game["fortified"], game["walls"], game["flames"]) == ([], ALL, {})


def test_each_brick_or_mortar_puts_out_one_flame():
    game = wizards(hand="brick mortar", flames={"wall-1": 2, "tower-3": 1}).play("douse", "brick", "wall-1")
    assert game.play("douse", "tower-3")["flames"] == {"wall-1": 1} and game.hand(1) == []


def test_fortifying_a_burning_wall_clears_its_flames_and_uses_up_the_token():
    game = wizards(hand="fortify-wall", flames={"wall-1": 2}).play("fortify-wall", 1)
    assert game["flames"] == {} and game["fortified"] == []


def test_a_burning_wall_holds_monsters_and_passes_its_flames_to_one_instead_of_damage():
    game = wizards("ogre 1 swordsman", "troll 1 swordsman", flames={"wall-1": 2}).play("done", "m1")
    assert game.monsters == ["ogre 1 swordsman flames=2", "troll 1 swordsman"] and game["walls"] == without(1)


def test_flames_from_a_burning_tower_first_hurt_in_the_next_phase_5():
    game = wizards("ogre 1 castle", hand="missing", flames={"tower-2": 1}, towers=[2, 6]).play(
        "missing", "done"
    )
    assert game.monsters == ["ogre 2 castle flames=1"]
    assert game.play("done").monsters == ["ogre 3 castle health=3 flames=1"]


def test_a_burning_structure_still_stops_a_boulder():
    game = wizards(flames={"wall-1": 1}, **DRAW).play("giant-boulder", 1)
    assert (game["walls"], game["towers"], game["flames"]) == (without(1), ALL, {})


def test_a_climbing_troll_catches_a_wall_s_flames_and_the_wall_keeps_them():
    game = wizards("climbing-troll 2 swordsman", flames={"wall-2": 2}).play("done")
    assert game.monsters == ["climbing-troll 2 castle health=2 flames=2"] and game["flames"] == {"wall-2": 2}


def test_flames_stack_stay_and_each_burns_1_even_if_the_monster_did_not_move():
    game = wizards("ogre 1 archer flames=1 tarred", hand="burning-blast").play("burning-blast", "done")
    assert game.monsters == ["ogre 1 archer health=2 flames=2 tarred"]


def test_a_token_s_move_burns_nobody():
    assert wizards("orc 1 archer flames=1", **DRAW).play("red-monsters-move-1").monsters == [
        "orc 1 knight flames=1"
    ]


def test_a_monster_attacks_before_it_burns_to_death_for_nobody_s_trophy():
    game = wizards("orc 1 swordsman flames=1", options=SLAYER).play("done")
    assert (game.monsters, game["walls"], game["trophies"]) == ([], without(1), [[], []])


def test_a_slain_phoenix_ignites_its_space_with_no_damage_yet():
    game = wizards("phoenix 1 knight", "orc 1 knight", "orc 2 knight", hand="red-archer").play("red-archer")
    assert game.monsters == ["orc 1 knight flames=1", "orc 2 knight"]


def test_flames_from_a_phoenix_that_died_in_this_move_wait_and_older_ones_burn():
    game = wizards("phoenix 1 swordsman", "ogre 1 swordsman flames=1").play("done", "m1")
    assert game.monsters == ["ogre 1 swordsman health=3 flames=2"]


def test_threats_include_fire():
    assert "will set fire to the Wall in arc 1" in wizards("chimera 2 archer").hear("threats")
    assert "will break the Wall in arc 1" in wizards("chimera 2 archer", flames={"wall-1": 2}).hear("threats")
