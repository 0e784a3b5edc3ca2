import os
import shutil
import signal
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from controller.table.storage import database
from controller.table.storage.game_file import GameFile, read_whole
from controller.table.storage.records import Records, Tag
from tests.controller.table.storage.files import (
    GAME,
    bytes_written,
    change,
    on_backup_thread,
    rows,
    wait_for_backups,
)
from tests.support.play import play
from tests.support.process import ROOT
from tests.support.programs import missing, require
from tests.support.table import Rig

BACKUP = "games/1.backup"


@pytest.fixture(autouse=True)
def no_delay(monkeypatch):
    monkeypatch.setattr(database, "_BACKUP_DELAY", 0)


def backup_bytes(work):
    if not Path("/proc/thread-self/io").exists():
        missing("Linux's count of bytes written")
    before = on_backup_thread(lambda: bytes_written("thread-self"))
    work()
    return on_backup_thread(lambda: bytes_written("thread-self")) - before


def test_a_rounds_backup_writes_no_more_in_a_long_game(stopped, tmp_path):
    game = read_whole(stopped / GAME)

    def one_round(times):
        file, steps = GameFile(tmp_path / f"{times}.sqlite"), game.steps * times
        with closing(file.database):
            file.fill(replace(game, steps=steps, current=len(steps) - 1), 1)
            whole = backup_bytes(file.database.back_up)
            for step in game.steps[-8:]:
                file.add(step)
            return whole, backup_bytes(file.database.back_up)

    (_, short), (whole, long) = one_round(4), one_round(40)
    assert 0 < long < 1.3 * short and long < whole / 5


def test_a_changed_setting_writes_no_more_beside_a_thousand_games(tmp_path):
    def one_change(games):
        with closing(Records(tmp_path / str(games))) as records:
            with records.database.commit() as sql:
                labels = [(f"Engines of War with Ann, Bo and player {each}",) for each in range(games)]
                sql.executemany("INSERT INTO games (label) VALUES (?)", labels)
            records.prefer(rate=200)
            return backup_bytes(lambda: records.prefer(rate=230))

    assert 0 < one_change(1000) <= one_change(1)


def test_the_backup_equals_the_game_after_any_undo_redo_and_rewriting(stopped):
    random, steps = Random(1), read_whole(stopped / GAME).steps
    file, kept = GameFile(stopped / GAME), (stopped / BACKUP).open()
    with closing(file.database), kept:
        for turn in range(60):
            step = replace(random.choice(steps), label=str(turn))
            if random.random() < 0.5:
                file.add(step)
            else:
                file.go_to(random.randint(0, file.last), random.choice((step, None)))
            if turn % 4 == 0:
                file.database.back_up()
                wait_for_backups()
                assert rows(stopped / BACKUP) == rows(stopped / GAME)
        assert os.path.samestat(os.fstat(kept.fileno()), (stopped / BACKUP).stat()), "it was copied whole"


def test_tags_that_another_process_changes_reach_the_backup(tmp_path):
    with closing(Records(tmp_path)) as records:
        records.change_tags([Tag(uid, "command", "undo") for uid in ("01", "02", "03")])
        with closing(Records(tmp_path, recover=False)) as other:
            other.change_tags([Tag("01", "command", "redo")], remove=["02"])
        records.prefer(rate=200)
    assert rows(tmp_path / "table.backup") == rows(tmp_path / "table.sqlite")


SPOILED = {
    "missing": lambda path: path.unlink(),
    "empty": lambda path: path.write_bytes(b""),
    "rubbish": lambda path: path.write_bytes(b"rubbish" * 999),
    "cut short": lambda path: os.truncate(path, path.stat().st_size // 2),
    "an old step": lambda path: change(path, "UPDATE steps SET step = x'00' WHERE number = 1"),
}


@pytest.mark.parametrize("damage", SPOILED)
def test_the_next_backup_mends_a_damaged_one(stopped, damage):
    SPOILED[damage](stopped / BACKUP)
    with Rig(stopped):
        pass
    assert rows(stopped / BACKUP) == rows(stopped / GAME)


def test_the_first_releases_backups_recover_and_are_then_kept_up(tmp_path):
    shutil.unpack_archive(ROOT / "tests/fixtures/format-1/scenarios/overlord-with-seat-keys.zip", tmp_path)
    data = tmp_path / "data"
    saved = read_whole(data / BACKUP)
    for name in (GAME, "table.sqlite"):
        (data / name).write_bytes(b"")
    with Rig(data) as rig:
        assert rig.heard().count("backup is in use") == 2
        assert read_whole(data / GAME) == saved
        play(rig, 2)
        rig.restart()
    assert rows(data / BACKUP) == rows(data / GAME)
    assert rows(data / "table.backup") == rows(data / "table.sqlite")


def test_a_kill_halfway_through_a_backup_leaves_the_one_before(stopped, tmp_path):
    before = read_whole(stopped / BACKUP)
    strace = (require("strace"), "-f", "-o", tmp_path / "trace", "-P", stopped / BACKUP, "-e", "pwrite64")
    story = ("-m", "tests.controller.table.storage.bad_disk", "killed_in_a_backup", stopped)
    command = [*strace, "-e", "inject=pwrite64:signal=KILL:when=3", sys.executable, *story]
    assert subprocess.run(command, cwd=ROOT).returncode == -signal.SIGKILL
    assert (stopped / f"{BACKUP}-journal").exists()
    (stopped / GAME).write_bytes(b"")
    with Rig(stopped) as rig:
        assert "backup is in use" in rig.heard() and read_whole(stopped / GAME) == before
        play(rig, 1)
