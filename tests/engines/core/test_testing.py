"""The test kit must notice a broken game."""

from dataclasses import replace

import pytest

from engines.catalog import GAMES
from engines.core.line import Line
from engines.core.testing.invariants import play_randomly
from engines.core.testing.scene import Scene
from engines.core.testing.setups import setup_for
from engines.core.testing.speech import check_words

GAME, SETUP = GAMES["kastles"], setup_for("kastles", 2)
BUGS = [
    ("rules", "faults", lambda _: ["A card is lost."], "A card is lost"),
    ("narrator", "narrate", lambda _: [Line("Ann draws None.")], "draws None"),
    ("narrator", "narrate", lambda _: [Line("Ann draws.", rule="unwritten")], "unwritten"),
]


@pytest.mark.parametrize("text", ["", "no capital.", "No stop", "Two  gaps.", "Hit {who}.", "An orc_id."])
def test_a_slip_in_wording_is_noticed(text):
    with pytest.raises(AssertionError):
        check_words(text)


@pytest.mark.parametrize(("part", "method", "bug", "named"), BUGS)
def test_a_scene_and_random_play_both_notice_a_bug(part, method, bug, named):
    engine = GAME.open(SETUP)
    setattr(getattr(engine, part), method, bug)
    with pytest.raises(AssertionError, match=named):
        Scene(engine)
    with pytest.raises(AssertionError, match=named):
        play_randomly(replace(GAME, open=lambda _: engine), SETUP)


def test_random_play_notices_a_question_that_changes_the_game():
    engine = GAME.open(SETUP)
    engine.guide.grid = lambda state: state.counters.update(peeked=1) or []
    with pytest.raises(AssertionError, match="changed the game"):
        play_randomly(replace(GAME, open=lambda _: engine), SETUP, thorough=1)


def test_a_scene_refuses_a_wrong_answer_and_a_fact_that_was_not_said():
    scene = Scene(GAME.open(SETUP))
    with pytest.raises(AssertionError, match="not among the action options"):
        scene.play("nonsense")
    with pytest.raises(AssertionError, match="'zebra' is not in"):
        scene.says("zebra")


@pytest.mark.parametrize(
    "words",
    ["Rolled 2 red Forest.", "Turn Troll to 2.", "Player 1 1 extra gold.", "An Orc, arc 2.", "Done. Next."],
)
def test_words_that_a_listener_gets_wrong_are_caught(words):
    with pytest.raises(AssertionError):
        check_words(words)
