"""How soon speech starts and stops: python -m benchmarks.speech [--piper MODEL.onnx]

The sound card is miniaudio's null device, which asks for samples in real time and discards them.
"""

import argparse
import random
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import miniaudio

from benchmarks.report import Row, p95
from benchmarks.tables import table_in_process
from controller.table.ports import Utterance
from controller.voice import audio
from controller.voice.cards import Pull, SoundCards, Stream
from controller.voice.channel import Channel, Delivery
from controller.voice.espeak import EspeakCommand, EspeakLibrary
from controller.voice.piper import Piper
from controller.voice.pronounce import sentences
from controller.voice.settings import VoiceSettings
from controller.voice.speaker import Speaker, build
from controller.voice.synthesis import Synthesizer, Voices

RATE = 175
STOPS = 60
WAV_HEADER_BYTES = 44
BUFFER_MS = VoiceSettings().buffer_ms
TURN = (
    "Bo's turn. Draw up to five. Red Knight hits the Troll in 1 red Knight. Turn it to 2. Wood added. "
    "The Ballista still needs two Rope. All five Monsters advance. The Troll in arc 1 reaches the Wall."
)


def line(number: int) -> Utterance:
    """Each is different, so that no voice can have it ready."""
    return Utterance(f"Red Knight hits the Troll for {number} in 1 red Knight.", "", news=True)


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


def first_sample(channel: Channel, number: int) -> float:
    """From `say` until a sample that is not silence is there for the card to take."""
    start = time.perf_counter()
    channel.say(line(number))
    while not any(channel.pull(audio.SAMPLE_RATE // 10)):
        time.sleep(0.0001)
    elapsed = time.perf_counter() - start
    channel.stop()
    time.sleep(0.01)
    return elapsed


def first_command_sample(number: int) -> float:
    start = time.perf_counter()
    with subprocess.Popen(
        EspeakCommand().arguments(RATE), stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as run:
        assert run.stdin and run.stdout
        run.stdin.write(line(number).text.encode())
        run.stdin.close()
        run.stdout.read(WAV_HEADER_BYTES + audio.SAMPLE_BYTES)
        elapsed = time.perf_counter() - start
        run.stdout.read()
    return elapsed


def until_silent(card: TimedCard, stop: Callable[[], object]) -> tuple[float, float]:
    """When the card took its first sound, and how long after `stop` it had played the last that it took."""
    while not any(loud for _, loud in card.pulls):
        time.sleep(0.005)
    time.sleep(random.uniform(0.05, 0.15))
    stopped = time.perf_counter()
    stop()
    time.sleep(random.uniform(0.1, 0.12))
    sounding = [at for at, loud in card.pulls if loud]
    card.pulls.clear()
    return sounding[0], max(0, sounding[-1] + BUFFER_MS / 1000 - stopped)


def start_and_stop(speaker: Speaker, card: TimedCard, number: int) -> tuple[float, float]:
    said = time.perf_counter()
    speaker.say(line(number))
    began, stopping = until_silent(card, speaker.stop)
    return began - said, stopping


def true_rate(synthesizer: Synthesizer, rate: int) -> float:
    speech = bytearray()
    for sentence in sentences(TURN):
        synthesizer.speak(sentence, rate, lambda samples: not speech.extend(samples))
    return len(TURN.split()) * 60 / audio.seconds(speech)


def starts_and_stops(settings: VoiceSettings, runs: int) -> list[tuple[float, float]]:
    card = TimedCard()
    with closing(build(settings, print, card)) as speaker:
        speaker.start()
        return [start_and_stop(speaker, card, run) for run in range(runs + 1)][1:]


def report(title: str, times: list[float]) -> None:
    print(f"{title:<48} median {statistics.median(times) * 1000:6.1f} ms   p95 {p95(times) * 1000:6.1f} ms")


def measure_synthesis(synthesizer: Synthesizer, runs: int, notice: Callable[[str], None]) -> None:
    channel = Channel(Voices([synthesizer], notice), Delivery(RATE))
    channel.start()
    channel.set_heard(True)
    first_sample(channel, 0)
    pairs = [(first_sample(channel, run), first_command_sample(run)) for run in range(1, runs + 1)]
    channel.close()
    report(f"Say to first sample, {synthesizer.name}", [ours for ours, _ in pairs])
    report("The espeak-ng command to its first sample", [command for _, command in pairs])
    for rate in (80, RATE, 300, 450):
        print(f"Rate {rate} speaks {true_rate(synthesizer, rate):.0f} words a minute, pauses included")


def measure() -> Iterator[Row]:
    """Stop is pressed on a whole table, and passes through its queue. Its key's own tick is left out."""
    card, stops = TimedCard(), []
    with table_in_process(card) as wired, patch.object(wired.voice, "play"):
        for _ in range(STOPS):
            wired.table.notice(TURN)
            stops.append(until_silent(card, lambda: wired.table.press("stop"))[1] * 1000)
    figure = f"p95 {p95(stops):.0f} ms, worst {max(stops):.0f} ms"
    yield Row(
        f"Stop pressed to silence, with a full {BUFFER_MS} ms buffer", "50 ms", figure, p95(stops) <= 50
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100)
    parser.add_argument("--piper", type=Path, help="a Piper model, to measure in place of eSpeak NG")
    options = parser.parse_args()
    measure_synthesis(Piper(options.piper) if options.piper else EspeakLibrary(), options.runs, print)
    pairs = starts_and_stops(VoiceSettings(piper=options.piper), options.runs)
    report("Say to the card taking that sample", [start for start, _ in pairs])
    report(f"Stop to silence, with a full {BUFFER_MS} ms buffer", [stop for _, stop in pairs])


if __name__ == "__main__":
    main()
