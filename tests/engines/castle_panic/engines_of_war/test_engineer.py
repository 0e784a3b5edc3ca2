"""Engines of War: the Resource deck, the Engineer and Field Equipment."""

import pytest

from tests.engines.castle_panic.scenario import ALL, DRAW, cards_of, engines, without

IDLE = {"task": None, "committed": []}
FIVE = "tar missing barbarian red-hero blue-hero"


def test_draw_up_asks_for_the_deck_of_each_card_and_resources_count_toward_the_hand():
    game = engines(hand="rope tar missing barbarian", phase="draw-up")
    assert (game.asks, game.options) == ("deck", ["castle", "resource"])
    assert game.play("resource", "castle").asks == "action"
    assert game["deck_sizes"] == {"castle": 37, "resource": 14} and len(game.hand(1)) == 6


def test_a_scanned_card_tells_its_own_deck():
    game = engines(hand=FIVE, phase="draw-up", cards="table")
    assert game.asks == "card" and game.play("wood")["deck_sizes"]["resource"] == 15


@pytest.mark.parametrize(
    ("card", "own", "new"), [("rope", "resource", "castle"), ("tar", "castle", "resource")]
)
def test_a_discard_goes_to_its_own_pile_and_is_replaced_from_either_deck(card, own, new):
    game = engines(hand="rope tar").play("discard", card, new)
    assert game["discards"] == {own: [card], new: []}
    assert game["deck_sizes"][new] == {"castle": 39, "resource": 14}[new]


def test_solo_still_discards_two():
    game = engines(hand="rope tar wood", players=1).play("discard", "rope", "tar", "castle", "resource")
    assert game["discards"] == {"castle": ["tar"], "resource": ["rope"]} and len(game.hand(1)) == 3


def test_resources_are_traded_like_any_card():
    assert engines(hand="rope", other="tar").play("trade")["hands"] == [["tar"], ["rope"]]


@pytest.mark.parametrize(("cards", "answer"), [("virtual", "resource"), ("table", "rope")])
def test_each_resource_reshuffle_loses_two_cards(cards, answer):
    discards = {"resource": cards_of("engines-of-war", "resource")}
    game = engines(hand=FIVE, discards=discards, phase="draw-up", cards=cards).play(answer).says("two")
    assert game["deck_sizes"]["resource"] == 16 - 2 - 1 and game["discards"]["resource"] == []


def test_a_reshuffle_of_two_resources_loses_both_and_the_draw_comes_from_the_castle_deck():
    gone = {"resource": cards_of("engines-of-war", "resource", but="rope wood")}
    game = engines(hand=FIVE, banished=gone, discards={"resource": ["rope", "wood"]}, phase="draw-up")
    game.play("resource")
    assert game["deck_sizes"] == {"castle": 35, "resource": 0} and game["discards"]["resource"] == []


def test_a_bare_draw_or_discard_includes_resources():
    game = engines(hand="draw-2-cards").play("draw-2-cards", "resource", "resource")
    assert game["deck_sizes"]["resource"] == 14
    game = engines(hand="rope tar", **DRAW).play("all-players-discard-1-card", "rope")
    assert game.hand(1) == ["tar"]


def test_scavenge_cannot_take_a_resource():
    assert "scavenge" not in engines(hand="scavenge", discards={"resource": ["rope"]}).options


@pytest.mark.parametrize(
    ("task", "cost", "site", "built"),
    [
        ("pit", "wood mortar", (3, "knight"), ("equipment", [{"kind": "pit", "arc": 3, "ring": "knight"}])),
        (
            "spring-trap",
            "wood rope",
            (1, "castle"),
            ("equipment", [{"kind": "spring-trap", "arc": 1, "ring": "castle"}]),
        ),
        (
            "barricade",
            "brick rope",
            (6, "archer"),
            ("equipment", [{"kind": "barricade", "arc": 6, "ring": "archer"}]),
        ),
        (
            "ballista",
            "rope rope wood",
            (),
            ("keep", {"standing": True, "facing": "red", "weapons": ["ballista"]}),
        ),
        (
            "catapult",
            "wood wood rope",
            (),
            ("keep", {"standing": True, "facing": "red", "weapons": ["catapult"]}),
        ),
        ("wall", "brick mortar", (2,), ("walls", [2])),
    ],
)
def test_a_task_is_built_at_once_for_its_exact_cost_and_the_resources_are_discarded(task, cost, site, built):
    game = engines(hand=cost, walls=[]).play("task", task, *cost.split(), *site)
    assert game[built[0]] == built[1] and game["engineer"] == IDLE
    assert game["discards"]["resource"] == cost.split() and "task" in game.options


def test_every_change_to_the_task_is_announced_with_what_it_needs_at_every_verbosity():
    game = engines(hand="rope rope wood")
    game.play("task", "ballista").always_says("Ballista", "two Rope", "Wood")
    game.play("wood").always_says("Ballista", "two Rope")
    assert "Ballista" in game.hear("engineer") and "two Rope" in game.hear("engineer")
    game.play("rope").always_says("Ballista", "one Rope")
    game.play("rope").always_says("Ballista", "built")
    game.play("task", "pit", "cancel-task").always_says("Pit", "canceled")


def test_a_resource_laid_with_no_task_asks_for_one_that_uses_it():
    game = engines(hand="brick", walls=[]).play("brick")
    assert (game.asks, game.options) == ("task", ["barricade", "wall"])
    assert game.play("wall").always_says("Wall", "Mortar")["engineer"] == {
        "task": "wall",
        "committed": ["brick"],
    }


def test_only_resources_that_the_task_still_needs_are_taken():
    game = engines(hand="wood brick mortar", engineer={"task": "pit", "committed": ["wood"]}, walls=[])
    assert "mortar" in game.options and "wood" not in game.options and "Pit" in game.refusal("brick")


def test_a_task_can_be_changed_only_until_a_resource_is_committed():
    game = engines(hand="wood").play("task", "barricade", "task", "pit", "wood")
    assert "task" not in game.options and "cancel" in game.refusal("ballista")


def test_canceling_discards_what_was_committed_and_frees_the_engineer():
    game = engines(engineer={"task": "ballista", "committed": ["rope", "wood"]}).play("cancel-task")
    assert (
        game["engineer"] == IDLE
        and game["discards"]["resource"] == ["rope", "wood"]
        and "task" in game.options
    )


def test_committed_resources_wait_for_any_player():
    game = engines(hand="wood missing", other="mortar red-hero green-hero blue-hero tar rope")
    game.play("wood", "pit", "missing", "done", "mortar", 2, "archer")
    assert game.equipment == ["pit 2 archer"]


def test_only_as_much_can_be_built_as_there_are_tokens():
    game = engines(equipment=["pit 1 archer", "pit 2 archer", "barricade 3 archer"], weapons="ballista")
    assert set(game.play("task").options) == {"spring-trap", "barricade", "catapult"}


def test_a_rebuilt_wall_works_like_any_other():
    game = engines("orc 1 swordsman", hand="brick mortar", walls=without(1)).play("brick", "wall", "mortar")
    assert game["walls"] == ALL and game.play("done").monsters == ["orc 1 swordsman health=1"]


def test_field_equipment_needs_a_space_outside_the_forest_with_no_monster_and_no_equipment():
    game = engines("orc 1 archer", hand="wood mortar", equipment=["barricade 1 knight"]).play(
        "mortar", "wood"
    )
    assert game.asks == "arc" and (game.play(1).asks, game.options) == ("ring", ["swordsman", "castle"])


def test_a_barricade_stops_all_hurts_one_and_is_used_up():
    game = engines("orc 1 archer", "troll 1 archer", equipment=["barricade 1 knight"]).play("done", "m2")
    assert game.monsters == ["orc 1 archer", "troll 1 archer health=2"] and game.equipment == []


def test_a_pit_lets_all_in_hurts_one_and_is_used_up():
    game = engines("orc 1 archer", "troll 1 archer", equipment=["pit 1 knight"]).play("done", "m1")
    assert game.monsters == ["orc 1 knight health=1", "troll 1 knight"] and game.equipment == []


def test_a_spring_trap_throws_one_back_unhurt_and_the_others_hit_the_tower():
    game = engines("orc 1 castle", "troll 1 castle", equipment=["spring-trap 2 castle"]).play("done", "m1")
    assert game.monsters == ["orc 2 forest", "troll 2 castle health=2"]
    assert game.equipment == [] and game["towers"] == without(1, 2)


@pytest.mark.parametrize("kind", ["pit", "spring-trap", "barricade"])
def test_field_equipment_is_resolved_first_and_can_save_its_tower(kind):
    game = engines("goblin 1 swordsman", walls=[], equipment=[f"{kind} 1 castle"]).play("done")
    assert game["towers"] == ALL and game.equipment == []


def test_a_monster_that_survives_a_pit_goes_on_to_hit_the_tower():
    game = engines("troll 1 swordsman", walls=[], equipment=["pit 1 castle"]).play("done")
    assert game.monsters == ["troll 1 castle health=1"] and game["towers"] == without(1)


def test_a_wall_shields_the_equipment_behind_it():
    assert engines("orc 1 swordsman", equipment=["pit 1 castle"]).play("done").equipment == ["pit 1 castle"]


def test_a_sideways_move_sets_off_field_equipment():
    game = engines("orc 1 knight", equipment=["barricade 2 knight"], **DRAW).play("monsters-move-clockwise")
    assert game.monsters == ["orc 1 knight health=1"] and game.equipment == []


def test_a_driven_back_monster_passes_over_field_equipment():
    lying = ["barricade 1 knight", "pit 1 archer"]
    game = engines("orc 1 swordsman", hand="drive-him-back", equipment=lying).play("drive-him-back")
    assert game.monsters == ["orc 1 forest"] and game.equipment == lying


def test_a_boulder_destroys_field_equipment_and_rolls_on():
    lying = ["barricade 1 archer", "pit 1 knight", "spring-trap 1 swordsman", "pit 1 castle"]
    game = engines(equipment=lying, **DRAW).play("giant-boulder", 1)
    assert game.equipment == ["pit 1 castle"] and game["walls"] == without(1)
