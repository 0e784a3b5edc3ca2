"""The real firmware under real MicroPython, joined to real pyserial by a pseudo-terminal with faults."""

import contextlib
import json
import os
import random
import select
import subprocess
import threading
import tty
from pathlib import Path

from controller.readers.flash import stage
from controller.readers.hub import RESTART, Patience, SerialHub
from controller.readers.settings import HubSettings
from tests.controller.readers.recorder import wait_until
from tests.support.programs import require

REPOSITORY = Path(__file__).parents[2]
PATIENT = Patience(first_report=20, reopen=0.01, restart=60, announce=60)


class Pico:
    """One power-up of the board. Its USB port is the interpreter's stdin and stdout."""

    def __init__(self, flash):
        orders, self._orders = os.pipe()
        self._answers, answers = os.pipe()
        script = [Path(__file__).with_name("board.py"), flash, REPOSITORY]
        self.process = subprocess.Popen(
            [
                require("micropython"),
                "-X",
                "heapsize=400K",
                *script,
                f"/dev/fd/{orders}",
                f"/dev/fd/{answers}",
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=(orders, answers),
            bufsize=0,
        )
        os.close(orders)
        os.close(answers)
        os.set_blocking(self.process.stdin.fileno(), False)

    def order(self, *words):
        os.write(self._orders, json.dumps(words).encode() + b"\n")

    def run(self, ms):
        """Let the board's own time pass. Returns each chip's gain register."""
        self.order("run", ms)
        answer = os.read(self._answers, 4096)
        assert answer, "the firmware crashed"
        return json.loads(answer)

    def power_off(self):
        with self.process:
            self.process.kill()
        os.close(self._orders)
        os.close(self._answers)


class HubRig:
    """Use it in a `with` block, which starts `part`. Each plugging-in gives the port a new name.

    `noise` is the chance that a burst of bytes is spoiled, in either direction. While `muted`, none pass.
    """

    def __init__(self, inputs, folder, pads=HubSettings.pads, patience=PATIENT):
        self.settings = HubSettings(port=str(folder / "ttyACM*"), pads=pads)
        self.part = SerialHub(self.settings, inputs, patience)
        self.noise = 0
        self.muted = False
        self.spoiled = 0
        self._folder = folder
        self._sockets = {pad.spoken_name: pad.socket for pad in pads}
        self._lying = {}
        self._random = random.Random(1)
        self._plugs = 0
        self._hung = False
        self.pico = None
        stage(folder / "flash")

    def __enter__(self):
        if not self.pico:
            self.plug_in()
        self.part.start()
        wait_until(lambda: all(pad.presence.settled for pad in self.part.pads.values()))
        return self

    def __exit__(self, *_):
        self.part.close()
        if self.pico:
            self.unplug()

    def put(self, pad, *uids):
        """Leave these tags on a pad, without waiting. It works while the hub is unplugged, too."""
        self._lying[pad] = uids
        if self.pico:
            self.pico.order("lay", self._sockets[pad] - 1, *uids)

    def lay(self, pad, uid):
        """Replace what lies on a pad, or lift it, and wait until the Pi knows."""
        self.put(pad, *([uid] if uid else []))
        self.wait_for(pad, uid)

    def wait_for(self, pad, uid):
        wait_until(lambda: self.part.pads[self._sockets[pad]].holds(uid))

    def inject(self, pad, fault):
        self.pico.order("inject", self._sockets[pad] - 1, fault)

    def hang(self):
        """The program stops, until the Pi types MicroPython's keys for a restart."""
        self._hung = True

    def reboot(self):
        """As a soft reboot does, with the port still open."""
        self._stop_cable()
        self.pico.power_off()
        self._boot()
        self._start_cable()

    def plug_in(self):
        self._plugs += 1
        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        os.set_blocking(self._master, False)
        self._boot()
        self._start_cable()
        self._link = self._folder / f"ttyACM{self._plugs}"
        self._link.symlink_to(os.ttyname(self._slave))

    def unplug(self):
        self._link.unlink()
        self._stop_cable()
        os.close(self._master)
        os.close(self._slave)
        self.pico.power_off()
        self.pico = None

    def _start_cable(self):
        self._plugged = True
        self._cable = threading.Thread(target=self._relay, daemon=True)
        self._cable.start()

    def _stop_cable(self):
        self._plugged = False
        self._cable.join()

    def _boot(self):
        self.pico = Pico(self._folder / "flash")
        for pad, uids in list(self._lying.items()):
            self.put(pad, *uids)

    def _relay(self):
        while self._plugged:
            usb = self.pico.process
            for source in select.select([self._master, usb.stdout.fileno()], [], [], 0.01)[0]:
                data = os.read(source, 4096)
                if source == self._master and RESTART in data:
                    self.pico.power_off()
                    self._boot()
                    self._hung = False
                    break
                if not (self.muted or self._hung):
                    self._carry(data, usb.stdin.fileno() if source == self._master else self._master)

    def _carry(self, data, target):
        with contextlib.suppress(BlockingIOError, BrokenPipeError):
            if data and self._random.random() < self.noise:
                self.spoiled += 1
                if target == self._master and self._random.random() < 0.2:
                    os.write(self.pico.process.stdin.fileno(), data)  # the port echoes
                data = self._spoil(data)
            os.write(target, data.replace(b"\n", b"\r\n"))

    def _spoil(self, data):
        at = self._random.randrange(len(data))
        flipped = data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]
        junk = self._random.randbytes(300)
        return self._random.choice(
            [b"", data[:at], data[at:], data * 2, flipped, junk + data, b"AT\r" + data]
        )
