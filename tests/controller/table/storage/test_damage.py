"""What a power cut, a worn card or another release can leave in the data folder."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from controller.table.ports import Role
from controller.table.storage import folder
from controller.table.storage.database import NewerFormatError, StorageError
from tests.controller.table.storage.files import GAME, RECORDS, change, wait_for_backups
from tests.support.play import contents, game_of, play
from tests.support.table import Rig


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


DAMAGE = {
    "empty": lambda path: path.write_bytes(b""),
    "zeros": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "cut short": lambda path: os.truncate(path, path.stat().st_size // 2),
    "header": lambda path: overwrite(path, 0, b"rubbish" * 20),
    "a page": lambda path: overwrite(path, 4096, b"\xff" * 4096),
    "a fact": lambda path: change(path, "UPDATE facts SET value = '{' WHERE name = 'revision'"),
    "no count": lambda path: change(path, "DELETE FROM facts WHERE name = 'commits'"),
}
GAME_DAMAGE = DAMAGE | {"a step": lambda path: change(path, "UPDATE steps SET step = x'7801' || step")}


def assert_recovered(rig, states):
    """On a state of the last round, with the loss spoken, and able to go on and back."""
    assert "The saved game was damaged, so its backup is in use." in rig.heard()
    assert game_of(rig.state) in map(game_of, states)
    assert states[-1]["view"]["turn_number"] - rig.view["turn_number"] <= 2
    assert rig.state["revision"] > states[-1]["revision"]
    assert rig.press("undo").startswith("Undid")
    play(rig, 2)
    assert "damaged" not in rig.restart()


@pytest.mark.parametrize("damage", GAME_DAMAGE)
def test_a_damaged_game_is_kept_aside_and_its_backup_is_used(stopped, states, damage):
    GAME_DAMAGE[damage](stopped / GAME)
    remains = (stopped / GAME).read_bytes()
    with Rig(stopped) as rig:
        assert_recovered(rig, states)
    assert (stopped / "games/1.damaged-1").read_bytes() == remains


def test_a_missing_game_comes_back_from_its_backup(stopped, states):
    (stopped / GAME).unlink()
    with Rig(stopped) as rig:
        assert_recovered(rig, states)


@pytest.mark.parametrize("share", [0, 0.3])
def test_a_cut_off_log_passes_sqlites_check_but_is_behind_the_backup(killed, states, tmp_path, share):
    log = killed / f"{GAME}-wal"
    os.truncate(log, int(log.stat().st_size * share))
    with closing(sqlite3.connect(shutil.copytree(killed, tmp_path / "copy") / GAME)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    with Rig(killed) as rig:
        assert_recovered(rig, states)


def test_the_log_of_an_emptied_file_is_kept_with_it(killed, states):
    log = (killed / f"{GAME}-wal").read_bytes()
    DAMAGE["empty"](killed / GAME)
    with Rig(killed) as rig:
        assert_recovered(rig, states)
    assert (killed / "games/1.damaged-1-wal").read_bytes() == log


@pytest.mark.parametrize("damage", ["empty", "header", "cut short"])
def test_a_damaged_backup_of_a_sound_game_costs_nothing(killed, states, damage):
    DAMAGE[damage](killed / "games/1.backup")
    with Rig(killed) as rig:
        assert rig.state == states[-1] and "damaged" not in rig.heard()


def test_with_both_copies_gone_the_loss_is_spoken_and_the_table_is_ready(stopped, states):
    for name in (GAME, "games/1.backup"):
        DAMAGE["header"](stopped / name)
    with Rig(stopped) as rig:
        said = rig.heard()
        assert "missing or damaged, and has no backup" in said and "The table is ready" in said
        rig.start()
        assert rig.state["revision"] > states[-1]["revision"]
    assert len([*stopped.glob("games/1.damaged-?")]) == 2


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_records_come_back_with_their_tags_and_their_game(stopped, played, states, damage):
    DAMAGE[damage](stopped / RECORDS)
    with Rig(stopped) as rig:
        assert "tags and settings was damaged" in rig.heard()
        assert rig.state == states[-1]
        assert rig.scan(played[2], role=Role.LOOK).startswith("Wood")


def test_the_games_are_found_again_when_their_list_is_lost(stopped):
    with Rig(stopped) as rig:
        rig.start("castle-panic", ["Cy"])
        last = rig.state
    for name in (RECORDS, "table.backup"):
        (stopped / name).unlink()
    with Rig(stopped) as rig:
        assert game_of(rig.state) == game_of(last) and rig.state["revision"] >= last["revision"]
        rig.press("menu")
        assert "Ann and Bo" in rig.pick("game", "resume")


@pytest.mark.parametrize("name", [GAME, RECORDS])
def test_scribbles_anywhere_never_keep_the_table_from_resuming(played, states, tmp_path, name):
    random = Random(name)
    for trial in range(12):
        data = shutil.copytree(played[0] / "stopped", tmp_path / str(trial))
        size = random.choice((16, 512, 4096))
        overwrite(data / name, random.randrange(100, (data / name).stat().st_size), random.randbytes(size))
        with Rig(data) as rig:
            assert rig.state == states[-1] or "backup is in use" in rig.heard()
            play(rig, 1)


def test_tags_and_settings_from_a_newer_release_are_refused_untouched(stopped):
    change(stopped / RECORDS, "PRAGMA user_version = 99")
    before = contents(stopped)
    with pytest.raises(NewerFormatError, match="newer tablecrier"), Rig(stopped):
        pass
    assert contents(stopped) == before


def test_a_second_table_on_one_folder_is_refused_untouched(stopped):
    with Rig(stopped) as rig:
        wait_for_backups()
        before = contents(stopped)
        with pytest.raises(StorageError, match="already using"), Rig(stopped):
            pass
        assert contents(stopped) == before
        play(rig, 1)


def test_the_clock_may_jump_and_files_may_bear_any_date(stopped, states, monkeypatch):
    os.utime(stopped / "games/1.backup", (2**32, 2**32))
    os.utime(stopped / GAME, (0, 0))
    with Rig(stopped) as rig:
        assert rig.state == states[-1]
        for now in (0, 2**32, 0):
            monkeypatch.setattr(time, "time", lambda now=now: now)
            monkeypatch.setattr(time, "time_ns", lambda now=now: now * 10**9)
            rig.start("castle-panic", [f"At {now}"])
            play(rig, 2)
            before, last_line = rig.state, rig.ears.lines[-1]["id"]
            rig.restart()
            assert rig.state == before and rig.ears.lines[-1]["id"] > last_line


@pytest.mark.parametrize("remains", [b"", bytes(7), b"\xff\xfe\x80\x81\x82"])
def test_a_damaged_code_is_replaced_by_one_that_can_be_typed(stopped, monkeypatch, remains):
    monkeypatch.delenv("TABLECRIER_CODE", raising=False)
    (stopped / "code").write_bytes(remains)
    with Rig(stopped) as rig:
        code = folder.table_code(stopped)
        assert code.isalnum() and len(code) == 6 and rig.table.identify(code.lower())


def test_everything_in_the_data_folder_is_private_and_a_draft_does_not_outlast_its_kill(played, killed):
    (killed / "games/1.draft").write_bytes(b"half a backup")
    with Rig(killed):
        pass
    assert not [*killed.rglob("*.draft*")]
    made = [killed, *killed.rglob("*"), *(played[0] / "killed").rglob("*")]
    assert [path for path in made if path.stat().st_mode & 0o077 and path.name != "lock"] == []
