"""Small helpers for spoken US English."""

import re
from collections import Counter
from collections.abc import Iterable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def number(count: int) -> str:
    """A count as a word, so that it is not mistaken for an arc, a slot or a menu number."""
    return _NUMBERS[count] if 0 <= count < len(_NUMBERS) else str(count)


def plural(noun: str) -> str:
    if noun.endswith("man") and not noun.endswith("Shaman"):
        return noun[:-3] + "men"
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh", "Hero")) else "s")


def counted(count: int, noun: str, many: str | None = None) -> str:
    """ "one Orc", "two Orcs", or with `many`, "two Rope"."""
    return f"{number(count)} {noun if count == 1 else many or plural(noun)}"


def article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """ "a", "a and b", "a, b and c"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def grouped(nouns: Iterable[str]) -> str:
    """ "two Orcs and a Troll"."""
    return listed(article(noun) if n == 1 else counted(n, noun) for noun, n in Counter(nouns).items())


def sentence(text: str) -> str:
    """With a capital and a full stop."""
    return text[:1].upper() + text[1:] + ("" if not text or text.endswith((".", "?", "!")) else ".")


def in_parts(sentences: Iterable[str], most_words: int = 50) -> list[str]:
    """Sentences joined into answers that can each be held in mind. No sentence is cut."""
    parts: list[str] = []
    for words in filter(None, sentences):
        if parts and len(f"{parts[-1]} {words}".split()) <= most_words:
            parts[-1] += f" {words}"
        else:
            parts.append(words)
    return parts


def slug(name: str) -> str:
    """A printed name as an id: "Drive Him Back!" is drive-him-back."""
    return "-".join(re.findall(r"[^\W_]+", re.sub(r"['\u2019]", "", name.casefold())))
