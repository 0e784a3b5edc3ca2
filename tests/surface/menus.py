"""The table's commands, and each menu's items under the path that leads to it."""

from itertools import count

from controller.table.commands import COMMANDS
from controller.table.tags.registry import command_cards
from engines.catalog import GAMES
from tests.fixtures.showing import leave_menu
from tests.support.play import players_for
from tests.support.table import Rig

_NO_GAME = "no game"
_WHOLE_MENU_IN = "engines-of-war"
_STICKER = "(a new sticker)"
# These would change the game under the walk.
_NOT_TAKEN = (
    "start",
    "set-up",
    "welcome",
    "yes",
    "undo",
    "redo",
    "correct",
    "wrong",
    "look",
    "pause",
    "game-",
    "release-",
    "earphone-",
)
_PIECES = {*command_cards(), *(piece for game in GAMES.values() for piece in game.pieces)}
_uids = (f"04{serial:06X}D4E580" for serial in count(1))


def survey(facts, folder, released):
    """It follows a release's own paths, or else walks every menu."""
    facts.offer("commands", *COMMANDS)
    facts.offer("command cards", *command_cards())
    with Rig(folder) as rig:
        rig.ears.earphones.add(2)
        for moment in (_NO_GAME, *GAMES):
            if moment in GAMES:
                rig.start(moment, players_for(moment))
                rig.table.claim(1)
            heading = f"with {moment}: menu"
            if released:
                paths = [subject.split(" > ") for subject in released.offered]
                menus = [(path, _follow(rig, path)) for first, *path in paths if first == heading]
            else:
                menus = _walk(rig, [] if moment in (_NO_GAME, _WHOLE_MENU_IN) else ["ask"], set())
            for path, items in menus:
                facts.offer(" > ".join([heading, *path]), *items)
            leave_menu(rig)


def _follow(rig, path):
    """The items at the end of the path. There are none if it breaks off."""
    rig.press("menu")
    for item in path:
        if item == _STICKER:
            rig.scan(next(_uids))
        elif item in _items(rig):
            rig.table.choose(rig.host, item, None)
        else:
            return []
    return _items(rig)


def _items(rig):
    menu = rig.menu
    return [item["id"] for item in menu["items"]] if menu else []


def _walk(rig, path, seen):
    """Each menu by the first path to it: once for each game being set up, and for each job under Tags."""
    items = _follow(rig, path)
    seat = len(path) if "computer" in items else None  # one menu is asked for each seat in turn
    game = next((item for item in path if item in GAMES and "new" in path), None)
    menu = (frozenset(items), seat, game, *path[: 2 if "tags" in path else 0])
    if not items or menu in seen:
        return
    seen.add(menu)
    yield path, items
    wants_sticker = items == ["cancel"] or ("any-order" in path and "finish" in items)
    for item in [_STICKER] if wants_sticker else items:
        walked_with_no_game = item in ("new", "tags") and rig.state["game"]
        names_a_sticker = _STICKER in path and item.removeprefix("card-") in _PIECES
        if not (item.startswith(_NOT_TAKEN) or walked_with_no_game or names_a_sticker):
            yield from _walk(rig, [*path, item], seen)
