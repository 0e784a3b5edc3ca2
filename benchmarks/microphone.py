"""A whole game through the talk button and the microphone, and how soon each reply begins."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from unittest.mock import patch

import psutil

from benchmarks import sound
from benchmarks.listening import noisy
from benchmarks.report import Row, p95, spread
from benchmarks.speech import BUFFER_MS, TimedCard
from benchmarks.tables import scratch
from controller.listening.clip import from_wav
from controller.listening.loader import Loader
from controller.listening.settings import ListeningSettings
from controller.table.origin import ANYONE
from controller.voice.settings import VoiceSettings
from tests.controller.listening.rig import spoken
from tests.controller.listening.table import ENGINES_OF_WAR, ListeningTable
from tests.controller.voice.rig import until

TARGET_MS = 700
MOST_MOVES = 1000
MOVES_WITH_PIPER = 20


class TimedTable(ListeningTable):
    """Ticks and chimes are left out. The last reply is stopped, as if it had been heard out."""

    def __init__(self, folder: Path, piper: Path | None) -> None:
        super().__init__(folder, VoiceSettings(piper=piper))
        self.card = TimedCard()
        self.waits: list[float] = []

    def speak(self, sound: bytes) -> dict[str, str]:
        self.wired.voice.stop()
        self.card.pulls.clear()
        reply = super().speak(sound)
        first = until(lambda: next((at for at, loud in self.card.pulls if loud and at > self.released), None))
        self.waits.append((first - self.released) * 1000 + BUFFER_MS)
        return reply


@contextmanager
def timed_game(piper: Path | None) -> Iterator[TimedTable]:
    with scratch() as folder, redirect_stdout(sys.stderr):
        rig = TimedTable(folder, piper)
        with patch("controller.voice.speaker.SoundCards", return_value=rig.card), rig:
            rig.wired.voice.play = lambda _: None
            rig.table.start_game(ANYONE, ENGINES_OF_WAR)
            yield rig


def memory() -> Row:
    clip, process = from_wav(spoken("Fire the Ballista at the Troll in arc 3.")), psutil.Process()
    before = process.memory_info().rss
    (loader := Loader(ListeningSettings().models)).guesses(clip)
    grown = process.memory_info().rss - before
    del loader
    return Row("Memory that the recognizer adds, after a phrase", "", f"{grown / 1e6:.0f} MB")


def _timing(voice: str, waits: list[float]) -> Row:
    title = f"Key released to the reply's first sound, in {voice}, over {len(waits)} phrases"
    return Row(title, f"{TARGET_MS} ms at p95", spread(waits), p95(waits) <= TARGET_MS)


def measure() -> Iterator[Row]:
    yield memory()
    voices = [*(partial(noisy, voice) for voice in sound.VOICES), spoken]
    with timed_game(None) as rig:
        counts, is_over = rig.play(voices, MOST_MOVES), not rig.state["prompt"]
    figure = ", ".join(
        f"{counts[each]} {each}" for each in ("moves", "asked", "said again", "misheard", "by key")
    )
    title = "Engines of War through the microphone, in synthetic voices with noise"
    yield Row(title, "A whole game", figure, is_over and not counts["by key"])
    yield _timing(sound.ESPEAK, rig.waits)
    if sound.MODEL:
        with timed_game(Path(sound.MODEL)) as rig:
            rig.play(voices, MOVES_WITH_PIPER)
        yield _timing(sound.PIPER, rig.waits)
