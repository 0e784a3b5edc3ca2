"""Keeping a bug in a game's code from stopping the table."""

import logging
import traceback
from collections.abc import Callable

from engines.core.line import Line

log = logging.getLogger(__name__)


def log_fault(error: Exception) -> None:
    """Where it happened, but not its message, which could name a hidden card."""
    log.error("%s at\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


def or_apology(word: Callable[[], list[Line]]) -> list[Line]:
    """Resume and Undo are the ways out of a bug, so one in their own wording must not block them."""
    try:
        return word()
    except Exception as error:
        log_fault(error)
        return [Line("The program has a fault in describing that. Check the board with Read-back.")]
