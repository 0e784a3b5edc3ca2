"""From launching `tablecrier run` on a saved game to its first healthy reply."""

import statistics
import time
from collections.abc import Iterator

import psutil

from benchmarks.report import Row
from benchmarks.tables import scratch, table_process
from tests.support.play import play
from tests.support.table import Rig

STARTS = 9


def measure() -> Iterator[Row]:
    seconds, cpu = [], []
    with scratch() as folder:
        with Rig(folder / "data") as rig:
            rig.start("engines-and-wizards", [*"ABCD"])
            play(rig, 40)
        for _ in range(STARTS + 1):
            began = time.monotonic()
            with table_process(folder) as table:
                assert table.get("health")["ok"]
                seconds.append(time.monotonic() - began)
                cpu.append(sum(psutil.Process(table.process.pid).cpu_times()[:2]))
                assert table.get("state") == rig.ears.states[-1]
    del seconds[0], cpu[0]  # that start wrote the bytecode, as installing does
    median, work = statistics.median(seconds), statistics.median(cpu)
    figure = f"median {median:.2f} s ({work:.2f} s of CPU), worst {max(seconds):.2f} s"
    yield Row("Start to ready, with a saved game", "2 s", figure, max(seconds) <= 2)
