"""Setups, as short as a test wants to write them."""

from collections.abc import Sequence
from typing import Any

from engines.core.setup import Medium, Seat, SeatKind, Setup

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def seats_of(seats: int | Sequence[str]) -> tuple[Seat, ...]:
    """From a number of tracked seats, or the kind of each."""
    kinds = ["tracked"] * seats if isinstance(seats, int) else seats
    return tuple(Seat(NAMES[index], SeatKind(kind)) for index, kind in enumerate(kinds))


def setup_for(game: str, seats: int | Sequence[str], seed: object = 1, **fields: Any) -> Setup:
    """A `Medium` may be given by its name: cards="table"."""
    for name in fields.keys() & {"cards", "tokens", "dice", "board"}:
        fields[name] = Medium(fields[name])
    return Setup(game, seats_of(seats), str(seed), **fields)
