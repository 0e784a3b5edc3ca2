"""How near a misread word is to a name."""

import re
import unicodedata

LOOKALIKE = 0.5
_SAME = str.maketrans("1i0", "llo")
_ALIKE = {
    pair[::way]
    for pair in ("ce", "rt", "ao", "uv", "hn", "lt", "ft", "gq", "do", "s5", "z2")
    for way in (1, -1)
}


def letters(text: str) -> str:
    """Without case, accents, spaces or marks, and with one sign for those that print alike."""
    return re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", text).lower()).translate(_SAME)


def words(text: str) -> list[str]:
    """A space is often lost before a capital."""
    return [word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text)]


def distance(read: str, name: str) -> float:
    """Letters to add, drop or change. Lookalikes cost half, and one digit for another double."""
    row = [float(n) for n in range(len(name) + 1)]
    for seen in read:
        corner, row[0] = row[0], row[0] + 1
        for n, wanted in enumerate(name, 1):
            corner, row[n] = row[n], min(row[n] + 1, row[n - 1] + 1, corner + _change(seen, wanted))
    return row[-1]


def _change(seen: str, wanted: str) -> float:
    if seen == wanted:
        return 0
    return LOOKALIKE if seen + wanted in _ALIKE else 2 if (seen + wanted).isdecimal() else 1
