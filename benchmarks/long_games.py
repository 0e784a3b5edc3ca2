"""Answer, undo and resume in a usual game, in one ten times as long, and beside 1,000 stored games.

Also the bytes that an answer writes, since they wear a memory card out.
"""

import shutil
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from benchmarks.report import Row
from benchmarks.tables import scratch
from controller.table.game.saved_games import SavedGames
from controller.table.storage.game_file import WholeGame, read_whole
from controller.table.storage.records import Records
from tests.controller.table.storage.files import bytes_written
from tests.support.play import play
from tests.support.table import HOST, Rig

STORED = 1000
LAST_ANSWERS = 60
BACKUP_SECONDS = 0.08
"""A pause that lets each backup happen, as people's pace does."""
CASES = {
    "usual": (1, 0),
    "in a game ten times as long": (10, 0),
    f"with {STORED:,} stored games": (1, STORED),
}


def usual_game(folder: Path) -> WholeGame:
    """The one of median length, of five that the computer's choices played to the end."""
    with Rig(folder) as rig:
        for seed in range(5):
            rig.start("engines-of-war", [*"ABCD"], seed)
            play(rig, 10_000)
    games = [read_whole(path) for path in folder.glob("games/*.sqlite")]
    return sorted(games, key=lambda game: game.current)[2]


def prepare(folder: Path, game: WholeGame, times: int, stored: int) -> None:
    """No real game lasts ten times as long, so the long one has the usual one's steps ten times over."""
    steps = (game.steps * times)[:-LAST_ANSWERS]
    with closing(Records(folder)) as records, closing(SavedGames(records)) as games:
        games.adopt(game)
        games.close()
        for number in range(2, stored + 1):
            for ending in (".sqlite", ".backup"):
                shutil.copyfile(records.game_path(1), records.game_path(number).with_suffix(ending))
            records.open_game(number, "Engines of War with A, B, C and D", 1)
        games.adopt(replace(game, steps=steps, current=len(steps) - 1))
        games.keep_up()


def one_round(folder: Path, answer: str) -> Iterator[tuple[str, float]]:
    with closing((rig := Rig(folder)).table) as table:
        actions = {
            "Resume": table.start,
            "Answer": lambda: table.answer(HOST, answer, None),
            "Undo": lambda: table.undo(HOST, None),
        }
        for name, action in actions.items():
            began = time.perf_counter()
            action()
            yield name, (time.perf_counter() - began) * 1000
            time.sleep(0.04 if name == "Resume" else 0)  # nobody answers before the first word
        rig.press("redo")


def bytes_for_each(folder: Path, action: str, answers: list[str]) -> float:
    """All that the process writes, to logs and backups too, up to a clean stop."""
    with Rig(folder) as rig:
        time.sleep(BACKUP_SECONDS)
        before = bytes_written("self")
        for number, answer in enumerate(answers):
            if action == "an answer":
                rig.answer(answer)
            else:
                rig.press("slower" if number % 2 else "faster")
            time.sleep(BACKUP_SECONDS)
    return (bytes_written("self") - before) / len(answers)


def wear(folder: Path, game: WholeGame) -> Iterator[Row]:
    answers = [step.answers[0] for step in game.steps[-LAST_ANSWERS:]]
    for action in ("a change of setting", "an answer"):
        usual, *others = (bytes_for_each(folder / case, action, answers) / 1000 for case in CASES)
        yield Row(f"Written for {action} in a usual game", "", f"{usual:.1f} kB")
        for case, other in zip([*CASES][1:], others, strict=True):
            figure = f"{other:.1f} kB, {other / usual:.2f} times"
            yield Row(f"Written for {action} {case}", "1.2 times", figure, other <= 1.2 * usual)


def measure() -> Iterator[Row]:
    times: dict[tuple[str, str], list[float]] = defaultdict(list)
    with scratch() as folder:
        game = usual_game(folder / "played")
        for case, sizes in CASES.items():
            prepare(folder / case, game, *sizes)
            shutil.copytree(folder / case, folder / "wear" / case)
        for step in game.steps[-LAST_ANSWERS:]:  # the cases take turns, so that they share any noise
            for case in CASES:
                for action, milliseconds in one_round(folder / case, step.answers[0]):
                    times[action, case].append(milliseconds)
        written = list(wear(folder / "wear", game))
    for action in ("Answer", "Undo", "Resume"):
        usual, *others = (statistics.median(times[action, case]) for case in CASES)
        yield Row(f"{action} in a usual game, of {game.current} answers", "", f"{usual:.1f} ms")
        for case, other in zip([*CASES][1:], others, strict=True):
            figure = f"{other:.1f} ms, {other / usual:.2f} times"
            yield Row(f"{action} {case}", "1.5 times", figure, other <= 1.5 * usual)
    yield from written
