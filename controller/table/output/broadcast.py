"""Showing the public game to the watchers: MQTT, the terminal and the lights."""

from collections.abc import Callable, Sequence

from controller.table.game.bugs import log_fault
from controller.table.game.saved_games import SavedGames
from controller.table.output import documents
from controller.table.output.speech import Speech
from controller.table.ports import Watcher
from engines.core.setup import Json


class Broadcast:
    def __init__(self, watchers: Sequence[Watcher], games: SavedGames, speech: Speech) -> None:
        self.state: Json = {}
        """The public state, as last shown."""
        self._table: Json = {}
        self._watchers = watchers
        self._games = games
        self._speech = speech

    def show_changes(self, menu: Json | None) -> None:
        """It comes after the speaking, so that the watchers' threads do not hold up the first word."""
        lines, self._speech.unshown = self._speech.unshown, []
        for line in lines:
            self._show(line, lambda watcher: watcher.on_speech)
        if (table := documents.table(self._games, menu)) != self._table:
            self._table = table
            self._show(table, lambda watcher: watcher.on_table)
        if self.state.get("revision") != self._games.revision:
            self.state = documents.state(self._games, None)
            self._show(self.state, lambda watcher: watcher.on_state)

    def _show(self, document: Json, method: Callable[[Watcher], Callable[[Json], None]]) -> None:
        for watcher in self._watchers:
            try:
                method(watcher)(document)
            except Exception as error:  # the other watchers, and the game, go on
                log_fault(error)
