"""Which of a line's facts a listener wrote down.

A name counts in any spelling that sounds the same, such as "night". A number counts only as a number: "to"
is not 2. A fact must stand at its own place in the line, and one that was never said counts as a mistake.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache

from controller.voice.espeak import phonemes
from controller.voice.pronounce import sentences
from engines.core.english import plural

KINDS = ("piece", "arc", "ring or color", "number", "player")
INVENTED = "invented"
RINGS = ("Forest", "Archer ring", "Knight ring", "Swordsman ring", "Castle ring")
COLORS = ("red", "green", "blue", "yellow", "purple")
STRUCTURES = ("Wall", "Tower", "Keep")
_COUNTING = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
sixteen seventeen eighteen nineteen twenty"""
_NUMBERS = {word: str(value) for value, word in enumerate(_COUNTING.split())}
_NUMBERS |= {"ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6"}


@dataclass(frozen=True)
class Fact:
    kind: str
    words: str
    right: bool


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.replace("\u2019", "'")).encode("ascii", "ignore").decode()
    return re.findall(r"\d+|[A-Za-z]+(?:'[a-z]+)?", plain)


@cache
def _sound(word: str) -> str:
    return re.sub("[\u02c8\u02cc ]", "", phonemes(sentences(word)[0]))


class Scorer:
    def __init__(self, pieces: Iterable[str], players: Iterable[str]) -> None:
        named = {"piece": [*pieces, *STRUCTURES], "ring or color": [*RINGS, *COLORS], "player": players}
        names = {name: kind for kind, each in named.items() for name in each}
        self._spellings: dict[str, str] = {}
        for word in sorted({word for name in [*names, "arc"] for word in _words(name) if not word.isdigit()}):
            base = self._spellings.get(word.lower(), word.lower())
            self._spellings |= {form.lower(): base for form in (word, plural(word), f"{word}'s")}
        self._sounds = {_sound(spelling): base for spelling, base in self._spellings.items()}
        self._names = {tuple(map(self._key, _words(name))): kind for name, kind in names.items()}

    def has_facts(self, said: str) -> bool:
        return any(self._spans(_words(said)))

    def score(self, said: str, heard: str) -> list[Fact]:
        words = _words(said)
        keys, written = [*map(self._key, words)], [*map(self._key, self._rejoined(_words(heard)))]
        matched, invented = {}, []
        for verdict, start, end, first, last in SequenceMatcher(None, keys, written, False).get_opcodes():
            if verdict == "equal":
                matched |= dict(zip(range(start, end), range(first, last), strict=True))
            else:
                invented += [(key, start, end) for key in written[first:last] if self._is_fact(key)]
        facts, missed = [], set()
        for kind, span in self._spans(words):
            right = all(index in matched for index in span)
            missed |= set() if right else set(span)
            facts.append(Fact(kind, " ".join(words[index] for index in span), right))
        # One that took a fact's place has been counted already.
        if extra := [key for key, start, end in invented if missed.isdisjoint(range(start, end))]:
            facts.append(Fact(INVENTED, extra[0], right=False))
        return facts

    def _key(self, word: str) -> str:
        word = word.lower()
        if (bare := word.removesuffix("'s")).isdigit() or bare in _NUMBERS:
            return _NUMBERS.get(bare, bare)
        return self._spellings.get(word) or self._sounds.get(_sound(word), word)

    def _is_fact(self, key: str) -> bool:
        return key.isdigit() or (key,) in self._names

    def _rejoined(self, words: list[str]) -> list[str]:
        """Where a name's spaces go cannot be heard: "watch tower", "townhall"."""
        joined: list[str] = []
        known = self._spellings
        for word in map(str.lower, words):
            cuts = [cut for cut in range(3, len(word) - 2) if word[:cut] in known and word[cut:] in known]
            if joined and joined[-1] + word in known:
                joined[-1] += word
            elif cuts and word not in known:
                joined += [word[: cuts[0]], word[cuts[0] :]]
            else:
                joined.append(word)
        return joined

    def _spans(self, words: list[str]) -> Iterator[tuple[str, range]]:
        """The facts of a line, the longest name first. A piece has its capital: "would" is not Wood."""
        keys, start = [*map(self._key, words)], 0
        while start < len(keys):
            fits = [name for name in self._names if tuple(keys[start : start + len(name)]) == name]
            name = max(fits, key=len, default=())
            spelled = words[start].lower() in self._spellings
            if keys[start] == "arc" and "".join(keys[start + 1 : start + 2]).isdigit():
                kind, length = "arc", 2
            elif name and spelled and (words[start][0].isupper() or name[0] in (*COLORS, "wall")):
                kind, length = self._names[name], len(name)
            else:
                kind, length = "number" if keys[start].isdigit() else "", 1
            if kind:
                yield kind, range(start, start + length)
            start += length
