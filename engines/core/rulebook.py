"""The index of a game's rules: chapters of short entries, to browse or to search."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engines.core.english import slug

Contents = Mapping[str, Mapping[str, tuple[str, str]]]
"""By chapter and then by rule: its title, and other words that a player might use for it."""

_FILLERS = """a about an and are at be by can could do does explain for from happen happens have how i if in
is it me mean means my of on or please rule rules s tell that the there to use we what whats when where which
who why with work works you your"""


@dataclass(frozen=True)
class Entry:
    id: str
    chapter: str
    title: str
    text: str
    also: str = ""
    """Other words for it, which a search also finds."""


def entries(contents: Contents, rules: Mapping[str, str]) -> list[Entry]:
    """Those of the contents that this game has a rule for."""
    return [
        Entry(rule, chapter, title, rules[rule], also)
        for chapter, titles in contents.items()
        for rule, (title, also) in titles.items()
        if rule in rules
    ]


def by_chapter(index: Iterable[Entry]) -> dict[str, list[Entry]]:
    chapters: dict[str, list[Entry]] = {}
    for entry in index:
        chapters.setdefault(entry.chapter, []).append(entry)
    return chapters


def find(index: Iterable[Entry], question: str) -> Entry | None:
    """The entry that a question such as "how does fire work" is about. It must have half of its words."""
    asked = _stems(question)

    def fit(entry: Entry) -> tuple[int, bool, float]:
        title, also = _stems(entry.title), _stems(entry.also)
        # "Troll" is the Troll before it is the Troll Mage, and "hit" is a rule before it is Nice Shot.
        return len(asked & (title | also)), title <= asked, -len(title - asked) * (not asked <= also)

    best = max(index, key=fit, default=None)
    return best if best and asked and 2 * fit(best)[0] >= len(asked) else None


def _stems(text: str) -> set[str]:
    words = set(slug(text).split("-")) - {"", *_FILLERS.split()}
    return {re.sub(r"(?<=...)(ing|ed|es|e|s)$", "", word) for word in words}
