"""Seeded random games, with every kind of seat, deck and optional rule."""

import pytest

from engines.core.testing.invariants import computer_wins, play_randomly
from tests.engines.kastles.scene import GAME, MIXED_BOX, OPTIONAL_RULES, make_setup

MIXED = ["tracked", "trusted", "computer"]
SETUPS = {
    "plain": {"seats": 2},
    "optional rules": {"seats": 4, "rules": OPTIONAL_RULES, "box": {"rules.exact_strikes": 0}},
    "mixed seats": {"seats": MIXED, "rules": OPTIONAL_RULES, "box": {"rules.royal_is_wall": 1}},
    "tagged box": {
        "seats": MIXED,
        "rules": ["big-whack", "unscanned-walls", "do-or-die"],
        "tagged": MIXED_BOX,
    },
    "tagged and virtual": {"seats": 3, "rules": OPTIONAL_RULES, "tagged": MIXED_BOX},
}


@pytest.mark.parametrize("name", SETUPS)
def test_random_play_with_corrections_keeps_every_card_words_everything_and_ends(name):
    match = play_randomly(GAME, make_setup(**SETUPS[name]), thorough=0.015, corrections=0.02, clever=0.3)
    assert len(match.result.winners) == 1


def test_a_lost_card_is_a_fault():
    for real in (False, True):
        rules = GAME.open(make_setup(real=real)).rules
        state = rules.start()
        state.kastles[1].places[1].standing = False
        assert rules.faults(state)


def test_the_computer_clearly_beats_random_play():
    assert computer_wins(GAME, players=2, games=20) >= 16
