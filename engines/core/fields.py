"""Reading JSON that anyone may have sent, with every mistake collected in plain words."""

from collections.abc import Collection, Iterator
from enum import StrEnum
from typing import Any, TypeVar

from engines.core.english import listed
from engines.core.errors import InvalidError

E = TypeVar("E", bound=StrEnum)

_MOST_LISTED = 8
_MOST_ITEMS = 500


class Field:
    """A value and its path. A wrong one adds a reason, and reads as the default, so that reading goes on."""

    def __init__(self, value: Any, path: str, reasons: list[str]) -> None:
        self.value = value
        self.path = path
        self.reasons = reasons

    @property
    def given(self) -> bool:
        return self.value is not None

    def __getitem__(self, name: str) -> "Field":
        value = self.value.get(name) if isinstance(self.value, dict) else None
        return Field(value, f"{self.path}.{name[:40]}", self.reasons)

    def refuse(self, wanted: str) -> None:
        found = "missing" if self.value is None else repr(self.value)[:60]
        self.reasons.append(f"{self.path} is {found}, and must be {wanted}.")

    def need(self, holds: object, reason: str) -> bool:
        """For a mistake that is not in one value alone."""
        if not holds:
            self.reasons.append(reason)
        return bool(holds)

    def check(self) -> None:
        """Raises `InvalidError` with every reason so far, each once."""
        if self.reasons:
            raise InvalidError(*dict.fromkeys(self.reasons))

    def record(self, *names: str) -> "Field":
        """An object with none but these fields."""
        for name, _ in self.entries():
            if name not in names:
                self.reasons.append(f"{self.path} has no field {name[:40]!r}.")
        return self

    def entries(self) -> Iterator[tuple[str, "Field"]]:
        if isinstance(self.value, dict):
            yield from ((str(name), self[str(name)]) for name in self.value)
        elif self.given:
            self.refuse("an object")

    def items(self) -> list["Field"]:
        if isinstance(self.value, list) and len(self.value) <= _MOST_ITEMS:
            return [Field(item, f"{self.path}[{n}]", self.reasons) for n, item in enumerate(self.value)]
        if self.given:
            self.refuse(f"a list of at most {_MOST_ITEMS}" if isinstance(self.value, list) else "a list")
        return []

    def number(self, least: int, most: int, default: int | None = None) -> int:
        if type(self.value) is int and least <= self.value <= most:
            return self.value
        if self.given or default is None:
            self.refuse(f"a whole number from {least} to {most}")
        return least if default is None else default

    def numbers(self, least: int, most: int) -> list[int]:
        """Sorted, and each at most once."""
        before = len(self.reasons)
        found = [item.number(least, most) for item in self.items()]
        if len(set(found)) < len(found) and len(self.reasons) == before:
            self.refuse("a list with no number twice")
        return sorted(set(found))

    def flag(self, default: bool = False) -> bool:
        if self.given and not isinstance(self.value, bool):
            self.refuse("true or false")
        return self.value if isinstance(self.value, bool) else default

    def name(self, known: Collection[str], what: str) -> str | None:
        if isinstance(self.value, str) and self.value in known:
            return self.value
        self.refuse(listed(known, "or") if 0 < len(known) <= _MOST_LISTED else f"{what} of this game")
        return None

    def names(self, known: Collection[str], what: str) -> list[str]:
        return [name for item in self.items() if (name := item.name(known, what))]

    def member(self, kind: type[E], default: E | None = None) -> E:
        if default is not None and not self.given:
            return default
        name = self.name([each.value for each in kind], "a word")
        return kind(name) if name else default or next(iter(kind))
