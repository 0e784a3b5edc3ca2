"""The five optional rules, and chain blasts."""

import pytest

from tests.engines.kastles.scene import scene

LAST_WALL = {1: {"walls": [1]}}
KIND = {"rules.royal_is_wall": 1}


def test_they_are_off_unless_chosen():
    game = scene("thieves thieves thieves", "spy", kastles=LAST_WALL)
    assert "thieves" not in game.options
    assert "it is off" in game.refusal("do-or-die")


def test_do_or_die_needs_exactly_one_wall_and_hides_the_royal_card_from_its_owner_too():
    assert (
        "do-or-die" not in scene("moat", "spy", kastles={1: {"walls": [1, 2]}}, rules=["do-or-die"]).options
    )
    places = set()
    for seed in range(12):
        game = scene("moat", "spy", kastles=LAST_WALL, rules=["do-or-die"], seed=seed)
        game.play("do-or-die")
        assert game.walls(1) == game.kastle(1)["royal"] == [1, 3]
        assert game.told(1) == "" and "do-or-die" not in game.options
        places |= {wall for wall in (1, 3) if game.state.kastles[1].places[wall].card == "kingster-queenie"}
    assert places == {1, 3}


def hidden_royal(hand, walls=(1, 3), **setup):
    kastle = {"walls": [*walls], "royal": [1, 3], "gunpowder": [1]}
    return scene(hand, 5, 5, kastles={2: kastle}, rules=["do-or-die", *setup.pop("rules", ())], **setup)


def test_hitting_the_royal_card_puts_its_owner_out_whatever_else_stands():
    game = hidden_royal(5, walls=(1, 3, 5))
    assert "Bo is out!" in game.play("flaming-arrow", "done", "kingster-queenie").said


@pytest.mark.parametrize(
    ("walls", "box", "left"), [((1, 3), {}, []), ((1, 3, 5), {}, [3, 5]), ((1, 3), KIND, [3])]
)
def test_when_the_ordinary_wall_falls_the_royal_card_alone_is_no_wall(walls, box, left):
    game = hidden_royal(5, walls, box=box)
    assert "so Bo's royal card is wall 3." in game.play("flaming-arrow", "done", "moat").said
    assert game.walls(2) == left


def test_a_wall_that_may_be_the_royal_card_is_asked_about_even_if_walls_are_not_scanned():
    game = hidden_royal(5, rules=["unscanned-walls"], box=KIND)
    game.play("flaming-arrow", "done")
    assert game.options == ["other", "kingster-queenie"]
    game.lay("moat")
    assert game.walls(2) == [3]


@pytest.mark.parametrize("hand", ["spy moat", 2])
def test_a_spy_exposes_the_royal_card(hand):
    game = hidden_royal(hand)
    assert "Bo is out!" in game.play("spy", "seat-2", "3", "kingster-queenie").said
    assert game.view["hand_sizes"][0] == 1


def test_a_spy_who_takes_the_ordinary_wall_stands_in_for_it():
    game = hidden_royal("spy moat")
    game.play("spy", "seat-2", "3", "dragon")
    assert (game.walls(2), game.kastle(2)["royal"], game.hand(1)) == ([1, 3], [1], ["dragon", "moat"])


@pytest.mark.parametrize(
    ("catapults", "hand", "stops"),
    [(2, "water water", True), (1, "water water", False), (2, "water spy", False)],
)
def test_smoking_dragon_takes_two_catapults_and_two_waters(catapults, hand, stops):
    game = scene("dragon moat", hand, kastles={2: {"catapults": catapults}}, rules=["smoking-dragon"])
    game.play("dragon", "1", "2", "3")
    assert ("water" in game.options) is stops
    if stops:
        game.play("water")
        assert (len(game.walls(2)), game.view["discards"]) == (6, ["dragon", "water", "water"])


def test_curve_ball_crucible_sends_the_strike_at_any_opponent_who_cannot_answer():
    game = scene(
        "spy jacko moat", "crucible", "crucible", kastles={1: {"catapults": 1}}, rules=["curve-ball-crucible"]
    )
    game.play("fire", "spy", "jacko", "seat-2", "1", "crucible")
    assert game.options == ["seat-3", "seat-1"]
    game.play("seat-3", "6")
    assert [len(game.walls(seat)) for seat in (1, 2, 3)] == [6, 6, 5]


def test_snatch_n_grab_takes_a_random_card_that_only_the_two_players_learn():
    taken = set()
    for seed in range(12):
        game = scene("thieves thieves thieves", "dragon moat", rules=["snatch-n-grab"], seed=seed)
        assert game.play("thieves").said == "Ann plays three Thieves, and snatches a card from Bo's hand."
        assert sorted(game.hand(1) + game.hand(2)) == ["dragon", "moat"]
        assert game.told(2).startswith("You lose")
        taken |= {*game.hand(1)}
    assert taken == {"dragon", "moat"}


def test_a_card_snatched_from_a_trusted_hand_is_a_private_draw():
    game = scene("thieves thieves thieves", 5, rules=["snatch-n-grab"])
    game.play("thieves")
    assert (game.asks, game.asked) == ("card", 1) and game.prompt.private
    game.play("dragon")
    assert (game.hand(1), game.view["hand_sizes"]) == (["dragon"], [1, 4])


@pytest.mark.parametrize(("catapults", "left"), [(2, 5), (3, 4)])
def test_big_whack_takes_two_walls_with_three_catapults(catapults, left):
    game = scene("spy jacko jacko", "moat", kastles={1: {"catapults": catapults}}, rules=["big-whack"])
    game.play("fire", "spy", "jacko")
    game.play(game.options[0], "done")
    assert len(game.walls(2)) == left


def test_big_whack_is_reflected_whole_and_replaces_the_larger_strikes():
    game = scene(
        "spy jacko water water water water", "crucible", kastles={1: {"catapults": 3}}, rules=["big-whack"]
    )
    game.play("fire", "spy", "jacko", "1-2", "crucible", "3-4")
    assert game.walls(1) == [1, 2, 5, 6]
    assert "fire" not in game.options


def test_chain_blasts_spread_through_gunpowder_that_touches():
    game = scene(
        "flaming-arrow moat", "spy", kastles={2: {"gunpowder": [1, 2, 4, 6]}}, rules=["chain-blasts"]
    )
    game.play("flaming-arrow", "2", "done")
    assert game.walls(2) == [3, 4, 5]
