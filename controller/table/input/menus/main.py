"""The table's menu. Everything that has no key of its own is reached from here."""

from collections.abc import Callable
from functools import partial

from controller.table.input import questions
from controller.table.input.desk import Desk
from controller.table.input.dialog import BackError, Branch, branch, choose, confirm
from controller.table.input.menus import asking, preferences
from controller.table.input.menus.box_values import box_values_menu
from controller.table.input.menus.new_game import new_game
from controller.table.input.menus.phones import phones_menu
from controller.table.input.menus.tagging.menu import tags_menu

Items = dict[str, tuple[str, Branch]]
_GAMES_OFFERED = 20


async def main_menu(desk: Desk) -> None:
    sitting = desk.shelf.sitting
    if sitting and sitting.prompt:
        items: Items = {
            "ask": ("Questions", partial(asking.ask_menu, desk)),
            "undo": ("Undo", _now(desk.undo)),
            "mend": ("Check and correct", partial(branch, "Check and correct.", _mending(desk))),
            "again": ("Hear again", partial(_hear_again, desk)),
            "look": ("Look at a piece", _now(desk.toggle_look)),
            "game": ("Game", partial(branch, "Game.", _games(desk))),
        }
    else:
        items = _games(desk)
        if sitting:
            items |= {"ask": ("Questions", partial(asking.ask_menu, desk)), "undo": ("Undo", _now(desk.undo))}
    items["settings"] = ("Settings", partial(branch, "Settings.", _settings(desk)))
    items["phones"] = ("Phones and earphones", partial(phones_menu, desk))
    items["tags"] = ("Tags", partial(tags_menu, desk))
    await branch("Menu.", items)


def _mending(desk: Desk) -> Items:
    return {
        "read-back": ("Read-back", partial(asking.read_back, desk)),
        "correct": ("Correct a fact", _now(desk.correct)),
        "redo": ("Redo", _now(desk.redo)),
        "walk": ("Walk the board", partial(asking.walk, desk)),
        "explain": ("Explain the last rule", _now(partial(questions.explain, desk))),
    }


def _games(desk: Desk) -> Items:
    items: Items = {"new": ("New game", partial(new_game, desk))}
    if _saved_games(desk):
        items["resume"] = ("Resume a game", partial(_resume, desk))
    if desk.shelf.sitting:
        items["end"] = ("End this game", partial(_end, desk))
    return items


def _settings(desk: Desk) -> Items:
    guide = "Turn the guide off" if desk.records.preferences.guided else "Turn the guide on"
    return {
        "speech": ("Speech", partial(preferences.speech_menu, desk)),
        "guide": (guide, partial(preferences.toggle_guide, desk)),
        "box": ("Box values", partial(box_values_menu, desk)),
    }


def _saved_games(desk: Desk) -> dict[str, str]:
    saved = desk.records.unfinished_games()
    return {f"game-{number}": label for number, label in saved.items() if number != desk.shelf.number}


async def _resume(desk: Desk) -> None:
    """A page at a time, since a table may hold a thousand."""
    games = list(_saved_games(desk).items())
    while True:
        page, games = dict(games[:_GAMES_OFFERED]), games[_GAMES_OFFERED:]
        older = {"older": "Older games"} if games else {}
        item = await choose("Which game? The latest is first.", page | older)
        if item in page:
            desk.resume_game(int(item.removeprefix("game-")))
            return


async def _end(desk: Desk) -> None:
    if desk.sitting.prompt and not await confirm("End this game?"):
        raise BackError
    desk.end_game()


async def _hear_again(desk: Desk) -> None:
    """Select keeps stepping the same way."""
    item = "earlier"
    while True:
        words = desk.crier.past_news(1 if item == "earlier" else -1)
        item = await choose(words, {"earlier": "Earlier", "later": "Later"}, start=item, lists=False)


def _now(action: Callable[[], None]) -> Branch:
    async def run() -> None:
        action()

    return run
