"""What a scan, a key press or a typed line means just now."""

from collections.abc import Callable
from functools import partial

from controller.table.api import RefusedError
from controller.table.commands import COMMANDS, MENU_KEYS
from controller.table.game.open_game import OpenGame
from controller.table.game.saved_games import NO_GAME
from controller.table.input import questions
from controller.table.input.conversation import Conversation
from controller.table.input.dialog import Pressed, Scanned, Typed, Used
from controller.table.input.menus import asking, preferences, welcome
from controller.table.input.menus.main import main_menu
from controller.table.input.menus.tagging.pads import PadMenu
from controller.table.origin import Origin
from controller.table.output.speech import Speech
from controller.table.ports import Role
from controller.table.storage.records import Tag
from controller.table.tags.registry import COMMAND, command_cards
from engines.core.english import listed, sentence, slug
from engines.core.event import Viewer
from engines.core.line import Sound
from engines.core.prompt import ACTION, seat_option
from engines.core.setup import SeatKind

_DOUBLE_SECONDS = 0.5


class UnknownNameError(RefusedError):
    """A typed line is no number or name, so it may be a phrase."""


class Controls:
    """One input's reading of them. An open menu takes the keys; otherwise they belong to the game's prompt.

    Refusals are raised.
    """

    def __init__(self, conversation: Conversation, origin: Origin) -> None:
        self._table = table = conversation.table
        self._conversation = conversation
        self._origin = origin
        self._menu = conversation.menu
        self._chooser = conversation.chooser
        self._left_menu, conversation.left_menu = conversation.left_menu, False
        self._selected_at, table.memory.selected_at = table.memory.selected_at, None
        speech, moves, open_menu = table.speech, table.moves, partial(conversation.open, origin)
        self._commands: dict[str, Callable[[], None]] = {
            "next": partial(self._move, 1),
            "previous": partial(self._move, -1),
            "select": self._select,
            "back": self._back,
            "menu": lambda: open_menu(main_menu(table)),
            "ask": lambda: open_menu(asking.ask_menu(table)),
            "aside": lambda: open_menu(asking.aside(table)),
            "more": partial(questions.more, table),
            "walk": lambda: open_menu(asking.walk(table)),
            "look": partial(questions.toggle_look, table),
            "undo": self._undo,
            "redo": moves.redo,
            "correct": partial(moves.correct, origin),
            "stop": partial(stop, speech, origin),
            "repeat": partial(speech.repeat, speech.channels.of(origin.seat)),
            "earlier": partial(questions.hear_again, table, 1),
            "later": partial(questions.hear_again, table, -1),
            "explain": partial(questions.explain, table),
            "help": self._toggle_help,
            "welcome": lambda: open_menu(welcome.introduce(table)),
            **{name: partial(preferences.adjust, table, name) for name in preferences.ADJUSTMENTS},
        }

    def scan(self, role: Role, uid: str) -> None:
        table, memory = self._table, self._table.memory
        if self._names_device("pad"):
            return
        tag = table.tags.find(uid)
        if tag:
            table.tags.note_scan(tag)
        for_menu = self._menu_takes(role, tag)
        looking = role is Role.LOOK or memory.look_next
        memory.look_next = False
        if for_menu:
            self._conversation.send(self._origin, Scanned(uid, role))
        elif tag is None:
            table.tags.unknown_uid = uid
            raise RefusedError("Unknown tag. To name it, choose Tags in the menu.")
        elif looking or (memory.helping and tag.piece != "help"):
            self._tick()
            questions.look(table, tag)
        elif tag.game == COMMAND:
            self.press(tag.piece)
        else:
            self._lay(tag)

    def press(self, name: str) -> None:
        table = self._table
        self._tick()
        if self._is_being_found(name) or (name not in MENU_KEYS and self._names_device("keypad")):
            return
        if table.memory.helping and name != "help":
            table.replies.say(_meaning(name))
        elif name in self._commands:
            self._commands[name]()
        elif name.isdecimal():
            self._digit(name)
        elif self._menu and name in self._menu.items:
            self.take(name)
        else:
            self._name(name)

    def enter(self, text: str) -> None:
        name = slug(text)
        if name.isdecimal():
            self._need_ears_for_number()
        if (item := self._chooser.named(text)) is not None:
            self.take(item)
        elif text.strip() and self._menu_takes_text(name):
            self._conversation.send(self._origin, Typed(text))
        elif not name:
            self._conversation.say_where()
        elif name == "help":
            self._table.replies.say(
                f"Type a choice's number or name, a question, or a command: {listed(COMMANDS, 'or')}."
            )
        elif name in self._commands:
            self._commands[name]()
        elif name.isdecimal():
            raise RefusedError(f"There is no choice {name[:9]}. Press Enter to hear the question.")
        else:
            self._guess(name)

    @property
    def in_menu(self) -> bool:
        return self._menu is not None

    def pass_over_offer(self) -> None:
        """A program that browses the prompt does not know of the offer that stands before it."""
        if self._menu and self._menu.yields and not self._menu.takes_scans:
            self._conversation.back(self._origin)
            self._menu, self._chooser = None, self._conversation.chooser

    def tap(self, item: str, serial: int | None) -> None:
        """Pick an item of the menu that a phone shows."""
        if not (self._menu and item in self._menu.items and serial in (None, self._conversation.serial)):
            raise RefusedError("The menu has changed.")
        self.take(item)

    def take(self, item: str, echo: str = "") -> None:
        """Pick an item of the open menu, or else an option of the prompt."""
        if self._menu:
            if echo and self._menu.lists:  # in the others, the keys were not heard as numbers
                self._read(echo)
            self._conversation.send(self._origin, item)
        elif self._origin.at_table or self._origin.owner:
            self._table.moves.lay(self._origin, item, echo=echo)
        else:
            self._table.moves.answer(self._origin, item, echo)

    def _is_being_found(self, name: str) -> bool:
        """Whether the introduction takes this key. A new table's first press opens it."""
        origin, key = self._origin, Pressed(name, on_keypad=bool(self._origin.device))
        if origin.at_table and self._menu and name in self._menu.takes_keys:
            self._conversation.send(origin, key)
        elif origin.at_table and not self._menu and welcome.opens_with(self._table, name):
            self._conversation.open(origin, welcome.introduce(self._table, key))
        else:
            return False
        return True

    def _names_device(self, kind: str) -> bool:
        """Whether a menu was waiting to hear which pad or keypad is meant."""
        origin = self._origin
        if wanted := bool(self._menu and self._menu.takes_devices and origin.at_table and origin.device):
            self._conversation.send(origin, Used(origin.device, kind))
        return wanted

    def _tick(self) -> None:
        """A seat's phone is nobody else's business."""
        if self._origin.at_table or self._origin.seat is None:
            self._table.speech.voice.play(Sound.TICK)

    def _menu_takes(self, role: Role, tag: Tag | None) -> bool:
        menu, memory = self._menu, self._table.memory
        if menu is None or not menu.takes_scans or memory.look_next or memory.helping:
            return False
        if not isinstance(menu, PadMenu):
            return role is Role.PLAY
        is_key = tag is not None and tag.game == COMMAND and tag.piece in menu.keys
        return not is_key and (role is Role.PLAY or menu.either_pad)

    def _menu_takes_text(self, name: str) -> bool:
        """A player may be called anything, but no piece has a command's name."""
        commands = self._commands if isinstance(self._menu, PadMenu) else ("back",)
        return self._menu is not None and self._menu.takes_text and name not in commands

    def _undo(self) -> None:
        """While tagging, it is meant for the tags and not for the game."""
        if not isinstance(self._menu, PadMenu):
            self._table.moves.undo(self._origin)
        elif "undo" in self._menu.items:
            self.take("undo")
        else:
            self._back()

    def _lay(self, tag: Tag) -> None:
        table, game = self._table, self._table.games.current
        if game is None:
            raise RefusedError(f"{questions.name_and_box(tag)} {NO_GAME}")
        if not questions.belongs(table, tag):
            title = game.definition.title
            raise RefusedError(f"{questions.name_and_box(tag)} It is not used in {title}. Set it aside.")
        table.moves.lay(self._origin, game.definition.card_of(tag.piece, tag.values), tag.uid)

    def _name(self, name: str) -> None:
        """An option, topic, verb or piece."""
        prompt = self._table.games.game.prompt
        is_answer = prompt is not None and (name in prompt.options or name in prompt.shortcuts)
        if not is_answer and name in questions.topics(self._table):
            questions.ask_aloud(self._table, name)
        elif self._origin.at_table or self._origin.owner:
            self._table.moves.lay(self._origin, name)
        else:
            self._table.moves.answer(self._origin, name)

    def _guess(self, name: str) -> None:
        """A whole name, or enough of a choice's words to single it out."""
        known = {slug(topic.label): topic.id for topic in questions.topics(self._table).values()}
        if game := self._table.games.current:
            known |= {slug(piece.name): piece.id for piece in game.definition.pieces.values()}
            known |= {slug(label): verb for verb, label in game.definition.verbs.items()}
        near = self._chooser.resembling(name)
        if name in known or name in known.values():
            self._name(known.get(name, name))
        elif len(near) == 1:
            self._need_ears()
            self.take(near[0])
        elif near and self._private_to is None:
            raise RefusedError(f"Which one: {listed((self._chooser.labels[item] for item in near), 'or')}?")
        else:
            raise UnknownNameError(
                "That is no choice, piece or command. Press Enter for the choices, or type help."
            )

    def _move(self, steps: int) -> None:
        self._need_ears()
        if self._chooser.labels:
            self._read(self._chooser.move(steps))
        else:
            self._commands["menu"]()

    def _select(self) -> None:
        game, owner = self._table.games.current, self._origin.owner
        if game and owner and not self._menu and self._chooser.untouched and game.asks_who(owner):
            self._table.moves.answer(self._origin, seat_option(owner))
            return
        self._need_ears()
        if (item := self._chooser.selected()) is None:
            self._move(1)
        elif game and self._is_stray_select(game):
            self._read(sentence(f"Nothing is chosen yet. Select again takes {self._chooser.labels[item]}"))
        else:
            self.take(item)
            self._table.memory.selected_at = None if self._menu else self._table.clock()

    def _is_stray_select(self, game: OpenGame) -> bool:
        """It was meant for a menu that has closed, or it is the second half of a double press."""
        if self._menu or game.prompt is None or not self._chooser.untouched:
            return False
        doubled = self._selected_at is not None and self._table.clock() - self._selected_at < _DOUBLE_SECONDS
        return self._left_menu or (doubled and self._origin.at_table and game.prompt.kind == ACTION)

    def _digit(self, digit: str) -> None:
        chooser, game = self._chooser, self._table.games.current
        if game and not self._menu:
            self._need_turn(game)
        if not (game and _is_trusted_verb(game, digit)):
            self._need_ears_for_number()
        if not chooser.labels:
            self._conversation.say_where()
            return
        item, final = chooser.press_digit(digit)
        if item is not None and final and (check := self._check_for(item)):
            self._read(f"{chooser.current_words} {check}")
        elif item is not None and final:
            self.take(item, chooser.echo(item))
        elif item is not None:
            self._read(f"{chooser.current_words} Select, or another digit.")
        elif not final:
            self._read("And the next digit?")
        elif digit == "0" and not self._menu and any(asking.on_earphones(self._table)):
            self._commands["aside"]()
        else:
            self._table.speech.refuse(f"There is no choice {digit}. Next reads them.", self._listener)

    def _check_for(self, item: str) -> str:
        """A digit alone never takes what is costly, nor names a real piece from a list that was not read."""
        game = self._table.games.current
        if self._menu or not (game and game.prompt and game.question) or item not in game.prompt.options:
            return ""
        if warning := game.question.warnings.get(item):
            return f"{warning} Select confirms."
        unread = game.prompt.real and not (game.question.lists or item.isdecimal())
        return "Select takes it." if unread else ""

    def _back(self) -> None:
        game = self._table.games.current
        if self._menu:
            self._conversation.back(self._origin)
        elif game and game.step.half_made and game.is_open_to(self._origin.owner):
            self._table.moves.leave_choice(self._origin)
        else:
            self._commands["menu"]()

    def _toggle_help(self) -> None:
        memory = self._table.memory
        memory.helping = not memory.helping
        self._table.replies.say(
            "Help is on. Keys only say what they do, until you press Help again."
            if memory.helping
            else "Help is off."
        )

    @property
    def _private_to(self) -> Viewer:
        game = self._table.games.current
        return game.private_to if game and not self._menu else None

    @property
    def _listener(self) -> Viewer:
        """Where the list under the keys is read out."""
        if self._menu or (self._origin.seat and not self._private_to):
            return self._table.replies.listener
        return self._table.announcer.prompt_listener

    def _need_turn(self, game: OpenGame) -> None:
        """A seat's keypad never answers for another player."""
        if (owner := self._origin.owner) and not game.is_open_to(owner):
            raise game.not_theirs(owner)

    def _need_ears(self) -> None:
        """Nobody picks from a list that they cannot hear."""
        channels, game = self._table.speech.channels, self._table.games.current
        if game and not self._menu:
            self._need_turn(game)
        if (seat := self._private_to) and channels.of(seat) is None:
            raise RefusedError(channels.what_is_missing(seat))

    def _need_ears_for_number(self) -> None:
        """A number that is itself the answer, as a wall's is, needs no list."""
        if not self._chooser.self_numbered:
            self._need_ears()

    def _read(self, words: str) -> None:
        self._table.speech.reply(words, self._listener)


def _is_trusted_verb(game: OpenGame, digit: str) -> bool:
    """A trusted seat has no channel, and needs none for a number that never changes. A 1 may begin others."""
    if not (game.prompt and game.question) or game.setup.seat(game.prompt.seat).kind is not SeatKind.TRUSTED:
        return False
    offered = (number for item, number in game.question.numbers.items() if item in game.prompt.options)
    return digit != "1" and int(digit) in offered


def stop(speech: Speech, origin: Origin) -> None:
    """A seat on an earphone stops only that. Any thread may call."""
    speech.voice.stop(origin.seat if speech.channels.on_earphone(origin.seat) else None)


def _meaning(name: str) -> str:
    if name in COMMANDS:
        return f"{COMMANDS[name].label}. {COMMANDS[name].help}"
    if name.isdecimal():
        return f"{name}. Takes choice {name}, or enters it as a die roll or an arc."
    return f"{command_cards().get(name, name)}. Gives that answer, when the game offers it."
