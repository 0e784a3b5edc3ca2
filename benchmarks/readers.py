"""Bus traffic, latency and idle cost of the RC522 driver, on emulated chips."""

import random
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pytest import MonkeyPatch

from controller.readers.emulator.chip import Chip, Clock
from controller.readers.emulator.tag import Tag
from controller.readers.rc522 import Rc522
from controller.readers.spi import SystemClock
from tests.controller.readers.outside import load
from tests.controller.readers.recorder import A, Recorder, wait_until
from tests.controller.readers.spi_rig import SpiRig

POLLS = 1010  # long enough to include the driver's periodic resets
PLACEMENTS = 150
IDLE_SECONDS = 10


class BusClock(SystemClock):
    """Real time, in which each emulated transfer really takes its modeled 40 us."""

    @SystemClock.now.setter
    def now(self, until: int) -> None:
        while self.now < until:
            pass


class Ticks(Recorder):
    def __init__(self) -> None:
        super().__init__()
        self.ticked = threading.Event()
        self.at = 0.0

    def touch(self) -> None:
        self.at = time.perf_counter()
        self.ticked.set()


@contextmanager
def two_pads(inputs: Recorder) -> Iterator[SpiRig]:
    """The real thread, driver and `mfrc522` package, with a card resting on the look pad."""
    with MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        rig = SpiRig(inputs, patch, Path(folder), clock=BusClock())
        rig.chips["look"].lay(A)
        with closing(rig.part):
            rig.part.start()
            wait_until(lambda: all(pad.presence.settled for pad in rig.part.pads))
            yield rig


def empty_poll_transfers() -> tuple[float, float]:
    chip = Chip(Clock())
    simple = load("mfrc522", chip).SimpleMFRC522()
    driver = Rc522(chip.read, chip.write, chip.clock.sleep_us)
    counts = []
    for poll, times in ((simple.read_id_no_block, 10), (driver.scan, POLLS)):
        chip.transfers = 0
        for _ in range(times):
            poll()
        counts.append(chip.transfers / times)
    return counts[1], counts[0]


def tick_latencies_ms() -> list[float]:
    chance, ticks, latencies = random.Random(1), Ticks(), []
    with two_pads(ticks) as rig:
        for _ in range(PLACEMENTS):
            rig.chips["play"].lay()
            time.sleep(chance.uniform(0.1, 0.15))
            ticks.ticked.clear()
            laid_at = time.perf_counter()
            rig.chips["play"].lay("04" + chance.randbytes(6).hex())
            if not ticks.ticked.wait(5):
                raise RuntimeError("A placement was never read.")
            latencies.append((ticks.at - laid_at) * 1000)
    return latencies


def modeled_tick_latencies_ms() -> list[float]:
    """On a virtual clock, so that no load changes them."""
    chance, ticks, latencies = random.Random(1), [], []
    with MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        rig = SpiRig(heard := Recorder(), patch, Path(folder))
        heard.touch = lambda: ticks.append(rig.clock.now)
        rig.chips["look"].lay(A)
        with rig:
            for number in range(4 * PLACEMENTS):
                laid_at = rig.clock.now + chance.randrange(100_000, 250_000)
                rig.chips["play"].tags = [Tag("04" + chance.randbytes(6).hex(), laid_at)]
                rig.run(350)
                latencies.append((ticks[number] - laid_at) / 1000)
    return latencies


def idle_cpu_percent(*resting: str) -> float:
    emulator = 0.0

    def meter(chip: Chip) -> None:
        transfer = chip.xfer2

        def metered(data: list[int]) -> list[int]:
            nonlocal emulator
            started = time.thread_time()
            reply = transfer(data)
            emulator += time.thread_time() - started
            return reply

        chip.xfer2 = metered

    with two_pads(Recorder()) as rig:
        rig.chips["look"].lay(*resting)
        for chip in rig.chips.values():
            meter(chip)
        started = time.process_time() - emulator
        time.sleep(IDLE_SECONDS)
        return 100 * (time.process_time() - emulator - started) / IDLE_SECONDS
