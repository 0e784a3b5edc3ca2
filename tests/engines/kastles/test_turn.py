"""Set-up, the turn, the two exchanges, and the end of the game."""

import pytest

from engines.core.errors import InvalidError
from tests.engines.kastles.scene import Scene, make_setup, scene


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everyone_gets_six_walls_and_five_cards_and_virtual_set_up_asks_nothing(players):
    game = Scene(make_setup(players))
    assert (game.asks, game.asked) == ("action", 1)
    assert [kastle["walls"] for kastle in game.view["kastles"]] == [[1, 2, 3, 4, 5, 6]] * players
    assert game.view["hand_sizes"] == [5] * players
    assert game.view["deck"] == 80 - 11 * players


def test_real_hands_are_scanned_in_private_and_then_the_grumpiest_starts():
    game = Scene(make_setup(["trusted", "tracked", "computer"]))
    assert "Ann, draw five cards." in game.said
    assert (game.asks, game.asked) == ("card", 2) and game.prompt.private and game.prompt.real
    assert game.play(*["water"] * 4).said == game.play("water").said == ""
    assert game.told(2) == "Water, 3 boulders, red dot. Put it in slot 5."
    assert game.play("spy").said == "Put that card face down in Cy's slot 1."
    game.play(*["jacko"] * 4)
    assert game.question.text == "Who is the grumpiest?"
    game.play("seat-2")
    assert (game.asks, game.asked) == ("action", 2)


def test_the_table_can_pick_the_grumpiest():
    firsts = set()
    for seed in range(20):
        game = Scene(make_setup(3, rules=["grumpiest"], seed=seed))
        game.play("random")
        firsts.add(game.prompt.seat)
    assert firsts == {1, 2, 3}


def test_play_goes_clockwise_and_passes_over_those_who_are_out():
    game = scene("moat", "", "moat", kastles={2: {"walls": []}})
    game.play("done")
    assert (game.asks, game.asked) == ("action", 3)
    game.play("done")
    assert (game.asks, game.asked) == ("action", 1)


def test_cards_are_drawn_only_as_a_turn_starts_and_never_from_the_discards():
    game = scene("moat boat", "spy", position={"discards": ["dragon"]})
    game.play("moat", "done")
    assert game.view["hand_sizes"] == [1, 5]
    assert game.view["discards"] == ["dragon"]


def test_a_hand_of_more_than_five_neither_draws_nor_discards():
    game = scene("moat", "jacko " * 6)
    game.play("done")
    assert game.hand(2) == ["jacko"] * 6


def test_an_empty_deck_is_made_again_from_the_discards():
    game = scene("moat", "spy spy spy", position={"discards": [None] * 63})
    assert game.view["deck"] == 1
    assert "shuffled" in game.play("done").said
    assert (game.view["deck"], game.view["discards"], len(game.hand(2))) == (62, [], 5)


def test_with_no_deck_and_no_discards_a_player_draws_what_there_is():
    game = scene(
        "jacko " * 10,
        "spy",
        "gunpowder " * 10,
        "flaming-arrow " * 10,
        box={"cards.water.count": 0, "cards.saboteur.count": 0, "cards.catapult.count": 0},
    )
    assert game.view["deck"] == 2
    game.play("done")
    assert len(game.hand(2)) == 3


def test_playing_every_card_is_a_frenzy_once_a_turn():
    game = scene(1, 5)
    assert "Frenzy!" in game.play("moat").said
    assert game.view["hand_sizes"][0] == 5
    assert "Frenzy!" not in game.play(*["catapult"] * 5).said
    assert (game.asks, game.asked) == ("action", 2)
    assert game.view["hand_sizes"][0] == 0


def test_ammo_counts_toward_a_frenzy_which_waits_for_the_defense():
    game = scene("spy jacko", "moat", kastles={1: {"catapults": 1}})
    assert "Frenzy" not in game.play("fire", "spy", "jacko", "1").said
    assert "Frenzy" in game.play("done").said


def test_the_card_that_a_spy_takes_must_be_played_before_a_frenzy():
    game = scene("spy", "moat", kastles={2: {"wall_cards": {"1": "boat"}}})
    assert "Frenzy" not in game.play("spy", "seat-2", "1").said
    assert "Frenzy" in game.play("boat").said


def test_defending_with_your_last_card_is_no_frenzy_and_draws_nothing():
    game = scene("flaming-arrow moat", "water", kastles={2: {"gunpowder": [1]}})
    assert "Frenzy" not in game.play("flaming-arrow", "water").said
    assert game.hand(2) == []


def test_one_card_can_be_exchanged_for_the_turn():
    game = scene("moat water", "spy")
    assert "Ann spends the turn to discard Water." in game.play("discard", "water").said
    assert game.view["discards"] == ["water"]
    assert len(game.hand(1)) == 2 and game.hand(1)[0] == "moat"
    assert (game.asks, game.asked) == ("action", 2)


def test_a_whole_hand_can_be_exchanged_once_a_game_and_is_no_frenzy():
    game = scene("moat water", "spy")
    assert "Frenzy" not in game.play("discard-all").said
    assert game.view["discards"] == ["moat", "water"]
    assert len(game.hand(1)) == 5
    game.play("done")
    assert "discard" in game.options
    assert "your one discard of a whole hand" in game.refusal("discard-all")


@pytest.mark.parametrize("verb", ["discard", "discard-all"])
def test_no_exchange_follows_a_play(verb):
    game = scene("moat water", "spy")
    game.play("moat")
    assert "already played" in game.refusal(verb)


def test_a_trusted_seat_exchanges_without_a_scan():
    game = scene(5, 5)
    assert game.play("discard").said == "Ann, discard one card. Ann, draw one card. Bo's turn."


def test_the_last_kastle_standing_wins():
    game = scene("dragon", "moat", kastles={2: {"walls": [2, 5]}})
    assert game.play("dragon", "done").said.endswith("Bo is out! Ann wins, with the last kastle standing!")
    assert game.match.result.winners == (1,)


def test_a_jacko_at_work_does_not_keep_you_in():
    game = scene("dragon", "moat", kastles={2: {"walls": [2], "jackos": [1]}})
    game.play("dragon", "done")
    assert game.match.result.winners == (1,)


def test_whoever_is_out_discards_everything_but_what_they_laid_on_others():
    fallen = {
        "walls": [1],
        "wall_cards": {"1": "spy"},
        "catapults": 1,
        "moat": True,
        "boat": True,
        "jackos": [2],
    }
    game = scene("dragon moat", "water", "spy", kastles={2: fallen, 3: {"saboteurs": [4], "gunpowder": [5]}})
    game.play("dragon", "seat-2", "done")
    assert game.view["discards"] == ["dragon", "spy", None, "jacko", "catapult", "moat", "boat"]
    assert game.kastle(3)["gunpowder"] == [5]
    game.play("done", "done")
    assert game.walls(3) == [1, 2, 3, 5, 6]


def test_the_royal_card_does_nothing():
    game = scene("moat", "spy")
    assert "cannot be played" in game.refusal("kingster-queenie")
    assert "does nothing" in game.look("kingster-queenie", 1).parts[1]


def test_two_players_may_leave_out_the_moats_and_boats_together():
    game = Scene(make_setup(2, rules=["no-moats"]))
    assert game.view["deck"] == 74 - 22
    assert not {"moat", "boat"} & set(game.view["cards"])
    with pytest.raises(InvalidError, match="only with two players"):
        Scene(make_setup(3, rules=["no-moats"]))
