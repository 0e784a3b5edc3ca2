import subprocess
import sys

import pytest

from tests.support.process import ROOT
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


@pytest.mark.parametrize("failure", ["fdatasync:error=EIO:when=6", "pwrite64:error=EROFS:when=40"])
def test_a_write_or_sync_that_fails_in_play_is_not_reported_as_saved(tmp_path, failure):
    strace = (require("strace"), "-f", "--seccomp-bpf", "-o", tmp_path / "trace")
    only = ("-P", tmp_path / "data/games/1.sqlite-wal", "-e", failure.partition(":")[0])
    tell("one_failure", tmp_path / "data", *strace, *only, "-e", f"inject={failure}")
