"""The full counts of the kill and sync tests. A lost or doubled action stops the run."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from benchmarks.report import Row
from benchmarks.tables import scratch
from tests.controller.table.storage.kills import kill_at_random
from tests.controller.table.storage.syncs import announcements, trace_play

KILLS = 200
TABLES = 2
TRACED_ACTIONS = 200


def kill_one_table(seed: int) -> Counter[str]:
    with scratch() as folder:
        return kill_at_random(folder, KILLS // TABLES, seed)


def measure() -> Iterator[Row]:
    with ProcessPoolExecutor(TABLES) as pool:
        seen = sum(pool.map(kill_one_table, range(TABLES)), Counter())
    figure = "{kills} restarts, over {actions:,} actions and {lines:,} spoken lines".format_map(seen)
    yield Row("Kills resumed with nothing lost or doubled", str(KILLS), figure, seen["kills"] == KILLS)
    yield Row("Of those, killed between a save and its reply", "", str(seen["saved_but_unanswered"]))
    yield Row("Of those, with an answer to undo, which was undone and redone", "", str(seen["undone"]))
    with scratch() as folder:
        synced = [synced for _, synced in announcements(trace_play(folder, TRACED_ACTIONS))]
    figure = f"{sum(synced):,} of {len(synced):,}, over {TRACED_ACTIONS} actions"
    yield Row("Lines, states and replies sent after their sync", "all", figure, bool(synced) and all(synced))
