"""Which walls an attack would take, and whether the kastle would outlast it. Public facts alone."""

from collections.abc import Iterable
from enum import IntEnum
from itertools import combinations

from engines.kastles.box import Box, Option, Run
from engines.kastles.rules.moves import Move
from engines.kastles.state import Attack, Deed, Kastle, State


class Fate(IntEnum):
    STANDS = 0
    MAY_FALL = 1
    """It depends on which wall is the royal card."""
    FALLS = 2


def fate(box: Box, kastle: Kastle, walls: Run, rebuilt: int = 0) -> Fate:
    """What losing these walls means for the kastle, after Jackos have `rebuilt` some others."""
    left = len(kastle.walls) + rebuilt - len(walls)
    needed = 2 if kastle.royal and not box.royal_is_wall else 1
    tested = [wall for wall in kastle.royal if wall in walls]
    if left < needed or (tested and tested == kastle.royal):
        return Fate.FALLS
    return Fate.MAY_FALL if tested else Fate.STANDS


def fate_of_any(box: Box, kastle: Kastle, runs: Iterable[Run]) -> Fate:
    """The same while the walls are still to be chosen. It is certain only if every choice agrees."""
    fates = {fate(box, kastle, run) for run in runs}
    return fates.pop() if len(fates) == 1 else Fate.MAY_FALL


def blast(box: Box, kastle: Kastle, wall: int) -> Run:
    """The walls that go up when the Gunpowder on this one is lit."""
    blown = [wall]
    if Option.CHAIN_BLASTS in box.options:
        for each in blown:  # it grows as the fire spreads
            blown += [other for other in box.neighbors(each, kastle.gunpowder) if other not in blown]
    return tuple(sorted(blown))


def strike_runs(box: Box, kastle: Kastle, length: int) -> list[Run]:
    """The runs of this length, or else the longest that the kastle has."""
    return next(filter(None, (box.runs(kastle.walls, count) for count in range(length, 0, -1))))


def dragon_runs(box: Box, kastle: Kastle) -> list[Run]:
    return [*combinations(kastle.walls, min(box.dragon_walls, len(kastle.walls)))]


def move_runs(box: Box, state: State, move: Move) -> list[Run]:
    """Each set of walls that a card could destroy at once."""
    kastle = state.kastles[move.target]
    if move.deed is Deed.IGNITE:
        return [blast(box, kastle, wall) for wall in move.walls]
    return dragon_runs(box, kastle) if move.deed is Deed.DRAGON else []


def falling(box: Box, state: State, attack: Attack) -> Run:
    """The walls that fall at once if the attack is not stopped."""
    if attack.deed is Deed.IGNITE:
        return blast(box, state.kastles[attack.target], attack.walls[0])
    return () if attack.deed is Deed.SABOTAGE else attack.walls
