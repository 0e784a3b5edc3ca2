"""What the recognizer made of a phrase, and which of it to give the table."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engines.core.phrases.spelling import NUMBERS

SURE = 0.6
"""From this chance on, the table acts."""
LIKELY = 0.08
"""From this one on, it asks first, or answers a question."""
LIKELY_DIGIT = 0.25
"""From this one on, it asks about the nearest digit. Dice and knocks stay below it."""
PLAIN_WORD = 0.7
"""From this one on, a word is not taken for a digit that was misheard."""


class Guess(NamedTuple):
    text: str
    chance: float


NO_GUESS = Guess("", 0)


class Guesses(NamedTuple):
    free: Sequence[Guess] = ()
    """Of any words at all, best first. There are none for silence or steady noise."""
    digit: Guess = NO_GUESS
    """The nearest of the ten, if a number was due and one word was said."""


def choose(guesses: Guesses, meanings: Mapping[str, str]) -> tuple[str, bool]:
    """The text to give the table, and whether it is sure. A text that does nothing has an empty meaning."""
    free, digit = guesses
    first, best = free[0] if free else NO_GUESS, _likeliest(free, meanings)
    if best.text and meanings[best.text] == meanings.get(digit.text):
        # The matcher forgives "free" for "three", but here it may be just what was said.
        spellings = (digit.text, NUMBERS[int(digit.text)])
        return best.text, sum(
            chance for text, chance in free if text.strip(".!").lower() in spellings
        ) >= SURE
    if best.chance >= SURE:
        return best.text, True
    if digit.chance >= max(LIKELY_DIGIT, best.chance) and first.chance < PLAIN_WORD:
        return digit.text, False  # a clipped "four" passes for "fall"
    # If it means nothing that can be done, the table may be able to say why.
    return best.text or (first.text if first.chance >= LIKELY else ""), False


def _likeliest(free: Sequence[Guess], meanings: Mapping[str, str]) -> Guess:
    """Of the guesses that mean something. Those that mean the same add up."""
    alike: dict[str, list[Guess]] = defaultdict(list)
    for guess in free:
        if meaning := meanings[guess.text]:
            alike[meaning].append(guess)
    summed = (Guess(same[0].text, sum(guess.chance for guess in same)) for same in alike.values())
    best = max(summed, key=lambda guess: guess.chance, default=NO_GUESS)
    return best if best.chance >= LIKELY else NO_GUESS
