"""Synthesizers, and falling back from one to the next."""

import logging
import threading
from collections.abc import Callable, Sequence
from typing import Protocol

from controller.table.ports import Health

log = logging.getLogger(__name__)

FASTEST_NATURAL = 250
"""Words a minute. An earphone that is set faster gets eSpeak NG, which is made for such rates."""

Sink = Callable[[bytes], bool]
"""Takes samples as they are made, without waiting, and tells whether more are wanted."""


class VoiceError(Exception):
    """A voice cannot speak. The message is for the players: the cause, and how to mend it."""


class Synthesizer(Protocol):
    name: str
    natural: bool

    def load(self) -> None: ...

    def speak(self, sentence: str, rate: int, sink: Sink) -> None: ...


class Voices:
    """Speaks with the first synthesizer that works, and says so when one fails. Any thread may call."""

    def __init__(self, synthesizers: Sequence[Synthesizer], notice: Callable[[str], None]) -> None:
        self._left = list(synthesizers)
        self._notice = notice
        self._loaded: set[Synthesizer] = set()
        self._faults: list[str] = []
        self._lock = threading.Lock()

    def load(self) -> None:
        self._attempt(lambda synthesizer: None)

    def speak(self, sentence: str, rate: int, sink: Sink, *, in_ear: bool = False) -> None:
        plain = in_ear and rate > FASTEST_NATURAL
        self._attempt(lambda synthesizer: synthesizer.speak(sentence, rate, sink), plain=plain)

    def health(self) -> Health:
        return Health(not self._faults, " ".join([*self._faults, self._outcome()]))

    def _attempt(self, work: Callable[[Synthesizer], None], *, plain: bool = False) -> None:
        """The work is done outside the lock, so that no listener waits for another's sentence."""
        news = []
        while left := [each for each in self._left if not (plain and each.natural)]:
            try:
                with self._lock:
                    if left[0] not in self._loaded:
                        left[0].load()
                        self._loaded.add(left[0])
                work(left[0])
                break
            except Exception as error:  # whatever a voice does, the next one must get its turn
                news += self._give_up(left[0], error)
        if news:
            self._notice(" ".join([*news, self._outcome()]))

    def _give_up(self, synthesizer: Synthesizer, error: Exception) -> list[str]:
        """The fault, unless another listener has met it already."""
        # A library's own message might quote the sentence, which may be a secret.
        cause = str(error) if isinstance(error, VoiceError) else f"It raised {type(error).__name__}."
        fault = f"The voice of {synthesizer.name} failed. {cause}"
        with self._lock:
            if synthesizer not in self._left:
                return []
            self._left = [each for each in self._left if each is not synthesizer]
            self._faults.append(fault)
        log.warning("%s", fault)
        return [fault]

    def _outcome(self) -> str:
        first = self._left[:1]
        return f"Speaking with {first[0].name}." if first else "The table goes on in text."
