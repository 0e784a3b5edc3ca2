"""Which pads and keypads belong to a seat. They keep their place at the table from one game to the next."""

from dataclasses import replace

from controller.table.game.saved_games import SavedGames
from controller.table.origin import Origin
from controller.table.storage.database import Database
from engines.core.setup import SeatKind


class Devices:
    def __init__(self, database: Database, games: SavedGames) -> None:
        self._database = database
        self._games = games
        self._seats: dict[str, int] = database.fact("devices", {})

    @property
    def any_given(self) -> bool:
        return bool(self._seats)

    def seated(self, origin: Origin) -> Origin:
        """A device is shared while its seat has no person in it. Any thread may call."""
        game, seat = self._games.current, self._seats.get(origin.device)
        if game is None or seat is None or seat not in game.setup.numbers:
            return origin
        return origin if game.setup.seat(seat).kind is SeatKind.COMPUTER else replace(origin, seat=seat)

    def give(self, device: str, seat: int | None) -> None:
        """To a seat, or with None, back to everyone."""
        others = {each: owner for each, owner in self._seats.items() if each != device}
        self._store(others | ({device: seat} if seat else {}))

    def share_all(self) -> None:
        self._store({})

    def _store(self, seats: dict[str, int]) -> None:
        self._database.set(devices=seats)
        self._database.back_up()
        self._seats = seats
