"""Files that are deleted, while the table runs or while it is stopped."""

import shutil

import pytest

from controller.table.api import RefusedError
from controller.table.ports import Role
from controller.table.storage import folder, watch
from controller.table.storage.disk import DiskError, StorageError
from controller.table.storage.records import Records
from tests.controller.table.storage.files import GAME, RECORDS, wait_for_backups
from tests.support.play import game_of, play
from tests.support.process import until
from tests.support.table import Rig

DELETED = "were deleted while the table was running"


@pytest.fixture(autouse=True)
def looks_only_when_saving(monkeypatch):
    monkeypatch.setattr(watch, "LOOK_SECONDS", 1000)


def all_said(rig):
    rig.table.table()  # waits behind what is still to be said
    return " ".join(utterance.text for utterance in rig.ears.utterances)


def delete(*paths):
    wait_for_backups()
    for path in paths:
        shutil.rmtree(path) if path.is_dir() else path.unlink()


def three_games(data):
    """Game 2 was played last, and its state is returned."""
    with Rig(data) as rig:
        rig.start("castle-panic", ["Cy"])
        rig.start("castle-panic", ["Di"])
        rig.press("menu")
        rig.pick("game", "resume", "game-2")
        play(rig, 1)
        return rig.state


@pytest.mark.parametrize("name", ["", "games", GAME, f"{GAME}-wal", RECORDS, f"{RECORDS}-wal"])
def test_an_answer_after_a_deletion_is_saved_with_all_that_was_open(stopped, played, tmp_path, name):
    with Rig(stopped) as rig:
        key = rig.table.claim(1)
        delete(stopped / name)
        play(rig, 2)
        assert all_said(rig).count(DELETED) == 1 and rig.table.health().ok
        last = rig.state
        wait_for_backups()
        as_if_killed = shutil.copytree(stopped, tmp_path / "killed")
    with Rig(as_if_killed) as rig:
        assert rig.heard().startswith("Resuming") and rig.state == last
        assert rig.table.identify(key).seat == 1
        assert rig.scan(played[2], role=Role.LOOK).startswith("Wood")
        assert rig.press("undo", "undo", "undo").count("Undid") == 3


def test_an_idle_table_notices_names_the_lost_games_and_keeps_its_code_and_lock(stopped, monkeypatch):
    monkeypatch.delenv("TABLECRIER_CODE", raising=False)
    monkeypatch.setattr(watch, "LOOK_SECONDS", 0.02)
    with Rig(stopped) as rig:
        rig.start("castle-panic", ["Cy"])
        code = folder.table_code(stopped)
        wait_for_backups()
        stopped.rename(stopped.with_name("gone"))  # at one stroke, so that the table cannot see half of it
        until(lambda: DELETED in all_said(rig))
        lost = "One saved game has been deleted, and cannot be resumed: Engines of War with Ann and Bo."
        assert lost in all_said(rig)
        assert folder.table_code(stopped) == code and rig.table.identify(code)
        with pytest.raises(StorageError, match="already using"):
            folder.lock(stopped)
        assert rig.restart().startswith("Resuming Castle Panic")


def test_a_deletion_just_before_the_stop_is_told_at_the_next_start(stopped):
    last = three_games(stopped)
    with Rig(stopped) as rig:
        delete(stopped)
        said = rig.restart()
        assert DELETED in said and "2 saved games have been deleted" in said and rig.state == last
        assert rig.restart().startswith("Resuming")


def test_a_table_that_has_moved_into_the_deleted_folder_is_left_alone(stopped, states):
    with Rig(stopped) as rig:
        delete(stopped)
        with Rig(stopped) as other:
            with pytest.raises(RefusedError, match=r"not saved.*already using"):
                rig.answer(rig.options[0])
            assert not rig.table.health().ok and other.table.health().ok
        play(rig, 1)
        assert rig.table.health().ok and "Resuming Engines of War" in rig.restart()
    assert (stopped / "table.damaged-1").exists()


def test_lost_tags_are_spoken_of_even_if_no_game_was_ever_played(tmp_path):
    with Rig(tmp_path) as rig:
        assert rig.heard().startswith("The table is ready")
        rig.enroll("wood")
    delete(tmp_path / RECORDS, tmp_path / "table.backup")
    with Rig(tmp_path) as rig:
        said = rig.heard()
        assert "The enrolled tags" in said and "Import the tags" in said
        assert rig.restart().startswith("The table is ready")


@pytest.mark.parametrize("listed", [0, 1, 2])
def test_an_interrupted_search_for_the_games_is_finished_at_the_next_start(stopped, monkeypatch, listed):
    last = three_games(stopped)
    delete(stopped / RECORDS, stopped / "table.backup")
    list_game = Records.list_game

    def fail_partway(records, number, *rest, **facts):
        if number > listed:
            raise DiskError("The disk is full.")
        list_game(records, number, *rest, **facts)

    with monkeypatch.context() as patch:
        patch.setattr(Records, "list_game", fail_partway)
        with pytest.raises(DiskError), Rig(stopped):
            pass
    with Rig(stopped) as rig:
        said = rig.heard()
        assert "The enrolled tags" in said and "interrupted" in said
        assert "3 saved games have been found again" in said and rig.state == last
        assert rig.restart().startswith("Resuming")
        rig.press("menu")
        offered = rig.pick("game", "resume")
        assert "Ann and Bo" in offered and "with Di" in offered


def test_a_deleted_game_leaves_the_list_and_returns_with_its_file(stopped, played, states):
    three_games(stopped)
    delete(*stopped.glob("games/1.*"))
    with Rig(stopped) as rig:
        assert "cannot be resumed: Engines of War with Ann and Bo." in rig.heard()
        rig.press("menu")
        assert "Ann" not in rig.pick("game", "resume")
        shutil.copy(played[0] / "stopped/games/1.backup", stopped / "games")
        said = rig.restart()
        assert said.startswith("One saved game has been found again. Resuming Castle Panic")
        rig.press("menu")
        assert "backup is in use" in rig.pick("game", "resume", "game-1")
        assert game_of(rig.state) in map(game_of, states)
