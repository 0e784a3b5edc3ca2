"""How soon speech stops, and its true rate: python -m benchmarks.speech [--piper MODEL.onnx]

The sound card is miniaudio's null device, which asks for samples in real time and discards them.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest.mock import patch

import miniaudio

from benchmarks.report import Row, p95
from benchmarks.tables import table_in_process
from controller.voice import audio
from controller.voice.cards import Pull, SoundCards, Stream
from controller.voice.espeak import EspeakLibrary
from controller.voice.piper import Piper
from controller.voice.pronounce import sentences
from controller.voice.settings import VoiceSettings
from controller.voice.synthesis import Synthesizer

RATE = 175
STOPS = 60
BUFFER_MS = VoiceSettings().buffer_ms
TURN = (
    "Bo's turn. Draw up to five. Red Knight hits the Troll in 1 red Knight. Turn it to 2. Wood added. "
    "The Ballista still needs two Rope. All five Monsters advance. The Troll in arc 1 reaches the Wall."
)


class TimedCard(SoundCards):
    def __init__(self) -> None:
        super().__init__(BUFFER_MS, [miniaudio.Backend.NULL])
        self.pulls: list[tuple[float, bool]] = []

    def open(self, name: str | None, pull: Pull) -> Stream:
        def timed(frames: int) -> bytes:
            samples = pull(frames)
            self.pulls.append((time.perf_counter(), any(samples)))
            return samples

        return super().open(name, timed)


def until_silent(card: TimedCard, stop: Callable[[], object]) -> float:
    """How long after `stop` the card had played the last that it took."""
    while not any(loud for _, loud in card.pulls):
        time.sleep(0.005)
    time.sleep(random.uniform(0.05, 0.15))
    stopped = time.perf_counter()
    stop()
    time.sleep(random.uniform(0.1, 0.12))
    sounding = [at for at, loud in card.pulls if loud]
    card.pulls.clear()
    return max(0, sounding[-1] + BUFFER_MS / 1000 - stopped)


def true_rate(synthesizer: Synthesizer, rate: int) -> float:
    speech = bytearray()
    for sentence in sentences(TURN):
        synthesizer.speak(sentence, rate, lambda samples: not speech.extend(samples))
    return len(TURN.split()) * 60 / audio.seconds(speech)


def measure() -> Iterator[Row]:
    """Stop is pressed on a whole table, and passes through its queue. Its key's own tick is left out."""
    card, stops = TimedCard(), []
    with table_in_process(card) as wired, patch.object(wired.voice, "play"):
        for _ in range(STOPS):
            wired.table.notice(TURN)
            stops.append(until_silent(card, lambda: wired.table.press("stop")) * 1000)
    figure = f"p95 {p95(stops):.0f} ms, worst {max(stops):.0f} ms"
    yield Row(
        f"Stop pressed to silence, with a full {BUFFER_MS} ms buffer", "50 ms", figure, p95(stops) <= 50
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--piper", help="a Piper model")
    model = parser.parse_args().piper
    for row in measure():
        print(row, flush=True)
    for synthesizer in (EspeakLibrary(), *([Piper(Path(model))] if model else [])):
        synthesizer.load()
        for rate in (80, RATE, 300, 450):
            print(f"{synthesizer.name} at rate {rate}: {true_rate(synthesizer, rate):.0f} words a minute")


if __name__ == "__main__":
    main()
