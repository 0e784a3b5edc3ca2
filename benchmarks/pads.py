"""Two pads polling: how soon a tag ticks, and what a whole table costs while nobody plays."""

import time
from collections.abc import Iterator
from pathlib import Path

import miniaudio

from benchmarks import readers
from benchmarks.report import Row, p95, spread
from benchmarks.tables import table_in_process
from controller.table.origin import Origin
from controller.voice.cards import SoundCards
from tests.controller.readers.recorder import A
from tests.support.mosquitto import Subscriber


def files(folder: Path) -> dict[Path, tuple[int, int]]:
    return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in folder.rglob("*")}


def measure() -> Iterator[Row]:
    ours, theirs = readers.empty_poll_transfers()
    figure = f"{ours:.1f} against `SimpleMFRC522`'s {theirs:,.0f}, or 1/{theirs / ours:.0f}"
    yield Row("SPI transfers for an empty poll", "1/50", figure, ours <= theirs / 50)
    ticks = readers.tick_latencies_ms()
    yield Row(
        "Tag laid to tick, with a card resting on the other pad", "p95 40 ms", spread(ticks), p95(ticks) <= 40
    )
    yield Row(
        "The same in modeled time, without the processor's share",
        "",
        spread(readers.modeled_tick_latencies_ms()),
    )
    card = SoundCards(backends=[miniaudio.Backend.NULL])
    with table_in_process(card) as wired, Subscriber(wired.web.port, relay=True):
        wired.table.start_game(Origin(), {"game": "engines-of-war", "players": ["Ann", "Bo"]})
        wired.table.press("stop").result()
        time.sleep(1)  # for the new game's backup
        before = files(wired.settings.data_dir)
        for label, resting in (("both pads empty", ()), ("a card resting", (A,))):
            cpu = readers.idle_cpu_percent(*resting)
            yield Row(f"Idle, {label}", "5% of one core", f"{cpu:.1f}%", cpu <= 5)
        changed = len(files(wired.settings.data_dir).items() ^ before.items())
        yield Row("Files written in the data folder while idle", "0", str(changed), not changed)
