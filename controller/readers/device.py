"""What real readers share: finding the device, and saying once that it is gone."""

import errno
import re
import time

from controller.device_paths import fitting
from controller.table.ports import Inputs


class DeviceError(Exception):
    """The message says what is wrong, and how to mend it. Details for the eye go in parentheses."""


class Absence:
    """Tells the players once that a device has been away for a while, and once that it is back."""

    def __init__(self, name: str, inputs: Inputs, patience: float) -> None:
        self._name = name
        self._inputs = inputs
        self._patience = patience
        self._seen_at = time.monotonic()
        self._announced = False
        self._has_worked = False

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._seen_at

    def expect(self) -> None:
        """Patience counts from now, since USB devices turn up late at power-on."""
        self._seen_at = time.monotonic()

    def seen(self) -> None:
        self._seen_at, self._has_worked = time.monotonic(), True
        if self._announced:
            self._announced = False
            self._inputs.notice(f"The {self._name} is working again.")

    def announce_if_due(self, problem: str) -> bool:
        """One that has worked has most likely come loose. Otherwise the players hear `problem`."""
        if self._announced or self.seconds < self._patience:
            return False
        self._announced = True
        loose = f"The {self._name} is not answering. Check its USB cable."
        self._inputs.notice(loose if self._has_worked else spoken(problem))
        return True


def spoken(problem: str) -> str:
    """Without the paths and error texts in parentheses, which take long to say and tell a listener little."""
    return re.sub(r" \(.*?\)(?=[.,]( |$))", "", problem)


def locate(pattern: str) -> str:
    """The one device that a setting names. Looked up on every try, as it may return under another name."""
    paths = fitting(pattern)
    if not paths:
        raise DeviceError(missing(pattern))
    if len(paths) > 1:
        raise DeviceError(f"{len(paths)} devices fit its path ({pattern}). Name one in the settings.")
    return paths[0]


def missing(pattern: str) -> str:
    return f"It was not found (at {pattern}). Plug it in, or correct its path in the settings."


def explain(error: OSError, path: str, group: str) -> str:
    if error.errno in (errno.EACCES, errno.EPERM):
        return f"This user may not open it ({path}). Add the user to the group {group}, and log in again."
    if error.errno in (errno.EBUSY, errno.EAGAIN):
        return f"Another program is using it ({path}). If that is the tablecrier service, stop it first."
    return f"It failed ({path}: {error.strerror or error}). Check its cable, and its path in the settings."
