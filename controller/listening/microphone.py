"""A microphone, kept open so that no word loses its start. Its samples are dropped unless a key is down."""

import threading
from array import array
from collections.abc import Callable, Generator
from typing import Any

import miniaudio

from controller import sound_devices
from controller.listening.settings import MicrophoneSettings
from controller.table.ports import Health

HERTZ = 48000
"""What USB microphones run at, so that the sound library need not resample."""
PERIOD_MS = 20
PERIODS = 25
"""Room for half a second, since Python may keep the sound card's thread waiting."""
CHECK_SECONDS = 2.0

Sink = Callable[["array[float]"], None]


class NoInputError(Exception):
    """The message says how to mend it."""


def names() -> list[str]:
    return list(_inputs())


class Microphone:
    def __init__(self, settings: MicrophoneSettings, sink: Sink, notice: Callable[[str], None]) -> None:
        """`sink` is called on the sound card's thread."""
        self._device = settings.device
        self._sink = sink
        self._notice = notice
        self._stream: Any = None
        self._fed = False
        self._fault = ""
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="microphone", daemon=True)

    def start(self) -> None:
        self.check()
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            self._thread.join(2)
        self._disconnect()

    def health(self) -> Health:
        return Health(not self._fault, self._fault or "The microphone is open.")

    def check(self) -> None:
        """An unplugged card does not always report that it stopped, but it does stop giving samples."""
        fed, self._fed = self._fed, False
        if self._stream and self._stream.running and fed:
            if self._fault:
                self._fault = ""
                self._notice("The microphone is connected.")
            return
        stalled = self._stream is not None
        self._disconnect()
        try:
            self._stream = self._open()
        except NoInputError as error:
            self._miss(str(error))
        else:
            if stalled:
                self._miss("It gives no sound. Unplug it, and plug it in again.")

    def _open(self) -> Any:
        inputs = _inputs()
        name = self._choose(list(inputs))
        feed = self._feed()
        next(feed)
        try:
            stream = miniaudio.CaptureDevice(
                input_format=miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=HERTZ,
                buffersize_msec=PERIOD_MS,
                callback_periods=PERIODS,
                device_id=inputs[name] if name else None,
                backends=sound_devices.real_backends(),
                app_name="tablecrier",
            )
            stream.start(feed)
        except miniaudio.MiniaudioError as error:
            raise NoInputError("Plug it in, and check that this user may record sound.") from error
        return stream

    def _choose(self, inputs: list[str]) -> str | None:
        """A Pi's default card cannot record. A desktop lists each output too, as a monitor."""
        found = sound_devices.matching(self._device or "USB", inputs)
        found = [name for name in found if not name.startswith("Monitor of ")]
        if len(found) > 1:
            raise NoInputError(
                f"Name it in the settings: {len(found)} sound inputs fit. The doctor lists them."
            )
        if self._device and not found:
            raise NoInputError(f"Plug it in: no sound input is named {self._device}.")
        return found[0] if found else None

    def _feed(self) -> Generator[None, "array[float]", None]:
        while True:
            samples = yield
            self._fed = True
            self._sink(samples)

    def _miss(self, mend: str) -> None:
        told, self._fault = self._fault, f"There is no microphone. {mend}"
        if not told:
            self._notice(self._fault)

    def _watch(self) -> None:
        while not self._closed.wait(CHECK_SECONDS):
            self.check()

    def _disconnect(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.close()


def _inputs() -> dict[str, Any]:
    return sound_devices.addresses(sound_devices.real_backends(), inputs=True)
