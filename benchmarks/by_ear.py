"""Spoken words a turn, and inputs for each piece, in Engines of War games with real pieces."""

from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.report import Row
from engines.catalog import GAMES
from engines.core.line import Verbosity
from engines.core.testing.setups import NAMES
from tests.engines.castle_panic.real_box import CHANCE, answers
from tests.support.table import Rig

GAME = "engines-of-war"
WORDS = {
    ("trusted", "normal"): 80,
    ("trusted", "brief"): 40,
    ("tracked", "normal"): 130,
    ("tracked", "brief"): 60,
}
INPUTS = 2
GAME_COUNT = 100
_MEMORY = "/dev/shm"  # nothing is timed here, so the disk need not be waited for
VERBS = list(GAMES[GAME].verbs)
_FROM_HAND = ("action", "ammunition", "hit-card")


def give(rig: Rig, option: str, pieces: set[str]) -> tuple[int, bool]:
    """One answer, on the number pad: the inputs that it took, and whether a piece was played or drawn."""
    prompt, options = rig.state["prompt"], rig.options
    if option in pieces and prompt["kind"] != "task":
        rig.lay(option)
        return 1, prompt["kind"] in (*_FROM_HAND, "card", "token")
    if option == "done" or option == options[0]:
        rig.press("done" if option == "done" else "select")
        return 1, False
    if prompt["kind"] == "action":
        number = VERBS.index(option) + 1
    else:
        number = int(option) if option.isdecimal() else options.index(option) + 1
    before, keys = rig.state["revision"], len(str(number))
    rig.press(*str(number))
    if rig.state["revision"] == before:  # in a long list, the first digit waits for a second
        rig.press("select")
        keys += 1
    return keys, False


def play(rig: Rig, seat: str, seed: int, moves: list[str], players: int) -> tuple[list[int], int, int]:
    """The words of each turn, from its announcement to the next; then the game's inputs, and its pieces."""
    rig.start(GAME, [{"name": name, "seat": seat} for name in NAMES[:players]], seed, chance=CHANCE)
    pieces = {piece["id"] for game in rig.table.games() if game["id"] == GAME for piece in game["pieces"]}
    first = len(rig.ears.utterances)
    costs = [give(rig, option, pieces) for option in moves]
    assert rig.state["result"] is not None
    turns: list[int] = []
    for utterance in rig.ears.utterances[first:]:
        if utterance.news and "'s turn." in utterance.text:
            turns.append(0)
        if turns:
            turns[-1] += len(utterance.text.split())
    return turns, sum(inputs for inputs, _ in costs), sum(piece for _, piece in costs)


def measure() -> Iterator[Row]:
    for seat in ("trusted", "tracked"):
        games = [(seed, 2 + seed % 4) for seed in range(GAME_COUNT)]
        scripts = [(seed, answers(GAME, [seat] * players, seed), players) for seed, players in games]
        for verbosity in (Verbosity.NORMAL, Verbosity.BRIEF):
            with TemporaryDirectory(dir=_MEMORY) as folder, Rig(Path(folder)) as rig:
                rig.press(*["verbosity"] * 2 * (verbosity is Verbosity.BRIEF))
                played = [play(rig, seat, *script) for script in scripts]
            words, target = [count for turns, _, _ in played for count in turns], WORDS[seat, verbosity]
            figure = f"median {median(words):.0f}, 90th percentile {quantiles(words, n=10)[-1]:.0f}"
            yield Row(
                f"Words a turn, {seat} seat, {verbosity}", f"median {target}", figure, median(words) <= target
            )
        ratios = [inputs / pieces for _, inputs, pieces in played]
        figure = (
            f"mean {mean(ratios):.2f}, median {median(ratios):.2f}, 90th percentile "
            f"{quantiles(ratios, n=10)[-1]:.2f}"
        )
        yield Row(f"Inputs for each piece, {seat} seat", f"mean {INPUTS}", figure, mean(ratios) <= INPUTS)
