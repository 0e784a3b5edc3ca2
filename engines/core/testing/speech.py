"""Hearing a game's news, and checking that it is made of sentences."""

from collections.abc import Sequence
from typing import Any

from engines.core.event import Event
from engines.core.game import Engine
from engines.core.line import Line, Verbosity

_SLIPS = ("  ", " .", " ,", "..", "!.", "None", "{", "_")


def check_words(text: str) -> None:
    assert text and text[-1] in ".?!" and not text[0].islower(), text
    assert not any(slip in text for slip in _SLIPS), text


def narrate(engine: Engine[Any], events: Sequence[Event]) -> list[Line]:
    """The news for every audience, checked at every verbosity."""
    lines = [
        line
        for audience in dict.fromkeys(event.audience for event in events)
        for line in engine.narrator.narrate([event for event in events if event.audience == audience])
    ]
    for line in lines:
        for words in filter(None, map(line.at, Verbosity)):
            check_words(words)
        assert line.rule is None or line.rule in engine.guide.rules, line
    return lines
