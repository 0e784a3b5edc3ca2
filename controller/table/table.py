"""The table's front door. Every input passes through one queue to one thread, the only writer."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from controller.table.api import IllegalMoveError, RefusedError
from controller.table.commands import COMMANDS, LOOKING, MENU_KEYS
from controller.table.game import secrecy
from controller.table.game.devices import Devices
from controller.table.game.equipment import Equipment
from controller.table.game.saved_games import SavedGames
from controller.table.input import questions
from controller.table.input.controls import Controls, stop
from controller.table.input.conversation import Conversation, Conversations
from controller.table.input.menus import set_up
from controller.table.input.moves import Moves
from controller.table.input.pace import Pace
from controller.table.input.parts import Parts
from controller.table.input.phrases.door import Phrases
from controller.table.input.queue import OnlyLooks, Queue, always, never, refusing
from controller.table.input.waking import tell_of_deletion, wake
from controller.table.origin import ANYONE, TABLE, TERMINAL, Origin
from controller.table.output import documents
from controller.table.output.announcer import Announcer
from controller.table.output.broadcast import Broadcast
from controller.table.output.channels import Channels
from controller.table.output.chooser import prompt_chooser
from controller.table.output.history import History
from controller.table.output.manner import Manner
from controller.table.output.replies import Replies
from controller.table.output.speech import Speech
from controller.table.output.tutor import Tutor
from controller.table.ports import Fitted, Health, Role, Voice, Watcher
from controller.table.screens.access import TableAccess
from controller.table.screens.screens import Screens
from controller.table.storage import folder
from controller.table.storage.players import Players
from controller.table.storage.records import Records
from controller.table.storage.watch import FolderWatch
from controller.table.tags.registry import Tags
from controller.table.tags.sight import Camera, NoCamera
from engines.catalog import GAMES
from engines.core.english import slug
from engines.core.errors import InvalidError
from engines.core.event import Viewer
from engines.core.line import Sound
from engines.core.player import Player
from engines.core.setup import Json, Level

_LINE_IDS_A_START = 10**9
_PAGES_AT_A_TIME = 10
# These answer, or read out, the prompt, so a phone may use them only where it could answer it.
_PROMPT_COMMANDS = ("next", "previous", "select", "back")

Action = Callable[[Controls], None]
Find = Callable[[Conversations, Viewer], Conversation]
"""Which conversation an input belongs to."""


class Table:
    """A `Part`, the `Inputs` of the devices, and the `TableApi` of the phones."""

    def __init__(
        self,
        data_dir: Path,
        voice: Voice,
        watchers: Sequence[Watcher],
        clock: Callable[[], float] = time.monotonic,
        camera: Camera | None = None,
        fitted: Fitted | None = None,
    ) -> None:
        self._camera = camera or NoCamera()
        self._fitted = fitted or Fitted()
        self._clock = clock
        self._folder = data_dir
        self._voice = voice
        self._watchers = watchers
        self._queue = Queue()
        self._watch = FolderWatch(data_dir, tell=self.notice, on_deleted=self._after_deletion)
        self._held = ExitStack()
        self._early_notices: list[str] | None = []
        self._addresses: list[str] = []
        self._parts: Parts
        self._conversations: Conversations
        self._broadcast: Broadcast
        self._pace: Pace
        self.screens: Screens
        self.phrases: Phrases

    def start(self) -> None:
        """Open the data folder, and resume the saved game. Raises `StorageError`."""
        self._queue.put(self._open).result()

    def close(self) -> None:
        self._queue.close()
        self._held.close()

    def health(self) -> Health:
        if trouble := self._watch.trouble:
            return Health(ok=False, detail=f"Answers cannot be saved. {trouble}")
        return Health(ok=True, detail="Taking inputs.")

    def set_address(self, *urls: str) -> None:
        """Where phones can reach the table, best first."""
        self._addresses[:] = urls

    # Devices

    def touch(self) -> None:
        self._voice.play(Sound.TICK)

    def scan(self, role: Role, uid: str, origin: Origin = TABLE) -> Future[None]:
        self._stop_at_once(origin, role is Role.PLAY and uid in self._parts.tags.stop_cards)
        return self._from_device(
            origin,
            lambda controls: controls.scan(role, uid),
            Conversations.for_scan,
            lambda: role is Role.LOOK and not self._conversations.for_scan(origin.seat).awaits_scan,
        )

    def press(self, command: str, origin: Origin = TABLE) -> Future[None]:
        self._stop_at_once(origin, command == "stop")
        only_looks = partial(self._only_looks, origin, command)
        return self._from_device(
            origin, lambda controls: self.phrases.press(controls, origin, command), only_looks=only_looks
        )

    def seat_count(self) -> int:
        game = self._parts.games.current
        return len(game.setup.seats) if game else 0

    def enter(self, text: str) -> Future[None]:
        self._stop_at_once(TABLE, slug(text) == "stop")
        is_question = self.phrases.only_looks(TABLE, text)
        return self._from_device(
            TERMINAL,
            lambda controls: self.phrases.enter(controls, text),
            only_looks=lambda: self._only_looks(TABLE, slug(text)) or is_question(),
        )

    def tick(self) -> None:
        """Time has passed. Call it at least once a second."""

        def follow() -> None:
            before = self._parts.speech.lines_said, self._parts.games.revision
            self._parts.announcer.follow_channels()
            self._pace.tick()
            if (self._parts.speech.lines_said, self._parts.games.revision) != before:
                self._publish()

        self._queue.leave(follow)

    def notice(self, text: str) -> None:
        self._queue.leave(partial(self._notice, text))

    def recap(self, seat: int | None = None) -> None:
        """The loudspeaker, or this seat's earphone, has missed some lines: say where the game stands."""

        def say() -> None:
            if self._early_notices is None:  # or else the start itself will
                self._parts.announcer.recap(seat)
                self._publish()

        self._queue.leave(say)

    # Phones

    def identify(self, token: str) -> Origin | None:
        game = self._parts.games.current
        if game and (seat := game.seats.holder(token)):
            self._parts.speech.channels.hear_from(seat)
            return Origin(seat)
        return Origin() if refusing(lambda: folder.is_code(self._watch.code(), token)) else None

    def games(self) -> list[Json]:
        entered = self._queue.wait_for(lambda: self._parts.records.box_values)
        return [documents.definition(game, entered) for game in GAMES.values()]

    def state(self, origin: Origin) -> Json:
        return self._queue.wait_for(lambda: documents.state(self._parts.games, origin.seat))

    def table(self, origin: Origin = ANYONE) -> Json:
        def show() -> Json:
            menu = self._conversations.shown_to(origin.seat).document()
            return documents.table(self._parts.games, menu)

        return self._queue.wait_for(show)

    def journal(self, origin: Origin, after: int = 0) -> list[Json]:
        """A long game is read a few pages at a time, so that the players' inputs get in between."""
        games = self._parts.games
        game = games.current

        def read() -> list[Json] | None:
            if game is None or game is not games.current:  # a key is good for one game
                return []
            return (
                None
                if game.journal.read_ahead(_PAGES_AT_A_TIME)
                else game.journal.document(origin.seat, after)
            )

        while (entries := self._queue.wait_for(read)) is None:
            pass
        return entries

    def start_game(self, origin: Origin, request: Json) -> Json:
        steps = bool(request.get("step_by_step"))
        return self._from_phone(
            ANYONE, lambda _: set_up.start(self._parts, request, steps=steps)
        )  # keys end here

    def again(self, origin: Origin) -> Json:
        return self._from_phone(ANYONE, lambda _: self._parts.moves.play_again())

    def players(self) -> list[Json]:
        regulars = self._queue.wait_for(self._parts.speech.manner.players.regulars)
        return [{"name": name, "seat": player.seat} for name, player in regulars.items()]

    def answer(self, origin: Origin, option: str, revision: int | None) -> Json:
        moves = self._parts.moves
        return self._from_phone(origin, lambda _: moves.answer(origin, option), revision, at_prompt=True)

    def undo(self, origin: Origin, revision: int | None) -> Json:
        return self._from_phone(origin, lambda _: self._parts.moves.undo(origin), revision)

    def redo(self, origin: Origin, revision: int | None) -> Json:
        return self._from_phone(origin, lambda _: self._parts.moves.redo(), revision)

    def back(self, origin: Origin, revision: int | None) -> Json:
        moves = self._parts.moves
        return self._from_phone(origin, lambda _: moves.leave_choice(origin), revision, at_prompt=True)

    def command(self, origin: Origin, command: str) -> Json:
        if command not in COMMANDS:
            raise InvalidError(f"There is no such command. The commands are {', '.join(COMMANDS)}.")
        self._stop_at_once(origin, command == "stop")

        def press(controls: Controls) -> None:
            if command in ("next", "previous"):
                controls.pass_over_offer()
            if command in _PROMPT_COMMANDS and not controls.in_menu:
                secrecy.check_prompt(self._parts.games.current, origin)
            controls.press(command)

        return self._from_phone(origin, press, only_looks=partial(self._only_looks, origin, command))

    def choose(self, origin: Origin, item: str, serial: int | None) -> Json:
        return self._from_phone(
            origin, lambda controls: controls.tap(item, serial), find=Conversations.shown_to
        )

    def speech(self, origin: Origin, after: int, wait: float = 0) -> list[Json]:
        return self._parts.speech.history.after(origin.seat, after, wait)

    def ask(self, origin: Origin, topic: str) -> list[str]:
        return list(
            self._queue.wait_for(lambda: questions.reply_to(self._parts, topic, origin.seat), always).parts
        )

    def claim(self, seat: int) -> str:
        return self.screens.seating.claim(seat)

    def fresh_tag(self, piece: str, game: str | None = None) -> str:
        def make() -> str:
            playing = self._parts.games.current
            return self._parts.tags.fresh(piece, game, playing.id if playing else None)

        return self._queue.wait_for(make)

    def suggestion(self, level: Level = Level.EASY) -> tuple[str | None, Mapping[str, str]]:
        """What a computer would answer, and all the options, for the demo."""

        def suggest() -> tuple[str | None, Mapping[str, str]]:
            game = self._parts.games.current
            labels = prompt_chooser(game).labels
            if game is None or game.prompt is None or game.prompt.real or self._conversations.of(None).menu:
                return None, labels
            return Player(game.engine, game.think).choose(game.match, level), labels

        return self._queue.wait_for(suggest)

    def _only_looks(self, origin: Origin, name: str) -> bool:
        """Such an input is served even while the computer thinks."""
        conversation = self._conversations.of(self._parts.devices.seated(origin).seat)
        if conversation.menu:
            return conversation.menu.only_asks and (name.isdecimal() or name in (*LOOKING, *MENU_KEYS))
        return name in LOOKING or name in questions.topics(self._parts)

    def _stop_at_once(self, origin: Origin, is_stop: bool) -> None:
        """Stop does not wait in the queue. It also takes its turn there, to cut what was queued before it."""
        if is_stop:
            stop(self._parts.speech, self._parts.devices.seated(origin))

    def _notice(self, text: str) -> None:
        if self._early_notices is None:
            self._parts.speech.announce(text)
            self._publish()
        else:
            self._early_notices.append(text)

    def _after_deletion(self) -> None:
        def say() -> None:
            tell_of_deletion(self._parts)
            self._publish()

        self._queue.leave(say)

    def _open(self) -> None:
        self._watch.start(self._queue.leave)
        self._held.callback(self._watch.close)
        records = Records(self._folder, guard=self._watch)
        self._held.callback(records.close)
        self._watch.code()
        starts = records.count_start()
        history = History(first_id=starts * _LINE_IDS_A_START + 1)
        self._held.callback(history.close)
        games, tutor = SavedGames(records, self._queue.think), Tutor(records)
        self._held.callback(games.close)
        manner = Manner(self._voice, records, Players(records.database), games)
        speech = Speech(self._voice, history, games, Channels(self._voice, games, self._clock), manner)
        announcer = Announcer(games, speech, tutor, has_microphone=self._fitted.microphone)
        moves = Moves(records, games, speech, announcer, tutor)
        tags, replies = Tags(records), Replies(speech, games, None)
        devices, clock = Devices(records.database, games), self._clock
        self._parts = Parts(
            records,
            tags,
            games,
            speech,
            announcer,
            tutor,
            moves,
            self._addresses,
            devices,
            clock,
            self._camera,
            lambda seen: self.screens.photos.show(seen),
            Equipment(records.database, self._fitted, self._queue.leave),
            [],
            replies,
        )
        self._conversations = Conversations(self._parts)
        self._held.callback(self._conversations.end)
        self._pace = Pace(self._parts, self._conversations)
        self._broadcast = Broadcast(self._watchers, games, speech)
        handle = partial(self._handle, find=Conversations.of, speaks_faults=True)
        self.phrases = Phrases(self._conversations, self._queue, handle)
        doors = (self._queue.wait_for, self._publish, self._from_phone)
        self.screens = Screens(TableAccess(self._parts, self._conversations, self._clock, *doors))
        for text in self._early_notices or ():
            speech.announce(text)
        wake(self._parts)
        self._early_notices = None
        self._publish()

    def _from_device(
        self, origin: Origin, action: Action, find: Find = Conversations.of, only_looks: OnlyLooks = never
    ) -> Future[None]:
        def run() -> None:
            with suppress(RefusedError, InvalidError):  # it has been spoken, and nobody else is waiting
                if asking := origin.at_table and origin.device and self._conversations.awaiting_device():
                    self._handle(origin, action, lambda _all, _seat: asking, speaks_faults=True)
                else:
                    self._handle(self._parts.devices.seated(origin), action, find, speaks_faults=True)

        return self._queue.put(run, only_looks)

    def _from_phone(
        self,
        origin: Origin,
        action: Action,
        revision: int | None = None,
        *,
        at_prompt: bool = False,
        find: Find = Conversations.of,
        only_looks: OnlyLooks = never,
    ) -> Json:
        def run() -> Json:
            games = self._parts.games
            if at_prompt:
                secrecy.check_prompt(games.current, origin)
            if revision not in (None, games.revision):
                raise RefusedError("The game has moved on: someone else answered first.")
            # A phone's faulty request can quote anything, so it goes back to that phone only.
            self._handle(origin, action, find, speaks_faults=False)
            return documents.state(games, origin.seat) if origin.seat else self._broadcast.state

        return self._queue.wait_for(run, only_looks)

    def _handle(self, origin: Origin, action: Action, find: Find, *, speaks_faults: bool) -> None:
        """Nothing is met with silence: what goes wrong is spoken where the input came from, and raised."""
        speech, conversation = self._parts.speech, find(self._conversations, origin.seat)
        replies = conversation.table.replies
        speech.hear_input(origin.seat, replies.listener)
        self._pace.hear_input()
        to = replies.listener if conversation.menu else speech.channels.of(origin.seat)
        revision = self._parts.games.revision
        try:
            refusing(partial(action, Controls(conversation, origin)))
            if origin.at_table and revision == self._parts.games.revision:
                speech.point_to_phone(replies.listener)
        except IllegalMoveError as refusal:
            speech.refuse(refusal.line, refusal.seat or to)
            raise
        except (RefusedError, InvalidError) as refusal:
            if speaks_faults or isinstance(refusal, RefusedError):
                speech.refuse(str(refusal), to)
            raise
        finally:
            self._publish()

    def _publish(self) -> None:
        self._conversations.follow_game()
        self._broadcast.show_changes(self._conversations.shown_to(None).document())
