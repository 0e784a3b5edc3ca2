"""Box data: what is printed on a game's pieces, kept in one TOML file for each box.

A value that nobody has checked against a real box is a stand-in, which its owner can replace:

    health = { value = 4, confirmed = false, label = "Shaman health", min = 1, max = 9 }
"""

import tomllib
from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Any, Self

from engines.core.english import listed
from engines.core.setup import Json, Medium, SeatKind, Setup


@dataclass(frozen=True)
class BoxValue:
    key: str
    """The box's id, then the value's path in its file: engines-of-war.monsters.shaman.health"""
    label: str
    value: int
    allowed: range
    confirmed: bool
    group: str = ""
    """The title of a long list that it is part of. An owner enters only those of a list that differ."""
    raised_by: str = ""
    """The key of an older value, which is added to the stand-in until this one is entered."""

    def given(self, entered: Mapping[str, int]) -> int:
        """The number that a game uses."""
        return entered.get(self.key, min(self.value + entered.get(self.raised_by, 0), self.allowed[-1]))


class BoxFile:
    """The `box.toml` of a package."""

    def __init__(self, package: str) -> None:
        self._data = tomllib.loads(files(package).joinpath("box.toml").read_text(encoding="utf-8"))
        self.id: str = self._data["id"]

    def values(self) -> dict[str, BoxValue]:
        """The values that an owner may enter."""
        return {value.key: value for value in _values(self._data, self.id)}

    def read(self, entered: Mapping[str, int]) -> Json:
        """The whole file, with each such value as a plain number: the owner's, or else the stand-in."""
        data: Json = _resolve(self._data, self.id, entered)
        return data


class BaseBox:
    """A game's `Box` is all that is fixed once it is set up. This is the part that every game has."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._kinds = {number: setup.seat(number).kind for number in setup.numbers}
        self.real_cards = setup.cards is Medium.TABLE
        self.real_tokens = setup.tokens is Medium.TABLE
        self.real_board = setup.board is Medium.TABLE
        self.real_chance = Medium.TABLE in (setup.cards, setup.tokens, setup.dice)
        """Whether people draw or roll anything. If not, set-up offers no choices, and play starts at once."""

    def imagined(self, seed: str, *, deals: bool = True) -> Self:
        """For a search: another seed, and virtual dice. If it `deals`, every card is virtual and known."""
        setup = replace(self.setup, seed=seed, dice=Medium.VIRTUAL)
        if deals:
            seats = tuple(replace(seat, kind=SeatKind.COMPUTER) for seat in setup.seats)
            setup = replace(setup, seats=seats, cards=Medium.VIRTUAL)
        other = copy(self)
        BaseBox.__init__(other, setup)
        return other

    def is_tracked(self, seat: int) -> bool:
        return self._kinds[seat] is SeatKind.TRACKED

    def is_trusted(self, seat: int) -> bool:
        return self._kinds[seat] is SeatKind.TRUSTED

    def is_computer(self, seat: int) -> bool:
        return self._kinds[seat] is SeatKind.COMPUTER

    def who(self, *seats: int) -> str:
        return listed(self.setup.seat(seat).name for seat in seats)


def _values(node: Any, key: str) -> Iterator[BoxValue]:
    if not isinstance(node, dict):
        return
    if "confirmed" in node:
        allowed = range(node["min"], node["max"] + 1)
        yield BoxValue(key, node["label"], node["value"], allowed, node["confirmed"])
    else:
        for name, child in node.items():
            yield from _values(child, f"{key}.{name}")


def _resolve(node: Any, key: str, entered: Mapping[str, int]) -> Any:
    if not isinstance(node, dict):
        return node
    if "confirmed" in node:
        return entered.get(key, node["value"])
    return {name: _resolve(child, f"{key}.{name}", entered) for name, child in node.items()}
