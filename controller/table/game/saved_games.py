"""Starting, resuming and putting away saved games."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from controller.table.api import RefusedError
from controller.table.game.bugs import log_fault
from controller.table.game.news import News
from controller.table.game.open_game import CANNOT_OPEN, OpenGame
from controller.table.storage.database import NewerFormatError, StorageError
from controller.table.storage.disk import DiskError
from controller.table.storage.game_file import GameFile, WholeGame
from controller.table.storage.records import Records
from engines.catalog import GAMES
from engines.core.english import listed
from engines.core.line import Line
from engines.core.setup import Setup

NO_GAME = "No game is running. Press Select for the menu."

# More than any game could have lost, so that revisions still only rise after a recovery.
_LOST_REVISIONS = 1_000_000


class SavedGames:
    """Holds at most one game open. A failure leaves the open game as it was."""

    def __init__(self, records: Records) -> None:
        self.current: OpenGame | None = None
        self.number: int | None = None
        self._records = records
        self._resting_revision = records.resting_revision
        self._finished = False
        self._round = 0
        self._disk_trouble: DiskError | None = None

    @property
    def game(self) -> OpenGame:
        """The current game, for an input that needs one."""
        if self.current is None:
            raise RefusedError(NO_GAME)
        return self.current

    @property
    def has_secrets(self) -> bool:
        """Whether a game with hidden cards is under way."""
        return self.current is not None and self.current.prompt is not None and self.current.hides

    @property
    def revision(self) -> int:
        return self.current.file.revision if self.current else self._resting_revision

    def start(self, setup: Setup) -> list[News]:
        game, news = OpenGame.deal(GAMES[setup.game], setup)
        number = self._records.new_game_number()
        with self._file(number) as file:
            file.begin(setup, game.step, self.revision)
            game.keep_in(file)
            self._open(number, game)
        return news

    def adopt(self, whole: WholeGame) -> None:
        """Open a game from elsewhere, as a new one of this table's."""
        number = self._records.new_game_number()
        with self._file(number) as file:
            file.fill(whole, self.revision + 1)
            self._open(number, _resume(file)[0])

    def resume(self, number: int) -> list[News]:
        with self._file(number) as file:
            game, news = _resume(file)
            if file.database.damaged:
                file.rise_above(max(self.revision, file.revision) + _LOST_REVISIONS)
            elif number != self._records.current_game or self.current:
                file.rise_above(self.revision)
            self._open(number, game)
        return [*_loss(file), *news]

    def relist(self) -> None:
        """After the list of games was lost: put back each game that still has a file, the latest last."""
        known = {number for (number,) in self._records.database.rows("SELECT number FROM games")}
        names = (path.stem for path in self._records.game_path(1).parent.glob("*.sqlite"))
        self._resting_revision += _LOST_REVISIONS if known else 0
        for number in sorted({int(name) for name in names if name.isdecimal()} - known):
            with suppress(StorageError):
                self.resume(number)
                self.keep_up()
        self.close()

    def give_up_saved_game(self) -> None:
        """The game that was open cannot be read, so neither can its revision."""
        if self._disk_trouble:  # nothing is wrong with the game, so the next start must find it again
            raise self._disk_trouble
        self._resting_revision += _LOST_REVISIONS
        self._records.close_game(self._resting_revision)

    def put_away(self) -> None:
        revision = self.revision + 1
        self._records.close_game(revision)
        self.close()
        self._resting_revision = revision

    def keep_up(self) -> None:
        """After a change: follow the hidden cards' tags, note the game's end, and back up each round."""
        if self.current is None or self.number is None:
            return
        if self.current.holders:
            self.current.holders.follow(self.current.match)
        finished = self.current.prompt is None
        this_round = self.current.engine.rules.turns(self.current.state) // len(self.current.setup.seats)
        if (finished, this_round) != (self._finished, self._round):
            self.current.file.database.back_up()
        if finished != self._finished:
            self._records.mark_finished(self.number, finished)
        self._finished, self._round = finished, this_round

    def close(self) -> None:
        if self.current:
            self.current.file.database.close()
        self.current = self.number = None

    @contextmanager
    def _file(self, number: int) -> Iterator[GameFile]:
        """It stays open only if the block succeeds."""
        file = self._disk_trouble = None
        try:
            yield (file := GameFile(self._records.game_path(number)))
        except Exception as error:
            if file:
                file.database.close()
            self._disk_trouble = error if isinstance(error, DiskError) else None
            raise

    def _open(self, number: int, game: OpenGame) -> None:
        label = f"{game.definition.title} with {listed(seat.name for seat in game.setup.seats)}"
        self._records.open_game(number, label, game.file.revision)
        self.close()
        self.current, self.number = game, number
        [(finished,)] = self._records.database.rows("SELECT finished FROM games WHERE number = ?", number)
        self._finished, self._round = bool(finished), -1


def _resume(file: GameFile) -> tuple[OpenGame, list[News]]:
    definition = GAMES.get(file.setup.game)
    if definition is None:
        raise NewerFormatError("The saved game needs a newer tablecrier.")
    try:
        return OpenGame.resume(definition, file)
    except StorageError:
        raise
    except Exception as error:
        log_fault(error)
        raise StorageError(CANNOT_OPEN) from error


def _loss(file: GameFile) -> Iterator[News]:
    if file.database.damaged:
        yield News(
            Line(
                "The saved game was damaged, so its backup is in use. Up to a round may be lost. "
                "Check the board with Read-back."
            )
        )
