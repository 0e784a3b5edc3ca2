"""A microphone, kept open so that no word loses its start. Its samples are dropped unless a key is down."""

from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Any

from controller import sound_devices
from controller.device_paths import fitting
from controller.listening.settings import MicrophoneSettings
from controller.sound_devices import Name
from controller.sound_library import miniaudio
from controller.table.ports import Health
from controller.worker import Worker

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


class Microphone(Worker):
    def __init__(self, settings: MicrophoneSettings, sink: Sink, notice: Callable[[str], None]) -> None:
        """`sink` is called on the sound card's thread."""
        super().__init__()
        self._device = settings.device
        self._sink = sink
        self._notice = notice
        self._stream: Any = None
        self._name: str | None = None
        self._plugged: object = None
        self._fed = False
        self._fault = ""

    def prepare(self) -> None:
        self.check()

    def step(self) -> None:
        if not self._closing.wait(CHECK_SECONDS):
            self.check()

    def release(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.close()

    def health(self) -> Health:
        return Health(not self._fault, self._fault or "The microphone is open.")

    def check(self) -> None:
        """An unplugged card does not always report that it stopped, but it does stop giving samples."""
        fed, self._fed = self._fed, False
        if self._is_displaced():
            self.release()
        if self._stream and self._stream.running and fed:
            if self._fault:
                self._fault = ""
                self._notice("The microphone is connected.")
            return
        stalled = self._stream is not None
        self.release()
        try:
            self._stream = self._open()
        except NoInputError as error:
            self._miss(str(error))
        else:
            if stalled:
                self._miss("It gives no sound. Unplug it, and plug it in again.")

    def _is_displaced(self) -> bool:
        """Whether a better input has been plugged in, such as a microphone after an earphone's adapter."""
        before, self._plugged = self._plugged, sound_devices.plugged()
        with suppress(NoInputError):
            return bool(self._stream) and before != self._plugged and self._choose(names()) != self._name
        return False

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
        before, self._name = self._name, name
        if before and name and (model := Name.of(name).model) != Name.of(before).model:
            self._notice(f"The microphone has changed, to {model.partition(',')[0]}.")
        return stream

    def _choose(self, inputs: list[str]) -> str | None:
        """A Pi's default card cannot record. A desktop lists each output too, as a monitor."""
        found = sound_devices.matching(self._device or "USB", inputs)
        found = [name for name in found if not name.startswith("Monitor of ")]
        found = [name for name in found if _only_listens(Name.of(name))] or found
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


def _inputs() -> dict[str, Any]:
    """ALSA may list a card that only plays."""
    found = sound_devices.addresses(sound_devices.real_backends(), inputs=True)
    return {name: address for name, address in found.items() if _can_record(Name.of(name))}


def _can_record(name: Name) -> bool:
    return not name.card or (sound_devices.SND / f"pcmC{name.card}D{name.pcm}c").exists()


def _only_listens(name: Name) -> bool:
    """Most earphone adapters have a microphone socket too, and most webcams have a microphone."""
    device = name.socket.rpartition(":")[0]  # without the USB interface
    return bool(device) and not (
        name.is_card or fitting(f"{sound_devices.SND.parent}/v4l/by-path/{device}:*")
    )
