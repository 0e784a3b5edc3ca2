"""A USB camera that is emulated below the real driver, and a table that has one. The recognizer is real."""

import queue
from collections import deque
from functools import cache
from hashlib import sha1
from types import SimpleNamespace
from unittest import mock

from controller.camera import camera
from controller.camera.settings import CameraSettings
from controller.table.ports import Role
from controller.table.table import Table
from tests.support import faces
from tests.support.table import HOST, Rig

import cv2  # isort: skip (faces skips the test first, if the extra is missing)
import numpy as np  # isort: skip

_BUFFERS = 4
_LOAD = camera._load
_RESULTS = ("boxes", "txts", "scores")


@cache
def load_once(threads):
    """The real models, which are not run twice on the very same pixels."""
    reader = _LOAD(threads)
    find, recognize = _remembering(reader._ocr), _remembering(reader._ocr.recognize_txt)
    find.recognize_txt, reader._ocr = recognize, find
    return reader


def _remembering(model):
    results = {}

    def run(pixels):
        key = np.shape(pixels), sha1(np.ascontiguousarray(pixels)).digest()
        if key not in results:
            result = model(pixels)
            results[key] = SimpleNamespace(**{name: getattr(result, name, None) for name in _RESULTS})
        return results[key]

    return run


class EmulatedUsb:
    """Stands in for OpenCV's capture. As in Video4Linux, frames wait in buffers until they are taken."""

    def __init__(self, folder):
        self.path = folder / "usb-Camera-video-index0"
        self.is_open = self.is_frozen = False
        self._buffers, self._coming, self._frames = deque(), deque(), 0
        self.aim_at(faces.photo())
        self.plug_in()

    def plug_in(self):
        self.path.touch()

    def unplug(self):
        self.path.unlink()

    def aim_at(self, *pictures):
        """One for each new frame. The last one stays."""
        self._coming = deque(np.asarray(picture)[:, :, ::-1].copy() for picture in pictures)

    def __call__(self, path, _driver):
        self.is_open = path == str(self.path)
        self._buffers = deque(self._expose() for _ in range(_BUFFERS))
        return self

    def set(self, _name, _value):
        return True

    def grab(self):
        return self.read()[0]

    def read(self):
        if not (self.is_open and self.path.exists()):
            return False, None
        if not self.is_frozen:
            self._buffers.append(self._expose())
            self._given = self._buffers.popleft()
        return True, self._given

    def release(self):
        self.is_open = False

    def _expose(self):
        frame = self._coming.popleft() if len(self._coming) > 1 else self._coming[0].copy()
        self._frames += 1
        frame[0, 0] = *divmod(self._frames % 2**16, 256), 0  # a sensor's noise
        return frame


class CameraRig(Rig):
    """With `usb=False`, it only reads photos."""

    def __init__(self, folder, watchers=(), *, usb=True, fitted=None):
        super().__init__(folder, watchers, fitted)
        folder.mkdir(parents=True, exist_ok=True)
        self.usb = EmulatedUsb(folder)
        if not usb:
            self.usb.unplug()
        settings = CameraSettings(str(folder / "usb-*-video-index0"), threads=1)
        self.camera = _Watched(settings, lambda text: self.table.notice(text))
        self._patches = (
            mock.patch.object(cv2, "VideoCapture", self.usb),
            mock.patch.object(camera, "_load", load_once),
        )
        self._shown = 0

    def __enter__(self):
        if not self.camera.installed:
            for patch in self._patches:
                patch.start()
            self.camera.start()
        self.table = Table(self.folder, self.ears, self.watchers, lambda: self.now, self.camera, self.fitted)
        return super().__enter__()

    def __exit__(self, *_):
        self.camera.close()
        for patch in self._patches:
            patch.stop()
        super().__exit__()

    def show(self, piece, uid):
        """Lay a piece, or any picture, on the look pad under the camera. Returns all that was said of it."""
        self.usb.aim_at(self._picture(piece))
        return self.after_looking(self.scan(uid, role=Role.LOOK))

    def after_looking(self, said=""):
        while self.camera.looks:
            self.camera.looks.popleft().get(timeout=120)
        self.table.state(HOST)
        return f"{said} {self.heard()}".strip()

    def photograph(self, piece):
        """As a phone does, while tagging."""
        self.heard()
        self.table.screens.photos.tag().read(faces.as_file(self._picture(piece)))
        return self.heard()

    def _picture(self, piece):
        self._shown += 1
        return faces.photo(faces.face(piece), seed=self._shown) if hasattr(piece, "box") else piece


class _Watched(camera.Camera):
    """So that a test can wait for a look to end."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.looks = deque(maxlen=1)

    def look(self, enough, tell):
        self.looks.append(done := queue.SimpleQueue())
        super().look(enough, lambda sight: done.put(tell(sight)))
