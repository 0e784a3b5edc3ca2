"""What The Wizard's Tower reports."""

from engines.castle_panic.events import Seen
from engines.core.event import Event


class WizardsTowerPlaced(Event):
    arc: int


class WizardDeck(Event):
    """It leaves the game with its Tower, and comes back with it."""

    open: bool


class TokenRedrawn(Event):
    """It cannot be a starting Monster, so it goes back."""

    token: str


class HarbingersAdded(Event):
    count: int
    among: tuple[str, ...]
    later: tuple[str, ...]
    """The tokens of another box that join the pile with them."""


class HarbingerChosen(Event):
    """For the Overlord alone."""

    token: str


class HandsGrew(Event):
    """Death Benefit."""

    hand_size: int


class TarCaught(Event):
    """Flaming Tar. The flame follows."""


class TooQuiet(Event):
    """The Imps follow."""


class FireGrew(Event):
    """Growing Fire. The flames follow."""

    arc: int


class Summoned(Event):
    """Imps, in the Forest."""

    arcs: tuple[int, ...]


class Stayed(Event):
    """The Dragon's roll leaves it where it is."""

    monster: Seen


class Doused(Event):
    """Every Monster loses its flames."""

    structures: bool


class Doubled(Event):
    """A slain Monster takes the Doppelgänger's place."""

    monster: Seen


class FortifyMoved(Event):
    origin: int


class Foreseen(Event):
    """The top of the deck is in this order."""

    cards: tuple[str, ...]
