"""How fast, how loud and how fully the room and each seat are spoken to. Every change is remembered."""

from dataclasses import replace
from typing import Any

from controller.table.game.saved_games import SavedGames
from controller.table.ports import Voice
from controller.table.storage.players import Players
from controller.table.storage.records import Preferences, Records
from engines.core.event import Viewer


class Manner:
    def __init__(self, voice: Voice, records: Records, players: Players, games: SavedGames) -> None:
        self._voice = voice
        self._records = records
        self.players = players
        self._games = games

    def of(self, seat: Viewer) -> Preferences:
        """A seat follows the room in whatever its player has not chosen."""
        room, game = self._records.preferences, self._games.current
        if seat is None or game is None:
            return room
        own = self.players.named(game.setup.seat(seat).name)
        return replace(
            room,
            verbosity=own.verbosity or room.verbosity,
            rate=own.rate or room.rate,
            volume=own.volume or room.volume,
        )

    def change(self, seat: Viewer, **changes: Any) -> None:
        if seat is None:
            self._records.prefer(**changes)
        else:
            self.players.remember(self._games.game.setup.seat(seat).name, **changes)
        self.apply()

    def apply(self) -> None:
        game = self._games.current
        for seat in (None, *(game.setup.numbers if game else ())):
            manner = self.of(seat)
            self._voice.configure(rate=manner.rate, volume=manner.volume, seat=seat)
