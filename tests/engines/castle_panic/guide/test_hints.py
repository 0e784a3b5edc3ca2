"""A hint gives the whole turn's plan, and its true reason."""

import pytest

from engines.core.player import reply
from tests.engines.castle_panic.last_stands import can_be_saved, is_saved_by_the_search, last_stand
from tests.engines.castle_panic.scenario import base, cards_of, engines, without, wizards

LAST = {"towers": [6], "walls": without(6), "this_turn": {"open": ["trade", "play"]}}


def hint(game):
    return reply(game.engine, game.match, "hint", game.asked).parts[0]


def test_it_finds_the_trade_that_saves_the_last_tower_and_says_why():
    game = base("orc 6 swordsman health=1", hand="brick", other="blue-swordsman", **LAST)
    assert hint(game) == (
        "Trade your Brick for Bo's Blue Swordsman, then slay the Orc in arc 6 with Blue Swordsman. "
        "Otherwise an Orc with one health, in the Swordsman ring, will destroy the last Tower in arc 6."
    )


def test_it_finds_a_turn_of_the_keep_and_a_shot():
    game = engines("troll 6 swordsman", hand="blue-archer red-swordsman", weapons="catapult", **LAST)
    assert hint(game).startswith("Turn the Keep to blue, then load the Catapult with ")


def test_it_spends_no_nice_shot_where_a_plain_hit_does_the_same():
    said = hint(base("goblin 6 swordsman", hand="nice-shot blue-swordsman", **LAST))
    assert said.startswith("Slay the Goblin in arc 6 with Blue Swordsman.") and "Keep Nice Shot" in said


def test_it_goes_on_from_a_choice_that_is_half_made():
    game = base("goblin 5 swordsman", "orc 6 swordsman health=1", hand="blue-swordsman", **LAST)
    assert hint(game.play("blue-swordsman")).startswith("Slay the Orc in arc 6")


def test_it_says_what_it_does_not_know_and_when_all_is_lost():
    said = hint(
        base("troll 6 swordsman", hand="red-archer", players=["tracked", "trusted"], cards="table", **LAST)
    )
    assert "found nothing that saves the game" in said and "does not know the cards of Bo" in said


def test_wherever_the_game_can_be_saved_the_search_saves_it():
    games = [last_stand(seed) for seed in range(25)]
    savable = [game for game in games if can_be_saved(game.engine.rules, game.state)]
    assert 8 < len(savable) < len(games)
    assert all(map(is_saved_by_the_search, savable))


def test_it_says_what_a_quake_costs():
    ogres = [f"ogre 2 {ring}" for ring in ("swordsman", "swordsman", "knight")]
    said = hint(wizards(*ogres, hand="wizard-quake", walls=without(2), this_turn={"open": ["play"]}))
    assert "with Wizard Quake, which brings down the Tower in arc 2." in said


def test_it_names_the_deck_for_a_discard_and_still_plans_the_whole_turn():
    said = hint(wizards("orc 1 archer health=1", hand="red-archer knock-back blue-swordsman"))
    assert "and draw from the Wizard deck, then slay the Orc in arc 1" in said and "ask again" in said


def test_asked_for_a_task_it_names_one_that_the_hand_can_pay_for():
    said = hint(engines("troll 1 knight", hand="brick mortar", walls=without(1)).play("task"))
    assert said.startswith("Set the Engineer to build a Wall, then give ")


@pytest.mark.parametrize("cards", ["virtual", "table"])
@pytest.mark.parametrize(("left", "deck"), [("wood", "Resource"), ("brick mortar rope", "Castle")])
def test_it_chooses_a_deck_by_the_cards_that_are_left_in_it(cards, left, deck):
    game = engines(
        "troll 1 knight",
        "orc 3 archer",
        hand="blue-archer blue-knight blue-swordsman red-archer green-swordsman",
        engineer={"task": "catapult", "committed": ["wood", "rope"]},
        discards={"resource": cards_of("engines-of-war", "resource", but=f"wood rope {left}")},
        phase="draw-up",
        cards=cards,
    )
    assert hint(game).startswith(f"Draw this card from the {deck} deck.")


def test_a_hidden_hand_s_deck_is_hinted_only_to_its_owner():
    game = engines("troll 1 knight", phase="draw-up", options={"friends-close": True})
    assert game.asks == "deck" and reply(game.engine, game.match, "hint", 1).private
    assert reply(game.engine, game.match, "hint", 2).parts == ["That choice is private."]


def test_with_nothing_to_play_it_says_so():
    said = hint(base("orc 2 archer", hand="blue-archer", this_turn={"open": ["play"]}))
    assert said == "Choose Done. No card of yours can be played now."
