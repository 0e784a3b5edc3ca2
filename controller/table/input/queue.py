"""The one queue that every input waits in, and the one thread that serves it."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from controller.table.api import ForbiddenError, RefusedError
from controller.table.game.bugs import log_fault
from controller.table.storage.disk import DiskError, StorageError
from engines.core.errors import InvalidError

T = TypeVar("T")


class Queue:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="table")

    def put(self, work: Callable[[], T]) -> Future[T]:
        return self._thread.submit(work)

    def wait_for(self, work: Callable[[], T]) -> T:
        return self._thread.submit(refusing, work).result()

    def leave(self, work: Callable[[], object]) -> None:
        """For work that nobody waits for. A device may still report while the table closes."""

        def run() -> None:
            with suppress(RefusedError):
                refusing(work)

        with suppress(RuntimeError):
            self._thread.submit(run)

    def close(self) -> None:
        self._thread.shutdown()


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
