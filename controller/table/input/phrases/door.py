"""Where phrases come in: typed, dictated or heard. Any thread may call."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from controller.table.api import RefusedError
from controller.table.commands import COMMANDS, LOOKING
from controller.table.game.open_game import OpenGame
from controller.table.input.controls import Controls, UnknownNameError, stop
from controller.table.input.conversation import Conversations
from controller.table.input.phrases.commands import command_in
from controller.table.input.phrases.intent import Detail, Intent, Outcome
from controller.table.input.phrases.meanings import Meanings
from controller.table.input.queue import OnlyLooks, Queue, always, refusing
from controller.table.origin import TABLE, Origin
from engines.core.english import sentence
from engines.core.errors import InvalidError
from engines.core.event import Viewer
from engines.core.phrasebook import Vocabulary
from engines.core.phrases.lexicon import Lexicon
from engines.core.phrases.spelling import NUMBERS
from engines.core.setup import Json

LONGEST = 300
"""Characters. Anything longer is no phrase."""
PATIENCE_SECONDS = 120
"""After that, a word is no longer taken as the reply to a question of the table's."""
_MOVED_ON = "The game has moved on, so that was dropped."


class Weighed(NamedTuple):
    outcome: str
    meaning: str
    """The same for wordings that mean the same. Empty for what is refused or not understood."""


class Sayable(NamedTuple):
    revision: int
    numbers_only: bool
    phrases: list[str]
    """Plain wordings of what could be said now."""
    words: list[str]
    """Every word that the table knows in this game."""


def _asker(origin: Origin) -> tuple[Viewer, bool]:
    """A microphone and the keys beside it are in the same conversation, and a phone in another."""
    return origin.seat, origin.at_table


def _leaves_waiting(intent: Intent, awaited: Intent | Detail | None) -> bool:
    """A half-said move outlasts a question, or a word not caught. A later "yes" may be about anything."""
    if intent.meaning == COMMANDS["repeat"].label:
        return True
    is_aside = intent.outcome is Outcome.UNKNOWN or (intent.outcome is Outcome.ANSWERED and bool(intent.do))
    return is_aside and isinstance(awaited, Detail) and not awaited.doubtful


class Phrases:
    def __init__(
        self,
        conversations: Conversations,
        queue: Queue,
        handle: Callable[[Origin, Callable[[Controls], None]], None],
    ) -> None:
        """`handle` takes one input, on the table's thread, and speaks what it refuses."""
        self._conversations, self._queue, self._handle = conversations, queue, handle
        self._table = conversations.of(None).table
        self._awaited: dict[tuple[Viewer, bool], tuple[int, float, Intent | Detail]] = {}
        """What the table has asked each origin, with the revision and the time at which it did."""
        self._lexicon: tuple[OpenGame | None, Lexicon] | None = None

    def say(self, origin: Origin, text: str, revision: int | None = None) -> Json:
        """The outcome, and as much of what the table then said as the origin may hear."""
        return self._take(origin, text, revision, sure=None)

    def hear(self, origin: Origin, text: str, revision: int | None, *, sure: bool) -> Json:
        """For a microphone. `revision` is the one at which its key went down."""
        return self._take(origin, text, revision, sure=sure)

    def weigh(self, origin: Origin, texts: Sequence[str]) -> list[Weighed]:
        """How `hear` would take each text. Nothing is done or said."""

        def weigh_all() -> list[Weighed]:
            meanings = self._meanings(self._table.devices.seated(origin), aloud=True)
            intents = (meanings.of(text[: LONGEST + 1]) for text in texts)
            return [Weighed(intent.outcome.value, intent.meaning) for intent in intents]

        return self._queue.wait_for(weigh_all, always)

    def sayable(self, origin: Origin) -> Sayable:
        """For steering a recognizer. It holds no secret."""
        return self._queue.wait_for(lambda: self._sayable(self._table.devices.seated(origin)), always)

    def only_looks(self, origin: Origin, text: str) -> OnlyLooks:
        """Whether it is a question, and so may be served while the computer thinks."""

        def is_answered() -> bool:
            if len(text) > LONGEST:
                return False
            if command := command_in(text, awaited=False):
                return command in LOOKING
            with suppress(RefusedError):
                intent = refusing(
                    lambda: self._meanings(self._table.devices.seated(origin), aloud=False).of(text)
                )
                return intent.outcome is Outcome.ANSWERED and intent.do is not None
            return False

        return cache(is_answered)

    def enter(self, controls: Controls, text: str) -> None:
        """On the table's thread: a line at the terminal, where a number or a name still comes first."""
        if len(text) > LONGEST:
            return controls.enter(text)
        if "?" not in text and not self._waiting(TABLE):
            with suppress(UnknownNameError):
                return controls.enter(text)
        intent = self._meanings(TABLE, aloud=False).of(text)
        if intent.outcome is Outcome.UNKNOWN and "?" not in text:
            with suppress(UnknownNameError):
                return controls.enter(text)
        return self._carry_out(TABLE, controls, intent, "")

    def press(self, controls: Controls, origin: Origin, key: str) -> None:
        """On the table's thread. After "Did you say...?", Select means yes. Back drops any such question."""
        origin = self._table.devices.seated(origin)
        awaited = None if controls.in_menu else self._waiting(origin)
        if awaited and (key == "back" or (key == "select" and isinstance(awaited, Intent))):
            reply = self._meanings(origin, aloud=False).of("no" if key == "back" else "yes")
            self._carry_out(origin, controls, reply, "")
        else:
            if key in ("next", "previous"):
                self._awaited.pop(_asker(origin), None)
            controls.press(key)

    def _take(self, origin: Origin, text: str, revision: int | None, *, sure: bool | None) -> Json:
        if len(text) > LONGEST:
            raise InvalidError(f"A phrase is at most {LONGEST} characters.")
        if command_in(text, awaited=False) == "stop":
            stop(self._table.speech, self._table.devices.seated(origin))
        work = partial(self._serve, origin, text, revision, sure)
        return self._queue.wait_for(work, self.only_looks(origin, text))

    def _serve(self, origin: Origin, text: str, revision: int | None, sure: bool | None) -> Json:
        table = self._table
        origin, outcome = table.devices.seated(origin), Outcome.ANSWERED
        heard_before = max((line["id"] for line in table.speech.history.after(origin.seat, 0)), default=0)

        def act(controls: Controls) -> None:
            nonlocal outcome
            if revision in (None, table.games.revision):
                intent = self._meanings(origin, aloud=sure is not None).of(text)
            else:
                intent = Intent(Outcome.UNKNOWN, reply=_MOVED_ON)
            agreed = intent is self._waiting(origin)
            if intent.outcome is Outcome.DONE and (sure is False or (sure and intent.warning and not agreed)):
                intent = intent.confirmed("" if sure else "Did you say: ")
            self._carry_out(origin, controls, intent, sentence(intent.meaning) if sure and not agreed else "")
            outcome = intent.outcome

        with suppress(RefusedError, InvalidError):  # it has been spoken
            self._handle(origin, act)
        lines = [line["text"] for line in table.speech.history.after(origin.seat, heard_before)]
        unheard = "Done." if outcome is Outcome.DONE else "That is private, so only its own seat was told."
        return {"outcome": outcome.value, "text": " ".join(lines) or unheard}

    def _carry_out(self, origin: Origin, controls: Controls, intent: Intent, echo: str) -> None:
        table = self._conversations.of(origin.seat).table
        if intent.awaits:
            self._awaited[_asker(origin)] = (table.games.revision, table.clock(), intent.awaits)
        elif not _leaves_waiting(intent, self._waiting(origin)):
            self._awaited.pop(_asker(origin), None)
        if not (origin.seat or origin.device or controls.in_menu):
            table.replies.to_room = True  # whoever typed it reads the room's lines
        if intent.do:
            intent.do(controls, echo)
        elif intent.secret_of:
            table.speech.answer(intent.reply, intent.secret_of)
        elif intent.meaning:
            table.replies.say(intent.reply)
        else:
            table.replies.refuse(intent.reply)
        details = (each for each in map(self._waiting_for, self._awaited) if isinstance(each, Detail))
        begun = next((each for each in details if each.given), None)
        table.moves.begun = (table.games.revision, begun.given, begun.among) if begun else None

    def _waiting(self, origin: Origin) -> Intent | Detail | None:
        return self._waiting_for(_asker(origin))

    def _waiting_for(self, asker: tuple[Viewer, bool]) -> Intent | Detail | None:
        revision, since, awaited = self._awaited.get(asker, (-1, 0, None))
        is_open = revision == self._table.games.revision and self._table.clock() - since < PATIENCE_SECONDS
        return awaited if is_open else None

    def _meanings(self, origin: Origin, *, aloud: bool) -> Meanings:
        conversation = self._conversations.of(origin.seat)
        return Meanings(conversation, origin, self._words(), self._waiting(origin), aloud=aloud)

    def _words(self) -> Lexicon:
        game = self._table.games.current
        if self._lexicon is None or self._lexicon[0] is not game:
            vocabulary = game.engine.phrases.vocabulary if game else Vocabulary({}, "")
            self._lexicon = (
                game,
                Lexicon(vocabulary, [seat.name for seat in game.setup.seats] if game else []),
            )
        return self._lexicon[1]

    def _sayable(self, origin: Origin) -> Sayable:
        game, meanings, awaited = (
            self._table.games.current,
            self._meanings(origin, aloud=True),
            self._waiting(origin),
        )
        conversation, phrases = self._conversations.of(origin.seat), ["yes", "no"] * bool(awaited)
        if conversation.menu or (game and game.match.correcting and not game.private_to):
            phrases += conversation.chooser.labels.values()
        if conversation.menu or meanings.numbers_only:
            phrases += NUMBERS[1:]
        elif meanings.plays:
            phrases += meanings.plays.sayable(awaited if isinstance(awaited, Detail) else None)
        phrases += [
            COMMANDS[name].label for name in COMMANDS if command_in(COMMANDS[name].label, awaited=False)
        ]
        phrases += [topic.label for topic in game.topics] if game else ["New game"]
        words = sorted({*NUMBERS, *filter(str.isalpha, self._words().known)})
        phrases = [*filter(None, dict.fromkeys(phrases))]
        return Sayable(self._table.games.revision, meanings.numbers_only, phrases, words)
