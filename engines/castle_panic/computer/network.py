"""A small neural network that turns a position's facts into the log-odds of a win.

Each fact adds its row of weights.txt to 48 sums. The positive sums feed 32 more, and the positive ones of
those give the score, together with the very first sum. A fact with no row counts for nothing. It is all whole
numbers, so that every machine agrees.
"""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from itertools import repeat
from struct import Struct

Fact = tuple[str | int, ...]
"""What it is about, then the particulars: ("monster", "knight", 2, "wall")."""
Rows = Mapping[str, Sequence[int]]

WIDE, NARROW = 48, 32
SCALE = 500
"""The weight that stands for 1."""
HEADS = ("in-turn", "after-move")
"""The second layer is one for a turn under way, and another for its end."""


class _Lanes:
    """A row of numbers as one long integer, so that Python adds or scales a whole row in one step."""

    def __init__(self, count: int) -> None:
        self._layout = Struct(f"<{count}i")
        self._signs = sum(1 << (32 * lane + 31) for lane in range(count))

    def pack(self, row: Sequence[int]) -> int:
        return (int.from_bytes(self._layout.pack(*row), "little") ^ self._signs) - self._signs

    def unpack(self, packed: int) -> tuple[int, ...]:
        lanes = (packed + self._signs) ^ self._signs
        return self._layout.unpack(lanes.to_bytes(self._layout.size, "little"))


_WIDE, _NARROW = _Lanes(WIDE), _Lanes(NARROW)


class Network:
    def __init__(self, rows: Rows) -> None:
        self._facts = {fact_named(name): _WIDE.pack(row) for name, row in rows.items() if len(row) == WIDE}
        self._layers = [[_NARROW.pack(rows[f"layer {head} {i}"]) for i in range(WIDE + 1)] for head in HEADS]
        self._outputs = [rows[f"output {head}"] for head in HEADS]

    def add(self, facts: Iterable[Fact]) -> int:
        """Totals can be added in turn, so that what many positions share is counted once."""
        return sum(map(self._facts.get, facts, repeat(0)))

    def score(self, total: int, moved: bool) -> float:
        sums, layer = _WIDE.unpack(total), self._layers[moved]
        packed = sum([each * row for each, row in zip(sums, layer, strict=False) if each > 0])
        inner = zip(_NARROW.unpack(packed + SCALE * layer[WIDE]), self._outputs[moved], strict=True)
        return (sum([each * weight for each, weight in inner if each > 0]) + sums[0] * SCALE**2) / SCALE**3


def fact_named(name: str) -> Fact:
    return tuple(int(word) if word.isdigit() else word for word in name.split())


def stored_rows() -> Rows:
    lines = files(__package__).joinpath("weights.txt").read_text("utf-8").splitlines()
    pairs = (line.split(":") for line in lines if not line.startswith("#"))
    return {name: array("i", map(int, row.split())) for name, row in pairs}


@cache
def network() -> Network:
    return Network(stored_rows())
