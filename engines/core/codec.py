"""Dataclasses to JSON values and back, by their type hints."""

import dataclasses
from collections import Counter
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
Coder = Callable[[Any], Any]

_PLAIN = frozenset((int, str, bool, float, NoneType))


def encode(value: Any) -> Any:
    """A deep copy made of dicts, lists, strings, numbers and None. Every answer waits for several."""
    kind: Any = type(value)
    return value if kind in _PLAIN else _encoder(kind)(value)


def decode(kind: type[T], data: Any) -> T:
    """The reverse of `encode`. A missing field takes its default, so a format can grow."""
    value: T = _read(_decoder(kind), data)  # type: ignore[arg-type]
    return value


@cache
def _fields(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in dataclasses.fields(kind)}


@cache
def _encoder(kind: Any) -> Coder:
    if issubclass(kind, list | tuple):
        return _encode_items
    if issubclass(kind, Enum):
        return attrgetter("_value_")
    if issubclass(kind, dict):
        return _encode_pairs
    names = tuple(_fields(kind))
    return lambda value: {
        name: item if type(item := getattr(value, name)) in _PLAIN else encode(item) for name in names
    }


def _encode_items(items: Iterable[Any]) -> list[Any]:
    return [*items] if _PLAIN.issuperset(map(type, items)) else [*map(encode, items)]


def _encode_pairs(pairs: dict[Any, Any]) -> dict[str, Any]:
    return {
        key if type(key) is str else str(encode(key)): item if type(item) in _PLAIN else encode(item)
        for key, item in pairs.items()
    }


def _read(decoder: Coder | None, data: Any) -> Any:
    return data if decoder is None or data is None else decoder(data)


@cache
def _decoder(kind: Any) -> Coder | None:
    """None for a value that is stored as it is."""
    origin, args = get_origin(kind), get_args(kind)
    if kind is Any:
        return encode
    if origin in (UnionType, Union):
        choices = [arg for arg in args if arg is not NoneType]
        return _decoder(choices[0]) if len(choices) == 1 else encode
    if origin is tuple and args[-1] is not ...:
        parts = [*map(_decoder, args)]
        return lambda data: tuple(_read(part, each) for part, each in zip(parts, data, strict=True))
    if origin in (list, tuple):
        item = _decoder(args[0])
        return (lambda data: origin([_read(item, each) for each in data])) if item else origin
    if origin in (dict, Counter):
        key_kind, item_kind = (*args, int)[:2]
        key, item = _key_decoder(key_kind), _decoder(item_kind)
        return lambda data: origin({key(name): _read(item, each) for name, each in data.items()})
    if dataclasses.is_dataclass(kind) and isinstance(kind, type):
        fields = {name: _decoder(hint) for name, hint in _fields(kind).items()}
        return lambda data: kind(**{name: _read(fields[name], each) for name, each in data.items()})
    return kind if isinstance(kind, type) and issubclass(kind, Enum) else None


def _key_decoder(kind: Any) -> Coder:
    return (lambda key: kind(int(key))) if issubclass(kind, int) else kind
