"""What is settled before a game starts, and stays the same throughout."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

Json = dict[str, Any]


class SeatKind(StrEnum):
    TRACKED = "tracked"
    TRUSTED = "trusted"
    COMPUTER = "computer"


class Medium(StrEnum):
    """Whether people handle the real thing, or the program stands in for it."""

    TABLE = "table"
    VIRTUAL = "virtual"


class Level(StrEnum):
    EASY = "easy"
    """Rules of thumb, with no search."""
    NORMAL = "normal"
    STRONG = "strong"


@dataclass(frozen=True)
class Seat:
    name: str
    kind: SeatKind = SeatKind.TRACKED
    level: Level = Level.EASY
    """How well the computer plays it. The first release's player was the easy one."""


@dataclass(frozen=True)
class Setup:
    game: str
    seats: tuple[Seat, ...]
    seed: str
    """Secret: it foretells every virtual draw and roll."""
    cards: Medium = Medium.VIRTUAL
    tokens: Medium = Medium.VIRTUAL
    dice: Medium = Medium.VIRTUAL
    board: Medium = Medium.TABLE
    options: dict[str, bool | str] = field(default_factory=dict)
    """Defaults too. One that is missing was not offered, or not stored, when the game began: it is off."""
    box: dict[str, int] = field(default_factory=dict)
    """Box values by `BoxValue.key`, in place of the stand-ins."""
    position: Json | None = None
    tagged: dict[str, int] = field(default_factory=dict)
    """For a game whose pieces have values: how many of each `Game.card_of` were enrolled at the start."""

    @property
    def numbers(self) -> range:
        """The seats' numbers, from 1."""
        return range(1, len(self.seats) + 1)

    def seat(self, number: int) -> Seat:
        return self.seats[number - 1]
