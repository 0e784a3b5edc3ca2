"""The saved games, as a list to choose from. Their files are read off the table's thread."""

from pathlib import Path
from threading import Lock

from controller.table.api import RefusedError
from controller.table.game.bugs import log_fault
from controller.table.game.open_game import OpenGame
from controller.table.origin import ANYONE
from controller.table.screens.access import TableAccess
from controller.table.storage.disk import StorageError
from controller.table.storage.game_file import read_latest
from engines.catalog import GAMES
from engines.core.setup import Json

_UNREADABLE: Json = {"game": None, "players": [], "turn": 0, "seat": None, "winners": None, "revision": 0}


class Saves:
    def __init__(self, access: TableAccess) -> None:
        self._access = access
        self._records, self._games = access.parts.records, access.parts.games
        self._lock = Lock()
        self._read: dict[int, tuple[object, Json]] = {}
        """By number: how the file stood, and its summary."""

    def listed(self) -> list[Json]:
        """Revisions only rise, from game to game too, so they tell which was played last without a clock."""
        rows, current = self._access.run(
            lambda: (
                self._records.database.rows("SELECT number, label, finished FROM games"),
                self._games.number,
            )
        )
        with self._lock:
            saves = [
                {"number": number, "title": label, "finished": bool(finished), "open": number == current}
                | self._summary(number, fresh=number == current)
                for number, label, finished in rows
            ]
        return sorted(saves, key=lambda save: (save["open"], save["revision"], save["number"]), reverse=True)

    def resume(self, number: int) -> Json:
        def take_up(_: object) -> None:
            if number not in self._records.listed_games():
                raise RefusedError("There is no such saved game.")
            if number != self._games.number:
                self._access.parts.moves.resume_game(number)

        return self._access.act(ANYONE, take_up, None)  # keys end here

    def _summary(self, number: int, *, fresh: bool) -> Json:
        path = self._records.game_path(number)
        stamp = _stamp(path), _stamp(Path(f"{path}-wal"))
        if fresh or number not in self._read or self._read[number][0] != stamp:
            self._read[number] = stamp, _summary(path)
        return self._read[number][1]


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


def _summary(path: Path) -> Json:
    """A game that cannot be read is listed all the same, and resuming it says what is wrong."""
    try:
        setup, step, revision = read_latest(path)
        if setup.game not in GAMES:
            return _UNREADABLE
        game = OpenGame(GAMES[setup.game], setup)
        match = game.restore(step)
    except StorageError:
        return _UNREADABLE
    except Exception as error:
        log_fault(error)
        return _UNREADABLE
    return {
        "game": game.id,
        "title": game.definition.title,
        "players": [{"name": seat.name, "seat": seat.kind.value} for seat in setup.seats],
        "turn": game.engine.rules.turns(match.state),
        "seat": match.prompt and match.prompt.seat,
        "winners": match.result and list(match.result.winners),
        "revision": revision,
    }
