"""The table's camera: it reads photos, and watches for a USB camera. All that is heavy loads on first use."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING

from controller.camera.settings import ANY_CAMERA, CameraSettings
from controller.device_paths import fitting
from controller.table.api import NotInstalledError
from controller.table.ports import Health
from controller.table.tags.sight import NOT_INSTALLED, Enough, Sight

if TYPE_CHECKING:
    from controller.camera.reader import Reader
    from controller.camera.usb import UsbCamera

log = logging.getLogger(__name__)

_PACKAGES = ("rapidocr", "onnxruntime", "cv2", "PIL")
_WATCH_SECONDS = 1.0
_IDLE_SECONDS = 60
_UNPLUGGED = "The camera is unplugged."


class Camera:
    """A `Part`, and the table's `Camera`."""

    def __init__(self, settings: CameraSettings, notice: Callable[[str], None]) -> None:
        self.installed = False
        self.pad = settings.pad
        self._settings = settings
        self._notice = notice
        self._paths: list[str] = []
        self._reader: Reader | None = None
        self._usb: UsbCamera | None = None
        self._used_at = 0.0
        self._decoding, self._reading = threading.Lock(), threading.Lock()
        self._asked = threading.Condition()
        self._job: Callable[[], None] | None = None
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="camera", daemon=True)

    def start(self) -> None:
        self.installed = all(map(find_spec, _PACKAGES))
        if self.installed:
            self._paths = self._find()
            self._thread.start()

    def close(self) -> None:
        with self._asked:
            self._closed = True
            self._asked.notify()
        if self._thread.is_alive():
            self._thread.join()

    def health(self) -> Health:
        """A table needs no camera, so only one that the settings name can be missed."""
        named = self._settings.device not in ("", ANY_CAMERA)
        if not self.installed:
            return Health(not named, NOT_INSTALLED)
        if self.plugged_in:
            return Health(True, f"Photos can be read, and a USB camera is plugged in ({self._paths[0]}).")
        if self._paths:
            return Health(
                not named, f"{len(self._paths)} cameras fit camera.device, so none is used. Name one."
            )
        if named:
            return Health(False, "The USB camera was not found. Plug it in, or correct camera.device.")
        return Health(True, "Photos can be read. No USB camera is plugged in.")

    def try_out(self) -> Health:
        """For the doctor: loads the models, and takes a frame."""
        if not self.installed:
            return self.health()
        try:
            self._loaded()
        except NotInstalledError as error:
            return Health(False, str(error))
        trouble = self._see(lambda _: True) if self.plugged_in else None
        return Health(False, trouble) if isinstance(trouble, str) else self.health()

    @property
    def plugged_in(self) -> bool:
        return len(self._paths) == 1

    def read(self, picture: bytes, enough: Enough) -> Sight:
        """A bad picture is refused without waiting for the models, or for the pictures before it."""
        if not self.installed:
            raise NotInstalledError(NOT_INSTALLED)
        from controller.camera import pictures

        with self._decoding:
            pixels = pictures.decode(picture)
        reader = self._loaded()
        with self._reading:
            return reader.read(pixels, enough)

    def get_ready(self) -> None:
        def warm_up() -> None:
            with suppress(NotInstalledError):  # the first picture will say so
                self._loaded()
                self._open()

        self._leave(warm_up)

    def look(self, enough: Enough, tell: Callable[[Sight | str], None]) -> None:
        def see() -> None:
            seen: Sight | str = "The camera has a fault. The log has the details."
            try:
                seen = self._see(enough)
            except NotInstalledError as error:
                seen = str(error)
            finally:
                tell(seen)

        self._leave(see)

    def _loaded(self) -> "Reader":
        if self._reader is None:
            with self._reading:
                self._reader = self._reader or _load(self._settings.threads)
        return self._reader

    def _open(self) -> None:
        from controller.camera.usb import CameraError, UsbCamera

        self._usb, self._used_at = self._usb or UsbCamera(), time.monotonic()
        with suppress(CameraError):  # taking a frame tries again, and says why not
            for path in self._paths if self.plugged_in else ():
                self._usb.open(path)

    def _see(self, enough: Enough) -> Sight | str:
        reader = self._loaded()
        from controller.camera.usb import CameraError, UsbCamera

        self._watch()
        if not self.plugged_in:
            return f"{_UNPLUGGED} Plug it in, or use a phone."
        self._usb, self._used_at = self._usb or UsbCamera(), time.monotonic()
        try:
            frame = self._usb.still_frame(self._paths[0])
        except CameraError as error:
            self._usb.close()
            return str(error)
        with self._reading:
            return reader.read(frame, enough)

    def _leave(self, job: Callable[[], None]) -> None:
        if not self.installed:
            raise NotInstalledError(NOT_INSTALLED)
        with self._asked:
            self._job = job
            self._asked.notify()

    def _serve(self) -> None:
        while not self._closed:
            with self._asked:
                self._asked.wait_for(lambda: self._job or self._closed, _WATCH_SECONDS)
                job, self._job = self._job, None
            try:
                (job or self._watch)()
            except Exception:  # one bad frame must not end the camera for the evening
                log.exception("The camera failed, and carries on")
        if self._usb:
            self._usb.close()

    def _watch(self) -> None:
        """Its light goes out when it has not been used for a while."""
        before, was_in, self._paths = self._paths, self.plugged_in, self._find()
        if self._usb and (before != self._paths or time.monotonic() > self._used_at + _IDLE_SECONDS):
            self._usb.close()
        if was_in != self.plugged_in:
            gone = "There is more than one camera, so none is used." if self._paths else _UNPLUGGED
            self._notice(gone if was_in else "The camera is plugged in.")

    def _find(self) -> list[str]:
        return fitting(self._settings.device)


def _load(threads: int) -> "Reader":
    try:
        from controller.camera.reader import Reader

        return Reader(threads)
    except (ImportError, OSError) as error:
        log.exception("The camera extra does not load")
        raise NotInstalledError(f"The camera extra is damaged. {NOT_INSTALLED}") from error
