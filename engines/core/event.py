"""Facts that the rules report, each with an audience."""

from collections.abc import Callable
from dataclasses import field
from typing import dataclass_transform

from engines.core.record import record

Viewer = int | None
"""A seat, or None for the public."""


@dataclass_transform(frozen_default=True)
@record
class Event:
    """Something that happened. Subclasses copy all that their wording needs, since the state moves on."""

    audience: tuple[int, ...] | None = field(default=None, kw_only=True)
    """The only seats that may know, or None for everyone."""

    def __init_subclass__(cls) -> None:
        """Every kind of event is a record, without saying so."""
        record(cls)


Tell = Callable[[Event], None]


def unheard(_: Event) -> None:
    """The `Tell` of a search or a simulation. Rules that are given it may skip what only wording needs."""
