"""Finds the machine's sound outputs and inputs by name, through miniaudio."""

import ctypes
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Any

import miniaudio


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
    """The names that a setting fits."""
    wanted = device.strip().casefold()
    exact = [name for name in names if name.casefold() == wanted]
    return exact or [name for name in names if wanted and wanted in name.casefold()]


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
    return f"{device['name']} [{address}]"
