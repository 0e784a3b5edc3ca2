import asyncio
import threading

from controller.web import limits
from controller.web.waiters import Waiters


def test_one_addresss_long_polls_leave_threads_for_another():
    spoken = threading.Event()

    async def crowd_then_one_more():
        waiters = Waiters()
        crowd = asyncio.gather(*(waiters.run("ann", spoken.wait) for _ in range(2 * limits.SPEECH_WAITERS)))
        await asyncio.sleep(0)
        try:
            await asyncio.wait_for(waiters.run("bo", spoken.set), 20)
        finally:
            spoken.set()
        return await crowd

    assert all(asyncio.run(crowd_then_one_more()))
