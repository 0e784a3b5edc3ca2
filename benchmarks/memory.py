"""One table's memory over 200 games, of every kind in turn, with a phone watching."""

import re
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random

from benchmarks.report import Row
from benchmarks.tables import scratch, table_process
from engines.catalog import GAMES
from tests.support.mosquitto import Subscriber
from tests.support.process import RunningTable

GAME_COUNT = 200
WARM = 50
"""By now every game has been loaded, and the bounded queues are full."""
FLAT_MB = 2


def megabytes(table: RunningTable, field: str) -> float:
    status = Path(f"/proc/{table.process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+) kB", status)[1]) * 1024 / 1e6


def play(table: RunningTable, game: str, seed: int) -> None:
    """One seat answers at random from a phone, and the computer plays two."""
    random = Random(seed)
    table.post("game", game=game, players=["Ann", {"seat": "computer"}, {"seat": "computer"}], seed=seed)
    phone = {"Authorization": f"Bearer {table.post('seats/1/claim')['key']}"}
    state = table.http.get("/api/state", headers=phone).json()
    while state["prompt"]:
        answer = {"option": random.choice(state["prompt"]["options"])["id"]}
        state = table.http.post("/api/answer", json=answer, headers=phone).raise_for_status().json()


def measure() -> Iterator[Row]:
    resident = []
    with scratch() as folder:
        with table_process(folder / "first") as table, Subscriber(table.port, relay=True):
            play(
                table, "castle-panic", 0
            )  # compiling bytecode takes memory that an installed table never needs
        with table_process(folder) as table, Subscriber(table.port, relay=True) as phone:
            phone.client.on_message = None
            for seed, game in zip(range(GAME_COUNT), cycle(GAMES)):
                play(table, game, seed)
                resident.append(megabytes(table, "VmRSS"))
            peak = megabytes(table, "VmHWM")
    yield Row(f"Peak resident memory over {GAME_COUNT} games", "100 MB", f"{peak:.1f} MB", peak <= 100)
    warm, last = resident[WARM - 1], resident[-1]
    figure = f"{warm:.1f} MB, then {last:.1f} MB"
    yield Row(
        f"After game {WARM}, then game {GAME_COUNT}",
        f"flat: within {FLAT_MB} MB",
        figure,
        last - warm <= FLAT_MB,
    )
