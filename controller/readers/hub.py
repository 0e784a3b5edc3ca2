"""The Pico hub's serial port: opening it, keeping it open, and reviving a hub that falls silent."""

import termios
import time
from dataclasses import dataclass

import serial

from controller.readers import hublines
from controller.readers.device import Absence, DeviceError, Worker, explain, locate
from controller.readers.hubreports import HubPads, parse_report
from controller.readers.settings import HubSettings
from controller.table.ports import Health, Inputs

RESTART = b"\x03\x02\x04"  # MicroPython's keys to stop the program, leave raw mode, and reboot
MEND_FIRMWARE = 'Stop the table, and run "tablecrier firmware".'


@dataclass(frozen=True)
class Patience:
    """In seconds. A hub reports at least four times a second."""

    first_report: float = 1.0
    reopen: float = 0.25
    restart: float = 2.5
    announce: float = 5.0


class SerialHub(Worker):
    def __init__(self, settings: HubSettings, inputs: Inputs, patience: Patience | None = None) -> None:
        super().__init__()
        self._pattern = settings.port
        self._patience = patience or Patience()
        self._hub = HubPads(settings.pads, inputs, settings.port)
        self.pads = self._hub.pads
        self._absence = Absence("reader hub", inputs, self._patience.announce)
        self._port: serial.Serial | None = None
        self._lines = hublines.Splitter()
        self._restart_at = 0.0
        self._problem = "It has not been started."

    def health(self) -> Health:
        if problem := self._problem:
            return Health(False, f"The reader hub cannot be used. {problem}")
        healths = [pad.health(f"the hub's socket {socket}") for socket, pad in self.pads.items()]
        return Health(all(health.ok for health in healths), " ".join(health.detail for health in healths))

    def prepare(self) -> None:
        self._absence.expect()
        self._open()
        deadline = time.monotonic() + self._patience.first_report
        while self._port and time.monotonic() < deadline and not all(p.reading for p in self.pads.values()):
            self.step()

    def step(self) -> None:
        if self._port:
            try:
                self._converse(self._port)
            except OSError as error:  # pyserial's own errors are among these
                self._problem = explain(error, self._pattern, "dialout")
                self.release()
        elif not self._closing.wait(self._patience.reopen):
            self._open()
        if self._absence.announce_if_due(self.health().detail):
            self._hub.interrupt()

    def release(self) -> None:
        port, self._port = self._port, None
        if port:
            port.close()

    def _open(self) -> None:
        try:
            path = locate(self._pattern)
            self._port = serial.Serial(path, 115200, timeout=0.1, write_timeout=0.5, exclusive=True)
        except DeviceError as error:
            self._problem = str(error)
        except (OSError, termios.error) as error:
            self._problem = explain(OSError(*error.args), self._pattern, "dialout")
        else:
            self._lines = hublines.Splitter()
            self._note_silence()

    def _note_silence(self) -> None:
        self._problem = f"It is plugged in, but sends no reports. {MEND_FIRMWARE}"
        self._put_off_restart()

    def _put_off_restart(self) -> None:
        self._restart_at = time.monotonic() + self._patience.restart

    def _converse(self, port: serial.Serial) -> None:
        for line in self._lines.feed(port.read(port.in_waiting or 1)):
            try:
                report = parse_report(line)
            except hublines.VersionError:
                self._problem = f"Its firmware is from another release. {MEND_FIRMWARE}"
                self._put_off_restart()
                continue
            if report:
                self._absence.seen()
                self._put_off_restart()
                self._problem = ""
                port.write(self._hub.take(report))
        if time.monotonic() >= self._restart_at:
            self._note_silence()
            port.write(RESTART)
