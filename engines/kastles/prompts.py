"""Every question that the rules ask.

| Kind         | About      | Option ids -> values                                        |
|--------------|------------|-------------------------------------------------------------|
| first-player | None       | seat-N -> N; random -> None                                 |
| card         | Drawing    | card -> the id                                              |
| royal        | Drawing    | kingster-queenie -> the id; other -> None                   |
| action       | None       | done, then cards, then verbs -> the id                      |
| defend       | Attack     | done, then cards -> the id                                  |
| dragon       | the seeker | no -> None; the Dragon -> its id                            |
| choice       | Using      | `Move.id` -> Move                                           |
| choice       | Striking   | seat-N -> N                                                 |
| choice       | Aiming     | wall numbers, joined by hyphens -> Run                      |
| choice       | Pairing    | card -> the id                                              |
| choice       | Loading    | fire, then cards -> the id                                  |
| choice       | Discarding | card -> the id                                              |
| fix          | Fixing     | a `Fact`, seat-N, a number, a `Mend` or a card, by its step |

A prompt's kind is public, so all the details of a play share one: Back must leave nobody the wiser.
"""

from dataclasses import dataclass
from enum import StrEnum

from engines.kastles.box import Run
from engines.kastles.cards import Kind
from engines.kastles.state import Deed


class Ask(StrEnum):
    FIRST_PLAYER = "first-player"
    CARD = "card"
    ROYAL = "royal"
    ACTION = "action"
    DEFEND = "defend"
    DRAGON = "dragon"
    CHOICE = "choice"
    FIX = "fix"


class Verb(StrEnum):
    DONE = "done"
    FIRE = "fire"
    DISCARD = "discard"
    DISCARD_ALL = "discard-all"
    DO_OR_DIE = "do-or-die"


class Source(StrEnum):
    DECK = "deck"
    SPIED_WALL = "spied-wall"
    FALLEN_WALL = "fallen-wall"
    HAND = "hand"


@dataclass(frozen=True)
class Drawing:
    source: Source
    owner: int = 0
    wall: int = 0


@dataclass(frozen=True)
class Using:
    kind: Kind


@dataclass(frozen=True)
class Striking:
    walls: int


@dataclass(frozen=True)
class Aiming:
    deed: Deed
    owner: int
    chosen: Run = ()


@dataclass(frozen=True)
class Pairing:
    kind: Kind


@dataclass(frozen=True)
class Loading:
    loaded: tuple[str, ...]


@dataclass(frozen=True)
class Discarding:
    pass


class Fact(StrEnum):
    """What a correction can change."""

    WALL = "wall"
    GUNPOWDER = "gunpowder"
    SABOTEUR = "saboteur"
    JACKO = "jacko"
    SPY = "spy"
    CATAPULTS = "catapults"
    MOAT = "moat"
    BOAT = "boat"
    MOATS = "moats"
    BOATS = "boats"
    HAND = "hand"
    EXCHANGE = "exchange"
    DO_OR_DIE = "do-or-die"
    TURN = "turn"
    FIRED = "fired"
    FRENZY = "frenzy"
    DECK = "deck"


class Step(StrEnum):
    FACT = "fact"
    SEAT = "seat"
    WALL = "wall"
    NUMBER = "number"
    MEND = "mend"
    WRONG_CARD = "wrong-card"
    RIGHT_CARD = "right-card"


class Mend(StrEnum):
    REPLACE = "replace"
    ADD = "add"
    REMOVE = "remove"


@dataclass(frozen=True)
class Fixing:
    step: Step
    fact: Fact | None = None
    seat: int = 0
