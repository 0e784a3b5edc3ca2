"""What a scan, a key press or a typed line means just now."""

from collections.abc import Callable
from functools import partial

from controller.table.api import RefusedError
from controller.table.commands import COMMANDS
from controller.table.input import questions
from controller.table.input.desk import NO_GAME, Desk
from controller.table.input.dialog import Dialog, Scanned, Script, Typed
from controller.table.input.menus import asking, preferences
from controller.table.input.menus.main import main_menu
from controller.table.input.menus.tagging.pads import PadMenu, has_secrets
from controller.table.output.chooser import Chooser
from controller.table.ports import Role
from controller.table.storage.records import Tag
from controller.table.tags.registry import COMMAND, command_cards
from engines.core.english import listed, slug
from engines.core.line import Sound

_ITEMS_READ = 9


class Controls:
    """An open menu takes the keys; otherwise they belong to the game's prompt. Refusals are raised."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._opened_in: tuple[int | None, bool] = (None, False)
        crier = desk.crier
        self._commands: dict[str, Callable[[], None]] = {
            "next": partial(self._move, 1),
            "previous": partial(self._move, -1),
            "select": self._select,
            "back": self._back,
            "menu": lambda: self._open(main_menu(desk)),
            "ask": lambda: self._open(asking.ask_menu(desk)),
            "walk": lambda: self._open(asking.walk(desk)),
            "look": desk.toggle_look,
            "undo": desk.undo,
            "redo": desk.redo,
            "correct": desk.correct,
            "stop": crier.voice.stop,
            "repeat": crier.repeat,
            "earlier": lambda: crier.reply(crier.past_news(1)),
            "later": lambda: crier.reply(crier.past_news(-1)),
            "explain": partial(questions.explain, desk),
            "help": self._toggle_help,
            **{name: partial(preferences.adjust, desk, name) for name in preferences.ADJUSTMENTS},
        }

    def scan(self, role: Role, uid: str) -> None:
        desk = self._desk
        self._close_outdated_menu()
        tag = desk.tags.find(uid)
        if tag:
            desk.tags.note_scan(tag)
        for_menu = self._menu_takes(role, tag)
        looking = role is Role.LOOK or desk.memory.look_next
        desk.memory.look_next = False
        if for_menu and desk.dialog:
            self._drive(partial(desk.dialog.send, Scanned(uid)))
            return
        if tag is None:
            desk.memory.unknown_uid = uid
            raise RefusedError("Unknown tag. To name it, choose Tags in the menu.")
        if looking or (desk.memory.helping and tag.piece != "help"):
            desk.crier.voice.play(Sound.TICK)
            questions.look(desk, tag)
        elif tag.game == COMMAND:
            self.press(tag.piece)
        else:
            self._lay(tag)

    def press(self, name: str) -> None:
        desk = self._desk
        self._close_outdated_menu()
        desk.crier.voice.play(Sound.TICK)
        if desk.memory.helping and name != "help":
            desk.crier.reply(_meaning(name))
        elif name == "undo" and isinstance(desk.menu, PadMenu):  # it is meant for the tags, not the game
            self._undo_in(desk.menu)
        elif name in self._commands:
            self._commands[name]()
        elif name.isdecimal():
            self._digit(name)
        elif desk.menu and name in desk.menu.items:
            self.take(name)
        else:
            self._name(name)

    def enter(self, text: str) -> None:
        desk, name = self._desk, slug(text)
        self._close_outdated_menu()
        if (item := self._chooser.named(text)) is not None:
            self.take(item)
        elif name == "undo" and isinstance(desk.menu, PadMenu):
            self._undo_in(desk.menu)
        elif desk.dialog and text.strip() and self._menu_takes_text(name):
            self._drive(partial(desk.dialog.send, Typed(text)))
        elif not name:
            self._say_where()
        elif name == "help":
            desk.crier.reply(
                f"Type a choice's number or name, a question, or a command: {listed(COMMANDS, 'or')}."
            )
        elif name in self._commands:
            self._commands[name]()
        elif name.isdecimal():
            raise RefusedError(f"There is no choice {name[:9]}. Press Enter to hear the question.")
        else:
            self._guess(name)

    def take(self, item: str) -> None:
        """Pick an item of the open menu, or else an option of the prompt."""
        if self._close_outdated_menu():
            raise RefusedError("That menu has closed, since the game has changed.")
        if self._desk.dialog:
            self._drive(partial(self._desk.dialog.send, item))
        else:
            self._desk.answer(item)

    @property
    def _chooser(self) -> Chooser:
        return self._desk.dialog.chooser if self._desk.dialog else self._desk.chooser

    def _menu_takes(self, role: Role, tag: Tag | None) -> bool:
        menu, memory = self._desk.menu, self._desk.memory
        if menu is None or not menu.takes_scans or memory.look_next or memory.helping:
            return False
        if not isinstance(menu, PadMenu):
            return role is Role.PLAY
        is_key = tag is not None and tag.game == COMMAND and tag.piece in menu.keys
        return not is_key and (role is Role.PLAY or menu.either_pad)

    def _menu_takes_text(self, name: str) -> bool:
        """A player may be called anything, but no piece has a command's name."""
        menu = self._desk.menu
        commands = self._commands if isinstance(menu, PadMenu) else ("back",)
        return menu is not None and menu.takes_text and name not in commands

    def _undo_in(self, menu: PadMenu) -> None:
        if "undo" in menu.items:
            self.take("undo")
        else:
            self._back()

    def _close_outdated_menu(self) -> bool:
        """A menu that takes scans outlasts answers from phones, but not a change of game or of secrecy."""
        desk = self._desk
        if desk.menu is None or self._opened_in == (desk.shelf.number, has_secrets(desk)):
            return False
        desk.dialog = None
        desk.menu_serial += 1
        return True

    def _lay(self, tag: Tag) -> None:
        desk = self._desk
        if desk.shelf.sitting is None:
            raise RefusedError(f"{questions.origin(tag)} {NO_GAME}")
        if not questions.belongs(desk, tag):
            raise RefusedError(
                f"{questions.origin(tag)} It is not used in {desk.sitting.game.title}. Set it aside."
            )
        desk.answer(desk.sitting.game.card_of(tag.piece, tag.values), tag.uid)

    def _name(self, name: str) -> None:
        """An option, topic, verb or piece."""
        prompt = self._desk.sitting.prompt
        is_answer = prompt is not None and (name in prompt.options or name in prompt.shortcuts)
        if not is_answer and name in questions.topics(self._desk):
            questions.ask_aloud(self._desk, name)
        else:
            self._desk.answer(name)

    def _guess(self, name: str) -> None:
        """A whole name, or enough of a choice's words to single it out."""
        desk = self._desk
        sitting = desk.shelf.sitting
        known = {slug(topic.label): topic.id for topic in questions.topics(desk).values()}
        if sitting:
            known |= {slug(piece.name): piece.id for piece in sitting.game.pieces.values()}
            known |= {slug(label): verb for verb, label in sitting.game.verbs.items()}
        near = self._chooser.resembling(name)
        if name in known or name in known.values():
            self._name(known.get(name, name))
        elif len(near) == 1:
            self.take(near[0])
        elif near and (desk.dialog or desk.listener is None):
            raise RefusedError(f"Which one: {listed((self._chooser.labels[item] for item in near), 'or')}?")
        else:
            raise RefusedError(
                "That is no choice, piece or command. Press Enter for the choices, or type help."
            )

    def _move(self, steps: int) -> None:
        if self._chooser.labels:
            self._read(self._chooser.move(steps))
        else:
            self._open(main_menu(self._desk))

    def _select(self) -> None:
        if (item := self._chooser.selected()) is None:
            self._move(1)
        else:
            self.take(item)

    def _digit(self, digit: str) -> None:
        if not self._chooser.labels:
            self._say_where()
            return
        item, final = self._chooser.press_digit(digit)
        if item is not None and final:
            self.take(item)
        elif item is not None:
            self._read(f"{self._chooser.current_words} Select, or another digit.")
        elif not final:
            self._read("And the next digit?")
        else:
            self._desk.crier.refuse(f"There is no choice {digit}. Next reads them.", self._listener)

    def _back(self) -> None:
        desk = self._desk
        if desk.dialog:
            self._drive(desk.dialog.back)
        elif desk.shelf.sitting and desk.sitting.step.half_made:
            desk.leave_choice()
        else:
            self._open(main_menu(desk))

    def _toggle_help(self) -> None:
        memory = self._desk.memory
        memory.helping = not memory.helping
        self._desk.crier.reply(
            "Help is on. Keys only say what they do, until you press Help again."
            if memory.helping
            else "Help is off."
        )

    @property
    def _listener(self) -> int | None:
        return None if self._desk.dialog else self._desk.listener

    def _read(self, words: str) -> None:
        self._desk.crier.reply(words, self._listener)

    def _open(self, script: Script) -> None:
        self._desk.dialog = dialog = Dialog(script)
        self._drive(partial(dialog.send, None))

    def _drive(self, step: Callable[[], None]) -> None:
        """Run the dialog to its next menu. If it ends without a word, put the game's question again."""
        desk = self._desk
        said = desk.crier.lines_said
        try:
            step()
        finally:
            desk.menu_serial += 1
            self._opened_in = (desk.shelf.number, has_secrets(desk))
            if desk.menu is None:
                desk.dialog = None
        if desk.menu or desk.crier.lines_said == said:
            self._say_where()

    def _say_where(self) -> None:
        menu = self._desk.menu
        if menu is None:
            self._desk.say_prompt()
        else:
            self._desk.crier.reply(
                f"{menu.text} {self._chooser.read_out(_ITEMS_READ) if menu.lists else ''}".strip()
            )


def _meaning(name: str) -> str:
    if name in COMMANDS:
        return f"{COMMANDS[name].label}. {COMMANDS[name].help}"
    if name.isdecimal():
        return f"{name}. Takes choice {name}, or enters it as a die roll or an arc."
    return f"{command_cards().get(name, name)}. Gives that answer, when the game offers it."
