"""RC522 boards wired straight to the Pi, scanned in turn by one thread."""

import time
import warnings
from typing import Any, Protocol

from controller.readers.device import DeviceError, explain
from controller.readers.pads import Pad, pads_for
from controller.readers.rc522 import DEAD, SETTLE_US, Rc522
from controller.readers.registers import Registers, open_registers
from controller.readers.settings import SpiPad, SpiSettings
from controller.table.ports import Health, Inputs
from controller.worker import Worker

SWEEP_US = 17_000  # at least, to spare the processor while the pads are empty
RETRY_US = 2_000_000
NXP_VERSIONS = (0x90, 0x91, 0x92)


class Clock(Protocol):
    @property
    def now(self) -> int:
        """Microseconds."""

    def sleep_us(self, duration: int) -> None: ...


class SystemClock:
    @property
    def now(self) -> int:
        return time.monotonic_ns() // 1000

    def sleep_us(self, duration: int) -> None:
        time.sleep(duration / 1e6)


def _sleep_until(clock: Clock, due: int) -> None:
    if (left := due - clock.now) > 0:
        clock.sleep_us(left)


class Board:
    """One RC522 on one SPI device, which may not be open yet."""

    def __init__(self, settings: SpiPad, speed_hz: int, pad: Pad, clock: Clock) -> None:
        self.pad = pad
        self._settings = settings
        self._speed_hz = speed_hz
        self._clock = clock
        self._link: tuple[Registers, Rc522] | None = None
        self._rested_at = 0

    def open(self) -> None:
        if self._link:
            return
        try:
            registers = open_registers(self._settings, self._speed_hz)
            read, write = registers.Read_MFRC522, registers.Write_MFRC522
            chip = Rc522(read, write, self._clock.sleep_us, self._settings.gain)
            self._link = registers, chip
            chip.reset()  # an earlier program may have left the field on
            self.pad.problem = ""
        except DeviceError as error:
            self.pad.problem = str(error)
        except OSError as error:
            self._fail(error)

    def scan(self) -> None:
        _sleep_until(self._clock, self._rested_at)
        try:
            reading = self._link[1].scan() if self._link else DEAD
        except OSError as error:
            reading = DEAD
            self._fail(error)
        self._rested_at = self._clock.now + SETTLE_US  # a tag must forget that it was halted
        self.pad.report(reading, self._clock.now // 1000)

    def close(self) -> None:
        link, self._link = self._link, None
        if link:
            link[0].spi.close()

    def health(self) -> Health:
        health, link = self.pad.health(self._settings.path), self._link
        if health.ok and link and (version := link[1].version) not in NXP_VERSIONS:
            return Health(True, f"{health.detail} Its chip is a clone (version {version:02X}).")
        return health

    def _fail(self, error: OSError) -> None:
        self.pad.problem = explain(error, self._settings.path, "spi")
        self.close()


class SpiReaders(Worker):
    def __init__(self, settings: SpiSettings, inputs: Inputs, clock: Clock | None = None) -> None:
        super().__init__()
        self._reset_pin = settings.reset_pin
        self._clock = clock or SystemClock()
        self.pads = pads_for(settings.pads, inputs)
        self._boards = [
            Board(wiring, settings.speed_hz, pad, self._clock)
            for wiring, pad in zip(settings.pads, self.pads, strict=True)
        ]
        self._reset_line: Any = None
        self._reset_problem = ""
        self._retry_at = 0

    def health(self) -> Health:
        healths = [board.health() for board in self._boards]
        details = [health.detail for health in healths] + [self._reset_problem]
        return Health(all(health.ok for health in healths), " ".join(details).strip())

    def prepare(self) -> None:
        if self._reset_pin:
            self._claim_reset_line()
        self._open()
        self.step()

    def step(self) -> None:
        due = self._clock.now + SWEEP_US
        for board in self._boards:
            board.scan()
        if self._clock.now >= self._retry_at and any(pad.reading == DEAD for pad in self.pads):
            self._pulse_reset_line()
            self._open()
        _sleep_until(self._clock, due)

    def release(self) -> None:
        for board in self._boards:
            board.close()
        if self._reset_line:
            self._reset_line.close()

    def _open(self) -> None:
        self._retry_at = self._clock.now + RETRY_US
        for board in self._boards:
            board.open()

    def _claim_reset_line(self) -> None:
        from gpiozero import DigitalOutputDevice, PinFactoryFallback  # slow to import, and only a Pi needs it

        try:
            with warnings.catch_warnings(action="ignore", category=PinFactoryFallback):
                self._reset_line = DigitalOutputDevice(self._reset_pin, initial_value=True)
        except Exception as error:  # each pin library has errors of its own, and most boards work without
            self._reset_problem = (
                f"GPIO {self._reset_pin} cannot drive the boards' reset ({error}). "
                "Install python3-lgpio and join the group gpio, or tie RST to 3.3 V and set reset_pin = 0."
            )

    def _pulse_reset_line(self) -> None:
        """For a chip too far gone to obey a soft reset. The others notice, and set themselves up again."""
        if self._reset_line:
            self._reset_line.off()
            self._clock.sleep_us(100)
            self._reset_line.on()
