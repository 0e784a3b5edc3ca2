"""What readers on a serial port share: opening it, opening it again, and saying when they are away."""

import termios
import time
from abc import abstractmethod
from collections.abc import Collection
from dataclasses import dataclass

import serial

from controller.readers.device import Absence, DeviceError, explain, locate
from controller.readers.pads import Pad
from controller.table.ports import Health, Inputs
from controller.worker import Worker


@dataclass(frozen=True)
class Patience:
    """In seconds. A hub reports at least four times a second."""

    first_report: float = 1.0
    reopen: float = 0.25
    restart: float = 2.5
    announce: float = 5.0
    read: float = 0.1


def open_port(path: str, patience: Patience) -> serial.Serial:
    return serial.Serial(path, 115200, timeout=patience.read, write_timeout=0.5, exclusive=True)


class SerialReader(Worker):
    def __init__(
        self, name: str, pattern: str, pads: Collection[Pad], inputs: Inputs, patience: Patience
    ) -> None:
        super().__init__()
        self._name = name
        self._pattern = pattern
        self._pads = pads
        self._patience = patience
        self._absence = Absence(name, inputs, patience.announce)
        self._port: serial.Serial | None = None
        self._restart_at = 0.0
        self._problem = "It has not been started."

    def health(self) -> Health:
        if problem := self._problem:
            return Health(False, f"The {self._name} cannot be used. {problem}")
        return self._health_of_pads()

    def prepare(self) -> None:
        self._absence.expect()
        self._open()
        deadline = time.monotonic() + self._patience.first_report
        while self._port and time.monotonic() < deadline and not all(pad.reading for pad in self._pads):
            self.step()

    def step(self) -> None:
        if self._port:
            try:
                self._converse(self._port)
            except (OSError, termios.error) as error:  # pyserial's own errors are among these
                self._fail(error)
        elif not self._closing.wait(self._patience.reopen):
            self._open()
        if self._absence.announce_if_due(self.health().detail):
            self._interrupt()

    def release(self) -> None:
        port, self._port = self._port, None
        if port:
            port.close()

    @abstractmethod
    def _begin(self) -> None:
        """The port has just been opened."""

    @abstractmethod
    def _converse(self, port: serial.Serial) -> None: ...

    @abstractmethod
    def _health_of_pads(self) -> Health: ...

    def _interrupt(self) -> None:
        """The players have been told that the reader is away."""
        for pad in self._pads:
            pad.presence.interrupt()

    def _note_report(self) -> None:
        self._absence.seen()
        self._put_off_restart()
        self._problem = ""

    def _put_off_restart(self) -> None:
        self._restart_at = time.monotonic() + self._patience.restart

    def _locate(self) -> str:
        return locate(self._pattern)

    def _open(self) -> None:
        try:
            self._port = open_port(self._locate(), self._patience)
        except DeviceError as error:
            self._problem = str(error)
        except (OSError, termios.error) as error:
            self._fail(error)
        else:
            self._put_off_restart()
            self._begin()

    def _fail(self, error: Exception) -> None:
        self._problem = explain(OSError(*error.args), self._pattern, "dialout")
        self.release()
