"""The Pi's SPI readers, through the real `mfrc522` package, with emulated chips behind a stand-in spidev."""

import errno
import os
import sys
from types import ModuleType

from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPin

from controller.readers.emulator.chip import Clock
from controller.readers.settings import SpiSettings
from controller.readers.spi import SpiReaders
from tests.controller.readers.faults import FaultyChip
from tests.support.programs import require_module


def fake_spidev(chips, folder):
    """`chips` maps (bus, device) to a chip. Files in `folder` stand for the device nodes."""

    class SpiDev:
        file = None

        def open(self, bus, device):
            if (bus, device) not in chips:
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
            self.chip = chips[bus, device]
            self.file = (folder / f"spidev{bus}.{device}").open("w")

        def xfer2(self, data):
            return self.chip.xfer2(data)

        def fileno(self):
            return self.file.fileno()

        def close(self):
            if self.file:
                self.file.close()

    module = ModuleType("spidev")
    module.SpiDev = SpiDev
    return module


class SpiRig:
    """Runs `part` by hand on a virtual clock, with no thread. Use it in a `with` block.

    It keeps any gpiozero pin factory that is already set, so that mock buttons can share it.
    """

    def __init__(self, inputs, monkeypatch, folder, settings=None, clock=None):
        require_module("mfrc522")
        self.settings = settings or SpiSettings()
        self.clock = clock or Clock()
        self.chips = {pad.spoken_name: FaultyChip(self.clock) for pad in self.settings.pads}
        self.wired = {(pad.bus, pad.device): self.chips[pad.spoken_name] for pad in self.settings.pads}
        monkeypatch.setitem(sys.modules, "spidev", fake_spidev(self.wired, folder))
        if not isinstance(Device.pin_factory, MockFactory):
            monkeypatch.setattr(Device, "pin_factory", MockFactory())
            Device.pin_factory.reset()
        if self.settings.reset_pin:
            self._wire_reset(Device.pin_factory.pin(self.settings.reset_pin), monkeypatch)
        self.part = SpiReaders(self.settings, inputs, self.clock)

    def __enter__(self):
        self.part.prepare()
        self.run(400)
        return self

    def __exit__(self, *_):
        self.part.close()

    def run(self, ms):
        until = self.clock.now + ms * 1000
        while self.clock.now < until:
            self.part.step()

    def lay(self, pad, uid):
        """Replace what lies on a pad, or lift it, for long enough to count."""
        self.chips[pad].lay(*([uid] if uid else []))
        self.run(120 if uid else 400)

    def inject(self, pad, fault):
        self.chips[pad].inject(fault)

    def _wire_reset(self, pin, monkeypatch):
        def change_state(value):
            changed = MockPin._change_state(pin, value)
            if changed and not value:
                for chip in self.chips.values():
                    chip.reset()
            return changed

        monkeypatch.setattr(pin, "_change_state", change_state)
