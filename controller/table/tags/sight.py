"""What a camera tells the table: the words in a picture, and where they stand. Never the picture itself."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from math import cos, sin
from typing import Protocol

from controller.table.api import NotInstalledError
from controller.table.ports import Role

NOT_INSTALLED = (
    "Reading pictures needs the camera extra. Install it with deploy/add camera, "
    "or on a Pi with deploy/install --camera."
)


class Beside(Enum):
    """What lies next to a line of print."""

    GROUND = auto()
    """More of what it is printed on."""
    ART = auto()
    COVER = auto()
    """Something smooth that could hide more words: a finger, glare, a sticker, or the picture's edge."""


class Flaw(Enum):
    DARK = auto()
    GLARE = auto()
    BLURRED = auto()
    EMPTY = auto()
    CUT_OFF = auto()
    SMALL = auto()


@dataclass(frozen=True)
class Print:
    """One line. Its middle and its size are in pixels, and its angle is clockwise, in radians."""

    text: str
    confidence: float
    x: float
    y: float
    length: float
    height: float
    angle: float = 0
    pale: bool = False
    """Whether the letters are lighter than their ground."""
    before: Beside = Beside.GROUND
    after: Beside = Beside.GROUND
    above: Beside = Beside.GROUND
    below: Beside = Beside.GROUND
    aside: bool = False
    """Whether another thing lies about as near the picture's middle as the one that this is printed on."""

    def offset(self, other: "Print") -> tuple[float, float]:
        """How far the other's middle is to the right and down, for someone who reads this line."""
        x, y = other.x - self.x, other.y - self.y
        return x * cos(self.angle) + y * sin(self.angle), y * cos(self.angle) - x * sin(self.angle)

    def runs_with(self, other: "Print") -> bool:
        return cos(self.angle - other.angle) > 0.9


@dataclass(frozen=True)
class Sight:
    lines: tuple[Print, ...] = ()
    flaws: frozenset[Flaw] = frozenset()
    looks: int = 0
    """How many it took: a glance at the whole, a close one, one for numbers, and a long stare."""


Enough = Callable[[Sight], bool]
"""Whether a closer look would be wasted. It is called off the table's thread."""


class Camera(Protocol):
    @property
    def installed(self) -> bool:
        """Whether pictures can be read at all."""

    @property
    def plugged_in(self) -> bool:
        """Whether there is also a USB camera."""

    @property
    def pad(self) -> Role:
        """The one that the USB camera is over."""

    def read(self, picture: bytes, enough: Enough) -> Sight:
        """Slow, so never for the table's thread. Raises `InvalidError` or `NotInstalledError`."""

    def get_ready(self) -> None:
        """Pictures are coming. Returns at once."""

    def look(self, enough: Enough, tell: Callable[[Sight | str], None]) -> None:
        """Returns at once. Another thread tells what the USB camera sees from now on, or else why it cannot.

        A later call takes the place of one that has not begun.
        """


class NoCamera:
    installed = plugged_in = False
    pad = Role.LOOK

    def read(self, picture: bytes, enough: Enough) -> Sight:
        raise NotInstalledError(NOT_INSTALLED)

    def get_ready(self) -> None:
        raise NotInstalledError(NOT_INSTALLED)

    def look(self, enough: Enough, tell: Callable[[Sight | str], None]) -> None:
        raise NotInstalledError(NOT_INSTALLED)
