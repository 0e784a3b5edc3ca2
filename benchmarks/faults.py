"""The full counts of the kill, sync and PN532 tests. A lost or doubled action stops the run."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from pytest import MonkeyPatch

from benchmarks.report import Row
from benchmarks.tables import scratch
from tests.controller.readers.pn532_rig import Pn532Rig, lay_through_faults
from tests.controller.readers.recorder import Recorder
from tests.controller.table.storage.kills import kill_at_random
from tests.controller.table.storage.syncs import announcements, trace_play

KILLS = 200
TABLES = 2
TRACED_ACTIONS = 200
PLACEMENTS = 450


def kill_one_table(seed: int) -> Counter[str]:
    with scratch() as folder:
        return kill_at_random(folder, KILLS // TABLES, seed)


def pn532_row() -> Row:
    heard = Recorder()
    with scratch() as folder, MonkeyPatch.context() as patch, Pn532Rig(heard, patch, folder) as rig:
        laid = lay_through_faults(rig, PLACEMENTS, seed=2)
    figure = f"{len(heard.uids)} scans of {len(laid)}, with {rig.spoiled:,} frames spoiled"
    return Row("PN532 placements through faults, each once and in order", "all", figure, heard.uids == laid)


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
    yield pn532_row()
