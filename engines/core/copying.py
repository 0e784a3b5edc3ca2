"""A deep copy of a state that is quick enough for a search.

As `dataclasses` does for `__init__`, it writes a function for each class, once, from the type annotations.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

T = TypeVar("T")


def copied(state: T) -> T:
    copy: T = _copier(type(state))(state)  # type: ignore[arg-type]
    return copy


@cache
def _copier(kind: Any) -> Callable[[Any], Any]:
    hints, names = get_type_hints(kind), {"new": object.__new__, "kind": kind}
    lines = [
        f"copy.{field.name} = {_expression(hints[field.name], f'old.{field.name}', names)}"
        for field in fields(kind)
    ]
    exec("\n    ".join(["def copier(old):", "copy = new(kind)", *lines, "return copy"]), names)
    copier: Callable[[Any], Any] = names["copier"]
    return copier


def _can_change(kind: Any) -> bool:
    return is_dataclass(kind) and not kind.__dataclass_params__.frozen  # type: ignore[union-attr]


def _expression(kind: Any, value: str, names: dict[str, Any]) -> str:
    """One that copies `value`. It is `value` itself for what never changes, and so can be shared."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        [inner] = {_expression(each, value, names) for each in arguments if each is not NoneType}
        return value if inner == value else f"(None if {value} is None else {inner})"
    if origin in (list, dict):
        item = _expression(arguments[-1], "item", names)
        if item == "item":
            return f"{value}.copy()"
        if origin is list:
            return f"([{item} for item in {value}] if {value} else [])"
        return f"({{key: {item} for key, item in {value}.items()}} if {value} else {{}})"
    if _can_change(kind):
        name = f"copy_{id(kind)}"
        names[name] = _copier(kind)
        return f"{name}({value})"
    return value
