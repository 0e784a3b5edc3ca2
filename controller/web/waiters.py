"""The threads on which long polls wait, shared out so that one address cannot hold them all."""

from asyncio import Semaphore
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread

from controller.web import limits

T = TypeVar("T")


class Waiters:
    """These are apart from the threads of other requests, which a long poll therefore never holds up."""

    def __init__(self) -> None:
        self._threads = CapacityLimiter(limits.SPEECH_WAITERS)
        self._shares: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()

    async def run(self, address: str, wait: Callable[[], T]) -> T:
        share = self._shares.setdefault(address, Semaphore(limits.SPEECH_WAITERS_PER_ADDRESS))
        async with share:
            return await to_thread.run_sync(wait, limiter=self._threads)
