# ruff: noqa: RUF001 - the International Phonetic Alphabet looks like other letters
"""Phonemes for an American voice that was trained on British ones, as Piper's `ljspeech` was.

Those write "Orc" and "awk" alike, and "Ballista" like "Ballister", so the voice has to guess at each r.
It has not learned the American vowels, so only the r's are taken from the American reading.
"""

import re

_STRESSED = "ˈ"


def with_american_rs(british: str, american: str) -> str:
    """Both are readings of one clause."""
    words, guides = british.split(), american.split()
    if len(words) != len(guides):  # one reading has run two words together
        return british
    return " ".join(map(_word, words, guides))


def _word(british: str, american: str) -> str:
    for vowel in ("ɔː", "ɑː"):
        if f"{vowel}ɹ" in american:
            british = re.sub(f"{vowel}(?!ɹ)", f"{vowel}ɹ", british)
    if not american.endswith(("ɹ", "ɚ", "ɜː")):
        british = british.removesuffix("ɹ")  # as in "Maria-r-and Tom"
    if _STRESSED in american and re.search(r"əz?[,.:;!?]*$", american):
        british = re.sub(r"ə(?=z?[,.:;!?]*$)", "ʌ", british)
    return british
