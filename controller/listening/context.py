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
_DIGITS = {word: str(number) for number, word in enumerate(NUMBERS)}


def context(phrases: list[str]) -> str:
    """`phrases` are likeliest first. What comes last weighs most."""
    replies = [f"{phrase.title()}." for phrase in phrases[:2] if phrase in ("yes", "no")]
    rest = [_DIGITS.get(phrase, phrase) for phrase in phrases[len(replies) :] if phrase not in _COMMANDS]
    numbered = [*takewhile(lambda phrase: phrase[-1].isdecimal(), rest)]
    numbers = sorted({phrase[-1] for phrase in numbered} - {"0"}) if numbered[1:] else []
    examples = _covering(numbered if numbers else rest)
    sentences = [f"{phrase[0].upper()}{phrase[1:]}." for phrase in (*reversed(examples), *numbers)]
    return " ".join([*sentences, ALWAYS, *replies])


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
