"""The table's voice for one game."""

from collections.abc import Sequence
from typing import Any

from engines.core.event import Event
from engines.core.game import Question
from engines.core.line import Line
from engines.core.prompt import Prompt
from engines.kastles.state import State
from engines.kastles.words import changes, news, refusals
from engines.kastles.words.names import Names
from engines.kastles.words.questions import Asker


class Narrator:
    def __init__(self, names: Names) -> None:
        self._names = names

    def narrate(self, events: Sequence[Event]) -> list[Line]:
        return news.narrate(self._names, events)

    def question(self, state: State, prompt: Prompt[Any]) -> Question:
        return Asker(self._names, state, prompt).question()

    def refusal(self, state: State, prompt: Prompt[Any], attempt: str) -> Line:
        return refusals.refusal(self._names, state, prompt, attempt)

    def recap(self, state: State) -> list[Line]:
        return [Line(self._names.scores(state)), Line(self._names.turn(state))]

    def changes(self, old: State, new: State) -> list[Line]:
        return changes.changes(self._names, old, new)
