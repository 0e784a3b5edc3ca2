"""A player may have any number of Moats and Boats."""

import pytest

from engines.core.versions import upgraded
from engines.kastles.state import UPGRADES
from tests.engines.kastles.scene import Scene, make_setup, scene

TWO_OF_EACH = {"moat": True, "spare_moats": 1, "boat": True, "spare_boats": 1}


@pytest.mark.parametrize("card", ["moat", "boat"])
def test_a_second_is_a_spare(card):
    game = scene(f"{card} {card} water", "spy")
    assert "now has" not in game.play(card).said
    assert f"Ann now has two {card.title()}s." in game.play(card).said
    assert (game.kastle(1)[card], game.kastle(1)[f"spare_{card}s"]) == (True, 1)
    assert f"two {card.title()}s" in game.hear("kastle-1")


@pytest.mark.parametrize(
    ("card", "answers", "thing"),
    [("jacko", [], "moat"), ("thieves", [], "boat"), ("flaming-arrow", ["done"], "boat")],
)
def test_a_pair_takes_only_one(card, answers, thing):
    game = scene(f"{card} {card} saboteur", "spy", kastles={2: TWO_OF_EACH})
    assert f"Bo still has one {thing.title()}." in game.play(card, *answers).said
    assert (game.kastle(2)[thing], game.kastle(2)[f"spare_{thing}s"]) == (True, 0)
    assert ("saboteur" in game.options) is (card == "thieves")


def test_spares_are_in_the_threats_and_survive_as_a_position():
    game = scene("water", "spy", kastles={1: TWO_OF_EACH})
    assert "two Moats keep out" in game.hear("threats") and "one of Ann's Boats" in game.hear("threats")
    assert Scene(make_setup(position=game.view)).kastle(1) == game.kastle(1)


def test_their_number_can_be_corrected_and_the_yes_or_no_takes_all():
    game = scene(5, 5)
    assert game.correct("moats", "seat-2", "3").said == "Corrected: Bo has three Moats."
    assert game.kastle(2)["spare_moats"] == 2
    assert game.correct("moat", "seat-2").said == "Corrected: Bo has no Moat."
    assert game.view["discards"] == ["moat"] * 3


def test_a_state_of_the_first_release_keeps_its_moat():
    old = {"version": 1, "laps": 0, "kastles": {"1": {"moat": "moat-0", "boat": None}}}
    assert upgraded(old, UPGRADES)["kastles"] == {"1": {"moats": ["moat-0"], "boats": []}}
