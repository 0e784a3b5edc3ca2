import resource
import subprocess
import sys

import pytest

from tests.support.process import ROOT, RunningTable
from tests.support.programs import missing, require


def tell(story, disk, *prefix):
    command = [*prefix, sys.executable, "-m", "tests.controller.table.storage.bad_disk", story, disk]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("story", ["full", "read_only"])
def test_a_real_small_disk_is_named_as_the_cause_and_loses_nothing(tmp_path, story):
    """The disk is mounted where only that process sees it."""
    (disk := tmp_path / "disk").mkdir()
    mount = 'mount -t tmpfs -o size=2m none "$0" && exec "$@"'
    with_disk = (require("unshare"), "--map-root-user", "--mount", "sh", "-c", mount, disk)
    if subprocess.run([*with_disk, "true"], capture_output=True).returncode:
        missing("Support for user namespaces")
    tell(story, disk, *with_disk)


def test_health_shows_that_answers_are_refused_until_one_is_saved(tmp_path):
    if not hasattr(resource, "prlimit"):
        missing("Linux's limits on another process")
    with RunningTable(tmp_path) as table:
        answer = {
            "option": table.post("game", game="castle-panic", players=["Ann"])["prompt"]["options"][0]["id"]
        }
        usual = resource.prlimit(table.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(table.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
        assert "not saved" in table.http.post("/api/answer", json=answer).text
        health = table.get("health")
        assert not health["ok"] and "Answers cannot be saved" in health["parts"]["table"]["detail"]
        resource.prlimit(table.process.pid, resource.RLIMIT_FSIZE, usual)
        table.post("answer", **answer)
        assert table.get("health")["parts"]["table"]["ok"]


@pytest.mark.parametrize("failure", ["fdatasync:error=EIO:when=6", "pwrite64:error=EROFS:when=40"])
def test_a_write_or_sync_that_fails_in_play_is_not_reported_as_saved(tmp_path, failure):
    strace = (require("strace"), "-f", "--seccomp-bpf", "-o", tmp_path / "trace")
    only = ("-P", tmp_path / "data/games/1.sqlite-wal", "-e", failure.partition(":")[0])
    tell("one_failure", tmp_path / "data", *strace, *only, "-e", f"inject={failure}")
