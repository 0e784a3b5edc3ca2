"""The data folder's lock and the table code."""

import fcntl
import os
import re
import secrets
from pathlib import Path
from typing import IO

from controller.table.storage import disk
from controller.table.storage.disk import StorageError
from controller.text import decode_text

# No two of these sound or look alike, since the code is read aloud.
_CODE_SIGNS = "2345679AFHKLQRWXY"
_CODE_LENGTH = 6


def lock(folder: Path) -> IO[str]:
    """Hold the folder until the returned file closes, or the process dies."""
    with disk.plain_errors(folder):
        disk.make_folder(folder)
        held = (folder / "lock").open("a")
    try:
        fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        held.close()
        raise StorageError(f"Another tablecrier is already using {folder}. Stop it first.") from None
    return held


def still_locked(folder: Path, held: IO[str]) -> bool:
    """A lock on a deleted file keeps nobody out."""
    with disk.plain_errors(folder):
        status = os.fstat(held.fileno())
        return disk.identity(folder / "lock") == (status.st_dev, status.st_ino)


def table_code(folder: Path, last_known: str = "") -> str:
    """Read each time, so that renewing it from the command line reaches a running table."""
    if chosen := os.environ.get("TABLECRIER_CODE", "").strip():
        return chosen
    path = folder / "code"
    with disk.plain_errors(folder):
        stored = decode_text(path.read_bytes()).strip() if path.exists() else ""
    # A power cut can leave a file of zeros, which nobody could type.
    return stored if stored and stored.isascii() and stored.isprintable() else renew_code(folder, last_known)


def renew_code(folder: Path, code: str = "") -> str:
    code = code or "".join(secrets.choice(_CODE_SIGNS) for _ in range(_CODE_LENGTH))
    with disk.plain_errors(folder):
        disk.make_folder(folder)
        disk.write_private(folder / "code", f"{code}\n")
    return code


def is_code(code: str, typed: str) -> bool:
    """Letter case and spaces do not matter, as people type what they hear."""
    tried, right = (re.sub(r"\s", "", text).upper().encode(errors="replace") for text in (typed, code))
    return secrets.compare_digest(tried, right)
