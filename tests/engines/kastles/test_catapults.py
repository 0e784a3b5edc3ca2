"""Ammo, strikes, and the Crucible."""

from itertools import combinations_with_replacement, permutations

import pytest

from engines.core.game import BRIEFING
from tests.engines.kastles.scene import Scene, make_setup, scene

WORTH = {2: "jacko", 3: "water", 5: "saboteur", 8: "spy"}
WAYS = {
    10: ["28", "55", "235", "2233", "22222"],
    12: ["228", "255", "2235", "3333", "22233"],
    15: ["258", "555", "2238", "2355", "22335", "33333"],
}


def armed(hand, *others, catapults=1, kastles=(), **setup):
    kastles = dict(kastles)
    kastles[1] = {"catapults": catapults} | kastles.get(1, {})
    return scene(hand, *(others or ["moat"]), kastles=kastles, **setup)


def cards(values):
    return [WORTH[int(value)] for value in values]


def test_example_2_a_catapult_fires_the_turn_it_is_laid_and_stays():
    game = scene("catapult gunpowder spy moat", "moat", kastles={2: {"wall_cards": {"4": "boat"}}})
    game.play("catapult", "fire", "gunpowder", "spy", "4", "done")
    assert game.walls(2) == [1, 2, 3, 5, 6]
    assert game.view["discards"] == ["gunpowder", "spy", "boat"]
    assert game.kastle(1)["catapults"] == 1


def test_a_catapult_in_hand_is_secret_and_safe_and_cannot_fire():
    game = scene("thieves thieves catapult", "catapult")
    assert "thieves" not in game.options
    assert "no Catapult in play" in game.refusal("fire")


@pytest.mark.parametrize(("total", "values"), [(total, way) for total, ways in WAYS.items() for way in ways])
def test_every_way_to_load_destroys_its_walls(total, values):
    size = [*WAYS].index(total) + 1
    game = armed(" ".join(cards(values)), catapults=size)
    game.play("fire", *cards(values))
    game.play(game.options[0], "done")
    assert len(game.walls(2)) == 6 - size


def test_fire_is_offered_to_exactly_the_hands_that_can_make_ten():
    for hand in combinations_with_replacement("2358", 4):
        can = any(sum(map(int, part)) == 10 for size in range(5) for part in permutations(hand, size))
        assert ("fire" in armed(" ".join(cards(hand))).options) is can, hand


def test_ammo_has_a_running_total_and_is_spent_only_when_complete():
    game = armed("jacko water saboteur spy moat")
    game.play("fire", "water")
    assert game.question.cue.text == "That makes 3 boulders. Lay ammo worth 7 more."
    assert game.refusal("spy").startswith(
        "That would make 11 boulders, and the shot could not then be exactly 10 "
    )
    assert game.refusal("moat").startswith("That card has no boulders.")
    assert game.refusal("water").startswith("That card is already loaded.")
    assert game.ask("ten", 1).parts == ["To make 10 boulders: Jacko worth 2, plus Saboteur worth 5."]
    game.play("jacko", "saboteur")
    assert len(game.hand(1)) == 5 and game.match.half_made


def test_a_card_used_as_ammo_has_no_other_effect():
    game = armed("saboteur saboteur moat")
    game.play("fire", "saboteur", "saboteur", "1", "done")
    assert game.kastle(2)["saboteurs"] == []


def test_a_trusted_seat_may_load_any_card_that_its_hand_could_finish():
    game = armed(2, 5)
    game.play("fire")
    assert {"jacko", "saboteur", "spy"} <= set(game.options) and "water" not in game.options
    game.play("spy")
    assert game.question.cue.text == "Ann, that makes 8 boulders. Lay ammo worth 2 more."


def test_a_catapult_fires_as_often_as_there_is_ammo():
    game = armed(4, 5, rules=["unscanned-walls"])
    game.play("fire", "spy", "jacko", "1", "done")
    assert "Frenzy" in game.play("fire", "spy", "jacko", "2", "done").said
    game.play("fire", "spy", "jacko", "3", "done")
    assert (game.walls(2), game.view["fired"]) == ([4, 5, 6], 3)
    assert Scene(make_setup(["trusted"] * 2, position=game.view)).view["fired"] == 3


def test_catapults_fire_again_after_a_multiple_strike():
    game = armed("jacko jacko spy saboteur saboteur", catapults=2)
    game.play("fire", "jacko", "jacko", "spy", "1-2", "done")
    game.play("fire", "saboteur", "saboteur", "3", "done")
    assert game.walls(2) == [4, 5, 6]


def test_the_briefing_and_the_computer_find_the_second_shot_that_wins():
    # The cheapest first shot, 2 + 3 + 5, would leave no second.
    game = armed("gunpowder water thieves spy saboteur", kastles={2: {"walls": [1, 4]}})
    assert "could smash one more, and put Bo out." in game.hear(BRIEFING, 1)
    assert "A second shot in the same turn could put Bo out." in game.hear("threats", 2)
    while game.match.prompt and game.view["seat"] == 1:
        game.play(game.engine.computer(game.state, game.match.prompt))
    assert game.walls(2) == []


def test_a_multiple_strike_needs_walls_that_touch():
    game = armed("jacko jacko spy", catapults=2, kastles={2: {"walls": [1, 2, 4, 6]}})
    game.play("fire", "jacko", "jacko", "spy")
    assert game.options == ["1-2", "1-6"]
    assert "fire" not in armed("water " * 4, catapults=2, kastles={2: {"walls": [1, 3, 5]}}).options


def test_the_owner_can_enter_which_walls_touch():
    game = armed("water " * 4, catapults=2, kastles={2: {"walls": [1, 3, 5]}}, box={"touching.1-5": 1})
    game.play("fire", *["water"] * 4, "done")
    assert game.walls(2) == [3]


def test_twelve_must_be_exact_unless_the_owner_says_otherwise():
    assert "cannot make exactly 10 or 12" in armed("spy saboteur", catapults=2).refusal("fire")
    game = armed("spy saboteur", catapults=2, box={"rules.exact_strikes": 0})
    game.play("fire", "spy", "saboteur", "3-4", "done")
    assert game.walls(2) == [1, 2, 5, 6]


def test_one_crucible_reflects_a_whole_strike_which_cannot_be_reflected_again():
    game = armed("saboteur saboteur saboteur crucible", "crucible", catapults=3)
    game.play("fire", *["saboteur"] * 3, "1-2-3", "crucible")
    assert (game.asks, game.asked) == ("choice", 2)
    game.play("4-5-6")
    assert (game.walls(1), len(game.walls(2))) == ([1, 2, 3], 6)
    assert game.hand(1) == ["crucible"]
    assert (game.asks, game.asked) == ("action", 1)


def test_a_crucible_answers_one_strike_only():
    game = armed("spy spy jacko jacko moat", "crucible", catapults=2)
    game.play("fire", "spy", "jacko", "fire", "1", "crucible", "1")
    game.play("fire", "spy", "jacko", "fire", "1", "done")
    assert game.walls(1) == game.walls(2) == [2, 3, 4, 5, 6]


def test_a_reflection_takes_the_longest_run_that_there_is():
    game = armed("saboteur " * 3, "crucible", catapults=3, kastles={1: {"walls": [1, 2, 4]}})
    game.play("fire", *["saboteur"] * 3, "1-2-3", "crucible")
    assert game.walls(1) == [4]


def test_a_reflection_can_put_the_attacker_out_and_end_the_turn():
    game = armed("spy jacko moat", "crucible", "moat", kastles={1: {"walls": [1]}})
    assert "Ann is out!" in game.play("fire", "spy", "jacko", "seat-2", "1", "crucible").said
    assert (game.asks, game.asked) == ("action", 2)
