"""Seconds of sound a turn, and inputs for each piece, in Engines of War games with real pieces."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from statistics import mean, median, quantiles

from benchmarks import release, sound
from benchmarks.report import Row
from benchmarks.tables import give_earphone, unhurried_rig
from controller.table.ports import Utterance
from engines.catalog import GAMES
from engines.core.line import Sound
from tests.support.table import Rig

real_box = release.moved("tests.engines.castle_panic.real_box", "tests.castle_panic.real_box")

GAME = "engines-of-war"
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
FRIEND, BLIND = "The room, in a sighted friend's turn", "A blind player's turn, with an earphone"
NEWS = "Of that, the news, without cues and lists"
SECONDS = {FRIEND: 25, NEWS: None, BLIND: 50}
INPUTS = 2
HEARD_GAMES, KEPT_GAMES, COUNTED_GAMES = 12, 50, 12
VERBS = list(GAMES[GAME].verbs)
_FROM_HAND = ("action", "ammunition", "hit-card")


def give(rig: Rig, option: str, pieces: set[str]) -> tuple[int, bool]:
    """One answer, on the number pad: the inputs that it took, and whether a piece was played or drawn."""
    if rig.state["prompt"]["kind"] == "task" and option not in rig.options:  # a lone Resource asks first
        rig.press("select")
        inputs, is_piece = give(rig, option, pieces)
        return inputs + 1, is_piece
    prompt, options = rig.state["prompt"], rig.options
    if option in pieces and prompt["kind"] != "task":
        rig.lay(option)
        return 1, prompt["kind"] in (*_FROM_HAND, "card", "token")
    if option == "done" or option == options[0]:
        rig.press("done" if option == "done" else "select")
        return 1, False
    if keys_now := rig.table.table().get("keys"):
        number = int(keys_now[option])
    elif prompt["kind"] == "action":
        number = VERBS.index(option) + 1
    else:
        number = int(option) if option.isdecimal() else options.index(option) + 1
    before, keys = rig.state["revision"], len(str(number))
    rig.press(*str(number))
    if rig.state["revision"] == before:  # in a long list, the first digit waits for a second
        rig.press("select")
        keys += 1
    return keys, False


def play(rig: Rig, seats: list[str], seed: int, *, earphone: bool = False) -> float:
    """A whole game. Returns its inputs for each piece."""
    players = [{"name": name, "seat": seat} for name, seat in zip(NAMES, seats, strict=False)]
    rig.start(GAME, players, seed, chance=real_box.CHANCE)
    if earphone:
        give_earphone(rig, 1)
    pieces = {piece["id"] for game in rig.table.games() if game["id"] == GAME for piece in game["pieces"]}
    costs = []
    for option in real_box.answers(GAME, seats, seed):
        before = len(rig.ears.utterances)
        costs.append(give(rig, option, pieces))
        if not hasattr(Utterance, "opens_turn"):
            mark_turn(rig, before)
    assert rig.state["result"] is not None
    return sum(inputs for inputs, _ in costs) / sum(piece for _, piece in costs)


def mark_turn(rig: Rig, first: int) -> None:
    """The first release marked a turn only with a sound. Its view tells whose turn it is."""
    for line in rig.ears.utterances[first:]:
        if line.sound is Sound.YOUR_TURN and line.news:
            object.__setattr__(line, "opens_turn", rig.view["seat"])


def seconds_a_turn() -> dict[str, dict[str, list[float]]]:
    """By voice, then by who plays. Seat 1 is blind, and the others are trusted and have no channel."""
    turns: list[tuple[str, list[Utterance]]] = []
    with unhurried_rig() as rig:
        for seed in range(HEARD_GAMES):
            first, heard = len(rig.ears.utterances), []
            play(rig, ["tracked", *["trusted"] * (1 + seed % 4)], seed, earphone=True)
            for line in rig.ears.utterances[first:]:
                if seat := getattr(line, "opens_turn", None):
                    who, heard = BLIND if seat == 1 else FRIEND, []
                    turns.append((who, heard))
                if turns and (line.seat is None or turns[-1][0] == BLIND):
                    heard.append(line)

    turns += [(NEWS, [line for line in lines if line.news]) for who, lines in turns if who == FRIEND]

    def length(voice: str, lines: list[Utterance]) -> float:
        return sum(sound.seconds(voice, line.text, line.sound) for line in lines)

    return {
        voice: {who: [length(voice, lines) for whose, lines in turns if whose == who] for who in SECONDS}
        for voice in sound.VOICES
    }


def inputs_a_piece(seat: str) -> list[float]:
    with unhurried_rig() as rig:
        return [play(rig, [seat] * (2 + seed % 4), seed) for seed in range(COUNTED_GAMES)]


def boards_by_ear() -> Row:
    from engines.castle_panic.game import GAMES as CASTLE_PANIC
    from tests.by_ear.test_listener import follow

    games, kept, boards = list(product(CASTLE_PANIC, range(KEPT_GAMES))), 0, 0
    for game, seed in games:
        with suppress(AssertionError):
            boards += follow(game, seed)
            kept += 1
    figure = f"{kept} of {len(games)} games, at {boards:,} moments"
    return Row("The whole board, with each Monster's health, kept by ear", "all", figure, kept == len(games))


def _seconds(turns: list[float]) -> str:
    return f"median {median(turns):.1f} s, 90th percentile {quantiles(turns, n=10)[-1]:.0f} s"


def _inputs(ratios: list[float]) -> str:
    return f"mean {mean(ratios):.2f}, 90th percentile {quantiles(ratios, n=10)[-1]:.2f}"


def measure() -> Iterator[Row]:
    now, then = seconds_a_turn(), release.measured(seconds_a_turn)
    for who, target in SECONDS.items():
        for voice in sound.VOICES:
            turns, released = now[voice][who], _seconds(then[voice][who]) if then else ""
            title = f"{who}: {voice}"
            if target:
                yield Row(title, f"median {target} s", _seconds(turns), median(turns) <= target, released)
            else:
                yield Row(title, "", _seconds(turns), released=released)
    yield boards_by_ear()
    for seat in ("trusted", "tracked"):
        ratios, before = inputs_a_piece(seat), release.measured(inputs_a_piece, seat)
        title, released = f"Inputs for each piece, {seat} seat", _inputs(before) if before else ""
        yield Row(title, f"mean {INPUTS}", _inputs(ratios), mean(ratios) <= INPUTS, released)
