"""Tells USB number pads from readers that type, by how they are used, and runs the right driver for each."""

import errno
import os
import select
import struct
import threading
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from controller.device_paths import fitting
from controller.panel.keys import NUMBER_PAD
from controller.panel.number_pad import CODES, NumberPad, open_device
from controller.panel.talk import Talk
from controller.readers import keyboard
from controller.readers.device import DeviceError, explain
from controller.readers.keyboard import KeyboardReader
from controller.readers.settings import KeyboardSettings
from controller.settings import Settings
from controller.table.origin import from_device
from controller.table.ports import KEYPAD, Health, Inputs, Role
from controller.worker import Worker

PATTERN = "/dev/input/by-path/*usb*-event*"
SYSFS = Path("/sys/class/input")

# In seconds.
LOOK_EVERY = 0.5
PAUSE = 0.25  # after which the keys so far are judged
READER_GAP = 0.06  # on average. The quickest typist takes longer.

_MODIFIERS = (29, 42, 54, 56, 58, 69)  # Ctrl, both Shifts, Alt, Caps Lock, Num Lock
# A keyboard's own Enter, Backspace and arrows are left out: someone may be logging in with it.
_PAD_KEYS = {codes[0]: name for name, codes in CODES.items()} | {CODES[d][1]: d for d in "0123456789"}
_LETTERS = {code for code, key in keyboard.KEYS.items() if key.isalpha()}
_UNCLEAR = "I could not tell what that is. On a number pad, press 5. On a reader, lay a piece again."

Keys = list[tuple[int, float]]
"""Codes, each with the time at which it went down."""


@dataclass
class _Stranger:
    """A device that has not been used yet. It is only read, so it goes on typing wherever it did."""

    path: str
    file: int
    keys: Keys = field(default_factory=list)
    judge_at: float = 0.0


class KeyboardFinder(Worker):
    """The table's `Keyboards`. A device is known by its socket and its model, since either may change."""

    def __init__(self, settings: Settings, inputs: Callable[[], Inputs]) -> None:
        super().__init__()
        self.talk: Talk | None = None
        self._settings = settings
        self._inputs = inputs
        self._known: dict[str, str] = {}
        self._keep: Callable[[Mapping[str, str]], None] = lambda _: None
        self._changing = threading.Lock()
        self._plugged: dict[str, str] = {}
        self._strangers: dict[str, _Stranger] = {}
        self._typists: set[str] = set()
        self._drivers: dict[str, tuple[str, NumberPad | KeyboardReader]] = {}
        self._faults: dict[str, str] = {}
        self._look_at = 0.0

    def restore(self, known: Mapping[str, str], keep: Callable[[Mapping[str, str]], None]) -> None:
        self._known = {name: use for name, use in known.items() if use in (KEYPAD, *Role)}
        self._keep, self._plugged = keep, self._list()

    def plugged_in(self) -> list[str | None]:
        return [self._known.get(name) for name in self._plugged if name not in self._typists]

    def is_reader(self, device: str) -> bool:
        return any(
            path == device and self._known.get(name, KEYPAD) != KEYPAD for name, path in self._plugged.items()
        )

    def give(self, device: str, role: Role) -> None:
        self._change({name: role for name, path in self._plugged.items() if path == device})

    def forget(self) -> None:
        self._change({}, without=self._known)

    def health(self) -> Health:
        checks = [driver.health() for _, driver in self._drivers.copy().values()]
        checks += [Health(False, fault) for fault in self._faults.values()]
        if faults := [check.detail for check in checks if not check.ok]:
            return Health(False, " ".join(faults))
        return Health(True, " ".join(check.detail for check in checks) or "Each is found at its first use.")

    def prepare(self) -> None:
        self._look()

    def step(self) -> None:
        if time.monotonic() >= self._look_at:
            self._look()
        strangers = list(self._strangers.items())
        wait = PAUSE / 5 if any(stranger.keys for _, stranger in strangers) else PAUSE
        ready = select.select([stranger.file for _, stranger in strangers], [], [], wait)[0]
        for name, stranger in strangers:
            if stranger.file in ready:
                self._read(name, stranger)
            paused = stranger.keys and time.monotonic() >= stranger.judge_at
            if name in self._strangers and (paused or _has_tap(stranger.keys)):
                self._judge(name, stranger)

    def release(self) -> None:
        for name in list(self._strangers):
            self._let_go(name)
        for _, driver in self._drivers.values():
            driver.close()

    def _list(self) -> dict[str, str]:
        """Paths by name, without the devices that the settings name."""
        settings = self._settings
        patterns = [*settings.panel.keypads, *(reader.device for reader in settings.readers.keyboards)]
        named = {os.path.realpath(path) for pattern in patterns for path in fitting(pattern)}
        return {_name(path): path for path in keyboard_paths() if os.path.realpath(path) not in named}

    def _look(self) -> None:
        self._look_at = time.monotonic() + LOOK_EVERY
        self._plugged = plugged = self._list()
        self._typists = self._typists & plugged.keys()
        for name in self._strangers.keys() - plugged:
            self._let_go(name)
        for name, (use, driver) in list(self._drivers.items()):
            if self._known.get(name) != use:
                del self._drivers[name]
                driver.close()
        faults = {}
        for name, path in plugged.items():
            if name in self._drivers or name in self._strangers or name in self._typists:
                continue
            if use_now := self._known.get(name):
                self._drive(name, path, use_now)
                continue
            try:
                self._strangers[name] = _Stranger(path, os.open(path, os.O_RDONLY | os.O_NONBLOCK))
            except OSError as error:
                faults[name] = f"A USB number pad or reader cannot be used. {explain(error, path, 'input')}"
        self._faults = faults

    def _read(self, name: str, stranger: _Stranger) -> None:
        try:
            stranger.keys += [key for key in keyboard.read_keys(stranger.file) if key[0] not in _MODIFIERS]
            stranger.judge_at = time.monotonic() + PAUSE
        except BlockingIOError:
            pass
        except OSError:
            self._let_go(name)

    def _judge(self, name: str, stranger: _Stranger) -> None:
        keys, stranger.keys, inputs = stranger.keys, [], self._inputs()
        codes = {code for code, _ in keys}
        if _has_tap(keys):
            role = self._learn(name, stranger.path, self._vacant_role())
            inputs.notice(f"That is a new {role} reader.")
            if isinstance(reader := self._drivers[name][1], KeyboardReader):
                reader.take(keys)
        elif len(codes) == 1 and (key := _PAD_KEYS.get(keys[0][0])):
            self._learn(name, stranger.path, KEYPAD)
            inputs.notice("That is a new number pad.")
            inputs.press(NUMBER_PAD[key].tap, from_device(stranger.path))
        elif codes & _LETTERS and not _is_quick(keys):
            self._typists = self._typists | {name}
            self._let_go(name)
        else:
            inputs.notice(_UNCLEAR)

    def _vacant_role(self) -> Role:
        """The second reader looks. Any further ones are likely to be players' own."""
        taken = {*self._settings.readers.roles, *self.plugged_in()}
        return next((role for role in Role if role not in taken), Role.PLAY)

    def _moved(self, name: str) -> list[str]:
        """Where this model was before, and is no longer."""
        return [each for each in self._known if _model(each) == _model(name) and each not in self._plugged][
            :1
        ]

    def _learn(self, name: str, path: str, use: str) -> str:
        self._let_go(name)
        self._change({name: use}, without=self._moved(name))
        self._drive(name, path, use)
        return use

    def _change(self, uses: Mapping[str, str], without: Iterable[str] = ()) -> None:
        with self._changing:
            self._known = {name: use for name, use in self._known.items() if name not in without} | dict(uses)
            self._keep(self._known)
        self._look_at = 0.0

    def _drive(self, name: str, path: str, use: str) -> None:
        driver: NumberPad | KeyboardReader
        if use == KEYPAD:
            hold, opener = self._settings.panel.hold_ms / 1000, partial(_open_pad, name)
            driver = NumberPad(path, self._inputs(), hold, time.monotonic, opener, talk=self.talk)
        else:
            settings = KeyboardSettings(device=path, role=Role(use))
            driver = KeyboardReader(settings, self._inputs(), find=partial(_find_reader, name))
        driver.start()
        self._drivers[name] = use, driver

    def _let_go(self, name: str) -> None:
        with suppress(OSError):
            os.close(self._strangers.pop(name).file)


def keyboard_paths() -> list[str]:
    """udev marks a device "kbd" only if it claims letters, and has no pointer. A number pad need not."""
    return [path for path in fitting(PATTERN) if path.endswith("-kbd") or _has_digits(path)]


def _has_digits(path: str) -> bool:
    try:
        words = (_folder(path) / "capabilities/key").read_text().split()
    except OSError:
        return False
    keys = sum(
        int(word, 16) << place * struct.calcsize("l") * 8 for place, word in enumerate(reversed(words))
    )
    return any(keys >> code & 1 for code in CODES["5"])


def _folder(path: str) -> Path:
    return SYSFS / Path(os.path.realpath(path)).name / "device"


def _is_quick(keys: Keys) -> bool:
    return keys[-1][1] - keys[0][1] < READER_GAP * (len(keys) - 1)


def _has_tap(keys: Keys) -> bool:
    """Whether they begin with a whole number, as a reader types it."""
    end = next((place for place, (code, _) in enumerate(keys) if code in keyboard.END_KEYS), 0)
    return end >= keyboard.SHORTEST and _is_quick(keys[: end + 1])


def _name(path: str) -> str:
    folder = _folder(path)
    try:
        model = " ".join(
            (folder / part).read_text(errors="replace").strip()
            for part in ("id/vendor", "id/product", "name")
        )
    except OSError:
        model = ""
    return f"{model} at {Path(path).name}"


def _model(name: str) -> str:
    return name.rpartition(" at ")[0]


def _open_pad(name: str, path: str) -> Any:
    """A reader that has taken the pad's socket must not press its keys."""
    if _name(path) != name:
        raise OSError(errno.ENODEV, os.strerror(errno.ENODEV))
    return open_device(path)


def _find_reader(name: str, path: str) -> str:
    if _name(path) != name:
        raise DeviceError("Plug it in again.")
    return path
