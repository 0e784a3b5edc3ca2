"""How soon speech starts and stops: python -m benchmarks.speech [--piper MODEL.onnx]

Piper is measured too if that flag or TABLECRIER_TEST_PIPER names a model.
The sound card is miniaudio's null device, which asks for samples in real time and discards them.
"""

import argparse
import os
import random
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import miniaudio

from benchmarks.report import Row, p95, spread
from benchmarks.tables import scratch, table_in_process
from controller.table.ports import Utterance
from controller.voice import audio
from controller.voice.cards import Pull, SoundCards, Stream
from controller.voice.channel import Channel
from controller.voice.delivery import Deliveries
from controller.voice.espeak import EspeakLibrary
from controller.voice.floor import Floor
from controller.voice.piper import Piper
from controller.voice.pronounce import sentences
from controller.voice.settings import VoiceSettings
from controller.voice.synthesis import Synthesizer, Voices
from tests.support.table import Rig

RATE = 175
STOPS = 60
ANSWERS = 120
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


def game_lines() -> list[list[str]]:
    """What each answer of a seeded Engines of War game brings, as the computer would play it."""
    with scratch() as folder, Rig(folder) as rig:
        rig.start("engines-of-war", ("Ann", "Bo", "Cy"))
        answers = []
        while len(answers) < ANSWERS and not rig.state["result"]:
            rig.ears.utterances.clear()
            rig.answer(rig.table.suggestion()[0] or rig.options[0])
            answers.append([utterance.text for utterance in rig.ears.utterances])
    return [lines for lines in answers if lines]


def first_samples_ms(synthesizer: Synthesizer, answers: list[list[str]]) -> list[float]:
    """From `say` until the card can take a sample that is not silence. The rest is then said too."""
    voices, times = Voices([synthesizer], print), []
    voices.speak("Ready.", RATE, lambda _: True)
    with closing(Channel(voices, Deliveries(), Floor())) as channel:
        channel.start()
        channel.set_heard(True)
        for lines in answers:
            start = time.perf_counter()
            for text in lines:
                channel.say(Utterance(text, text, news=True))
            while not any(channel.pull(audio.SAMPLE_RATE // 10)):
                time.sleep(0.0001)
            times.append((time.perf_counter() - start) * 1000)
            while not channel.wait_until_quiet(0.002):
                channel.pull(audio.SAMPLE_RATE)
    return times


def first_sample_rows(model: Path | None) -> Iterator[Row]:
    answers = game_lines()
    title = f"Said to first sample, over {len(answers)} answers"
    yield Row(f"{title}: eSpeak NG", "", spread(first_samples_ms(EspeakLibrary(), answers)))
    if model is None:
        return
    piper = Piper(model)
    with closing(piper.cache):
        with patch("controller.voice.cache.MOST_BYTES", 0):
            yield Row(f"{title}: Piper, with no cache", "", spread(first_samples_ms(piper, answers)))
        yield Row(
            f"{title}: Piper, with a cache that starts empty", "", spread(first_samples_ms(piper, answers))
        )
        yield Row(f"{title}: Piper, with every line made ahead", "", spread(first_samples_ms(piper, answers)))
        piper.cache.prepare([f"The Troll in arc {number} reaches the Wall." for number in range(500)])
        new = [[f"{lines[0].rstrip('.')} again."] for lines in answers if "." not in lines[0][:-1]]
        distinct = list({lines[0]: lines for lines in new}.values())
        figure = spread(first_samples_ms(piper, distinct))
        yield Row(f"The same for {len(distinct)} new lines, while Piper makes others ahead", "", figure)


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


def measure(model: str | None = None) -> Iterator[Row]:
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
    model = model or os.environ.get("TABLECRIER_TEST_PIPER")
    yield from first_sample_rows(Path(model) if model else None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--piper", help="a Piper model")
    model = parser.parse_args().piper
    for row in measure(model):
        print(row, flush=True)
    for synthesizer in (EspeakLibrary(), *([Piper(Path(model))] if model else [])):
        synthesizer.load()
        for rate in (80, RATE, 300, 450):
            print(f"{synthesizer.name} at rate {rate}: {true_rate(synthesizer, rate):.0f} words a minute")


if __name__ == "__main__":
    main()
