"""The tag file: CSV with a row for each piece. `docs/tagging.md` describes it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache

from controller.table.storage.records import Tag
from controller.table.tags import kit, uids
from controller.table.tags.registry import COMMAND
from controller.table.tags.rows import Row, read_rows
from controller.text import quoted
from engines.catalog import GAMES
from engines.core.english import listed, slug
from engines.core.errors import InvalidError
from engines.core.game import CardValue, Piece

VERSION = 1
MOST_TAGS = 5000
_MOST_ALIASES = 8
_REASONS_GIVEN = 20

_VALUES = {
    key: value
    for game in GAMES.values()
    for piece in game.pieces.values()
    for key, value in piece.values.items()
}
_COLUMNS = {slug(column): column for column in ("uid", "game", "piece", *_VALUES, "alias", "version")}
_GAME_IDS = {
    **{slug(name): game.id for game in GAMES.values() for name in (game.title.partition(":")[0], game.title)},
    **{name: name for name in GAMES},
    **dict.fromkeys((COMMAND, "commands", "command-card", "command-cards"), COMMAND),
}
_YES_OR_NO = {**dict.fromkeys(("yes", "y", "true", "x"), 1), **dict.fromkeys(("no", "n", "false"), 0)}
_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:[.,]0{1,2})?(?:[eE]\+?0+)?")  # with a spreadsheet's number formats


@dataclass(frozen=True)
class TagFile:
    tags: list[Tag]
    ignored: list[str]
    """The headings of columns that mean nothing here."""


def read(data: bytes) -> TagFile:
    """Every tag, or else `InvalidError` with the faults by row."""
    rows, ignored = read_rows(data, _COLUMNS)
    if len(rows) > MOST_TAGS:
        raise InvalidError(f"The file has {len(rows):,} rows, and the most is {MOST_TAGS:,}.")
    if any((_whole_number(row.cells.get("version", "")) or 0) > VERSION for row in rows):
        raise InvalidError("The file was written by a newer tablecrier. Upgrade to import it.")
    unrounded = uids.has_unrounded_number(row.cells["uid"] for row in rows)
    found: dict[int, Tag] = {}
    faults: dict[int, str] = {}
    for row in rows:
        try:
            found[row.number] = _tag(row, unrounded)
        except InvalidError as error:
            faults[row.number] = str(error)
    tags = _without_repeats(found, faults)
    if faults:
        reasons = [f"Row {number}: {faults[number]}" for number in sorted(faults)]
        more = len(reasons) - _REASONS_GIVEN
        raise InvalidError(
            *reasons[:_REASONS_GIVEN], *([f"Rows with faults after those: {more}."] * (more > 0))
        )
    return TagFile(tags, ignored)


def write(tags: Sequence[Tag]) -> str:
    """An optional column is there only if some tag needs it."""
    rows = [
        {
            "uid": uids.spelled(tag.uid),
            "game": _inert(tag.game),
            "piece": _inert(tag.piece),
            "version": VERSION,
        }
        | tag.values
        | ({"alias": " / ".join(map(uids.spelled, tag.aliases))} if tag.aliases else {})
        for tag in tags
    ]
    optional = [column for column in (*_VALUES, "alias") if any(column in row for row in rows)]
    text = io.StringIO()
    writer = csv.DictWriter(text, ["uid", "game", "piece", *optional, "version"], extrasaction="ignore")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that starts with =, +, - or @."""
    return text if text[:1].isalnum() else f"'{text}"


def _tag(row: Row, unrounded: bool) -> Tag:
    cells = row.cells
    if row.overflows:
        raise InvalidError("It has more cells than there are columns. Put a name with a comma in quotes.")
    if cells.get("version") and _whole_number(cells["version"]) != VERSION:
        raise InvalidError(f"The version is {VERSION}, or empty, not {quoted(cells['version'])}.")
    uid = uids.parse_uid(cells["uid"], unrounded=unrounded)
    piece = _piece(cells["game"], cells["piece"])
    aliases = {uids.parse_uid(each) for each in cells.get("alias", "").split("/") if each.strip()} - {uid}
    if len(aliases) > _MOST_ALIASES:
        raise InvalidError(f"A tag can have {_MOST_ALIASES} aliases at most.")
    return Tag(uid, piece.box, piece.id, dict(_values(piece, cells)), tuple(sorted(aliases)))


def _piece(game_name: str, name: str) -> Piece:
    game = _GAME_IDS.get(_key(game_name)) or _GAME_IDS.get(_key(game_name).removeprefix("the-"))
    if game is None:
        fault = f"There is no game {quoted(game_name)}." if game_name else "The game is empty."
        raise InvalidError(f"{fault} Use {listed([*GAMES, COMMAND], 'or')}.")
    key = _key(name)
    if key in _pieces(game):
        return _pieces(game)[key]
    if not name:
        raise InvalidError("The piece is empty.")
    if elsewhere := sorted({_pieces(other)[key].box for other in (*GAMES, COMMAND) if key in _pieces(other)}):
        hint = f" Its game is {listed(elsewhere, 'or')}."
    else:
        near = get_close_matches(key[:40], _pieces(game), n=1)
        hint = f" Did you mean {_pieces(game)[near[0]].id}?" if near else ""
    raise InvalidError(f"{game} has no piece {quoted(name)}.{hint}")


@cache
def _pieces(game: str) -> dict[str, Piece]:
    """By id, and by printed name."""
    if game == COMMAND:
        pieces = [piece for each in (*GAMES.values(), None) for piece in kit.command_pieces(each)]
    else:
        pieces = list(GAMES[game].pieces.values())
    return {_key(piece.name): piece for piece in pieces} | {piece.id: piece for piece in pieces}


def _values(piece: Piece, cells: Mapping[str, str]) -> Iterator[tuple[str, int]]:
    for column in _VALUES:
        if not (text := cells.get(column)):
            continue
        if column not in piece.values:
            raise InvalidError(f"{piece.name} has no {column}. Leave that cell empty.")
        yield column, _value(column, piece.values[column], text)


def _value(column: str, value: CardValue, text: str) -> int:
    yes_or_no = kit.is_yes_or_no(value)
    number = _YES_OR_NO.get(text.casefold(), _whole_number(text)) if yes_or_no else _whole_number(text)
    if number is None or number not in value.allowed:
        allowed = "yes or no" if yes_or_no else f"a number from {value.allowed[0]} to {value.allowed[-1]}"
        raise InvalidError(f"{column} is {allowed}, not {quoted(text)}.")
    return number


def _without_repeats(found: Mapping[int, Tag], faults: dict[int, str]) -> list[Tag]:
    """A sticker may be listed twice, in any spellings, if both rows agree. Adds to the faults."""
    whole = uids.shortened({tag.uid for tag in found.values()})
    tags: dict[int, Tag] = {}
    first_row: dict[str, int] = {}
    for number, tag in found.items():
        tag = replace(tag, uid=whole.get(tag.uid, tag.uid))
        ids = (tag.uid, *tag.aliases)
        earlier = min((first_row[each] for each in ids if each in first_row), default=number)
        if tags.setdefault(earlier, tag) != tag:
            faults[number] = f"The same tag is in row {earlier}, with another meaning. Keep only one."
        for each in ids:
            first_row.setdefault(each, earlier)
    return list(tags.values())


def _whole_number(text: str) -> int | None:
    match = _WHOLE_NUMBER.fullmatch(text.lstrip("'"))
    return int(match[1]) if match else None


def _key(name: str) -> str:
    """A name without its case, punctuation and accents."""
    return slug(
        "".join(sign for sign in unicodedata.normalize("NFKD", name) if not unicodedata.combining(sign))
    )
