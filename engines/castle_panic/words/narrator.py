"""Castle Panic's narrator."""

from collections.abc import Sequence
from typing import Any

from engines.castle_panic.box import Box
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import State

# Importing these registers the wording of every event.
from engines.castle_panic.words import (  # noqa: F401
    changes,
    news_cards,
    news_castle,
    news_game,
    news_monsters,
    news_moves,
    news_tokens,
)
from engines.castle_panic.words.names import Names
from engines.castle_panic.words.questions import Asking
from engines.castle_panic.words.refusals import refusal
from engines.castle_panic.words.telling import Telling
from engines.core.event import Event
from engines.core.game import Question
from engines.core.line import Line
from engines.core.prompt import Prompt


class Narrator:
    def __init__(self, box: Box[Play]) -> None:
        self._box = box
        self._names = Names(box)

    def narrate(self, events: Sequence[Event]) -> list[Line]:
        return Telling(self._box, events).tell()

    def question(self, state: State, prompt: Prompt[Any]) -> Question:
        return Asking(self._names, Play(self._box, state), prompt).question()

    def refusal(self, state: State, prompt: Prompt[Any], attempt: str) -> Line:
        return refusal(self._names, Play(self._box, state), prompt, self.question(state, prompt), attempt)

    def recap(self, state: State) -> list[Line]:
        return changes.recap(self._names, state)

    def changes(self, old: State, new: State) -> list[Line]:
        return [Line(text, story="") for text in changes.differences(self._names, old, new, handle=True)]
