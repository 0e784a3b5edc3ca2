"""The command line's words. Each `handler` names a module of this package, and a function in it."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from controller.cli import appliance_arguments
from engines.catalog import GAMES

_LONGEST_PAUSE = 3600


def parser() -> ArgumentParser:
    main = ArgumentParser(prog="tablecrier", description="A talking companion for physical board games.")
    main.add_argument("--version", action="version", version=f"tablecrier {version('tablecrier')}")
    commands = main.add_subparsers(required=True, metavar="COMMAND")

    _serving(_command(commands, "run", "run:run", "start the table, and resume the saved game"))

    demo = _serving(_command(commands, "demo", "demo:demo", "watch computer players play a narrated game"))
    demo.add_argument("--game", choices=GAMES, default="engines-of-war")
    _playing(demo)
    demo.add_argument(
        "--pause", type=_seconds, default=1.0, metavar="SECONDS", help="the least between moves (default: 1)"
    )

    simulate = _command(commands, "simulate", "simulate:simulate", "play games silently, and count results")
    simulate.add_argument("game", choices=GAMES)
    _playing(simulate)
    simulate.add_argument("--games", type=_within(1, 10**9), default=100, metavar="N")
    simulate.add_argument("--policy", choices=("random", "computer"), default="random")
    simulate.add_argument(
        "--level", choices=("easy", "normal", "strong"), help="play as the computer, at this level"
    )
    simulate.add_argument("--json", action="store_true", help="print the results as JSON")

    _tags(commands)
    _saves(commands)

    code = _stored(_command(commands, "code", "code:code", "show the table code"))
    code.add_argument("--renew", action="store_true", help="make a new code; the old one stops working")
    appliance_arguments.add(lambda *words: _stored(_command(commands, *words)), _within)
    return main


def _tags(commands: Any) -> None:
    text = "import, export or print tags"
    tags = commands.add_parser("tags", help=text, description=f"{text.capitalize()}.")
    actions = tags.add_subparsers(required=True, metavar="ACTION")
    for name, text in (("import", "add the tags of a CSV file"), ("export", "write every tag to a CSV file")):
        _stored(_command(actions, name, f"tags:{name}_tags", text)).add_argument("file", type=Path)
    sheets = _command(actions, "print", "tags:print_cards", "write command cards and labels as a web page")
    sheets.add_argument("file", type=Path)
    sheets.add_argument("--game", choices=GAMES, help="only this game's (default: every game's)")


def _saves(commands: Any) -> None:
    export = _stored(
        _command(commands, "export", "saves:export", "write a game as one file, with its secrets")
    )
    export.add_argument("file", type=Path)
    export.add_argument("--number", type=_within(1, 10**9), metavar="N", help="default: the open game")
    replay = _stored(_command(commands, "replay", "saves:replay", "play an exported game back, as text"))
    replay.add_argument("file", type=Path)
    replay.add_argument("--resume", action="store_true", help="also make it the table's current game")


def _command(commands: Any, name: str, handler: str, text: str) -> ArgumentParser:
    command: ArgumentParser = commands.add_parser(
        name, help=text, description=f"{text[0].upper()}{text[1:]}."
    )
    command.set_defaults(handler=handler)
    return command


def _stored(command: ArgumentParser) -> ArgumentParser:
    command.add_argument("--data-dir", type=Path, metavar="DIR", help="where games and tags are kept")
    command.add_argument("--config", type=Path, metavar="FILE", help="the settings file")
    return command


def _serving(command: ArgumentParser) -> ArgumentParser:
    command.add_argument("--host", help="the address to listen on (default: every one)")
    command.add_argument("--port", type=_within(0, 65535), help="the dashboard's port (default: 8080)")
    command.add_argument("--table", metavar="NAME", help="the table's name in MQTT topics (default: table)")
    command.add_argument("--mqtt", metavar="URL", help="mqtt://HOST:PORT (default: an embedded broker)")
    command.add_argument("--mqtt-port", type=_within(0, 65535), help="the embedded broker's port")
    command.add_argument("--speech", metavar="OUTPUT", help="speaker (default), none or wav:DIR")
    return _stored(command)


def _playing(command: ArgumentParser) -> None:
    command.add_argument("--players", type=_players, default=3, metavar="N")
    command.add_argument("--seed", metavar="S", help="the same seed gives the same games")


def _players(text: str) -> int:
    """The game judges a number, and names its own range."""
    with suppress(ValueError):
        return int(text)
    counts = [count for game in GAMES.values() for count in game.players]
    return _within(min(counts), max(counts))(text)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) <= _LONGEST_PAUSE:
            return float(text)
    raise ArgumentTypeError(f"use a number of seconds from 0 to {_LONGEST_PAUSE}")


def _within(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        with suppress(ValueError):
            if least <= int(text) <= most:
                return int(text)
        raise ArgumentTypeError(f"use a whole number from {least} to {most}")

    return number
