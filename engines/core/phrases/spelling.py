"""Text as plain tokens, and the known word that a misspelling stands for."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache

NUMBERS: tuple[str, ...] = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
NUMBERS += ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen")
NUMBERS += ("eighteen", "nineteen")
_DIGITS = {word: str(number) for number, word in enumerate(NUMBERS)}
_CONTRACTIONS = [
    (re.compile(pattern), whole)
    for pattern, whole in (
        (r"\b(can'?t|cannot)\b", "can not"),
        (r"\bwon'?t\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|has|have|had|would|could|should|ai)n'?t\b", r"\1 not"),
        (r"\blet'?s\b", "let us"),
        (r"\b(it|that|what|where|who|how|there|here|he|she)'?s\b", r"\1 is"),
        (r"\bi'?m\b", "i am"),
        (r"\bi(ll|ve|d)\b", r"i'\1"),
        (r"'ll\b", " will"),
        (r"'ve\b", " have"),
        (r"'d\b", " would"),
        (r"'re\b", " are"),
        (r"\b(no), ?(?=(wait|sorry|actually|i mean|make that),? (the|an?|my)\b)", r"\1 "),
        (r"^\W*and (?=(my )?turn\W*$)", "end "),
        (r"\b(wear|ware)('?s| is| are)\b", "where is"),
        (r"^\W*(watts|wats|wots)\b", "what is"),
        (r"\bwhere ?abouts\b", "where"),
        (r"'?\bem\b", " them"),
        (r"\b(cuz|coz)\b", "because"),
        (r"\bover to(?= \w+'s)", "to"),
        (r"\blet (us|me) (see|think)(?=[,.])", "well"),
        (r"\bwanna\b", "want to"),
        (r"\bgonna\b", "going to"),
        (r"\bgimme\b", "give me"),
        (r"\blemme\b", "let me"),
        (r"s'(?!\w)", "s's"),
        (r"[&+]", " and "),
        (r"[.;:!?\u2013\u2014]| - ", ","),
    )
]
# Spellings that English says alike. The vowels stay, or "bark" would be a Brick.
_SOUNDS = [
    (re.compile(pattern), sound)
    for pattern, sound in (
        (r"^kn", "n"),
        (r"^wr", "r"),
        (r"ph", "f"),
        (r"igh", "i"),
        (r"c(?=[eiy])|z", "s"),
        (r"ck|c(?!h)|q", "k"),
        (r"(.)\1", r"\1"),
        (r"eau|ow$|oe$|oh$", "o"),
        (r"oa(\w)$", r"o\1e"),
        (r"(?<=\w\w\w)(ou?r|er|ar|ah)$", "a"),
        (r"(?<=\w)(ie|ey|ye?)$|y", "i"),
        (r"(?<=[aeiou])h$|(?<=\w[nl])e$", ""),
    )
]
_SHORTEST_SLIP, _SHORTEST_TWO_SLIPS = 6, 9


def tokens(text: str) -> list[str]:
    """In lower case, with numbers as digits, contractions written out, and a comma for every stop."""
    text = unicodedata.normalize("NFKD", re.sub("[\u2018\u2019`]", "'", text.casefold()))
    text = "".join(sign for sign in text if not unicodedata.combining(sign))
    for pattern, whole in _CONTRACTIONS:
        text = pattern.sub(whole, text)
    found = re.findall(r"'s\b|,|\d(?:st|nd|rd|th)\b|\d+|[^\W\d_]+", text)
    return [_DIGITS.get(token, token) for token in found]


def is_number(token: str) -> bool:
    return token.isascii() and token.isdecimal() and len(token) <= 3


@lru_cache(maxsize=8192)
def sound(word: str) -> str:
    for pattern, same in _SOUNDS:
        word = pattern.sub(same, word)
    return word


def outline(word: str) -> str:
    """Its sound with any vowels. That is enough to tell a few players apart."""
    return re.sub("[aeiou]+", "a", sound(word))


def blurred(word: str) -> str:
    """Its sound with only the first vowel of each run, so that "hear oh" is "hero"."""
    return re.sub("(?<=[aeiou])[aeiou]+", "", sound(word))


def stems(word: str) -> list[str]:
    """The word, and what it may be the plural or the -ing form of. A past tense stays as it is."""
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ing", ""), ("ing", "e"))
    found = [word[: -len(end)] + stem for end, stem in endings if word.endswith(end)]
    doubled = [word[:-4]] if re.search(r"(.)\1ing$", word) else []
    return [word, *(stem for stem in (*found, *doubled) if len(stem) > 1)]


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The one known word that is a slip of the finger away. Short words are too close to each other."""
    most = (len(word) >= _SHORTEST_SLIP) + (len(word) >= _SHORTEST_TWO_SLIPS)
    alike = (each for each in known if each[0] == word[0] and abs(len(each) - len(word)) <= most)
    near = [each for each in alike if _is_swap(word, each) or (most and _slips(word, each) <= most)]
    return min(near, key=lambda each: (_slips(word, each), each), default=None)


def _is_swap(word: str, other: str) -> bool:
    swaps = (word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1))
    return len(word) > 3 and sorted(word) == sorted(other) and other in swaps


def _slips(word: str, other: str) -> int:
    changes = SequenceMatcher(None, word, other).get_opcodes()
    return sum(max(end - start, to - since) for tag, start, end, since, to in changes if tag != "equal")
