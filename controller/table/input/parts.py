"""What a command or a menu may use. It holds the table's parts, and does nothing itself."""

from dataclasses import dataclass, field

from controller.table.game.saved_games import SavedGames
from controller.table.input.moves import Moves
from controller.table.output.announcer import Announcer
from controller.table.output.speech import Speech
from controller.table.output.tutor import Tutor
from controller.table.storage.records import Records
from controller.table.tags.registry import Tags


@dataclass
class Memory:
    """What the controls remember from one input to the next."""

    look_next: bool = False
    helping: bool = False
    unknown_uid: str | None = None
    asked: tuple[str, int, int] = ("", 0, 0)
    """The last topic, the revision that it was asked at, and the part of its answer that was given."""


@dataclass(frozen=True)
class Parts:
    """Used only on the table's thread."""

    records: Records
    tags: Tags
    games: SavedGames
    speech: Speech
    announcer: Announcer
    tutor: Tutor
    moves: Moves
    addresses: list[str]
    """Where phones find the table, best first."""
    memory: Memory = field(default_factory=Memory)
