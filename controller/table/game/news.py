"""Wording what happened, for everyone and for each seat, in the order that it happened."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engines.core.event import Event
from engines.core.line import Line

Narrate = Callable[[Sequence[Event]], list[Line]]
Audience = tuple[int, ...] | None


class News(NamedTuple):
    line: Line
    audience: Audience = None


def word(events: Sequence[Event], narrate: Narrate, people: Sequence[int]) -> list[News]:
    """Each audience's events are worded apart, so that a secret cannot shape a public line.

    A secret then follows the lines of the public events before it. Only people are told theirs.
    """
    public: list[Event] = []
    secrets: dict[tuple[int, tuple[int, ...]], list[Event]] = {}
    for event in events:
        if event.audience is None:
            public.append(event)
        elif any(seat in people for seat in event.audience):
            secrets.setdefault((len(public), event.audience), []).append(event)
    lines = narrate(public) if public else []
    placed = [(float(place), News(line)) for place, line in enumerate(lines)]
    for (before, audience), told in secrets.items():
        place = len(lines) if before == len(public) else before and len(narrate(public[:before]))
        placed += [(place - 0.5, News(line, audience)) for line in narrate(told)]
    return [news for _, news in sorted(placed, key=lambda pair: pair[0])]


def deed(events: Sequence[Event], narrate: Narrate) -> str:
    """What a player did in these events, in public words, if the game names it."""
    public = [event for event in events if event.audience is None]
    return next((line.deed for line in (narrate(public) if public else ()) if line.deed), "")
