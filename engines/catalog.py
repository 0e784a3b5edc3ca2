"""Every game that the table can play: the `GAMES` of each folder's `game` module."""

from importlib import import_module
from pathlib import Path

from engines.core.game import Game

_FOUND = [
    (path.parent, game)
    for path in sorted(Path(__file__).parent.glob("*/game.py"))
    if path.parent.name != "core"
    for game in import_module(f"engines.{path.parent.name}.game").GAMES.values()
]

GAMES: dict[str, Game] = {game.id: game for _, game in _FOUND}
FOLDERS: dict[str, Path] = {game.id: folder for folder, game in _FOUND}
