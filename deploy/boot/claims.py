"""Each claim of a check is printed as it holds, and the first that fails ends the check."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class FailedError(Exception):
    pass


def expect(claim: str, holds: object, seen: object = "") -> None:
    if not holds:
        raise FailedError(f"{claim}. {seen}")
    print(f"ok: {claim}", flush=True)


def wait_for(what: str, look: Callable[[], T | None], seconds: float = 120, pause: float = 1) -> T:
    """The limits are generous, since an emulated processor is slow."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise FailedError(f"Waited {seconds:.0f} seconds for {what}.")
        time.sleep(pause)
    return found
