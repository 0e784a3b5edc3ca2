"""The rules alone: turns a second of CPU time, with every seat answering at random."""

import time
from collections.abc import Iterator
from itertools import count

from benchmarks import release
from benchmarks.report import Row
from controller.cli.simulate import play_game
from engines.catalog import GAMES

SECONDS, RUNS = 1.0, 2
TARGETS = {"castle-panic": 2.5, "citadels": 3}


def seats(game: str) -> int:
    """Four, or as near as the game allows."""
    return min(GAMES[game].players, key=lambda players: abs(players - 4))


def turns_a_second(game: str) -> float:
    turns, began = 0, time.process_time()
    for seed in count():
        match = play_game(game, ["random"] * seats(game), str(seed))
        turns += match.rules.turns(match.state)
        if (spent := time.process_time() - began) >= SECONDS:
            break
    return turns / spent


def measure() -> Iterator[Row]:
    for game in GAMES:
        pairs = [(turns_a_second(game), release.measured(turns_a_second, game)) for _ in range(RUNS)]
        speed, before = (max(each or 0 for each in run) for run in zip(*pairs, strict=True))
        target, ratio = TARGETS.get(game), f", {speed / before:.2f} times" if before else ""
        yield Row(
            f"`{game}`, {seats(game)} players",
            f"{target} times" if target else "",
            f"{speed:,.0f} turns a second{ratio}",
            speed >= target * before if target and before else None,
            f"{before:,.0f}" if before else "",
        )
