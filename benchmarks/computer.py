"""How often the computer wins, how long it thinks, and whether it finds the move that saves the game."""

import json
import os
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from hashlib import sha256
from itertools import product
from math import sqrt
from pathlib import Path

from benchmarks.release import ROOT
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
LAST_STANDS = range(10_000, 11_000)
BATCH = 25


def play(game: str, players: int, level: str, first: int) -> dict:
    """A batch's wins, and the ms of each decision and of each search.

    Where players compete, all seats but one are easy.
    """
    won, decisions, searches, thoughts = 0.0, [], [], []

    def think(work):
        thoughts.append(work)
        return work()

    for seed in range(first, min(first + BATCH, SEEDS.stop)):
        engine, own = GAMES[game].open(setup_for(game, ["computer"] * players, seed)), seed % players + 1
        match, player = Match.start(engine.rules, saves=False), Player(engine, think)
        while prompt := match.prompt:
            if level == Level.EASY or (game in ALONE and prompt.seat != own):
                match.answer(engine.computer(match.state, prompt))
                continue
            began = time.process_time()
            option = player.choose(match, Level(level))
            decisions.append(round(1000 * (time.process_time() - began), 1))
            searches += decisions[-1:] * bool(thoughts)
            thoughts.clear()
            match.answer(option)
        assert match.result is not None
        winners = match.result.winners
        won += (own in winners) / (len(winners) if game in ALONE else 1)
    return {"won": won, "decisions": decisions, "searches": searches}


def rescue(first: int) -> dict:
    """A position that the search saves can be saved, so only the others need to be solved."""
    unsaved = [seed for seed in range(first, first + BATCH) if not is_saved_by_the_search(last_stand(seed))]
    missed = sum(can_be_saved(game.engine.rules, game.state) for game in map(last_stand, unsaved))
    return {"saved": BATCH - len(unsaved), "missed": missed}


def kept(job, *arguments) -> dict:
    """With TABLECRIER_RESUME, a batch that the same engines have played before is read from that folder."""
    if not (folder := os.environ.get("TABLECRIER_RESUME")):
        return job(*arguments)
    file = Path(folder, "-".join(map(str, (fingerprint(), len(SEEDS), job.__name__, *arguments))))
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.with_suffix(".part").write_text(json.dumps(job(*arguments)))
        file.with_suffix(".part").replace(file)
    return json.loads(file.read_text())


@cache
def fingerprint() -> str:
    """Of all that decides a game. Words, guides and drawings do not."""
    files = sorted(path for path in (ROOT / "engines").rglob("*") if path.suffix in (".py", ".toml", ".txt"))
    deciding = (path for path in files if not {"words", "guide"} & {*path.relative_to(ROOT).parts})
    return sha256(b"".join(path.read_bytes() for path in deciding)).hexdigest()[:12]


def with_interval(percent: float) -> str:
    """Wilson's, at 95%."""
    share, count, z = percent / 100, len(SEEDS), 1.96
    middle = (share + z * z / (2 * count)) / (1 + z * z / count)
    half = z * sqrt(share * (1 - share) / count + z * z / (4 * count * count)) / (1 + z * z / count)
    return f"{percent:.1f} ({100 * (middle - half):.0f} to {100 * (middle + half):.0f})"


def measure() -> Iterator[Row]:
    cells = {(game, count): target for game, row in TOGETHER.items() for count, target in enumerate(row, 2)}
    cells |= {(game, 4): target for game, target in ALONE.items()}
    played, levels = defaultdict(list), (Level.STRONG, Level.EASY)
    with ProcessPoolExecutor() as pool:
        for first, cell, level in product(SEEDS[::BATCH], cells, levels):
            played[cell, level].append(pool.submit(kept, play, *cell, level.value, first))
        stands = [pool.submit(kept, rescue, first) for first in LAST_STANDS[::BATCH]]
    yield Row("Seeds for each row of wins", "400", str(len(SEEDS)), len(SEEDS) >= 400)
    for cell, target in cells.items():
        strong, easy = (
            100 * sum(batch.result()["won"] for batch in played[cell, level]) / len(SEEDS) for level in levels
        )
        game, players = cell
        who = "one strong seat among three easy ones" if game in ALONE else f"{players} players"
        yield Row(
            f"`{game}`, {who}", str(target), with_interval(strong), strong >= target, with_interval(easy)
        )
    for game in GAMES:
        batches = [each.result() for cell in cells if cell[0] == game for each in played[cell, Level.STRONG]]
        every, searches = (
            [ms for each in batches for ms in each[sort]] for sort in ("decisions", "searches")
        )
        figure = f"p95 {p95(every):.0f} ms ({p95(searches):.0f} ms if it searches), worst {max(every):.0f} ms"
        met = p95(every) <= 50 and max(every) <= 250
        yield Row(f"A decision in `{game}`", "p95 50 ms, worst 250 ms", figure, met)
    saved, missed = (sum(each.result()[count] for each in stands) for count in ("saved", "missed"))
    yield Row("Last Towers that can be saved, and are", "all", f"{saved} of {saved + missed}", not missed)
