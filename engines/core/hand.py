"""One way to reach a hand of cards, whether the program knows it or takes its owner's word."""

from collections.abc import Iterable, Mapping
from typing import Protocol

from engines.core import pile
from engines.core.deck import Deck
from engines.core.rack import Held, Rack, put_in, take_from


class Hand(Protocol):
    known: bool

    def cards(self) -> dict[str, int]:
        """How many of each card it holds, or for all we know may hold."""

    def kinds(self) -> Iterable[str]:
        """The same cards, each once."""

    def holds(self, card: str) -> bool: ...

    def has_cards(self) -> bool: ...

    def find(self, card: str) -> Held:
        """The copy that `take` would take."""

    def take(self, card: str) -> Held: ...

    def add(self, card: str) -> Held: ...


class TrackedHand:
    __slots__ = ("_rack",)
    known = True

    def __init__(self, rack: Rack) -> None:
        self._rack = rack

    def cards(self) -> dict[str, int]:
        counts: dict[str, int] = {}
        for card in self._rack:
            if card:
                counts[card] = counts.get(card, 0) + 1
        return counts

    def kinds(self) -> Iterable[str]:
        return dict.fromkeys(filter(None, self._rack))

    def holds(self, card: str) -> bool:
        return card in self._rack

    def has_cards(self) -> bool:
        return any(self._rack)

    def find(self, card: str) -> Held:
        return Held(card, self._rack.index(card) + 1)

    def take(self, card: str) -> Held:
        return take_from(self._rack, card)

    def add(self, card: str) -> Held:
        return put_in(self._rack, card)


class TrustedHand:
    """It may hold any card that is not known to be elsewhere, so it is a window on the pooled decks."""

    known = False

    def __init__(self, deck_of: Mapping[str, Deck], shown: list[str] | None = None) -> None:
        """`shown` is what its owner has shown. It is kept up to date, and limits nothing."""
        self._deck_of = deck_of
        self._shown = [] if shown is None else shown

    def cards(self) -> dict[str, int]:
        return {card: deck.unseen[card] for card, deck in self._deck_of.items() if card in deck.unseen}

    def kinds(self) -> Iterable[str]:
        return self.cards()

    def holds(self, card: str) -> bool:
        return card in self._deck_of and card in self._deck_of[card].unseen

    def has_cards(self) -> bool:
        return bool(self.cards())

    def find(self, card: str) -> Held:
        return Held(card)

    def take(self, card: str) -> Held:
        pile.take(self._deck_of[card].unseen, card)
        if card in self._shown:
            self._shown.remove(card)
        return Held(card)

    def add(self, card: str) -> Held:
        pile.put(self._deck_of[card].unseen, card)
        self._shown.append(card)
        return Held(card)
