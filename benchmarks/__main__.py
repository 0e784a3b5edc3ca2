"""Measure the figures of docs/performance.md: python -m benchmarks [--write] [NAME ...]"""

import argparse
import os
import platform
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from importlib import import_module
from pathlib import Path

from benchmarks import release, report

TIMED = (
    "pads",
    "answers",
    "speech",
    "piper",
    "microphone",
    "start",
    "long_games",
    "rules",
    "many_tables",
    "camera",
)
COUNTED = (
    "faults",
    "memory",
    "extras",
    "computer",
    "by_ear",
    "inputs",
    "phrases",
    "listening",
    "lessons",
    "first_game",
    "whole_games",
    "phone",
    "understood",
)
"""Load does not change these figures, so they run together."""
NAMES = (*TIMED, *COUNTED)
FAILED = "This benchmark failed."


def machine(load: float) -> str:
    cpus = Path("/proc/cpuinfo").read_text()
    model = re.search(r"^(?:model name|Model)\s*: (.+)", cpus, re.MULTILINE)
    name = model[1] if model else "a processor"
    return (
        f"Measured on {os.cpu_count()} cores of {name} ({platform.machine()}), "
        f"with Python {platform.python_version()} and SQLite {sqlite3.sqlite_version}. "
        f"The load average, which the timings themselves raise by up to 1, reached {load:.1f} during them."
    )


def run(name: str, cache: str) -> str | None:
    """In a process of its own, which keeps bytecode as an installed table does."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
    command = [sys.executable, "-m", "benchmarks", "--rows-of", name]
    began = time.monotonic()
    done = subprocess.run(command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
    rows = [line for line in done.stdout.splitlines() if line.startswith("| ")]
    table = None if done.returncode else "\n".join(rows)
    print(f"{name} ({time.monotonic() - began:.0f} s)\n\n{table or FAILED}\n", flush=True)
    return table


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only these, of: {', '.join(NAMES)}")
    parser.add_argument("--write", action="store_true", help="also put the figures in the page")
    parser.add_argument(
        "--release",
        default=release.LAST,
        metavar="DIR_OR_COMMIT",
        help=f"what to compare with, or none (default: {release.LAST}, the last release)",
    )
    parser.add_argument("--rows-of", choices=NAMES, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.rows_of:
        print(report.table(import_module(f"benchmarks.{options.rows_of}").measure()))
        return 0
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"there is no benchmark {unknown.pop()}. There are: {', '.join(NAMES)}")
    usual = [name for name in NAMES if name != "understood"]
    if "TABLECRIER_FACES" not in os.environ:
        usual.remove("camera")
    chosen, tables, load = options.names or usual, {}, 0.0
    with tempfile.TemporaryDirectory() as cache, ExitStack() as held, ThreadPoolExecutor() as pool:
        try:
            if options.release != "none":
                os.environ[release.VARIABLE] = str(held.enter_context(release.unpacked(options.release)))
        except release.ReleaseError as error:
            parser.error(f"{error} Name another with --release, or give --release none.")
        for name in (name for name in TIMED if name in chosen):
            tables[name] = run(name, cache)
            load = max(load, os.getloadavg()[0])
        counted = [name for name in COUNTED if name in chosen]
        tables.update(zip(counted, pool.map(partial(run, cache=cache), counted), strict=True))
    if tables.keys() & set(TIMED):
        print(machine(load))
    if options.write:
        for name, table in tables.items():
            report.write(name, table or FAILED)
        if tables.keys() >= set(TIMED):
            report.write("machine", machine(load))
    return int(None in tables.values())


if __name__ == "__main__":
    raise SystemExit(main())
