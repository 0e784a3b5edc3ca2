"""Hearing a game's news, and checking that it is made of sentences."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from engines.core.event import Event
from engines.core.game import Engine
from engines.core.line import Line, Verbosity

_SLIPS = ("  ", " .", " ,", "..", "!.", "None", "{", "_")

_NUMBER = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)"
_UNITS = r"(?:gold|points?|health|damage|cards?|turns?|districts?|tokens?|words)"
_MISHEARD = {
    "two numbers touch": rf"(?i)\b{_NUMBER} {_NUMBER}\b",
    "a bare number sounds like a word": rf"(?i)\b(?:in|into|to|for|at|roll(?:s|ed)?) \d+\b(?! {_UNITS}\b)",
    "a place sounds like a card": r"(?i)\d (?:red|green|blue)\b",
    "Orc and arc stand side by side": r"(?i)\borcs?\W+arcs?\b|\barcs? \d\W+orcs?\b",
    "a control's name means something else": r"(?:^|[.?!] )(?:Next|Back|Select|More|Stop|Menu)[.:]",
}


def misheard(text: str) -> list[str]:
    """The known ways in which a listener could take these words for others."""
    return [kind for kind, pattern in _MISHEARD.items() if re.search(pattern, text)]


@cache
def check_words(text: str) -> None:
    """Most words come up again and again, and need to pass only once."""
    assert text and text[-1] in ".?!" and not text[0].islower(), text
    assert not any(slip in text for slip in _SLIPS), text
    assert not misheard(text), (misheard(text), text)


def narrate(engine: Engine[Any], events: Sequence[Event]) -> list[Line]:
    """The news for every audience, checked at every verbosity."""
    lines = [
        line
        for audience in dict.fromkeys(event.audience for event in events)
        for line in engine.narrator.narrate([event for event in events if event.audience == audience])
    ]
    for line in lines:
        for words in filter(None, (*map(line.at, Verbosity), line.story, line.gist)):
            check_words(words)
        assert line.rule is None or line.rule in engine.guide.rules, line
    return lines
