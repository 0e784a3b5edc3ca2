"""How many of the facts in the table's lines Whisper gets right. A model's ear stands in for a person's."""

import json
import os
import re
import subprocess
import sys
import wave
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import release, sound
from benchmarks.report import Row
from benchmarks.understood import lines
from benchmarks.understood.facts import INVENTED, KINDS, Fact, Scorer
from controller.voice import audio
from engines.catalog import GAMES

LINES_A_GAME = 72
REPORTED_SEED = 1000
"""Wording is tuned on other seeds."""
TARGET = 0.98
LONGEST_SECONDS = 28
_LISTENER = Path(__file__).resolve().with_name("whisper.py")
_BOARD_WORDS = "Monsters, health, the Forest, the Knight ring, arc 1, Wall, Tower, Keep, Engineer, slot 2"
_TERMS = {"citadels": "districts, gold", "kids-citadels": "districts, gold", "kastles": "walls, boulders"}

Heard = tuple[str, str, str]
"""The game, what was said, and what was written down."""


@cache
def scorer(game: str) -> Scorer:
    return Scorer(lines.piece_names(game), (*lines.NAMES, *lines.DEFAULT_NAMES))


def vocabulary(game: str) -> str:
    """The same for every line of a game."""
    words = dict.fromkeys(word for name in lines.piece_names(game) for word in name.split())
    terms = _TERMS.get(game, _BOARD_WORDS)
    return f"{' '.join(words)}. Players: {', '.join(lines.NAMES)}, Player 1. Words: {terms}."


def sample(seed: int, count: int) -> list[tuple[str, str]]:
    """For each game, lines that hold a fact and have not been taken for another."""
    taken: dict[str, str] = {}
    for game in GAMES:
        said = lines.said_in(game, seed).items()
        fresh = Counter({text: n for text, n in said if text not in taken and scorer(game).has_facts(text)})
        taken |= dict.fromkeys(lines.drawn(fresh, count), game)
    return [(game, text) for text, game in taken.items()]


def listen(voice: str, chosen: list[tuple[str, str]]) -> list[Heard]:
    """Each line is played alone. Sound that Whisper has heard before is not played again."""
    jobs, written, listener = [], [], _LISTENER.read_text()
    with TemporaryDirectory() as folder:
        for game, text in chosen:
            written.append([])
            for part, samples in _clips(voice, text):
                # eSpeak NG's samples differ a little each time, and it is quick enough not to be kept.
                which = samples if voice == sound.PIPER else (voice, sound.sentences(part))
                written[-1].append(path := sound.kept("heard", listener, vocabulary(game), which))
                if not path.exists():
                    jobs.append((vocabulary(game), _wav(Path(folder, path.name), samples), str(path)))
        if jobs:
            command = [sys.executable, "-P", str(_LISTENER), str(sound.KEPT)]
            env = os.environ | {"OMP_NUM_THREADS": "1", "PYTHONPATH": str(_LISTENER.parents[2])}
            subprocess.run(command, input=json.dumps(jobs), env=env, text=True, check=True)
    return [
        (*line, " ".join(map(Path.read_text, paths))) for line, paths in zip(chosen, written, strict=True)
    ]


def _clips(voice: str, text: str) -> Iterator[tuple[str, bytes]]:
    """A line too long for Whisper is halved between sentences."""
    samples, parts = sound.samples(voice, text), re.split(r"(?<=[.!?;]) ", text)
    if audio.seconds(samples) <= LONGEST_SECONDS:
        yield text, samples
        return
    parts = parts if len(parts) > 1 else text.split()
    for half in (parts[: len(parts) // 2], parts[len(parts) // 2 :]):
        yield from _clips(voice, " ".join(half))


def _wav(path: Path, samples: bytes) -> str:
    """A moment's silence comes first, as it does at the table."""
    with wave.open(str(path), "wb") as file:
        file.setparams((1, audio.SAMPLE_BYTES, audio.SAMPLE_RATE, 0, "NONE", ""))
        file.writeframes(audio.silence(0.3) + samples)
    return str(path)


def hear_games() -> dict[str, list[Heard]]:
    chosen = sample(REPORTED_SEED, LINES_A_GAME)
    return {voice: listen(voice, chosen) for voice in sound.VOICES}


def scored(heard: list[Heard]) -> list[list[Fact]]:
    return [scorer(game).score(said, written) for game, said, written in heard]


def share(verdicts: list[bool]) -> str:
    return f"{sum(verdicts) / len(verdicts):.1%} of {len(verdicts):,}" if verdicts else "none said"


def figures(heard: list[Heard]) -> dict[str, str]:
    marked = scored(heard)
    facts = [fact for line in marked for fact in line]
    return {
        "facts right": share([fact.right for fact in facts]),
        "lines with no mistake": share([all(fact.right for fact in line) for line in marked]),
        **{kind: share([fact.right for fact in facts if fact.kind == kind]) for kind in KINDS},
        "lines given a fact that was not said": str(sum(fact.kind == INVENTED for fact in facts)),
    }


def measure() -> Iterator[Row]:
    now, before = hear_games(), release.measured(hear_games)
    for voice, heard in now.items():
        facts = [fact.right for line in scored(heard) for fact in line]
        released = figures(before[voice]) if before else {}
        for index, (name, figure) in enumerate(figures(heard).items()):
            title, then = f"{voice}: {name}", released.get(name, "")
            if voice == sound.PIPER and index == 0:
                yield Row(title, f"{TARGET:.0%}", figure, sum(facts) >= TARGET * len(facts), then)
            elif voice == sound.PIPER or index < 2:
                yield Row(title, "", figure, released=then)
