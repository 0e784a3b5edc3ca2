"""What the table remembers of each player, by name, from one game to the next."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from controller.table.storage.database import Database
from controller.table.storage.tolerant import Rate, Volume, decode_settings
from engines.core.codec import encode
from engines.core.line import Verbosity
from engines.core.setup import SeatKind

_MOST_KEPT = 60


@dataclass(frozen=True)
class Player:
    """A way of speaking that is None follows the room's."""

    verbosity: Verbosity | None = None
    rate: Rate | None = None
    volume: Volume | None = None
    seat: SeatKind | None = None
    """None for a name that the table made up, such as Player 1."""
    earphone: bool = False
    guided: bool | None = None
    """None follows the table's guide."""
    taught: tuple[str, ...] = ()
    """The rules and tips that a guide of their own has given them."""


class Players:
    """The latest to play or change anything come last. What a later release stored is kept."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._stored: dict[str, dict[str, Any]] = database.fact("players", {})
        self._decoded: dict[str, Player] = {}

    def named(self, name: str) -> Player:
        if name not in self._stored:
            return Player()
        if name not in self._decoded:  # every spoken line asks for each player
            self._decoded[name] = decode_settings(Player, self._stored[name])[0]
        return self._decoded[name]

    def regulars(self) -> dict[str, Player]:
        """Those who have given a name, the latest first."""
        return {name: player for name in reversed(self._stored) if (player := self.named(name)).seat}

    def remember(self, name: str, **changes: Any) -> None:
        self.remember_all({name: changes})

    def remember_all(self, changes: Mapping[str, Mapping[str, Any]]) -> None:
        changed = [(name, self._stored.get(name, {}) | encode(dict(each))) for name, each in changes.items()]
        others = [pair for pair in self._stored.items() if pair[0] not in changes]
        stored = dict([*others, *changed][-_MOST_KEPT:])
        if [*stored.items()] != [*self._stored.items()]:
            self._database.set(players=stored)
            self._database.back_up()
            self._stored, self._decoded = stored, {}
