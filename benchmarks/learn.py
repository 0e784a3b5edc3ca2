"""Train Castle Panic's network further on its own games: python -m benchmarks.learn ROUNDS [SEED]

A position at a turn's end learns how the game went on, by temporal differences. One within a turn learns what
the search made of it. Each round rewrites engines/castle_panic/computer/weights.txt. It needs NumPy.
"""

import sys
from math import exp
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engines.castle_panic.computer import network
from engines.castle_panic.computer.network import HEADS, SCALE, WIDE, Fact
from engines.castle_panic.game import GAMES
from engines.core.match import Match
from engines.core.player import Player
from engines.core.setup import Level
from engines.core.testing.setups import setup_for

FILE = Path(network.__file__).with_name("weights.txt")
HEAD = "# The network that judges a position: see network.py. `python -m benchmarks.learn` rewrites it.\n"
GAMES_A_ROUND = 120
FIRST_SEED = 1_000_000
"""Far from the seeds that are reported on."""
TRACE = 0.55
"""How far a turn's target looks ahead: 0 for the next turn's estimate, and 1 for the game's end."""
RATE = 2e-4


class Lesson(NamedTuple):
    facts: list[Fact]
    moved: bool
    target: float


def chance(odds: float) -> float:
    return 1 / (1 + exp(-max(odds, -30)))


def outcome(state) -> float:
    """Towers to spare, or a loss that came late, count for a little, so there is always something to gain."""
    if state.winners:
        return 0.88 + 0.018 * len(state.towers)
    return 0.005 + 0.15 * exp(-(state.pile_size + sum(each.health for each in state.monsters)) / 18)


def play(game: str, players: int, seed: int) -> tuple[list[Lesson], bool]:
    engine, lessons, ends = GAMES[game].open(setup_for(game, ["computer"] * players, seed)), [], []

    def think(work):
        plan = work()
        if plan and match.prompt.kind == "action":
            facts = plan.judge.appraiser.now(match.state).facts()
            lessons.append(Lesson(facts, False, chance(max(plan.scores.values()))))
        return plan

    match, player = Match.start(engine.rules, saves=False), Player(engine, think)
    while prompt := match.prompt:
        option = player.choose(match, Level.STRONG)
        if (prompt.kind, option) == ("action", "done"):
            appraiser = engine.judge(match.state, prompt, Level.STRONG).appraiser
            if appraiser.moved(match.state).winners is None:
                end = appraiser.after_move(match.state)
                ends.append((end.facts(), chance(end.score())))
        match.answer(option)
    target = outcome(match.state)
    for facts, estimate in reversed(ends):
        lessons.append(Lesson(facts, True, target))
        target = TRACE * target + (1 - TRACE) * estimate
    return lessons, bool(match.state.winners)


class Pupil:
    """The network in floating point."""

    def __init__(self) -> None:
        self.rows = {name: np.array(row) / SCALE for name, row in network.stored_rows().items()}

    def learn(self, lesson: Lesson, rate: float = RATE) -> float:
        """One step down the cross-entropy. Returns the score as it was."""
        names = [" ".join(w if isinstance(w, str) else str(int(w)) for w in fact) for fact in lesson.facts]
        stated = [self.rows.setdefault(name, np.zeros(WIDE)) for name in names]
        layer = [self.rows[f"layer {HEADS[lesson.moved]} {place}"] for place in range(WIDE + 1)]
        output, sums = self.rows[f"output {HEADS[lesson.moved]}"], sum(stated)
        outer = np.append(np.maximum(sums, 0), 1)
        inner = np.maximum(outer @ layer, 0)
        score = inner @ output + sums[0]
        step = rate * (lesson.target - chance(score))
        inner_step = step * output * (inner > 0)
        outer_step = (layer @ inner_step)[:WIDE] * (sums > 0)
        outer_step[0] += step
        output += step * inner
        for row, amount in zip(layer, outer, strict=True):
            row += amount * inner_step
        for row in stated:
            row += outer_step
        return score

    def text(self) -> str:
        whole = {name: np.rint(row * SCALE).astype(int) for name, row in self.rows.items()}
        return HEAD + "".join(f"{name}: {' '.join(map(str, r))}\n" for name, r in whole.items() if r.any())


def main(rounds: int, seed: int = FIRST_SEED) -> None:
    pupil, random, names = Pupil(), np.random.default_rng(seed), list(GAMES)
    for _ in range(rounds):
        games = [play(names[n % len(names)], 2 + n % 3, seed := seed + 1) for n in range(GAMES_A_ROUND)]
        lessons = [lesson for each, _ in games for lesson in each]
        for place in random.permutation(len(lessons)):
            pupil.learn(lessons[place])
        FILE.write_text(pupil.text())
        network.network.cache_clear()
        print(f"Won {sum(won for _, won in games)} of {len(games)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
