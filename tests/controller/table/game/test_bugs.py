"""A bug in a rule or in wording leaves the game at its last good state, says so, and allows undo."""

import pytest

from controller.table.api import RefusedError
from tests.controller.table.game.bugs import SECRET, always, badly_hurt, plant, start
from tests.controller.table.positions import health

BUGS = [
    ("rules", "act", badly_hurt),
    ("rules", "view", badly_hurt),
    ("narrator", "narrate", always),
    ("narrator", "question", badly_hurt),
    ("guide", "topics", badly_hurt),
]


@pytest.mark.parametrize(("part", "method", "when"), BUGS)
def test_an_answer_that_meets_a_bug_changes_nothing(rig, monkeypatch, caplog, part, method, when):
    start(rig)
    plant(monkeypatch, rig, part, method, when)
    before, shown = rig.state, len(rig.ears.states)
    assert rig.lay("red-archer").startswith("The program has a fault there, so nothing has changed.")
    with pytest.raises(RefusedError, match="has a fault"):
        rig.answer("red-archer")
    assert (rig.state, len(rig.ears.states)) == (before, shown)
    assert "ZeroDivisionError" in caplog.text and SECRET not in caplog.text
    rig.restart()
    assert rig.state == before
    assert rig.press("undo").startswith("Undid") and health(rig) == [3]


def test_a_bug_in_the_words_for_undo_does_not_block_it(rig, monkeypatch):
    start(rig)
    plant(monkeypatch, rig, "narrator", "changes", always)
    assert "has a fault in describing that" in rig.press("undo")
    assert health(rig) == [3]


def test_a_bug_in_the_recap_does_not_block_the_start(rig, monkeypatch):
    start(rig)
    plant(monkeypatch, rig, "narrator", "recap", always)
    assert "has a fault in describing that" in rig.restart()
    rig.lay("red-archer")
    assert health(rig) == [1]


@pytest.mark.parametrize(
    ("part", "method", "ask"), [("guide", "answer", "board"), ("narrator", "refusal", "blue-knight")]
)
def test_a_bug_in_a_reply_is_spoken_and_play_goes_on(rig, monkeypatch, part, method, ask):
    start(rig)
    plant(monkeypatch, rig, part, method, always)
    assert "The game is safe" in rig.lay(ask)
    rig.lay("red-archer")
    assert health(rig) == [1]


def test_a_new_bug_in_the_saved_step_goes_back_to_the_last_good_one(rig, monkeypatch):
    start(rig)
    rig.answer("red-archer")
    revision = rig.state["revision"]
    with monkeypatch.context() as upgrade:
        plant(upgrade, rig, "narrator", "question", badly_hurt)
        assert "has gone back one answer" in rig.restart()
        assert health(rig) == [2] and rig.state["revision"] > revision
    rig.press("redo")
    assert health(rig) == [1]


def test_a_game_that_cannot_open_at_all_is_kept_for_the_release_that_mends_it(rig, monkeypatch):
    start(rig)
    with monkeypatch.context() as upgrade:
        plant(upgrade, rig, "rules", "view", always)
        assert "cannot open the saved game. It is kept. The table is ready." in rig.restart()
    rig.press("menu")
    rig.pick("resume", "game-1")
    assert health(rig) == [2]
