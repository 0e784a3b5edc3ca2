"""Tagging a whole box: guided, or in any order. Each tag is saved as it is laid."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from controller.table.input.dialog import BackError, Scanned
from controller.table.input.menus.tagging import naming, pads
from controller.table.input.menus.tagging.by_camera import ByCamera
from controller.table.input.menus.tagging.job import ITEMS, Job
from controller.table.input.menus.tagging.pads import PadMenu
from controller.table.input.parts import Parts
from controller.table.storage.records import Bookmark, Tag
from controller.table.tags import kit
from engines.core.english import number, slug
from engines.core.game import Piece

_SIGHT = "Naming the pieces needs sight, or a camera app, this once."
_CHOICES = "Next reads the choices, and Back pauses."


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
    if bookmark.by_camera and table.camera.installed:
        await ByCamera(table, bookmark).go()
        return
    table.replies.say(_CHOICES)
    await _run(table, bookmark)


async def _run(table: Parts, bookmark: Bookmark) -> None:
    await (_Guided if bookmark.guided else _AnyOrder)(table, bookmark).go()


class _Guided(Job):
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
        item = await pads.pick(self.table, text, items | ITEMS)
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


class _AnyOrder(Job):
    _last: Piece | None = None

    async def run(self) -> None:
        self.mark(self.bookmark)
        while True:
            items = {"missing": ITEMS["missing"], **self.items(), "finish": "Finish"}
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
        words = await self.enroll(uid, piece, await self.values_of(piece))
        self._last, tally = piece, self.tally()
        pads.accept(self.table, words)
        if not any(map(tally.lacks, self.pieces)) and piece in self.pieces:
            self.table.replies.say(tally.summary(self.pieces))
