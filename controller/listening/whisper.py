"""Whisper on CTranslate2: sound in, text out. Importing this needs the `listen` extra."""

import json
import math
import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import ctranslate2
import numpy
from numpy.typing import NDArray

Samples = NDArray[numpy.float32]
"""Mono, at `HERTZ`, between -1 and 1."""

HERTZ = 16000
WHOLE_WINDOW = 30
"""Seconds, as Whisper was trained. Its time goes by the window, so a short clip gets a shorter one."""
_MOST_TOKENS, _MOST_CONTEXT = 448, 223
_ENDING, _ENDING_STEPS = "ending.npy", 50
_FRAME, _HOP, _BANDS = 400, 160, 80
_OPENING = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")

# A token spells each byte as a visible character.
_VISIBLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_HIDDEN = [byte for byte in range(256) if byte not in _VISIBLE]
_SPELLING = {byte: 256 + place for place, byte in enumerate(_HIDDEN)}
_BYTES = {character: byte for byte, character in _SPELLING.items()}


class Written(NamedTuple):
    texts: list[tuple[str, float]]
    """Each with its probability, likeliest first. Any that ran into the limit on tokens is left out."""
    no_speech: float
    encoded: NDArray[numpy.float32]
    """The encoder's view of the sound, which is most of the work."""


class Whisper:
    def __init__(self, folder: Path, threads: int) -> None:
        """With 0 threads, CTranslate2 chooses, and heeds `OMP_NUM_THREADS`."""
        self._model = _load(folder, threads)
        self._ending = numpy.load(folder / _ENDING)
        self._tokens: list[str] = json.loads((folder / "vocabulary.json").read_bytes())
        self._ids = {token: index for index, token in enumerate(self._tokens)}

    def write(
        self, clips: Sequence[Samples], window: int, context: str, most: int, beams: int
    ) -> list[Written]:
        """Up to `most` tokens for each clip. Whisper takes `context` for what was said just before."""
        opening = self._opening(context)
        most = min(most, _MOST_TOKENS - len(opening))
        encoded = numpy.array(self._model.encode(_features(clips, window), to_cpu=True))
        if window < WHOLE_WINDOW:
            encoded = numpy.concatenate([encoded, self._ending.repeat(len(clips), axis=0)], axis=1)
        results = self._model.generate(
            ctranslate2.StorageView.from_array(encoded),
            [opening] * len(clips),
            beam_size=beams,
            num_hypotheses=beams,
            length_penalty=0,  # so that a score is the whole text's log probability
            max_length=max(len(opening) + most, 2 * most),  # it writes no more than half of this
            return_scores=True,
            return_no_speech_prob=True,
        )
        return [
            Written(
                [
                    (self.decode(ids), math.exp(score))
                    for ids, score in zip(result.sequences_ids, result.scores, strict=True)
                    if len(ids) < most - 1
                ],
                result.no_speech_prob,
                sound,
            )
            for result, sound in zip(results, encoded, strict=True)
        ]

    def first_word(self, written: Written, context: str, words: Sequence[Sequence[str]]) -> list[float]:
        """The probability that the sound begins with each word, given as its spellings of one token."""
        opening = self._opening(context)
        result = self._model.generate(
            ctranslate2.StorageView.from_array(written.encoded[None]),
            [opening],
            beam_size=1,
            max_length=len(opening) + 1,
            return_scores=True,
            return_logits_vocab=True,
        )[0]
        logits = numpy.array(result.logits[0][0]).ravel()
        odds = numpy.exp(logits - logits.max())
        tokens = ([self.encode(f" {spelling}")[0] for spelling in word] for word in words)
        return [float(odds[each].sum() / odds.sum()) for each in tokens]

    def encode(self, text: str) -> list[int]:
        words = re.findall(r"'(?:[stmd]|re|ve|ll)| ?[^\W\d]+| ?\d+| ?[^\s\w]+", text)
        return [self._ids[token] for word in words for token in self._merged(word)]

    def decode(self, ids: Sequence[int]) -> str:
        spelled = "".join(self._tokens[index] for index in ids)
        return spelled.translate(_BYTES).encode("latin-1").decode(errors="ignore").strip()

    def _opening(self, context: str) -> list[int]:
        before = self.encode(f" {context}")[-_MOST_CONTEXT:]
        return [self._ids["<|startofprev|>"], *before, *(self._ids[token] for token in _OPENING)]

    def _merged(self, word: str) -> list[str]:
        """Byte-pair encoding. The tokens are numbered in the order of their merges."""
        parts = list(word.encode(errors="ignore").decode("latin-1").translate(_SPELLING))
        while pairs := [
            (self._ids[first + second], place)
            for place, (first, second) in enumerate(pairwise(parts))
            if first + second in self._ids
        ]:
            place = min(pairs)[1]
            parts[place : place + 2] = [parts[place] + parts[place + 1]]
        return parts


def store_ending(folder: Path) -> None:
    """How a whole window of silence ends. Unless a short window ends so too, Whisper repeats itself."""
    silence = _features([numpy.zeros(0, numpy.float32)], WHOLE_WINDOW)
    encoded = numpy.array(_load(folder, threads=1).encode(silence, to_cpu=True))
    numpy.save(folder / _ENDING, encoded[:, -_ENDING_STEPS:])


def _load(folder: Path, threads: int) -> Any:
    return ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)


def _features(clips: Sequence[Samples], seconds: int) -> Any:
    """Log-mel spectrograms, padded with silence."""
    length = seconds * HERTZ
    padded = numpy.stack([numpy.pad(clip, (0, length - len(clip))) for clip in clips])
    centered = numpy.pad(padded, ((0, 0), (_FRAME // 2, _FRAME // 2)), "reflect")
    frames = numpy.lib.stride_tricks.sliding_window_view(centered, _FRAME, axis=1)[:, :length:_HOP]
    power = numpy.abs(numpy.fft.rfft(frames * numpy.hanning(_FRAME + 1)[:-1].astype(numpy.float32))) ** 2
    # Not a matrix product, whose threads would spin on while the model wants the cores.
    levels = numpy.log10(numpy.maximum(numpy.einsum("bf,ctf->cbt", _mel_filters(), power), 1e-10))
    levels = numpy.maximum(levels, levels.max(axis=(1, 2), keepdims=True) - 8)
    return ctranslate2.StorageView.from_array(numpy.ascontiguousarray((levels + 4) / 4, numpy.float32))


@cache
def _mel_filters() -> Samples:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (15 mels), then logarithmic."""
    step = numpy.log(6.4) / 27
    mels = numpy.linspace(0, 15 + numpy.log(HERTZ / 2000) / step, _BANDS + 2)
    edges = numpy.where(mels < 15, mels * 1000 / 15, 1000 * numpy.exp((mels - 15) * step))
    bins = numpy.fft.rfftfreq(_FRAME, 1 / HERTZ)
    filters = [numpy.interp(bins, edges[band : band + 3], (0, 1, 0)) for band in range(_BANDS)]
    return numpy.asarray(filters * (2 / (edges[2:] - edges[:-2]))[:, None], numpy.float32)
