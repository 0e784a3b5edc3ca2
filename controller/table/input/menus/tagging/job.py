"""What every way of tagging a box shares: its pieces, its bookmark, and taking a step back."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace

from controller.table.input.dialog import BackError
from controller.table.input.menus.tagging import naming, pads
from controller.table.input.parts import Parts
from controller.table.storage.records import Bookmark
from controller.table.tags import kit
from engines.catalog import GAMES
from engines.core.english import listed
from engines.core.game import Piece

ITEMS = {"undo": "Go back one step", "missing": "What is missing?", "pause": "Pause"}


class Job(ABC):
    def __init__(self, table: Parts, bookmark: Bookmark) -> None:
        self.table = table
        self.bookmark = bookmark
        self.game = GAMES[bookmark.game]
        self.pieces = kit.pieces(self.game, bookmark.group)
        self.steps: list[Callable[[], None]] = []
        """How to take back each thing that was done."""
        self._values: dict[str, int] = {}

    @abstractmethod
    async def run(self) -> None:
        """Returns when the job is finished, and raises `BackError` to pause."""

    async def go(self) -> None:
        table = self.table
        try:
            await self.run()
            table.records.set_bookmark(None)
            table.replies.say("Tagging is finished.")
        except BackError:
            table.replies.say(
                f"Paused. {self.tally().summary(self.pieces)} Resume it under Tags in the menu."
            )
        pads.back_to_game(table)

    def tally(self) -> kit.Tally:
        return kit.Tally(self.table.records.tags())

    def mark(self, bookmark: Bookmark) -> None:
        self.table.records.set_bookmark(bookmark)
        self.bookmark = bookmark

    async def values_of(self, piece: Piece) -> dict[str, int]:
        if not (piece.values and self.bookmark.asks_values):
            return {}
        self._values = await naming.ask_values(self.table, piece, self._values)
        return self._values

    async def enroll(
        self, uid: str, piece: Piece, values: dict[str, int], instead: str = "Choose again"
    ) -> str:
        """As a step that can be taken back. Returns what to say of it."""
        table = self.table
        before, torn = naming.copies(table, piece), table.records.torn()
        await naming.enroll(table, uid, piece, values, instead)

        def untag() -> None:
            table.records.change_tags(before, [uid], torn)
            table.replies.say("The last tag is forgotten.")

        self.steps.append(untag)
        copy = self.tally().has(piece)
        counts = piece.count > 1 and not piece.values and copy <= piece.count
        return kit.describe(piece, values) + (f", {copy} of {piece.count}." if counts else ".")

    def items(self) -> dict[str, str]:
        labels = {value.label.lower(): None for piece in self.pieces for value in piece.values.values()}
        verb = "Do not ask" if self.bookmark.asks_values else "Ask"
        return ITEMS | ({"values": f"{verb} for {listed(labels)}"} if labels else {})

    async def take(self, item: str) -> None:
        if item == "pause":
            raise BackError
        if item == "missing":
            await naming.say_missing(self.table, self.tally(), self.pieces)
        elif item == "values":
            self.mark(replace(self.bookmark, asks_values=not self.bookmark.asks_values))
            self.table.replies.say("I will ask." if self.bookmark.asks_values else "Stand-ins will be used.")
        elif self.steps:
            self.steps.pop()()
        else:
            self.table.replies.refuse("There is no step to take back. To mend a tag, use Rename or forget.")
