"""A PN532 on a USB serial adapter. The chip finds tags itself, but only when it is asked to."""

import time
from contextlib import suppress

import serial

from controller.readers import pn532frames as frames
from controller.readers.pads import Pad
from controller.readers.port import Patience, SerialReader
from controller.readers.rc522 import DEAD, GARBLED, SETTLE_US, SILENCE
from controller.table.ports import Health, Inputs

WAKE = b"\x55\x55" + bytes(14)
NORMAL_MODE = b"\x14\x01\x00\x00"  # SAMConfiguration, without which a woken chip stays in its low-power mode
TRY_TWICE = b"\x32\x05\xff\x01\x01"  # RFConfiguration. Left alone, the chip looks for a tag without end.
FIELD_OFF, FIELD_ON = b"\x32\x01\x00", b"\x32\x01\x01"
LIST_TWO = b"\x4a\x02\x00"  # InListPassiveTarget, for type A. The second tag gives a stack away.
REFRESH_SCANS = 25

# In seconds.
SETTLE = SETTLE_US / 1e6
PERIOD = 0.04  # at least, from one scan to the next, to spare the processor
LEAST_WAIT = 0.035  # the chip may take 15 ms to acknowledge, and an adapter may hold bytes back for 16
ACK_WAIT = 0.1
LONGEST_WAIT = 0.5
LONGEST_GAP = 0.2
PATIENCE = Patience(first_report=1.5, restart=0.5, announce=2.0, read=0.01)

SILENT = (
    "Its port opens, but no PN532 answers. Plug it in again. If the board has two switches, set both to off."
)


class _SilentError(Exception):
    pass


class Chip:
    """Its field is on only inside `scan`. That makes tags forget that they were read, and keeps it cool."""

    def __init__(self, port: serial.Serial) -> None:
        self._port = port
        self._silences_left = -1
        self._waits: dict[bytes, float] = {}

    def scan(self) -> str | None:
        """What lies on the pad, or None if the reply was lost on its way, which says nothing of the pad."""
        reading: str | None = DEAD
        try:
            if self._silences_left < 0:
                self._set_up()
            self._set(FIELD_ON)
            time.sleep(SETTLE)
            reading = self._list()
            self._set(FIELD_OFF)
        except _SilentError:
            self._silences_left = -1
        return reading

    def answers(self) -> bool:
        """Whether a PN532 is there at all. It is asked twice with the reset lines each way."""
        for attempt in range(4):
            if attempt == 2:
                self.flip_reset()
            self._wake()
            if self._ask(NORMAL_MODE):
                return True
        return False

    def flip_reset(self) -> None:
        """Some boards wire these lines to the chip's reset. A flip frees a held chip, or a hung one."""
        with suppress(OSError):  # not every port has them
            self._port.dtr = self._port.rts = not self._port.dtr

    def _wake(self) -> None:
        self._port.write(WAKE)
        time.sleep(SETTLE)

    def _set_up(self) -> None:
        self._wake()
        for command in (NORMAL_MODE, TRY_TWICE, FIELD_OFF):
            self._set(command)
        time.sleep(SETTLE)
        self._silences_left = REFRESH_SCANS

    def _list(self) -> str | None:
        reply = self._ask(LIST_TWO)
        if reply is None:
            return None
        reading = frames.reading_of(reply[2:])
        # A chip that has reset itself has lost its settings, so doubt garble, and silence after a tag.
        if reading == SILENCE:
            self._silences_left -= 1
        else:
            self._silences_left = -1 if reading == GARBLED else 0
        return reading

    def _set(self, command: bytes) -> None:
        if not (self._ask(command) or self._ask(command)):
            raise _SilentError

    def _ask(self, command: bytes) -> bytes | None:
        """The reply's body. It is empty if the chip refused or would not finish, and None if it got lost.

        The pad is blind while a lost reply is awaited, so the wait follows how long this command last took.
        """
        port, wanted = self._port, bytes([frames.TO_HOST, command[0] + 1])
        wait = self._waits.get(command, LONGEST_WAIT)
        port.reset_input_buffer()
        port.write(frames.encode(command))
        sent_at, heard, late = time.monotonic(), b"", False
        bodies: list[bytes | None] = []
        while not late:
            # The clock is read before the port, so that a stall of this thread is not taken for the chip's.
            late = time.monotonic() - sent_at >= (wait if bodies else min(wait, ACK_WAIT))
            heard = (heard + port.read(1) + port.read(port.in_waiting))[-1024:]
            bodies = frames.decode(heard)
            for body in filter(None, bodies):
                if body.startswith(wanted):
                    took = time.monotonic() - sent_at
                    self._waits[command] = min(2 * took + LEAST_WAIT, LONGEST_WAIT)
                    return body
                if body == frames.SYNTAX_ERROR:
                    return b""
        port.write(frames.ACK)
        time.sleep(SETTLE)
        self._waits[command] = min(2 * wait, LONGEST_WAIT)
        return b"" if wait == LONGEST_WAIT and set(bodies) == {b""} else None


class Pn532Reader(SerialReader):
    def __init__(self, port: str, pad: Pad, inputs: Inputs, patience: Patience = PATIENCE) -> None:
        super().__init__(f"{pad.name} pad", port, [pad], inputs, patience)
        self.pad = pad
        self._chip: Chip | None = None
        self._watched = self._reported_at = 0.0

    def _health_of_pads(self) -> Health:
        return self.pad.health(self._pattern)

    def _begin(self) -> None:
        self._chip, self._problem = None, SILENT

    def _converse(self, port: serial.Serial) -> None:
        due = time.monotonic() + PERIOD
        self._chip = self._chip or Chip(port)
        reading = self._chip.scan()
        now = time.monotonic()
        if reading and reading != DEAD:
            self._note_report()
            # Time in which the pad could not be seen must not pass for a lift.
            self._watched += min(now - self._reported_at, LONGEST_GAP)
            self._reported_at = now
            self.pad.report(reading, round(self._watched * 1000))
        elif now >= self._restart_at:
            self._problem = SILENT
            self._put_off_restart()
            if reading == DEAD:
                self._chip.flip_reset()
        time.sleep(max(SETTLE, due - time.monotonic()))
