"""The news of one answer, as it is put together."""

from collections.abc import Sequence
from dataclasses import replace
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
        """The place that this line named last, which is "there" from then on."""
        self.subject: Seen | None = None
        """The Monster that the last sentence is about, if that sentence can `go_on`."""
        self.cause = ""
        """The name of the last token, shot or card, for what it goes on to destroy."""
        self.in_flight = False
        """Whether this line is about a shot."""
        self._events = events
        self._index = 0
        self._joins = False
        self._closing: list[Line] = []
        self._asides: list[Line] = []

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
        for line in self._closing:
            self._append(line)
        self.lines += self._asides
        self._closing, self._asides = [], []
        self._joins, self.here, self.subject, self.in_flight = False, None, None, False

    def say(
        self,
        text: str,
        brief: str | None = None,
        more: str = "",
        sound: Sound | None = None,
        rule: str | None = None,
        full: str | None = None,
        story: str | None = None,
        gist: str = "",
    ) -> None:
        self._append(
            replace(_line(text, brief, full, story, more), sound=sound, rule=rule, gist=sentence(gist))
        )

    def go_on(self, clause: str, brief: str, full: str = "") -> None:
        """Carry the last sentence on. The other wordings are sentences of their own."""
        last = self.lines.pop()
        text, story, longest = (
            f"{(each or '')[:-1]}, {clause}." for each in (last.text, last.story, last.full)
        )
        self.lines.append(replace(last, text=text, story=story, full=longest))
        self.say("", brief, full=full)

    def close(self, text: str, brief: str | None = None, full: str | None = None) -> None:
        """Words that wait until the rest of this line is told."""
        self._closing.append(_line(text, brief, full, None))

    def add(self, text: str, rule: str | None = None) -> None:
        """For full verbosity alone."""
        self.say("", full=text, rule=rule)

    def instruct(self, text: str, brief: str | None = None, more: str = "", rule: str | None = None) -> None:
        """It is no part of the story."""
        self.say(text, brief, more, rule=rule, story="")

    def handle(
        self, instruction: str, fact: str, brief: str | None = None, rule: str | None = None, gist: str = ""
    ) -> None:
        """A change that someone must make on a real board, and that is only news on a virtual one."""
        self.say(instruction if self.box.real_board else fact, brief, rule=rule, story=fact, gist=gist)

    def remind(self, instruction: str) -> str:
        """For full verbosity, where the news has made plain what to do with the real board."""
        return instruction if self.box.real_board else ""

    def aside(self, seat: int, text: str, brief: str | None = None, more: str = "") -> None:
        """About one seat's rack. It follows this line. People in the room tend a computer's rack."""
        alone = self.near(0).audience is None and not self.box.is_computer(seat)
        self._asides.append(replace(_line(text, brief, None, "", more), for_seat=seat if alone else None))

    def did(self, deed: str) -> None:
        """Name what a player did, for Undo. A secret has no such name."""
        if self.near(0).audience is None:
            self._append(replace(_line("", None, None, None), deed=deed))

    def mark(self, *, concerns: tuple[int, ...] = (), opens_turn: int | None = None) -> None:
        self.lines[-1] = replace(self.lines[-1], concerns=concerns, opens_turn=opens_turn)

    def the(self, seen: Seen, *, ring_known: bool = False) -> str:
        """ "the Troll in the Knight ring of arc 1", or as little of that as leaves no doubt."""
        where = f"in arc {seen.arc}" if ring_known else f"in {place(seen.space)}"
        named = f"the {self.monster(seen)} {'there' if seen.space == self.here else where}"
        self.here = seen.space
        return named

    def shot(self, named: str) -> str:
        """A Boulder or a breath of fire is "it" in the line that has named it."""
        return "it" if self.in_flight else named

    def group(self, monsters: Sequence[Seen]) -> str:
        """ "two Orcs and a Troll"."""
        return self.pieces(each.kind for each in monsters)

    def _append(self, new: Line) -> None:
        if not any((*_wordings(new), new.deed)):
            return
        if self._joins:
            last = self.lines.pop()
            text, brief, full, more, story, gist = (
                " ".join(filter(None, pair)) for pair in zip(_wordings(last), _wordings(new), strict=True)
            )
            sound, rule, deed = last.sound or new.sound, last.rule or new.rule, last.deed or new.deed
            new = Line(
                text, brief, more, sound, rule, full, story, deed, gist, last.concerns, last.opens_turn
            )
        self.lines.append(new)
        self._joins, self.subject = True, None


def _line(text: str, brief: str | None, full: str | None, story: str | None, more: str = "") -> Line:
    brief, full, story = (sentence((text if each is None else each).strip()) for each in (brief, full, story))
    return Line(sentence(text.strip()), brief, sentence(more.strip()), full=full, story=story)


def _wordings(line: Line) -> tuple[str | None, ...]:
    return line.text, line.brief, line.full, line.more, line.story, line.gist


def verb(word: str, subjects: Sequence[object]) -> str:
    return word if len(subjects) != 1 else word + ("es" if word.endswith(("o", "sh", "ch")) else "s")
