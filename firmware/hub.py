"""The hub: scans up to eight RC522 boards in turn, and reports each sweep that matters to the Pi."""

import os
import select
import sys
from time import sleep_us, ticks_diff, ticks_ms  # type: ignore[attr-defined]

from machine import SPI, Pin  # type: ignore[import-not-found]

from controller.readers import hublines
from controller.readers.rc522 import DEAD, GAINS, Rc522
from firmware import pins

REST_MS = 10
REPEATS = 3  # sweeps reported after a change: what the Pi needs to confirm a tag or a lift
HEARTBEAT_MS = 250
RESEND_MS = 100
RESET_MS = 2000
BACKLOG = 128


class Socket:
    """One board's place on the shared bus."""

    def __init__(self, spi: SPI, select_pin: int) -> None:
        self._spi = spi
        self._select = Pin(select_pin, Pin.OUT, value=1)
        self._sent = bytearray(2)
        self._received = bytearray(2)
        self._chip = Rc522(self._read, self._write, sleep_us)
        self._used = False

    def configure(self, gain: int) -> None:
        self._used = gain in GAINS
        if self._used and gain != self._chip.gain:
            self._chip.gain = gain
            self._chip.reset()

    def scan(self) -> str:
        return self._chip.scan() if self._used else hublines.UNUSED

    def _read(self, register: int) -> int:
        self._write(0x40 | register, 0)
        return self._received[1]

    def _write(self, register: int, value: int) -> None:
        self._sent[0] = register << 1
        self._sent[1] = value
        self._select.value(0)
        self._spi.write_readinto(self._sent, self._received)
        self._select.value(1)


class Outbox:
    """Reports wait here until the Pi acknowledges them, so noise delays a placement but never loses it."""

    def __init__(self) -> None:
        self._boot = os.urandom(4).hex()
        self._reports: list[tuple[int, int, str]] = []  # sequence, elapsed ms, readings
        self._sequence = 0
        self._shape: list[str] = []
        self._repeats = 0
        self._added_at = ticks_ms()
        self._sent_at: int | None = None

    def offer(self, readings: list[str]) -> None:
        # A phone shows a new UID at every sweep. Reporting each would hold up the other pads' news.
        shape = ["08" if len(each) == 8 and each.startswith("08") else each for each in readings]
        if shape != self._shape:
            self._shape, self._repeats = shape, REPEATS
        now = ticks_ms()
        elapsed = abs(ticks_diff(now, self._added_at))  # negative after days of waiting, as ticks wrap
        if self._repeats or (elapsed >= HEARTBEAT_MS and not self._reports):
            self._repeats = max(0, self._repeats - 1)
            self._sequence += 1
            self._added_at = now
            self._reports.append((self._sequence, elapsed, ",".join(readings)))
            if len(self._reports) > BACKLOG:
                self._reports.pop(0)

    def send(self) -> None:
        if self._reports and (self._sent_at is None or ticks_diff(ticks_ms(), self._sent_at) >= RESEND_MS):
            sequence, elapsed, readings = self._reports[0]
            line = hublines.encode("pads", self._boot, sequence, len(self._reports) - 1, elapsed, readings)
            sys.stdout.write(line.decode())
            self._sent_at = ticks_ms()

    def acknowledge(self, boot: str, sequence: int) -> None:
        if self._reports and boot == self._boot and sequence == self._reports[0][0]:
            self._reports.pop(0)
            self._sent_at = None


class Hub:
    def __init__(self) -> None:
        spi = SPI(pins.SPI_BUS, pins.SPEED_HZ, sck=Pin(pins.CLOCK), mosi=Pin(pins.MOSI), miso=Pin(pins.MISO))
        self._sockets = [Socket(spi, pin) for pin in pins.SELECTS]  # every select is high before a transfer
        self._reset_line = Pin(pins.RESET, Pin.OUT, value=1)
        self._reset_at = ticks_ms()
        self._outbox = Outbox()
        self._lines = hublines.Splitter()
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)

    def run(self) -> None:
        self._reset_all()  # a reboot may have come while a field was on
        while True:
            readings = [socket.scan() for socket in self._sockets]
            self._outbox.offer(readings)
            self._talk()
            if DEAD in readings and abs(ticks_diff(ticks_ms(), self._reset_at)) >= RESET_MS:
                self._reset_all()

    def _reset_all(self) -> None:
        self._reset_line.value(0)
        sleep_us(100)
        self._reset_line.value(1)
        self._reset_at = ticks_ms()

    def _talk(self) -> None:
        """Spend the rest between sweeps on the Pi. It ends on time, however much noise comes in."""
        started = ticks_ms()
        left = REST_MS
        while left > 0:
            self._outbox.send()
            if self._input.poll(left):
                for line in self._lines.feed(sys.stdin.buffer.read(1)):
                    self._obey(line)
            left = REST_MS - ticks_diff(ticks_ms(), started)

    def _obey(self, line: bytes) -> None:
        try:
            kind, boot, number, listed = hublines.decode(line)
            sequence, gains = int(number), [int(gain) for gain in listed.split(",")]
        except (ValueError, hublines.VersionError):  # noise, or our own report echoed back
            return
        if kind == "ack" and len(gains) == len(self._sockets):
            self._outbox.acknowledge(boot, sequence)
            for index, socket in enumerate(self._sockets):
                socket.configure(gains[index])
