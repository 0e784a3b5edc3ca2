"""A slow voice's clauses, kept in memory, and made ahead while nothing is wanted at once."""

import logging
import re
import threading
from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Protocol

from controller.voice.pronounce import sentences

log = logging.getLogger(__name__)

MOST_BYTES = 48_000_000
"""About 18 minutes of speech."""
MOST_HINTS = 500
FEWEST_WORDS = 3
"""A shorter clause would sound clipped on its own."""


class Maker(Protocol):
    def make(self, clause: str, *, ahead: bool) -> bytes: ...

    def give_way(self, urgent: bool) -> None:
        """While something is urgent, what is being made ahead raises as soon as it can."""


def clauses(sentence: str) -> list[str]:
    """The first sounds while the rest are made, and each comes up again more often than the whole."""
    found: list[str] = []
    for part in re.split(r"(?<=[,:;]) ", sentence):
        if found and min(len(found[-1].split()), len(part.split())) < FEWEST_WORDS:
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found


@dataclass(eq=False)
class _Hint:
    texts: Iterator[str]
    unmade: deque[str] = field(default_factory=deque)
    """The clauses of the text in hand."""

    def take_up_next(self) -> bool:
        try:
            text = next(self.texts)
        except StopIteration:
            return False
        except Exception as error:  # a failed guess costs only time
            log.warning("A guess at what will be said raised %s.", type(error).__name__)
            return False
        self.unmade += (clause for sentence in sentences(text) for clause in clauses(sentence))
        return True


class SpeechCache:
    """Any thread may call. Nothing goes to disk, since a clause may be a secret."""

    def __init__(self, maker: Maker) -> None:
        self._maker = maker
        self._kept: OrderedDict[str, bytes] = OrderedDict()
        self._size = 0
        self._hints: deque[_Hint] = deque(maxlen=MOST_HINTS)
        self._ahead: str | None = None
        """The clause that is being made ahead."""
        self._urgent = 0
        self._gave_way = False
        self._closed = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="speech ahead", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._maker.give_way(True)
            self._changed.notify_all()
        if self._thread.is_alive():
            self._thread.join(2)

    def prepare(self, texts: Iterable[str]) -> None:
        """The latest hint goes first, and the oldest is forgotten. Its texts are read as they are made."""
        with self._changed:
            self._hints.appendleft(_Hint(iter(texts)))
            self._changed.notify_all()

    def wait_until_prepared(self, timeout: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: not self._hints, timeout)

    def get(self, clause: str) -> bytes:
        with self._changed:
            self._changed.wait_for(lambda: clause != self._ahead)
            if self._has(clause):
                return self._kept[clause]
            # Entered under the lock, so that this clause cannot be taken up ahead meanwhile.
            (resting := ExitStack()).enter_context(self.resting())
        with resting:
            return self._keep(clause, self._maker.make(clause, ahead=False))

    @contextmanager
    def resting(self) -> Iterator[None]:
        """Nothing is made ahead meanwhile, since something urgent needs the processor."""
        with self._changed:
            self._urgent += 1
            self._gave_way = True
            self._maker.give_way(True)
        try:
            yield
        finally:
            with self._changed:
                self._urgent -= 1
                self._changed.notify_all()

    def _has(self, clause: str) -> bool:
        if clause in self._kept:
            self._kept.move_to_end(clause)
        return clause in self._kept

    def _keep(self, clause: str, samples: bytes) -> bytes:
        with self._changed:
            self._size += len(samples) - len(self._kept.pop(clause, b""))
            self._kept[clause] = samples
            while self._size > MOST_BYTES:
                self._size -= len(self._kept.popitem(last=False)[1])
        return samples

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or (self._hints and not self._urgent))
                if self._closed:
                    return
                hint = self._hints[0]
            if hint.unmade:
                if self._make_ahead(hint.unmade[0]):
                    hint.unmade.popleft()
            elif not hint.take_up_next():
                with self._changed, suppress(ValueError):  # later hints may have pushed it out
                    self._hints.remove(hint)
                    self._changed.notify_all()

    def _make_ahead(self, clause: str) -> bool:
        """False if it had to give way, and should be tried again."""
        with self._changed:
            if self._has(clause):
                return True
            if self._urgent or self._closed:
                return False
            self._ahead, self._gave_way = clause, False
            self._maker.give_way(False)
        with suppress(Exception):  # a real fault is reported when the clause is wanted
            self._keep(clause, self._maker.make(clause, ahead=True))
        with self._changed:
            self._ahead = None
            self._changed.notify_all()
            return not self._gave_way
