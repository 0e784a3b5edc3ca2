"""Starting, resuming and putting away saved games."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from controller.table.api import RefusedError
from controller.table.game.bugs import log_fault
from controller.table.game.news import News
from controller.table.game.open_game import CANNOT_OPEN, OpenGame
from controller.table.storage.database import Loss, NewerFormatError, StorageError
from controller.table.storage.disk import DiskError
from controller.table.storage.game_file import GameFile, LostGameError, WholeGame, read_seating
from controller.table.storage.records import Records
from controller.table.storage.tolerant import NEEDS_NEWER
from engines.catalog import GAMES
from engines.core.english import listed
from engines.core.game import Game
from engines.core.line import Line
from engines.core.player import Think, at_once
from engines.core.setup import Setup

NO_GAME = "No game is running. Press Select for the menu."

# More than any game could have lost, so that revisions still only rise after a recovery.
_LOST_REVISIONS = 1_000_000
_RESTORED = (
    "The saved game was damaged, so its backup is in use. Up to a round may be lost. "
    "Check the board with Read-back."
)


class Relisting(NamedTuple):
    found: int
    """How many games had a file, and were not on the list."""
    ruined: int
    """How many more had only damaged files."""
    lost: dict[int, str]
    """The labels of listed games that have no file. They stay listed until the players have been told."""


class SavedGames:
    """Holds at most one game open. A failure leaves the open game as it was."""

    def __init__(self, records: Records, think: Think = at_once) -> None:
        self._think = think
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
        game, news = OpenGame.deal(GAMES[setup.game], setup, self._think)
        number = self._records.new_game_number()
        with self._file(number) as file:
            file.begin(setup, game.step, self.revision)
            game.keep_in(file)
            self._open(number, game)
        return news

    def last_seating(self) -> tuple[Setup, list[int]]:
        """The setup of the game that was open last, and the seats that had an earphone."""
        if game := self.current:
            return game.setup, [*filter(game.seats.on_earphone, game.setup.numbers)]
        known = self._records.listed_games()
        if not known:
            raise RefusedError("No game has been played yet. Choose New game.")
        last = self._records.database.fact("last game")
        return read_seating(self._records.game_path(last if last in known else max(known)))

    def adopt(self, whole: WholeGame) -> None:
        """Open a game from elsewhere, as a new one of this table's."""
        number = self._records.new_game_number()
        with self._file(number) as file:
            file.fill(whole, self.revision + 1)
            self._open(number, _resume(file)[0])

    def resume(self, number: int) -> list[News]:
        try:
            with self._file(number) as file:
                game, news = _resume(file)
                if file.database.loss is Loss.RESTORED:
                    file.rise_above(max(self.revision, file.revision) + _LOST_REVISIONS)
                    news.insert(0, News(Line(_RESTORED)))
                elif number != self._records.current_game or self.current or file.revision < self.revision:
                    file.rise_above(self.revision)
                self._open(number, game)
        except LostGameError:
            self._records.unlist_games([number])
            raise
        return news

    def relist(self) -> Relisting:
        """Make the list of games agree with their files. If this is cut short, the next call finishes it."""
        records = self._records
        files, known = records.game_files(), records.listed_games()
        list_was_lost = records.database.loss in (Loss.RESTORED, Loss.EMPTIED)
        found = [self._list_again(number, may_open=list_was_lost) for number in sorted(files - known)]
        self._resting_revision = records.resting_revision
        if list_was_lost and records.current_game is None and known:
            self.pass_lost_revisions()
        gone = known - files - {records.current_game}  # resuming that one tells of its loss
        lost = {number: records.game_label(number) for number in sorted(gone)}
        return Relisting(found.count(True), found.count(False), lost)

    def pass_lost_revisions(self) -> None:
        """The latest revision cannot be read, so go well beyond it."""
        self._resting_revision += _LOST_REVISIONS
        self._records.rest_at(self._resting_revision)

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
        if self._round < 0 and self.current.file.database.loss:  # it has just been announced
            self.current.file.database.set(loss=None)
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
            yield (
                file := GameFile(self._records.game_path(number), vet=_definition, guard=self._records.guard)
            )
        except Exception as error:
            if file and isinstance(error, LostGameError):
                file.database.discard()
            elif file:
                file.database.close()
            self._disk_trouble = error if isinstance(error, DiskError) else None
            raise

    def _list_again(self, number: int, *, may_open: bool) -> bool | None:
        """Whether the file still held its game, or None if it never had one. The last played opens."""
        label, finished, opens = f"Game {number}, which this release cannot open", False, {}
        try:
            with self._file(number) as file:
                if file.current < 0:  # a start that was cut short, or a game that has just been set aside
                    was_game = file.database.loss is not None
                    file.database.discard()
                    return False if was_game else None
                if may_open and file.revision > self._records.resting_revision:
                    opens = {"game": number, "revision": file.revision}
                game = OpenGame(_definition(file.setup), file.setup)
                label = _label(game)
                finished = game.restore(file.step(file.current)).prompt is None
                file.database.close()
        except DiskError:
            raise
        except StorageError:
            pass  # it is listed all the same, and resuming it says what is wrong
        except Exception as error:
            log_fault(error)
        self._records.list_game(number, label, finished, **opens)
        return True

    def _open(self, number: int, game: OpenGame) -> None:
        self._records.open_game(number, _label(game), game.file.revision)
        self.close()
        self.current, self.number, game.think = game, number, self._think
        [(finished,)] = self._records.database.rows("SELECT finished FROM games WHERE number = ?", number)
        self._finished, self._round = bool(finished), -1


def _label(game: OpenGame) -> str:
    return f"{game.definition.title} with {listed(seat.name for seat in game.setup.seats)}"


def _definition(setup: Setup) -> Game:
    """A game is never played on without an option that it began with."""
    game = GAMES.get(setup.game)
    if game is None:
        raise NewerFormatError(NEEDS_NEWER)
    for name, chosen in setup.options.items():
        option = game.options.get(name)
        if chosen and (option is None or (option.choices and chosen not in option.choices)):
            raise NewerFormatError(NEEDS_NEWER)
    return game


def _resume(file: GameFile) -> tuple[OpenGame, list[News]]:
    definition = _definition(file.setup)
    try:
        return OpenGame.resume(definition, file)
    except StorageError:
        raise
    except Exception as error:
        log_fault(error)
        raise StorageError(CANNOT_OPEN) from error
