"""The shared pads and one for each seat, with no hardware: the real driver and filter, on emulated chips."""

import threading
from collections.abc import Callable

from controller.readers.emulator.chip import Chip, Clock
from controller.readers.pads import pads_for
from controller.readers.presence import CONFIRM_SCANS, LIFT_MS, LIFT_SCANS, PHONE_GONE_MS
from controller.readers.rc522 import Rc522
from controller.readers.settings import PadSettings
from controller.table.origin import TABLE, Origin
from controller.table.ports import Health, Inputs, Role
from controller.table.tags.uids import parse_whole_uid
from engines.catalog import GAMES
from engines.core.english import listed
from engines.core.errors import InvalidError
from engines.core.prompt import seat_of, seat_option

_MOST_SEATS = max(game.players[-1] for game in GAMES.values())


class EmulatedReaders:
    """Only `lay` changes what is on a pad, so only `lay` scans: there is no thread, and no idle cost."""

    def __init__(self, inputs: Inputs, seats: Callable[[], int] = int) -> None:
        """`seats` counts those of the game that is open."""
        self._lock = threading.Lock()
        self._seats = seats
        self._clock = clock = Clock()
        shared = [PadSettings(role=role) for role in Role]
        own = [PadSettings(name=seat_option(seat)) for seat in range(1, _MOST_SEATS + 1)]
        self._pads = {pad.name: pad for pad in pads_for([*shared, *own], inputs)}
        self._chips = {name: Chip(clock) for name in self._pads}
        self._drivers = {name: Rc522(c.read, c.write, clock.sleep_us) for name, c in self._chips.items()}

    @property
    def names(self) -> tuple[str, ...]:
        seats = self._seats()
        return tuple(name for name in self._pads if (seat_of(name) or 0) <= seats)

    def start(self) -> None:
        with self._lock:
            self._find_empty()

    def close(self) -> None:
        """Nothing runs between calls."""

    def health(self) -> Health:
        return Health(True, "No reader is configured, so the play and look pads are emulated.")

    def lay(self, pad: str, uid: str | None, origin: Origin = TABLE) -> None:
        """Replace what lies on a pad, or lift it. Raises `InvalidError` for an unknown pad or a bad UID."""
        if pad not in self.names:
            raise InvalidError(f"There is no pad called {pad!r}. The pads are {listed(self.names)}.")
        uid = None if uid is None else parse_whole_uid(uid)
        if seat := seat_of(pad):
            origin = Origin(seat, origin.at_table, device=pad)
        with self._lock:
            self._find_empty()
            if uid is None:
                self._lift(pad)
                return
            for name, other in self._pads.items():
                if name != pad and other.holds(uid):  # a piece is in one place at a time
                    self._lift(name)
            self._chips[pad].lay(uid)
            self._scan(pad, CONFIRM_SCANS, origin)

    def _find_empty(self) -> None:
        for name in self.names:
            if not self._pads[name].presence.settled:
                self._lift(name)

    def _lift(self, pad: str) -> None:
        self._chips[pad].lay()
        self._scan(pad, max(LIFT_SCANS, PHONE_GONE_MS // LIFT_MS + 1))

    def _scan(self, pad: str, times: int, origin: Origin = TABLE) -> None:
        for _ in range(times):
            self._clock.sleep_us(LIFT_MS * 1000)
            self._pads[pad].report(self._drivers[pad].scan(), self._clock.now // 1000, origin)
