"""How soon Piper answers, with and without its cache and the lines that are made ahead."""

import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from benchmarks import sound
from benchmarks.report import Row, spread
from benchmarks.tables import unhurried_rig
from controller.table.ports import Utterance
from controller.voice import audio
from controller.voice.channel import Channel
from controller.voice.delivery import Deliveries
from controller.voice.espeak import EspeakLibrary
from controller.voice.floor import Floor
from controller.voice.piper import Piper
from controller.voice.synthesis import Synthesizer, Voices
from tests.engines.castle_panic.real_box import CHANCE, answers

GAME, SEED, SEATS = "engines-of-war", 1, {"Ann": "tracked", "Bo": "trusted", "Cy": "trusted"}
ANSWERS = 70
THINKING_SECONDS = 2


def play(voice: Synthesizer, *, ahead: bool = False, pauses: bool = True) -> tuple[list[float], list[float]]:
    """Milliseconds from each answer to its first sample that is not silence, and until the table is free."""
    voices, first_samples, handled = Voices([voice], print), [], []
    voices.speak("Ready.", sound.RATE, lambda _: True)
    with unhurried_rig() as rig, closing(Channel(voices, Deliveries(), Floor())) as channel:
        channel.start()
        channel.set_heard(True)
        # An opening sound would hide the wait for the voice.
        rig.ears.say = lambda line: channel.say(Utterance(line.text, line.text, news=True))
        if ahead:
            rig.ears.prepare = voice.cache.prepare
        rig.start(GAME, [{"name": name, "seat": seat} for name, seat in SEATS.items()], SEED, chance=CHANCE)
        for option in answers(GAME, list(SEATS.values()), SEED)[:ANSWERS]:
            spoken = 0
            while not channel.wait_until_quiet(0.002):
                spoken += audio.seconds(channel.pull(audio.SAMPLE_RATE).strip(b"\0"))
            if ahead and pauses:
                voice.cache.wait_until_prepared(spoken + THINKING_SECONDS)
            start = time.perf_counter()
            rig.answer(option)
            handled.append((time.perf_counter() - start) * 1000)
            while channel.head:
                if any(channel.pull(audio.SAMPLE_RATE // 10)):
                    first_samples.append((time.perf_counter() - start) * 1000)
                    break
                time.sleep(0.0001)
    return first_samples, handled


def with_piper(**manner: bool) -> tuple[list[float], list[float]]:
    piper = Piper(Path(sound.MODEL))
    with closing(piper.cache):
        return play(piper, **manner)


def first_sample(title: str, times: list[float]) -> Row:
    prompt = sum(each <= 25 for each in times) / len(times)
    return Row(f"Answer to first sample: {title}", "", f"{spread(times)}; {prompt:.0%} within 25 ms")


def measure() -> Iterator[Row]:
    yield first_sample("eSpeak NG", play(EspeakLibrary())[0])
    if not sound.MODEL:
        return
    with patch("controller.voice.cache.MOST_BYTES", 0):
        yield first_sample("Piper, with nothing kept", with_piper()[0])
    kept, handled = with_piper()
    yield first_sample("Piper, keeping what it has said", kept)
    yield first_sample("Piper, also making lines ahead", with_piper(ahead=True)[0])
    hurried, handled_meanwhile = with_piper(ahead=True, pauses=False)
    yield first_sample("the same, with no pause between answers", hurried)
    yield Row("The table's time for an answer, with nothing made ahead", "", spread(handled))
    yield Row("The same while Piper makes lines ahead, with no pause", "", spread(handled_meanwhile))
