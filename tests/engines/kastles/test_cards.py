"""The Card Guide, with Gunpowder, the Boat, the Dragon and the Wizard. A spare Moat puts off the Frenzy."""

import pytest

from tests.engines.kastles.scene import MIXED_BOX, scene


def test_example_1_a_saboteur_and_a_gunpowder_and_arrow_combination():
    game = scene("saboteur gunpowder flaming-arrow moat", "spy", kastles={2: {"wall_cards": {"2": "boat"}}})
    game.play("saboteur", "1", "gunpowder", "2", "flaming-arrow", "done")
    assert game.walls(2) == [1, 3, 4, 5, 6]
    assert sorted(game.view["discards"]) == ["boat", "flaming-arrow", "gunpowder"]
    game.play("done")
    assert 1 in game.walls(2), "Bo has a turn to find a Jacko"
    game.play("done")
    assert game.walls(2) == [3, 4, 5, 6]


def test_a_destroyed_wall_takes_every_card_on_it_and_is_shown_without_effect():
    wall = {"gunpowder": [3], "saboteurs": [3], "wall_cards": {"3": "dragon"}}
    game = scene("flaming-arrow moat", "spy", kastles={2: wall})
    assert "Bo's wall 3 was the Dragon." in game.play("flaming-arrow", "done").said
    assert sorted(game.view["discards"]) == ["dragon", "flaming-arrow", "gunpowder", "saboteur"]
    assert len(game.walls(1)) == 6


def test_a_real_fallen_wall_is_scanned_unless_the_table_would_rather_not():
    game = scene(5, 5, kastles={2: {"gunpowder": [3]}})
    game.play("flaming-arrow", "done")
    assert game.question.text == "Turn over Bo's wall 3, and lay it on the pad."
    assert game.play("wizard").said == "Bo's wall 3 was the Wizard. Discard it."
    game = scene(5, 5, kastles={2: {"gunpowder": [3]}}, rules=["unscanned-walls"])
    game.play("flaming-arrow", "done")
    assert (game.asks, game.asked) == ("action", 1)


@pytest.mark.parametrize(
    ("card", "field", "other"),
    [("gunpowder", "gunpowder", "saboteurs"), ("saboteur", "saboteurs", "gunpowder")],
)
def test_a_wall_takes_one_of_each_attack_card(card, field, other):
    game = scene(f"{card} {card}", "spy", kastles={2: {"walls": [1, 2, 3], field: [1], other: [2]}})
    game.play(card)
    assert game.options == ["3", "2"]
    game.play("2")
    assert game.kastle(2)[field] == [1, 2]


def test_attacks_go_on_any_opponent_but_not_on_yourself():
    game = scene("saboteur flaming-arrow", "spy", "spy", kastles={1: {"gunpowder": [1]}})
    assert "needs Gunpowder on an opponent's wall" in game.refusal("flaming-arrow")
    game.play("saboteur")
    assert game.options == ["seat-2", "seat-3"]


def test_a_saboteur_strikes_even_after_a_turn_spent_exchanging():
    game = scene("water", "spy", kastles={1: {"saboteurs": [2, 5]}})
    game.play("discard", "water")
    assert game.walls(1) == [1, 3, 4, 6]


def test_a_jacko_removes_one_saboteur():
    game = scene("jacko moat", "spy", kastles={1: {"saboteurs": [2, 5]}})
    game.play("jacko", "5")
    assert sorted(game.view["discards"]) == ["jacko", "saboteur"]
    game.play("done")
    assert game.walls(1) == [1, 3, 4, 5, 6]


def test_jackos_rebuild_any_gaps_by_the_next_turn_but_no_more_than_six_walls():
    game = scene("jacko jacko jacko", "spy", kastles={1: {"walls": [1, 2, 3, 4]}})
    game.play("jacko", "6", "jacko")
    assert (game.walls(1), game.kastle(1)["jackos"]) == ([1, 2, 3, 4], [5, 6])
    assert "a gap to rebuild" in game.refusal("jacko")
    game.play("done")
    deck = game.view["deck"]
    assert "Ann's Jackos have rebuilt walls 5 and 6." in game.play("done").said
    assert game.walls(1) == [1, 2, 3, 4, 5, 6]
    assert game.view["discards"] == ["jacko", "jacko"]
    assert game.view["deck"] == deck - 2 - 4


@pytest.mark.parametrize("card", ["gunpowder", "saboteur", "spy"])
def test_a_jacko_at_work_is_no_target(card):
    game = scene(card, "moat", kastles={2: {"walls": [1, 2], "jackos": [3]}})
    game.play(*[card, "seat-2"][: 1 + (card == "spy")])
    assert game.options == ["1", "2"]


def test_two_jackos_fill_in_a_moat():
    assert "jacko" not in scene("jacko water", "spy", kastles={2: {"moat": True}}).options
    game = scene("jacko jacko water", "spy", kastles={2: {"moat": True}})
    game.play("jacko")
    assert not game.kastle(2)["moat"]
    assert game.view["discards"] == ["moat", "jacko", "jacko"]


def test_two_thieves_steal_a_catapult_which_can_fire_at_once():
    game = scene("thieves thieves spy jacko", "moat", kastles={2: {"catapults": 2}})
    game.play("thieves")
    assert [game.kastle(seat)["catapults"] for seat in (1, 2)] == [1, 1]
    assert "fire" in game.options


def test_one_thieves_card_steals_nothing():
    assert "takes two Thieves" in scene("thieves moat", "moat", kastles={2: {"catapults": 1}}).refusal(
        "thieves"
    )


def test_thieves_steal_a_boat_across_a_moat_whatever_you_own():
    game = scene("thieves " * 4, "spy", "spy", kastles={2: {"boat": True, "moat": True}, 3: {"boat": True}})
    game.play("thieves", "boat-2")
    assert [kastle["boat"] for kastle in game.view["kastles"]] == [True, False, True]
    game.play("thieves")
    assert (game.kastle(1)["spare_boats"], game.kastle(3)["boat"]) == (1, False)


def test_a_trusted_seat_lays_both_cards_of_a_pair():
    game = scene(5, 5, kastles={2: {"catapults": 1}})
    game.play("thieves")
    assert "another of the same card" in game.refusal("spy")
    game.play("thieves")
    assert (game.kastle(1)["catapults"], game.view["hand_sizes"][0]) == (1, 3)


@pytest.mark.parametrize("owner", [1, 2])
def test_a_spy_swaps_with_any_wall_whose_card_can_be_played_at_once(owner):
    game = scene("spy water", "moat", kastles={owner: {"wall_cards": {"4": "dragon"}, "gunpowder": [4]}})
    assert "Dragon" not in game.play("spy", f"seat-{owner}", "4").said
    assert game.told(1) == "New card: Dragon."
    assert "dragon" in game.options
    assert (game.kastle(owner)["spies"], game.kastle(owner)["gunpowder"]) == ([4], [4])
    assert len(game.walls(owner)) == 6


def test_a_spy_s_real_card_is_a_private_draw_unless_it_is_known_to_be_a_spy():
    game = scene("spy spy", 5, kastles={2: {"spies": [1]}})
    game.play("spy", "seat-2", "1")
    assert game.hand(1) == ["spy", "spy"]
    game.play("spy", "seat-2", "2")
    assert (game.asks, game.asked) == ("card", 1) and game.prompt.private and game.prompt.real
    assert game.play("wizard").said == ""
    assert game.hand(1) == ["wizard", "spy"]


def test_an_arrow_lights_anyone_s_gunpowder_and_only_that_one():
    game = scene("flaming-arrow moat", "spy", "spy", kastles={3: {"gunpowder": [1, 2]}})
    game.play("flaming-arrow", "2", "done")
    assert (game.walls(3), game.kastle(3)["gunpowder"]) == ([1, 3, 4, 5, 6], [1])


def test_water_stops_an_arrow_takes_that_gunpowder_alone_and_the_attacker_goes_on():
    game = scene("flaming-arrow moat", "water", kastles={2: {"gunpowder": [1, 2]}})
    game.play("flaming-arrow", "2")
    assert (game.asks, game.asked) == ("defend", 2)
    game.play("water")
    assert (len(game.walls(2)), game.kastle(2)["gunpowder"]) == (6, [1])
    assert sorted(game.view["discards"]) == ["flaming-arrow", "gunpowder", "water"]
    assert (game.asks, game.asked) == ("action", 1)


def test_water_douses_one_gunpowder_on_your_turn():
    game = scene("water moat", "spy", kastles={1: {"gunpowder": [1, 2]}})
    game.play("water", "1")
    assert game.kastle(1)["gunpowder"] == [2]


@pytest.mark.parametrize(("answer", "afloat"), [("done", False), ("water", True)])
def test_two_arrows_sink_a_boat_unless_one_water_saves_it(answer, afloat):
    game = scene("flaming-arrow flaming-arrow moat", "water", kastles={2: {"boat": True}})
    game.play("flaming-arrow", answer)
    assert game.kastle(2)["boat"] is afloat
    assert game.view["discards"].count("flaming-arrow") == 2


def test_a_moat_stops_gunpowder_saboteurs_and_the_theft_of_a_catapult():
    game = scene("gunpowder saboteur thieves thieves", "spy", kastles={2: {"moat": True, "catapults": 1}})
    assert game.options == ["done", "discard", "discard-all"]
    assert "A Boat crosses a Moat" in game.refusal("saboteur")


def test_a_moat_stops_nothing_else():
    hand = "flaming-arrow spy dragon crucible crucible jacko"
    game = scene(
        hand, "spy", kastles={1: {"catapults": 1}, 2: {"moat": True, "catapults": 1, "gunpowder": [1]}}
    )
    assert {"flaming-arrow", "spy", "dragon", "crucible", "fire"} <= set(game.options)


def test_a_new_moat_leaves_a_saboteur_at_work():
    game = scene("moat moat boat boat", "spy", kastles={1: {"saboteurs": [1]}})
    game.play("moat", "boat")
    game.play("done")
    assert game.walls(1) == [2, 3, 4, 5, 6]


def test_a_boat_crosses_a_moat_and_is_not_used_up():
    game = scene(
        "boat gunpowder saboteur thieves thieves", "spy", kastles={2: {"moat": True, "catapults": 1}}
    )
    game.play("boat", "gunpowder", "1")
    assert {"saboteur", "thieves"} <= set(game.options)


def test_two_crucibles_destroy_a_catapult():
    game = scene("crucible crucible moat", "spy", kastles={2: {"catapults": 2}})
    game.play("crucible")
    assert game.kastle(2)["catapults"] == 1
    assert game.view["discards"] == ["catapult", "crucible", "crucible"]


def test_the_dragon_destroys_three_walls_that_need_not_touch():
    game = scene("dragon moat", "crucible water water")
    game.play("dragon", "1", "3", "5")
    assert game.options == ["done"]
    game.play("done")
    assert game.walls(2) == [2, 4, 6]
    assert "dragon" in game.view["discards"]


def test_the_owner_can_enter_the_dragon_s_damage():
    game = scene("dragon moat", "spy", box={"rules.dragon_walls": 1})
    game.play("dragon", "4", "done")
    assert game.walls(2) == [1, 2, 3, 5, 6]


def test_the_wizard_repels_the_dragon_and_takes_it():
    game = scene("dragon moat", "wizard")
    game.play("dragon", "1", "2", "3", "wizard")
    assert (len(game.walls(2)), game.hand(2), game.view["discards"]) == (6, ["dragon"], ["wizard"])


@pytest.mark.parametrize(("target", "hand"), [(2, ["moat"]), (3, ["dragon", "moat"])])
def test_the_wizard_takes_the_dragon_from_the_hand_that_holds_it(target, hand):
    game = scene("wizard moat", "spy", "dragon")
    game.play("wizard", f"seat-{target}")
    assert game.hand(1) == hand
    assert game.view["discards"] == ["wizard"]


def test_a_trusted_seat_is_asked_for_the_dragon():
    game = scene("wizard moat", 5)
    game.play("wizard")
    assert (game.asks, game.asked) == ("dragon", 2)
    game.play("dragon")
    assert (game.hand(1), game.view["hand_sizes"]) == (["dragon", "moat"], [2, 4])


def test_only_a_card_with_a_red_dot_is_played_out_of_turn():
    game = scene(
        "flaming-arrow moat", "water-2-plain water-3-dot", kastles={2: {"gunpowder": [1]}}, tagged=MIXED_BOX
    )
    game.play("flaming-arrow")
    assert game.options == ["done", "water-3-dot"]
    assert "red dot" in game.refusal("water-2-plain")


def test_a_jacko_with_a_red_dot_answers_a_saboteur():
    game = scene("saboteur moat", "jacko-5-dot", tagged=MIXED_BOX)
    game.play("saboteur", "1").lay("jacko")
    assert game.kastle(2)["saboteurs"] == []
    assert (game.asks, game.asked) == ("action", 1)


def test_a_pair_whose_copies_differ_is_chosen_card_by_card():
    hand = "jacko-2-plain jacko-5-dot jacko-2-plain"
    game = scene(hand, "spy", kastles={2: {"moat": True}}, tagged=MIXED_BOX)
    game.play("jacko-2-plain", "jacko-2-plain")
    assert game.hand(1) == ["jacko-5-dot"]
