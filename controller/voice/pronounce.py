"""Written text, made ready for a synthesizer."""

import re
import textwrap
import unicodedata

from engines.catalog import GAMES

LONGEST_SENTENCE = 400

RESPELLINGS = {"tablecrier": "table crier", "uid": "U I dee"} | {
    word: spelling for game in GAMES.values() for word, spelling in game.respellings.items()
}
"""Words that eSpeak NG gets wrong. Piper takes its phonemes from eSpeak NG, so one table serves both.

Every game's words always apply, since any piece may be named at any time.
"""

VERBS = {"Close": "Cloze", "Use": "Yooz"}
"""At the start of an instruction, eSpeak NG takes these for an adjective and a noun."""

_RESPELLED = re.compile(rf"\b({'|'.join(map(re.escape, RESPELLINGS))})(?=s?\b)", re.IGNORECASE)
_VERB = re.compile(rf"\b({'|'.join(VERBS)})\b")


def sentences(text: str) -> list[str]:
    """What to synthesize, a sentence at a time."""
    spoken = _RESPELLED.sub(lambda word: RESPELLINGS.get(word[0].lower(), word[0]), _without_markup(text))
    spoken = _VERB.sub(lambda word: VERBS[word[0]], spoken)
    return [
        _stopped(part)
        for sentence in re.split(r"(?<=[.!?]) ", spoken)
        for part in textwrap.wrap(sentence, LONGEST_SENTENCE, break_on_hyphens=False)
        if any(char.isalnum() for char in part)
    ]


def _without_markup(text: str) -> str:
    """Control characters are commands to eSpeak NG, and both synthesizers read [[this]] as phonemes."""
    kept = (" " if char in "[]" or unicodedata.category(char) in ("Cc", "Cs") else char for char in text)
    return " ".join("".join(kept).split())


def _stopped(sentence: str) -> str:
    """Given "5, 3" with no stop, eSpeak NG's phonemizer holds the 3 over for the next listener's line."""
    return sentence if sentence.endswith((".", "!", "?")) else f"{sentence}."
