"""A whole game as one JSON file: the bug report, and the way to another table."""

import json
from importlib.metadata import version
from pathlib import Path
from typing import Any

from controller.table.storage.disk import write_private
from controller.table.storage.game_file import WholeGame, upgrade_step
from controller.text import decode_text
from engines.core.codec import decode, encode
from engines.core.errors import InvalidError

FORMAT = 2
KIND = "tablecrier-game"
MOST_BYTES = 64 * 2**20


def write(path: Path, game: WholeGame) -> None:
    """A line for each step, so that two exports can be compared."""
    head = {"kind": KIND, "format": FORMAT, "release": version("tablecrier"), **encode(game)}
    steps = ",\n".join(_compact(step) for step in head.pop("steps"))
    fields = "".join(f"{_compact(name)}:{_compact(value)},\n" for name, value in head.items())
    try:
        if path.exists() and not (path.is_file() and KIND in _text(path)[:200]):
            raise InvalidError(f"{path} is there already, and is not an exported game. Choose another name.")
        write_private(path, f'{{{fields}"steps":[\n{steps}\n]}}\n')
    except OSError as error:
        raise InvalidError(f"{path} cannot be written: {error.strerror}.") from error


def read(path: Path) -> WholeGame:
    try:
        document = json.loads(_text(path))
    except OSError as error:
        raise InvalidError(f"{path} cannot be read: {error.strerror}.") from error
    except InvalidError:
        raise
    except (ValueError, RecursionError) as error:
        raise InvalidError(f"{path} is not an exported game, or was cut short: {error}.") from error
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise InvalidError(f"{path} is not an exported game. Make one with: tablecrier export FILE")
    if isinstance(document.get("format"), int) and document["format"] > FORMAT:
        raise InvalidError(f"{path} was written by a newer tablecrier. Upgrade to open it.")
    try:
        for step in document["steps"]:
            upgrade_step(step)
        game = decode(WholeGame, {name: document[name] for name in ("setup", "current", "steps", "fault")})
        _check(game)
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise InvalidError(f"{path} is damaged: {type(error).__name__}: {str(error)[:100]}.") from error
    return game


def _check(game: WholeGame) -> None:
    """The codec takes a value of any type, and these are spoken or stored as they are."""
    setup, steps = game.setup, game.steps
    texts = [setup.game, setup.seed, *(seat.name for seat in setup.seats), *(step.label for step in steps)]
    texts += [text for step in steps for text in (*step.answers, *(use.piece for use in step.used.values()))]
    "".join(texts).encode()
    if type(game.current) is not int or game.current not in range(len(steps)):
        raise ValueError("current is not the number of a step")


def _text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InvalidError(f"{path} is larger than {MOST_BYTES // 2**20} MiB, so it is not an exported game.")
    return decode_text(data)


def _compact(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))
