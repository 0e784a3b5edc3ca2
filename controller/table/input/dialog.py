"""The table's own menus. Like a game's rules, a dialog is a coroutine that awaits one question at a time."""

from collections.abc import Awaitable, Callable, Collection, Coroutine, Generator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from controller.table.origin import Origin
from controller.table.output.chooser import Chooser
from controller.table.ports import Role
from controller.table.tags.sight import Sight

Script = Coroutine[Any, Any, None]
Branch = Callable[[], Awaitable[None]]


class BackError(Exception):
    """Raised at a menu's `await` when Back is pressed. Uncaught, it closes the dialog."""


@dataclass(frozen=True)
class Scanned:
    uid: str
    role: Role = Role.PLAY


@dataclass(frozen=True)
class Pressed:
    command: str
    on_keypad: bool


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Used:
    device: str
    kind: str
    """As it is spoken: a pad, or a keypad."""


@dataclass(frozen=True)
class Seen:
    ticket: object
    """Which picture this is about, since a later one may have been asked for."""
    sight: Sight | str | None
    """Its words, or why there are none. None while it is on its way."""


Answer = str | Scanned | Pressed | Typed | Used | Seen


@dataclass(frozen=True)
class Menu:
    """Awaiting it gives an item's id, or a `Scanned`, `Pressed`, `Typed` or `Used` if it takes those."""

    text: str
    items: Mapping[str, str]
    """Labels by id."""
    lists: bool = True
    """Whether the items are read out after the text."""
    start: str = ""
    """The item that Select takes at once, if not the first."""
    takes_scans: bool = False
    takes_text: bool = False
    takes_devices: bool = False
    only_asks: bool = False
    """Whether no item changes the game."""
    numbers: Mapping[str, int] = field(default_factory=dict)
    """For a menu whose items come and go, so that each keeps its number."""
    takes_keys: Collection[str] = ()
    """The commands that it takes as they are, from the table's own keys."""
    yields: bool = False
    """Whether it comes before the game's question: every seat may work it, and any answer closes it."""

    def __await__(self) -> Generator["Menu", Any, Answer]:
        answer: Answer = yield self
        return answer


class _OriginWanted:
    def __await__(self) -> Generator["_OriginWanted", Origin, Origin]:
        return (yield self)


def latest_origin() -> Awaitable[Origin]:
    """Where the input came from that a menu has just been given. A phone may open one, and a key go on."""
    return _OriginWanted()


async def choose(text: str, items: Mapping[str, str], *, start: str = "", lists: bool = True) -> str:
    """The id of the item that is picked."""
    return str(await Menu(text, items, lists, start))


async def confirm(text: str) -> bool:
    return await choose(text, {"yes": "Yes", "no": "No"}) == "yes"


async def branch(
    text: str,
    items: Mapping[str, tuple[str, Branch]],
    *,
    start: str = "",
    numbers: Mapping[str, int] | None = None,
    only_asks: bool = False,
) -> None:
    """Run the item that is picked. Back from inside it comes here again."""
    while True:
        labels = {item: label for item, (label, _) in items.items()}
        item = str(
            await Menu(
                text,
                labels,
                start=start,
                only_asks=only_asks,
                numbers={k: n for k, n in (numbers or {}).items() if k in items},
            )
        )
        with suppress(BackError):
            return await items[item][1]()


class Dialog:
    """Drives one script. `menu` is None once it has ended."""

    def __init__(self, script: Script) -> None:
        self.menu: Menu | None = None
        self.chooser = Chooser({})
        self._script = script

    def send(self, origin: Origin, answer: Answer | None) -> None:
        self._step(origin, lambda: self._script.send(answer))

    def back(self, origin: Origin) -> None:
        self._step(origin, lambda: self._script.throw(BackError()))

    def end(self) -> None:
        """Left to the garbage collector, its clean-up would run on any thread, under any lock."""
        if self.menu:  # or else it has ended, or is running
            self._script.close()

    def _step(self, origin: Origin, resume: Callable[[], Menu | _OriginWanted]) -> None:
        self.menu = None
        with suppress(StopIteration, BackError):
            awaited = resume()
            while not isinstance(awaited, Menu):
                awaited = self._script.send(origin)
            self.menu = awaited
            self.chooser = Chooser(awaited.items, start=awaited.start, fixed=awaited.numbers)
