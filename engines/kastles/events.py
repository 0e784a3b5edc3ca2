"""What the rules report."""

from dataclasses import dataclass
from enum import StrEnum

from engines.core.event import Event
from engines.core.rack import Held
from engines.kastles.box import Run
from engines.kastles.cards import Kind
from engines.kastles.prompts import Fact
from engines.kastles.state import Deed


class Reason(StrEnum):
    """Why cards are drawn."""

    DEAL = "deal"
    DRAW_UP = "draw-up"
    FRENZY = "frenzy"
    EXCHANGE = "exchange"


@dataclass(frozen=True)
class Began(Event):
    from_position: bool


@dataclass(frozen=True)
class FirstPlayer(Event):
    seat: int


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: int
    saboteurs: Run


@dataclass(frozen=True)
class WallsBuilt(Event):
    seat: int
    walls: Run


@dataclass(frozen=True)
class Draws(Event):
    seat: int
    count: int
    reason: Reason


@dataclass(frozen=True)
class Reshuffled(Event):
    pass


@dataclass(frozen=True)
class Gained(Event):
    """For its seat alone."""

    held: Held


@dataclass(frozen=True)
class Lost(Event):
    """For its seat alone."""

    held: tuple[Held, ...]


@dataclass(frozen=True)
class Racked(Event):
    """A computer's real cards, which a person must move."""

    seat: int
    slots: tuple[int, ...]
    arriving: bool


@dataclass(frozen=True)
class Played(Event):
    seat: int
    deed: Deed
    target: int
    walls: Run = ()


@dataclass(frozen=True)
class Fired(Event):
    seat: int
    target: int
    walls: Run
    ammo: tuple[str, ...]
    catapults: int


@dataclass(frozen=True)
class Defended(Event):
    seat: int
    against: Deed
    kind: Kind
    walls: Run


@dataclass(frozen=True)
class WallsFell(Event):
    seat: int
    walls: Run
    cause: Deed
    debris: tuple[str, ...]
    left: int


@dataclass(frozen=True)
class WallsShown(Event):
    cards: tuple[str, ...]


@dataclass(frozen=True)
class BoatSank(Event):
    seat: int


@dataclass(frozen=True)
class DragonSought(Event):
    seat: int
    target: int
    found: bool


@dataclass(frozen=True)
class Exchanged(Event):
    seat: int
    cards: tuple[str, ...]
    """Empty for a trusted seat."""
    whole_hand: bool


@dataclass(frozen=True)
class Frenzy(Event):
    seat: int


@dataclass(frozen=True)
class HandEmptied(Event):
    """For the second time in a turn."""

    seat: int


@dataclass(frozen=True)
class RoyalHid(Event):
    seat: int
    walls: Run


@dataclass(frozen=True)
class RoyalTested(Event):
    seat: int
    exposed: bool
    wall: int
    """Where the royal card is, or was."""


@dataclass(frozen=True)
class KnockedOut(Event):
    seat: int
    last: bool
    """Whether that ends the game."""


@dataclass(frozen=True)
class Won(Event):
    seat: int


@dataclass(frozen=True)
class Corrected(Event):
    fact: Fact
    seat: int
    value: int
    """The new number, or 1 and 0 for there and not there."""
    wall: int = 0
