"""Finds out whether another running table has this one's name on the broker."""

import secrets
import threading
from collections.abc import Callable

from controller.mqtt import topics

CALL_SECONDS = 1.0
UNANSWERED_CALLS = 5
"""Enough for the other table to reconnect after the broker restarts."""


class Clash:
    """A table calls once as it connects. One that hears another's call keeps calling until nobody answers.

    Calls are not retained, so a run that has ended is never taken for a second table. Silence is counted
    in calls that came back from the broker, so an outage does not pass for the end of a clash.
    """

    def __init__(self, send: Callable[[bytes], None], changed: Callable[[bool], None]) -> None:
        self.found = False
        self._send = send
        self._changed = changed
        self._own = topics.payload({"run": secrets.token_hex(8)})  # not the client id, which is secret
        self._unanswered = 0
        self._timer: threading.Timer | None = None

    def call(self) -> None:
        self._send(self._own)

    def hear(self, call: bytes) -> None:
        if call != self._own:
            self._unanswered = 0
            if not self.found:
                self._set(True)
                self.call()
        elif self.found:
            self._unanswered += 1
            if self._unanswered > UNANSWERED_CALLS:
                self._set(False)
            else:
                self._call_later()

    def _set(self, found: bool) -> None:
        self.found = found
        self._changed(found)

    def _call_later(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(CALL_SECONDS, self.call)
        self._timer.daemon = True
        self._timer.start()
