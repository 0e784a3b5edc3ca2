"""The network's sums are right, and its weights fit the facts that the code states."""

import pytest

from engines.castle_panic.computer.appraisal import Appraiser
from engines.castle_panic.computer.network import HEADS, SCALE, WIDE, fact_named, stored_rows
from tests.engines.castle_panic.scenario import base, both

ROWS = stored_rows()
FACTS = {fact_named(name): row for name, row in ROWS.items()}


def appraised(game, moved=False):
    appraiser = Appraiser(game.engine.rules.box.imagined("test", deals=False))
    return (appraiser.after_move if moved else appraiser.now)(game.state)


def crowded():
    monsters = (
        "ogre 1 swordsman flames=1",
        "gargoyle 3 knight",
        "orc 3 knight",
        "troll 5 castle",
        "imp 2 forest",
    )
    hands = {"hand": "green-archer war-storm nice-shot rope", "other": "red-swordsman brick blue-hero"}
    return both(*monsters, **hands, weapons="catapult", equipment=["pit 3 swordsman"], towers=[1, 2, 3, 6])


@pytest.mark.parametrize("moved", [False, True])
def test_the_packed_sums_give_what_plain_arithmetic_does(moved):
    appraisal, head = appraised(crowded(), moved), HEADS[moved]
    sums = [sum(column) / SCALE for column in zip(*map(FACTS.__getitem__, appraisal.facts()), strict=True)]
    outer = [*(max(each, 0) for each in sums), 1]
    columns = zip(*(ROWS[f"layer {head} {place}"] for place in range(WIDE + 1)), strict=True)
    inner = [max(sum(a * b for a, b in zip(outer, each, strict=True)) / SCALE, 0) for each in columns]
    plain = sums[0] + sum(a * b for a, b in zip(inner, ROWS[f"output {head}"], strict=True)) / SCALE
    assert appraisal.score() == pytest.approx(plain)


def test_a_board_turned_by_one_color_scores_the_same():
    red = base("orc 1 knight", "troll 4 swordsman", hand="red-knight", walls=[1, 2, 5])
    green = base("orc 3 knight", "troll 6 swordsman", hand="green-knight", walls=[1, 3, 4])
    assert appraised(red).score() == appraised(green).score()


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"towers": [1, 2, 3, 4]}, {"towers": [1, 2, 3]}),
        ({"walls": [1, 2]}, {"walls": [2]}),
        ({"other": "red-swordsman"}, {"other": "blue-swordsman"}),
        ({"other": "barbarian"}, {"other": "brick"}),
    ],
)
def test_it_prefers_what_any_player_would(better, worse):
    one, other = (appraised(base("troll 1 knight", **each), moved=True).score() for each in (better, worse))
    assert one > other
