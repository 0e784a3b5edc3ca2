"""A card rack: numbered slots, so that a player finds a real card by touch."""

from engines.core.record import record

Rack = list[str | None]
"""The card in each slot, from slot 1. A card keeps its slot, and the last is never empty."""


@record
class Held:
    """A card in a hand."""

    card: str
    slot: int | None = None
    """None in a trusted hand."""
    twins: tuple[int, ...] = ()
    """For a card that has just left: the slots that should still hold a copy of it."""


def cards_in(rack: Rack | None) -> list[str]:
    """In slot order. A trusted seat has no rack, so no card of it is known."""
    return [*filter(None, rack)] if rack else []


def by_slot(rack: Rack | None) -> dict[int, str]:
    return {slot: card for slot, card in enumerate(rack or (), 1) if card}


def slots_of(rack: Rack | None, card: str) -> list[int]:
    return [slot for slot, held in enumerate(rack or (), 1) if held == card]


def put_in(rack: Rack, card: str) -> Held:
    """Into the first free slot."""
    if None not in rack:
        rack.append(card)
        return Held(card, len(rack))
    index = rack.index(None)
    rack[index] = card
    return Held(card, index + 1)


def take_from(rack: Rack, card: str) -> Held:
    """The copy in the lowest slot."""
    slot = rack.index(card) + 1
    empty_slot(rack, slot)
    return Held(card, slot, tuple(slots_of(rack, card)) if card in rack else ())


def empty_slot(rack: Rack, slot: int) -> None:
    rack[slot - 1] = None
    while rack and rack[-1] is None:
        rack.pop()
