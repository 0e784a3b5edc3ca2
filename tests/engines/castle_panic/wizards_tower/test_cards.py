"""The Wizard's Tower: the Wizard deck, the 10 new Castle cards and the 22 Wizard cards."""

import pytest

from tests.engines.castle_panic.scenario import ALL, DRAW, SLAYER, cards_of, without, wizards

RINGS = ("forest", "archer", "knight", "swordsman", "castle")
MIDDLE = RINGS[1:4]
RUINED = {"wizards_tower": 1, "towers": without(1)}


def test_draw_up_draw_2_cards_and_scavenge_never_reach_the_wizard_deck():
    game = wizards(hand="draw-2-cards scavenge", discards={"wizard": ["teleport"]}, phase="draw-up")
    assert "scavenge" not in game.options
    assert game.play("draw-2-cards").asks == "action" and game["deck_sizes"]["wizard"] == 21


@pytest.mark.parametrize(("card", "own"), [("tar", "castle"), ("teleport", "wizard")])
def test_a_discard_of_either_kind_is_replaced_from_either_deck(card, own):
    game = wizards(hand="tar teleport").play("discard", card)
    assert game.options == ["castle", "wizard"] and game["discards"][own] == [card]
    assert game.play("wizard")["deck_sizes"] == {"castle": 58, "wizard": 20}


def test_wizard_cards_are_traded_and_fill_hand_slots():
    game = wizards(hand="teleport", other="tar", phase="draw-up")
    assert len(game.hand(1)) == 6 and game.play("trade", "teleport")["hands"][1] == ["teleport"]


def test_the_wizard_deck_reshuffles_its_own_discards():
    game = wizards(hand="tar", discards={"wizard": cards_of("wizards-tower", "wizard")}).play(
        "discard", "wizard"
    )
    assert game["deck_sizes"]["wizard"] == 21 and game["discards"] == {"castle": ["tar"], "wizard": []}


def test_the_wizard_deck_leaves_with_its_tower_and_held_cards_work_once_more():
    wizards("orc 6 castle", wizards_tower=1).play("done").says("Wizard deck")
    game = wizards("ogre 1 forest", hand="tar azriels-fist", **RUINED).play("discard", "tar")
    assert game.asks == "action" and game["deck_sizes"] == {"castle": 57, "wizard": 21}
    assert game.play("azriels-fist")["banished"]["wizard"] == ["azriels-fist"]


def test_berserk_earns_a_draw_for_each_later_hit_card_those_drawn_included():
    game = wizards("ogre 1 archer", hand="berserk red-archer red-archer", cards="table")
    game.play("red-archer", "berserk", "red-archer", "red-hero", "red-hero", "tar")
    assert game.hand(1) == ["tar"] and game.monsters == ["ogre 1 archer health=1"]


@pytest.mark.parametrize(
    ("hand", "place", "hits"),
    [
        ("change-color blue-archer", "1 archer", True),
        ("change-color blue-archer", "1 knight", False),
        ("change-range red-archer", "1 swordsman", True),
        ("change-range red-archer", "3 swordsman", False),
        ("change-range red-archer", "1 castle", False),
        ("change-range red-archer", "1 forest", False),
        ("change-range change-color blue-archer", "1 knight", True),
    ],
)
def test_change_color_and_change_range_change_only_that(hand, place, hits):
    game, first = wizards(f"orc {place}", hand=hand), hand.split()[0]
    assert (first in game.options) == hits
    if hits:
        assert game.play(first).monsters == [f"orc {place} health=1"] and game.hand(1) == []


@pytest.mark.parametrize(("second", "after"), [("m1", ["2", "3"]), ("m2", ["3", "2"])])
def test_double_strike_hits_one_target_twice_or_two_once(second, after):
    game = wizards("ogre 1 archer", "troll 2 archer", hand="double-strike red-archer").play(
        "double-strike", "m1", second
    )
    assert [str(monster["health"]) for monster in game["monsters"]] == after


def test_another_special_card_boosts_only_one_of_a_double_strike_s_hits():
    game = wizards("ogre 1 archer", "troll 2 archer", hand="double-strike nice-shot red-archer")
    assert game.play("double-strike", "nice-shot", "m1").monsters == ["troll 2 archer health=2"]


@pytest.mark.parametrize(
    "card", ["double-strike", "enchanted", "flaming", "knock-back", "change-color", "change-range"]
)
def test_a_card_that_changes_a_hit_needs_a_hit_card_and_no_other_kind(card):
    assert card not in wizards("ogre 1 archer", hand=f"{card} barbarian azriels-fist").options


@pytest.mark.parametrize(
    ("card", "after"),
    [
        ("enchanted", "knight health=1"),
        ("flaming", "knight health=3 flames=1"),
        ("knock-back", "archer health=3"),
        ("double-strike", "knight health=2"),
    ],
)
@pytest.mark.parametrize("late", [False, True], ids=["laid first", "laid just after"])
def test_a_hit_is_changed_by(card, after, late):
    game = wizards("ogre 1 knight", hand=f"{card} red-knight").play(*["red-knight"] * late, card)
    assert game.monsters == [f"ogre 1 {after}"] and game.hand(1) == []


def test_knock_back_in_the_castle_goes_counter_clockwise_and_attacks_a_tower():
    game = wizards("ogre 2 castle", hand="knock-back red-hero", options={"heroic-powers": True})
    assert game.play("knock-back").monsters == ["ogre 1 castle health=2"] and game["towers"] == without(1, 2)


def test_never_lose_hope_swaps_any_number_of_cards_for_castle_cards():
    game = wizards(hand="never-lose-hope tar teleport brick").play(
        "never-lose-hope", "tar", "teleport", "done"
    )
    assert len(game.hand(1)) == 3 and game["deck_sizes"] == {"castle": 54, "wizard": 21}


def test_reinforce_gives_everyone_a_card_from_the_deck_of_their_choice_even_over_the_limit():
    game = wizards(hand="reinforce", other="brick brick brick brick tar missing").play("reinforce", "castle")
    assert (
        game.asked == 2 and game.play("wizard")["hand_sizes"] == [1, 7] and game["deck_sizes"]["wizard"] == 21
    )


def test_reinforce_gives_castle_cards_once_the_wizard_s_tower_is_gone():
    game = wizards(hand="reinforce", **RUINED).play("reinforce")
    assert game["hand_sizes"] == [1, 1] and game["deck_sizes"]["wizard"] == 22


def test_stand_together_lets_another_play_one_hit_or_wizard_card_for_their_own_trophy():
    other = "red-archer azriels-fist barbarian nice-shot"
    game = wizards("orc 1 archer health=1", hand="stand-together", other=other, options=SLAYER).play(
        "stand-together"
    )
    assert (game.asked, game.options) == (2, ["done", "red-archer", "azriels-fist"])
    assert game.play("red-archer")["trophies"] == [[], ["orc"]] and game.asked == 1


@pytest.mark.parametrize(
    ("card", "rings"),
    [
        *(
            (card, RINGS)
            for card in ("azriels-fist", "red-fireball", "chain-lightning", "teleport", "valadors-wave")
        ),
        *((card, RINGS[1:]) for card in ("hypnotize", "lightning-bolt", "rain-of-iron", "wall-of-force")),
        *((card, MIDDLE) for card in ("burning-blast", "war-storm")),
        ("hammer-of-light", ("forest",)),
        ("ring-of-fire", ("swordsman",)),
    ],
)
def test_each_wizard_card_has_its_reach_and_none_reaches_the_warlock(card, rings):
    reached = [
        ring for ring in RINGS if card in wizards(f"ogre 1 {ring}", f"dragon 1 {ring}", hand=card).options
    ]
    assert tuple(reached) == rings and card not in wizards(f"warlock 1 {rings[0]}", hand=card).options


def test_a_wizard_card_s_kill_is_the_caster_s_trophy():
    game = wizards("ogre 1 forest", hand="hammer-of-light", options=SLAYER).play("hammer-of-light")
    assert game["trophies"] == [["ogre"], []] and game["scores"] == [4, 0]


def test_azriel_s_fist_deals_1_damage():
    assert wizards("orc 1 castle", hand="azriels-fist").play("azriels-fist").monsters == [
        "orc 1 castle health=1"
    ]


@pytest.mark.parametrize(("color", "index"), [("red", 0), ("green", 1), ("blue", 2)])
def test_a_fireball_hurts_and_ignites_one_monster_of_its_color(color, index):
    orcs = ["orc 2 forest", "orc 4 forest", "orc 6 forest"]
    game = wizards(*orcs, hand=f"{color}-fireball").play(f"{color}-fireball")
    orcs[index] += " health=1 flames=1"
    assert game.monsters == orcs


SPREAD = (
    "ogre 1 forest",
    "ogre 1 swordsman",
    "troll 1 swordsman",
    "ogre 1 castle",
    "troll 2 knight",
    "troll 3 swordsman",
)


@pytest.mark.parametrize(
    ("answers", "health", "flames"),
    [
        (["burning-blast", 1], "443433", "011000"),
        (["chain-lightning", 1, "swordsman"], "432433", "000000"),
        (["rain-of-iron", 1], "432333", "000000"),
        (["ring-of-fire"], "443433", "011001"),
        (["war-storm", "red"], "432423", "000000"),
        (["valadors-wave", "red", "m1", "m1", "m4", "m5"], "243323", "000000"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_an_area_spell_affects_exactly_its_area(answers, health, flames):
    after = wizards(*SPREAD, hand=answers[0]).play(*answers)["monsters"]
    assert "".join(str(monster["health"]) for monster in after) == health
    assert "".join(str(monster.get("flames", 0)) for monster in after) == flames


def test_wall_of_force_returns_one_arc_to_the_forest():
    game = wizards(*SPREAD, hand="wall-of-force").play("wall-of-force", 1)
    assert [monster["ring"] for monster in game["monsters"]] == [*["forest"] * 4, "knight", "swordsman"]


def test_wizard_quake_destroys_a_tower_and_slays_its_arc_but_spares_the_wall():
    game = wizards(
        "ogre 2 forest",
        "dragon 2 knight",
        "warlock 2 knight",
        "orc 1 knight",
        hand="wizard-quake",
        fortified=[2],
    )
    assert game.play("wizard-quake", 2).monsters == ["warlock 2 knight", "orc 1 knight"]
    assert (game["towers"], game["walls"], game["fortified"]) == (without(2), ALL, [2])


def test_wizard_quake_is_refused_on_the_last_tower():
    assert "last" in wizards("orc 2 knight", hand="wizard-quake", towers=[2]).refusal("wizard-quake")


def test_extinguishing_wind_puts_out_every_flame_and_blows_monsters_outward():
    monsters = ("orc 1 forest flames=1", "orc 2 archer flames=2", "orc 3 castle", "warlock 4 knight")
    game = wizards(*monsters, hand="extinguishing-wind", flames={"wall-1": 2}).play("extinguishing-wind")
    assert game.monsters == ["orc 1 forest", "orc 2 forest", "orc 3 swordsman", "warlock 4 knight"]
    assert game["flames"] == {} and game["walls"] == ALL


def test_rain_of_ice_stops_all_movement_this_turn_and_douses_only_monsters():
    game = wizards("orc 1 archer flames=1", "dragon 2 archer", hand="rain-of-ice", flames={"wall-1": 1})
    game.play("rain-of-ice", "done", "troll-mage", 3, "monsters-move-clockwise")
    assert game.monsters == ["orc 1 archer", "dragon 2 archer", "troll-mage 3 forest"] and game["flames"] == {
        "wall-1": 1
    }
    assert game.play("done", 3).monsters[0] == "orc 1 knight"


def test_rain_of_ice_does_not_hold_the_warlock():
    assert wizards("warlock 1 archer", hand="rain-of-ice").play("rain-of-ice", "done", 4).monsters == [
        "warlock 4 knight"
    ]


def test_hypnotize_makes_two_monsters_deal_their_health_to_each_other_at_once():
    game = wizards("troll 1 knight", "orc 1 knight health=1", hand="hypnotize", options=SLAYER).play(
        "hypnotize"
    )
    assert game.monsters == ["troll 1 knight health=2"] and game["trophies"] == [["orc"], []]


def test_hypnotize_asks_for_both_monsters_among_three():
    game = wizards("troll 1 knight", "golem 1 knight", "orc 1 knight", hand="hypnotize")
    assert game.play("hypnotize", "m1", "m2").monsters == ["orc 1 knight"]


@pytest.mark.parametrize("second", ["orc 2 knight", "warlock 1 knight"])
def test_hypnotize_needs_two_monsters_in_one_space_and_neither_is_the_warlock(second):
    assert "hypnotize" not in wizards("troll 1 knight", second, hand="hypnotize").options


def test_lightning_bolt_hurts_and_sends_to_any_forest_space():
    assert wizards("orc 1 castle", hand="lightning-bolt").play("lightning-bolt", 5).monsters == [
        "orc 5 forest health=1"
    ]


def test_teleport_moves_a_monster_to_another_space_and_a_tower_there_is_attacked():
    game = wizards("troll 1 archer", hand="teleport").play("teleport", 1)
    assert game.options == ["forest", "knight", "swordsman", "castle"]
    assert game.play("castle").monsters == ["troll 1 castle health=2"] and (
        game["towers"],
        game["walls"],
    ) == (without(1), ALL)


def test_teleport_moves_a_fortify_token():
    assert wizards(hand="teleport", fortified=[1]).play("teleport", 4)["fortified"] == [4]


def test_arcane_assembly_lets_everyone_build_walls_for_one_card_each():
    game = wizards(hand="arcane-assembly brick brick", other="mortar mortar", walls=[])
    game.play("arcane-assembly", "brick", 1, "brick", 2, "mortar", 3, "done")
    assert game["walls"] == [1, 2, 3] and game["hands"] == [[], ["mortar"]]


def test_mystical_manufacturing_rebuilds_the_wizard_s_tower_and_its_deck_returns():
    game = wizards(hand="mystical-manufacturing mortar reinforce", **RUINED).play("mystical-manufacturing")
    assert (
        game["towers"] == ALL and game.hand(1) == ["reinforce"] and "wizard" in game.play("reinforce").options
    )


@pytest.mark.parametrize(("monsters", "hand"), [(["orc 1 castle"], "brick"), ([], "tar")])
def test_mystical_manufacturing_needs_an_empty_ruin_and_a_brick_or_mortar(monsters, hand):
    assert (
        "mystical-manufacturing"
        not in wizards(*monsters, hand=f"mystical-manufacturing {hand}", **RUINED).options
    )


def test_thalgar_s_blessing_refills_every_hand_with_castle_cards():
    game = wizards(hand="thalgars-blessing tar", players=3).play("thalgars-blessing")
    assert game["hand_sizes"] == [5, 5, 5] and game["deck_sizes"]["wizard"] == 21


def test_eye_of_the_oracle_keeps_one_of_five_and_orders_the_rest():
    game = wizards(hand="eye-of-the-oracle draw-2-cards").play("eye-of-the-oracle")
    kept, *_, second, first = game.options
    assert game.play(kept, first, second, "done").hand(1) == [kept, "draw-2-cards"]
    assert game.play("draw-2-cards").hand(1) == [kept, first, second]


def test_with_real_cards_only_the_oracle_s_kept_card_is_scanned():
    game = wizards(hand="eye-of-the-oracle", cards="table").play("eye-of-the-oracle", "tar")
    assert game.hand(1) == ["tar"] and game.asks == "action"


def test_a_forced_discard_may_be_a_wizard_card():
    assert wizards(hand="tar teleport", **DRAW).play("all-players-discard-1-card", "teleport").hand(1) == [
        "tar"
    ]
