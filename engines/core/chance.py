"""Dice and virtual draws."""

from collections.abc import Iterable
from hashlib import blake2b

from engines.core.prompt import ask, named
from engines.core.setup import Medium, Setup

_EMPTY = blake2b(digest_size=16)  # 128 bits leave no measurable bias
_as_number = int.from_bytes


class Chance:
    """Each result is a hash of the secret seed, its source, and that source's counter.

    The counters live in the game's state, so an undo meets the same results again. Each pile and each
    purpose of a die is a source of its own, so choosing differently in one place changes no other.
    """

    __slots__ = ("_counters", "_setup")

    def __init__(self, setup: Setup, counters: dict[str, int]) -> None:
        self._setup = setup
        self._counters = counters

    def below(self, source: str, limit: int) -> int:
        """The source's next number, from 0 to `limit` - 1."""
        count = self._counters.get(source, 0)
        self._counters[source] = count + 1
        hashed = _EMPTY.copy()
        hashed.update(f"{self._setup.seed}\0{source}\0{count}".encode())
        return _as_number(hashed.digest()) % limit

    def shuffled(self, source: str, pieces: Iterable[str]) -> list[str]:
        """The order in which they came makes no difference."""
        left = sorted(pieces)
        return [left.pop(self.below(source, size)) for size in range(len(left), 0, -1)]

    async def roll(self, purpose: str, seat: int, *, sides: int = 6, about: object = None) -> int:
        """Roll a die, or ask what the real one shows. The caller tells the result, with its meaning."""
        if self._setup.dice is Medium.VIRTUAL:
            return self.below(f"die:{purpose}", sides) + 1
        return await ask("die", seat, named(range(1, sides + 1)), about=about or purpose, real=True)
