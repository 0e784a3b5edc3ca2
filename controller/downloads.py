"""Fetches a model's files from its publisher. A file appears whole and checked, or not at all."""

import hashlib
from collections.abc import Mapping
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from engines.core.errors import InvalidError


def fetch(source: str, files: Mapping[str, str], folder: Path) -> None:
    """`files` gives each name's SHA-256. Those that are there already are kept. Raises `InvalidError`."""
    for name, digest in files.items():
        path, part = folder / name, folder / f"{name}.part"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if not (path.exists() and sha256(path) == digest):
                _download(f"{source}/{name}", part, digest)
                part.replace(path)
        except (OSError, HTTPException) as error:
            raise InvalidError(f"Could not fetch {name} into {folder}: {error}") from error


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _download(url: str, path: Path, digest: str) -> None:
    try:
        with urlopen(url, timeout=60) as reply, path.open("wb") as file:
            while block := reply.read(1 << 20):
                file.write(block)
        if sha256(path) != digest:
            raise OSError("it arrived with the wrong checksum")
    except BaseException:
        path.unlink(missing_ok=True)
        raise
