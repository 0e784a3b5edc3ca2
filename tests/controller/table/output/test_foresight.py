from unittest.mock import patch

import pytest

from engines.catalog import GAMES
from tests.support.table import Rig

PLAYERS = ("Ann", "Bo", "Cy")


@pytest.fixture(autouse=True)
def short_rehearsal():
    with patch("controller.table.output.foresight.REHEARSED_ANSWERS", 150):
        yield


def hinted(rig):
    return [text for hint in rig.ears.prepared for text in hint]


def test_each_seats_turn_line_comes_first(rig):
    rig.start("castle-panic", PLAYERS)
    assert sorted(hinted(rig)[:3]) == ["Ann's turn.", "Bo's turn.", "Cy's turn."]


def test_the_reply_to_a_public_choice_is_foreseen(rig):
    rig.start("castle-panic", PLAYERS, chance={"cards": "table"})
    while rig.state["prompt"]["kind"] != "action":
        rig.answer(rig.options[0])
    rig.answer("discard")
    foreseen, before = list(rig.ears.prepared[-1]), len(rig.ears.utterances)
    assert len(foreseen) == len(rig.options)
    rig.answer(rig.options[-1])
    assert rig.ears.utterances[before].text == foreseen[-1]


def test_a_question_that_has_been_answered_is_not_worked_out(rig):
    rig.start("castle-panic", PLAYERS)
    stale = rig.ears.prepared[-1]
    rig.answer("discard")
    assert not list(stale)
    assert list(rig.ears.prepared[-1])


def test_the_real_seed_foretells_no_draw(tmp_path):
    """The same position with two seeds: the real draws differ, and the hints do not."""
    hints, draws = [], []
    position = {"hands": [["brick"], ["mortar"]], "monsters": [{"kind": "orc", "arc": 1, "ring": "forest"}]}
    for seed in (1, 2):
        with Rig(tmp_path / str(seed)) as rig:
            rig.start("castle-panic", seed=seed, position=position)
            hints.append(hinted(rig))
            draws.append(rig.answer("discard"))
    assert draws[0] != draws[1]
    assert hints[0] == hints[1]
    assert any("discards" in text for text in hints[0])


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.hidden])
def test_hidden_cards_shape_no_hint(tmp_path, game):
    hints = []
    for seed in (1, 2):
        with Rig(tmp_path / str(seed)) as rig:
            rig.start(game, PLAYERS, seed)
            for _ in range(12):
                rig.press(rig.table.suggestion()[0])
            hints.append(hinted(rig))
    assert hints[0] == hints[1] != []
