"""A game to play and listen to, with no table around it. Each game adds its own ways to arrange one."""

from typing import Any, Self

from engines.core.event import Event, Viewer
from engines.core.game import Engine, Question, Reply
from engines.core.line import Line, Verbosity
from engines.core.match import Match
from engines.core.prompt import Prompt
from engines.core.setup import Json
from engines.core.testing.speech import check_words, narrate


class Scene:
    """The test answers for every seat. Each answer must be an option, be worded, and leave no fault."""

    def __init__(self, engine: Engine[Any]) -> None:
        self.engine = engine
        self.match = Match.start(engine.rules)
        self.news: list[list[Event]] = []
        """The events of each answer in the last `play`."""
        self._listen()

    def play(self, *answers: object) -> Self:
        self.news = []
        for answer in map(str, answers):
            assert answer in self.options, f"{answer} is not among the {self.asks} options {self.options}"
            self.match.answer(answer)
            self._listen()
        return self

    def lay(self, piece: str) -> Self:
        """A piece or verb that is no option, but one of the prompt's shortcuts."""
        return self.play(*self.prompt.shortcuts[piece])

    def correct(self, *answers: object) -> Self:
        self.match = self.match.correction()
        return self.play(*answers)

    def _listen(self) -> None:
        self.news.append(self.match.take_events())
        narrate(self.engine, self.news[-1])
        if self.match.prompt:
            check_words(self.question.text)
        if self.settled:
            assert not (faults := self.engine.rules.faults(self.state)), faults

    @property
    def settled(self) -> bool:
        """Whether no piece is in mid-air, so that all can be counted."""
        return self.match.between_actions

    # Where the game stands

    @property
    def state(self) -> Any:
        return self.match.state

    @property
    def prompt(self) -> Prompt[Any]:
        assert self.match.prompt, "the game is over"
        return self.match.prompt

    @property
    def asks(self) -> str | None:
        return self.match.prompt.kind if self.match.prompt else None

    @property
    def asked(self) -> int:
        return self.prompt.seat

    @property
    def options(self) -> list[str]:
        return [*self.match.prompt.options] if self.match.prompt else []

    @property
    def view(self) -> Json:
        return self.seen_by(None)

    def seen_by(self, viewer: Viewer) -> Json:
        return self.engine.rules.view(self.state, viewer)

    def hand(self, seat: int) -> Any:
        return self.seen_by(seat)["hands"][seat - 1]

    # What it says

    def lines(self, seat: Viewer = None) -> list[Line]:
        """The news of the last `play`: for everyone, or for this seat alone."""
        audience = (seat,) if seat else None
        heard = ([event for event in events if event.audience == audience] for events in self.news)
        return [line for events in heard for line in narrate(self.engine, events)]

    def told(self, seat: Viewer) -> str:
        return " ".join(line.text for line in self.lines(seat))

    @property
    def said(self) -> str:
        return self.told(None)

    def says(self, *facts: str, verbosity: Verbosity = Verbosity.NORMAL) -> Self:
        heard = " ".join(line.at(verbosity) for line in self.lines())
        for fact in facts:
            assert fact.casefold() in heard.casefold(), f"{fact!r} is not in {heard!r}"
        return self

    def always_says(self, *facts: str) -> Self:
        for verbosity in Verbosity:
            self.says(*facts, verbosity=verbosity)
        return self

    @property
    def question(self) -> Question:
        return self.engine.narrator.question(self.state, self.prompt)

    def refusal(self, attempt: str) -> str:
        """The reason why this is no answer now."""
        assert attempt not in self.options and attempt not in self.prompt.shortcuts
        return self.engine.narrator.refusal(self.state, self.prompt, attempt).text

    def ask(self, topic: str, viewer: Viewer = None) -> Reply:
        return self.engine.guide.answer(self.state, self.match.prompt, topic, viewer).whole()

    def hear(self, topic: str, viewer: Viewer = None) -> str:
        """Every part of the reply."""
        return " ".join(self.ask(topic, viewer).parts)

    def look(self, piece: str, viewer: Viewer) -> Reply:
        return self.engine.guide.look(self.state, self.match.prompt, piece, viewer)
