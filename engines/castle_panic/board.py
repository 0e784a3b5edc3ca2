"""The board: six arcs in three colors, crossed by five rings."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple


class Color(StrEnum):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"


class Ring(StrEnum):
    FOREST = "forest"
    ARCHER = "archer"
    KNIGHT = "knight"
    SWORDSMAN = "swordsman"
    CASTLE = "castle"


class Direction(StrEnum):
    FORWARD = "forward"
    """One ring inward, or clockwise inside the Castle."""
    CLOCKWISE = "clockwise"
    COUNTER_CLOCKWISE = "counter-clockwise"


class Space(NamedTuple):
    arc: int
    ring: Ring


ARCS = (1, 2, 3, 4, 5, 6)
COLORS = tuple(Color)
RINGS = tuple(Ring)
"""From the edge inward."""
SPACES = tuple(Space(arc, ring) for arc in ARCS for ring in RINGS)
SPACE_AT = {arc: {space.ring: space for space in SPACES if space.arc == arc} for arc in ARCS}
"""Finding a space here is several times quicker than making one."""
FIELD = (Ring.ARCHER, Ring.KNIGHT, Ring.SWORDSMAN)
DEPTH = {ring: depth for depth, ring in enumerate(RINGS)}


@cache
def color_of(arc: int) -> Color:
    return COLORS[(arc - 1) // 2]


@cache
def arcs_of(color: Color) -> tuple[int, int]:
    first = COLORS.index(color) * 2 + 1
    return first, first + 1


def turned(arc: int, steps: int) -> int:
    """The arc so many steps clockwise. Three steps give the opposite arc."""
    return (arc + steps - 1) % len(ARCS) + 1


def next_space(space: Space, direction: Direction) -> Space:
    """Where a step leads if nothing is in the way."""
    arc, ring = space
    if direction is Direction.FORWARD and ring is not Ring.CASTLE:
        return Space(arc, RINGS[DEPTH[ring] + 1])
    return Space(turned(arc, -1 if direction is Direction.COUNTER_CLOCKWISE else 1), ring)


STEPS = {
    way: {arc: {ring: next_space(Space(arc, ring), way) for ring in RINGS} for arc in ARCS}
    for way in Direction
}
"""The same, worked out for each direction, arc and ring."""
