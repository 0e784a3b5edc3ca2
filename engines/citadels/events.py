"""What happens in a game. Only `Chose`, `Got` and `Gave` name a hidden card, and each is for one seat."""

from dataclasses import dataclass

from engines.citadels.city import Score
from engines.core.event import Event
from engines.core.rack import Held


@dataclass(frozen=True)
class Began(Event):
    crown: int
    fresh: bool
    """False for a game that starts from a position."""


@dataclass(frozen=True)
class LeftOut(Event):
    card: str


@dataclass(frozen=True)
class RoundBegan(Event):
    number: int
    crown: int


@dataclass(frozen=True)
class TurnedUp(Event):
    character: str
    stays: bool = True


@dataclass(frozen=True)
class PicksUnseen(Event):
    seat: int
    takes_face_down: bool
    buries: bool


@dataclass(frozen=True)
class Picked(Event):
    seat: int
    place: int | None
    """In the row of real cards, told only for a computer, whose cards someone else must move."""
    buried: bool = False


@dataclass(frozen=True)
class Chose(Event):
    character: str
    place: int | None
    buried: bool = False


@dataclass(frozen=True)
class Unanswered(Event):
    character: str


@dataclass(frozen=True)
class Called(Event):
    seat: int
    character: str
    gold: int
    late: bool = False


@dataclass(frozen=True)
class Note(Event):
    """A fact that needs no more than a seat, and perhaps a card or another seat."""

    what: str
    seat: int
    card: str = ""
    other: int = 0


@dataclass(frozen=True)
class Paid(Event):
    """None stands for the bank."""

    giver: int | None
    taker: int | None
    amount: int
    why: str
    purse: int
    """The taker's gold afterwards, or the giver's if the bank took it."""


@dataclass(frozen=True)
class Drew(Event):
    seat: int
    count: int
    why: str
    keeps: int = 0
    """How many of them, if not all."""


@dataclass(frozen=True)
class Racked(Event):
    """Where a computer's new real card goes."""

    seat: int
    slot: int
    place: int | None = None
    """Its position among the cards that were scanned together."""


@dataclass(frozen=True)
class Unracked(Event):
    """Which of a computer's real cards leaves its hand."""

    seat: int
    slot: int


@dataclass(frozen=True)
class Got(Event):
    held: Held
    place: int | None = None


@dataclass(frozen=True)
class Gave(Event):
    held: Held


@dataclass(frozen=True)
class Discarded(Event):
    seat: int
    count: int
    why: str


@dataclass(frozen=True)
class Built(Event):
    seat: int
    card: str
    paid: int
    purse: int
    size: int


@dataclass(frozen=True)
class Rolled(Event):
    seat: int
    face: int
    target: str = ""
    worth: int = 0


@dataclass(frozen=True)
class Destroyed(Event):
    seat: int
    owner: int
    card: str
    coins: int


@dataclass(frozen=True)
class Raised(Event):
    seat: int
    owner: int
    card: str
    worth: int


@dataclass(frozen=True)
class Traded(Event):
    seat: int
    owner: int
    given: str
    taken: str


@dataclass(frozen=True)
class Corrected(Event):
    fact: str
    seat: int
    card: str = ""
    amount: int = 0


@dataclass(frozen=True)
class Ended(Event):
    scores: tuple[Score, ...]
    winners: tuple[int, ...]
