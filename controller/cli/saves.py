"""`tablecrier export` and `tablecrier replay`. The file holds secrets, so HTTP offers neither."""

import os
import sys
import traceback
from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from controller.cli.options import settings_for
from controller.panel.terminal import plain
from controller.table.game.names import name_fault
from controller.table.game.news import News
from controller.table.game.open_game import CORRECT, OpenGame
from controller.table.game.saved_games import SavedGames
from controller.table.storage import export as export_file
from controller.table.storage import folder
from controller.table.storage.database import NewerFormatError, StorageError, reading
from controller.table.storage.game_file import Fault, Step, WholeGame, read_whole
from controller.table.storage.records import Records
from engines.catalog import GAMES
from engines.core.english import listed
from engines.core.errors import InvalidError

_GAMES_LISTED = 10


def export(arguments: Namespace) -> None:
    data_dir = settings_for(arguments).data_dir
    number, label = _choose(data_dir, arguments.number)
    export_file.write(arguments.file, read_whole(data_dir / "games" / f"{number}.sqlite"))
    _show(f"Wrote game {number}, {label}, to {arguments.file}. It holds every secret of that game.")


def replay(arguments: Namespace) -> int:
    whole = export_file.read(arguments.file)
    game = _open(whole, arguments.file)
    try:
        _play_back(whole, game)
    except NewerFormatError:
        raise
    except Exception:
        _show_bug()
        _show("The replay stopped there: the program has a fault, or the file is damaged.")
        if not arguments.resume:
            return 1
    still_faulty = whole.fault is not None and _shows_fault(whole.fault, game)
    if arguments.resume:
        _adopt(whole, settings_for(arguments).data_dir)
        _show("It is now the table's current game. Any earlier game can be resumed from the menu.")
    return int(still_faulty and not arguments.resume)


def _choose(data_dir: Path, number: int | None) -> tuple[int, str]:
    """The open game, or else the one that was started last."""
    labels: dict[int, str] = {}
    if (path := data_dir / "table.sqlite").exists():
        with reading(path) as records:
            labels = dict(records.rows("SELECT number, label FROM games ORDER BY 1 DESC"))
            number = number or records.fact("game") or next(iter(labels), None)
    if not labels:
        raise InvalidError(f"There is no saved game in {data_dir}. Name the data folder with --data-dir.")
    if number is None or number not in labels:
        latest = [f"Game {each} is {label}." for each, label in labels.items()][:_GAMES_LISTED]
        raise InvalidError(f"There is no game {number}.", *map(plain, latest))
    return number, labels[number]


def _open(whole: WholeGame, path: Path) -> OpenGame:
    setup = whole.setup
    if setup.game not in GAMES:
        raise InvalidError(f"{path} holds a game that this tablecrier lacks. It has {listed(GAMES)}.")
    if fault := next(filter(None, (name_fault(seat.name) for seat in setup.seats)), None):
        raise InvalidError(f"{path} is damaged: a player's name {fault}.")
    try:
        return OpenGame(GAMES[setup.game], setup)
    except Exception as error:
        raise InvalidError(plain(f"{path} is damaged: its set-up is impossible ({error!r}).")) from error


def _play_back(whole: WholeGame, game: OpenGame) -> None:
    """Each step starts from the one that the file holds, so a changed rule spoils only its own."""
    dealt, news = OpenGame.deal(game.definition, whole.setup)
    _tell(game, news, as_saved=game.plays_as_saved(dealt.step, whole.steps[0]))
    for number, (before, saved) in enumerate(pairwise(whole.steps[: whole.current + 1]), 1):
        game.load(before)
        if saved.answers and game.prompt and saved.answers[0] in game.prompt.options:
            _show_answer(f"{number}.", game, saved.answers)
            step, news = game.work_out(saved.answers, exact=saved.page is not None)
        elif not saved.answers and saved.label == CORRECT:
            _show(f"{number}. {CORRECT}")
            step, news = game.work_out_correction()
        else:
            _show(f"{number}. {saved.label}")
            step, news = before, []
        _tell(game, news, as_saved=game.plays_as_saved(step, saved))
    game.load(whole.steps[whole.current])
    _show(f"Next: {game.question.text}" if game.question else "The game is over.")


def _shows_fault(fault: Fault, game: OpenGame) -> bool:
    try:
        game.load(Step(fault.save))
        _show_answer("This answer met a fault at the table.", game, fault.answers)
        _, news = game.work_out(fault.answers)
    except Exception:
        _show_bug()
        return True
    _tell(game, news, as_saved=True)
    _show("It works in this release.")
    return False


def _adopt(whole: WholeGame, data_dir: Path) -> None:
    with folder.lock(data_dir), closing(Records(data_dir)) as records, closing(SavedGames(records)) as games:
        games.relist()
        if records.current_game is not None:
            try:
                games.resume(records.current_game)  # for its revision, which the new game's must pass
            except StorageError:
                games.give_up_saved_game()
        games.adopt(whole)
        games.keep_up()


def _show_answer(heading: str, game: OpenGame, answers: tuple[str, ...]) -> None:
    assert game.prompt is not None and game.question is not None
    first = game.question.labels[answers[0]]
    _show(f"{heading} {game.setup.seat(game.prompt.seat).name}: {', '.join((first, *answers[1:]))}")


def _tell(game: OpenGame, news: Iterable[News], *, as_saved: bool) -> None:
    for line, audience in news:
        hearers = listed(game.setup.seat(seat).name for seat in audience or ())
        _show(f"    (To {hearers}) {line.text}" if audience else f"    {line.text}")
    if not as_saved:
        _show("    This release plays that differently. The replay goes on from what was saved.")


def _show_bug() -> None:
    for line in traceback.format_exc().splitlines():
        _show(line)


def _show(line: str) -> None:
    encoding = sys.stdout.encoding
    try:
        print(plain(line).encode(encoding, "replace").decode(encoding), flush=True)
    except BrokenPipeError:  # as after `| head`, which is no reason to leave the work half done
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
