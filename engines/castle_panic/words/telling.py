"""The news of one answer, as it is put together."""

from collections.abc import Callable, Sequence
from functools import singledispatch
from typing import Any

from engines.castle_panic.board import Space
from engines.castle_panic.box import Box
from engines.castle_panic.events import Seen
from engines.castle_panic.rules.play import Play
from engines.castle_panic.words.names import Names, place
from engines.core.english import sentence
from engines.core.event import Event
from engines.core.line import Line, Sound


@singledispatch
def word(event: Event, telling: "Telling") -> None:
    raise TypeError(f"{type(event).__name__} has no wording")


class Telling(Names):
    """An event's words join the line before, unless they `begin` a new one."""

    def __init__(self, box: Box[Play], events: Sequence[Event]) -> None:
        super().__init__(box)
        self.lines: list[Line] = []
        self.here: Space | None = None
        """The place that this line named last, which need not be named again."""
        self.after_line: Callable[[], None] | None = None
        """Words that wait until this line's news is told."""
        self._events = events
        self._index = 0
        self._joins = False

    def tell(self) -> list[Line]:
        for index, event in enumerate(self._events):
            self._index = index
            word(event, self)
        self.begin()
        return self.lines

    def near(self, offset: int) -> Any:
        """The event so many places after this one, or None."""
        index = self._index + offset
        return self._events[index] if 0 <= index < len(self._events) else None

    def begin(self) -> None:
        waiting, self.after_line = self.after_line, None
        if waiting:
            waiting()
        self._joins, self.here = False, None

    def say(
        self,
        text: str,
        brief: str | None = None,
        more: str = "",
        sound: Sound | None = None,
        rule: str | None = None,
        full: str | None = None,
    ) -> None:
        words = [sentence((text if each is None else each).strip()) for each in (text, brief, full, more)]
        if not any(words):
            return
        if self._joins:
            last = self.lines.pop()
            before = (last.text, last.brief, last.full, last.more)
            words = [" ".join(filter(None, pair)) for pair in zip(before, words, strict=True)]
            sound, rule = last.sound or sound, rule or last.rule
        self.lines.append(Line(words[0], words[1], words[3], sound, rule, words[2]))
        self._joins = True

    def add(self, text: str, rule: str | None = None) -> None:
        """For full verbosity alone."""
        self.say("", full=text, rule=rule)

    def do(self, instruction: str) -> None:
        """Something to do with the real board, which brief speech leaves to the players."""
        if self.box.real_board:
            self.say(instruction, "")

    def the(self, seen: Seen) -> str:
        named = f"the {self.monster(seen)}" + ("" if seen.space == self.here else f" in {place(seen.space)}")
        self.here = seen.space
        return named

    def group(self, monsters: Sequence[Seen]) -> str:
        """Of one space, which the sentence goes on to name."""
        return (
            f"the {self.piece(monsters[0].kind)}"
            if len(monsters) == 1
            else self.pieces(each.kind for each in monsters)
        )


def verb(word: str, subjects: Sequence[object]) -> str:
    return word if len(subjects) != 1 else word + ("es" if word.endswith(("o", "sh", "ch")) else "s")


def bare(named: str) -> str:
    """Normal speech does without the article."""
    return named.removeprefix("the ")
