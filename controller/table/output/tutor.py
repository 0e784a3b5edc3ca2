"""What the guide teaches, each rule and control as it comes up, and what the table has said once."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from controller.table.game.open_game import OpenGame
from controller.table.storage.database import StorageError
from controller.table.storage.records import Records
from engines.core.game import Question
from engines.core.prompt import ACTION, Prompt
from engines.core.setup import Medium

_BROWSE = "Next reads all that you can do, and Select takes the one you hear."
_TIPS = {
    "draw": "Lay the piece on the play pad. Or press Next until you hear it, then Select.",
    "die": "Press the number, or Next until you hear it, then Select.",
    "list": "Select takes the first choice. Next reads the others, and Back leaves the choice.",
    "action": "Lay a card on the play pad to play it. To hear what it does, use the look pad, "
    f"or Look in the menu. {_BROWSE}",
    "virtual-action": _BROWSE,
    "menu": "Back opens the menu, which has questions about the game, and Undo for any mistake.",
}


class Tutor:
    def __init__(self, records: Records) -> None:
        self._records = records

    @property
    def is_new(self) -> bool:
        """Whether this table has never had a game, so that the guide is on unless it is turned off."""
        return not self._records.listed_games()

    @property
    def guides_everyone(self) -> bool:
        return self._records.preferences.guided

    def has_taught(self, lesson: str) -> bool:
        return lesson in self._records.preferences.taught

    def first_time(self, lesson: str) -> bool:
        taught = self._records.preferences.taught
        if lesson in taught:
            return False
        with suppress(StorageError):  # at worst it is heard twice
            self._records.prefer(taught=(*taught, lesson))
        return True


def rule_lesson(game: OpenGame, rule: str | None) -> tuple[str, str] | None:
    """A lesson is the key by which it is remembered, and its words."""
    text = game.engine.guide.rules.get(rule or "")
    return (f"{game.id}:{rule}", text) if text else None


def tips(prompt: Prompt[Any], question: Question, cards: Medium) -> list[tuple[str, str]]:
    return [(f"tip:{tip}", _TIPS[tip]) for tip in _tips(prompt, question, cards)]


def _tips(prompt: Prompt[Any], question: Question, cards: Medium) -> Iterator[str]:
    if prompt.real:
        yield "die" if prompt.kind == "die" else "draw"
    elif prompt.kind == ACTION:
        yield from ("action" if cards is Medium.TABLE else "virtual-action", "menu")
    elif question.lists:
        yield "list"
