"""Stand-ins, the tagged box, and the ids of single cards."""

import pytest

from engines.core.errors import InvalidError
from engines.kastles.box import Box
from tests.engines.kastles.scene import GAME, MIXED_BOX, Scene, make_setup, scene


def test_the_stand_in_deck_has_80_cards_and_only_the_dragon_and_wizard_are_counted_for_sure():
    assert sum(piece.count for piece in GAME.pieces.values()) == 80 + 4
    sure = [piece for piece in GAME.pieces if f"kastles.cards.{piece}.count" not in GAME.box_values]
    assert sure == ["dragon", "wizard", "kingster-queenie"]
    assert not any(value.confirmed for value in GAME.box_values.values())


@pytest.mark.parametrize(
    ("values", "card", "boulders", "red_dot"),
    [
        ({}, "water", 3, True),
        ({"boulders": 0}, "water-0", 0, True),
        ({"red_dot": 0}, "water-plain", 3, False),
        ({"boulders": 8, "red_dot": 1}, "water-8-dot", 8, True),
    ],
)
def test_a_tag_s_own_values_replace_those_of_its_piece(values, card, boulders, red_dot):
    assert GAME.card_of("water", values) == card
    printed = Box(make_setup(tagged={card: 1})).cards[card]
    assert (printed.boulders, printed.red_dot) == (boulders, red_dot)


def test_the_tagged_box_replaces_the_deck_list():
    game = Scene(make_setup(tagged=MIXED_BOX | {"kingster-queenie": 4}))
    assert "The deck is your 76 tagged cards." in game.said
    assert game.view["deck"] == 76 - 22
    assert set(game.view["cards"]) == set(MIXED_BOX)


def test_a_half_tagged_box_is_made_up_with_stand_ins():
    game = Scene(make_setup(tagged={"jacko-8": 3}))
    assert "stand-ins make the deck up to 80" in game.said
    deck = Box(make_setup(tagged={"jacko-8": 3})).deck
    assert (deck["jacko-8"], deck["jacko"]) == (3, 7)


def test_the_single_card_s_boulders_are_its_ammo():
    game = scene("jacko-5-dot jacko-2-plain saboteur", "spy", kastles={1: {"catapults": 1}}, tagged=MIXED_BOX)
    game.play("fire")
    assert game.options == ["jacko-5-dot", "saboteur"]


def test_a_bare_piece_stands_for_a_copy_that_fits():
    game = scene("catapult gunpowder-3-plain", 5, tagged=MIXED_BOX)
    game.lay("gunpowder").play("1", "done").lay("gunpowder").play("2", "done").lay("water")
    assert game.view["kastles"][0]["gunpowder"] == [2]
    assert game.hand(1)[1].startswith("water-")
    assert game.look("water", 1).parts[0].startswith("Water, ")


def test_a_deck_too_small_to_deal_is_refused_with_the_numbers():
    few = {f"cards.{card}.count": 0 for card in ("gunpowder", "flaming-arrow", "jacko", "saboteur")}
    with pytest.raises(InvalidError, match="needs 44 cards, and the deck has 40"):
        Scene(make_setup(4, box=few))
