"""What Engines of War reports."""

from enum import StrEnum

from engines.castle_panic.board import Color, Space
from engines.castle_panic.events import Seen
from engines.core.event import Event
from engines.core.rack import Held


class TaskAssigned(Event):
    seat: int
    task: str
    needs: tuple[str, ...]


class Committed(Event):
    seat: int
    held: Held
    task: str
    needs: tuple[str, ...]
    """What is still missing. If nothing is, `TaskCompleted` follows."""


class TaskCompleted(Event):
    """The Engineer is idle again. A Wall adds `Built`, and the Keep adds `KeepFaces`."""

    task: str
    space: Space | None = None
    """For Field Equipment."""
    facing: Color | None = None
    """For a weapon."""


class TaskCanceled(Event):
    task: str
    discarded: tuple[str, ...]
    seat: int | None
    """None if the Keep's fall canceled it."""


class Facing(StrEnum):
    SET_UP = "set-up"
    ROTATED = "rotated"
    REBUILT = "rebuilt"


class KeepFaces(Event):
    seat: int
    facing: Color
    why: Facing


class KeepDestroyed(Event):
    weapons: tuple[str, ...]
    """Lost with it."""


class WeaponBurned(Event):
    weapon: str
    facing: Color
    left: tuple[str, ...]


class Fired(Event):
    seat: int
    weapon: str
    ammunition: tuple[Held, ...]


class Breached(Event):
    """The Siege Tower lodged. Its crew, and whoever marches with it, goes on into the Castle."""

    monster: Seen
    wall: bool
    """Whether a Wall stood there, and is now gone."""
    crew: tuple[int, ...]
    """The health of each Orc."""


class Equalizing(Event):
    monsters: int
    """As the Equalizer counts them."""
    wanted: int


class TokenSetAside(Event):
    """Drawn for the Equalizer, and not resolved."""

    token: str


class Equalized(Event):
    returned: tuple[str, ...]
    """These go back in the pile."""
