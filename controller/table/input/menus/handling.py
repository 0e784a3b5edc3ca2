"""One step with the real pieces. It waits for Select, and says where each piece goes that is laid."""

from contextlib import suppress
from functools import partial

from controller.table.api import RefusedError
from controller.table.input import questions
from controller.table.input.dialog import BackError, Scanned
from controller.table.input.menus.steps import ITEMS, step_through
from controller.table.input.menus.tagging.pads import PadMenu
from controller.table.input.parts import Parts
from controller.table.storage.records import Tag
from controller.table.tags.registry import name_of
from engines.catalog import FOLDERS
from engines.core.english import counted, listed, sentence
from engines.core.game import Placing
from engines.core.placing import BOX
from engines.core.setup import SeatKind

_FEW = 5
_COUNT_EVERY = 10


class Handling:
    """It remembers what has been laid, so that hearing the step again sorts no copy twice."""

    def __init__(self, table: Parts, step: Placing, *, setting_up: bool = False) -> None:
        self._table = table
        self._step = step
        self._setting_up = setting_up
        self._revision = table.games.revision
        self._left = list(step.pieces)
        self._laid: dict[str, str] = {}
        self._told_of_rest = False

    async def run(self) -> str:
        """It ends by itself once all its pieces have been laid."""
        text = self._step.text
        while isinstance(answer := await self._ask(text), Scanned):
            before = len(self._left)
            words = self._check(answer.uid)
            if before and not self._left:
                rest = f" That is all of them. The rest: {self._step.others}." * bool(self._step.others)
                self._table.speech.announce(f"{words}{rest}".strip())
                return "on"
            text = f"{words} {self._progress()}".strip() or "Lay another piece."
        if answer != "on" or not (self._left and self._step.by_sight):
            return str(answer)
        if self._laid and len(self._left) <= _FEW:
            pieces = self._table.games.game.definition.pieces
            missing = listed(f"{pieces[piece].name}, {where}" for piece, where in self._left)
            self._table.speech.announce(f"These have not been laid: {missing}.")
            return "on"
        if self._told_of_rest:
            return "on"
        with suppress(BackError):
            lists = [partial(self._read, words) for words in self._step.by_sight]
            return "on" if await step_through(lists) else "skip"
        return "again"

    async def _ask(self, text: str) -> object:
        answer = await PadMenu(text, ITEMS, lists=False, either_pad=True, yields=self._setting_up)
        if self._revision != self._table.games.revision:
            raise RefusedError("The game has moved on, so those steps no longer hold. Start them again.")
        return answer

    async def _read(self, text: str) -> str:
        while isinstance(answer := await self._ask(text), Scanned):
            text = self._check(answer.uid) or "Select goes on."
        return str(answer)

    def _progress(self) -> str:
        left = len(self._left)
        if not left:
            return "Select goes on."
        if not self._told_of_rest and (heap := self._heap_of_rest()):
            self._told_of_rest = True
            return f"All the others are for the {heap}. Select goes on, or lay them to have them counted."
        if self._step.others or (left > _FEW and left % _COUNT_EVERY):
            return ""
        return sentence(f"{counted(left, 'piece')} to go")

    def _heap_of_rest(self) -> str | None:
        """The last heap's pieces need no scan, unless another box's could be among them."""
        table, heaps = self._table, {where for _, where in self._left}
        if not self._step.by_sight or self._step.others or len(heaps) > 1 or BOX in heaps:
            return None
        if len(self._left) <= _FEW or not self._laid:
            return None
        family = FOLDERS[table.games.game.definition.id]
        kin = (tag for tag in table.records.tags() if FOLDERS.get(tag.game) == family)
        return heaps.pop() if all(questions.belongs(table, tag) for tag in kin) else None

    def _check(self, uid: str) -> str:
        """The public words for it. Only its owner hears a hidden card's name, and nobody the computer's."""
        speech, game, owner = self._table.speech, self._table.games.game, self._step.secret_of
        tag = self._table.tags.find(uid)
        if tag is None:
            speech.refuse("Unknown tag. Set that piece aside.")
        elif not questions.belongs(self._table, tag):
            speech.refuse("That piece is not used in this game. Put it back in the box.")
        elif tag.uid in self._laid and not self._setting_up:
            speech.reply("That very piece has been checked.")
        elif (where := self._laid.get(tag.uid) or self._place(tag)) is None:
            speech.refuse("That piece does not belong in this step.")
        else:
            again, self._laid[tag.uid] = "again: " * (tag.uid in self._laid), where
            for_computer = owner and game.setup.seat(owner).kind is SeatKind.COMPUTER
            name = "" if for_computer or (self._setting_up and game.hides) else name_of(tag)
            words = sentence(again + ", ".join(filter(None, (name, where))))
            if for_computer or not owner:
                return words
            speech.announce(words, owner)
        return ""

    def _place(self, tag: Tag) -> str | None:
        game = self._table.games.game.definition
        card = game.card_of(tag.piece, tag.values)
        exact = (each for each in self._left if each[0] in (card, tag.piece))
        unvalued = (each for each in self._left if card in game.pieces and game.is_card_of(each[0], card))
        found = next(exact, None) or next(unvalued, None)
        if found is None:
            return self._step.others or None
        self._left.remove(found)
        return found[1]
