"""The data folder while a table runs: putting back what is deleted, and knowing whether saving works."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from controller.table.storage import disk, folder
from controller.table.storage.database import Database
from controller.table.storage.disk import DiskError, StorageError

LOOK_SECONDS = 2.0
_TRIAL_BYTES = 2**17
"""More than any one answer needs."""


class FolderWatch:
    """A `Guard` for the databases. Only `trouble` and `code` may be used off the table's thread."""

    def __init__(self, path: Path, *, tell: Callable[[str], None], on_deleted: Callable[[], None]) -> None:
        self._path = path
        self._tell = tell
        self._on_deleted = on_deleted
        self._lock: IO[str]
        self._code = ""
        self._reading_code = threading.Lock()
        self._databases: list[Database] = []
        self._troubles: dict[Path, StorageError] = {}
        self._closed = threading.Event()

    def start(self, on_table_thread: Callable[[Callable[[], None]], None]) -> None:
        def keep_looking() -> None:
            while not self._closed.wait(LOOK_SECONDS):
                on_table_thread(self._look)

        self._lock = folder.lock(self._path)
        threading.Thread(target=keep_looking, name="folder", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._lock.close()

    @property
    def trouble(self) -> str | None:
        """Why saving fails, if it does."""
        return next(map(str, self._troubles.copy().values()), None)

    def code(self) -> str:
        """The table code. If its file is deleted it stays the same, so that the phones keep working."""
        with self._reading_code:
            self._code = folder.table_code(self._path, self._code)
            return self._code

    def opened(self, database: Database) -> None:
        self._databases.append(database)

    def closing(self, database: Database) -> None:
        with suppress(StorageError):
            self._put_back()
        self._databases.remove(database)
        if not isinstance(self._troubles.get(database.path), DiskError):
            self._troubles.pop(database.path, None)

    @contextmanager
    def writing(self, path: Path) -> Iterator[None]:
        self._put_back()
        try:
            yield
        except StorageError as error:
            if isinstance(error, DiskError) or any(each.path == path for each in self._databases):
                self._troubles[path] = error
            raise
        self._troubles.pop(path, None)

    def _look(self) -> None:
        """While all is well, this writes nothing."""
        was_well = not self._troubles
        try:
            self._put_back()
            if any(isinstance(error, DiskError) for error in self._troubles.values()):
                self._try_disk()
        except StorageError as error:
            if was_well:
                self._tell(f"Files in the data folder were deleted, and cannot be saved again. {error}")
        else:
            if not was_well and not self._troubles:
                self._tell("The disk is working again, so answers can be saved.")

    def _try_disk(self) -> None:
        """A small commit can fit in a log that a failed answer has stretched, so try a larger file first."""
        with disk.plain_errors(self._path):
            disk.try_writing(self._path / "trial.draft", _TRIAL_BYTES)
        for database in self._databases:
            database.set()
        self._troubles = {path: e for path, e in self._troubles.items() if not isinstance(e, DiskError)}

    def _put_back(self) -> None:
        """An open file outlives its name, so all that the table has open can be saved again."""
        try:
            if not folder.still_locked(self._path, self._lock):  # first, in case another table has moved in
                old, self._lock = self._lock, folder.lock(self._path)
                old.close()
            if deleted := [database for database in self._databases if database.is_displaced()]:
                self.code()
                for database in deleted:
                    database.put_back()
                self._on_deleted()
        except StorageError as error:
            self._troubles[self._path] = error
            raise
        self._troubles.pop(self._path, None)
