"""The table's front door. Every input passes through one queue to one thread, the only writer."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from controller.table.api import ForbiddenError, RefusedError
from controller.table.commands import COMMANDS
from controller.table.game.bugs import log_fault
from controller.table.input import questions
from controller.table.input.controls import Controls
from controller.table.input.desk import NO_GAME, Desk, IllegalMoveError
from controller.table.origin import Origin
from controller.table.output import documents
from controller.table.output.crier import Crier
from controller.table.output.history import History
from controller.table.ports import Health, Role, Voice, Watcher
from controller.table.storage import folder
from controller.table.storage.disk import DiskError, StorageError
from controller.table.storage.records import Records
from engines.catalog import GAMES
from engines.core.errors import InvalidError
from engines.core.line import Line, Sound
from engines.core.setup import Json

T = TypeVar("T")

_LINE_IDS_A_START = 10**9
# These answer, or read out, the prompt, so a phone may use them only where it could answer it.
_PROMPT_COMMANDS = ("next", "previous", "select", "back")


class Table:
    """A `Part`, the `Inputs` of the devices, and the `TableApi` of the phones."""

    def __init__(self, data_dir: Path, voice: Voice, watchers: Sequence[Watcher]) -> None:
        self._folder = data_dir
        self._voice = voice
        self._watchers = watchers
        self._queue = ThreadPoolExecutor(max_workers=1, thread_name_prefix="table")
        self._held = ExitStack()
        self._early_notices: list[str] | None = []
        self._desk: Desk
        self._controls: Controls

    def start(self) -> None:
        """Open the data folder, and resume the saved game. Raises `StorageError`."""
        self._queue.submit(self._open).result()

    def close(self) -> None:
        self._queue.shutdown()
        self._held.close()

    def health(self) -> Health:
        return Health(ok=True, detail="Taking inputs.")

    def set_address(self, address: str) -> None:
        self._desk.address = address

    def touch(self) -> None:
        self._voice.play(Sound.TICK)

    def scan(self, role: Role, uid: str) -> Future[None]:
        return self._from_table(lambda: self._controls.scan(role, uid))

    def press(self, command: str) -> Future[None]:
        return self._from_table(lambda: self._controls.press(command))

    def enter(self, text: str) -> Future[None]:
        return self._from_table(lambda: self._controls.enter(text))

    def notice(self, text: str) -> None:
        with suppress(RuntimeError):  # a device may report while the table closes
            self._queue.submit(self._notice, text)

    def identify(self, token: str) -> Origin | None:
        seats = self._desk.crier.seats
        if seats and (seat := seats.holder(token)):
            return Origin(seat)
        return Origin() if _refusing(lambda: folder.is_code(self._folder, token)) else None

    def games(self) -> list[Json]:
        entered = self._read(lambda: self._desk.records.box_values)
        return [documents.game(game, entered) for game in GAMES.values()]

    def state(self, caller: Origin) -> Json:
        return self._read(lambda: self._desk.state(caller.seat))

    def table(self) -> Json:
        return self._read(self._desk.table)

    def start_game(self, caller: Origin, request: Json) -> Json:
        return self._from_phone(Origin(), partial(self._desk.start_game, request))  # seat keys end here

    def answer(self, caller: Origin, option: str, revision: int | None) -> Json:
        return self._from_phone(caller, partial(self._desk.answer, option), revision, at_prompt=True)

    def undo(self, caller: Origin, revision: int | None) -> Json:
        return self._from_phone(caller, self._desk.undo, revision)

    def redo(self, caller: Origin, revision: int | None) -> Json:
        return self._from_phone(caller, self._desk.redo, revision)

    def back(self, caller: Origin, revision: int | None) -> Json:
        return self._from_phone(caller, self._desk.leave_choice, revision, at_prompt=True)

    def command(self, caller: Origin, command: str) -> Json:
        if command not in COMMANDS:
            raise InvalidError(f"There is no such command. The commands are {', '.join(COMMANDS)}.")

        def press() -> None:
            if command in _PROMPT_COMMANDS and self._desk.menu is None:
                self._check_prompt(caller)
            self._controls.press(command)

        return self._from_phone(caller, press)

    def choose(self, caller: Origin, item: str, serial: int | None) -> Json:
        def take() -> None:
            menu = self._desk.menu
            if menu is None or item not in menu.items or serial not in (None, self._desk.menu_serial):
                raise RefusedError("The menu has changed.")
            self._controls.take(item)

        return self._from_phone(caller, take)

    def speech(self, caller: Origin, after: int, wait: float = 0) -> list[Json]:
        return self._desk.crier.history.after(caller.seat, after, wait)

    def ask(self, caller: Origin, topic: str) -> list[str]:
        return list(self._read(lambda: questions.reply_to(self._desk, topic, caller.seat)).parts)

    def claim(self, seat: int) -> str:
        def give_key() -> str:
            desk = self._desk
            if desk.crier.seats is None:
                raise RefusedError(NO_GAME)
            key = desk.crier.seats.claim(seat)
            desk.crier.announce(Line(f"A phone has claimed {desk.sitting.setup.seat(seat).name}'s seat."))
            desk.publish()
            return key

        return self._read(give_key)

    def fresh_tag(self, piece: str, game: str | None = None) -> str:
        def make() -> str:
            sitting = self._desk.shelf.sitting
            return self._desk.tags.fresh(piece, game, sitting.game.id if sitting else None)

        return self._read(make)

    def suggestion(self) -> tuple[str | None, Mapping[str, str]]:
        """What a computer would answer, and all the options, for the demo."""

        def suggest() -> tuple[str | None, Mapping[str, str]]:
            sitting, labels = self._desk.shelf.sitting, self._desk.chooser.labels
            if sitting is None or sitting.prompt is None or sitting.prompt.real or self._desk.menu:
                return None, labels
            return sitting.engine.computer(sitting.state, sitting.prompt), labels

        return self._read(suggest)

    def _notice(self, text: str) -> None:
        if self._early_notices is None:
            self._desk.crier.announce(Line(text))
            self._desk.crier.show_lines()
        else:
            self._early_notices.append(text)

    def _open(self) -> None:
        self._held.enter_context(folder.lock(self._folder))
        records = Records(self._folder)
        self._held.callback(records.close)
        folder.table_code(self._folder)
        starts = records.count_start()
        history = History(first_id=starts * _LINE_IDS_A_START + 1)
        self._held.callback(history.close)
        self._desk = desk = Desk(records, Crier(self._voice, self._watchers, history), self._watchers)
        self._held.callback(desk.shelf.close)
        self._controls = Controls(desk)
        early, self._early_notices = self._early_notices, None
        for text in early or ():
            self._notice(text)
        if records.database.damaged or not starts:
            desk.shelf.relist()
        desk.wake()
        desk.publish()

    def _from_table(self, action: Callable[[], None]) -> Future[None]:
        def run() -> None:
            with suppress(RefusedError, InvalidError):  # it has been spoken, and nobody else is waiting
                self._handle(action, at_table=True)

        return self._queue.submit(run)

    def _from_phone(
        self,
        caller: Origin,
        action: Callable[[], None],
        revision: int | None = None,
        *,
        at_prompt: bool = False,
    ) -> Json:
        def run() -> Json:
            if at_prompt:
                self._check_prompt(caller)
            if revision not in (None, self._desk.shelf.revision):
                raise RefusedError("The game has moved on: someone else answered first.")
            self._handle(action, at_table=False)
            return self._desk.state(caller.seat) if caller.seat else self._desk.memory.shown["state"]

        return self._read(run)

    def _check_prompt(self, caller: Origin) -> None:
        if self._desk.listener not in (None, caller.seat):
            raise ForbiddenError("Only that seat's phone, or the table's own controls, may answer this.")

    def _handle(self, action: Callable[[], None], *, at_table: bool) -> None:
        """Nothing is met with silence: whatever goes wrong is spoken, and then raised."""
        desk = self._desk
        desk.at_table = at_table
        desk.crier.hear_input()
        try:
            _refusing(action)
        except IllegalMoveError as refusal:
            desk.crier.refuse(refusal.line, refusal.seat)
            raise
        except RefusedError as refusal:
            desk.crier.refuse(str(refusal))
            raise
        except InvalidError as refusal:
            if at_table:  # a phone's faulty request can quote anything, so it goes back to that phone only
                desk.crier.refuse(str(refusal))
            raise
        finally:
            desk.publish()

    def _read(self, action: Callable[[], T]) -> T:
        return self._queue.submit(_refusing, action).result()


def _refusing(action: Callable[[], T]) -> T:
    """Turn a failing disk or a bug into a refusal, so that the table goes on."""
    try:
        return action()
    except (RefusedError, ForbiddenError, InvalidError):
        raise
    except DiskError as error:
        raise RefusedError(f"That was not saved. {error}") from error
    except StorageError as error:
        raise RefusedError(str(error)) from error
    except Exception as error:
        log_fault(error)
        raise RefusedError("The program has a fault there. The game is safe at its last answer.") from error
