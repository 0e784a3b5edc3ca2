"""A SQLite file that syncs every commit, keeps a backup, and recovers from it."""

import json
import logging
import os
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from enum import StrEnum
from itertools import count
from pathlib import Path
from shutil import copyfile
from threading import Event
from typing import Any, Protocol

from controller.table.storage import backup, disk
from controller.table.storage.disk import StorageError

__all__ = ["FORMAT", "Database", "Guard", "Loss", "NewerFormatError", "Reader", "StorageError", "reading"]

log = logging.getLogger(__name__)

FORMAT = 2
_FACTS = "CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);"
_UNSYNCED = "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
"""For a draft, which is synced whole."""
_BACKUP_DELAY = 0.03
"""Seconds. The answer that called for a backup is spoken and shown first."""
_backups = ThreadPoolExecutor(max_workers=1, thread_name_prefix="backup")

Check = Callable[["Reader"], object]
"""Reads what matters most in a file, and so raises if that is damaged in a way that SQLite cannot see."""


class NewerFormatError(StorageError):
    """A later release wrote the file, so this one leaves it alone."""


class Loss(StrEnum):
    """What befell a file. The new file holds this until the players are told, so a kill cannot hide it."""

    RESTORED = "restored"
    """Its backup took its place, so its latest changes may be gone."""
    EMPTIED = "emptied"
    """It had no sound backup, and began again."""
    PUT_BACK = "put back"
    """It was deleted while it was open, and was saved again whole."""


class Guard(Protocol):
    """Looks after the databases of a running table."""

    def opened(self, database: "Database") -> None: ...

    def closing(self, database: "Database") -> None: ...

    def writing(self, path: Path) -> AbstractContextManager[None]: ...


class Reader:
    """Tables of the caller's choosing, and `facts`: JSON values by name."""

    def __init__(self, path: Path, connection: sqlite3.Connection) -> None:
        self.path = path
        self._connection = connection

    def rows(self, sql: str, *values: object) -> list[Any]:
        with disk.plain_errors(self.path.parent):
            return self._connection.execute(sql, values).fetchall()

    def fact(self, name: str, default: Any = None) -> Any:
        rows = self.rows("SELECT value FROM facts WHERE name = ?", name)
        return json.loads(rows[0][0]) if rows else default


class Database(Reader):
    """Only the holder of the folder's lock may `recover`. An `expected` file's absence is a loss."""

    def __init__(
        self,
        path: Path,
        schema: str,
        *,
        recover: bool = True,
        expected: bool = False,
        check: Check | None = None,
        guard: Guard | None = None,
    ) -> None:
        self.path = path
        self._log, self._backup = Path(f"{path}-wal"), path.with_suffix(".backup")
        # One name, so that drafts cut short by a kill do not pile up.
        self._draft = path.with_suffix(".draft" if recover else f".draft-{os.getpid()}")
        self._guard = guard
        self._closing = Event()
        self._backing_up: Future[None] | None = None
        with self._guarded(), disk.plain_errors(path.parent):
            set_aside = recover and self._recover(check)
            disk.make_folder(path.parent)
            if not path.exists() and not self._backup.exists():
                self._create(schema, lost=set_aside or expected)
            elif not recover and _sound_commits(path, check) is None:
                raise StorageError(f"{path.name} is damaged. Start the table to recover it from its backup.")
            self._connect()
        if guard:
            guard.opened(self)

    @property
    def loss(self) -> Loss | None:
        stored = self.fact("loss")
        return next((loss for loss in Loss if loss == stored), None)

    @contextmanager
    def commit(self, **facts: object) -> Iterator[sqlite3.Connection]:
        """One transaction, on the disk by the time that it ends, which also sets these facts."""
        with self._guarded(), disk.plain_errors(self.path.parent), self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield self._connection
            pairs = [(name, json.dumps(value)) for name, value in facts.items()]
            self._connection.executemany("REPLACE INTO facts VALUES (?, ?)", pairs)
            self._connection.execute("UPDATE facts SET value = value + 1 WHERE name = 'commits'")

    def set(self, **facts: object) -> None:
        with self.commit(**facts):
            pass

    def back_up(self) -> None:
        """In the background, so that nobody waits for it."""
        waiting = self._backing_up and not (self._backing_up.running() or self._backing_up.done())
        if not waiting:
            self._backing_up = _backups.submit(self._write_backup)

    def is_displaced(self) -> bool:
        """Whether the file or its log was deleted or replaced, so that no later start would find a commit."""
        with disk.plain_errors(self.path.parent):
            return self._identify() != self._identity

    def put_back(self) -> None:
        """Save all that the open file holds under its name again. What has taken the name is set aside."""
        self._wait_for_backup()
        old = self._connection
        with disk.plain_errors(self.path.parent):
            disk.make_folder(self.path.parent)
            with self._drafting(self.path) as draft:
                old.execute("VACUUM INTO ?", (str(draft),))
                _note_loss(draft, self.loss or Loss.PUT_BACK)
                _set_aside(self.path)
            self._connect()
        old.close()
        self.back_up()

    def close(self) -> None:
        if self._guard:
            self._guard.closing(self)
        self._closing.set()
        self._wait_for_backup()
        self._connection.close()

    def discard(self) -> None:
        """Close a file that holds nothing, and delete it."""
        self.close()
        disk.discard(self.path)

    def _guarded(self) -> AbstractContextManager[None]:
        return self._guard.writing(self.path) if self._guard else nullcontext()

    def _connect(self) -> None:
        connection = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = FULL")
            if connection.execute("PRAGMA user_version").fetchall() != [(FORMAT,)]:
                connection.execute(f"PRAGMA user_version = {FORMAT}")  # an earlier release leaves it alone
        except sqlite3.Error:
            connection.close()
            raise
        self._connection, self._identity = connection, self._identify()

    def _identify(self) -> object:
        return disk.identity(self.path), disk.identity(self._log)

    def _create(self, schema: str, *, lost: bool) -> None:
        """Whole or not at all, so that an empty file always means damage."""
        first = f"INSERT INTO facts VALUES ('commits', 0); PRAGMA user_version = {FORMAT};"
        with self._drafting(self.path) as draft:
            with closing(sqlite3.connect(draft)) as connection:
                connection.executescript(f"{_UNSYNCED} {_FACTS} {schema} {first}")
            if lost:
                _note_loss(draft, Loss.EMPTIED)

    def _wait_for_backup(self) -> None:
        if self._backing_up:
            self._backing_up.result()

    def _write_backup(self) -> None:
        self._closing.wait(_BACKUP_DELAY)
        try:
            if self.is_displaced() or backup.catch_up(self._backup, _read_only(self.path)):
                return
            with self._drafting(self._backup) as draft, closing(_connect_to_read(self.path)) as reader:
                reader.execute("VACUUM INTO ?", (str(draft),))
                backup.journal(self._backup).unlink(missing_ok=True)  # it would be played into the new file
        except (OSError, sqlite3.Error, StorageError) as error:
            log.warning("Could not back up %s: %s", self.path.name, error)

    @contextmanager
    def _drafting(self, path: Path) -> Iterator[Path]:
        try:
            Path(f"{self._draft}-journal").unlink(missing_ok=True)  # a kill leaves it, and it would be played
            yield disk.new_draft(self._draft)
            disk.move_into_place(self._draft, path)
        finally:
            disk.discard(self._draft)

    def _recover(self, check: Check | None) -> bool:
        """Tells whether both the file and its backup had to be set aside."""
        disk.discard(self._draft)
        commits = _sound_commits(self.path, check)
        backup.roll_back(self._backup)
        # A cut-off write-ahead log passes SQLite's own check, so also compare the count of commits.
        if commits is not None and commits >= (_commits(self._backup) or 0):
            return False
        if _sound_commits(self._backup, check) is not None:
            with self._drafting(self.path) as draft:
                copyfile(self._backup, draft)  # first, so that a full disk leaves all as it was
                _note_loss(draft, Loss.RESTORED)
                _set_aside(self.path)
            return False
        return commits is None and any([_set_aside(self.path), _set_aside(self._backup)])


@contextmanager
def reading(path: Path) -> Iterator[Reader]:
    """The file at one moment. It is never changed, so this works beside a table or on a read-only disk."""
    with disk.plain_errors(path.parent), closing(_connect_to_read(path)) as connection:
        connection.execute("BEGIN")
        if connection.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
            raise NewerFormatError(f"{path.name} was saved by a newer tablecrier. Upgrade to open it.")
        yield Reader(path, connection)


def _connect_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(_read_only(path), uri=True, isolation_level=None)


def _read_only(path: Path) -> str:
    """With no log, nobody has the file open, and `immutable` keeps SQLite from making one."""
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "mode=ro&immutable=1"
    return f"{path.resolve().as_uri()}?{mode}"


def _note_loss(draft: Path, loss: Loss) -> None:
    with closing(sqlite3.connect(draft)) as connection:
        connection.executescript(f"{_UNSYNCED} REPLACE INTO facts VALUES ('loss', '{json.dumps(loss)}');")


def _commits(path: Path, check: Check | None = None) -> int | None:
    """How many commits a file holds, or None if it is missing or fails the check."""
    if not path.exists() or not path.stat().st_size:  # SQLite would delete an empty file's log
        return None
    try:
        with reading(path) as reader:
            if check:
                check(reader)
            return int(reader.fact("commits"))
    except (NewerFormatError, disk.DiskError):
        raise
    except (StorageError, ValueError, TypeError):
        return None


def _sound_commits(path: Path, check: Check | None) -> int | None:
    def check_all(reader: Reader) -> None:
        if reader.rows("PRAGMA quick_check(1)") != [("ok",)]:
            raise StorageError
        for name, value in reader.rows("SELECT name, value FROM facts"):
            if reader.fact(name) != json.loads(value):  # the quick check skips the index
                raise StorageError
        if check:
            check(reader)

    return _commits(path, check_all)


def _set_aside(path: Path) -> bool:
    """Tells whether there was a file."""
    found = path.exists()
    names = (path.with_suffix(f".damaged-{number}") for number in count(1))
    aside = next(name for name in names if not (name.exists() or Path(f"{name}-wal").exists()))
    for ending in ("", "-wal", "-shm", "-journal"):
        if (part := Path(f"{path}{ending}")).exists():
            part.rename(f"{aside}{ending}")
    return found
