"""The questions that the rules ask, and the verbs that answer them."""

from dataclasses import field
from enum import StrEnum

from engines.core.record import record

NOBODY = "nobody"
TAKE_GOLD = "take-gold"
DRAW = "draw"
INCOME = "income"


class Kind(StrEnum):
    FIRST = "first-player"
    LEAVE_OUT = "leave-out"
    CARD = "card"
    CHARACTER = "character"
    BURY = "bury"
    CALL = "call"
    CLAIMANT = "claimant"
    THANKS = "thanks"
    ACTION = "action"
    POWER = "power"
    BUILD = "build"
    KEEP = "keep"
    DISCARD = "discard"
    TAKE = "take"
    VICTIM = "victim"
    PLAYER = "player"
    DISTRICT = "district"
    TRIBUTE = "tribute"
    GRAVEYARD = "graveyard"
    BELL = "bell"
    DIE = "die"
    FACT = "fact"
    AMOUNT = "amount"
    TRUE_CARD = "true-card"


@record
class About:
    """What a prompt's wording needs. All of it is public."""

    why: str = ""
    """The power, district or pile behind the question."""
    number: int = 0
    total: int = 0
    seat: int = 0
    """The other player concerned."""
    card: str = ""
    just_scanned: str = field(default="", repr=False)
    """The one exception: the row's latest character, which only a private cue may name."""
