"""Learn the weights of Castle Panic's computer player: python -m benchmarks.learn ROUNDS [SEED]

Each round plays games with the weights as they stand, and fits new ones to how those games went on, by
temporal differences. It rewrites engines/castle_panic/computer/weights.toml, and needs NumPy.
"""

import sys
from collections import Counter
from pathlib import Path

import numpy as np

from engines.castle_panic.computer import scoring
from engines.castle_panic.game import GAMES
from engines.core.match import Match
from engines.core.player import Player
from engines.core.setup import Level
from engines.core.testing.setups import setup_for

FILE = Path(scoring.__file__).with_name("weights.toml")
HEAD = "# What each fact of scoring.py is worth. `python -m benchmarks.learn` writes this file.\n"
GAMES_A_ROUND, ROUNDS_KEPT = 240, 8
MIX = (*["castle-panic", "engines-of-war", "wizards-tower"] * 3, "engines-and-wizards")
"""The last is mostly lost early, which teaches little."""
FIRST_SEED = 1_000_000
"""Far from the seeds that are reported on."""
TRACE = 0.4
"""How far a turn's target looks ahead: 0 for the next turn's estimate, and 1 for the game's end."""
STIFFNESS = 400
"""A weight moves halfway from its old value once its fact has been seen so many times."""


def outcome(state) -> float:
    """Towers to spare, or how many more it would have taken."""
    if state.winners:
        return 1 + len(state.towers)
    return -0.5 * sum(each.health for each in state.monsters) - 0.25 * state.pile_size


def play(game: str, players: int, seed: int) -> tuple[list[Counter], float]:
    engine = GAMES[game].open(setup_for(game, ["computer"] * players, seed))
    match, player, turns = Match.start(engine.rules, saves=False), Player(engine), []
    while prompt := match.prompt:
        option = player.choose(match, Level.NORMAL)
        if (prompt.kind, option) == ("action", "done"):
            facts, left = Counter(), match.state.pile_size / 40
            for name, amount in engine.judge(match.state, prompt, Level.NORMAL).facts():
                facts[name] += amount
            # The same for every choice in a turn, so the player has no need of these.
            facts.update({f"_{game} {players} {power}": left**power for power in range(3)})
            facts.update({f"_{token}": count for token, count in match.state.pile.items()})
            turns.append(facts)
        match.answer(option)
    return turns, outcome(match.state)


def fit(games: list[tuple[list[Counter], float]], weights: dict[str, float]) -> dict[str, float]:
    names = sorted({*weights, *(name for turns, _ in games for facts in turns for name in facts)})
    column = {name: place for place, name in enumerate(names)}
    rows = np.zeros((sum(len(turns) for turns, _ in games), len(names)))
    for row, facts in zip(rows, (facts for turns, _ in games for facts in turns), strict=True):
        row[[column[name] for name in facts]] = [*facts.values()]
    old = np.array([weights.get(name, 0.0) for name in names])
    pull = np.array([1 if name.startswith("_") else STIFFNESS for name in names])
    solve, fitted = np.linalg.inv(rows.T @ rows + np.diag(pull)), old
    for _ in range(60):
        estimates, targets, end = rows @ fitted, np.zeros(len(rows)), len(rows)
        for turns, target in reversed(games):
            for place in range(end - 1, end - len(turns) - 1, -1):
                targets[place] = target
                target = TRACE * target + (1 - TRACE) * estimates[place]
            end -= len(turns)
        fitted = solve @ (rows.T @ targets + pull * old)
    return dict(zip(names, fitted.tolist(), strict=True))


def main(rounds: int, seed: int = FIRST_SEED) -> None:
    weights, games = dict(scoring.WEIGHTS), []
    for _ in range(rounds):
        won = Counter()
        for number in range(GAMES_A_ROUND):
            game = MIX[number % len(MIX)]
            games.append(play(game, 2 + number // len(MIX) % 3, seed := seed + 1))
            won[game] += 100 * (games[-1][1] > 0) * len(MIX) / MIX.count(game) / GAMES_A_ROUND
        del games[: -ROUNDS_KEPT * GAMES_A_ROUND]
        weights = fit(games, weights)
        scoring.WEIGHTS.update({name: round(value, 3) for name, value in weights.items() if name[0] != "_"})
        FILE.write_text(
            HEAD + "".join(f'"{name}" = {value}\n' for name, value in sorted(scoring.WEIGHTS.items()))
        )
        print(", ".join(f"{game} {percent:.0f}%" for game, percent in won.items()), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
