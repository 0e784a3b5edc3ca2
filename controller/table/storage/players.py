"""What the table remembers of each player, by name, from one game to the next."""

from dataclasses import dataclass
from typing import Any

from controller.table.storage.database import Database
from controller.table.storage.tolerant import Rate, Volume, decode_settings
from engines.core.codec import encode
from engines.core.line import Verbosity

_MOST_KEPT = 60


@dataclass(frozen=True)
class Player:
    """A way of speaking that is None follows the room's."""

    verbosity: Verbosity | None = None
    rate: Rate | None = None
    volume: Volume | None = None


class Players:
    """The latest to play or change anything come last. What a later release stored is kept."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._stored: dict[str, dict[str, Any]] = database.fact("players", {})

    def named(self, name: str) -> Player:
        return decode_settings(Player, self._stored.get(name, {}))[0]

    def remember(self, name: str, **changes: Any) -> None:
        player = self._stored.get(name, {}) | encode(changes)
        others = [pair for pair in self._stored.items() if pair[0] != name]
        stored = dict([*others, (name, player)][-_MOST_KEPT:])
        self._database.set(players=stored)
        self._database.back_up()
        self._stored = stored
