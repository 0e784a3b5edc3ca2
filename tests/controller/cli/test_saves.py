import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engines.catalog import GAMES
from tests.controller.table.game.bugs import badly_hurt, plant, start
from tests.controller.table.game.mutations import mutated
from tests.support.invariants import REAL
from tests.support.play import contents, game_of, play, players_for
from tests.support.table import Rig

DIFFERENT = "plays that differently"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def exported(rig, command, file):
    start(rig)
    assert command("export", file)[0] == 0
    return json.loads(file.read_text())


@pytest.mark.parametrize("game", GAMES)
def test_a_game_moves_to_another_table_with_its_undo_and_redo(rig, command, file, tmp_path, game):
    rig.start(game, players_for(game), chance=REAL if game == "engines-of-war" else {})
    play(rig, 12)
    rig.press("undo")
    with Rig(tmp_path / "other") as other:
        other.start("castle-panic", ["Cy"])
        revision = other.state["revision"]
    assert command("export", file)[0] == 0
    status, told = command("replay", file, "--resume", data=other.folder)
    assert status == 0 and DIFFERENT not in told and "\n11. " in told and "\n12. " not in told
    with Rig(other.folder) as other:
        assert other.state["revision"] > revision
        for press in ("turn", "redo", "undo", "undo", "select"):
            rig.press(press), other.press(press)
            assert game_of(other.state) == game_of(rig.state)
        other.press("menu")
        assert "Castle Panic with Cy" in other.pick("game", "resume")


def test_a_replay_tells_what_the_table_told_and_stores_nothing(rig, command, file, tmp_path):
    rig.start(position={"hands": [["red-archer"], []], "monsters": []})
    news = rig.answer("done")
    rig.press("correct", "select")
    command("export", file)
    status, told = command("replay", file, data=tmp_path / "none")
    assert status == 0 and "\n1. Ann: " in told and "\n2. Correct\n" in told and DIFFERENT not in told
    assert " ".join(told.partition("\n1. ")[2].partition("\n2. ")[0].split("\n    ")[1:]) in news
    assert not (tmp_path / "none").exists()


def test_an_export_is_private_and_holds_no_code_or_key(rig, command, file):
    start(rig)
    key, code = rig.table.claim(1), command("code")[1].strip()
    command("export", file)
    assert file.stat().st_mode & 0o077 == 0
    assert key not in file.read_text() and code not in file.read_text() and "keys" not in file.read_text()


def test_an_export_shows_the_bug_until_it_is_mended(rig, command, file, monkeypatch):
    start(rig)
    with monkeypatch.context() as release:
        plant(release, rig, "rules", "act", badly_hurt)
        rig.lay("red-archer")
        command("export", file)
        status, told = command("replay", file)
        assert status == 1 and "met a fault at the table. Ann: Red Archer" in told and "ZeroDivision" in told
    status, told = command("replay", file)
    assert status == 0 and "It works in this release." in told


def test_a_step_that_this_release_plays_differently_is_pointed_out(exported, command, file):
    exported["steps"][1]["save"]["checkpoint"]["monsters"][0]["health"] = 1
    file.write_text(json.dumps(exported))
    status, told = command("replay", file)
    assert status == 0 and told.count(DIFFERENT) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_replays_the_same(exported, command, file, encoding):
    clean = command("replay", file)
    file.write_text(json.dumps(exported, indent=2), encoding, newline="\r\n")
    assert command("replay", file) == clean


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda game: "", "not an exported game"),
        (lambda game: "[" * 100_000, "not an exported game"),
        (lambda game: json.dumps(game)[:-9], "cut short"),
        (lambda game: json.dumps(game | {"format": 99}), "newer tablecrier"),
        (lambda game: json.dumps(game | {"current": 9}), "current is not the number of a step"),
        (
            lambda game: json.dumps(game).replace('"engines-of-war"', '"chess"'),
            "game that this tablecrier lacks",
        ),
        (lambda game: json.dumps(game).replace("Ann", "\\u001b[2J"), "name has a control character"),
    ],
)
def test_a_bad_file_is_explained_and_changes_nothing(exported, command, file, tmp_path, spoil, reason):
    file.write_text(spoil(exported))
    status, told = command("replay", file, "--resume", data=tmp_path / "none")
    assert status == 1 and reason in told and not (tmp_path / "none").exists()


@settings(
    derandomize=True, database=None, deadline=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
@given(st.data())
def test_no_change_to_a_file_crashes_the_replay_or_reaches_the_terminal_raw(exported, command, file, data):
    file.write_text(json.dumps(data.draw(mutated(exported))))
    status, told = command("replay", file)
    assert status in (0, 1) and told and told.replace("\n", "").isprintable()


def test_a_reader_that_leaves_early_does_not_stop_the_move(exported, command, file, tmp_path, monkeypatch):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", pipe)
        assert command("replay", file, "--resume", data=tmp_path / "other") == (0, "")
    assert (tmp_path / "other/games/1.sqlite").exists()


def test_a_running_table_keeps_its_game(exported, rig, command, file):
    before = rig.state
    status, told = command("replay", file, "--resume")
    assert status == 1 and "already using" in told and rig.state == before


def test_an_earlier_game_is_exported_by_its_number_and_nothing_is_touched(rig, command, file):
    rig.start("castle-panic")
    rig.start("engines-of-war")
    rig.table.close()
    before = contents(rig.folder)
    assert "Wrote game 2, " in command("export", file)[1]
    assert "Wrote game 1, Castle Panic with Ann and Bo" in command("export", file, "--number", 1)[1]
    assert "Game 1 is Castle Panic with Ann and Bo." in command("export", file, "--number", 3)[1]
    assert contents(rig.folder) == before


def test_an_export_explains_what_stops_it_and_overwrites_only_an_export(rig, command, file, tmp_path):
    assert "no saved game" in command("export", file, data=tmp_path / "none")[1]
    start(rig)
    assert "cannot be written" in command("export", tmp_path / "none" / "game.json")[1]
    file.write_text("My notes")
    assert command("export", file)[0] == 1 and file.read_text() == "My notes"
