"""A deep copy of a state that is quick enough for a search, worked out once from the type annotations."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")
Copier = Callable[[Any], Any]


def copied(state: T) -> T:
    copier = _copier(type(state))  # type: ignore[arg-type]
    return copier(state) if copier else state


@cache
def _copier(kind: Any) -> Copier | None:
    """None for what never changes, and so can be shared."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        [inner] = {_copier(each) for each in arguments if each is not NoneType}
        return inner and (lambda value: None if value is None else inner(value))
    if origin is list:
        item = _copier(arguments[0])
        return (lambda items: [*map(item, items)]) if item else list.copy
    if origin is dict:
        value = _copier(arguments[1])
        return (lambda pairs: {key: value(each) for key, each in pairs.items()}) if value else dict.copy
    if is_dataclass(kind) and not kind.__dataclass_params__.frozen:  # type: ignore[union-attr]
        return _dataclass_copier(kind)
    return None


def _dataclass_copier(kind: Any) -> Copier:
    hints, names = get_type_hints(kind), [field.name for field in fields(kind)]
    read = attrgetter(*names)
    deep = [(place, copier) for place, name in enumerate(names) if (copier := _copier(hints[name]))]
    if not deep:
        return lambda value: kind(*read(value))

    def copy(value: Any) -> Any:
        parts = [*read(value)]
        for place, copier in deep:
            parts[place] = copier(parts[place])
        return kind(*parts)

    return copy
