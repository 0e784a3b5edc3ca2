"""From one pad's readings to placements. Pure: the caller brings the time."""

from enum import Enum, auto

from controller.readers.rc522 import CROWDED, DEAD, GARBLED, SILENCE, is_uid
from controller.table.tags.uids import is_random

CONFIRM_SCANS = 2
LIFT_SCANS = 3
LIFT_MS = 300
CROWDED_MS = 300  # one card sliding on as another slides off is not a crowd
DEAD_MS = 1000  # a glitch that a reset mends is not worth a word
GARBLED_MS = 3000
ALONE_MS = 1000  # the lower card of a stack reads alone for less than this as both are lifted
PHONE_GONE_MS = 1500  # a resting phone answers only now and then


class Event(Enum):
    TOUCHED = auto()
    LAID = auto()
    CROWDED = auto()
    UNREADABLE = auto()
    DIED = auto()
    RETURNED = auto()
    MISSED = auto()
    """A new tag is there after a fault or a crowd. It does not act, so the players must be told."""
    STAYED = auto()
    """Of a crowd, the tag that had already acted is left."""
    PHONE = auto()


class Presence:
    """One placement is one `LAID`, however long the tag lies there and however the readings flicker."""

    def __init__(self) -> None:
        self.uid: str | None = None
        """The tag that counts as lying here."""
        self.settled = False
        """False until the pad has been seen empty or with a tag. A tag found before then does not act."""
        self.dead = False
        self._interrupted = False
        self._reading = ""
        self._scans = 0
        self._since = 0
        self._touched: str | None = None
        self._crowded = False
        self._unreadable = False
        self._random: str | None = None
        """The last UID here, if it was of the kind that phones make up."""
        self._phone = False

    def see(self, reading: str, now_ms: int) -> list[Event]:
        # A hub reports changes at once and repeats sparsely, so a silence or a crowd lasted until now.
        events = []
        if reading != self._reading:
            if self._reading == SILENCE and reading != DEAD:
                events = self._silence(now_ms)
            elif self._reading == CROWDED and self._scans >= CONFIRM_SCANS:
                events = self._trouble(CROWDED, now_ms - self._since)
            self._reading, self._scans, self._since = reading, 0, now_ms
        self._scans += 1
        if is_uid(reading):
            return events + self._tag(reading, now_ms - self._since)
        if reading == SILENCE:
            return events + self._silence(now_ms)
        return events + self._trouble(reading, now_ms - self._since)

    def interrupt(self) -> None:
        """The players have been told that this pad is out of use."""
        self.settled, self._interrupted, self._reading = False, True, ""

    def _tag(self, uid: str, lasted_ms: int) -> list[Event]:
        if self._crowded:  # nothing acts until the pad has been cleared
            if lasted_ms < ALONE_MS:
                return []
            event = Event.STAYED if uid == self.uid else Event.MISSED
            return [*self._settle(uid), event]
        if is_random(uid):
            # Some stickers' fixed UIDs look random too, so only a change gives a phone away.
            if self._phone:
                return []
            if self._random not in (None, uid):
                self._phone = True
                return [*self._settle(None), Event.PHONE]
            self._random = uid
        elif self._scans >= CONFIRM_SCANS:
            self._random, self._phone = None, False
        events = []
        if self.settled and uid not in (self.uid, self._touched):
            self._touched = uid
            events.append(Event.TOUCHED)
        if self._scans < CONFIRM_SCANS:
            return events
        if uid != self.uid and (self.settled or self._interrupted):
            events.append(Event.LAID if self.settled else Event.MISSED)
        return self._settle(uid) + events

    def _silence(self, now_ms: int) -> list[Event]:
        lasted_ms = now_ms - self._since
        if self._scans < LIFT_SCANS or lasted_ms < LIFT_MS:
            return []
        if self.uid or lasted_ms >= PHONE_GONE_MS:
            self._random, self._phone = None, False
        return self._settle(None)

    def _settle(self, uid: str | None) -> list[Event]:
        events = [Event.RETURNED] if self.dead else []
        self.uid, self.settled, self.dead, self._touched = uid, True, False, None
        self._crowded = self._unreadable = False
        return events

    def _trouble(self, reading: str, lasted_ms: int) -> list[Event]:
        came_together = self.uid is None and self._scans >= CONFIRM_SCANS
        if reading == CROWDED and (came_together or lasted_ms >= CROWDED_MS) and not self._crowded:
            self._crowded = True
            return [Event.CROWDED]
        if reading == GARBLED and lasted_ms >= GARBLED_MS and not self._unreadable:
            self.uid, self._unreadable = None, True
            return [Event.UNREADABLE]
        if reading == DEAD and lasted_ms >= DEAD_MS and not self.dead:
            self.dead = True
            self.interrupt()
            return [Event.DIED]
        return []
