"""What a phrase means from one origin just now: a reply, a menu item, a command, a move or a question."""

import re
from functools import partial

from controller.table.commands import COMMANDS, LOOKING
from controller.table.game.saved_games import NO_GAME
from controller.table.input import questions
from controller.table.input.controls import Controls
from controller.table.input.conversation import Conversation
from controller.table.input.menus import rules
from controller.table.input.menus.new_game import new_game
from controller.table.input.phrases.commands import command_in
from controller.table.input.phrases.intent import Detail, Intent, Outcome, refused
from controller.table.input.phrases.plays import Plays
from controller.table.input.phrases.settings import setting
from controller.table.origin import Origin
from controller.table.output.announcer import PRESS_IT
from engines.core import rulebook
from engines.core.english import listed, slug
from engines.core.line import Line
from engines.core.phrasebook import Lookup, Query
from engines.core.phrases.common import NUMBER_SOUNDS, REMARKS, TALK
from engines.core.phrases.lexicon import Lexicon, Phrase
from engines.core.phrases.spelling import is_number, stems, tokens
from engines.core.prompt import ACTION, seat_of
from engines.core.setup import SeatKind

_LEAD = r"((um|uh|er|hm+|ok|okay|so|and|hey|wait|sorry|well|oh|now|please|table|right|hang on) )*"
_QUESTION = re.compile(
    rf"{_LEAD}(what|which|where|who|whose|why|when|how|is|are|am|does|did|has|should|shall|can|could|may|"
    r"any\w*|tell|remind|describe|list|read (me|out|back|my|the)|show me|check|explain|look at|"
    r"(do|have|will|would) (i|we|you)|i (want|need|would like) to (know|hear))\b"
)
_INVERTED = re.compile(rf"{_LEAD}((is|are) (there|it|that|this|the|we|you)|(do|have) (i|we|you))\b")
"""Dictation may leave out the question mark."""
_REQUEST = re.compile(
    r"\W*(\w+,\s*|(?:um|uh|ok|okay|so|hey)\s+)?(can|could|may|would|will) (i|we|you)\b", re.I
)
_CHOICE = re.compile(rf"{_LEAD}(?P<unit>(choice|option|number) )?(?P<number>\w+)( please)?")
_PROMPT_COMMANDS = ("next", "previous", "select", "back")
_NTH = ("first", "second", "third", "fourth")
_PLACE = re.compile(
    rf"{_LEAD}(i will |i )?(keep |take |pick |choose |have )?"
    rf"the (?P<nth>{'|'.join(_NTH)})( 1| card)?( please)?"
)
_MOST_WORDS_UNASKED = 4
_MOST_LISTED = 6
_NOT_UNDERSTOOD = "That was not taken as a move or a question."


def is_question(text: str) -> bool:
    return _QUESTION.match(_plain(text)) is not None


def _plain(text: str) -> str:
    return " ".join(token for token in tokens(text) if token != ",")


class Meanings:
    def __init__(
        self,
        conversation: Conversation,
        origin: Origin,
        lexicon: Lexicon,
        awaited: Intent | Detail | None,
        *,
        aloud: bool,
    ) -> None:
        """`aloud` is for a microphone, which everyone at the table hears too."""
        self._conversation, self._origin, self._lexicon = conversation, origin, lexicon
        self._awaited, self._aloud = awaited, aloud
        self._table = conversation.table
        self._game = game = self._table.games.current
        self.numbers_only = bool(aloud and game and game.private_to and not conversation.menu)
        self._barred = self._why_barred()
        may_play = game and not (self._barred or self.numbers_only or game.match.correcting)
        self.plays = Plays(game, self._table.moves, origin, aloud=aloud) if game and may_play else None

    def of(self, text: str) -> Intent:
        if not _plain(text):
            nothing = "Nothing was heard." if self._aloud else "That had no words in it."
            return Intent(Outcome.UNKNOWN, reply=nothing, awaits=self._awaited)
        phrase = self._read(text)
        return (
            self._reply(text, phrase)
            or self._item(text, phrase)
            or self._command(text)
            or self._number(text)
            or self._move_or_question(text, phrase)
            or self._unknown()
        )

    def _read(self, text: str) -> Phrase:
        return self._lexicon.read(text, self._game.asked if self._game else None, self._origin.seat)

    def _why_barred(self) -> str:
        """It depends on nothing that was said, and on no secret."""
        game, origin = self._game, self._origin
        if game is None or game.prompt is None:
            return "The game is over. Say new game, or same again." if game else NO_GAME
        seat = game.setup.seat(game.prompt.seat)
        asked = seat.name
        is_thinking = seat.kind is SeatKind.COMPUTER and not (game.prompt.real or game.match.correcting)
        if is_thinking or not game.is_open_to(origin.seat):
            return f"The table is waiting for {asked}."
        if game.private_to not in (None, origin.seat) and not origin.at_table:
            return f"That choice is private. Only {asked}'s phone, or the table's own controls, may make it."
        return ""

    def _reply(self, text: str, phrase: Phrase) -> Intent | None:
        """To a question of the table's own."""
        awaited = self._awaited
        if awaited is None:
            return None
        command = command_in(text, awaited=True)
        if command in ("no", "cancel", "back", "undo"):
            return Intent(Outcome.ANSWERED, "No", reply="Canceled. Nothing was done.")
        if "?" in text or command not in (None, "yes", "select"):
            return None
        if isinstance(awaited, Intent):
            return awaited if command in ("yes", "select") else None
        return self.plays.complete(awaited, phrase, _number_in(text)[0]) if self.plays else None

    def _item(self, text: str, phrase: Phrase) -> Intent | None:
        """A menu's item or a correction's option, by the words of its label."""
        menu, game = self._conversation.menu, self._game
        correcting = game and game.match.correcting and not (self._barred or self.numbers_only)
        if not (menu or correcting) or _number_in(text)[0] is not None:
            return None
        chooser, secret_of = self._conversation.chooser, game.private_to if game and not menu else None
        found = [item] if (item := chooser.named(text)) else []
        command = command_in(text, awaited="yes" in chooser.labels)
        if not found and command in chooser.labels:
            found = [str(command)]
        elif not (found or command or "?" in text):
            found = self._labeled(phrase)
        if len(found) == 1:
            take = partial(_take, found[0])
            return Intent(Outcome.DONE, chooser.labels[found[0]], take, secret_of=secret_of)
        if found and len(found) <= _MOST_LISTED:
            which = f"Which one: {listed((chooser.labels[item] for item in found), 'or')}?"
            return Intent(Outcome.ASKED, which, reply=which, secret_of=secret_of)
        if menu and menu.takes_text and not command and text.strip():
            return Intent(Outcome.DONE, text, lambda controls, _: controls.enter(text.strip(" .")))
        return None

    def _labeled(self, phrase: Phrase) -> list[str]:
        """The items whose labels have all that was said. One with nothing more is the one."""
        said = [word for word in phrase.words if word.needed and not word.means("to-do to-take")]
        found = {}
        for item, label in self._conversation.chooser.labels.items() if said else ():
            own = {stem for token in tokens(label) for stem in stems(token)}
            if all(own.intersection(stems(token)) for word in said for token in word.text.split()):
                found[item] = sum(word.needed for word in self._read(label).words) <= len(said)
        return [item for item in found if found[item]] or [*found]

    def _command(self, text: str) -> Intent | None:
        name, table, game = command_in(text, awaited=False), self._table, self._game
        in_menu = self._conversation.menu is not None
        if name == "cancel" and not (in_menu or (game and game.step.half_made)):
            return refused("Nothing is half done. To take back the last move, say undo.")
        name = "back" if name == "cancel" else name
        if name == "help":
            return Intent(Outcome.ANSWERED, "Help", reply=self._help())
        if name == "new-game":
            return Intent(
                Outcome.DONE, "New game", lambda *_: self._conversation.open(self._origin, new_game(table))
            )
        if name == "again-game":
            again = Intent(Outcome.DONE, "The same game again", lambda *_: table.moves.play_again())
            return again.confirmed() if game and game.prompt else again
        if name is None:
            return None
        if change := setting(table, name):
            return change
        if name in _PROMPT_COMMANDS and not in_menu and game and game.prompt and self._barred:
            return refused(self._barred)
        tells = name in (*LOOKING, "next", "previous") and name not in ("stop", "ask")
        press = Intent(
            Outcome.ANSWERED if tells else Outcome.DONE, COMMANDS[name].label, partial(_press, name)
        )
        request = _REQUEST.match(text)
        is_asked = text.rstrip().endswith("?")
        if request:
            is_asked = request[3].lower() != "you" and "please" not in tokens(text)
        return (
            press.confirmed()
            if is_asked and name in ("undo", "redo", "correct", *_PROMPT_COMMANDS)
            else press
        )

    def _number(self, text: str) -> Intent | None:
        """A choice by its number. Said bare, it is confirmed where no list was read."""
        number, is_choice = _number_in(text)
        game, chooser, menu = self._game, self._conversation.chooser, self._conversation.menu
        if number is None or "?" in text:
            return None
        by_sound = not is_number(_plain(text).removesuffix(" please").split()[-1])
        is_wanted = self.numbers_only or (chooser.self_numbered and not self._barred)
        if by_sound and not (is_choice or is_wanted):
            return None
        enter = Intent(Outcome.DONE, f"Number {number}", partial(self._enter, number))
        if menu or not (game and game.prompt and game.question):
            return enter
        if self._barred:
            return refused(self._barred)
        if self.plays and game.prompt.real and chooser.self_numbered and not game.private_to:
            return self.plays.take(str(number))
        item = chooser.named(str(number))
        warning = game.question.warnings.get(item or "", "")
        if item not in chooser.labels:
            return enter if game.private_to or is_choice or chooser.self_numbered else None
        label = chooser.labels[str(item)]
        take = Intent(
            Outcome.DONE, label, partial(_take, str(item)), secret_of=game.private_to, warning=warning
        )
        if game.private_to:
            return take.confirmed() if warning else enter
        is_unread = not (is_choice or chooser.self_numbered or game.question.lists)
        if is_unread and not any(map(str.isdecimal, text)):
            return None
        is_other = not is_choice and re.search(rf"\b(?!{number}\b)\d+\b", label) and not seat_of(str(item))
        return take.confirmed() if warning or is_unread or is_other else take

    def _enter(self, number: int, controls: Controls, echo: str) -> None:
        if echo:
            self._table.replies.say(echo)
        controls.enter(str(number))

    def _move_or_question(self, text: str, phrase: Phrase) -> Intent | None:
        game, plays, request = self._game, self.plays, _REQUEST.match(text)
        if game is None:
            return None
        move, asks = None, "?" in text or is_question(text)
        if plays and "?" not in text and (option := self._option_labeled(text, phrase)):
            return plays.take(option)
        if plays and request:
            is_polite = "please" in tokens(text)
            move = plays.read(
                self._read(f"{request[1] or ''}{text[request.end() :]}"), only_asks=not is_polite
            )
            # "Can I fire?" wants an answer, and not another question.
            move = None if move and isinstance(move.awaits, Detail) and not is_polite else move
        elif plays and "?" not in text and not _INVERTED.match(_plain(text)):
            move = plays.read(phrase)
        needed = [word for word in phrase.words if word.needed]
        if not (move and move.outcome is Outcome.DONE) and (topic := self._topic_labeled(text)):
            return Intent(Outcome.ANSWERED, topic.topic, lambda *_: self._answer(topic))
        if move and (move.outcome is Outcome.DONE or len(needed) != 1 or needed[0].means("next-up")):
            return move
        is_meant = not asks and any(word.means("self") for word in phrase.words)
        if move and move.outcome is Outcome.ASKED and is_meant:
            return move
        is_remark = any(word.means(f"{TALK} {REMARKS}") and word.text != "need" for word in needed)
        if not (asks or move) and not plays and not is_remark and game.prompt and self._tries_a_move(phrase):
            return refused(self._barred or self._numbers_only())
        is_order = any(each.startswith("#") for word in needed for each in word.senses)
        if asks or (0 < len(needed) <= _MOST_WORDS_UNASKED and not (is_remark or is_order)):
            words = game.engine.phrases.reword(phrase.words)
            is_about_rules = re.search(r"\bhow (do|does)\b|\brules?\b", phrase.text) and not re.search(
                r"\blook", text
            )
            found = self._rule(text) if is_about_rules else None
            found = found or game.engine.phrases.look_up(
                game.state, Query(phrase.text, words), self._table.replies.asker
            )
            found = found or (self._rule(text) if asks else None)
            if found and (found.topic or not move):
                return Intent(Outcome.ANSWERED, found.topic or found.text, lambda *_: self._answer(found))
        return move

    def _option_labeled(self, text: str, phrase: Phrase) -> str | None:
        """Whatever the table calls an option is a way to say it."""
        game = self._game
        assert game and game.prompt and game.question
        if game.prompt.kind == ACTION and any(
            word.means(game.engine.phrases.vocabulary.everyday) for word in phrase.words
        ):
            return None
        name = slug(text)
        if game.question.lists and (place := _PLACE.fullmatch(phrase.text)):
            return dict(zip(_NTH, game.prompt.options, strict=False)).get(place["nth"])
        labeled = (each for each in game.prompt.options if name in (each, slug(game.question.labels[each])))
        return next(labeled, None) if not name.isdecimal() else None

    def _topic_labeled(self, text: str) -> Lookup | None:
        topics = questions.topics(self._table).values()
        return next((Lookup(topic.id) for topic in topics if slug(topic.label) == slug(text)), None)

    def _rule(self, text: str) -> Lookup | None:
        entry = rulebook.find(rules.entries(self._table), text)
        return Lookup(text=f"{entry.title}. {entry.text}") if entry else None

    def _tries_a_move(self, phrase: Phrase) -> bool:
        game = self._game
        assert game and game.prompt
        words = game.engine.phrases.reword(phrase.words)
        return any(word.means(f"done {game.engine.phrases.vocabulary.cards}") for word in words) or bool(
            game.engine.phrases.attempt(game.prompt, words)
        )

    def _answer(self, found: Lookup) -> None:
        """Always the short answer, however often it is asked. More goes on from there."""
        table = self._table
        if found.text:
            table.replies.say(found.text)
            return
        reply = questions.reply_to(table, found.topic, table.replies.asker)
        table.announcer.answered[table.replies.asker] = (found.topic, table.games.revision, 0)
        table.replies.say(
            Line(reply.parts[0], more="There is more." * bool(reply.parts[1:])), private=reply.private
        )

    def _numbers_only(self) -> str:
        if self.numbers_only and self._game and self._game.numbers_tell:
            return f"This choice is private. {PRESS_IT}"
        if self.numbers_only:
            return "This choice is private, so say only its number."
        return "A correction is under way. Finish it, or say back."

    def _unknown(self) -> Intent:
        game, menu = self._game, self._conversation.menu
        if menu:
            return Intent(
                Outcome.UNKNOWN, reply="That is not in this menu. Say an item, its number, or back."
            )
        if game is None:
            return Intent(Outcome.UNKNOWN, reply="No game is under way. Say new game, or menu.")
        if self.numbers_only:
            return Intent(Outcome.UNKNOWN, reply=self._numbers_only())
        return Intent(
            Outcome.UNKNOWN, reply=Line(f"{_NOT_UNDERSTOOD} Say help for examples.", _NOT_UNDERSTOOD)
        )

    def _help(self) -> str:
        """The example is one that anyone could hear."""
        game = self._game
        moves = self.plays.sayable(None) if self.plays and game and not game.private_to else ()
        example = max(moves, key=len, default="")
        move = f"Say a whole move in your own words{f', such as: {example}' * bool(example)}."
        return (
            f"{move} Or ask: what can I play, what is in my hand, whose turn is it. Undo takes a move back."
        )


def _number_in(text: str) -> tuple[int | None, bool]:
    """A phrase that is only a number, and whether it is called a choice."""
    found = _CHOICE.fullmatch(_plain(text))
    digits = NUMBER_SOUNDS.get(found["number"], found["number"]) if found else ""
    return (int(digits), bool(found["unit"])) if found and is_number(digits) else (None, False)


def _take(item: str, controls: Controls, echo: str) -> None:
    controls.take(item, echo)


def _press(name: str, controls: Controls, _echo: str) -> None:
    controls.press(name)
