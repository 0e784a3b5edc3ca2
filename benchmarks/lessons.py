"""How long each lesson lasts in real sound, for a listener who does only what it says and never cuts in."""

import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks import sound
from benchmarks.report import Row
from engines.catalog import GAMES
from tests.lessons.learner import Learner, tag_box
from tests.support.table import Rig

_SHUFFLES = 10
_MINUTES = (3.5, 6.5)


def _follow(game: str, *, pieces: bool, seed: int = 0) -> tuple[list[str], int]:
    """What is said to each input, and how many more scans only turned a piece down."""
    with tempfile.TemporaryDirectory() as folder, Rig(Path(folder)) as rig:
        learner = Learner(rig, tag_box(rig, game) if pieces else None, seed).open(GAMES[game].title).follow()
    said = [words for place, (_, words) in enumerate(learner.log) if place not in learner.searched]
    return said, len(learner.searched)


def measure() -> Iterator[Row]:
    for game in GAMES:
        runs = [_follow(game, pieces=True, seed=seed) for seed in range(_SHUFFLES)]
        for way, said in (("pieces", runs[0][0]), ("buttons", _follow(game, pieces=False)[0])):
            minutes = {
                voice: sum(sound.seconds(voice, words) for words in said) / 60 for voice in sound.VOICES
            }
            figure = ", ".join(f"{each:.1f} min with {voice}" for voice, each in minutes.items())
            figure += f"; {len(said) - 1} inputs"
            if way == "pieces":
                figure += f", and {statistics.mean(scans for _, scans in runs):.0f} scans of searching"
            met = all(_MINUTES[0] <= each <= _MINUTES[1] for each in minutes.values())
            yield Row(f"`{game}`, with {way}", f"{_MINUTES[0]} to {_MINUTES[1]} min", figure, met)
