"""`tablecrier simulate`: the rules alone, with nothing saved or spoken."""

import json
import secrets
import time
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from controller.table.game.request import read_request
from engines.catalog import GAMES
from engines.core.errors import InvalidError
from engines.core.match import Match
from engines.core.player import Player
from engines.core.setup import Json, Level, Setup

_MOST_ANSWERS = 200_000


def simulate(arguments: Namespace) -> int:
    seed = secrets.token_hex(4) if arguments.seed is None else arguments.seed
    policy = arguments.level or arguments.policy
    results = play_games(arguments.game, arguments.games, arguments.players, seed, policy)
    if arguments.json:
        print(json.dumps(results))
    else:
        print(
            "{finished} of {games} games finished: {turns} turns in {seconds:.2f} seconds.".format(**results)
        )
        print("Won {won}, lost {lost}. Wins by seat: {wins}. Seed {seed}.".format(**results))
    return 0 if results["finished"] == results["games"] else 1


def check_players(game: str, players: int) -> None:
    if players not in (allowed := GAMES[game].players):
        raise InvalidError(f"{GAMES[game].title} takes {allowed[0]} to {allowed[-1]} players, not {players}.")


def play_games(game: str, games: int, players: int, seed: str, policy: str) -> Json:
    check_players(game, players)
    began = time.perf_counter()
    matches = (play_game(game, [policy] * players, f"{seed}:{number}") for number in range(games))
    totals: Json = {
        "games": games,
        "finished": 0,
        "turns": 0,
        "won": 0,
        "lost": 0,
        "wins": [0] * players,
    }
    for match in matches:
        totals["turns"] += match.rules.turns(match.state)
        if result := match.result:
            totals["finished"] += 1
            totals["won" if result.winners else "lost"] += 1
            for seat in result.winners:
                totals["wins"][seat - 1] += 1
    return totals | {"seconds": round(time.perf_counter() - began, 4), "seed": seed}


def play_game(game: str, policies: Sequence[str], seed: str) -> Match[Any]:
    """With a policy for each seat: `random`, a level, or `computer` for the strong one."""
    engine = GAMES[game].open(replace(_setup(game, len(policies)), seed=seed))
    match = Match.start(engine.rules, saves=False, events=set(policies) != {"random"})
    random, player = Random(seed), Player(engine)
    levels = [
        None if each == "random" else Level.STRONG if each == "computer" else Level(each) for each in policies
    ]
    for _ in range(_MOST_ANSWERS):
        if (prompt := match.prompt) is None:
            if faults := engine.rules.faults(match.state):
                raise RuntimeError(f"Game {seed} broke the rules: {faults}")
            break
        level = levels[prompt.seat - 1]
        match.answer(player.choose(match, level) if level else random.choice([*prompt.options]))
    return match


@cache
def _setup(game: str, players: int) -> Setup:
    return read_request({"game": game, "players": [{"seat": "computer"}] * players}, {})
