"""The inputs, and the seconds of sound, that a game with real pieces costs."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from statistics import mean, median
from typing import Any

from benchmarks import release, sound
from benchmarks.report import Row
from benchmarks.tables import give_earphone, unhurried_rig

GAMES = 8
FRIENDS = ["tracked", "trusted", "trusted", "trusted"]
_PLAYED_OR_DRAWN = ("action", "ammunition", "hit-card", "card", "token", "pay")
_DRAFT_SCANS = ("row", "face-up")


def played(game: str, kinds: list[str], games: int) -> Iterator[tuple[list[Any], list[Any], list[Any]]]:
    """Each game's full list of answers, the inputs that were enough, and what was said."""
    from tests.by_hand.player import Players
    from tests.by_hand.scripts import script, start_afresh

    for seed in range(games):
        with unhurried_rig() as rig:
            answers = script(rig, game, kinds, seed)
            start_afresh(rig)
            yield answers, Players(rig, answers).play().inputs, rig.ears.utterances


def _beyond_pieces(game: str, kinds: list[str]) -> tuple[list[int], list[int]]:
    """For each trusted seat's turn: the inputs that were no piece played or drawn, now and the long way."""
    from engines.catalog import GAMES as CATALOG

    def is_extra(answer: Any) -> bool:
        return not (
            answer.option in CATALOG[game].pieces
            and answer.kind in (*_PLAYED_OR_DRAWN, "call", "build", "choice", "defend")
        )

    def is_own(answer: Any) -> bool:
        return answer.why not in _DRAFT_SCANS and answer.kind != "character"

    now, then = [], []
    for answers, inputs, _ in played(game, kinds, GAMES):
        turns = {
            each.turn
            for each in answers
            if each.turn and each.turn_of and kinds[each.turn_of - 1] == "trusted"
        }
        own = list(filter(is_own, answers))
        long, short = Counter(each.turn for each in own if is_extra(each)), Counter[int]()
        for each in inputs:
            if is_own(each.answer) and is_extra(each.answer):
                short[each.answer.turn] += each.count
        now += [short[turn] for turn in turns]
        then += [long[turn] for turn in turns]
    return now, then


def _rounds(steps: list[tuple[int, str, int, int]], lines: list[Any]) -> dict[str, list[float]]:
    """Steps are (round, why, inputs, first line). The first round has the deal and the last the score."""
    totals: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for (number, why, count, first), (_, then, _, end) in pairwise(steps):
        totals["scans" if why in _DRAFT_SCANS else "inputs"][number] += count
        if not (why == then == "row"):
            for voice in sound.VOICES:
                totals[voice][number] += sum(
                    sound.seconds(voice, each.text, each.sound) for each in lines[first:end]
                )
    return {name: [total[number] for number in range(2, steps[-1][0])] for name, total in totals.items()}


def rounds_the_long_way(scripts: list[list[tuple[str, int, str]]]) -> list[dict[str, list[float]]]:
    results = []
    for answers in scripts:
        with unhurried_rig() as rig:
            players = [
                {"name": name, "seat": kind}
                for name, kind in zip(("Ann", "Bo", "Cy", "Di"), FRIENDS, strict=True)
            ]
            rig.start("citadels", players, chance={"cards": "table"})
            give_earphone(rig, 1)
            steps = []
            for option, number, why in answers:
                steps.append((number, why, 1, len(rig.ears.utterances)))
                (rig.enter if option.isdecimal() else rig.press)(option)
            assert rig.state["result"] is not None
            results.append(_rounds(steps, rig.ears.utterances))
    return results


def _citadels() -> Iterator[Row]:
    now, scripts = [], []
    for answers, inputs, lines in played("citadels", FRIENDS, GAMES // 2):
        now.append(
            _rounds(
                [(each.answer.round, each.answer.why, each.count, each.first_line) for each in inputs], lines
            )
        )
        scripts.append([(each.option, each.round, each.why) for each in answers])
    then = release.measured(rounds_the_long_way, scripts)
    titles = {"inputs": ("inputs", 14, ""), "scans": ("the draft's scans, with the whole row read", None, "")}
    titles |= {voice: (f"seconds of sound, {voice}", 90, " s") for voice in sound.VOICES}
    for name, (title, target, unit) in titles.items():
        figure, before = (
            median(value for game in games for value in game[name]) if games else 0 for games in (now, then)
        )
        met = figure <= target if target else None
        released = f"median {before:.0f}{unit}" if then else ""
        goal = f"{target}{unit}" if target else ""
        yield Row(f"A four-player Citadels round: {title}", goal, f"median {figure:.0f}{unit}", met, released)


def _same_again() -> Row:
    with unhurried_rig() as rig:
        rig.start("engines-of-war", [{"seat": kind} for kind in FRIENDS], chance={"cards": "table"})
        before, keys = rig.table.table(), ("back", "6", "4")
        rig.press(*keys)
        after = rig.table.table()
    same = after["number"] > before["number"] and after["players"] == before["players"]
    return Row("The same game again, from the middle of a game", "3 inputs", f"{len(keys)} inputs", same)


def measure() -> Iterator[Row]:
    def spread(counts: list[int]) -> str:
        return f"median {median(counts):g}, mean {mean(counts):.1f}"

    for game, title, kinds in (
        ("engines-of-war", "Engines of War", FRIENDS),
        ("kastles", "Kastles", FRIENDS[:3]),
        ("citadels", "Citadels", FRIENDS),
        ("kids-citadels", "Kids' Citadels", FRIENDS),
    ):
        now, then = _beyond_pieces(game, kinds)
        target, met = ("median 1", median(now) <= 1) if game == "engines-of-war" else ("", None)
        yield Row(
            f"A trusted seat's {title} turn: inputs beyond its pieces", target, spread(now), met, spread(then)
        )
    yield from _citadels()
    yield _same_again()
