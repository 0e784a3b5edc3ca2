"""Which USB serial adapters have a PN532 behind them. The others, such as a braille display, are no pads."""

import errno
import os
import termios
import time
from dataclasses import replace
from os.path import realpath
from pathlib import Path
from typing import Any

from controller.device_paths import fitting
from controller.readers import pn532
from controller.readers.device import DeviceError, explain, missing
from controller.readers.pads import Pad
from controller.readers.port import open_port
from controller.readers.settings import ANY_ADAPTER, Pn532Pad, ReaderSettings
from controller.table.origin import from_device
from controller.table.ports import Inputs, Role

HELD = (
    "It was not found, or another program is using its port ({path}). Plug it in again, or stop that program."
)
PASSED_OVER = (
    "A USB serial adapter does not answer as a PN532, so it is not a pad ({path}). "
    "If it should be one, plug it in again, and restart the table."
)
PAUSE = 0.25
"""Before a silent adapter is asked again, as a share of the time that it has been silent."""


def is_search(settings: ReaderSettings) -> bool:
    """Whether the settings name no PN532, but only say where to look for some."""
    match settings.pn532:
        case [Pn532Pad(role=Role.PLAY, name="") as lone]:
            return any(mark in lone.port for mark in "*?[")
    return False


def as_answering(settings: ReaderSettings) -> tuple[ReaderSettings, list[str]]:
    """Of several adapters, each that answers becomes a pad in its socket. This writes to their ports.

    The second looks. Any further ones are likely to be players' own. The list tells of the free adapters
    that were passed over, since a dead board shifts the others' roles.
    """
    sockets = _sockets(settings) if is_search(settings) else []
    problems = {socket: _ask(socket) for socket in sockets if len(sockets) > 1}
    ports = [socket for socket, problem in problems.items() if not problem]
    if not ports:
        return settings, []
    dead = [socket for socket, problem in problems.items() if problem not in ("", HELD.format(path=socket))]
    pads = [Pn532Pad(port=port, role=role) for port, role in zip(ports, (Role.PLAY, Role.LOOK), strict=False)]
    pads += [Pn532Pad(port=port, name=f"number {place}") for place, port in enumerate(ports[2:], 3)]
    return replace(settings, pn532=tuple(pads)), [PASSED_OVER.format(path=socket) for socket in dead]


class SearchingReader(pn532.Pn532Reader):
    """The play pad, on whichever adapter answers first."""

    def __init__(self, settings: ReaderSettings, pad: Pad, inputs: Inputs) -> None:
        super().__init__(settings.pn532[0].port, pad, inputs)
        self._settings = settings
        self._among_several = False
        self._refused: dict[object, tuple[float, float, str]] = {}
        """For each adapter: when it was first asked, when to ask again, and what was wrong."""

    def prepare(self) -> None:
        self._among_several = len(_sockets(self._settings)) > 1
        super().prepare()

    def _locate(self) -> str:
        before, self._refused = self._refused, {}
        for path in _candidates(self._settings):
            node, now = Path(path).stat(), time.monotonic()
            plugging = (path, node.st_ino, node.st_ctime_ns)  # one that is plugged in anew is asked at once
            since, due, problem = before.get(plugging, (now, now, ""))
            if now >= due:
                if not (problem := _ask(path)):
                    self._go_by_socket(path)
                    return path
                due = time.monotonic() + PAUSE * (now - since)
            self._refused[plugging] = since, due, problem
        problems = [problem for _, _, problem in self._refused.values()] or [missing(self._pattern)]
        raise DeviceError(pn532.SILENT if pn532.SILENT in problems else problems[0])

    def _go_by_socket(self, path: str) -> None:
        """A pad's seat is stored under its socket, as it would be had the pad answered at the start."""
        for socket in _sockets(self._settings) if self._among_several else ():
            if realpath(socket) == realpath(path):
                self.pad.origin = from_device(socket)


def _candidates(settings: ReaderSettings) -> list[str]:
    hubs = {realpath(path) for hub in settings.hubs for path in fitting(hub.port)}
    return [path for path in fitting(settings.pn532[0].port) if realpath(path) not in hubs]


def _sockets(settings: ReaderSettings) -> list[str]:
    adapters = {realpath(path) for path in _candidates(settings)}
    return [path for path in fitting(ANY_ADAPTER) if realpath(path) in adapters]


def _ask(path: str) -> str:
    """Why this port is no pad, or nothing if it is one."""
    try:
        return _greet(path)
    except (OSError, termios.error) as caught:
        error = OSError(*caught.args)
        held = error.errno in (errno.EBUSY, errno.EAGAIN)
        return HELD.format(path=path) if held else explain(error, path, "dialout")


def _greet(path: str) -> str:
    line = os.open(path, os.O_RDWR | os.O_NOCTTY | os.O_NONBLOCK)
    try:
        as_found = termios.tcgetattr(line)
        if _is_anothers(as_found):
            return HELD.format(path=path)
        with open_port(path, pn532.PATIENCE) as port:
            if pn532.Chip(port).answers():
                return ""
        termios.tcsetattr(line, termios.TCSANOW, as_found)
        return pn532.SILENT
    finally:
        os.close(line)


def _is_anothers(attributes: list[Any]) -> bool:
    """BRLTTY locks no port, and the service cannot see other users' programs. So go by how the line is set.

    A fresh port edits lines. One that we have used is raw, at 115200 baud, and heeds breaks.
    """
    incoming, _, control, local, _, speed, _ = attributes
    at_another_speed = control & termios.CLOCAL and speed != termios.B115200
    return bool(not local & termios.ICANON and (at_another_speed or incoming & termios.IGNBRK))
