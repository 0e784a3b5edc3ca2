"""A game asks one question at a time, by awaiting `ask`."""

from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType, coroutine
from typing import Generic, TypeVar

T = TypeVar("T")

ACTION = "action"
"""The kind of a turn's main question, in every game."""
DONE = "done"
"""The option that says "no more", in every game."""


class Use(StrEnum):
    """Where a piece goes when it answers. One tag cannot go the same way again until it is recycled."""

    DRAW = "draw"
    SPEND = "spend"


@dataclass(slots=True)
class Prompt(Generic[T]):
    """A question and its legal answers, best first. See `ask` for the fields."""

    kind: str
    seat: int
    options: Mapping[str, T]
    about: object
    private: bool
    real: bool
    waits: bool
    use: Use | None
    shortcuts: Mapping[str, tuple[str, ...]]

    @property
    def automatic(self) -> bool:
        """Nobody is asked what the program can work out, unless skipping the question would tell."""
        return len(self.options) == 1 and not (self.private or self.real or self.waits)


@coroutine
def ask(
    kind: str,
    seat: int,
    options: Mapping[str, T],
    *,
    about: object = None,
    private: bool = False,
    real: bool = False,
    waits: bool = False,
    use: Use | None = None,
    shortcuts: Mapping[str, tuple[str, ...]] = MappingProxyType({}),
) -> Generator[Prompt[T], str, T]:
    """Put a question to a seat (counted from 1), and return the value of the option that it picks.

    about: the facts that the wording needs.
    private: only that seat may see the options or answer.
    real: it reports a real draw or roll, so a person answers even for a computer's seat.
    waits: it is asked even when there is one option. Every `action` does.
    use: what becomes of a piece that is laid as the answer.
    shortcuts: pieces and verbs that are not options, but stand for a run of answers starting here.
    """
    if not options:
        raise ValueError(f"The {kind} prompt has no options")
    prompt = Prompt(kind, seat, options, about, private, real, waits or kind == ACTION, use, shortcuts)
    if len(options) == 1 and prompt.automatic:
        return next(iter(options.values()))
    return options[(yield prompt)]


def named(values: Iterable[T]) -> dict[str, T]:
    """Cards, verbs, numbers or a `StrEnum`'s members as options, each under its own name. Copies merge."""
    options = {}
    for value in values:
        options[str(value)] = value
    return options


def seated(seats: Iterable[int]) -> dict[str, int]:
    """Seats as options."""
    return {seat_option(seat): seat for seat in seats}


def seat_option(seat: int) -> str:
    return f"seat-{seat}"


def seat_of(option: str) -> int | None:
    """The reverse of `seat_option`. None for any other option."""
    return int(option.removeprefix("seat-")) if option.startswith("seat-") else None
