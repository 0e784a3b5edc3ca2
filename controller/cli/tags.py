"""`tablecrier tags`."""

import os
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from controller.cli.options import settings_for
from controller.table.storage.records import Records
from controller.table.tags import tag_file
from controller.table.tags.merging import merge
from controller.table.tags.registry import name_of
from controller.table.tags.rows import LARGEST_FILE
from controller.table.tags.sheets import sheets
from engines.catalog import GAMES
from engines.core.english import listed
from engines.core.errors import InvalidError


def import_tags(arguments: Namespace) -> None:
    try:
        found = tag_file.read(_read(arguments.file))
        with closing(Records(settings_for(arguments).data_dir, recover=False)) as records:
            outcome = merge(records, found.tags)
    except InvalidError as error:
        raise InvalidError(*error.reasons, "Nothing was imported.") from error
    counts = f"{outcome.new} new, {outcome.changed} changed, {outcome.same} the same"
    print(f"Imported {_tags(len(found.tags))}: {counts}.")
    if found.ignored:
        print(f"Ignored columns: {listed(found.ignored)}.")
    for note in outcome.notes:
        print(note)


def export_tags(arguments: Namespace) -> None:
    folder = settings_for(arguments).data_dir
    with closing(Records(folder, recover=False)) as records:
        tags, torn = records.every_tag(), records.torn()
    if not tags and arguments.file.is_file() and len(_read(arguments.file).strip().splitlines()) > 1:
        raise InvalidError(f"{folder} has no tags, so {arguments.file} was left as it is. Check --data-dir.")
    _write(arguments.file, tag_file.write(tags))
    print(f"Exported {_tags(len(tags))} to {arguments.file}.")
    for each in torn:
        name = next(name_of(tag) for tag in tags if tag.uid in each.suspects)
        print(f"A torn sticker of {name} is still listed. Scan every copy once, and export again.")


def print_cards(arguments: Namespace) -> None:
    _write(arguments.file, sheets(GAMES[arguments.game] if arguments.game else None))
    print(f"Wrote {arguments.file}. Open it in a browser, and print it at 100%.")


def _tags(count: int) -> str:
    return f"{count} tag{'s' * (count != 1)}"


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise InvalidError(f"{path} cannot be read: {error.strerror}.") from error


def _write(path: Path, text: str) -> None:
    """By way of a draft, so that a full disk cannot ruin the last export."""
    try:
        if path.is_symlink() or (path.exists() and not path.is_file()):
            path.write_bytes(text.encode())
            return
        draft = path.with_name(f".tablecrier-{os.getpid()}.draft")
        try:
            draft.write_bytes(text.encode())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InvalidError(f"{path} cannot be written: {error.strerror}.") from error
