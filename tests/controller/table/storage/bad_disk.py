"""Tables on failing disks. Each story runs in a process that `test_disks` gives such a disk."""

import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from controller.cli import main
from controller.table.api import RefusedError
from controller.table.storage import watch
from controller.table.storage.database import StorageError
from tests.controller.table.storage.files import wait_for_backups
from tests.support.play import play
from tests.support.process import until
from tests.support.table import Rig


def fill(disk):
    with suppress(OSError), (disk / "films").open("ab", buffering=0) as file:
        while True:
            file.write(bytes(4096))


def refused_answer(rig):
    """Play until an answer is refused, and check that nobody was shown it."""
    for _ in range(40):
        before, shown = rig.state, len(rig.ears.states)
        said = rig.press("select")
        if "not saved" in said:
            assert (rig.state, len(rig.ears.states)) == (before, shown)
            return said
    raise AssertionError("Every answer was saved.")


def full(disk):
    watch.LOOK_SECONDS = 0.02
    with Rig(disk / "data") as rig:
        rig.start()
        play(rig, 3)
        rig.restart()
        fill(disk)
        assert refused_answer(rig).startswith("That was not saved, so it does not count. The disk is full.")
        before = rig.state
        assert "The disk is full" in rig.press("undo")
        with pytest.raises(RefusedError, match=r"not saved\. The disk is full"):
            rig.start("castle-panic")
        assert rig.state == before and "turn" in rig.press("turn")
        time.sleep(5 * watch.LOOK_SECONDS)  # for the table to try the disk, which is still full
        assert not (health := rig.table.health()).ok and "The disk is full" in health.detail
        (disk / "films").unlink()
        until(lambda: "The disk is working again" in rig.heard())
        assert rig.table.health().ok
        play(rig, 3)
        before = rig.state
    for spare in range(0, 200_000, 8192):  # the space runs out at each stage of starting
        (disk / "spare").write_bytes(bytes(spare))
        fill(disk)
        (disk / "spare").unlink()
        try:
            with Rig(disk / "data") as rig:
                assert rig.state == before, rig.heard()
        except StorageError as error:
            assert "The disk is full" in str(error), error
        (disk / "films").unlink()
    with Rig(disk / "data") as rig:
        assert rig.state == before and "damaged" not in rig.heard()
    assert not [*disk.rglob("*.draft*"), *disk.rglob("*.damaged*")]


def read_only(disk):
    with Rig(disk / "data") as rig:
        rig.start()
        play(rig, 3)
        before = rig.state
    subprocess.run(["mount", "-o", "remount,bind,ro", disk], check=True)
    with pytest.raises(StorageError, match="The disk is read-only"), Rig(disk / "data"):
        pass
    flags = ["--config", "/dev/null", "--data-dir"]
    assert main(["export", str(disk.parent / "game.json"), *flags, str(disk / "data")]) == 0
    assert main(["replay", str(disk.parent / "game.json"), "--resume", *flags, str(disk.parent / "new")]) == 0
    with Rig(disk.parent / "new") as rig:
        assert rig.view == before["view"]


def killed_in_a_backup(disk):
    with Rig(disk) as rig:
        play(rig, 100)
        wait_for_backups()


def one_failure(disk):
    watch.LOOK_SECONDS = 1000
    with Rig(disk) as rig:
        rig.start()
        assert "Check the memory card" in refused_answer(rig)
        assert not rig.table.health().ok
        play(rig, 3)
        assert rig.table.health().ok
        before = rig.state
        assert "damaged" not in rig.restart() and rig.state == before


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]))
