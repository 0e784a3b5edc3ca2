"""The many spellings of a tag's UID, and its one identity: upper-case hex, in wire order.

Some readers give only a number, with bytes missing or in an unknown order. Such a number is kept
as an *alias*, like `TYPED-0077705923`, which can be enrolled as it is, or matched to a whole UID.
"""

import re
from collections.abc import Collection, Iterable
from enum import StrEnum
from functools import reduce
from operator import xor

from controller.text import quoted
from engines.core.errors import InvalidError

ALIAS = "TYPED-"
SIZES = (4, 7, 10)
LONGEST = 64
NXP = 0x04  # the maker's code that starts every NTAG's UID
CASCADE_TAG = 0x88
SPREADSHEET_DIGITS = 15

_HEX = re.compile(r"(?:[0-9A-F]{2})+")
_DIGITS = re.compile(r"[0-9]+")
_GROUPED_NUMBER = re.compile(r"[0-9]{1,3}(?:[,.' ][0-9]{3}){2,}")
_EXPONENT = re.compile(r"[0-9]+(?:[.,][0-9]+E[+-]?|E\+)[0-9]+")
_ALIAS = re.compile(ALIAS + r"[0-9A-Z]+")


class Spelling(StrEnum):
    """How a keyboard-style reader types a UID."""

    AUTO = "auto"
    HEX = "hex"
    HEX_REVERSED = "hex-reversed"
    DECIMAL = "decimal"
    DECIMAL_REVERSED = "decimal-reversed"


def parse_uid(text: str, *, unrounded: bool = False) -> str:
    """A UID as a person or a program wrote it, as a UID or an alias. Raises `InvalidError`.

    Eight, 14 or 20 digits are hex. A long number that ends in zeros is refused as rounded,
    unless `unrounded` vouches for its file: see `has_unrounded_number`.
    """
    cell = _clean(text)
    if not cell:
        raise InvalidError("The UID is empty.")
    if len(cell) <= LONGEST:
        if _EXPONENT.fullmatch(cell):
            raise _rounded(text)
        if _ALIAS.fullmatch(cell):
            return cell
        data = _hex_bytes(cell)
        if len(data) in SIZES and not _GROUPED_NUMBER.fullmatch(cell):
            return data.hex().upper()
        digits = _number(cell)
        if digits and not unrounded and _may_be_rounded(digits):
            raise _rounded(text)
        if digits and (uid := _from_number(digits)):
            return uid
    raise InvalidError(
        f"{quoted(text)} is not a UID. Write 4, 7 or 10 bytes of hex, like 04:A1:B2:C3:D4:E5:80."
    )


def parse_whole_uid(text: str) -> str:
    """As `parse_uid`, where an alias will not do."""
    uid = parse_uid(text)
    if uid.startswith(ALIAS):
        raise InvalidError(f"{quoted(text)} may be only part of a UID. Write all its bytes in hex.")
    return uid


def has_unrounded_number(cells: Iterable[str]) -> bool:
    """Whether a column holds a number too exact for a spreadsheet, which proves that none rounded it."""
    numbers = (_number(_clean(cell)) for cell in cells)
    return any(len(n) in (16, 17) and not _may_be_rounded(n) for n in numbers)


def from_keyboard(typed: str, spelling: Spelling = Spelling.AUTO) -> str:
    """What a keyboard-style reader typed, as a UID where that is certain, and otherwise as an alias."""
    text = re.sub(r"[^0-9A-Z]", "", typed.upper())
    if not 0 < len(text) <= LONGEST:
        raise InvalidError(f"{quoted(typed)} is not a tag's number.")
    if spelling is Spelling.AUTO:
        whole = {data for data in _readings(text) if len(data) == 7 and data[0] == NXP}
        data = whole.pop() if len(whole) == 1 else b""
    else:
        data = _decimal_bytes(text) if spelling.startswith("decimal") else _hex_bytes(text)
        data = data[::-1] if spelling.endswith("reversed") else data
    return data.hex().upper() if len(data) in SIZES else ALIAS + text


def match(scanned: str, known: Collection[str]) -> str | None:
    """The known id of the tag that was scanned, if exactly one fits. Either side may be shortened."""
    if scanned in known:
        return scanned
    fitting = [uid for uid in known if _stands_for(scanned, uid) or _stands_for(uid, scanned)]
    return fitting[0] if len(fitting) == 1 else None


def shortened(ids: Collection[str]) -> dict[str, str]:
    """Those of these ids that stand for exactly one of the others, each with that other."""
    by_form: dict[bytes, list[str]] = {}
    for uid in ids:
        for form in _forms(uid):
            by_form.setdefault(form, []).append(uid)
    found: dict[str, str] = {}
    for short in sorted(
        ids, key=lambda uid: uid.startswith(ALIAS)
    ):  # an alias may fit a UID and its short form
        near = {uid for reading in _meanings(short) for uid in by_form.get(reading, ())}
        fitting = {found.get(uid, uid) for uid in near if _stands_for(short, uid)}
        if len(fitting) == 1:
            found[short] = fitting.pop()
    return found


def spelled(uid: str) -> str:
    """For a spreadsheet, where plain hex can pass for a number, and 12:34:56:07 for a time."""
    if uid.startswith(ALIAS):
        return uid
    return f"0x{uid}" if len(uid) == 8 and uid.isdecimal() else bytes.fromhex(uid).hex(":").upper()


def is_random(uid: str) -> bool:
    """Phones and some bank cards show a new UID each time, so it is no use enrolling them."""
    return len(uid) == 8 and uid.startswith("08")


def _stands_for(short: str, uid: str) -> bool:
    if uid.startswith(ALIAS) or not (short.startswith(ALIAS) or len(short) < len(uid)):
        return False
    return not _forms(uid).isdisjoint(_meanings(short))


def _forms(uid: str) -> set[bytes]:
    """Every byte string that a reader could give for a whole UID."""
    whole = b"" if uid.startswith(ALIAS) else _hex_bytes(uid)
    return {whole, whole[:4], bytes([CASCADE_TAG]) + whole[:3]} if len(whole) > 4 else {whole}


def _meanings(short: str) -> set[bytes]:
    readings = _readings(short.removeprefix(ALIAS)) if short.startswith(ALIAS) else {_hex_bytes(short)}
    return readings - {b""}


def _readings(text: str) -> set[bytes]:
    """Every byte string that a typed id could mean."""
    forward = {_hex_bytes(text), _decimal_bytes(text)}
    return forward | {data[::-1] for data in forward} | {_without_check_byte(text)}


def _clean(text: str) -> str:
    # A leading apostrophe and ="..." are how people keep a spreadsheet's hands off a cell.
    return " ".join(text.replace("\ufeff", "").split()).lstrip("'=").strip('"').upper()


def _hex_bytes(text: str) -> bytes:
    groups = [group.removeprefix("0X") for group in re.split(r"[ :,-]+", text)]
    digits = "".join(group.zfill(2) if group and len(groups) > 1 else group for group in groups)
    return bytes.fromhex(digits) if _HEX.fullmatch(digits) else b""


def _decimal_bytes(text: str) -> bytes:
    if _DIGITS.fullmatch(text):
        for size in SIZES:
            if int(text) < 256**size:
                return int(text).to_bytes(size)
    return b""


def _without_check_byte(text: str) -> bytes:
    """`SimpleMFRC522` gives four bytes and their XOR as one number."""
    if not _DIGITS.fullmatch(text) or int(text) >= 256**5:
        return b""
    data = int(text).to_bytes(5)
    return b"" if reduce(xor, data) else data[:4]


def _number(cell: str) -> str:
    if _GROUPED_NUMBER.fullmatch(cell):
        return re.sub(r"[^0-9]", "", cell)
    digits = re.sub(r"[.,]0{1,2}$", "", cell)
    return digits if _DIGITS.fullmatch(digits) else ""


def _may_be_rounded(digits: str) -> bool:
    return len(digits) > SPREADSHEET_DIGITS and not digits[SPREADSHEET_DIGITS:].strip("0")


def _from_number(digits: str) -> str | None:
    if len(digits) in (8, 14):
        return digits
    if len(digits) == 13 and digits.startswith("4"):  # hex that happens to be all digits, less its zero
        return "0" + digits
    if len(digits) in (9, 10):
        return ALIAS + digits.zfill(10)
    if len(digits) in (11, 12, 13):
        return _without_check_byte(digits).hex().upper() or None
    return from_keyboard(digits) if len(digits) in (15, 16, 17) else None


def _rounded(text: str) -> InvalidError:
    return InvalidError(
        f"{quoted(text)} looks like a number that a spreadsheet has rounded, losing its last digits. "
        "Format the column as text and enter it again, best as hex, like 04:A1:B2:C3:D4:E5:80."
    )
