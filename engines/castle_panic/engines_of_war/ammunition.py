"""Two cards that together match a target's ring and color."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement

from engines.castle_panic.board import Space
from engines.castle_panic.prompts import Kind, Loading
from engines.castle_panic.rules.play import Play


def loads(play: Play, space: Space) -> Iterator[Counter[str]]:
    """Each set of cards in the hand that would do. A card that changes one of the two comes as a third."""
    return map(Counter, _loads(play, space))


def can_load(play: Play, space: Space) -> bool:
    return any(_loads(play, space))


def _loads(play: Play, space: Space) -> Iterator[list[str]]:
    hand = play.hand().cards()
    cards = [play.box.cards[card] for card in hand]
    changers = {card.changes: card.id for card in cards if card.changes}
    arc, ring = space
    for one, other in combinations_with_replacement(cards, 2):
        has_color, has_ring = arc in one.arcs or arc in other.arcs, ring in one.rings or ring in other.rings
        if (
            (one.role or other.role)
            and (has_color or "color" in changers)
            and (has_ring or "ring" in changers)
        ):
            load = [one.id, other.id]
            load += [] if has_color else [changers["color"]]
            load += [] if has_ring else [changers["ring"]]
            if all(load.count(card) <= hand[card] for card in load):
                yield load


async def choose(play: Play, weapon: str, space: Space) -> list[str]:
    """Card by card, in any order. Nothing is spent here."""
    lacking, hand = list(_loads(play, space)), play.hand().cards()
    chosen: Counter[str] = Counter()
    while all(lacking):
        wanted = [card for card in hand if any(card in load for load in lacking)]
        card = await play.pick_card(Kind.AMMUNITION, wanted, Loading(weapon, space, tuple(chosen.elements())))
        chosen[card] += 1
        lacking = [load for load in lacking if card in load]
        for load in lacking:
            load.remove(card)
    return list(chosen.elements())
