"""USB readers that pose as keyboards: each tap types a number and Enter. They never report a lift."""

import errno
import fcntl
import os
import select
import struct
import time
from collections.abc import Callable, Iterable

from controller.readers.device import Absence, DeviceError, explain, locate
from controller.readers.pads import PHONE
from controller.readers.settings import KeyboardSettings
from controller.table.origin import from_device
from controller.table.ports import Health, Inputs
from controller.table.tags.uids import LONGEST, Spelling, from_keyboard, is_random
from controller.worker import Worker

# From linux/input.h and input-event-codes.h. Codes name keys by place, so the layout does not matter.
INPUT_EVENT = struct.Struct("llHHi")
EVIOCGRAB = 0x40044590
EV_KEY, KEY_DOWN = 1, 1
KEY_ROWS = {
    2: "1234567890",
    16: "QWERTYUIOP",
    30: "ASDFGHJKL",
    44: "ZXCVBNM",
    71: "789",
    75: "456",
    79: "1230",
}
KEYS = {first + offset: key for first, row in KEY_ROWS.items() for offset, key in enumerate(row)}
END_KEYS = (15, 28, 96)  # Tab, Enter, and the number pad's Enter

KEY_GAP = 0.5
"""Seconds. A reader types faster than this, so what came before such a gap is a fragment."""
REPEAT_GAP = 1.0
"""Seconds. Some readers type a resting tag again and again; that is still one placement."""
PHONE_GAP = 3.0
"""Seconds. A resting phone is typed as a new number at least this often."""
SHORTEST = 6
_NTAG_STARTS = ("04", "88")


class Typing:
    """From key presses to taps. Pure: the caller brings the time."""

    def __init__(self) -> None:
        self._text = ""
        self._key_at = 0.0
        self._last = ("", 0.0)

    def press(self, code: int, now: float) -> str | None:
        """The typed number, if this key ends a new tap."""
        if abs(now - self._key_at) > KEY_GAP:  # the kernel stamps keys by the wall clock, which may jump
            self._text = ""
        self._key_at = now
        if code not in END_KEYS:
            self._text = (self._text + KEYS.get(code, ""))[: LONGEST + 1]
            return None
        text, self._text = self._text, ""
        if not text:
            return None
        (last, last_at), self._last = self._last, (text, now)
        return None if text == last and abs(now - last_at) < REPEAT_GAP else text


def read_keys(file: int) -> list[tuple[int, float]]:
    """The code of each key that has gone down, and when. Raises `OSError`."""
    data = os.read(file, 64 * INPUT_EVENT.size)  # the kernel gives whole events only
    if not data:
        raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
    return [
        (code, seconds + micros / 1e6)
        for seconds, micros, kind, code, value in INPUT_EVENT.iter_unpack(data)
        if (kind, value) == (EV_KEY, KEY_DOWN)
    ]


class KeyboardReader(Worker):
    def __init__(
        self,
        settings: KeyboardSettings,
        inputs: Inputs,
        patience: float = 2.0,
        find: Callable[[str], str] = locate,
    ) -> None:
        super().__init__()
        self._find = find
        self._settings = settings
        self._inputs = inputs
        self._name = f"{settings.role} reader"
        self._absence = Absence(self._name, inputs, patience)
        self._typing = Typing()
        self._held: tuple[str, float] | None = None
        """A number that may be a phone's, and when it acts if no other such number has followed."""
        self._random = ("", 0.0)
        self._phone = False
        self._file: int | None = None
        self._problem = "It has not been started."

    def health(self) -> Health:
        if self._file is None:
            return Health(False, f"The {self._name} cannot be used. {self._problem}")
        return Health(True, f"The {self._name} is connected at {self._settings.device}.")

    def prepare(self) -> None:
        self._absence.expect()
        self._open()

    def step(self) -> None:
        if self._held and time.monotonic() >= self._held[1]:
            self._scan_held()
        if self._file is None:
            self._absence.announce_if_due(self.health().detail)
            if not self._closing.wait(0.25):
                self._open()
            return
        self._absence.seen()
        try:
            if select.select([self._file], [], [], 0.1)[0]:
                self.take(read_keys(self._file))
        except OSError as error:
            self._fail(error)

    def release(self) -> None:
        file, self._file = self._file, None
        if file is not None:
            os.close(file)

    def _open(self) -> None:
        self._typing = Typing()
        try:
            self._file = os.open(self._find(self._settings.device), os.O_RDONLY | os.O_NONBLOCK)
            fcntl.ioctl(self._file, EVIOCGRAB, 1)  # or it would also type into the console
        except DeviceError as error:
            self._problem = str(error)
        except OSError as error:
            self._fail(error)

    def _fail(self, error: OSError) -> None:
        path = self._settings.device
        if error.errno in (errno.ENOTTY, errno.EINVAL):
            self._problem = f'It is not an input device ({path}). "tablecrier doctor" lists the right paths.'
        else:
            self._problem = explain(error, path, "input")
        self.release()

    def take(self, keys: Iterable[tuple[int, float]]) -> None:
        for code, now in keys:
            if text := self._typing.press(code, now):
                self._tap(text, now)

    def _tap(self, text: str, now: float) -> None:
        whole = SHORTEST <= len(text) <= LONGEST
        uids = self._meanings(text) if whole else []
        # Where the byte order is unknown, what could be an NTAG does not wait, unless a phone is here.
        sticker = any(uid.startswith(_NTAG_STARTS) for uid in uids) and now - self._random[1] > PHONE_GAP
        if any(map(is_random, uids)) and not sticker:
            self._tap_random(text, now)
            return
        self._scan_held()
        self._inputs.touch()
        if whole:
            self._scan(text)
        else:
            self._inputs.notice(f"The {self._name} did not catch that. Lift the piece, and try again.")

    def _meanings(self, text: str) -> list[str]:
        spelling = self._settings.spelling
        return [from_keyboard(text, each) for each in (Spelling if spelling is Spelling.AUTO else [spelling])]

    def _tap_random(self, text: str, now: float) -> None:
        """Some stickers' fixed numbers look random too, so only a change gives a phone away."""
        (last, last_at), self._random = self._random, (text, now)
        if abs(now - last_at) > PHONE_GAP or last in ("", text):
            self._scan_held()
            self._inputs.touch()
            self._held, self._phone = (text, time.monotonic() + REPEAT_GAP), False
        elif not self._phone:
            self._held, self._phone = None, True
            self._inputs.notice(PHONE.format(place=self._name))

    def _scan_held(self) -> None:
        held, self._held = self._held, None
        if held:
            self._scan(held[0])

    def _scan(self, text: str) -> None:
        self._inputs.scan(
            self._settings.role,
            from_keyboard(text, self._settings.spelling),
            from_device(self._settings.device),
        )
