"""The Pico hub on its serial port: taking its reports, and reviving it when it falls silent."""

import time

import serial

from controller.readers import hublines
from controller.readers.hubreports import HubPads, parse_report
from controller.readers.port import Patience, SerialReader
from controller.readers.settings import HubSettings
from controller.table.ports import Health, Inputs

RESTART = b"\x03\x02\x04"  # MicroPython's keys to stop the program, leave raw mode, and reboot
MEND_FIRMWARE = 'Stop the table, and run "tablecrier firmware".'
SILENT = f"It is plugged in, but sends no reports. {MEND_FIRMWARE}"


class SerialHub(SerialReader):
    def __init__(self, settings: HubSettings, inputs: Inputs, patience: Patience | None = None) -> None:
        self._hub = HubPads(settings.pads, inputs, settings.port)
        self.pads = self._hub.pads
        self._lines = hublines.Splitter()
        super().__init__("reader hub", settings.port, self.pads.values(), inputs, patience or Patience())

    def _health_of_pads(self) -> Health:
        healths = [pad.health(f"the hub's socket {socket}") for socket, pad in self.pads.items()]
        return Health(all(health.ok for health in healths), " ".join(health.detail for health in healths))

    def _begin(self) -> None:
        self._lines = hublines.Splitter()
        self._problem = SILENT

    def _interrupt(self) -> None:
        self._hub.caught_up = False
        super()._interrupt()

    def _converse(self, port: serial.Serial) -> None:
        for line in self._lines.feed(port.read(port.in_waiting or 1)):
            try:
                report = parse_report(line)
            except hublines.VersionError:
                self._problem = f"Its firmware is from another release. {MEND_FIRMWARE}"
                self._put_off_restart()
                continue
            if report:
                self._note_report()
                port.write(self._hub.take(report))
        if time.monotonic() >= self._restart_at:
            self._problem = SILENT
            self._put_off_restart()
            port.write(RESTART)
