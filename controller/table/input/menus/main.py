"""The table's menu. Everything that has no key of its own is reached from here."""

from collections.abc import Callable
from functools import partial

from controller.table.input import questions
from controller.table.input.dialog import BackError, Branch, branch, choose, confirm, latest_origin
from controller.table.input.menus import (
    asking,
    equipment,
    lesson,
    packing,
    preferences,
    rules,
    set_up,
    welcome,
)
from controller.table.input.menus.box_values import box_values_menu
from controller.table.input.menus.new_game import new_game
from controller.table.input.menus.own_guide import own_guide_menu
from controller.table.input.menus.phones import phones_menu
from controller.table.input.menus.tagging.menu import tags_menu
from controller.table.input.parts import Parts
from controller.table.origin import Origin

Items = dict[str, tuple[str, Branch]]
_GAMES_OFFERED = 20
_GAME_NUMBERS = {
    "new": 1,
    "resume": 2,
    "end": 3,
    "again": 4,
    "pack": 5,
    "rebuild": 6,
    "set-up": 7,
    "learn": 8,
    "rules": 9,
}
_BETWEEN_GAMES = {
    "new": 1,
    "resume": 2,
    "welcome": 2,  # only until there is a game to resume
    "end": 3,
    "learn": 3,  # with no game there is none to end, nor to ask about
    "again": 4,
    "ask": 5,
    "rules": 5,
    "game": 6,
    "settings": 7,
    "phones": 8,
    "tags": 9,
}


async def main_menu(table: Parts) -> None:
    game = table.games.current
    playing = bool(game and game.prompt)
    ask, undo = ("Questions", partial(asking.ask_menu, table)), ("Undo", _with_origin(table.moves.undo))
    if playing:
        items: Items = {
            "ask": ask,
            "undo": undo,
            "mend": ("Check and correct", partial(branch, "Check and correct.", _mending(table))),
            "again": ("Hear again", partial(_hear_again, table)),
            "look": ("Look at a piece", _now(partial(questions.toggle_look, table))),
        }
    else:
        items = {name: item for name, item in _games(table).items() if name in _BETWEEN_GAMES}
        if game:
            del items["learn"], items["rules"]
            items |= {"ask": ask, "undo": undo}
        elif welcome.is_due(table):
            items = {"new": items["new"], "welcome": _settings(table)["welcome"]} | items
    items["game"] = ("Game", partial(branch, "Game.", _games(table), numbers=_GAME_NUMBERS))
    items["settings"] = ("Settings", partial(_settings_menu, table))
    items["phones"] = ("Phones and earphones", partial(phones_menu, table))
    items["tags"] = ("Tags", partial(tags_menu, table))
    if game and not playing:  # it has just ended, so Select alone plays it again
        items = {"again": items["again"]} | items
    await branch("Menu.", items, numbers={} if playing else _BETWEEN_GAMES)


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
    if table.games.current or table.records.listed_games():
        items["again"] = ("Same again", _now(table.moves.play_again))
    if (game := table.games.current) and packing.has_pieces(game):
        items["pack"] = ("Pack away", partial(packing.pack_away, table))
        items["rebuild"] = ("Set the pieces up again", partial(packing.rebuild, table))
    if set_up.steps_of(table):
        items["set-up"] = ("Set-up, step by step", partial(set_up.again, table))
    items["learn"] = ("Learn to play", partial(lesson.learn, table))
    items["rules"] = ("The rules", partial(rules.any_rules, table))
    return items


async def _settings_menu(table: Parts) -> None:
    items = _settings(table)
    numbers = {item: number for number, item in enumerate(items, 1)} | equipment.NUMBERS
    await branch("Settings.", items | equipment.settings_items(table), numbers=numbers)


def _settings(table: Parts) -> Items:
    has_people = table.games.current and table.announcer.learners.people
    guide = "Turn the guide off" if table.records.preferences.guided else "Turn the guide on"
    return {
        "speech": ("Speech", partial(preferences.speech_menu, table)),
        "guide": (guide, partial(preferences.toggle_guide, table)),
        "box": ("Box values", partial(box_values_menu, table)),
        "welcome": ("Introduction", partial(welcome.introduce, table)),
    } | ({"own-guide": ("Guide for one player", partial(own_guide_menu, table))} if has_people else {})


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
            await packing.offer_rebuild(table)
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
