import pytest

from engines.core.deck import Deck


def test_the_topmost_copy_is_retrieved():
    deck = Deck()
    for card in ("tar", "brick", "tar", "mortar"):
        deck.discard(card)
    assert deck.retrievable() == ["mortar", "tar", "brick"]
    deck.retrieve("tar")
    assert deck.discards == ["tar", "brick", "mortar"]


def test_a_pooled_deck_knows_nothing_of_its_discards():
    deck = Deck({"tar": 1}, pooled=True)
    deck.discard("brick")
    assert (deck.discards, deck.retrievable()) == ([], ["brick", "tar"])
    deck.retrieve("tar")
    assert deck.banish(2) == (2, []) and deck == Deck({"brick": 1}, pooled=True)


def test_banishing_takes_the_draw_pile_unseen_and_then_the_discards():
    deck = Deck({"tar": 2}, ["brick", "mortar"])
    assert deck.banish(3) == (2, ["mortar"])
    assert (deck.size, deck.discards, deck.banished) == (0, ["brick"], ["mortar"])
    assert deck.banish(5) == (0, ["brick"])


def test_a_reshuffle_shows_which_cards_were_missing_and_may_lose_more():
    deck = Deck({"tar": 1}, ["brick", "brick", "mortar"], missing=1)
    assert deck.reshuffle(lose=2) == 2
    assert deck == Deck({"brick": 2, "mortar": 1}, banished=["tar"], missing=2) and deck.size == 1


def test_a_reshuffle_loses_no_more_than_there_is():
    assert Deck(discards=["tar"]).reshuffle(lose=5) == 1


def test_only_an_empty_deck_is_reshuffled():
    with pytest.raises(ValueError, match="empty"):
        Deck({"tar": 1}).reshuffle()
