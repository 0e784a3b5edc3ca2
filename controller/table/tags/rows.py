"""Finding the table in a CSV file, however a spreadsheet or a person laid it out."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from controller.table.tags import uids
from controller.text import decode_text, quoted
from engines.core.english import slug
from engines.core.errors import InvalidError

LARGEST_FILE = 2_000_000
_REQUIRED = ("uid", "game", "piece")
_SEPARATORS = ",;\t|"
_LONGEST_HEADING = 10_000
_TITLE_LINES = 100
_NO_HEADINGS = "The file needs a row with the headings uid, game and piece, above its tags."
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))


@dataclass(frozen=True)
class Row:
    number: int
    """As a spreadsheet shows it."""
    cells: Mapping[str, str]
    overflows: bool


def read_rows(data: bytes, columns: Mapping[str, str]) -> tuple[list[Row], list[str]]:
    """The rows that hold something, and the unknown headings. `columns` has the known ones by their slugs."""
    if len(data) > LARGEST_FILE:
        raise InvalidError(f"The file is larger than {LARGEST_FILE // 10**6} MB, the most for a tag file.")
    if data.startswith(_WORKBOOKS):
        raise InvalidError("That is a spreadsheet's own format. Save it as CSV, and import that.")
    lines = decode_text(data).translate(_INVISIBLE).split("\n")
    start, separator = _find_start(lines)
    headings: Sequence[str] = _REQUIRED
    names = list(_REQUIRED)
    rows: list[Row] = []
    ignored: dict[str, None] = {}
    for number, cells in _records(lines, start, separator):
        if _is_heading(cells):  # it may come again, where two files were joined
            headings, names = cells, [columns.get(slug(cell), "") for cell in cells]
            if twice := next((name for name in names if name and names.count(name) > 1), None):
                raise InvalidError(f"Row {number}: The column {twice} is there twice. Keep only one.")
            ignored |= {
                quoted(cell): None for cell, name in zip(cells, names, strict=True) if cell and not name
            }
            continue
        known = {name: cell for name, cell in zip(names, cells, strict=False) if name and cell}
        is_comment = cells and cells[0].startswith("#") and not any(cells[1:])
        if (known or any(cells[len(headings) :])) and not is_comment:
            rows.append(Row(number, dict.fromkeys(_REQUIRED, "") | known, any(cells[len(headings) :])))
    return rows, list(ignored)


def _find_start(lines: Sequence[str]) -> tuple[int, str]:
    """The line of headings, below any titles, and its separator. A file that starts with a tag needs none."""
    for index, line in enumerate(lines[:_TITLE_LINES]):
        for separator in _SEPARATORS if len(line) < _LONGEST_HEADING else "":
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            if _is_heading(cells):
                return index, separator
            if len(cells) >= len(_REQUIRED) and _is_uid(cells[0]):
                if any(re.search(r"\w", above) and not above.startswith("#") for above in lines[:index]):
                    raise InvalidError(_NO_HEADINGS)  # a faulty first row must not pass for a title
                return index, separator
    raise InvalidError(_NO_HEADINGS)


def _records(lines: Sequence[str], start: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Strictly, since a quote that is never closed would swallow the rows below it."""
    padding = re.compile(rf'(?<=") +(?={re.escape(separator)}|$)')
    text = (padding.sub("", line) + "\n" for line in lines[start:])
    number = start
    try:
        for cells in csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True):
            number += 1
            yield number, [_tidy(cell) for cell in cells]
    except csv.Error as error:
        raise InvalidError(f"Row {number + 1}: A quote is out of place, or a cell is too long.") from error


def _is_heading(cells: Sequence[str]) -> bool:
    return {slug(cell) for cell in cells}.issuperset(_REQUIRED)


def _is_uid(cell: str) -> bool:
    """Eight digits alone could as well be a date in a title."""
    try:
        return not uids.parse_uid(cell).isdecimal()
    except InvalidError:
        return False


def _tidy(cell: str) -> str:
    return " ".join(cell.split())
