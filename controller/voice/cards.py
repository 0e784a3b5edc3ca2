"""The machine's sound cards, through miniaudio."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, Protocol

from controller.sound_devices import addresses, hush_alsa
from controller.sound_devices import real_backends as _audible_backends
from controller.sound_library import miniaudio
from controller.voice.audio import SAMPLE_RATE

PERIODS = 3

Pull = Callable[[int], bytes]


class NoOutputError(Exception):
    """The message says why, and how to mend it."""


class Stream(Protocol):
    running: bool

    def close(self) -> None: ...


class Cards(Protocol):
    def names(self) -> list[str]: ...

    def open(self, name: str | None, pull: Pull) -> Stream:
        """Play on the output of exactly this name, or on the default. Raises `NoOutputError`."""


class SoundCards:
    def __init__(self, buffer_ms: int = 45, backends: Sequence[Any] = ()) -> None:
        self._buffer_ms = buffer_ms
        self._backends = list(backends) or _audible_backends()

    def names(self) -> list[str]:
        return list(addresses(self._backends))

    def open(self, name: str | None, pull: Pull) -> Stream:
        hush_alsa()
        address = addresses(self._backends).get(name) if name else None
        if name and address is None:  # miniaudio would take that to mean the default
            raise NoOutputError("Plug it in.")
        feed = _feed(pull)
        next(feed)
        try:
            stream: miniaudio.PlaybackDevice = miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=SAMPLE_RATE,
                buffersize_msec=self._buffer_ms // PERIODS,
                callback_periods=PERIODS,
                device_id=address,
                backends=self._backends,
                app_name="tablecrier",
            )
            stream.start(feed)
        except miniaudio.MiniaudioError as error:
            raise NoOutputError("Plug it in, and check that this user may play sound.") from error
        opened: Stream = stream
        return opened


def _feed(pull: Pull) -> Generator[bytes, int, None]:
    frames = yield b""
    while True:
        frames = yield pull(frames)
