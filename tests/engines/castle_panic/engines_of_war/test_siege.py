"""Engines of War: its Monsters, effects, Encampments and Siege Engines. Health values are the stand-ins."""

import pytest

from tests.engines.castle_panic.scenario import ALL, DRAW, cards_of, engines, without

ENGINES = ("siege-tower", "war-wagon", "battering-ram")
CAMPS = ("barracks", "forward-camp")
FULL = "red-hero green-hero blue-hero barbarian tar scavenge"
FOUR = ("troll 1 knight", "troll 2 knight", "troll 3 knight", "troll 4 knight")


@pytest.mark.parametrize("boss", ["breathtaker", "shaman"])
def test_a_harbinger_leaves_the_game_and_its_mega_boss_enters_by_a_roll(boss):
    game = engines(**DRAW).play(f"{boss}-harbinger", 4)
    assert game.monsters == [f"{boss} 4 forest"] and game["token_discards"] == {}
    assert f"{boss}-harbinger" not in game["pile"]


@pytest.mark.parametrize("boss", ["breathtaker", "shaman"])
def test_boulders_roll_past_a_mega_boss_and_cards_do_not(boss):
    game = engines(f"{boss} 1 knight", **DRAW).play("giant-boulder", 1)
    assert game.monsters == [f"{boss} 1 knight"] and game["walls"] == without(1)
    game = engines(f"{boss} 1 knight", hand="tar drive-him-back barbarian nice-shot red-knight")
    assert {"tar", "drive-him-back", "nice-shot"} <= set(game.options) and game.play(
        "barbarian"
    ).monsters == []


def test_nobody_trades_while_the_breathtaker_is_in_play():
    assert "Breathtaker" in engines("breathtaker 1 forest", hand="tar", other="rope").refusal("trade")


def test_after_moving_the_shaman_heals_its_color_and_itself():
    game = engines("shaman 1 archer health=1", "troll 2 archer health=1", "troll 3 archer health=1").play(
        "done"
    )
    assert game.monsters == ["shaman 1 knight health=2", "troll 2 knight health=2", "troll 3 knight health=1"]


def test_collisions_come_before_healing_and_the_slain_stay_slain():
    game = engines("shaman 1 archer", "orc 1 swordsman health=1", "troll 2 swordsman").play("done")
    assert game.monsters == ["shaman 1 knight", "troll 2 swordsman"]


def test_a_shaman_moved_by_a_token_heals_its_new_color():
    game = engines("shaman 2 archer", "troll 3 knight health=1", **DRAW).play("monsters-move-clockwise")
    assert game.monsters[1] == "troll 4 knight health=2"


@pytest.mark.parametrize(
    ("shaman", "answers"),
    [
        ("1 archer tarred", ["done"]),
        ("1 swordsman", ["done"]),
        ("1 castle", ["done"]),
        ("1 knight", ["drive-him-back", "m2"]),
        ("6 forest", ["done"]),
    ],
    ids=["tarred", "stopped by a Wall", "in the Castle", "moved by players", "in another color"],
)
def test_the_shaman_does_not_heal_when(shaman, answers):
    game = engines("troll 2 archer health=1", f"shaman {shaman}", hand="drive-him-back").play(*answers)
    assert game.monsters[0].endswith("health=1")


def test_the_shaman_does_not_heal_on_arrival():
    assert (
        engines("orc 1 knight health=1", **DRAW).play("shaman-harbinger", 1).monsters[0].endswith("health=1")
    )


def test_neither_shaman_nor_healer_mends_engines_or_encampments():
    game = engines("battering-ram 1 archer health=1", "barracks 2 forest health=1", "shaman 1 forest")
    assert game.play("done", "healer").monsters[:2] == [
        "battering-ram 1 knight health=1",
        "barracks 2 forest health=1",
    ]


def test_a_saboteur_slain_by_players_banishes_nothing():
    game = engines("goblin-saboteur 1 archer", hand="red-archer red-hero").play("red-archer", "red-hero")
    assert game.monsters == [] and game["missing"] == {"castle": 0, "resource": 0}


@pytest.mark.parametrize(
    "structure",
    [
        {},
        {"fortified": [1]},
        {"walls": []},
        *({"walls": [], "equipment": [f"{kind} 1 castle"]} for kind in ("pit", "barricade")),
    ],
    ids=["Wall", "Fortify", "Tower", "Pit", "Barricade"],
)
def test_a_saboteur_hurt_by_a_structure_dies_and_banishes_its_health_from_every_deck(structure):
    game = engines("goblin-saboteur 1 swordsman", **structure).play("done")
    game.says("two cards from the top of the Castle deck", "two cards from the top of the Resource deck")
    assert game.monsters == [] and game["deck_sizes"] == {"castle": 39, "resource": 14}


def test_a_wounded_saboteur_banishes_less():
    assert engines("goblin-saboteur 1 swordsman health=1").play("done")["missing"] == {
        "castle": 1,
        "resource": 1,
    }


def test_a_saboteur_is_harmless_in_a_spring_trap_or_when_another_takes_the_damage():
    sprung = engines("goblin-saboteur 1 archer", equipment=["spring-trap 1 knight"]).play("done")
    shielded = engines("goblin-saboteur 1 swordsman", "orc 1 swordsman").play("done", "m2")
    assert sprung["missing"] == shielded["missing"] == {"castle": 0, "resource": 0}


def test_with_an_empty_deck_the_saboteur_banishes_from_the_top_of_its_discards():
    discards = [*cards_of("engines-of-war", "resource", but="brick mortar"), "brick", "mortar"]
    game = engines("goblin-saboteur 1 swordsman", discards={"resource": discards}).play("done")
    assert game["banished"]["resource"] == ["mortar", "brick"]


def test_the_equalizer_draws_until_six_monsters_stand_and_the_turn_s_draws_go_on():
    game = engines(*FOUR, **DRAW).play("equalizer", "goblin", 1, "goblin", 2)
    assert game["this_turn"]["resolving"] is None and game["this_turn"]["tokens_owed"] == 1


@pytest.mark.parametrize(
    ("others", "draws"), [(["war-wagon 5 knight"], False), (["barracks 5 forest", "orc 5 knight"], True)]
)
def test_the_equalizer_counts_crews_and_no_encampment(others, draws):
    assert bool(engines(*FOUR, *others, **DRAW).play("equalizer")["this_turn"]["resolving"]) == draws


def test_the_equalizer_does_not_count_an_engine_itself():
    assert engines(*FOUR[:3], "war-wagon 5 knight", **DRAW).play("equalizer")["this_turn"]["resolving"]


def test_the_equalizer_returns_effects_encampments_and_the_goblin_king_unresolved():
    game = engines(*FOUR, **DRAW).play(
        "equalizer", "giant-boulder", "barracks", "goblin-king", "war-wagon", 6
    )
    assert game.monsters[4:] == ["war-wagon 6 forest"] and game["this_turn"]["tokens_owed"] == 1
    assert [game["pile"][token] for token in ("giant-boulder", "barracks", "goblin-king")] == [4, 1, 1]


def test_the_equalizer_stops_when_no_monster_is_left_to_draw():
    game = engines(pile={"equalizer": 1, "orc": 1, "barracks": 1}, **DRAW).play("equalizer", "orc", 1)
    assert game["this_turn"]["resolving"] is None and game.options == ["barracks"]


@pytest.mark.parametrize(
    ("faces", "after"),
    [
        ((1, 2), ["orc 2 archer", "orc 4 castle"]),
        ((3, 4), ["orc 1 knight", "orc 4 castle"]),
        ((5, 6), ["orc 6 archer", "orc 2 castle"]),
    ],
)
def test_roll_and_move_goes_clockwise_forward_or_counter_clockwise(faces, after):
    for face in faces:
        assert (
            engines("orc 1 archer", "orc 3 castle", towers=[6], **DRAW).play("roll-and-move", face).monsters
            == after
        )


@pytest.mark.parametrize("camp", CAMPS)
def test_an_encampment_is_placed_by_a_roll_and_nothing_moves_or_crushes_it(camp):
    assert engines(**DRAW).play(camp, 3).monsters == [f"{camp} 3 forest"]
    game = engines(f"{camp} 3 forest", hand="tar drive-him-back barbarian green-hero")
    assert game.options == ["done", "discard", "rotate", "task"]
    assert game.play("done", "monsters-move-clockwise", "giant-boulder", 3).monsters == [f"{camp} 3 forest"]


def test_encampments_need_not_be_destroyed_to_win():
    game = engines("barracks 1 forest", "forward-camp 3 forest", "orc 5 knight", hand="barbarian", pile={})
    assert game.play("barbarian").winners == [1, 2]


@pytest.mark.parametrize(
    ("camp", "hurt"), [("barracks 1", True), ("barracks 2", False), ("forward-camp 2", True)]
)
def test_the_ballista_s_line_reaches_an_encampment_and_the_forward_camp_is_in_both_arcs(camp, hurt):
    game = engines(f"{camp} forest", "orc 1 archer", hand="red-archer rope", weapons="ballista")
    assert game.play("fire-ballista", "rope").monsters == [f"{camp} forest{' health=2' * hurt}"]


def test_the_barracks_takes_the_next_monster_and_then_the_first_of_each_turn():
    game = engines(other=FULL, **DRAW).play("barracks", 3, "troll")
    assert game.monsters[-1] == "troll 3 forest"
    assert game.play("done", "goblin", "orc", 6).monsters[-2:] == ["goblin 3 forest", "orc 6 forest"]


def test_boulders_and_encampments_are_still_rolled_for_beside_a_barracks():
    game = engines("barracks 3 forest", **DRAW).play(
        "draw-3-monster-tokens", "giant-boulder", 1, "forward-camp", 5
    )
    assert game["walls"] == without(1) and game.play("orc").monsters[1:] == [
        "forward-camp 5 forest",
        "orc 3 forest",
    ]


def test_the_forward_camp_starts_its_color_in_the_archer_ring():
    game = engines("forward-camp 3 forest", other=FULL, **DRAW).play("orc", 4, "troll", 5)
    assert game.monsters[1:] == ["orc 4 archer", "troll 5 forest"]


def test_an_encampment_enters_the_forest_even_in_the_forward_camp_s_color():
    assert engines("forward-camp 3 forest", **DRAW).play("barracks", 4).monsters[1] == "barracks 4 forest"


def test_barracks_and_forward_camp_in_one_color_combine():
    game = engines("forward-camp 3 forest", "barracks 4 forest", other=FULL, **DRAW).play("orc", "troll", 1)
    assert game.monsters[2:] == ["orc 4 archer", "troll 1 forest"]


def test_a_monster_driven_back_past_the_forward_camp_goes_to_the_forest():
    game = engines("forward-camp 3 forest", "orc 3 knight", hand="drive-him-back").play("drive-him-back")
    assert game.monsters[1] == "orc 3 forest"


@pytest.mark.parametrize(
    ("kind", "after"),
    [("pit", "archer health=1"), ("barricade", "forest health=1"), ("spring-trap", "forest")],
)
def test_a_monster_that_the_forward_camp_places_sets_off_field_equipment(kind, after):
    game = engines("forward-camp 3 forest", equipment=[f"{kind} 3 archer"], **DRAW).play("orc", 3)
    assert game.monsters[1] == f"orc 3 {after}" and game.equipment == []


@pytest.mark.parametrize("engine", ENGINES)
def test_an_engine_enters_with_two_orcs_that_were_never_in_the_pile(engine):
    game = engines(**DRAW).play(engine, 2).says("two Orcs")
    assert game["monsters"][0]["crew"] == [2, 2] and game["pile"]["orc"] == 5


def test_hits_hurt_only_the_engine_and_its_wreck_leaves_two_separate_orcs():
    game = engines("battering-ram 1 archer health=2", hand="red-archer red-hero").play("red-archer")
    assert (game["monsters"][0]["health"], game["monsters"][0]["crew"]) == (1, [2, 2])
    assert game.play("red-hero").monsters == ["orc 1 archer"] * 2


@pytest.mark.parametrize("answers", [["barbarian"], ["nice-shot"]])
def test_slay_effects_spare_the_crew(answers):
    game = engines("siege-tower 1 archer", hand="barbarian nice-shot red-archer").play(*answers)
    assert game.monsters == ["orc 1 archer"] * 2


def test_a_boulder_wrecks_only_the_engine_and_rolls_on():
    game = engines("war-wagon 1 archer", **DRAW).play("giant-boulder", 1)
    assert game.monsters == ["orc 1 archer"] * 2 and game["walls"] == without(1)


def test_excess_damage_carries_over_to_the_crew():
    game = engines("siege-tower 1 archer health=1", hand="red-archer rope", weapons="ballista")
    assert sorted(game.play("fire-ballista", "rope").monsters) == ["orc 1 archer", "orc 1 archer health=1"]


@pytest.mark.parametrize("engine", ENGINES)
def test_tar_and_drive_him_back_treat_engine_and_crew_as_one_piece(engine):
    game = engines(f"{engine} 1 knight", hand="tar drive-him-back").play("drive-him-back", "tar", "done")
    assert game.monsters == [f"{engine} 1 forest tarred"] and game["monsters"][0]["crew"] == [2, 2]


def test_the_crew_of_a_tarred_engine_stays_held_when_it_is_wrecked():
    game = engines("war-wagon 1 knight", hand="tar barbarian").play("tar", "barbarian", "done")
    assert game.monsters == ["orc 1 knight tarred"] * 2


@pytest.mark.parametrize(
    "structure",
    [{}, {"fortified": [1]}, {"walls": [], "equipment": ["barricade 1 castle"]}],
    ids=["Wall", "Fortify", "Barricade"],
)
def test_the_battering_ram_breaks_through_unhurt_and_stops_for_that_turn(structure):
    game = engines("battering-ram 1 swordsman", other=FULL, **structure)
    game.play("done", "red-monsters-move-1", "monsters-move-clockwise")
    assert game.monsters == ["battering-ram 1 swordsman"] and game["towers"] == ALL
    assert game["fortified"] == game.equipment == []
    game.play("done")
    assert 1 not in game["walls"] and (1 in game["towers"]) == ("fortified" in structure)


def test_the_battering_ram_destroys_pits_and_towers_unhurt_and_goes_clockwise():
    game = engines("battering-ram 1 castle", equipment=["pit 2 castle"]).play("done", "red-monsters-move-1")
    assert (
        game.monsters == ["battering-ram 3 castle"] and game["towers"] == [4, 5, 6] and game.equipment == []
    )


def test_a_spring_trap_throws_the_battering_ram_back():
    game = engines("battering-ram 1 archer", equipment=["spring-trap 1 knight"]).play("done")
    assert game.monsters == ["battering-ram 1 forest"] and game.equipment == []


@pytest.mark.parametrize("engine", ["battering-ram", "siege-tower"])
def test_a_monster_that_arrives_with_an_unhurtable_engine_takes_the_tower_s_damage(engine):
    game = engines(f"{engine} 1 castle", "troll 1 castle").play("done")
    assert game.monsters == [f"{engine} 2 castle", "troll 2 castle health=2"]


@pytest.mark.parametrize(("face", "arc"), [(1, 6), (2, 6), (3, 6), (4, 2), (5, 2), (6, 2)])
def test_the_war_wagon_goes_forward_and_then_swerves_by_a_roll(face, arc):
    assert engines("war-wagon 1 archer").play("done", face).monsters == [f"war-wagon {arc} knight"]


@pytest.mark.parametrize(
    ("start", "lying", "after"),
    [
        ("swordsman", [], "swordsman"),
        ("archer", ["barricade 1 knight"], "archer"),
        ("archer", ["pit 1 knight"], "knight"),
        ("archer", ["pit 2 knight"], "knight"),
    ],
    ids=["Wall", "Barricade", "Pit", "Pit at the side"],
)
def test_the_war_wagon_is_hurt_by_structures_and_still_swerves(start, lying, after):
    game = engines(f"war-wagon 1 {start}", equipment=lying).play("done", 6)
    assert game.monsters == [f"war-wagon 2 {after} health=2"]


@pytest.mark.parametrize(
    ("start", "position", "after"),
    [
        ("archer", {"equipment": ["spring-trap 1 knight"]}, "1 forest"),
        ("swordsman", {"walls": []}, "1 castle health=2"),
        ("castle", {}, "2 castle health=2"),
    ],
    ids=["sprung", "entering the Castle", "in the Castle"],
)
def test_the_war_wagon_does_not_swerve_when(start, position, after):
    game = engines(f"war-wagon 1 {start}", **position).play("done")
    assert game.monsters == [f"war-wagon {after}"] and game.asks == "token"


@pytest.mark.parametrize(
    ("answers", "arc"),
    [(["red-monsters-move-1"], 2), (["monsters-move-clockwise"], 3), (["roll-and-move", 5], 1)],
)
def test_a_war_wagon_moved_by_a_token_still_goes_forward_and_swerves(answers, arc):
    assert engines("war-wagon 1 archer", **DRAW).play(*answers, 6).monsters == [f"war-wagon {arc} knight"]


@pytest.mark.parametrize("walls", [ALL, without(1)], ids=["at a Wall", "at a gap"])
def test_the_siege_tower_lodges_and_lets_crew_and_companions_in_to_hit_the_tower(walls):
    game = engines("siege-tower 1 swordsman", "troll 1 swordsman", walls=walls).play("done", "m2")
    assert game.monsters == [
        "siege-tower 1 swordsman lodged",
        "troll 1 castle health=2",
        *["orc 1 castle"] * 2,
    ]
    assert game["walls"] == game["towers"] == without(1)


def test_a_fortify_token_keeps_the_siege_tower_outside_unhurt():
    game = engines("siege-tower 1 swordsman", fortified=[1]).play("done")
    assert (game.monsters, game["walls"], game["fortified"]) == (["siege-tower 1 swordsman"], ALL, [])


@pytest.mark.parametrize(("kind", "ring"), [("pit", "knight"), ("barricade", "archer")])
def test_field_equipment_does_not_hurt_the_siege_tower(kind, ring):
    game = engines("siege-tower 1 archer", equipment=[f"{kind} 1 knight"]).play("done")
    assert game.monsters == [f"siege-tower 1 {ring}"] and game.equipment == []


def test_a_lodged_siege_tower_never_moves_and_monsters_pass_through():
    game = engines("siege-tower 1 swordsman lodged", "troll 1 swordsman").play(
        "done", "monsters-move-clockwise"
    )
    assert game.monsters == ["siege-tower 1 swordsman lodged", "troll 2 castle health=1"]


def test_no_wall_is_built_until_the_lodged_siege_tower_is_destroyed():
    game = engines("siege-tower 1 swordsman health=1 lodged", hand="red-swordsman drive-him-back")
    assert game.refusal("wall") and game.refusal("drive-him-back")
    assert "wall" in game.play("red-swordsman", "task").options


def test_a_lodged_siege_tower_need_not_be_destroyed_to_win():
    game = engines("siege-tower 1 swordsman lodged", "orc 3 archer health=1", hand="green-archer", pile={})
    assert game.play("green-archer").winners == [1, 2]
