"""The Wizard's Tower: its Monsters, effect tokens, Imps and Mega Bosses."""

from collections import Counter

import pytest

from tests.engines.castle_panic.scenario import ALL, DRAW, SLAYER, without, wizards

VARIABLE = [
    ("centaur", "archer", "knight"),
    ("cyclops", "swordsman", "archer"),
    ("golem", "knight", "swordsman"),
]
MEGA_BOSSES = ("basilisk", "chimera", "dragon", "hydra", "necromancer", "warlock")


@pytest.mark.parametrize(("kind", "immune", "fatal"), VARIABLE)
def test_hit_cards_and_their_specials_fail_in_the_immune_ring_where_other_cards_work(kind, immune, fatal):
    game = wizards(
        f"{kind} 1 {immune}", hand="red-hero nice-shot enchanted flaming knock-back barbarian azriels-fist"
    )
    assert game.options == ["done", "barbarian", "azriels-fist", "discard"]
    assert game.play("azriels-fist").monsters == [f"{kind} 1 {immune} health=2"]


@pytest.mark.parametrize(("kind", "immune", "fatal"), VARIABLE)
@pytest.mark.parametrize("card", ["red-hero", "azriels-fist"])
def test_any_damage_slays_in_the_fatal_ring_and_the_third_ring_is_normal(kind, immune, fatal, card):
    (third,) = {"archer", "knight", "swordsman"} - {immune, fatal}
    assert wizards(f"{kind} 1 {fatal}", hand=card).play(card).monsters == []
    assert wizards(f"{kind} 1 {third}", hand=card).play(card).monsters == [f"{kind} 1 {third} health=2"]


def test_a_golem_dies_on_a_wall():
    assert wizards("golem 1 swordsman").play("done").monsters == []


def test_a_climbing_troll_goes_over_wall_and_fortify_and_the_tower_hurts_it():
    game = wizards("climbing-troll 2 swordsman", fortified=[2]).play("done")
    assert game.monsters == ["climbing-troll 2 castle health=2"]
    assert (game["walls"], game["fortified"], game["towers"]) == (ALL, [2], without(2))


def test_the_conjurer_s_second_roll_puts_an_imp_in_that_many_arcs():
    game = wizards(**DRAW).play("conjurer", 6, 3)
    assert game.monsters == ["conjurer 6 forest", "imp 1 forest", "imp 2 forest", "imp 3 forest"]


def test_1_imp_per_tower_fills_the_arcs_with_a_tower():
    assert wizards(towers=[2, 5], **DRAW).play("1-imp-per-tower").monsters == ["imp 2 forest", "imp 5 forest"]


def test_there_are_only_18_imps_and_a_dead_one_can_come_again():
    game = wizards(*["imp 1 archer"] * 17, hand="red-archer").play("red-archer", "done", "1-imp-per-tower")
    assert len(game.monsters) == 18


def test_imps_are_no_trophies_and_need_not_be_slain():
    game = wizards(
        "imp 1 archer", "imp 3 forest", "orc 5 castle", hand="red-archer barbarian", pile={}, options=SLAYER
    )
    assert game.play("red-archer", "barbarian")["trophies"] == [["orc"], []] and game.winners == [1]


def test_the_doppelganger_waits_where_it_was_rolled_and_nothing_touches_it():
    assert wizards(**DRAW).play("doppelganger", 2).monsters == ["doppelganger 2 forest"]
    game = wizards("doppelganger 2 forest", hand="tar hammer-of-light azriels-fist teleport")
    assert game.options == ["done", "discard"]
    assert game.play("done", "giant-boulder", 2, "monsters-move-clockwise").monsters == [
        "doppelganger 2 forest"
    ]


def test_the_next_monster_slain_replaces_the_doppelganger_as_newly_drawn_and_is_no_trophy():
    game = wizards(
        "doppelganger 2 forest", "troll-mage 5 knight health=1", hand="blue-knight", options=SLAYER
    )
    assert game.play("blue-knight").monsters == ["troll-mage 2 archer"]
    assert game["trophies"] == [[], []] and game["token_discards"] == {"doppelganger": 1}


@pytest.mark.parametrize("kind", ["imp", "hydra"])
def test_no_imp_or_mega_boss_replaces_the_doppelganger_which_does_not_block_victory(kind):
    game = wizards(
        "doppelganger 2 forest", f"{kind} 5 knight", hand="barbarian", pile={"orc": int(kind == "imp")}
    )
    assert game.play("barbarian").monsters == ["doppelganger 2 forest"]
    assert game.winners == (None if kind == "imp" else [1, 2])


def test_players_pick_the_doppelganger_s_replacement_among_simultaneous_deaths():
    game = wizards("doppelganger 2 forest", "ogre 5 knight", "orc 5 archer", **DRAW).play("giant-boulder", 5)
    assert set(game.options) == {"ogre", "orc"} and game.play("orc").monsters == ["orc 2 forest"]


@pytest.mark.parametrize(
    ("start", "position", "after"),
    [
        ("forest", {}, "1 knight"),
        ("knight", {}, "1 swordsman health=1"),
        ("swordsman", {}, "1 swordsman health=1"),
        ("knight", {"walls": []}, "1 castle health=1"),
        ("swordsman", {"walls": [], "towers": [6]}, "1 castle"),
        ("castle", {"towers": [6]}, "2 castle"),
        ("forest flames=1", {}, "1 knight health=1 flames=1"),
    ],
)
def test_goblin_cavalry_moves_two_until_a_wall_or_the_castle_and_burns_once(start, position, after):
    assert wizards(f"goblin-cavalry 1 {start}", **position).play("done").monsters == [
        f"goblin-cavalry {after}"
    ]


@pytest.mark.parametrize(
    ("token", "after"), [("red-monsters-move-1", "1 knight"), ("monsters-move-clockwise", "3 forest")]
)
def test_tokens_move_goblin_cavalry_two_spaces(token, after):
    assert wizards("goblin-cavalry 1 forest", **DRAW).play(token).monsters == [f"goblin-cavalry {after}"]


@pytest.mark.parametrize("boss", MEGA_BOSSES)
def test_a_harbinger_brings_its_mega_boss_which_no_projectile_harms(boss):
    game = wizards(**DRAW).play("draw-3-monster-tokens", f"{boss}-harbinger", 3)
    assert f"{boss}-harbinger" not in game["pile"] | game["token_discards"]
    assert game.play("giant-boulder", 3, "trebuchet", 3, "flaming-boulder", 3).monsters == [
        f"{boss} 3 forest"
    ]


@pytest.mark.parametrize("boss", MEGA_BOSSES)
def test_a_mega_boss_can_be_slain_outright_for_5_points(boss):
    game = wizards(f"{boss} 1 knight", hand="barbarian", options=SLAYER).play("barbarian")
    assert game.monsters == [] and game["scores"] == [5, 0]


def test_only_three_of_the_six_harbingers_can_come():
    game = wizards(**DRAW).play("draw-4-monster-tokens", "hydra-harbinger", 1, "basilisk-harbinger", 1)
    assert "dragon-harbinger" in game.options
    assert not [each for each in game.play("warlock-harbinger", 1).options if "harbinger" in each]


def test_the_basilisk_cuts_hands_to_two_and_then_bars_phase_2():
    game = wizards(hand="tar brick teleport missing", other="mortar", **DRAW).play(
        "basilisk-harbinger", 1, "teleport", "tar"
    )
    assert game["hands"] == [["brick", "missing"], ["mortar"]]
    assert "Basilisk" in game.play("orc", 1).refusal("discard")


@pytest.mark.parametrize("boss", ["chimera", "dragon"])
def test_the_chimera_and_the_dragon_breathe_fire_on_arrival(boss):
    assert wizards(**DRAW).play(f"{boss}-harbinger", 3)["flames"] == {"wall-3": 1}


def test_the_chimera_moves_counter_clockwise_then_inward_then_breathes():
    game = wizards("chimera 1 archer").play("done")
    assert game.monsters == ["chimera 6 knight"] and game["flames"] == {"wall-6": 1}


def test_a_chimera_that_dies_moving_does_not_breathe():
    game = wizards("chimera 1 swordsman health=1").play("done")
    assert game.monsters == [] and game["walls"] == without(6) and game["flames"] == {}


@pytest.mark.parametrize(
    ("face", "after"),
    [
        (1, "4 knight"),
        (2, "3 swordsman"),
        (3, "3 knight"),
        (4, "3 archer"),
        (5, "3 swordsman"),
        (6, "2 knight"),
    ],
)
def test_the_dragon_moves_by_a_roll_and_always_breathes(face, after):
    game = wizards("dragon 3 knight").play("done", face)
    assert game.monsters == [f"dragon {after}"] and game["flames"] == {f"wall-{after[0]}": 1}


def test_a_dragon_in_the_forest_that_rolls_outward_stays_and_breathes():
    game = wizards("dragon 3 forest").play("done", 4)
    assert game.monsters == ["dragon 3 forest"] and game["flames"] == {"wall-3": 1}


@pytest.mark.parametrize(
    ("boss", "card"), [("chimera", "tar"), ("chimera", "rain-of-ice"), ("dragon", "rain-of-ice")]
)
def test_a_fire_breather_that_is_held_still_does_not_breathe(boss, card):
    game = wizards(f"{boss} 3 knight", hand=card).play(card, "done")
    assert game.monsters[0].startswith(f"{boss} 3 knight") and game["flames"] == {}


@pytest.mark.parametrize("boss", ["chimera", "dragon", "warlock"])
def test_in_the_castle_a_mega_boss_moves_normally_and_does_not_breathe(boss):
    game = wizards(f"{boss} 3 castle", towers=[1, 6]).play("done")
    assert game.monsters == [f"{boss} 4 castle"] and game["flames"] == {} and game.asks == "token"


@pytest.mark.parametrize(
    ("boss", "rolls", "after", "flames"),
    [
        ("chimera", [], "2 swordsman", {"wall-2": 1}),
        ("dragon", [4], "3 archer", {"wall-3": 1}),
        ("warlock", [6], "6 swordsman", {}),
    ],
)
def test_a_token_makes_a_mega_boss_take_its_own_move_instead(boss, rolls, after, flames):
    game = wizards(f"{boss} 3 knight", **DRAW).play("monsters-move-clockwise", *rolls)
    assert game.monsters == [f"{boss} {after}"] and game["flames"] == flames


def test_a_mega_boss_moved_by_players_takes_no_move_of_its_own():
    game = wizards("chimera 3 knight", hand="drive-him-back").play("drive-him-back")
    assert game.monsters == ["chimera 3 forest"] and game["flames"] == {}


@pytest.mark.parametrize(
    ("hydra", "answers", "imps"),
    [
        ("2 knight", ["red-knight"], 2),
        ("2 knight", ["enchanted"], 6),
        ("2 knight", ["red-knight", "enchanted"], 6),
        ("2 knight health=3", ["enchanted"], 0),
        ("2 knight health=3", ["red-knight", "enchanted"], 0),
        ("2 swordsman", ["done"], 2),
        ("2 archer flames=2", ["done"], 4),
    ],
)
def test_each_point_that_the_hydra_survives_brings_two_imps_to_its_arc(hydra, answers, imps):
    game = wizards(f"hydra {hydra}", hand="red-knight enchanted").play(*answers)
    assert [each for each in game.monsters if "hydra" not in each] == ["imp 2 forest"] * imps


def test_the_necromancer_s_arrival_returns_two_discarded_monsters_and_no_effect():
    discards = {"orc": 3, "giant-boulder": 2}
    game = wizards(pile={"necromancer-harbinger": 1}, token_discards=discards, **DRAW).play(
        "necromancer-harbinger", 1
    )
    assert game["pile"] == {"orc": 2} and game["token_discards"] == {"orc": 1, "giant-boulder": 2}


@pytest.mark.parametrize(("health", "dead", "raised"), [(4, 5, 4), (2, 5, 2), (4, 1, 1)])
def test_the_necromancer_dies_with_a_structure_and_raises_one_monster_for_each_point_it_had(
    health, dead, raised
):
    game = wizards(f"necromancer 1 swordsman health={health}", pile={}, token_discards={"orc": dead}).play(
        "done"
    )
    assert game.monsters == [] and game["walls"] == without(1) and game["pile"] == {"orc": raised}


@pytest.mark.parametrize("arc", [2, 4])
def test_the_necromancer_can_raise_a_monster_that_died_at_the_same_moment(arc):
    game = wizards("necromancer 3 swordsman", f"orc {arc} swordsman health=1", pile={}, token_discards={})
    assert game.play("done")["pile"] == {"orc": 1}


def test_the_necromancer_raises_no_trophy_and_nothing_when_players_slay_it():
    position = {"pile": {"ogre": 1}, "trophies": [["troll"]], "token_discards": {"orc": 1}, "options": SLAYER}
    assert Counter(wizards("necromancer 1 swordsman", **position).play("done")["pile"]) == {
        "ogre": 1,
        "orc": 1,
    }
    assert wizards("necromancer 1 knight", hand="barbarian", **position).play("barbarian")["pile"] == {
        "ogre": 1
    }


def test_the_warlock_takes_one_wizard_card_from_each_player():
    game = wizards(hand="teleport hypnotize tar", other="war-storm", players=3, **DRAW).play(
        "warlock-harbinger", 1
    )
    assert game.options == ["teleport", "hypnotize"]
    assert game.play("teleport")["hands"] == [["hypnotize", "tar"], [], []]


def test_the_warlock_jumps_to_a_rolled_arc_and_then_steps_inward():
    game = wizards("warlock 1 swordsman").play("done", 4)
    assert game.monsters == ["warlock 4 swordsman health=3"] and game["walls"] == without(4)


def test_castle_cards_work_on_the_warlock():
    game = wizards("warlock 1 knight", hand="red-knight flaming tar").play("flaming", "tar", "done")
    assert game.monsters == ["warlock 1 knight health=2 flames=1 tarred"]


def test_the_necromancer_lives_if_another_takes_the_wall_s_damage_and_dies_even_at_a_burning_wall():
    game = wizards("necromancer 1 swordsman", "ogre 1 swordsman").play("done", "m2")
    assert game.monsters[0] == "necromancer 1 swordsman"
    assert wizards("necromancer 1 swordsman", flames={"wall-1": 1}).play("done").monsters == []


@pytest.mark.parametrize("card", ["rain-of-ice", "extinguishing-wind"])
def test_no_wizard_card_puts_out_the_warlock_s_flames(card):
    game = wizards("warlock 1 knight flames=1", "orc 2 archer", hand=card).play(card)
    assert game.monsters[0] == "warlock 1 knight flames=1"
