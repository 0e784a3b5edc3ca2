"""One listener's sound on its cards. That is one card, unless the loudspeaker has yet to be chosen."""

import threading
from collections.abc import Sequence
from functools import partial

from controller.voice import audio
from controller.voice.cards import Cards, NoOutputError, Pull, Stream

_MOST_BEHIND = audio.SAMPLE_RATE * audio.SAMPLE_BYTES
"""A second. A card that is further behind than this has stopped."""


class Chorus:
    """The card that is furthest ahead pulls the samples, and the others get copies."""

    def __init__(self, cards: Cards, pull: Pull) -> None:
        self.streams: dict[str | None, Stream] = {}
        self._cards = cards
        self._pull = pull
        self._unplayed: dict[str | None, bytearray] = {}
        self._lock = threading.Lock()

    @property
    def running(self) -> bool:
        return any(stream.running for stream in self.streams.values())

    def tune(self, names: Sequence[str | None]) -> list[str | None]:
        """Play on these alone, with no gap on those that stay. Returns those that it has opened."""
        for name, stream in self.streams.items():
            if name not in names or not stream.running or len(self._unplayed[name]) >= _MOST_BEHIND:
                self._close(name)
        missing, failure = [name for name in names if name not in self.streams], None
        for name in missing:
            self._unplayed = self._unplayed | {name: bytearray()}
            try:
                self.streams = self.streams | {name: self._cards.open(name, partial(self._feed, name))}
            except NoOutputError as error:  # as HDMI does, with no screen on it
                failure = error
        if failure and not self.streams:
            raise failure
        self._unplayed = {name: self._unplayed[name] for name in self.streams}
        return [name for name in missing if name in self.streams]

    def close(self) -> None:
        for name in self.streams:
            self._close(name)

    def _close(self, name: str | None) -> None:
        stream = self.streams[name]
        self.streams = {other: each for other, each in self.streams.items() if other != name}
        stream.close()

    def _feed(self, name: str | None, frames: int) -> bytes:
        size = frames * audio.SAMPLE_BYTES
        with self._lock:
            unplayed = self._unplayed
            own = unplayed.get(name, bytearray())
            if len(own) <= size:
                more = self._pull((size - len(own)) // audio.SAMPLE_BYTES)
                for samples in unplayed.values():
                    samples += more
                    if samples is not own:
                        del samples[:-_MOST_BEHIND]
            head = bytes(own[:size])
            del own[:size]
        return head.ljust(size, b"\0")
