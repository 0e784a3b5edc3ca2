"""A game's lesson for a newcomer: things to hear, pieces to find, and a practice turn to play.

The table adds how to give each answer, and the real rules say what came of it. So a lesson's own words
say only what to do, and why. A `hands` text is left out for a learner who uses the buttons alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.core.setup import Json

LEARNER = 1
"""The learner's seat. The lesson answers for all the others."""


@dataclass(frozen=True)
class Tell:
    text: str = ""
    hands: str = ""


@dataclass(frozen=True)
class Find:
    """Pick these pieces out of the box, by scanning."""

    text: str
    pieces: Sequence[str]


@dataclass(frozen=True)
class Do:
    """Answer the practice game's prompt."""

    text: str
    answer: str
    then: Sequence[str] = ()
    """The answers that follow, which the lesson gives itself."""
    hands: str = ""
    """What to do with the real pieces afterward."""
    lays: bool = False
    """Whether the answer is a piece that a real game would have laid on the pad."""


Step = Tell | Find | Do


@dataclass(frozen=True)
class Lesson:
    request: Json
    """The practice game, as for a new game. Its seed fixes every virtual draw and roll."""
    steps: Sequence[Step]

    @property
    def pieces(self) -> list[str]:
        return [piece for step in self.steps if isinstance(step, Find) for piece in step.pieces]
