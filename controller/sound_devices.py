"""Finds the machine's sound outputs and inputs by name, through miniaudio."""

import ctypes
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from controller.device_paths import fitting
from controller.sound_library import miniaudio

SND = Path("/dev/snd")
_NAME = re.compile(r"(.*?)(?: \[:(\d+),(\d+)\])?(?: \[at (.*)\])?", re.DOTALL)


@dataclass(frozen=True)
class Name:
    """On ALSA: `USB Audio Device, USB Audio [:1,0] [at platform-xhci-hcd.0-usb-0:1.2:1.0,0]`."""

    model: str
    card: str
    """ALSA numbers its cards as it finds them, so this may change at any restart."""
    pcm: str
    socket: str

    @classmethod
    def of(cls, name: str) -> "Name":
        parts = _NAME.fullmatch(name)
        assert parts
        return cls(*parts.groups(""))

    @property
    def lasting(self) -> str:
        return f"{self.model} [at {self.socket}]" if self.socket else self.model

    @property
    def is_card(self) -> bool:
        """Whether it is real, and plays. ALSA also lists its plugins, and microphones as outputs."""
        return (SND / f"pcmC{self.card}D{self.pcm}p").exists()


def plugged() -> object:
    """Cheap, and different whenever a card has come or gone, even if it is back already."""
    try:
        return (SND / "by-path").stat().st_mtime_ns, sorted(SND.iterdir())
    except OSError:
        return None


def addresses(backends: Sequence[Any], *, inputs: bool = False) -> dict[str, Any]:
    """Each device's name, and what miniaudio opens it by."""
    hush_alsa()
    try:
        devices = _Devices(backends)
        found = devices.get_captures() if inputs else devices.get_playbacks()
        return {_name(device, devices.backend): device["id"] for device in found}
    except miniaudio.MiniaudioError:
        return {}


def matching(device: str, names: Sequence[str]) -> list[str]:
    """The names that a setting fits. Sockets count last, so that they spoil no setting that names none."""
    wanted = device.strip().casefold()
    bare = {name: name.partition(" [at ")[0].casefold() for name in names}
    exact = [name for name in names if bare[name] == wanted]
    near = [name for name in names if wanted in bare[name]]
    placed = [
        name for name in names if wanted in name.casefold() or wanted in Name.of(name).lasting.casefold()
    ]
    return (exact or near or placed) if wanted else []


def real_backends() -> list[Any]:
    """Null is no device at all, and looking for JACK prints errors."""
    unwanted = ("NULL", "JACK", "CUSTOM")
    enabled = miniaudio.get_enabled_backends()
    return [backend for backend in miniaudio.Backend if backend in enabled and backend.name not in unwanted]


@cache
def hush_alsa() -> object:
    """ALSA prints dozens of lines for each card that it misses. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


class _Devices(miniaudio.Devices):  # type: ignore[misc]
    def _get_info(self, *_: object) -> dict[str, Any]:
        """The original opens each device, and gives up the whole list if one is busy."""
        return {}

    def __del__(self) -> None:
        if self._context:
            super().__del__()


def _name(device: dict[str, Any], backend: str) -> str:
    """Twin USB adapters share a name. On Linux their addresses are text, and tell them apart."""
    if backend not in ("ALSA", "PulseAudio"):
        return str(device["name"])
    address = bytes(miniaudio.ffi.buffer(device["id"])).partition(b"\0")[0].decode(errors="replace")
    name = f"{device['name']} [{address}]"
    return name + _socket(Name.of(name))


def _socket(name: Name) -> str:
    """udev links each socket to the control device of the card that is in it."""
    for link in map(Path, fitting(f"{SND}/by-path/*usb*")):
        if link.resolve().name == f"controlC{name.card}":
            return f" [at {link.name},{name.pcm}]"
    return ""
