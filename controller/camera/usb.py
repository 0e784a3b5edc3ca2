"""A USB camera, through OpenCV's Video4Linux driver. A frame from before the question never answers it."""

import os
import zlib

import cv2

from controller.camera.pictures import Pixels

_FORMAT = {
    cv2.CAP_PROP_FOURCC: cv2.VideoWriter.fourcc(*"MJPG"),
    cv2.CAP_PROP_FRAME_WIDTH: 1920,
    cv2.CAP_PROP_FRAME_HEIGHT: 1080,
}
_QUEUED = 5
"""The driver fills four buffers and then waits, so they may be minutes old. One more may be on its way."""
_WARMING = 20
"""Frames for the exposure and the focus to settle."""
_STILL, _PATIENCE = 8, 90
_SILENT = "The camera is not answering. Check its USB cable."


class CameraError(Exception):
    """The message is for the players."""


class UsbCamera:
    """For one thread at a time. It streams from `open` until `close`."""

    def __init__(self) -> None:
        self._capture: cv2.VideoCapture | None = None
        self._last_checksum = 0

    def open(self, path: str) -> cv2.VideoCapture:
        if self._capture is None:
            if not os.access(path, os.R_OK | os.W_OK):
                raise CameraError("This user may not open the camera. Add the user to the group video.")
            capture = cv2.VideoCapture(path, cv2.CAP_V4L2)
            for name, value in _FORMAT.items():  # a camera that lacks one takes the nearest
                capture.set(name, value)
            if not all(capture.grab() for _ in range(_WARMING)):
                capture.release()
                raise CameraError("The camera gives no picture. Another program may be using it.")
            self._capture = capture
        return self._capture

    def close(self) -> None:
        if self._capture is not None:
            self._capture.release()
        self._capture = None

    def still_frame(self, path: str) -> Pixels:
        """The first in which nothing has moved for a moment, so that the hand has gone."""
        capture = self.open(path)
        if not all(capture.grab() for _ in range(_QUEUED)):
            raise CameraError(_SILENT)
        since, still = None, 0
        for _ in range(_PATIENCE):
            got, frame = capture.read()
            if not got:
                raise CameraError(_SILENT)
            now = cv2.resize(frame[::4, ::4], (48, 36), interpolation=cv2.INTER_AREA)
            moved = since is None or (cv2.absdiff(now, since) > 20).mean() > 0.004
            since, still = (now, 0) if moved else (since, still + 1)
            if still == _STILL:
                return self._unless_frozen(frame)
        raise CameraError("Something keeps moving under the camera. Take your hand away.")

    def _unless_frozen(self, frame: Pixels) -> Pixels:
        """A live sensor never gives the same frame twice, unless it is blank."""
        last, self._last_checksum = self._last_checksum, zlib.crc32(frame.tobytes())
        if last == self._last_checksum and frame.std() > 5:
            raise CameraError("The camera's picture has frozen. Unplug it, and plug it in again.")
        return frame
