"""The real PN532 driver and real pyserial, joined to an emulated chip by a pseudo-terminal with faults."""

import contextlib
import os
import random
import select
import termios
import threading
import time
from dataclasses import replace
from types import SimpleNamespace

from serial import serialposix

from controller.readers import adapters, device, pn532, port
from controller.readers.pads import pads_for
from controller.readers.settings import Pn532Pad
from tests.controller.readers.pn532_chip import DEATHS, GARBLES, Pn532Chip

BRIEF_FAULTS = (*DEATHS, *GARBLES, "lost-replies", "spontaneous-reset", "deaf", "unplugged")


class Adapter:
    """A USB serial adapter and its chip. Each plugging-in gives the port a new name.

    `noise` is the chance that a frame is spoiled, in either direction. `reword` changes the chip's frames.
    """

    def __init__(self, folder, name="ttyUSB"):
        self.chip = Pn532Chip()
        self.pattern = str(folder / f"{name}*")
        self.noise = self.spoiled = 0
        self.received = 0
        self.reword = bytes
        self.link = None
        self._stem = folder / name
        self._plugs = 0
        self._random = random.Random(1)

    @property
    def next_at(self):
        return self.chip.next_at if self.link else float("inf")

    def plug_in(self):
        self.chip.reset()
        self._plugs += 1
        self._master, self._slave = os.openpty()
        self.link = self._stem.with_suffix(f".{self._plugs}")
        self.link.symlink_to(os.ttyname(self._slave))

    def unplug(self):
        if self.link:
            self.link.unlink()
            os.close(self._master)
            os.close(self._slave)
            self.link = None

    def carry(self, now):
        if not self.link:
            return
        if select.select([self._master], [], [], 0)[0]:
            data = os.read(self._master, 4096)
            self.received += len(data)
            _, _, control, _, _, speed, _ = termios.tcgetattr(self._slave)
            shape = control & (termios.CSIZE | termios.PARENB | termios.CSTOPB | termios.CRTSCTS)
            if (speed, shape) == (termios.B115200, termios.CS8):
                self.chip.hear(now, self._spoil(data))
        for data in self.chip.speak(now):
            os.write(self._master, self._spoil(self.reword(data)))

    @contextlib.contextmanager
    def live(self):
        """In real time, for a driver on its own thread."""
        done = threading.Event()

        def serve():
            while not done.is_set():
                select.select([self._master], [], [], min(0.02, max(0, self.chip.next_at - time.monotonic())))
                self.carry(time.monotonic())  # read after the wait, or the field would seem on too briefly

        self.plug_in()
        (thread := threading.Thread(target=serve)).start()
        try:
            yield self
        finally:
            done.set()
            thread.join()
            self.unplug()

    def _spoil(self, data):
        if not data or self._random.random() >= self.noise:
            return data
        self.spoiled += 1
        at = self._random.randrange(len(data))
        flipped = data[:at] + bytes([data[at] ^ 1 << self._random.randrange(8)]) + data[at + 1 :]
        junk = self._random.randbytes(30)
        return self._random.choice([b"", data[:at], data[at:], flipped, junk + data, data + junk])


class Pn532Rig(Adapter):
    """Runs `part` by hand, in a `with` block. Time is virtual: it passes only while the driver waits."""

    def __init__(self, inputs, monkeypatch, folder):
        super().__init__(folder)
        self.now = 0.0
        clock = SimpleNamespace(monotonic=lambda: self.now, sleep=self._sleep)
        for module in (adapters, device, pn532, port):
            monkeypatch.setattr(module, "time", clock)
        monkeypatch.setattr(serialposix, "select", SimpleNamespace(select=self._select, error=OSError))
        (pad,) = pads_for([Pn532Pad(port=self.pattern)], inputs)
        self.part = pn532.Pn532Reader(self.pattern, pad, inputs, replace(pn532.PATIENCE, reopen=0))
        self.plug_in()

    def __enter__(self):
        self.part.prepare()
        self.run(400)
        return self

    def __exit__(self, *_):
        self.part.close()
        self.unplug()

    def run(self, ms):
        until = self.now + ms / 1000
        while (began := self.now) < until:
            self.part.step()
            self.now += pn532.PATIENCE.reopen if self.now == began else 0

    def put(self, *uids, ms=0):
        self.chip.lay(self.now, *uids)
        self.run(ms)

    def lay(self, uid):
        """Replace what lies on the pad, or lift it, for long enough to count."""
        self.put(*([uid] if uid else []), ms=120 if uid else 400)

    def inject(self, fault):
        if fault == "unplugged":
            self.unplug()
        elif not self.link:
            self.plug_in()
        self.chip.inject(fault)

    def _sleep(self, seconds):
        self.now += seconds
        self.carry(self.now)

    def _select(self, readers, writers, errors, timeout):
        until = self.now + timeout
        self.carry(self.now)
        while not any(ready := select.select(readers, writers, errors, 0)) and self.now < until:
            self.now = max(self.now, min(until, self.next_at))
            self.carry(self.now)
        return ready


def lay_through_faults(rig, count, seed):
    """Each placement meets one brief fault, and one frame in twenty is spoiled. Returns what was laid."""
    chance = random.Random(seed)
    tags = [bytes([4, *chance.randbytes(size - 1)]).hex().upper() for size in (4, 7, 10)]
    laid = chance.choices(tags, k=count)
    rig.noise = 0.05
    for number, uid in enumerate(laid):
        rig.put(uid, ms=chance.choice([0, 30, 100]))
        rig.inject(BRIEF_FAULTS[number % len(BRIEF_FAULTS)])
        rig.run(chance.randrange(30, 200))
        rig.inject(None)
        rig.run(1000)
        rig.put(ms=1000)
    return laid
