"""What the table says."""

from dataclasses import dataclass
from enum import StrEnum


class Sound(StrEnum):
    TICK = "tick"
    ACCEPTED = "accepted"
    REFUSED = "refused"
    YOUR_TURN = "your-turn"
    DIE = "die"
    DAMAGE = "damage"
    FALL = "fall"


class Verbosity(StrEnum):
    BRIEF = "brief"
    NORMAL = "normal"
    FULL = "full"


@dataclass(frozen=True)
class Line:
    """One piece of news, in whole sentences."""

    text: str
    brief: str | None = None
    """The brief wording: None for the same words, "" for none."""
    more: str = ""
    """Added at full verbosity."""
    sound: Sound | None = None
    rule: str | None = None
    """The key in `Guide.rules` of the rule behind it, for Explain and the guided game."""
    full: str | None = None
    """The wording at full verbosity, before `more`, where it is not `text`."""
    story: str | None = None
    """The journal's wording: None for `text`, and "" for an instruction or a prompt, which it leaves out."""
    deed: str = ""
    """What a player did, to follow "Undid": "Ann's trade of a Red Knight for Bo's Brick"."""
    gist: str = ""
    """A short sentence in the past tense for "Since my last turn", if this still matters a turn later."""
    concerns: tuple[int, ...] = ()
    """The seats to which the gist matters, if not to all."""
    opens_turn: int | None = None
    """The seat whose turn this line announces. Its briefing follows the news."""
    for_seat: int | None = None
    """The one seat that needs this public line, such as a slot. The room hears it only if that seat has no
    channel, and the journal leaves it out."""

    def at(self, verbosity: Verbosity) -> str:
        if verbosity is Verbosity.BRIEF and self.brief is not None:
            return self.brief
        if verbosity is Verbosity.FULL:
            return f"{self.full or self.text} {self.more}".strip()
        return self.text
