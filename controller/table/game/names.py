"""Players' names: which will do, and how to keep them apart, on a screen and by ear."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

from engines.core.english import number
from engines.core.setup import Seat

LONGEST_NAME = 40
# Spellings that an English voice says alike: Ann and Anne, Jon and John, Sara and Sarah, Kate and Cate.
_ALIKE = (
    (r"([a-z])\1e?\b|([a-z])\2", r"\1\2"),
    ("ph", "f"),
    ("c?k|c(?![eiyh])", "k"),
    (r"(?<=[aeiou])h(?![aeiouy])", ""),
    (r"(ie|y)\b", "i"),
    (" ", ""),
)


def name_fault(name: str) -> str | None:
    if len(name) > LONGEST_NAME:
        return f"is longer than {LONGEST_NAME} characters"
    if any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name):
        return "has a control character"
    return None


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Names that sound alike get their seat numbers, or the next free one, to tell whose turn it is."""
    sounds = Counter(_sound(seat.name) for seat in seats)
    taken, apart = {sound for sound, times in sounds.items() if times == 1}, []
    for place, seat in enumerate(seats, 1):
        name = seat.name
        if sounds[_sound(name)] > 1 and not name_fault(name):
            stem = re.sub(r"(^| )[0-9]+$", "", name)[: LONGEST_NAME - 3].strip() or "Player"
            names = (f"{stem} {each}" for each in chain([place], count(1)))
            name = next(name for name in names if _sound(name) not in taken)
            taken.add(_sound(name))
        apart.append(replace(seat, name=name))
    return tuple(apart)


def _sound(name: str) -> str:
    """Roughly what the voice says. It has no sound of its own for each letter of another script."""
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    words = re.findall(r"[a-z]+|[0-9]{1,9}", plain)
    sound = " ".join(number(int(word)) if word.isdecimal() else word for word in words)
    for spelling, same in _ALIKE:
        sound = re.sub(spelling, same, sound)
    return sound
