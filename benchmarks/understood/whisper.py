"""Writes down what Whisper hears, on one core: whisper.py FOLDER < JOBS

It is a process of its own, so that an older release's voice is heard by today's recognizer. FOLDER keeps the
model. Each job names a vocabulary, a WAV file, and the file for its text.
"""

import json
import math
import sys
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from controller.listening import model
from controller.listening.clip import decode
from controller.listening.recognizer import at_whispers_rate
from controller.listening.whisper import HERTZ, WHOLE_WINDOW, Samples, Whisper

SMALL = replace(
    model.BASE,
    name="whisper-small",
    revision="973afd24965f72e36ca33b3055d56a652f456b4d",
    files=model.BASE.files
    | {
        "config.json": "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4",
        "model.safetensors": "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
    },
)
SHORTEST_WINDOW = 10
BATCH = 8


def hear(whisper: Whisper, vocabulary: str, clips: list[Samples], window: int) -> list[str]:
    most = 20 + 7 * max(map(len, clips)) // HERTZ
    texts = []
    for clip, written in zip(clips, whisper.write(clips, window, vocabulary, most, beams=1), strict=True):
        if not written.texts and window < WHOLE_WINDOW:  # it went round in circles
            texts += hear(whisper, vocabulary, [clip], WHOLE_WINDOW)
        else:
            texts.append(written.texts[0][0] if written.texts else "")
    return texts


def window_for(clip: Samples) -> int:
    """Seconds. Whisper's usual 30 would take three times as long."""
    return min(WHOLE_WINDOW, max(SHORTEST_WINDOW, 5 * math.ceil((len(clip) / HERTZ + 2) / 5)))


def main() -> None:
    whisper = Whisper(model.fetch(Path(sys.argv[1]), SMALL), threads=1)
    jobs = [
        (vocabulary, at_whispers_rate(decode(Path(wav).read_bytes())), Path(text))
        for vocabulary, wav, text in json.load(sys.stdin)
    ]
    jobs.sort(key=lambda job: (job[0], len(job[1])))
    for (vocabulary, window), group in groupby(jobs, lambda job: (job[0], window_for(job[1]))):
        alike = list(group)
        for batch in (alike[start : start + BATCH] for start in range(0, len(alike), BATCH)):
            texts = hear(whisper, vocabulary, [clip for _, clip, _ in batch], window)
            for (_, _, path), text in zip(batch, texts, strict=True):
                path.write_text(text)


if __name__ == "__main__":
    main()
