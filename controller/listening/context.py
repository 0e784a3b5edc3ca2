"""What Whisper is told was said just before: a few of the phrases that fit now, for their words' spelling."""

import re
from itertools import takewhile

from controller.table.commands import COMMANDS
from engines.core.phrases.spelling import NUMBERS

MOST_WORDS = 50
"""Each costs time."""
ALWAYS = "What can I play? Undo. Okay. Oh. Wait."
"""Straight after a list of numbers, Whisper would take any short word for one: "fine" for 5."""

_COMMANDS = {command.label for command in COMMANDS.values()}
_REPLIES = ("yes", "no")
_DIGITS = {word: str(number) for number, word in enumerate(NUMBERS)}


def context(phrases: list[str]) -> str:
    """`phrases` are likeliest first. What comes last weighs most."""
    replies = [f"{phrase.title()}." for phrase in phrases[:2] if phrase in _REPLIES]
    examples = _covering(_numbered(phrases) or _plain(phrases))
    sentences = [f"{phrase[0].upper()}{phrase[1:]}." for phrase in reversed(examples)]
    digits = sorted({f"{phrase[-1]}." for phrase in _numbered(phrases)} - {"0."})
    return " ".join([*sentences, *digits, ALWAYS, *replies])


def is_number_due(phrases: list[str]) -> bool:
    return bool(_numbered(phrases))


def _plain(phrases: list[str]) -> list[str]:
    return [_DIGITS.get(phrase, phrase) for phrase in phrases if phrase not in (*_COMMANDS, *_REPLIES)]


def _numbered(phrases: list[str]) -> list[str]:
    first = [*takewhile(lambda phrase: phrase[-1].isdecimal(), _plain(phrases))]
    return first if len(first) > 1 else []


def _covering(phrases: list[str]) -> list[str]:
    """Each adds a word, and takes the place of any that it only goes on from."""
    chosen: list[str] = []
    known: set[str] = set()
    for phrase in phrases:
        words = set(re.findall(r"[^\W\d]+", phrase.casefold()))
        longer = [*(each for each in chosen if not re.match(f"{re.escape(each)} [a-z]", phrase)), phrase]
        if words - known and sum(len(each.split()) for each in longer) <= MOST_WORDS:
            chosen, known = longer, known | words
    return chosen
