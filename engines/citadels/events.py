"""What happens in a game. Only `Chose`, `Got` and `Gave` name a hidden card, and each is for one seat."""

from engines.citadels.city import Score
from engines.core.event import Event
from engines.core.rack import Held


class Began(Event):
    crown: int
    fresh: bool
    """False for a game that starts from a position."""


class LeftOut(Event):
    card: str


class RoundBegan(Event):
    number: int
    crown: int


class TurnedUp(Event):
    character: str
    stays: bool = True


class PicksUnseen(Event):
    seat: int
    takes_face_down: bool
    buries: bool


class Picked(Event):
    seat: int
    place: int | None
    """In the row of real cards, told only for a computer, whose cards someone else must move."""
    buried: bool = False


class Chose(Event):
    character: str
    place: int | None
    buried: bool = False


class Unanswered(Event):
    character: str
    asked: bool
    """Whether the call waited for someone to say so."""


class Called(Event):
    seat: int
    character: str
    gold: int
    late: bool
    claimed: bool
    """Whether its card was laid, and not known to the table."""


class Note(Event):
    """A fact that needs no more than a seat, and perhaps a card or another seat."""

    what: str
    seat: int
    card: str = ""
    other: int = 0
    is_routine: bool = False
    """Whether the players have been through this in an earlier round."""


class Paid(Event):
    """None stands for the bank."""

    giver: int | None
    taker: int | None
    amount: int
    why: str
    purse: int
    """The taker's gold afterwards, or the giver's if the bank took it."""
    requested: bool = False
    """For income: the player asked for it."""


class Drew(Event):
    seat: int
    count: int
    why: str
    keeps: int = 0
    """How many of them, if not all."""


class Racked(Event):
    """Where a computer's new real card goes."""

    seat: int
    slot: int
    place: int | None = None
    """Its position among the cards that were scanned together."""


class Unracked(Event):
    """Which of a computer's real cards leaves its hand."""

    seat: int
    slot: int


class Got(Event):
    held: Held
    place: int | None = None


class Gave(Event):
    held: Held


class Discarded(Event):
    seat: int
    count: int
    why: str


class Built(Event):
    seat: int
    card: str
    paid: int
    purse: int
    size: int
    to_go: int
    """How many more districts would finish the city."""


class Rolled(Event):
    seat: int
    face: int
    target: str = ""
    worth: int = 0


class Destroyed(Event):
    seat: int
    owner: int
    card: str
    coins: int
    left: int
    """How many districts the city still has."""


class Looted(Event):
    """All that the Thief of Kids' Citadels took from one player, coin by coin."""

    seat: int
    owner: int
    amount: int
    purse: int


class Raised(Event):
    seat: int
    owner: int
    card: str
    worth: int


class Traded(Event):
    seat: int
    owner: int
    given: str
    taken: str


class Corrected(Event):
    fact: str
    seat: int
    card: str = ""
    amount: int = 0


class Ended(Event):
    scores: tuple[Score, ...]
    winners: tuple[int, ...]
