"""What the rules report."""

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


class Began(Event):
    from_position: bool


class FirstPlayer(Event):
    seat: int


class TurnBegan(Event):
    seat: int
    saboteurs: Run


class Finished(Event):
    """The seat has chosen Done."""

    seat: int


class WallsBuilt(Event):
    seat: int
    walls: Run


class Draws(Event):
    seat: int
    count: int
    reason: Reason


class Reshuffled(Event):
    pass


class Gained(Event):
    """For its seat alone."""

    held: Held


class Lost(Event):
    """For its seat alone."""

    held: tuple[Held, ...]
    unasked: bool
    """Whether another player took them."""


class Racked(Event):
    """A computer's real cards, which a person must move."""

    seat: int
    slots: tuple[int, ...]
    arriving: bool


class Played(Event):
    seat: int
    deed: Deed
    target: int
    walls: Run = ()
    others: int = 0
    """For a play on a Moat or Boat: how many more of those the target has."""


class Fired(Event):
    seat: int
    target: int
    walls: Run
    ammo: tuple[str, ...]
    catapults: int


class Undefended(Event):
    seat: int


class Defended(Event):
    seat: int
    attacker: int
    against: Deed
    kind: Kind
    walls: Run


class WallsFell(Event):
    seat: int
    walls: Run
    cause: Deed
    by: int | None
    """None for Saboteurs: the table does not keep who laid them."""
    reflected: bool
    debris: tuple[str, ...]
    left: int


class WallsShown(Event):
    seat: int
    walls: Run
    cards: tuple[str, ...]


class BoatSank(Event):
    seat: int
    by: int
    left: int = 0


class DragonSought(Event):
    seat: int
    target: int
    found: bool


class Exchanged(Event):
    seat: int
    cards: tuple[str, ...]
    """Empty for a trusted seat."""
    whole_hand: bool


class Frenzy(Event):
    seat: int


class HandEmptied(Event):
    """For the second time in a turn."""

    seat: int


class RoyalHid(Event):
    seat: int
    walls: Run


class RoyalTested(Event):
    seat: int
    exposed: bool
    wall: int
    """Where the royal card is, or was."""


class KnockedOut(Event):
    seat: int
    last: bool
    """Whether that ends the game."""


class Won(Event):
    seat: int


class Corrected(Event):
    fact: Fact
    seat: int
    value: int
    """The new number, or 1 and 0 for there and not there."""
    wall: int = 0
