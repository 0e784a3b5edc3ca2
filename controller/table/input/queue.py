"""The one queue that every input waits in, and the one thread that serves it."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Condition, Thread
from typing import Any, NamedTuple, TypeVar

from controller.table.api import ForbiddenError, RefusedError
from controller.table.game.bugs import log_fault
from controller.table.storage.disk import DiskError, StorageError
from engines.core.errors import InvalidError

T = TypeVar("T")
OnlyLooks = Callable[[], bool]
"""Asked on the table's thread: whether an input would leave the game as it is."""


def never() -> bool:
    return False


def always() -> bool:
    return True


class _Input(NamedTuple):
    work: Callable[[], Any]
    only_looks: OnlyLooks
    outcome: Future[Any]


class Queue:
    def __init__(self) -> None:
        self._inputs: deque[_Input] = deque()
        self._changed = Condition()
        self._closed = self._thinking = False
        self._thinker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="search")
        self._thread = Thread(target=self._serve, name="table", daemon=True)

    def put(self, work: Callable[[], T], only_looks: OnlyLooks = never) -> Future[T]:
        with self._changed:
            if self._closed:
                raise RuntimeError("The table is closed")
            if self._thread.ident is None:
                self._thread.start()
            self._inputs.append(waiting := _Input(work, only_looks, Future()))
            self._changed.notify()
        return waiting.outcome

    def wait_for(self, work: Callable[[], T], only_looks: OnlyLooks = never) -> T:
        return self.put(lambda: refusing(work), only_looks).result()

    def leave(self, work: Callable[[], object]) -> None:
        """For work that nobody waits for. A device may still report while the table closes."""

        def run() -> None:
            with suppress(RefusedError):
                refusing(work)

        with suppress(RuntimeError):
            self.put(run)

    def think(self, search: Callable[[], T]) -> T:
        """Wait for a search on another thread, and meanwhile serve the inputs that only look."""
        if self._thinking:  # a hint, asked for meanwhile
            return self._thinker.submit(search).result()
        found, self._thinking = self._thinker.submit(search), True
        found.add_done_callback(self._wake)
        try:
            while looking := self._next(lambda each: each.only_looks(), until=found.done):
                _run(looking)
        finally:
            self._thinking = False
        return found.result()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        if self._thread.is_alive():
            self._thread.join()
        self._thinker.shutdown()

    def _serve(self) -> None:
        while waiting := self._next(bool, until=lambda: self._closed):
            _run(waiting)

    def _next(self, wanted: Callable[[_Input], bool], until: Callable[[], bool]) -> _Input | None:
        with self._changed:
            while not (found := next(filter(wanted, self._inputs), None)):
                if until():
                    return None
                self._changed.wait()
            self._inputs.remove(found)
            return found

    def _wake(self, _: object) -> None:
        with self._changed:
            self._changed.notify()


def _run(waiting: _Input) -> None:
    try:
        waiting.outcome.set_result(waiting.work())
    except BaseException as error:
        waiting.outcome.set_exception(error)


def refusing(work: Callable[[], T]) -> T:
    """Turn a failing disk or a bug into a refusal, so that the table goes on."""
    try:
        return work()
    except (RefusedError, ForbiddenError, InvalidError):
        raise
    except DiskError as error:
        raise RefusedError(f"That was not saved. {error}") from error
    except StorageError as error:
        raise RefusedError(str(error)) from error
    except Exception as error:
        log_fault(error)
        raise RefusedError("The program has a fault there. The game is safe at its last answer.") from error
