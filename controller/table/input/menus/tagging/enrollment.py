"""Tagging a whole box: guided, or in any order. Each tag is saved as it is laid."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from controller.table.input.dialog import BackError, Scanned
from controller.table.input.menus.tagging import naming, pads
from controller.table.input.menus.tagging.pads import PadMenu
from controller.table.input.parts import Parts
from controller.table.storage.records import Bookmark, Tag
from controller.table.tags import kit
from engines.catalog import GAMES
from engines.core.english import listed, number, slug
from engines.core.game import Piece

_SIGHT = "Naming the pieces needs sight, or a camera app, this once."
_CHOICES = "Next reads the choices, and Back pauses."
_ITEMS = {"undo": "Go back one step", "missing": "What is missing?", "pause": "Pause"}


async def begin(table: Parts, *, guided: bool) -> None:
    await pads.warn_of_secrets(table)
    game = await naming.which_game(table)
    groups = {"all": ""}
    if guided:
        groups |= {slug(name): name for name in kit.groups(game)}
    labels = {item: name or "All the pieces" for item, name in groups.items()}
    group = groups[await pads.pick(table, "Which pieces?", labels)] if guided else ""
    how = "Lay each piece that I name, one copy after another." if guided else "Lay a piece, then name it."
    table.replies.say(f"{_SIGHT} {how} {_CHOICES}")
    await _run(table, Bookmark(game.id, guided, group))


async def resume(table: Parts, bookmark: Bookmark) -> None:
    await pads.warn_of_secrets(table)
    table.replies.say(_CHOICES)
    await _run(table, bookmark)


async def _run(table: Parts, bookmark: Bookmark) -> None:
    job = (_Guided if bookmark.guided else _AnyOrder)(table, bookmark)
    try:
        await job.run()
        table.records.set_bookmark(None)
        table.replies.say("Tagging is finished.")
    except BackError:
        table.replies.say(f"Paused. {job.tally().summary(job.pieces)} Resume it under Tags in the menu.")
    pads.back_to_game(table)


class _Job:
    """What both ways share. `run` returns when the job is finished, and raises `BackError` to pause."""

    def __init__(self, table: Parts, bookmark: Bookmark) -> None:
        self.table = table
        self.bookmark = bookmark
        self.game = GAMES[bookmark.game]
        self.pieces = kit.pieces(self.game, bookmark.group)
        self.steps: list[Callable[[], None]] = []
        """How to take back each thing that was done."""
        self._values: dict[str, int] = {}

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

    def items(self) -> dict[str, str]:
        labels = {value.label.lower(): None for piece in self.pieces for value in piece.values.values()}
        verb = "Do not ask" if self.bookmark.asks_values else "Ask"
        return _ITEMS | ({"values": f"{verb} for {listed(labels)}"} if labels else {})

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


class _Guided(_Job):
    def __init__(self, table: Parts, bookmark: Bookmark) -> None:
        super().__init__(table, bookmark)
        self._place = next((n for n, piece in enumerate(self.pieces) if piece.id == bookmark.piece), -1)
        self._group = ""
        # Command cards that are being tagged must be caught as repeats, and not obeyed.
        self._keys = () if bookmark.group == kit.COMMAND_CARDS else pads.KEYS

    async def run(self) -> None:
        if self._place < 0 or self.tally().is_full(self.pieces[self._place]):
            self._go_on()
        while True:
            if self._place < len(self.pieces):
                await self._ask_for(self.pieces[self._place])
            elif await self._is_finished():
                return

    async def _ask_for(self, piece: Piece) -> None:
        tally = self.tally()
        if piece.values:
            wanted = f"{number(tally.has(piece))} so far" if tally.has(piece) else "lay each copy"
            wanted += "" if tally.has(piece) and tally.lacks(piece) else ". Select when there are no more"
        else:
            count = number(tally.lacks(piece))
            wanted = f"{count} more" if tally.has(piece) else f"lay {count}"
        heading = "" if piece.group == self._group else f"{piece.group}. "
        self._group = piece.group
        items = {"skip": "No more of these" if piece.values else "Skip this piece", **self.items()}
        answer = await PadMenu(f"{heading}{piece.name}: {wanted}.", items, lists=False, keys=self._keys)
        if isinstance(answer, Scanned):
            with suppress(BackError):
                await self._tag(answer.uid, piece)
        elif answer == "skip":
            self.steps.append(partial(self._go_to, self._place))
            self._go_on()
        else:
            await self.take(str(answer))

    async def _tag(self, uid: str, piece: Piece) -> None:
        if not pads.check_new(self.table, uid):
            return
        self.table.records.change_tags([Tag(uid, piece.box, piece.id, await self.values_of(piece))])
        self.steps.append(partial(self._untag, uid, self._place))
        full = self.tally().is_full(piece)
        pads.accept(self.table, "Done." if full else "")
        if full:
            self._go_on()

    def _untag(self, uid: str, place: int) -> None:
        self.table.records.change_tags(remove=[uid])
        self.table.replies.say("The last tag is forgotten.")
        self._go_to(place)

    async def _is_finished(self) -> bool:
        tally = self.tally()
        items = {"finish": "Finish"}
        if any(map(tally.lacks, self.pieces)):
            items["again"] = "Go through the missing ones"
        text = f"That is the end of the list. {tally.summary(self.pieces)}"
        item = await pads.pick(self.table, text, items | _ITEMS)
        if item == "again":
            self._place = -1
            self._go_on()
        elif item != "finish":
            await self.take(item)
        return item == "finish"

    def _go_on(self) -> None:
        tally, end = self.tally(), len(self.pieces)
        self._go_to(next((n for n in range(self._place + 1, end) if tally.lacks(self.pieces[n])), end))

    def _go_to(self, place: int) -> None:
        self._place = place
        self.mark(replace(self.bookmark, piece=self.pieces[place].id if place < len(self.pieces) else ""))


class _AnyOrder(_Job):
    _last: Piece | None = None

    async def run(self) -> None:
        self.mark(self.bookmark)
        while True:
            items = {"missing": _ITEMS["missing"], **self.items(), "finish": "Finish"}
            answer = await PadMenu("Lay a piece.", items, lists=False)
            if answer == "finish":
                return
            if not isinstance(answer, Scanned):
                await self.take(str(answer))
            elif pads.check_new(self.table, answer.uid):
                await self._name(answer.uid)

    async def _name(self, uid: str) -> None:
        likely = self._last if self._last and not self.tally().is_full(self._last) else None
        while True:
            try:
                piece = await naming.which_piece(
                    self.table, self.game, likely=likely, more={"skip": "Skip this piece", "pause": "Pause"}
                )
            except BackError:
                piece = "skip"
            if piece == "pause":
                raise BackError
            if not isinstance(piece, Piece):
                self.table.replies.say("Skipped.")
                return
            with suppress(BackError):
                await self._tag(uid, piece)
                return

    async def _tag(self, uid: str, piece: Piece) -> None:
        table, values = self.table, await self.values_of(piece)
        before, torn = naming.copies(table, piece), table.records.torn()
        await naming.enroll(table, uid, piece, values)

        def untag() -> None:
            table.records.change_tags(before, [uid], torn)
            table.replies.say("The last tag is forgotten.")

        self.steps.append(untag)
        self._last, tally = piece, self.tally()
        counts = piece.count > 1 and not piece.values and tally.has(piece) <= piece.count
        pads.accept(
            table,
            kit.describe(piece, values) + (f", {tally.has(piece)} of {piece.count}." if counts else "."),
        )
        if not any(map(tally.lacks, self.pieces)) and piece in self.pieces:
            table.replies.say(tally.summary(self.pieces))
