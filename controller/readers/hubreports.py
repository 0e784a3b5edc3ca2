"""The Pi's side of the hub's protocol: reports in, acknowledgments out. No port and no clock."""

import re
from dataclasses import dataclass

from controller.readers import hublines
from controller.readers.pads import pads_for
from controller.readers.settings import HubPad
from controller.table.ports import Inputs

_READING = r"(?:[-?+!.]|[0-9A-F]{8}|[0-9A-F]{14}|[0-9A-F]{20})"
_REPORT = re.compile(
    rf"pads ([0-9a-f]+) ([0-9]+) ([0-9]+) ([0-9]+) ({_READING}(?:,{_READING}){{{hublines.SOCKETS - 1}}})"
)


@dataclass(frozen=True)
class Report:
    boot: str
    sequence: int
    waiting: int
    """How many newer reports the hub holds."""
    elapsed_ms: int
    """By the hub's clock, since the sweep of the report before."""
    readings: tuple[str, ...]


def parse_report(line: bytes) -> Report | None:
    """Raises only `hublines.VersionError`."""
    found = _REPORT.fullmatch(" ".join(hublines.decode(line)))
    if not found:
        return None
    return Report(found[1], int(found[2]), int(found[3]), int(found[4]), tuple(found[5].split(",")))


class HubPads:
    """The hub repeats a report until it is acknowledged, so each reaches the pads once, and in order."""

    def __init__(self, settings: tuple[HubPad, ...], inputs: Inputs, port: str = "") -> None:
        self.pads = dict(zip((pad.socket for pad in settings), pads_for(settings, inputs, port), strict=True))
        gains = {pad.socket: pad.gain for pad in settings}
        self._gains = ",".join(str(gains.get(socket + 1, 0)) for socket in range(hublines.SOCKETS))
        self._last: tuple[str, int] | None = None
        self.caught_up = False
        self._now_ms = 0

    def take(self, report: Report) -> bytes:
        """Returns the acknowledgment."""
        # What piled up while nobody listened is history, and must not be played now.
        self.caught_up = self.caught_up or not report.waiting
        if self.caught_up and self._last != (report.boot, report.sequence):
            self._last = report.boot, report.sequence
            self._now_ms += report.elapsed_ms
            for socket, pad in self.pads.items():
                if report.readings[socket - 1] != hublines.UNUSED:
                    pad.report(report.readings[socket - 1], self._now_ms)
        return hublines.encode("ack", report.boot, report.sequence, self._gains)
