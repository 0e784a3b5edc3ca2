"""Writes down what Whisper hears, on one core: whisper.py FOLDER < JOBS

It runs in a Python of its own, which has faster-whisper, transformers and torch. FOLDER keeps the converted
model. Each job names a vocabulary, a WAV file, and the file for its text.
"""

import json
import math
import sys
from itertools import groupby
from pathlib import Path

import ctranslate2
import numpy
from faster_whisper import decode_audio
from faster_whisper.feature_extractor import FeatureExtractor
from tokenizers import Tokenizer

MODEL = "openai/whisper-small"
HERTZ, FRAMES_A_SECOND = 16000, 100
WHOLE_WINDOW, SHORTEST_WINDOW = 30, 10
MOST_TOKENS = 448
BATCH = 8
OPENING = ("<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>")


class Whisper:
    def __init__(self, folder: Path) -> None:
        if not (folder / "model.bin").exists():
            converter = ctranslate2.converters.TransformersConverter(MODEL, copy_files=["tokenizer.json"])
            converter.convert(str(folder), quantization="int8", force=True)
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        self._tokens = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._features = FeatureExtractor()

    def hear(self, vocabulary: str, clips: list[numpy.ndarray], window: int) -> list[str]:
        told = self._tokens.encode(
            f"<|startofprev|> {vocabulary}{''.join(OPENING)}", add_special_tokens=False
        )
        most = min(20 + 7 * max(map(len, clips)) // HERTZ, MOST_TOKENS - len(told.ids))
        padded = [numpy.pad(clip, (0, window * HERTZ - len(clip))) for clip in clips]
        frames = numpy.stack([self._features(clip)[:, : window * FRAMES_A_SECOND] for clip in padded])
        results = self._model.generate(
            ctranslate2.StorageView.from_array(numpy.ascontiguousarray(frames)),
            [told.ids] * len(clips),
            beam_size=1,
            max_length=max(len(told.ids) + most, 2 * most),
        )
        texts = []
        for clip, result in zip(clips, results, strict=True):
            heard = result.sequences_ids[0]
            if len(heard) >= most - 2 and window < WHOLE_WINDOW:  # it is going round in circles
                texts += self.hear(vocabulary, [clip], WHOLE_WINDOW)
            else:
                texts.append(self._tokens.decode(heard).strip())
        return texts


def window_for(clip: numpy.ndarray) -> int:
    """Seconds. Whisper's usual 30 would take three times as long."""
    return min(WHOLE_WINDOW, max(SHORTEST_WINDOW, 5 * math.ceil((len(clip) / HERTZ + 2) / 5)))


def main() -> None:
    whisper = Whisper(Path(sys.argv[1]))
    jobs = [(vocabulary, decode_audio(wav), Path(text)) for vocabulary, wav, text in json.load(sys.stdin)]
    jobs.sort(key=lambda job: (job[0], len(job[1])))
    for (vocabulary, window), group in groupby(jobs, lambda job: (job[0], window_for(job[1]))):
        alike = list(group)
        for batch in (alike[start : start + BATCH] for start in range(0, len(alike), BATCH)):
            texts = whisper.hear(vocabulary, [clip for _, clip, _ in batch], window)
            for (_, _, path), text in zip(batch, texts, strict=True):
                path.write_text(text)


if __name__ == "__main__":
    main()
