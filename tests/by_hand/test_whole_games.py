"""Whole games through the seats' own pads. Laying pieces must give just the answers of the long way round."""

from random import Random

import pytest

from tests.by_hand.player import Players
from tests.by_hand.scripts import script, start_afresh
from tests.support.play import game_of

FRIENDS = ["tracked", "trusted", "trusted"]
TITLES = {
    "engines-of-war": FRIENDS,
    "kastles": FRIENDS,
    "citadels": [*FRIENDS, "trusted"],
    "kids-citadels": FRIENDS,
}
STRAYS = (*"0123456789", "select", "select", "next", "done", "ask")


@pytest.mark.parametrize("game", TITLES)
def test_pieces_are_enough_and_one_undo_takes_back_any_stray_press(rig, game):
    answers, random, slips = script(rig, game, TITLES[game], seed=2), Random(game), []
    start_afresh(rig)

    def stray():
        if random.random() < 0.25:
            before, key = rig.state, random.choice(STRAYS)
            rig.press(key)
            if rig.state != before:
                slips.append(key)
                rig.press("undo")
            if rig.menu:
                rig.press("back")
            assert game_of(rig.state) == game_of(before), key

    players = Players(rig, answers).play(stray)
    assert slips and len(players.inputs) < len(answers)
