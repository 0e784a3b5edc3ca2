"""A USB number pad, read from its event device, so that no desktop or login is needed."""

import errno
import select
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from controller.panel.gpio import Clock
from controller.panel.keys import NUMBER_PAD, Presses
from controller.panel.talk import Talk
from controller.table.origin import from_device
from controller.table.ports import Health, Inputs
from controller.worker import Worker

RETRY_SECONDS = 1.0
IDLE_SECONDS = 0.25
HELD_SECONDS = 0.01
TALK_KEY = "0"
"""The widest key, and the easiest to find."""

# From linux/input-event-codes.h.
EV_SYN, EV_KEY = 0, 1
SYN_DROPPED = 3
UP, DOWN = 0, 1
CODES = {
    # The keypad's own code, the main keyboard's, and what some pads send with Num Lock off.
    "0": (82, 11, 110),
    "1": (79, 2, 107),
    "2": (80, 3, 108),
    "3": (81, 4, 109),
    "4": (75, 5, 105),
    "5": (76, 6),
    "6": (77, 7, 106),
    "7": (71, 8, 102),
    "8": (72, 9, 103),
    "9": (73, 10, 104),
    "Dot": (83, 52, 111, 121),  # the last is a comma in its place
    "Enter": (96, 28),
    "Minus": (74, 12, 14),  # the last is Backspace
    "Slash": (98, 53),
    "Plus": (78,),
    "Star": (55,),
}
_NAMES = {code: name for name, codes in CODES.items() for code in codes}
_MENDS = {
    errno.EACCES: "Add this user to the input group.",
    errno.EBUSY: "Another program or reader has it. Check the number_pad setting.",
    errno.ENOTTY: "The number_pad setting must name an event device, under /dev/input.",
}


def open_device(path: str) -> Any:
    import evdev

    return evdev.InputDevice(path)


class NumberPad(Worker):
    def __init__(
        self,
        path: str,
        inputs: Inputs,
        hold_seconds: float,
        clock: Clock,
        opener: Callable[[str], Any],
        title: str = "number pad",
        talk: Talk | None = None,
    ) -> None:
        super().__init__()
        self.title = title
        self._path = path
        self._inputs = inputs
        self._origin = from_device(path)
        self._presses = Presses(NUMBER_PAD, hold_seconds, lambda key: inputs.press(key, self._origin))
        self._talk = talk
        self._tap_seconds = hold_seconds / 2  # a word takes less than a hold
        self._talking_since: float | None = None
        self._clock = clock
        self._opener = opener
        self._device: Any = None
        self._fault = ""

    def prepare(self) -> None:
        self.connect()

    def step(self) -> None:
        if self._device is not None:
            self.read(HELD_SECONDS if self._presses.waiting else IDLE_SECONDS)
        elif not self._closing.wait(RETRY_SECONDS):
            self.connect()

    def health(self) -> Health:
        return Health(not self._fault, self._fault or f"The {self.title} is connected.")

    def connect(self) -> None:
        try:
            self._device = self._opener(self._path)
            self._device.grab()  # or else each key would also be typed at the login prompt
        except ImportError:
            self._lose("Install the evdev package.")
        except OSError as error:
            self._lose(_MENDS.get(error.errno or 0, "Plug it in, or check the number_pad setting."))
        else:
            if self._fault:
                self._fault = ""
                self._inputs.notice(f"The {self.title} is connected.")

    def read(self, timeout: float) -> None:
        """Act on the keys that come within `timeout`, and on the holds that are due."""
        try:
            if select.select([self._device], [], [], timeout)[0]:
                for event in self._device.read():
                    self._follow(event.type, event.code, event.value)
        except BlockingIOError:
            pass
        except OSError:
            self._lose("Plug it in again.")
        self._presses.advance(self._clock())

    def _follow(self, kind: int, code: int, value: int) -> None:
        if (kind, code) == (EV_SYN, SYN_DROPPED):  # a release may be among the lost events
            self._cancel()
        elif kind == EV_KEY and self._talk and _NAMES.get(code) == TALK_KEY:
            self._follow_talk_key(self._talk, value)
        elif kind == EV_KEY and code in _NAMES:
            if value == DOWN:
                self._settle_tap()
                self._presses.down(_NAMES[code], self._clock())
            elif value == UP:
                self._presses.up(_NAMES[code], self._clock())

    def _follow_talk_key(self, talk: Talk, value: int) -> None:
        if value == DOWN:
            self._talking_since = self._clock()
            talk.down(self._origin)
        elif value == UP:
            self._settle_tap()
            self._talking_since = None
            talk.up(self._origin)

    def _settle_tap(self) -> None:
        """The talk key is its digit after all, if its release or the next key comes soon enough."""
        since = self._talking_since
        if self._talk and since is not None and self._clock() - since < self._tap_seconds:
            self._talking_since = None
            self._talk.cancel(self._origin)
            self._inputs.press(TALK_KEY, self._origin)

    def _cancel(self) -> None:
        self._presses.cancel()
        self._talking_since = None
        if self._talk:
            self._talk.cancel(self._origin)

    def _lose(self, mend: str) -> None:
        self.release()
        told, self._fault = self._fault, f"The {self.title} is not connected. {mend}"
        if not told:
            self._inputs.notice(self._fault)

    def release(self) -> None:
        self._cancel()
        device, self._device = self._device, None
        if device is not None:
            with suppress(OSError):
                device.close()
