"""A correction that starts from a piece, with its first answers already known."""

from collections.abc import Sequence
from typing import Any

from controller.table.api import RefusedError
from engines.core.match import Match


def asked_for(match: Match[Any], answers: Sequence[str]) -> list[str]:
    """Tried on a copy. The rules skip a question that has one answer, so those answers are left out."""
    trial, asked = match.correction(), []
    for place, option in enumerate(answers, 1):
        if not trial.correcting or trial.prompt is None:
            break
        if trial.prompt.private:
            raise RefusedError("That corrects a hidden card, so do it at the table.")
        if option in trial.prompt.options:
            trial.answer(option)
            asked.append(option)
        elif place in (1, len(answers)):
            raise RefusedError("That cannot be corrected as the game stands.")
    return asked
