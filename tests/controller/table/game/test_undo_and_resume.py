import re
import sqlite3
from random import Random

import pytest

from controller.table.api import RefusedError
from tests.controller.table.positions import REAL, health, position


def game_of(state):
    return {key: value for key, value in state.items() if key != "revision"}


@pytest.mark.parametrize("chance", [{}, {**REAL, "dice": "table"}], ids=["virtual", "table"])
@pytest.mark.parametrize("game", ["castle-panic", "engines-of-war"])
def test_undo_redo_and_restart_change_nothing_anywhere_in_a_game(rig, game, chance):
    rig.start(game, ["Ann", {"name": "Cog", "seat": "computer"}], chance=chance)
    random = Random(game)
    while (before := rig.state)["prompt"]:
        rig.answer(random.choice(rig.options))
        after = rig.state
        if random.random() < 0.2:
            rig.press("undo")
            assert game_of(rig.state) == game_of(before)
            rig.press("redo")
            assert game_of(rig.state) == game_of(after)
            assert rig.state["revision"] > after["revision"] > before["revision"]
        elif random.random() < 0.05:
            rig.restart()
            assert rig.state == after
    assert rig.state["result"] is not None


def test_undo_never_changes_what_virtual_chance_brings(rig):
    rig.start(position=position())
    rig.answer("done")
    arrivals = rig.view["pile"], [(each["kind"], each["arc"]) for each in rig.view["monsters"]]
    rig.press("undo")
    rig.answer("red-archer", "done")
    assert (rig.view["pile"], [(each["kind"], each["arc"]) for each in rig.view["monsters"]]) == arrivals


def test_undo_asks_again_for_a_real_draw(rig):
    rig.start(position=position(phase="draw-monsters"), chance=REAL)
    rig.lay("orc")
    assert re.match(r"Undid [^.]*Orc", rig.press("undo"))
    assert (rig.state["prompt"]["kind"], health(rig)) == ("token", [3])


def test_there_is_nothing_to_undo_at_the_start_and_nothing_to_redo_after_a_new_answer(rig):
    rig.start(position=position())
    with pytest.raises(RefusedError, match="nothing to undo"):
        rig.table.undo(rig.host, None)
    rig.lay("red-archer", "undo", "green")
    assert rig.press("redo") == "There is nothing to redo."


@pytest.mark.parametrize("verbosity_presses", [0, 1, 2], ids=["normal", "full", "brief"])
def test_the_keep_and_the_engineer_are_announced_at_every_verbosity(rig, verbosity_presses):
    rig.press(*["verbosity"] * verbosity_presses)
    assert "Keep faces red" in rig.start()
    rig.start(position=position())
    assert "faces green" in rig.lay("green")
    assert "faces red" in rig.press("undo")
    assert "faces green" in rig.press("redo")
    assert "Ballista" in rig.lay("ballista")
    added = rig.lay("wood")
    assert "Ballista" in added and "two Rope" in added
    resumed = rig.restart()
    assert "faces green" in resumed and "two Rope" in resumed


def test_an_answer_is_on_the_disk_before_it_is_announced(rig):
    rig.start(position=position())
    saved = []

    def note_what_is_saved(_):
        reader = sqlite3.connect(rig.folder / "games" / "1.sqlite")
        saved.append(reader.execute("SELECT count(*) FROM steps").fetchone()[0])
        reader.close()

    rig.ears.say = note_what_is_saved
    rig.lay("red-archer")
    assert set(saved) == {2}


def test_of_two_answers_to_one_question_the_second_is_told(rig):
    rig.start(position=position())
    revision = rig.state["revision"]
    rig.table.answer(rig.host, "red-archer", revision)
    with pytest.raises(RefusedError, match="someone else answered first"):
        rig.table.answer(rig.host, "red-archer", revision)
    assert health(rig) == [2]


def test_line_ids_rise_across_a_restart(rig):
    rig.start(position=position())
    last = rig.ears.lines[-1]["id"]
    rig.restart()
    assert rig.table.speech(rig.host, last)[0]["text"].startswith("Resuming")
