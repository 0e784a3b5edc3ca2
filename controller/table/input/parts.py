"""What a command or a menu may use. It holds the table's parts, and does nothing itself."""

from collections.abc import Callable
from dataclasses import dataclass, field

from controller.table.game.devices import Devices
from controller.table.game.equipment import Equipment
from controller.table.game.saved_games import SavedGames
from controller.table.input.dialog import Script, Seen
from controller.table.input.moves import Moves
from controller.table.output.announcer import Announcer
from controller.table.output.replies import Replies
from controller.table.output.speech import Speech
from controller.table.output.tutor import Tutor
from controller.table.ports import Fitted
from controller.table.storage.records import Records
from controller.table.tags.registry import Tags
from controller.table.tags.sight import Camera


@dataclass
class Memory:
    """What one set of controls remembers from one input to the next."""

    look_next: bool = False
    helping: bool = False
    heard_again: tuple[int, int] = (0, 0)
    """The revision at which Earlier or Later was last pressed, and how many entries back it had got."""
    selected_at: float | None = None
    """When the last input came, if it was a Select that answered a prompt."""


@dataclass(frozen=True)
class Parts:
    """Used only on the table's thread. The last two belong to one set of controls, and the rest to all."""

    records: Records
    tags: Tags
    games: SavedGames
    speech: Speech
    announcer: Announcer
    tutor: Tutor
    moves: Moves
    addresses: list[str]
    """Where phones find the table, best first."""
    devices: Devices
    clock: Callable[[], float]
    camera: Camera
    show: Callable[[Seen], None]
    """For the camera's thread: gives what it saw to the menu that is waiting."""
    equipment: Equipment
    to_open: list[Script]
    """A dialog for the table's own controls, once the input in hand is done."""
    replies: Replies
    memory: Memory = field(default_factory=Memory)

    @property
    def fitted(self) -> Fitted:
        return self.equipment.fitted
