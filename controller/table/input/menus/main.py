"""The table's menu. Everything that has no key of its own is reached from here."""

from collections.abc import Callable
from functools import partial

from controller.table.input import questions
from controller.table.input.dialog import BackError, Branch, branch, choose, confirm, latest_origin
from controller.table.input.menus import asking, preferences
from controller.table.input.menus.box_values import box_values_menu
from controller.table.input.menus.new_game import new_game
from controller.table.input.menus.phones import phones_menu
from controller.table.input.menus.tagging.menu import tags_menu
from controller.table.input.parts import Parts
from controller.table.origin import Origin

Items = dict[str, tuple[str, Branch]]
_GAMES_OFFERED = 20


async def main_menu(table: Parts) -> None:
    game = table.games.current
    if game and game.prompt:
        items: Items = {
            "ask": ("Questions", partial(asking.ask_menu, table)),
            "undo": ("Undo", _with_origin(table.moves.undo)),
            "mend": ("Check and correct", partial(branch, "Check and correct.", _mending(table))),
            "again": ("Hear again", partial(_hear_again, table)),
            "look": ("Look at a piece", _now(partial(questions.toggle_look, table))),
            "game": ("Game", partial(branch, "Game.", _games(table))),
        }
    else:
        items = _games(table)
        if game:
            items |= {
                "ask": ("Questions", partial(asking.ask_menu, table)),
                "undo": ("Undo", _with_origin(table.moves.undo)),
            }
    items["settings"] = ("Settings", partial(branch, "Settings.", _settings(table)))
    items["phones"] = ("Phones and earphones", partial(phones_menu, table))
    items["tags"] = ("Tags", partial(tags_menu, table))
    await branch("Menu.", items)


def _mending(table: Parts) -> Items:
    return {
        "read-back": ("Read-back", partial(asking.read_back, table)),
        "correct": ("Correct a fact", _with_origin(table.moves.correct)),
        "redo": ("Redo", _now(table.moves.redo)),
        "walk": ("Walk the board", partial(asking.walk, table)),
        "explain": ("Explain the last rule", _now(partial(questions.explain, table))),
    }


def _games(table: Parts) -> Items:
    items: Items = {"new": ("New game", partial(new_game, table))}
    if _saved_games(table):
        items["resume"] = ("Resume a game", partial(_resume, table))
    if table.games.current:
        items["end"] = ("End this game", partial(_end, table))
    return items


def _settings(table: Parts) -> Items:
    guide = "Turn the guide off" if table.records.preferences.guided else "Turn the guide on"
    return {
        "speech": ("Speech", partial(preferences.speech_menu, table)),
        "guide": (guide, partial(preferences.toggle_guide, table)),
        "box": ("Box values", partial(box_values_menu, table)),
    }


def _saved_games(table: Parts) -> dict[str, str]:
    saved = table.records.unfinished_games()
    return {f"game-{number}": label for number, label in saved.items() if number != table.games.number}


async def _resume(table: Parts) -> None:
    """A page at a time, since a table may hold a thousand."""
    games = list(_saved_games(table).items())
    while True:
        page, games = dict(games[:_GAMES_OFFERED]), games[_GAMES_OFFERED:]
        older = {"older": "Older games"} if games else {}
        item = await choose("Which game? The latest is first.", page | older)
        if item in page:
            table.moves.resume_game(int(item.removeprefix("game-")))
            return


async def _end(table: Parts) -> None:
    if table.games.game.prompt and not await confirm("End this game?"):
        raise BackError
    table.moves.end_game()


async def _hear_again(table: Parts) -> None:
    """Select keeps stepping the same way."""
    item, place = "earlier", 0
    while True:
        words, place = questions.entry_beside(table, place, 1 if item == "earlier" else -1)
        item = await choose(words, {"earlier": "Earlier", "later": "Later"}, start=item, lists=False)


def _now(action: Callable[[], None]) -> Branch:
    async def run() -> None:
        action()

    return run


def _with_origin(action: Callable[[Origin], None]) -> Branch:
    async def run() -> None:
        action(await latest_origin())

    return run
