"""Where an input came from. It decides who may act, and where the reply goes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Origin:
    """With neither field, it is a phone or program that sees only the public game."""

    seat: int | None = None
    """The seat whose key came with the input."""
    at_table: bool = False
    """Whether a hand was on the table's own controls, where the other players can see it."""


TABLE = Origin(at_table=True)
ANYONE = Origin()
