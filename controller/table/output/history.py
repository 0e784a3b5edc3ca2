"""The recent lines, as each viewer heard them."""

from collections import deque
from threading import Condition

from engines.core.event import Viewer
from engines.core.setup import Json

_KEPT = 1000


class History:
    """Each viewer has ids of its own, so that a private line moves no one else's count. Thread-safe."""

    def __init__(self, first_id: int) -> None:
        self._public = _Stream(first_id - 1)
        self._seats: dict[int, _Stream] = {}
        self._changed = Condition()
        self._closed = False

    def add(self, text: str, seat: Viewer = None, *, lists: bool = False) -> Json:
        with self._changed:
            self._changed.notify_all()
            if seat is not None:
                return self._own(seat).add(text, own=True, **({"lists": True} if lists else {}))
            for stream in self._seats.values():
                stream.add(text)
            return self._public.add(text)

    def forget_secrets(self) -> None:
        """For a new game, in which the seats may have changed hands."""
        with self._changed:
            self._seats.clear()

    def after(self, viewer: Viewer, last_id: int, wait: float = 0) -> list[Json]:
        def stream() -> _Stream:
            return self._seats.get(viewer or 0, self._public)

        with self._changed:
            self._changed.wait_for(lambda: self._closed or stream().last_id > last_id, wait)
            return [line for line in stream().lines if line["id"] > last_id]

    def close(self) -> None:
        """Let go of everyone who is waiting."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()

    def _own(self, seat: int) -> "_Stream":
        if seat not in self._seats:
            self._seats[seat] = _Stream(self._public.last_id)
            self._seats[seat].lines.extend(self._public.lines)
        return self._seats[seat]


class _Stream:
    def __init__(self, last_id: int) -> None:
        self.last_id = last_id
        self.lines: deque[Json] = deque(maxlen=_KEPT)

    def add(self, text: str, **marks: bool) -> Json:
        self.last_id += 1
        self.lines.append({"id": self.last_id, "text": text, **marks})
        return self.lines[-1]
