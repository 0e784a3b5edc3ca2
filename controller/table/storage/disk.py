"""Writing files that outlast a power cut, and saying plainly why the disk would not take them."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


class StorageError(Exception):
    """The data folder cannot be used. The message says why, in words fit to speak."""


class DiskError(StorageError):
    """The disk is at fault, not what is saved on it, so the same thing may work later."""


def write_private(path: Path, text: str) -> None:
    """Whole or not at all, and for its owner's eyes only."""
    draft = path.with_name(f"{path.name}.draft")
    try:
        new_draft(draft).write_text(text, encoding="utf-8")
        move_into_place(draft, path)
    finally:
        discard(draft)


def new_draft(path: Path) -> Path:
    path.unlink(missing_ok=True)
    path.touch(mode=0o600, exist_ok=False)
    return path


def discard(draft: Path) -> None:
    """On a full disk, half a draft would hold the last of the space."""
    with suppress(OSError):
        draft.unlink()


def try_writing(draft: Path, size: int) -> None:
    """Raises unless the disk takes and syncs this many bytes."""
    try:
        new_draft(draft).write_bytes(os.urandom(size))  # some file systems store zeros in no space
        _sync(draft)
    finally:
        discard(draft)


def identity(path: Path) -> tuple[int, int] | None:
    """Which file has this name now, if any has."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def make_folder(path: Path) -> None:
    if not path.is_dir():
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        _sync(path.parent)


def move_into_place(draft: Path, path: Path) -> None:
    _sync(draft)
    draft.replace(path)
    _sync(path.parent)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def is_damage(error: sqlite3.DatabaseError) -> bool:
    """Text that is not UTF-8 is Python's own finding, and has no SQLite name."""
    name = getattr(error, "sqlite_errorname", "SQLITE_CORRUPT")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))


@contextmanager
def plain_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        if isinstance(error, sqlite3.DatabaseError) and is_damage(error):
            raise StorageError("A saved file is damaged. Restart the table to use its backup.") from error
        raise DiskError(_trouble(folder, str(getattr(error, "strerror", None) or error).lower())) from error


def _trouble(folder: Path, cause: str) -> str:
    with suppress(OSError):  # SQLite often says only "disk I/O error" or "unable to open", so ask the disk
        disk = os.statvfs(folder)
        if disk.f_flag & os.ST_RDONLY:
            cause = "read-only"
        elif disk.f_blocks and not disk.f_bavail:
            cause = "full"
    if "full" in cause or "no space" in cause or "quota" in cause:
        return "The disk is full. Free some space, then try again."
    if "readonly" in cause or "read-only" in cause:
        return "The disk is read-only. Check the memory card."
    if "i/o error" in cause or "input/output" in cause:
        return "The disk is failing, or has turned read-only. Check the memory card."
    return f"The data folder {folder} cannot be used: {cause}."
