"""How well spoken phrases are understood: python -m benchmarks.listening [OPTION]... lists the misses.

Each clip takes the way of `POST /api/hear`, on a fresh copy of its scene. Real voices need a folder of the
Free Spoken Digit Dataset, in --digits or TABLECRIER_DIGITS.
"""

import argparse
import os
import tomllib
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks import sound
from benchmarks.phrases import PHRASES, Scene
from benchmarks.report import Row
from benchmarks.tables import unhurried_rig
from controller.listening.hearing import Hearing
from controller.listening.loader import Loader
from controller.listening.settings import ListeningSettings
from controller.voice.audio import SAMPLE_RATE
from tests.controller.listening.rig import DIE, rattle, wav
from tests.support.table import Rig

VARIABLE = "TABLECRIER_DIGITS"
REPORTED_SPEAKER = "yweweler"
"""The thresholds were tuned on jackson and lucas."""
NOISE_DB = 15
"""Below the speech."""
MOST_COMMANDS = {sound.PIPER: 60, sound.ESPEAK: 20}
RIGHT, CONFIRMED, NOTHING, WRONG = "right", "right after a yes", "nothing done", "wrong without asking"

Json = dict[str, Any]


class Tried(NamedTuple):
    said: str
    verdict: str
    reply: Json


@cache
def loader() -> Loader:
    return Loader(ListeningSettings().models)


def noisy(voice: str, text: str) -> bytes:
    """In pink noise, with a moment of that before and after."""
    import numpy

    speech = numpy.frombuffer(sound.samples(voice, text), "<i2") / 2
    padded = numpy.pad(speech, SAMPLE_RATE // 4)
    noise = _noise(len(padded), 0.5, zlib.crc32(text.encode())) * speech.std() / 10 ** (NOISE_DB / 20)
    return wav((padded + noise).astype("<i2").tobytes())


def _noise(length: int, slope: float, seed: int) -> Any:
    import numpy

    spectrum = numpy.fft.rfft(numpy.random.default_rng(seed).normal(size=length))
    hertz = numpy.fft.rfftfreq(length, 1 / SAMPLE_RATE)
    noise = numpy.fft.irfft(spectrum / numpy.maximum(hertz, 100) ** slope, length)
    return noise / noise.std()


def no_speech() -> Iterator[tuple[str, bytes]]:
    import numpy

    at = numpy.arange(SAMPLE_RATE * 3 // 2) / SAMPLE_RATE
    burst, knock = abs(at - 0.7) < 0.15, numpy.exp(-20 * abs(at - 0.5)) * (at > 0.5)
    yield "silence", wav(bytes(SAMPLE_RATE * 2))
    for seed in range(3):
        noise, tone = _noise(len(at), seed / 2, seed), numpy.sin(at * 700 * 2**seed)
        shapes = {
            "hiss": noise,
            "hum": tone,
            "gust": noise * burst,
            "beep": tone * burst,
            "knock": tone * knock,
        }
        yield f"dice {seed}", rattle(seed=seed)
        for name, shape in shapes.items():
            yield f"{name} {seed}", wav((4000 * shape + 30 * noise).astype("<i2").tobytes())


def attempt(rig: Rig, scene: Json, said: str, clip: bytes, answers: list[str] | None) -> Tried:
    """With no `answers`, it must do nothing. A "yes" is typed, and counts if it plays the right move."""
    wanted = Scene(rig, scene)
    along = [wanted.start]
    for option in answers or ():
        wanted.give([option])
        along.append(wanted.standing())
    tried = Scene(rig, scene)
    reply = Hearing(loader(), lambda: rig.table.phrases).begin_wav(tried.origin)(clip)
    now = tried.standing()
    if now not in along or (reply["outcome"] == "done" and not answers):
        return Tried(said, WRONG, reply)
    if answers and now == along[-1]:
        return Tried(said, RIGHT, reply)
    if answers and reply["text"].endswith("Say yes or no."):
        tried.say("yes")
    return Tried(said, CONFIRMED if answers and tried.standing() == along[-1] else NOTHING, reply)


def digits(rig: Rig, folder: Path, speaker: str, faces: bool) -> Iterator[Tried]:
    for path in sorted(folder.glob(f"[{'1-6' if faces else '07-9'}]_{speaker}_*.wav")):
        yield attempt(rig, DIE, path.name, path.read_bytes(), [path.name[0]] if faces else None)


def commands(rig: Rig, scenes: list[Json], voice: str) -> Iterator[Tried]:
    """An even sample of the legal moves that are whole in one phrase, and may be said aloud."""
    aloud = [each for each in scenes if not rig.table.phrases.sayable(Scene(rig, each).origin).numbers_only]
    moves = [(scene, move) for scene in aloud for move in scene.get("moves", ())]
    whole = [(scene, move) for scene, move in moves if move.get("answers") and "reply" not in move]
    count = min(len(whole), MOST_COMMANDS[voice])
    for scene, move in (whole[index * len(whole) // count] for index in range(count)):
        yield attempt(rig, scene, move["say"], noisy(voice, move["say"]), move["answers"])


def talk(rig: Rig, scenes: list[Json]) -> Iterator[Tried]:
    for scene in scenes:
        for line in scene.get("talk", ()):
            yield attempt(rig, scene, line, noisy(sound.VOICES[0], line), None)


def _counted(tried: Iterable[Tried], usual: str) -> tuple[Counter[str], int]:
    counts: Counter[str] = Counter()
    for each in tried:
        counts[each.verdict] += 1
        if each.verdict != usual:
            print(f"{each.verdict}: {each.said}\n    {each.reply['heard']!r}: {each.reply['text'][:90]}")
    return counts, counts.total()


def _right(counts: Counter[str]) -> str:
    right = counts[RIGHT] + counts[CONFIRMED]
    return (
        f"{right} of {counts.total()} ({right / counts.total():.0%}), {counts[CONFIRMED]} of them after a yes"
    )


def _idle(title: str, tried: Iterable[Tried]) -> Row:
    counts, total = _counted(tried, NOTHING)
    return Row(f"{title}: acted", "None", f"{counts[WRONG]} of {total}", not counts[WRONG])


def real_rows(rig: Rig, folder: Path, speaker: str) -> Iterator[Row]:
    counts, total = _counted(digits(rig, folder, speaker, faces=True), RIGHT)
    if not total:
        raise SystemExit(f"{folder} has no file such as 1_{speaker}_0.wav.")
    title, wrong = "A real voice calls a die", counts[WRONG]
    yield Row(f"{title}: right", "95%", _right(counts), counts[RIGHT] + counts[CONFIRMED] >= 0.95 * total)
    yield Row(f"{title}: wrong without asking", "Under 1%", f"{wrong} of {total}", wrong < 0.01 * total)
    yield _idle("The same voice says 0, 7, 8 or 9", digits(rig, folder, speaker, faces=False))


def synthetic_rows(rig: Rig, scenes: list[Json]) -> Iterator[Row]:
    for voice in sound.VOICES:
        counts, total = _counted(commands(rig, scenes, voice), RIGHT)
        title = f"Whole moves, synthetic ({voice}), in noise"
        yield Row(f"{title}: right", "", _right(counts))
        yield Row(f"{title}: wrong without asking", "", f"{counts[WRONG]} of {total}")
    yield _idle(f"Table talk, synthetic ({sound.VOICES[0]}), in noise", talk(rig, scenes))
    noises = (attempt(rig, DIE, name, clip, None) for name, clip in no_speech())
    yield _idle("Silence and synthetic noises, when a die is asked for", noises)


def measure(folder: str = "", speaker: str = REPORTED_SPEAKER, phrases: Path = PHRASES) -> Iterator[Row]:
    with unhurried_rig() as rig:
        if folder := folder or os.environ.get(VARIABLE, ""):
            yield from real_rows(rig, Path(folder), speaker)
        else:
            yield Row("A real voice calls a die", "95%", f"Not measured: {VARIABLE} is not set")
        yield from synthetic_rows(rig, tomllib.loads(phrases.read_text())["scene"])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--digits", dest="folder", default="", help="a folder of DIGIT_SPEAKER_TAKE.wav")
    parser.add_argument("--speaker", default=REPORTED_SPEAKER)
    parser.add_argument("--phrases", type=Path, default=PHRASES, help="scenes, in the format of phrases.toml")
    print("\n".join(map(str, [*measure(**vars(parser.parse_args()))])))
