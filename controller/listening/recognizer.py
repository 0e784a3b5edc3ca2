"""From a phrase's sound to a few guesses at its words. Importing this needs the `listen` extra.

Whisper is told the game's words, but is free to write any. Held to the legal phrases, it would find one in
every cough. Where a number is due, the ten digits are also scored against the same sound.
"""

import math
import re
from collections import defaultdict
from pathlib import Path

import numpy

from controller.listening.clip import Clip
from controller.listening.guesses import Guess, Guesses
from controller.listening.whisper import HERTZ, Samples, Whisper, Written
from engines.core.phrases.spelling import NUMBERS

GUESSES = 4
SHORTEST_WINDOW, ROOM_AFTER = 6, 3
"""Seconds. With less silence after the words, Whisper writes them twice."""
TOKENS_A_SECOND = 7
LIKELY_NO_SPEECH = 0.6
ANY_DIGIT = "3. 8. 1. 6. 0. 4. 9. 2. 7. 5."
"""A context that expects a digit. It is out of order, so that none is the next."""

_STEP = HERTZ // 50
_MARGIN_STEPS = 15
_SHORTEST_WORD_STEPS = 4
_LEAD = HERTZ // 5
_ONE_WORD = HERTZ // 2
_SILENT = 1e-4


class Recognizer:
    def __init__(self, folder: Path) -> None:
        self._whisper = Whisper(folder, threads=0)

    def guesses(self, clip: Clip, context: str, is_number_due: bool) -> Guesses:
        speech = _speech_in(at_whispers_rate(clip))
        if speech is None:
            return Guesses()
        seconds = len(speech) / HERTZ
        window = max(SHORTEST_WINDOW, math.ceil(seconds + ROOM_AFTER))
        most = 6 + round(seconds * TOKENS_A_SECOND)
        written = self._whisper.write([speech], window, context, most, GUESSES)[0]
        free = [] if written.no_speech > LIKELY_NO_SPEECH else _chances(written.texts)
        is_one_word = bool(free) and " " not in free[0].text
        return Guesses(free, self._nearest_digit(written)) if is_number_due and is_one_word else Guesses(free)

    def _nearest_digit(self, written: Written) -> Guess:
        spellings = [(str(digit), word, word.title()) for digit, word in enumerate(NUMBERS[:10])]
        chances = self._whisper.first_word(written, ANY_DIGIT, spellings)
        return Guess(str(chances.index(max(chances))), max(chances))


def at_whispers_rate(clip: Clip) -> Samples:
    """Its loudest channel, since a microphone may be on one side only, or on both in opposite phase."""
    channels = numpy.nan_to_num(clip.samples, posinf=0, neginf=0).astype(float).reshape(-1, clip.channels).T
    length = round(clip.seconds * HERTZ)
    if length == 0:
        return numpy.zeros(0, numpy.float32)
    spectrum = numpy.fft.rfft(channels[channels.std(axis=1).argmax()], norm="forward")
    spectrum[: math.ceil(50 * clip.seconds)] = 0  # an offset or a rumble, which would pass for loudness
    samples = numpy.fft.irfft(spectrum, length, norm="forward")
    return numpy.asarray(samples / max(1, numpy.abs(samples).max()), numpy.float32)


def _speech_in(samples: Samples) -> Samples | None:
    """The stretch that stands out from the background, at an even level."""
    steps = samples[: len(samples) // _STEP * _STEP].reshape(-1, _STEP)
    if len(steps) < _SHORTEST_WORD_STEPS:
        return None
    levels = steps.std(axis=1)
    background = max(_SILENT, float(numpy.percentile(levels, 5)), levels.max() / 100)
    loud = numpy.flatnonzero(levels > 1.5 * background)
    if len(samples) < _ONE_WORD and levels.max() > _SILENT:  # cut so close that it has no background
        loud = numpy.arange(len(steps))
    if len(loud) < _SHORTEST_WORD_STEPS:
        return None
    speech = steps[max(0, loud[0] - _MARGIN_STEPS) : loud[-1] + _MARGIN_STEPS].ravel()
    return numpy.pad(speech / (2 * numpy.abs(speech).max()), (_LEAD, 0))


def _chances(texts: list[tuple[str, float]]) -> list[Guess]:
    """A text's own probability shrinks with each word, so what the list lacks is charged by the word."""
    alike: dict[tuple[str, ...], float] = defaultdict(float)
    spelling: dict[tuple[str, ...], str] = {}
    for text, probability in texts:
        if words := tuple(re.findall(r"[\w']+|\?", text.casefold())):
            alike[words] += probability
            spelling.setdefault(words, text)
    for words in list(alike):
        once = words[: len(words) // 2]
        if words == once * 2 and alike.get(once, 0) > alike[words] / 2:  # Whisper's echo, and not two dice
            alike[once] += alike.pop(words)
    if not (total := sum(alike.values())):
        return []
    ranked = sorted(alike.items(), key=lambda each: -each[1])
    listed = min(1, total) ** (1 / len(ranked[0][0]))
    return [Guess(spelling[words], listed * probability / total) for words, probability in ranked]
