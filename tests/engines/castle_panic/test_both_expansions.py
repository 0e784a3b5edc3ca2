"""Every rule of Engines of War that needs The Wizard's Tower."""

import pytest

from tests.engines.castle_panic.scenario import ALL, DRAW, both, without

BREATH = ("dragon-harbinger", 1)
OPEN = {"walls": [], "towers": without(1), "wizards_tower": 2}
"""Nothing stands between arc 1 and the Keep."""


def test_draw_up_has_two_decks_and_discard_and_draw_has_three():
    game = both(hand="teleport tar rope wood brick", phase="draw-up")
    assert game.options == ["castle", "resource"]
    assert set(game.play("castle", "discard", "teleport").options) == {"castle", "resource", "wizard"}


def test_all_three_kinds_of_card_are_traded():
    game = both(hand="teleport tar", other="rope", players=6).play("trade", "teleport", "trade", "tar")
    assert game["hands"][:2] == [["rope", "teleport"], ["tar"]]


def test_draw_2_cards_reaches_resources_and_no_wizard_card():
    assert both(hand="draw-2-cards").play("draw-2-cards").options == ["castle", "resource"]


def test_a_barricade_stops_a_flyer():
    game = both("gargoyle 1 archer", equipment=["barricade 1 knight"]).play("done")
    assert game.monsters == ["gargoyle 1 archer health=1"] and game.equipment == []


@pytest.mark.parametrize("kind", ["pit", "spring-trap"])
def test_pits_and_spring_traps_miss_flyers_and_wait_for_a_walker(kind):
    game = both("gargoyle 1 archer", "orc 1 forest", equipment=[f"{kind} 1 knight"]).play("done")
    assert game.monsters[0] == "gargoyle 1 knight" and game.equipment == [f"{kind} 1 knight"]
    assert game.play("red-monsters-move-1").equipment == []


@pytest.mark.parametrize(
    ("start", "lying", "after"),
    [
        ("centaur 1 forest", "pit 1 archer", "centaur 1 archer health=2"),
        ("golem 1 archer", "spring-trap 1 knight", "golem 1 forest"),
        ("golem 1 knight", "barricade 1 swordsman", "golem 1 knight health=2"),
        ("cyclops 1 knight", "pit 1 swordsman", "cyclops 1 swordsman health=2"),
    ],
)
def test_field_equipment_works_in_an_immune_ring(start, lying, after):
    assert both(start, equipment=[lying]).play("done").monsters == [after]


def test_a_climbing_troll_ignores_a_barricade_that_stops_its_companion():
    assert both("climbing-troll 1 archer", equipment=["barricade 1 knight"]).play("done").equipment
    game = both("climbing-troll 1 archer", "orc 1 archer", equipment=["barricade 1 knight"]).play("done")
    assert game.monsters == ["climbing-troll 1 knight", "orc 1 archer health=1"]


@pytest.mark.parametrize(
    ("kind", "after"),
    [("pit", "knight health=1"), ("barricade", "archer health=1"), ("spring-trap", "forest")],
)
def test_goblin_cavalry_stops_at_field_equipment(kind, after):
    game = both("goblin-cavalry 1 archer", equipment=[f"{kind} 1 knight"]).play("done")
    assert game.monsters == [f"goblin-cavalry 1 {after}"]


@pytest.mark.parametrize("answers", [BREATH, ("flaming-boulder", 1)])
def test_fire_destroys_field_equipment_and_carries_on(answers):
    game = both(equipment=["barricade 1 archer", "pit 1 knight", "spring-trap 1 swordsman"], **DRAW).play(
        *answers
    )
    assert game.equipment == [] and len(game["flames"]) == 1


def test_the_trebuchet_s_shot_flies_over_field_equipment():
    game = both(equipment=["barricade 1 archer"], **DRAW).play("trebuchet", 1)
    assert game.equipment == ["barricade 1 archer"] and game["walls"] == without(1)


def test_fire_on_the_keep_takes_a_weapon_of_the_players_choice_instead_and_says_so():
    game = both(weapons="ballista catapult", **OPEN, **DRAW).play(*BREATH)
    assert game.options == ["ballista", "catapult"]
    game.play("catapult").always_says("Catapult", "Keep faces red")
    assert game["keep"]["weapons"] == ["ballista"] and game["flames"] == {}


def test_with_no_weapon_the_keep_burns_and_falls_at_the_third_flame():
    assert both(**OPEN, **DRAW).play(*BREATH).always_says("Keep")["flames"] == {"keep": 1}
    game = both(flames={"keep": 2}, **OPEN, **DRAW).play(*BREATH).always_says("Keep", "destroyed")
    assert not game["keep"]["standing"] and game["flames"] == {}


def test_the_keep_stops_the_trebuchet_and_can_be_the_flaming_boulder_s_second_structure():
    assert not both(**OPEN, **DRAW).play("trebuchet", 1)["keep"]["standing"]
    assert both(walls=[], **DRAW).play("flaming-boulder", 1)["flames"] == {"keep": 1}


def test_no_weapon_is_built_on_a_burning_keep_until_a_resource_puts_it_out():
    assert "burning" in both(flames={"keep": 1}).refusal("ballista")
    game = both(
        hand="wood brick", flames={"keep": 1}, engineer={"task": "ballista", "committed": ["rope"] * 2}
    )
    assert "wood" not in game.options and game.play("douse", "wood")["keep"]["weapons"] == ["ballista"]


@pytest.mark.parametrize(("weapon", "points"), [("ballista", 2), ("catapult", 3)])
@pytest.mark.parametrize(("kind", "health"), [("dragon", 5), ("warlock", 4)])
def test_weapons_hit_flyers_and_mega_bosses_with_a_wizard_card_as_filler(weapon, points, kind, health):
    game = both(f"{kind} 1 knight", hand="red-knight azriels-fist", weapons=weapon).play(
        f"fire-{weapon}", "red-knight"
    )
    assert game.monsters == [f"{kind} 1 knight health={health - points}"]
    assert game["discards"]["wizard"] == ["azriels-fist"]


def test_a_weapon_is_no_hit_card_so_it_works_in_an_immune_ring_and_earns_no_berserk_draw():
    game = both("golem 1 knight", hand="berserk red-knight rope", weapons="ballista")
    assert (
        game.play("berserk", "fire-ballista", "rope").monsters == ["golem 1 knight health=1"]
        and game.hand(1) == []
    )


@pytest.mark.parametrize("pair", ["blue-knight change-color", "red-archer change-range"])
def test_a_card_that_changes_ammunition_is_not_also_the_second_card(pair):
    assert "fire-ballista" not in both("orc 1 knight", hand=pair, weapons="ballista").options
    game = both("orc 1 knight", hand=f"{pair} rope", weapons="ballista").play("fire-ballista", *pair.split())
    assert game.monsters == [] and game.hand(1) == []


def test_a_change_card_that_changes_nothing_is_plain_filler():
    assert "fire-ballista" in both("orc 1 knight", hand="red-knight change-color", weapons="ballista").options


@pytest.mark.parametrize("boss", ["breathtaker", "shaman"])
@pytest.mark.parametrize("token", ["flaming-boulder", "trebuchet"])
def test_the_new_projectiles_spare_the_breathtaker_and_the_shaman(boss, token):
    assert both(f"{boss} 1 knight", **DRAW).play(token, 1).monsters == [f"{boss} 1 knight"]


def test_the_shaman_heals_after_fire_damage():
    game = both("shaman 1 archer", "orc 2 archer health=1 flames=1", "troll 2 archer flames=1").play("done")
    assert game.monsters == ["shaman 1 knight", "troll 2 knight flames=1"]


def test_the_saboteur_banishes_from_the_wizard_deck_while_that_is_in_play():
    assert both("goblin-saboteur 3 swordsman").play("done")["missing"] == {
        "castle": 2,
        "resource": 2,
        "wizard": 2,
    }
    assert both("goblin-saboteur 3 swordsman", towers=[3]).play("done")["missing"]["wizard"] == 0


def test_a_burning_wall_deals_no_damage_so_the_saboteur_lives():
    game = both("goblin-saboteur 3 swordsman", flames={"wall-3": 1}).play("done")
    assert game.monsters == ["goblin-saboteur 3 swordsman flames=1"] and game["missing"]["castle"] == 0


@pytest.mark.parametrize("camp", ["barracks", "forward-camp"])
def test_forest_spells_reach_an_encampment_which_burns_as_phase_5_ends(camp):
    game = both(f"{camp} 1 forest", hand="red-fireball teleport")
    assert "teleport" not in game.options
    assert game.play("red-fireball", "done").monsters == [f"{camp} 1 forest health=1 flames=1"]


def test_the_forward_camp_is_in_both_arcs_for_a_spell():
    game = both("forward-camp 1 forest", "orc 2 forest", hand="chain-lightning").play("chain-lightning", 2)
    assert game.monsters == ["forward-camp 1 forest health=2", "orc 2 forest health=1"]


def test_a_destroyed_encampment_has_no_more_effect():
    game = both("barracks 1 forest", hand="hammer-of-light").play("hammer-of-light", "done", "orc", 4)
    assert game.monsters == ["orc 4 forest"]


@pytest.mark.parametrize("engine", ["siege-tower", "war-wagon", "battering-ram"])
def test_rain_of_ice_holds_an_engine(engine):
    game = both(f"{engine} 1 swordsman", hand="rain-of-ice").play("rain-of-ice", "done")
    assert game.monsters == [f"{engine} 1 swordsman"] and game["walls"] == ALL and game.asks == "token"


def test_a_slaying_spell_spares_the_crew():
    assert (
        both("war-wagon 1 forest", hand="hammer-of-light").play("hammer-of-light").monsters
        == ["orc 1 forest"] * 2
    )


def test_an_engine_that_burns_down_does_not_ignite_its_crew():
    assert both("battering-ram 1 archer health=1 flames=1").play("done").monsters == ["orc 1 knight"] * 2


def test_a_war_wagon_moved_by_a_spell_does_not_swerve():
    game = both("war-wagon 1 knight", hand="extinguishing-wind").play("extinguishing-wind")
    assert game.monsters == ["war-wagon 1 archer"] and game.asks == "action"


@pytest.mark.parametrize("ring", ["swordsman", "castle"])
def test_a_lodged_siege_tower_is_in_both_spaces_for_targeting(ring):
    game = both("siege-tower 1 swordsman lodged", hand="chain-lightning").play("chain-lightning", ring)
    assert game.monsters == ["siege-tower 1 swordsman health=2 lodged"]


def test_lightning_bolt_asks_no_arc_for_a_monster_that_cannot_move():
    game = both("siege-tower 1 swordsman lodged", hand="lightning-bolt").play("lightning-bolt")
    assert game.asks == "action" and game.monsters == ["siege-tower 1 swordsman health=2 lodged"]


def test_a_monster_that_players_move_into_field_equipment_sets_it_off():
    game = both("ogre 1 knight", hand="knock-back red-knight", equipment=["pit 1 archer"]).play("knock-back")
    assert game.monsters == ["ogre 1 archer health=2"] and game.equipment == []


def test_arcane_assembly_and_mystical_manufacturing_bypass_the_engineer():
    work = {"task": "pit", "committed": ["wood"]}
    hand = "arcane-assembly mystical-manufacturing brick brick"
    game = both(hand=hand, walls=without(2), towers=without(3), engineer=work)
    game.play("arcane-assembly", "brick", "mystical-manufacturing")
    assert game["walls"] == game["towers"] == ALL and game["engineer"] == work


def test_mystical_manufacturing_cannot_rebuild_the_keep():
    assert (
        "mystical-manufacturing"
        not in both(hand="mystical-manufacturing brick", keep={"standing": False}).options
    )


def test_imps_count_for_the_equalizer_and_ignore_encampments():
    game = both("barracks 1 forest", "forward-camp 3 forest", **DRAW).play("1-imp-per-tower")
    assert game.monsters[2:] == [f"imp {arc} forest" for arc in ALL]
    assert game.play("equalizer")["seat"] == 2


@pytest.mark.parametrize(("engine", "after"), [("battering-ram", ""), ("siege-tower", " lodged")])
def test_an_engine_that_attacks_a_burning_wall_takes_its_flames(engine, after):
    game = both(f"{engine} 3 swordsman", flames={"wall-3": 2}).play("done")
    assert game.monsters[0] == f"{engine} 3 swordsman flames=2{after}"


def test_fire_damage_beyond_an_engine_s_health_goes_on_to_its_crew():
    game = both("battering-ram 1 archer health=1 flames=2").play("done")
    assert sorted(game.monsters) == ["orc 1 knight", "orc 1 knight health=1"]


def test_no_siege_engine_replaces_the_doppelganger():
    game = both("doppelganger 2 forest", "war-wagon 1 knight", hand="barbarian").play("barbarian")
    assert game.monsters[0] == "doppelganger 2 forest"
