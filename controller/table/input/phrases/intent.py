"""What a phrase comes to. It is worked out first, with no effect, and only then carried out."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from controller.table.input.controls import Controls
from engines.core.event import Viewer
from engines.core.line import Line
from engines.core.phrasebook import Word


class Outcome(StrEnum):
    DONE = "done"
    ANSWERED = "answered"
    ASKED = "asked"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Detail:
    """A move that waits for one more answer. Nothing of it has been played."""

    words: tuple[Word, ...]
    given: tuple[str, ...]
    among: tuple[str, ...]
    doubtful: bool


@dataclass(frozen=True)
class Intent:
    outcome: Outcome
    meaning: str = ""
    """In the table's words. Empty for what is refused or not understood."""
    do: Callable[[Controls, str], None] | None = None
    """It is given the words to say back, if any."""
    reply: Line | str = ""
    secret_of: Viewer = None
    """The one seat that may hear the meaning and the reply."""
    awaits: "Intent | Detail | None" = None
    """What a "yes" would do, or the move that the next phrase may complete."""
    warning: str = ""

    def confirmed(self, lead: str = "") -> "Intent":
        words = f"{lead}{self.meaning}? {self.warning} Say yes or no.".replace("?  ", "? ")
        return Intent(Outcome.ASKED, self.meaning, None, words, self.secret_of, self)


def refused(reason: Line | str, secret_of: Viewer = None) -> Intent:
    return Intent(Outcome.ANSWERED, reply=reason, secret_of=secret_of)
