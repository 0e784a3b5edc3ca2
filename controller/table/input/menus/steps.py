"""Going through something a step at a time: the introduction, a lesson, a set-up."""

from collections.abc import Awaitable, Callable, Sequence

from controller.table.input.dialog import BackError

ITEMS = {"on": "Go on", "before": "The step before", "again": "This step again", "skip": "Skip the rest"}
_MOVES = {"on": 1, "before": -1, "again": 0}

Step = Callable[[], Awaitable[str]]
"""It shows its own menus, and returns one of `ITEMS`."""


async def step_through(steps: Sequence[Step], place: int = 0) -> bool:
    """False if the rest was skipped. Back goes to the step before, and out of the first."""
    while place < len(steps):
        try:
            item = await steps[place]()
        except BackError:
            if place == 0:
                raise
            item = "before"
        if item == "skip":
            return False
        place = max(0, place + _MOVES[item])
    return True
