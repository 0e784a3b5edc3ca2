"""Fills settings dataclasses from TOML values, and names the key of every mistake.

A number's field says what it may be: `Annotated[int, range(2, 28), 0, "A note for whoever gets it wrong."]`.
"""

import dataclasses
import re
import tomllib
from difflib import get_close_matches
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from controller.text import ODD_SPACES
from engines.core.english import listed
from engines.core.errors import InvalidError

T = TypeVar("T")

_WANTED = {
    bool: "true or false, with no quotes",
    str: "text in quotes",
    Path: "a path in quotes",
}

_PASTED = ODD_SPACES | {"\u201c": '"', "\u201d": '"', "\u2018": "'", "\u2019": "'"}
_QUOTED_OR_PASTED = re.compile(rf"\".*?\"|'.*?'|\u201c.*?\u201d|[{''.join(_PASTED)}]")
_FENCE = re.compile(r"^```.*", re.MULTILINE)
_ENDLESS_DIGITS = re.compile(r"[0-9_]{100,}")


def parse(text: str) -> dict[str, Any]:
    """TOML, even as pasted from a web page or a word processor. Raises `tomllib.TOMLDecodeError`."""
    try:
        return _loads(text)
    except tomllib.TOMLDecodeError:
        return _loads(_QUOTED_OR_PASTED.sub(_straighten, _FENCE.sub("", text)))


def _loads(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InvalidError("It has brackets inside brackets, hundreds deep. Take them out.") from None
    except ValueError as error:
        shorter = _ENDLESS_DIGITS.sub("9" * 99, text)
        if isinstance(error, tomllib.TOMLDecodeError) or shorter == text:
            raise
        return _loads(shorter)  # Python reads no number that long. A shorter one is refused by its key.


def _straighten(found: re.Match[str]) -> str:
    """What stands between quotes is left as it is."""
    text = found[0]
    return f'"{text[1:-1]}"' if text[0] == "\u201c" and text[1:] else _PASTED.get(text, text)


def read(kind: type[T], data: dict[str, Any], folder: Path) -> T:
    """A relative path counts from `folder`. Raises `InvalidError` with every mistake."""
    reader = _Reader(folder, keys(kind))
    settings: T = reader.value(kind, data, "")
    if reader.mistakes:
        raise InvalidError(*reader.mistakes)
    return settings


def keys(kind: Any, prefix: str = "") -> list[str]:
    """The full name of every key and section, such as readers.spi.pads.gain."""
    found = []
    for name, hint in _hints(kind).items():
        found.append(prefix + name)
        for inner in filter(dataclasses.is_dataclass, (hint, *get_args(hint))):
            found += keys(inner, f"{prefix}{name}.")
    return found


def _hints(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: hints[field.name] for field in dataclasses.fields(kind)}


class _Reader:
    """Mistakes never quote a value, since one may be a password."""

    def __init__(self, folder: Path, every_key: list[str]) -> None:
        self.mistakes: list[str] = []
        self._every_key = every_key
        self._folder = folder

    def value(self, kind: Any, data: Any, key: str) -> Any:
        if get_origin(kind) in (UnionType, Union):
            kind = next(each for each in get_args(kind) if each is not NoneType)
        if get_origin(kind) is Annotated:
            return self._number(get_args(kind)[1:], data, key)
        if dataclasses.is_dataclass(kind):
            if isinstance(data, dict):
                return self._section(kind, data, key)
            return self._wrong(key, f"a section, which starts with a line [{key}]")
        if get_origin(kind) is tuple:
            return self._list(get_args(kind), data, key)
        if issubclass(kind, Enum):
            choices = {str(each.value): each for each in kind}
            chosen = isinstance(data, str) and choices.get(data.strip().lower())
            return chosen or self._wrong(key, listed(choices, "or"))
        return self._plain(kind, data, key)

    def _plain(self, kind: type, data: Any, key: str) -> Any:
        if kind is Path and isinstance(data, str):
            return self._path(data, key)
        return data if type(data) is kind else self._wrong(key, _WANTED[kind])

    def _number(self, marks: tuple[range | int | str, ...], data: Any, key: str) -> Any:
        if isinstance(data, str) and re.fullmatch(r"\s*[0-9]{1,12}\s*", data):
            data = int(data)
        allowed = [mark for mark in marks if not isinstance(mark, str)]
        if type(data) is int and any(
            data in each if isinstance(each, range) else data == each for each in allowed
        ):
            return data
        wanted = (
            f"a whole number from {each[0]} to {each[-1]}" if isinstance(each, range) else str(each)
            for each in allowed
        )
        return self._wrong(key, listed(wanted, "or"), *(mark for mark in marks if isinstance(mark, str)))

    def _path(self, text: str, key: str) -> Any:
        try:
            if text.strip() and text.isprintable():
                return self._folder / Path(text).expanduser()
        except RuntimeError:  # ~name, with no such user
            pass
        return self._wrong(key, "a path that can exist, such as /home/pi/games")

    def _list(self, kinds: tuple[Any, ...], data: Any, key: str) -> Any:
        if not isinstance(data, list):
            sections = dataclasses.is_dataclass(kinds[0])
            return self._wrong(
                key, f"sections that each start [[{key}]]" if sections else "a list in [brackets]"
            )
        if kinds[-1] is not ... and len(data) != len(kinds):
            return self._wrong(key, f"a list of {len(kinds)}")
        return tuple(self.value(kinds[0], item, f"{key}[{number}]") for number, item in enumerate(data, 1))

    def _section(self, kind: Any, data: dict[str, Any], key: str) -> Any:
        hints, before = _hints(kind), len(self.mistakes)
        prefix = f"{key}." if key else ""
        values = {}
        for written, item in data.items():
            name = written.lower().replace("-", "_")
            if name in values:
                self.mistakes.append(f"{prefix}{name} is set twice. Keep one.")
            elif name in hints:
                values[name] = self.value(hints[name], item, prefix + name)
            else:
                self.mistakes.append(f"{prefix}{written} is not a setting. {self._mend(name, hints)}")
        for field in dataclasses.fields(kind):
            if field.name not in values and field.default is field.default_factory is dataclasses.MISSING:
                self.mistakes.append(f"{prefix}{field.name} is missing. Add it.")
        if len(self.mistakes) > before:
            return None
        try:
            return kind(**values)
        except InvalidError as error:
            self.mistakes += [f"{key}: {reason}" if key else reason for reason in error.reasons]
            return None

    def _mend(self, name: str, hints: dict[str, Any]) -> str:
        """A key under the wrong heading is the commonest slip: TOML gives it to the last one above it."""
        homes = [key.rpartition(".")[0] for key in self._every_key if key.rpartition(".")[2] == name]
        if homes:
            places = (f"under {home}" if home else "at the top, before any section" for home in homes)
            return f"It belongs {listed(places, 'or')}."
        near = get_close_matches(name, hints, 1)
        return f"Did you mean {near[0]}?" if near else f"The keys here are {listed(hints)}."

    def _wrong(self, key: str, wanted: str, *notes: str) -> Any:
        self.mistakes.append(" ".join([f"{key} must be {wanted}.", *notes]))
