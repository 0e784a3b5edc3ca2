"""What a picture of the game should point out. Places are named as that game's drawing names them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum


class Danger(StrEnum):
    SURE = "sure"
    """It falls next, unless someone acts."""
    POSSIBLE = "possible"
    ATTACKER = "attacker"


@dataclass(frozen=True)
class ScoreLine:
    label: str
    points: int


@dataclass(frozen=True)
class Marks:
    """They rest on public facts alone, so that they can be shown to anyone."""

    threats: Mapping[str, Danger] = field(default_factory=dict)
    targets: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By card: the places that it could reach in this turn, whether or not the player holds it."""
    ending: str = ""
    """Why the game ended as it did."""
    scores: Sequence[Sequence[ScoreLine]] = ()
    """By seat, once the game is over: what adds up to its score."""
