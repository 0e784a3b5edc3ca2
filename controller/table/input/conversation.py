"""Where each set of controls stands: in a menu, or else on an option of the game's prompt."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from controller.table.input.dialog import Answer, Dialog, Menu, Script
from controller.table.input.parts import Memory, Parts
from controller.table.origin import TABLE, Origin
from controller.table.output import documents
from controller.table.output.chooser import Chooser, prompt_chooser
from controller.table.output.replies import Replies
from engines.core.event import Viewer
from engines.core.prompt import ACTION
from engines.core.setup import Json

_ITEMS_READ_TO_ROOM = 9


class Conversation:
    """The table's own, or one seat's. Browsing in one moves nothing in another."""

    def __init__(self, table: Parts, serials: Iterator[int]) -> None:
        self.table = table
        self.serial = 0
        """It rises with each menu, so that a phone's tap on an earlier one can be refused."""
        self.left_menu = False
        """Whether a menu has closed since the last input, so that a Select may still be meant for it."""
        self._serials = serials
        self._dialog: Dialog | None = None
        self._options = prompt_chooser(table.games.current)
        self._revision = table.games.revision
        self._scene = self._current_scene()
        self._was_asked = self._is_asked()

    @property
    def menu(self) -> Menu | None:
        return self._dialog.menu if self._dialog else None

    @property
    def chooser(self) -> Chooser:
        return self._dialog.chooser if self._dialog and self.menu else self._options

    @property
    def awaits_scan(self) -> bool:
        return self.table.memory.look_next or bool(self.menu and self.menu.takes_scans)

    def document(self) -> Json | None:
        menu = self.menu
        if menu is None:
            return None
        return documents.menu(self.serial, menu.text, menu.items, self.table.replies.seat) | {
            "keys": self.chooser.keys,
            "for_all": menu.yields,
        }

    def follow_game(self, *, keep_menu: bool = False) -> None:
        """When the game moves on, the keys belong to it again, unless they are a seat's that is not asked.

        A menu that takes scans outlasts answers from phones, but not a change of game or of secrecy.
        """
        games, scene, asked = self.table.games, self._current_scene(), self._is_asked()
        if self._revision != games.revision:
            self._options = prompt_chooser(games.current)
            menu = self.menu
            stays = menu and not menu.yields and (menu.takes_scans or not (asked or self._was_asked))
            if not (keep_menu or (stays and scene == self._scene)):
                self.left_menu |= bool(menu and not menu.yields)
                self._dialog = None
        self._revision, self._scene, self._was_asked = games.revision, scene, asked
        if self.menu is None:
            self.table.replies.lent_to, self.table.replies.to_room = None, False

    def end(self) -> None:
        if self._dialog:
            self._dialog.end()
        self._dialog = None

    def open(self, origin: Origin, script: Script) -> None:
        """The table's own menu goes to the asked seat's earphone, but not to a phone, which may be away."""
        replies = self.table.replies
        replies.lent_to = None
        replies.to_room = replies.seat is None and not self.table.speech.channels.on_earphone(replies.asker)
        self._dialog = Dialog(script)
        self.send(origin, None)

    def send(self, origin: Origin, answer: Answer | None) -> None:
        assert self._dialog
        games, revision = self.table.games, self.table.games.revision
        try:
            self._drive(partial(self._dialog.send, origin, answer))
        finally:
            # A menu that has changed the game leads to a new question, which Select may answer at once.
            prompt = games.current and games.current.prompt
            self.left_menu = not self.menu and (
                games.revision == revision or bool(prompt and prompt.kind == ACTION)
            )

    def back(self, origin: Origin) -> None:
        assert self._dialog
        self._drive(partial(self._dialog.back, origin))

    def say_where(self) -> None:
        replies = self.table.replies
        if menu := self.menu:
            most = len(menu.items) if replies.listener else _ITEMS_READ_TO_ROOM
            replies.say(f"{menu.text} {self.chooser.read_out(most) if menu.lists else ''}".strip())
        else:
            self.table.announcer.say_where(replies.listener)

    def _drive(self, step: Callable[[], None]) -> None:
        """Run the dialog to its next menu. If it ends without a word, put the game's question again."""
        said = self.table.speech.lines_said
        try:
            step()
        finally:
            self.serial = next(self._serials)
            self.follow_game(keep_menu=True)
        if self.menu or self.table.speech.lines_said == said:
            self.say_where()

    def _is_asked(self) -> bool:
        game, seat = self.table.games.current, self.table.replies.seat
        return seat is None or game is None or game.asked == seat

    def _current_scene(self) -> tuple[int | None, bool]:
        return self.table.games.number, self.table.games.has_secrets


class Conversations:
    """The table's, and one for each seat that has used controls of its own in this game."""

    def __init__(self, table: Parts) -> None:
        self._serials = count(1)
        self._all: dict[Viewer, Conversation] = {None: Conversation(table, self._serials)}
        self._game = table.games.current

    def of(self, seat: Viewer) -> Conversation:
        if seat not in self._all:
            shared = self._all[None].table
            own = replace(shared, replies=Replies(shared.speech, shared.games, seat), memory=Memory())
            self._all[seat] = Conversation(own, self._serials)
        return self._all[seat]

    def for_scan(self, seat: Viewer) -> Conversation:
        """A phone has no pad, so the shared pads serve whoever has asked for a piece to be laid.

        A seat's own pad serves that seat and the table's menu, but never another seat.
        """
        others = [self._all[None]] if seat else self._all.values()
        waiting = (each for each in (self.of(seat), *others) if each.awaits_scan)
        return next(waiting, self.of(seat))

    def end(self) -> None:
        for conversation in self._all.values():
            conversation.end()

    def awaiting_device(self) -> Conversation | None:
        """The one whose menu takes every pad and keypad, whoever's it is."""
        menus = ((each, each.menu) for each in self._all.values())
        return next((each for each, menu in menus if menu and (menu.takes_devices or menu.yields)), None)

    def shown_to(self, seat: Viewer) -> Conversation:
        """Whose menu a phone sees and taps: its own, or else the table's.

        A program may open a menu with a seat's key and read it with none, so the public also sees a seat's.
        """
        others = [self._all[None]] if seat else sorted(self._all.values(), key=lambda each: -each.serial)
        return next((each for each in (self.of(seat), *others) if each.menu), self.of(seat))

    def follow_game(self) -> None:
        game = self._all[None].table.games.current
        if game is not self._game:
            for seat in filter(None, self._all):
                self._all[seat].end()
            self._all, self._game = {None: self._all[None]}, game
        for conversation in self._all.values():
            conversation.follow_game()
        shared = self._all[None]
        while shared.table.to_open:
            shared.open(TABLE, shared.table.to_open.pop())
        if shared.menu is None:
            shared.table.announcer.release()
