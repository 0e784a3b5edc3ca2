"""Keeping a bug in a game's code from stopping the table."""

import logging
import traceback
from collections.abc import Callable
from typing import Any

from engines.core.game import Narrator
from engines.core.line import Line

log = logging.getLogger(__name__)


def log_fault(error: Exception) -> None:
    """Where it happened, but not its message, which could name a hidden card."""
    log.error("%s at\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


class ForgivingNarrator:
    """Resume and Undo are the ways out of a bug, so one in their own wording must not block them."""

    def __init__(self, narrator: Narrator[Any]) -> None:
        self._narrator = narrator

    def __getattr__(self, name: str) -> Any:
        return getattr(self._narrator, name)

    def recap(self, state: Any) -> list[Line]:
        return _or_apology(lambda: self._narrator.recap(state))

    def changes(self, old: Any, new: Any) -> list[Line]:
        return _or_apology(lambda: self._narrator.changes(old, new))


def _or_apology(word: Callable[[], list[Line]]) -> list[Line]:
    try:
        return word()
    except Exception as error:
        log_fault(error)
        return [Line("The program has a fault in describing that. Check the board with Read-back.")]
