"""How often the computer wins, how long it thinks, and whether it finds the move that saves the game."""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from math import sqrt

from benchmarks.report import Row, p95
from engines.catalog import GAMES
from engines.core.match import Match
from engines.core.player import Player
from engines.core.setup import Level
from engines.core.testing.setups import setup_for
from tests.engines.castle_panic.last_stands import can_be_saved, is_saved_by_the_search, last_stand

SEEDS = range(5_000, 5_000 + int(os.environ.get("TABLECRIER_SEEDS", "400")))
"""None of these was used in tuning."""
TOGETHER = {
    "castle-panic": (95, 88, 96),
    "engines-of-war": (75, 60, 70),
    "wizards-tower": (75, 55, 75),
    "engines-and-wizards": (40, 40, 40),
}
ALONE = dict.fromkeys(("citadels", "kids-citadels", "kastles"), 40)
LAST_STANDS = 1000


def wins(game: str, players: int, level: Level) -> tuple[float, list[float]]:
    """In 100, and each decision's ms. Where players compete, all seats but one are easy."""
    won, times = 0.0, []
    for seed in SEEDS:
        engine, own = GAMES[game].open(setup_for(game, ["computer"] * players, seed)), seed % players + 1
        match, player = Match.start(engine.rules, saves=False), Player(engine)
        while prompt := match.prompt:
            if game in ALONE and prompt.seat != own:
                match.answer(engine.computer(match.state, prompt))
                continue
            began = time.process_time()
            option = player.choose(match, level)
            times.append(1000 * (time.process_time() - began))
            match.answer(option)
        assert match.result is not None
        winners = match.result.winners
        won += (own in winners) / (len(winners) if game in ALONE else 1)
    return 100 * won / len(SEEDS), times


def with_interval(percent: float) -> str:
    """Wilson's, at 95%."""
    share, count, z = percent / 100, len(SEEDS), 1.96
    middle = (share + z * z / (2 * count)) / (1 + z * z / count)
    half = z * sqrt(share * (1 - share) / count + z * z / (4 * count * count)) / (1 + z * z / count)
    return f"{percent:.1f} ({100 * (middle - half):.0f} to {100 * (middle + half):.0f})"


def measure() -> Iterator[Row]:
    cells = [
        (game, players, target) for game, row in TOGETHER.items() for players, target in enumerate(row, 2)
    ]
    times: dict[str, list[float]] = {game: [] for game in GAMES}
    cells += [(game, 4, target) for game, target in ALONE.items()]
    with ProcessPoolExecutor() as pool:
        played = [
            [pool.submit(wins, game, players, level) for level in (Level.STRONG, Level.EASY)]
            for game, players, _ in cells
        ]
    yield Row("Seeds for each row of wins", "400", str(len(SEEDS)), len(SEEDS) >= 400)
    for (game, players, target), both in zip(cells, played, strict=True):
        (strong, decisions), (easy, _) = (each.result() for each in both)
        times[game] += decisions
        who = "one strong seat among three easy ones" if game in ALONE else f"{players} players"
        yield Row(
            f"`{game}`, {who}", str(target), with_interval(strong), strong >= target, with_interval(easy)
        )
    for game, each in times.items():
        figure = f"p95 {p95(each):.0f} ms, worst {max(each):.0f} ms"
        yield Row(
            f"A decision in `{game}`", "p95 50 ms, worst 250 ms", figure, p95(each) <= 50 and max(each) <= 250
        )
    stands = [
        game
        for game in map(last_stand, range(1000, 1000 + LAST_STANDS))
        if can_be_saved(game.engine.rules, game.state)
    ]
    saved = sum(map(is_saved_by_the_search, stands))
    yield Row(
        "Last Towers that can be saved, and are", "all", f"{saved} of {len(stands)}", saved == len(stands)
    )
