"""The index of the rules, and the way into a lesson."""

from controller.table.game.request import game_named
from controller.table.input.menus import lesson, rules
from controller.table.origin import Origin
from controller.table.screens.access import TableAccess
from engines.core.rulebook import by_chapter
from engines.core.setup import Json


class Learning:
    def __init__(self, access: TableAccess) -> None:
        self._access = access

    def rules(self, game_id: str) -> list[Json]:
        title = game_named(game_id)
        index = self._access.run(lambda: rules.entries(self._access.parts, title))
        return [
            {
                "title": chapter,
                "entries": [{"id": e.id, "title": e.title, "text": e.text, "also": e.also} for e in entries],
            }
            for chapter, entries in by_chapter(index).items()
        ]

    def start_lesson(self, origin: Origin, game_id: str) -> Json:
        """It runs as that seat's menu, or else the table's, so the buttons and pads follow it too."""
        title = game_named(game_id)

        def start(_: object) -> None:
            conversation = self._access.conversations.of(origin.seat)
            conversation.open(origin, lesson.teach_and_offer(conversation.table, title))

        return self._access.act(origin, start, None)
