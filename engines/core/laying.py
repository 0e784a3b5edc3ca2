"""Laying a piece says everything that it implies.

At each prompt, a game's `Engine.means` says what the piece implies there. The table gives those answers, one
after another, as a single step. A piece may skip only answers that say "no more", or that its pad tells.
"""

from dataclasses import dataclass

from engines.core.prompt import Use


@dataclass(frozen=True)
class Laid:
    """A piece on its way to the prompt that it answers. One that waits is saved with the game."""

    piece: str
    seat: int | None = None
    """Whose pad it was laid on, or None for a shared pad."""
    uid: str | None = None
    turn: int = 0
    """How many turns had begun when it was laid."""
    goal: str = ""
    """What it was laid for, in the game's own terms. Empty until it has skipped something."""
    suggests: str = ""
    """While it waits: the option that Select takes."""

    def may_be_of(self, seat: int) -> bool:
        return self.seat in (None, seat)


@dataclass(frozen=True)
class Take:
    """Give this answer, or else the piece itself, and be done."""

    answer: str = ""


@dataclass(frozen=True)
class Skip:
    """Give this answer, and go on towards the goal. `assumed` tells the room, if the news would not."""

    answer: str
    goal: str
    assumed: str = ""


@dataclass(frozen=True)
class Wait:
    """Someone must answer this prompt first, and then the piece goes on."""

    words: str
    suggests: str = ""
    """The option that Select is to take. The words then stand in for the prompt's cue and list."""
    private: bool = False
    """Whether only the seat that is asked may hear the words of a suggestion."""
    use: Use | None = Use.SPEND
    """Where the piece will go in the end, so that a nudge is refused now, and not once it has waited."""


@dataclass(frozen=True)
class Spent:
    """The piece has said all that it can."""


@dataclass(frozen=True)
class Unwanted:
    """It is of no use after all. What it skipped is taken back, unless that has shown something hidden.

    The words are public, so they are the same for every hidden card.
    """

    words: str


Meaning = Take | Skip | Wait | Spent | Unwanted
