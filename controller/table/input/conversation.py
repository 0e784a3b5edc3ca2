"""Where the controls stand: in a menu, or else on an option of the game's prompt."""

from collections.abc import Callable
from functools import partial

from controller.table.input.dialog import Dialog, Menu, Scanned, Script, Typed
from controller.table.input.parts import Parts
from controller.table.origin import Origin
from controller.table.output import documents
from controller.table.output.announcer import prompt_chooser
from controller.table.output.chooser import Chooser
from engines.core.setup import Json

_ITEMS_READ = 9


class Conversation:
    def __init__(self, table: Parts) -> None:
        self.serial = 0
        """It rises with each menu, so that a phone's tap on an earlier one can be refused."""
        self._table = table
        self._dialog: Dialog | None = None
        self._options = Chooser({})
        self._revision = table.games.revision
        self._scene = self._current_scene()

    @property
    def menu(self) -> Menu | None:
        return self._dialog.menu if self._dialog else None

    @property
    def chooser(self) -> Chooser:
        return self._dialog.chooser if self._dialog and self.menu else self._options

    def document(self) -> Json | None:
        return documents.menu(self.serial, self.menu.text, self.menu.items) if self.menu else None

    def follow_game(self, *, keep_menu: bool = False) -> None:
        """When the game moves on, the keys belong to it again.

        A menu that takes scans outlasts answers from phones, but not a change of game or of secrecy.
        """
        games, scene = self._table.games, self._current_scene()
        if self._revision != games.revision:
            self._options = prompt_chooser(games.current)
            if self.menu and not (keep_menu or (self.menu.takes_scans and scene == self._scene)):
                self._dialog = None
        self._revision, self._scene = games.revision, scene

    def open(self, origin: Origin, script: Script) -> None:
        self._dialog = Dialog(script)
        self.send(origin, None)

    def send(self, origin: Origin, answer: str | Scanned | Typed | None) -> None:
        assert self._dialog
        self._drive(partial(self._dialog.send, origin, answer))

    def back(self, origin: Origin) -> None:
        assert self._dialog
        self._drive(partial(self._dialog.back, origin))

    def say_where(self) -> None:
        if menu := self.menu:
            items = self.chooser.read_out(_ITEMS_READ) if menu.lists else ""
            self._table.speech.reply(f"{menu.text} {items}".strip())
        else:
            self._table.announcer.say_prompt()

    def _drive(self, step: Callable[[], None]) -> None:
        """Run the dialog to its next menu. If it ends without a word, put the game's question again."""
        said = self._table.speech.lines_said
        try:
            step()
        finally:
            self.serial += 1
            self.follow_game(keep_menu=True)
        if self.menu or self._table.speech.lines_said == said:
            self.say_where()

    def _current_scene(self) -> tuple[int | None, bool]:
        return self._table.games.number, self._table.games.has_secrets
