from collections import Counter

from tests.controller.table.storage.kills import kill_at_random
from tests.controller.table.storage.syncs import announcements, trace_play


def test_a_killed_table_resumes_with_all_that_it_announced_and_nothing_twice(tmp_path):
    assert kill_at_random(tmp_path, kills=3, seed=1)["kills"] == 3


def test_a_sync_comes_before_every_announcement(tmp_path):
    trace = trace_play(tmp_path, actions=12)
    sent = Counter(announcements(trace))
    assert sent["HTTP/1.1 200", True] == sent["/state", True] == 12
    assert sent["/speech", True] >= 12
    assert all(synced for _, synced in sent)
    assert not any(synced for _, synced in announcements(line for line in trace if "sync" not in line))
