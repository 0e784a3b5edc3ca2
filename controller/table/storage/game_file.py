"""One game on disk: its setup, and a step for each answer that a person gave."""

import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from controller.table.storage.database import Database, Guard, Reader, StorageError, reading
from controller.table.storage.tolerant import decode_whole
from engines.core.codec import decode, encode
from engines.core.laying import Laid
from engines.core.match import Save
from engines.core.setup import Json, Setup

_SCHEMA = "CREATE TABLE steps (number INTEGER PRIMARY KEY, step BLOB NOT NULL);"


class LostGameError(StorageError):
    """Neither the file nor a backup holds a game."""


@dataclass(frozen=True)
class UsedTag:
    piece: str
    use: str
    times_recycled: int


@dataclass(frozen=True)
class Entry:
    """A line of the journal. See `Line` for the last three."""

    text: str
    turn: int
    audience: tuple[int, ...] | None = None
    opens_turn: int | None = None
    gist: str = ""
    concerns: tuple[int, ...] = ()


@dataclass(frozen=True)
class Page:
    """One step's part of the journal."""

    serial: int
    """It rises with each step that is added, and Undo does not turn it back."""
    entries: tuple[Entry, ...]


@dataclass(frozen=True)
class Step:
    """The game after one person's answer, with all that followed from it automatically."""

    save: Save
    answers: tuple[str, ...] = ()
    label: str = ""
    """The deed in public words, for Undo."""
    half_made: bool = False
    secret: bool = False
    """Whether a private prompt was answered in it, or a seat was told something alone."""
    used: dict[str, UsedTag] = field(default_factory=dict)
    """The tags that were laid, and cannot be back in play yet, by UID."""
    page: Page | None = None
    """None if the first release saved the step."""
    waiting: tuple[Laid, ...] = ()
    """Pieces that were laid ahead of their prompt."""


@dataclass(frozen=True)
class Fault:
    """The latest answer that met a bug, and so was not saved, with the game as it stood."""

    save: Save
    answers: tuple[str, ...]


@dataclass(frozen=True)
class WholeGame:
    setup: Setup
    current: int
    steps: tuple[Step, ...]
    fault: Fault | None = None


class GameFile:
    """Steps after the current one are what Undo took back, kept for Redo."""

    def __init__(
        self, path: Path, *, vet: Callable[[Setup], object] = bool, guard: Guard | None = None
    ) -> None:
        """`vet` may refuse the game, before anything in its file is changed."""

        def check(reader: Reader) -> None:
            if reader.fact("commits"):
                vet(_setup(reader))
                _unpacked(reader, reader.fact("current"))

        self.database = Database(path, _SCHEMA, check=check, guard=guard)
        self.current: int = self.database.fact("current", -1)
        self.last: int = self.database.fact("last", -1)
        self.revision: int = self.database.fact("revision", 0)

    @property
    def setup(self) -> Setup:
        return _setup(self.database)

    def step(self, number: int) -> Step:
        return _step(self.database, number)

    def fill(self, game: WholeGame, revision: int) -> None:
        """Make a new file hold a game from elsewhere."""
        last = len(game.steps) - 1
        facts = {"setup": encode(game.setup), "current": game.current, "last": last, "revision": revision}
        with self.database.commit(**facts) as sql:
            sql.executemany("INSERT INTO steps VALUES (?, ?)", enumerate(map(_packed, game.steps)))
        self.current, self.last, self.revision = game.current, last, revision

    def begin(self, setup: Setup, step: Step, revision: int) -> None:
        self.revision = revision
        self.add(step, setup=encode(setup))

    def add(self, step: Step, **facts: object) -> None:
        number = self.current + 1
        packed = _packed(step)
        with self.database.commit(current=number, last=number, revision=self.revision + 1, **facts) as sql:
            sql.execute("DELETE FROM steps WHERE number >= ?", (number,))
            sql.execute("INSERT INTO steps VALUES (?, ?)", (number, packed))
        self.current = self.last = number
        self.revision += 1

    def go_to(self, number: int, rewritten: Step | None = None) -> None:
        with self.database.commit(current=number, revision=self.revision + 1) as sql:
            if rewritten:
                sql.execute("REPLACE INTO steps VALUES (?, ?)", (number, _packed(rewritten)))
        self.current = number
        self.revision += 1

    def rise_above(self, revision: int) -> None:
        """Revisions only rise, also when an older game is taken up again."""
        higher = max(revision, self.revision) + 1
        self.database.set(revision=higher)
        self.revision = higher

    def note_fault(self, fault: Fault) -> None:
        """So that an export can show the bug."""
        self.database.set(fault=encode(fault))


def read_whole(path: Path) -> WholeGame:
    with reading(path) as reader:
        steps = tuple(_step(reader, number) for number in range(reader.fact("last", -1) + 1))
        return WholeGame(_setup(reader), reader.fact("current"), steps, decode(Fault, reader.fact("fault")))


def read_latest(path: Path) -> tuple[Setup, Step, int]:
    """The setup, the current step and the revision."""
    with reading(path) as reader:
        return _setup(reader), _step(reader, reader.fact("current")), reader.fact("revision", 0)


def read_seating(path: Path) -> tuple[Setup, list[int]]:
    """A game's setup, and the seats that have an earphone."""
    with reading(path) as reader:
        return _setup(reader), reader.fact("earphones", [])


def upgrade_step(step: Json) -> Json:
    """In place. A file keeps its old steps as they were written, beside the new ones."""
    for used in step["used"].values():
        if "lap" in used:  # format 1
            used["times_recycled"] = used.pop("lap")
    return step


def _setup(reader: Reader) -> Setup:
    stored = reader.fact("setup")
    if stored is None:
        raise LostGameError("The saved game is missing or damaged, and has no backup.")
    return decode_whole(Setup, stored)


def _packed(step: Step) -> bytes:
    """A checkpoint is JSON already, so `encode` would only copy it."""
    return zlib.compress(json.dumps(step, default=vars, separators=(",", ":")).encode(), 1)


def _unpacked(reader: Reader, number: int) -> bytes:
    """zlib's checksum finds the damage inside a row that SQLite cannot."""
    try:
        [(packed,)] = reader.rows("SELECT step FROM steps WHERE number = ?", number)
        return zlib.decompress(packed)
    except (zlib.error, ValueError, TypeError) as error:
        raise StorageError("That part of the saved game is damaged.") from error


def _step(reader: Reader, number: int) -> Step:
    return decode_whole(Step, upgrade_step(json.loads(_unpacked(reader, number))))
