"""Whole tables to measure: eSpeak NG, the embedded broker, and a sound card that discards its samples.

Run as a module, this is `tablecrier` with that card. It notes when speech first has a sample after each Stop.
"""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the measured process must import nothing that the product does not
    from controller.voice.cards import Cards
    from controller.wiring import WiredTable
    from tests.support.process import RunningTable
    from tests.support.table import Rig

FIRST_SAMPLES = "first-samples.json"


@contextmanager
def scratch() -> Iterator[Path]:
    """Not in /tmp unless TMPDIR says so, since that may be in memory, where a sync costs nothing."""
    with TemporaryDirectory(dir=os.environ.get("TMPDIR", "/var/tmp")) as folder:
        yield Path(folder)


@contextmanager
def unhurried_rig() -> Iterator["Rig"]:
    """A table with no devices, whose saves stay in memory: for what is counted and not timed."""
    from tests.support.table import Rig

    with TemporaryDirectory(dir="/dev/shm") as folder, Rig(Path(folder)) as rig:
        yield rig


def give_earphone(rig: "Rig", seat: int) -> None:
    """By the menu, which every release has."""
    rig.ears.earphones.add(seat)
    rig.press("menu")
    for item in ("phones", f"earphone-{seat}"):
        rig.table.enter(item).result()


def table_process(folder: Path) -> "RunningTable":
    from tests.support.process import RunningTable

    swap_module = ("sh", "-c", 'python=$1; shift 3; exec "$python" -m benchmarks.tables "$@"', "sh")
    env = {"FIRST_SAMPLES": str(folder / FIRST_SAMPLES)}
    return RunningTable(folder, "--speech", "speaker", prefix=swap_module, env=env)


@contextmanager
def table_in_process(card: "Cards") -> Iterator["WiredTable"]:
    from unittest.mock import patch

    from controller.settings import Settings, WebSettings
    from controller.wiring import WiredTable

    with (
        scratch() as folder,
        patch("controller.voice.speaker.SoundCards", return_value=card),
        WiredTable(Settings(data_dir=folder, web=WebSettings("127.0.0.1", 0)), greet=lambda _: None) as wired,
    ):
        yield wired


def main() -> int:
    from controller import cli
    from controller.voice import cards
    from controller.voice.channel import Channel

    receive, stop, times, waiting = Channel._receive, Channel.stop, [], False

    def timed_receive(channel, line, samples):
        nonlocal waiting
        wanted = receive(channel, line, samples)
        if waiting and wanted and samples.strip(b"\0"):
            times.append(time.monotonic())
            waiting = False
        return wanted

    def timed_stop(channel):
        nonlocal waiting
        stop(channel)
        waiting = True

    Channel._receive, Channel.stop = timed_receive, timed_stop
    cards._audible_backends = lambda: [cards.miniaudio.Backend.NULL]
    status = cli.main(sys.argv[1:])
    Path(os.environ["FIRST_SAMPLES"]).write_text(json.dumps(times))
    return status


if __name__ == "__main__":
    raise SystemExit(main())
