"""What must be true between actions."""

from collections import Counter
from collections.abc import Iterator

from engines.core import pile
from engines.kastles.box import Box
from engines.kastles.cards import ROYAL
from engines.kastles.state import Kastle, State


def faults(box: Box, state: State) -> Iterator[str]:
    yield from _card_faults(box, state)
    for seat, kastle in state.kastles.items():
        yield from (f"Seat {seat} {fault}." for fault in _kastle_faults(box, kastle))
    if not state.survivors:
        yield "No kastle stands."


def _card_faults(box: Box, state: State) -> Iterator[str]:
    """Virtual cards are all known. Real ones can only be counted."""
    cards: list[str | None] = [*state.face_up(), *state.discards]
    royals = 0
    for kastle in state.kastles.values():
        cards += [*kastle.hand, *[None] * kastle.unseen, *(kastle.places[wall].card for wall in kastle.walls)]
        royals += bool(kastle.royal)
    count = len(cards) - royals + state.deck
    if count != pile.size(box.deck) or state.deck < 0:
        yield f"There are {count} cards, {state.deck} of them in the deck, and not {pile.size(box.deck)}."
    if not box.real_cards:
        found = Counter(card for card in [*cards, *state.buried] if card and card != ROYAL)
        found.update(state.stock)
        if found != Counter(box.deck):
            yield "The cards are not those of the box."


def _kastle_faults(box: Box, kastle: Kastle) -> Iterator[str]:
    walls = set(kastle.walls)
    if not {*kastle.gunpowder, *kastle.saboteurs, *kastle.spies, *kastle.royal} <= walls:
        yield "has a card on a fallen wall"
    if walls & set(kastle.jackos):
        yield "has a Jacko on a standing wall"
    if not walls and (kastle.face_up or kastle.hand_size):
        yield "is out, but has cards"
    if walls and not kastle.true_walls and not box.royal_is_wall:
        yield "is still in with only the royal card"
    if kastle.unseen < 0 or (kastle.unseen and kastle.rack is not None):
        yield "has a miscounted hand"
