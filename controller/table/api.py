"""What a phone or another program can ask of the table. Each call waits its turn in the one queue."""

from typing import Protocol

from controller.table.origin import Origin
from engines.core.event import Viewer
from engines.core.line import Line
from engines.core.setup import Json


class RefusedError(Exception):
    """The request is well formed, but not possible now. The message says why."""


class IllegalMoveError(RefusedError):
    """A refusal by the rules, which may be for one seat's ears."""

    def __init__(self, line: Line, seat: Viewer = None) -> None:
        super().__init__(line.text)
        self.line = line
        self.seat = seat


class ForbiddenError(Exception):
    """The prompt is another seat's secret."""


class NotInstalledError(Exception):
    """An optional extra, or its model, is missing. The message says how to get it."""


class TableApi(Protocol):
    """Methods raise `RefusedError`, `ForbiddenError` or `InvalidError`. Those that act return the state."""

    def identify(self, token: str) -> Origin | None:
        """Whose table code or seat key this is, if anyone's."""

    def games(self) -> list[Json]:
        """Each game's id, title, players, options, verbs, pieces and box values."""

    def state(self, origin: Origin) -> Json: ...

    def table(self, origin: Origin) -> Json:
        """See `documents.table`."""

    def journal(self, origin: Origin, after: int) -> list[Json]:
        """The story so far, as this viewer may know it."""

    def start_game(self, origin: Origin, request: Json) -> Json:
        """`request` is the body of `POST /api/game`, its types already checked."""

    def again(self, origin: Origin) -> Json:
        """Start the last game anew, with the same seats and options."""

    def players(self) -> list[Json]:
        """The `name` and `seat` of those who have played here, the latest first."""

    def answer(self, origin: Origin, option: str, revision: int | None) -> Json: ...

    def undo(self, origin: Origin, revision: int | None) -> Json: ...

    def redo(self, origin: Origin, revision: int | None) -> Json: ...

    def back(self, origin: Origin, revision: int | None) -> Json:
        """Leave a half-made choice."""

    def command(self, origin: Origin, command: str) -> Json:
        """One of `commands.COMMANDS`, such as `menu` or `repeat`."""

    def choose(self, origin: Origin, item: str, serial: int | None) -> Json:
        """Pick an item of the open menu. A stale `serial` is refused."""

    def speech(self, origin: Origin, after: int, wait: float = 0) -> list[Json]:
        """Recent lines. Each viewer has ids of its own. With none to give, wait up to `wait` seconds."""

    def ask(self, origin: Origin, topic: str) -> list[str]:
        """The short answer, then the further parts. Nothing is spoken."""

    def fresh_tag(self, piece: str, game: str | None = None) -> str:
        """A new UID that stands for this piece or command card, without being enrolled."""
