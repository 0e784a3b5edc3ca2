from random import Random

import pytest

from engines.castle_panic.game import GAMES
from engines.core.errors import InvalidError
from engines.core.match import Match
from tests.support.invariants import REAL, open_game, play_randomly

MIXED = ["tracked", "trusted", "computer"]


def random_options(game, players, random):
    """A legal mix of about a third of the options."""
    while True:
        options = {
            name: random.choice(list(option.choices)) if option.choices else True
            for name, option in GAMES[game].options.items()
            if random.random() < 0.35
        }
        try:
            open_game(game, players, 0, options=options)
        except InvalidError:
            continue
        return options


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("players", [1, 2, 6])
def test_virtual_games_keep_every_invariant(game, players):
    match = play_randomly(game, players, players, clever=0.7, thorough=0.02)
    assert match.state.turns > 1


@pytest.mark.parametrize("game", GAMES)
def test_games_with_real_pieces_and_corrections_keep_every_invariant(game):
    match = play_randomly(game, MIXED, 1, clever=0.7, corrections=0.03, thorough=0.02, chance=REAL)
    assert match.state.turns > 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_any_mix_of_options_keeps_every_invariant(game, seed):
    options = random_options(game, 3, Random(f"{game}{seed}"))
    match = play_randomly(
        game, 3, seed, clever=0.7, thorough=0.01, options=options, chance=REAL if seed else {}
    )
    assert match.result is not None


@pytest.mark.parametrize("game", GAMES)
def test_the_view_is_a_position_that_gives_the_same_view(game):
    compared = []

    def compare(engine, match):
        if match.prompt.kind == "action":
            view = engine.rules.view(match.state, None)
            again = Match.start(open_game(game, 3, 0, position=view, options={"master-slayer": True}).rules)
            assert engine.rules.view(again.state, None) == view
            assert engine.rules.faults(again.state) == []
            compared.append(view)

    play_randomly(game, 3, 5, clever=0.8, thorough=0, watch=compare, options={"master-slayer": True})
    assert len(compared) > 10
