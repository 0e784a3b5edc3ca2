"""Movement, collisions, and the base game's 49 tokens."""

import pytest

from tests.engines.castle_panic.scenario import ALL, DRAW, base, without


def test_every_monster_advances_one_ring():
    game = base("orc 1 forest", "orc 2 archer", "orc 3 knight").play("done")
    assert game.monsters == ["orc 1 archer", "orc 2 knight", "orc 3 swordsman"]


def test_a_wall_falls_hurts_its_attacker_and_holds_it_outside():
    game = base("troll 3 swordsman").play("done").says("Wall", "3")
    assert game.monsters == ["troll 3 swordsman health=2"]
    assert (game["walls"], game["towers"]) == (without(3), ALL)


def test_a_fortify_token_falls_in_the_wall_s_place():
    game = base("troll 3 swordsman", fortified=[3]).play("done")
    assert (game.monsters, game["walls"], game["fortified"]) == (["troll 3 swordsman health=2"], ALL, [])


def test_players_choose_the_one_monster_that_a_wall_hurts_and_all_stay_outside():
    game = base("troll 3 swordsman", "orc 3 swordsman").play("done")
    assert (game.asks, set(game.options)) == ("victim", {"m1", "m2"})
    assert game.play("m2").monsters == ["troll 3 swordsman", "orc 3 swordsman health=1"]


def test_with_no_wall_all_enter_and_the_tower_hurts_one():
    game = base("troll 3 swordsman", "orc 3 swordsman", walls=[]).play("done", "m1").says("Tower", "3")
    assert game.monsters == ["troll 3 castle health=2", "orc 3 castle"] and game["towers"] == without(3)


def test_inside_the_castle_monsters_go_clockwise_and_walls_play_no_part():
    game = base("troll 6 castle").play("done")
    assert (game.monsters, game["towers"], game["walls"]) == (["troll 1 castle health=2"], without(6, 1), ALL)


def test_a_castle_space_with_no_tower_does_no_harm():
    assert base("goblin 1 castle", towers=[4]).play("done").monsters == ["goblin 2 castle"]


def test_arrivals_from_outside_and_from_the_next_castle_space_are_one_group():
    game = base("troll 1 castle", "orc 2 swordsman", walls=[]).play("done", "m2")
    assert game.monsters == ["troll 2 castle", "orc 2 castle health=1"]


def test_a_tarred_monster_attacks_nothing_and_cannot_take_the_wall_s_damage():
    game = base("goblin 1 swordsman tarred", "troll 1 swordsman").play("done")
    assert game.monsters == ["goblin 1 swordsman tarred", "troll 1 swordsman health=2"]


def test_a_token_moves_a_wall_breaker_in_the_same_turn():
    game = base("troll 1 swordsman").play("done", "red-monsters-move-1")
    assert game.monsters == ["troll 1 castle health=1"]


@pytest.mark.parametrize(("color", "arc"), [("red", 1), ("green", 3), ("blue", 5)])
def test_a_color_token_advances_that_color_alone_forest_and_castle_included(color, arc):
    other = f"orc {(arc + 2) % 6} knight"
    game = base(f"orc {arc + 1} forest", f"troll {arc} castle", other, **DRAW).play(
        f"{color}-monsters-move-1"
    )
    assert game.monsters == [f"orc {arc + 1} archer", f"troll {arc + 1} castle health=2", other]


@pytest.mark.parametrize(("way", "arcs"), [("clockwise", (1, 2, 4)), ("counter-clockwise", (5, 6, 2))])
def test_a_rotation_token_shifts_every_ring_and_towers_are_hit_sideways(way, arcs):
    game = base("orc 6 forest", "orc 1 swordsman", "troll 3 castle", **DRAW).play(f"monsters-move-{way}")
    assert game.monsters == [
        f"orc {arcs[0]} forest",
        f"orc {arcs[1]} swordsman",
        f"troll {arcs[2]} castle health=2",
    ]
    assert game["walls"] == ALL and game["towers"] == without(3, arcs[2])


@pytest.mark.parametrize(
    ("answers", "more"),
    [(["goblin-king", 1], 3), (["draw-3-monster-tokens"], 3), (["draw-4-monster-tokens"], 4)],
)
def test_extra_draws_are_added_to_those_owed_and_each_rolls_its_own_arc(answers, more):
    game = base(**DRAW).play(*answers)
    for arc in range(1, more + 2):
        assert game["seat"] == 1
        assert game.play("orc", arc).monsters[-1] == f"orc {arc} forest"
    assert game["seat"] == 2


def test_the_orc_warlord_advances_his_color_and_himself():
    game = base("orc 1 knight", "orc 3 knight", **DRAW).play("orc-warlord", 2)
    assert game.monsters == ["orc 1 swordsman", "orc 3 knight", "orc-warlord 2 archer"]


def test_the_troll_mage_advances_everyone_and_himself():
    game = base("orc 1 knight", "orc 3 knight", **DRAW).play("troll-mage", 5)
    assert game.monsters == ["orc 1 swordsman", "orc 3 swordsman", "troll-mage 5 archer"]


def test_the_healer_gives_each_monster_1_health_up_to_its_maximum():
    game = base("troll 1 knight health=1", "orc 3 knight", **DRAW).play("healer", 5)
    assert game.monsters == ["troll 1 knight health=2", "orc 3 knight", "healer 5 forest"]


def test_boss_powers_fire_only_on_arrival():
    game = base("healer 1 forest", "troll-mage 2 forest health=1", "goblin-king 3 forest").play("done")
    assert game.monsters == ["healer 1 archer", "troll-mage 2 archer health=1", "goblin-king 3 archer"]
    assert game["this_turn"]["tokens_owed"] == 2


@pytest.mark.parametrize(
    ("role", "plural"), [("archer", "archers"), ("knight", "knights"), ("swordsman", "swordsmen")]
)
def test_a_plague_takes_every_such_card_from_everyone_and_spares_heroes(role, plural):
    hand = f"red-{role} red-{role} any-color-{role} red-hero"
    game = base(hand=hand, other=f"tar blue-{role}", **DRAW).play(f"plague-{plural}")
    assert game["hands"] == [["red-hero"], ["tar"]] and game["token_discards"] == {f"plague-{plural}": 1}


def test_all_players_discard_a_card_of_their_own_choice_and_empty_hands_are_exempt():
    game = base(hand="tar brick", other="missing mortar", players=3, **DRAW)
    assert game.play("all-players-discard-1-card", "tar").asked == 2
    assert game.play("mortar")["hands"] == [["brick"], ["missing"], []] and game.asks == "token"


def test_a_boulder_kills_all_in_its_arc_and_stops_at_the_wall():
    crushed = ("troll 2 forest", "troll-mage 2 archer", "orc 2 knight", "orc 2 swordsman tarred")
    game = base(*crushed, "orc 1 knight", "orc 2 castle", **DRAW).play("giant-boulder", 2)
    assert game.monsters == ["orc 1 knight", "orc 2 castle"] and game["walls"] == without(2)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (([1], [1, 4], [1, 4]), ([], [1, 4], [1, 4])),
        (([], [1, 4], [1, 4]), ([], [4], [1, 4])),
        (([], [4], [1, 4]), ([], [4], [4])),
        (([4], [4], [2, 4]), ([4], [4], [2])),
        (([4], [4], [2]), ([], [4], [2])),
        (([], [4], [2]), ([], [], [2])),
    ],
    ids=["Fortify", "Wall", "Tower", "opposite Tower", "opposite Fortify", "opposite Wall"],
)
def test_a_boulder_destroys_only_the_first_structure_on_its_path(before, after):
    parts = ("fortified", "walls", "towers")
    game = base("orc 4 swordsman", **dict(zip(parts, before, strict=True)), **DRAW).play("giant-boulder", 1)
    assert tuple(game[part] for part in parts) == after and game.monsters == ["orc 4 swordsman"]


def test_a_boulder_that_meets_nothing_rolls_out_through_the_opposite_forest():
    path = ("orc 1 castle", "orc 4 castle", "orc 4 swordsman", "troll 4 forest")
    game = base(*path, walls=[2], **DRAW).play("giant-boulder", 1)
    assert (game.monsters, game["walls"], game["towers"]) == ([], [2], without(1, 4))
