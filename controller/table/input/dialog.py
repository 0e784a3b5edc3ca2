"""The table's own menus. Like a game's rules, a dialog is a coroutine that awaits one question at a time."""

from collections.abc import Awaitable, Callable, Coroutine, Generator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from controller.table.origin import Origin
from controller.table.output.chooser import Chooser

Script = Coroutine[Any, Any, None]
Branch = Callable[[], Awaitable[None]]


class BackError(Exception):
    """Raised at a menu's `await` when Back is pressed. Uncaught, it closes the dialog."""


@dataclass(frozen=True)
class Scanned:
    uid: str


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Menu:
    """Awaiting it gives an item's id, or a `Scanned` or `Typed` if it takes those."""

    text: str
    items: Mapping[str, str]
    """Labels by id."""
    lists: bool = True
    """Whether the items are read out after the text."""
    start: str = ""
    """The item that Select takes at once, if not the first."""
    takes_scans: bool = False
    takes_text: bool = False

    def __await__(self) -> Generator["Menu", Any, str | Scanned | Typed]:
        answer: str | Scanned | Typed = yield self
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


async def branch(text: str, items: Mapping[str, tuple[str, Branch]], *, start: str = "") -> None:
    """Run the item that is picked. Back from inside it comes here again."""
    while True:
        item = await choose(text, {item: label for item, (label, _) in items.items()}, start=start)
        with suppress(BackError):
            return await items[item][1]()


class Dialog:
    """Drives one script. `menu` is None once it has ended."""

    def __init__(self, script: Script) -> None:
        self.menu: Menu | None = None
        self.chooser = Chooser({})
        self._script = script

    def send(self, origin: Origin, answer: str | Scanned | Typed | None) -> None:
        self._step(origin, lambda: self._script.send(answer))

    def back(self, origin: Origin) -> None:
        self._step(origin, lambda: self._script.throw(BackError()))

    def _step(self, origin: Origin, resume: Callable[[], Menu | _OriginWanted]) -> None:
        self.menu = None
        with suppress(StopIteration, BackError):
            awaited = resume()
            while not isinstance(awaited, Menu):
                awaited = self._script.send(origin)
            self.menu = awaited
            self.chooser = Chooser(awaited.items, start=awaited.start)
