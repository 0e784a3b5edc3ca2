"""The test kit of `engines.core.testing`, for a game that is asked for as `POST /api/game` asks."""

from controller.table.game.request import read_request
from engines.catalog import GAMES
from engines.core.testing import invariants
from engines.core.testing.setups import seats_of

REAL = {"cards": "table", "tokens": "table", "dice": "table"}


def requested(game, players, seed, **request):
    """`players` is a count of tracked seats, or a list of kinds of seat."""
    seats = [{"name": seat.name, "seat": seat.kind} for seat in seats_of(players)]
    return read_request({"game": game, "players": seats, "seed": seed, **request}, {})


def open_game(game, players, seed, **request):
    return GAMES[game].open(requested(game, players, seed, **request))


def play_randomly(game, players, seed, *, chance=None, options=None, **shares):
    setup = requested(game, players, seed, chance=chance, options=options)
    return invariants.play_randomly(GAMES[game], setup, **shares)
