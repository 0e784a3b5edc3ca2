"""The lines that wait to be spoken, and the rules for what gives way."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from controller.table.ports import Utterance

BEHIND_SECONDS = 8
"""With more than this to say, news turns brief once the players have moved on."""
FAR_BEHIND_SECONDS = 150
"""With more than this, it turns brief even if they have not."""
MOST_LINES = 200


@dataclass(frozen=True)
class Queued(Utterance):
    number: int = 0
    """Its place among the lines of every channel."""
    reply: bool = False
    """Whether it answers a seat's key press, with nothing said in the room since."""


@dataclass(frozen=True)
class _Waiting:
    line: Queued
    inputs: int
    """How many inputs came before it. The lines that one input brings share a number."""
    words: int


class Backlog:
    def __init__(self) -> None:
        self._waiting: deque[_Waiting] = deque()
        self._inputs = 0

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def first(self) -> Queued | None:
        return self._waiting[0].line if self._waiting else None

    def add(self, line: Queued) -> None:
        self._waiting.append(_Waiting(line, self._inputs, len(line.text.split())))
        if len(self._waiting) > MOST_LINES:
            self._waiting.remove(self._least_missed())

    def note_input(self) -> None:
        self._inputs += 1

    def drop(self, unwanted: Callable[[Utterance], bool]) -> None:
        self._waiting = deque(waiting for waiting in self._waiting if not unwanted(waiting.line))

    def take(self, rate: int) -> Queued | None:
        """The next line, with the wording to use as its `text`."""
        while self._waiting:
            behind = self._waiting[0].line.news and self._behind(rate)
            line = self._waiting.popleft().line
            if not behind:
                return line
            if line.brief:
                return replace(line, text=line.brief)
        return None

    def _behind(self, rate: int) -> bool:
        """However long the news of one input is, such as a set-up, it is not behind until more follows."""
        news = [waiting for waiting in self._waiting if waiting.line.news]
        moved_on = news[-1].inputs > news[0].inputs
        seconds = sum(waiting.words for waiting in news) * 60 / rate
        return seconds > (BEHIND_SECONDS if moved_on else FAR_BEHIND_SECONDS)

    def _least_missed(self) -> _Waiting:
        """The oldest line that need not be said, or failing that the oldest. The newest always stays."""
        older = list(self._waiting)[:-1]
        return min(older, key=lambda waiting: waiting.line.news and bool(waiting.line.brief))
