"""What each card could do now. `moves` depends on public facts alone."""

from collections.abc import Callable, Iterator

from engines.core.pile import Pile
from engines.core.record import record
from engines.kastles.box import Box, Option, Run
from engines.kastles.cards import Kind
from engines.kastles.state import Attack, Deed, Kastle, State

_COPIES = {
    Deed.BURN_BOAT: 2,
    Deed.FILL_MOAT: 2,
    Deed.STEAL_CATAPULT: 2,
    Deed.STEAL_BOAT: 2,
    Deed.MELT: 2,
    Deed.SNATCH: 3,
}
_TARGETS = {
    Deed.BURN_BOAT: "boat",
    Deed.FILL_MOAT: "moat",
    Deed.STEAL_CATAPULT: "catapult",
    Deed.STEAL_BOAT: "boat",
    Deed.MELT: "catapult",
    Deed.SNATCH: "hand",
}
ANSWERS = {
    Deed.STRIKE: Kind.CRUCIBLE,
    Deed.IGNITE: Kind.WATER,
    Deed.BURN_BOAT: Kind.WATER,
    Deed.DRAGON: Kind.WIZARD,
    Deed.SABOTAGE: Kind.JACKO,
}
"""The card that stops each attack, if it has a red dot."""


@record
class Move:
    deed: Deed
    target: int
    walls: Run = ()
    """Those to choose from, best first."""

    @property
    def copies(self) -> int:
        return _COPIES.get(self.deed, 1)

    @property
    def id(self) -> str:
        if self.deed in (Deed.HUNT, Deed.REBUILD):
            return self.deed.value
        return f"{_TARGETS.get(self.deed, 'seat')}-{self.target}"


def moves(box: Box, state: State, seat: int, kind: Kind) -> list[Move]:
    """Every use of this kind of card that a hand of the seat's size could make, most urgent first."""
    size = state.kastles[seat].hand_size
    return [move for move in _MOVES[kind](_Field(box, state, seat)) if move.copies <= size]


def affordable(box: Box, hand: Pile, kind: Kind, options: list[Move]) -> list[Move]:
    held = sum(hand[card] for card in box.of_kind(kind, hand))
    return [move for move in options if move.copies <= held]


def playable(box: Box, state: State, seat: int, hand: Pile) -> dict[str, list[Move]]:
    """The hand's cards that have a use, with their uses."""
    kinds = {box.kind(card) for card in hand}
    uses = {kind: affordable(box, hand, kind, moves(box, state, seat, kind)) for kind in kinds}
    return {card: uses[box.kind(card)] for card in hand if uses[box.kind(card)]}


def playable_cards(box: Box, state: State, seat: int, hand: Pile) -> list[str]:
    """The same cards. It stops at the first use of each."""
    field, size = _Field(box, state, seat), state.kastles[seat].hand_size
    held: dict[Kind, int] = {}
    for card, count in hand.items():
        held[box.kind(card)] = held.get(box.kind(card), 0) + count
    usable = [
        kind
        for kind, count in held.items()
        if any(move.copies <= min(count, size) for move in _MOVES[kind](field))
    ]
    return [card for card in hand if box.kind(card) in usable]


def defenses(box: Box, state: State, attack: Attack, hand: Pile) -> list[str]:
    cards = [card for card in box.of_kind(ANSWERS[attack.deed], hand) if box.cards[card].red_dot]
    waters = box.of_kind(Kind.WATER, hand)
    if can_smoke(box, state, attack) and sum(hand[card] for card in waters) >= 2:
        cards += waters
    return cards


def can_smoke(box: Box, state: State, attack: Attack) -> bool:
    """Whether two Waters would stop this attack, by the Smoking Dragon rule."""
    kastle = state.kastles[attack.target]
    ready = len(kastle.catapults) >= 2 and kastle.hand_size >= 2
    return attack.deed is Deed.DRAGON and Option.SMOKING_DRAGON in box.options and ready


def can_do_or_die(box: Box, kastle: Kastle) -> bool:
    return (
        Option.DO_OR_DIE in box.options and len(kastle.walls) == 1 and bool(kastle.gaps and not kastle.royal)
    )


def weakest_first(state: State, seat: int) -> list[int]:
    return sorted(state.opponents(seat), key=lambda other: len(state.kastles[other].walls))


def soundest_first(kastle: Kastle, walls: Run) -> Run:
    """A wall that is already under threat is a poorer target, and the royal card is the best."""
    return tuple(sorted(walls, key=lambda wall: (wall not in kastle.royal, len(kastle.places[wall].laid))))


def loneliest_first(box: Box, kastle: Kastle) -> Run:
    """The gaps. A wall that touches no other is safe from multiple strikes."""
    walls = kastle.walls
    return tuple(sorted(kastle.gaps, key=lambda gap: len(box.neighbors(gap, walls))))


class _Field:
    """The table as one seat's cards see it."""

    def __init__(self, box: Box, state: State, seat: int) -> None:
        self.box = box
        self.seat = seat
        self.own = state.kastles[seat]
        self.others = {other: state.kastles[other] for other in weakest_first(state, seat)}

    def reachable(self) -> dict[int, Kastle]:
        return {other: kastle for other, kastle in self.others.items() if self.own.boats or not kastle.moats}

    def gunpowder(self) -> Iterator[Move]:
        for other, kastle in self.reachable().items():
            if free := tuple(wall for wall in kastle.walls if not kastle.places[wall].gunpowder):
                yield Move(Deed.PLANT, other, soundest_first(kastle, free))

    def saboteur(self) -> Iterator[Move]:
        for other, kastle in self.reachable().items():
            if free := tuple(wall for wall in kastle.walls if not kastle.places[wall].saboteur):
                yield Move(Deed.SABOTAGE, other, soundest_first(kastle, free))

    def flaming_arrow(self) -> Iterator[Move]:
        for other, kastle in self.others.items():
            if kastle.gunpowder:
                yield Move(Deed.IGNITE, other, soundest_first(kastle, kastle.gunpowder))
        yield from (Move(Deed.BURN_BOAT, other) for other, kastle in self.others.items() if kastle.boats)

    def jacko(self) -> Iterator[Move]:
        if self.own.saboteurs:
            yield Move(Deed.HUNT, self.seat, soundest_first(self.own, self.own.saboteurs))
        if self.own.gaps:
            yield Move(Deed.REBUILD, self.seat, loneliest_first(self.box, self.own))
        yield from (Move(Deed.FILL_MOAT, other) for other, kastle in self.others.items() if kastle.moats)

    def water(self) -> Iterator[Move]:
        if self.own.gunpowder:
            yield Move(Deed.DOUSE, self.seat, soundest_first(self.own, self.own.gunpowder))

    def catapult(self) -> Iterator[Move]:
        yield Move(Deed.SET_CATAPULT, self.seat)

    def thieves(self) -> Iterator[Move]:
        yield from (
            Move(Deed.STEAL_CATAPULT, n) for n, kastle in self.reachable().items() if kastle.catapults
        )
        yield from (Move(Deed.STEAL_BOAT, other) for other, kastle in self.others.items() if kastle.boats)
        if Option.SNATCH in self.box.options:
            yield from (Move(Deed.SNATCH, other) for other, kastle in self.others.items() if kastle.hand_size)

    def spy(self) -> Iterator[Move]:
        for owner, kastle in (self.others | {self.seat: self.own}).items():
            walls = sorted(kastle.walls, key=lambda wall: (wall not in kastle.royal, kastle.places[wall].spy))
            yield Move(Deed.SPY, owner, tuple(walls))

    def crucible(self) -> Iterator[Move]:
        yield from (Move(Deed.MELT, other) for other, kastle in self.others.items() if kastle.catapults)

    def moat(self) -> Iterator[Move]:
        yield Move(Deed.DIG_MOAT, self.seat)

    def boat(self) -> Iterator[Move]:
        yield Move(Deed.LAUNCH_BOAT, self.seat)

    def dragon(self) -> Iterator[Move]:
        for other, kastle in self.others.items():
            yield Move(Deed.DRAGON, other, soundest_first(kastle, kastle.walls))

    def wizard(self) -> Iterator[Move]:
        yield from (
            Move(Deed.SEEK_DRAGON, other) for other, kastle in self.others.items() if kastle.hand_size
        )


_MOVES: dict[Kind, Callable[[_Field], Iterator[Move]]] = {
    Kind.GUNPOWDER: _Field.gunpowder,
    Kind.FLAMING_ARROW: _Field.flaming_arrow,
    Kind.JACKO: _Field.jacko,
    Kind.SABOTEUR: _Field.saboteur,
    Kind.WATER: _Field.water,
    Kind.CATAPULT: _Field.catapult,
    Kind.THIEVES: _Field.thieves,
    Kind.SPY: _Field.spy,
    Kind.CRUCIBLE: _Field.crucible,
    Kind.MOAT: _Field.moat,
    Kind.BOAT: _Field.boat,
    Kind.DRAGON: _Field.dragon,
    Kind.WIZARD: _Field.wizard,
}
