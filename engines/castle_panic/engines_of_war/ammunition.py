"""Two cards that together match a target's ring and color."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement

from engines.castle_panic.board import Space, color_of
from engines.castle_panic.prompts import Kind, Loading
from engines.castle_panic.rules.play import Play


def loads(play: Play, space: Space) -> Iterator[Counter[str]]:
    """Each set of cards in the hand that would do. A card that changes one of the two comes as a third."""
    hand = play.hand().cards()
    cards = [play.box.cards[card] for card in hand]
    changers = {card.changes: card.id for card in cards if card.changes}
    color = color_of(space.arc)
    for one, other in combinations_with_replacement(cards, 2):
        if not (one.role or other.role):
            continue
        lacks = [] if color in one.colors + other.colors else ["color"]
        lacks += [] if space.ring in one.rings + other.rings else ["ring"]
        if all(each in changers for each in lacks):
            load = Counter([one.id, other.id, *(changers[each] for each in lacks)])
            if all(count <= hand[card] for card, count in load.items()):
                yield load


def can_load(play: Play, space: Space) -> bool:
    return next(loads(play, space), None) is not None


async def choose(play: Play, weapon: str, space: Space) -> list[str]:
    """Card by card, in any order. Nothing is spent here."""
    possible, hand = list(loads(play, space)), play.hand().cards()
    chosen: Counter[str] = Counter()
    while chosen not in possible:
        possible = [load for load in possible if chosen <= load]
        wanted = {card for load in possible for card in load - chosen}
        about = Loading(weapon, space, tuple(chosen.elements()))
        chosen[await play.pick_card(Kind.AMMUNITION, [card for card in hand if card in wanted], about)] += 1
    return list(chosen.elements())
