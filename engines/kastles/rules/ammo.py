"""The arithmetic of boulders."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import combinations

from engines.core.pile import Pile
from engines.kastles.box import LARGEST_HAND, Box, Option
from engines.kastles.state import State

_BIG_WHACK_CATAPULTS = 3


@dataclass(frozen=True)
class Strike:
    catapults: int
    walls: int


def strikes(box: Box, state: State, seat: int, extra: int = 0) -> dict[int, Strike]:
    """The strikes that the seat's Catapults, with `extra` more, could make on its turn, by their boulders."""
    catapults = len(state.kastles[seat].catapults) + extra
    if not catapults:
        return {}
    if Option.BIG_WHACK in box.options:
        whacks = catapults >= _BIG_WHACK_CATAPULTS and targets(box, state, seat, 2)
        return {box.strikes[0]: Strike(1, 2 if whacks else 1)}
    found: dict[int, Strike] = {}
    most = LARGEST_HAND * max(card.boulders for card in box.cards.values())
    for count, boulders in enumerate(box.strikes[:catapults], 1):
        if targets(box, state, seat, count):
            last = boulders if box.exact_strikes or count == 1 else most
            found |= dict.fromkeys(range(boulders, last + 1), Strike(count, count))
    return found


def targets(box: Box, state: State, seat: int, walls: int) -> list[int]:
    """The opponents who have this many walls side by side."""
    return [other for other in state.opponents(seat) if box.runs(state.kastles[other].walls, walls)]


def next_cards(box: Box, hand: Pile, size: int, loaded: Sequence[str], totals: Collection[int]) -> list[str]:
    """The cards that can follow the loaded ones and still make a total, from a hand of this size."""
    left = Counter(hand) - Counter(loaded)
    room = size - len(loaded) - 1
    if room < 0 or not totals:
        return []
    values = Counter(box.cards[card].boulders for card in left.elements())
    total = box.boulders(loaded)
    useful = {
        value
        for value in values
        if value and _reaches(values - Counter([value]), total + value, room, totals)
    }
    return [card for card in left if box.cards[card].boulders in useful]


def loads(box: Box, hand: Sequence[str], totals: Collection[int]) -> list[tuple[str, ...]]:
    """Every different way to make one of the totals from a known hand, fewest cards first."""
    ammo = sorted(card for card in hand if box.cards[card].boulders)
    groups = (group for count in range(1, len(ammo) + 1) for group in combinations(ammo, count))
    return [group for group in dict.fromkeys(groups) if box.boulders(group) in totals]


def _reaches(values: Counter[int], start: int, room: int, totals: Collection[int]) -> bool:
    fewest, top = {start: 0}, max(totals)
    for value, copies in values.items():
        for _ in range(min(copies, room)):
            for total, cards in list(fewest.items()):
                if total + value <= top and cards < fewest.get(total + value, room + 1) - 1:
                    fewest[total + value] = cards + 1
    return any(total in totals for total in fewest)
