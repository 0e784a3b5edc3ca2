"""Who is calling, and a brake on guessing the table code."""

import math
import threading
import time
from collections.abc import Callable

from starlette.exceptions import HTTPException

from controller.table.origin import Origin
from controller.web import limits


def unauthorized(reason: str) -> HTTPException:
    return HTTPException(401, reason, {"WWW-Authenticate": "Bearer"})


class CodeChecker:
    """Counts different wrong codes, so a phone that repeats last game's key never locks itself out."""

    def __init__(
        self, identify: Callable[[str], Origin | None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._identify = identify
        self._clock = clock
        self._lock = threading.Lock()
        self._tries: dict[str, dict[int, float]] = {}
        """For each address, when each code that is not known to be right stops counting."""
        self._past_keys: dict[int, None] = {}
        """Seat keys that have worked. One that has since ended is no guess."""

    def admit(self, address: str, token: str) -> Origin:
        # A try counts until it proves right, or guesses sent together would all get through.
        self._count(address, hash(token))
        origin = self._identify(token)
        if origin is None:
            raise unauthorized("That is not the table code, or a seat key of this game.")
        with self._lock:
            self._tries.get(address, {}).pop(hash(token), None)
            if origin.seat is not None:
                self._past_keys[hash(token)] = None
                if len(self._past_keys) > limits.PAST_KEYS:
                    del self._past_keys[next(iter(self._past_keys))]
        return origin

    def _count(self, address: str, code: int) -> None:
        with self._lock:
            if code in self._past_keys:
                return
            now = self._clock()
            self._forget(now)
            tries = self._tries.setdefault(address, {})
            if code not in tries and len(tries) >= limits.WRONG_CODES:
                wait = math.ceil(min(tries.values()) - now)
                reason = f"Too many wrong codes. Try again in {wait} seconds."
                raise HTTPException(429, reason, {"Retry-After": str(wait)})
            tries.setdefault(code, now + limits.WRONG_CODE_SECONDS)

    def _forget(self, now: float) -> None:
        self._tries = {
            address: recent
            for address, tries in self._tries.items()
            if (recent := {code: until for code, until in tries.items() if until > now})
        }
