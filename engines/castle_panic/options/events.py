"""What the optional rules report."""

from engines.core.event import Event


class HomeChosen(Event):
    seat: int | None
    """None for the King."""
    arc: int


class HomeLost(Event):
    seat: int
    out: bool


class KingsTowerFell(Event):
    hand_size: int


class SecondWave(Event):
    """The discards stand in for the empty pile, until this turn's draws are made."""

    begins: bool


class Charge(Event):
    """Final Charge! The roll follows."""


class TokenHeld(Event):
    """For the Overlord alone."""

    token: str


class OverlordRefills(Event):
    """For a trusted Overlord."""

    size: int


class TradedIn(Event):
    pass
