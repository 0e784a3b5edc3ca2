"""How devices meet the table. Drivers only report, and nothing that the table calls may block."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from controller.table.origin import TABLE, Origin
from engines.core.line import Sound
from engines.core.setup import Json


class Role(StrEnum):
    PLAY = "play"
    LOOK = "look"


LOUDSPEAKER, SHARED = "loudspeaker", "shared"
"""A sound output's use is one of these, or a seat's number."""
KEYPAD = "keypad"
"""A keyboard-like device's use is this, or a reader's role."""


class Outputs(Protocol):
    """The sound outputs that the settings leave open, by names that last."""

    @property
    def undecided(self) -> bool:
        """Whether the room's lines are going to several."""

    def loudspeakers(self) -> list[str]:
        """Those that may be it, likeliest first."""

    def earphones(self) -> list[str]:
        """Those that may be given to a seat."""

    def has_setting(self, seat: int | None) -> bool:
        """Whether the settings name this seat's earphone, or with None, the shared one."""

    def use(self, learned: Mapping[str, str]) -> Future[None]:
        """Each output's use. The future is done once they are open."""

    def call(self, output: str, text: str, *, everywhere: bool = False) -> None:
        """Speak on one, after the room's lines. With `everywhere`, those go to all the `loudspeakers`."""

    def hang_up(self) -> None: ...


class Keyboards(Protocol):
    """The USB number pads and readers that the settings do not name."""

    def restore(self, known: Mapping[str, str], keep: Callable[[Mapping[str, str]], None]) -> None:
        """Each one's use. `keep` gets them all at each change, on any thread."""

    def plugged_in(self) -> list[str | None]:
        """Their uses, with None for each that has not been used yet."""

    def is_reader(self, device: str) -> bool: ...

    def give(self, device: str, role: Role) -> None: ...

    def forget(self) -> None: ...


@dataclass(frozen=True)
class Fitted:
    """The controls that a hand can find at this table."""

    buttons: bool = False
    keypad: bool = False
    pads: frozenset[Role] = frozenset()
    talk_button: bool = False
    outputs: Outputs | None = None
    keyboards: Keyboards | None = None
    shut_down: Callable[[], None] | None = None
    """It does not wait, and announces itself."""
    microphone: bool = False


@dataclass(frozen=True)
class Health:
    ok: bool
    detail: str
    """What works, or what is wrong and how to mend it. Anyone on the network may read it."""


class Part(Protocol):
    """Something that the wiring starts and closes. Its constructor only stores its arguments."""

    def start(self) -> None: ...

    def close(self) -> None: ...

    def health(self) -> Health: ...


class Inputs(Protocol):
    """The table's one queue. Any thread may call; a future is done once its input is handled and saved."""

    def touch(self) -> None:
        """A tag was read for the first time, not yet confirmed: sound the neutral tick."""

    def scan(self, role: Role, uid: str, origin: Origin = TABLE) -> Future[None]:
        """A tag was laid. The UID is upper-case hex, in wire order."""

    def press(self, command: str, origin: Origin = TABLE) -> Future[None]:
        """A button, key or dial: one of `commands.COMMANDS`, a digit, a topic, or a game's verb."""

    def enter(self, text: str) -> Future[None]:
        """A typed line: a menu number, or the name of a piece, option, command or topic."""

    def notice(self, text: str) -> None:
        """Tell the players about a device, in a sentence or two."""


@dataclass(frozen=True)
class Utterance:
    text: str
    brief: str
    """What to say instead when the speech has fallen behind. It may be empty."""
    news: bool
    """News queues, and only Stop cuts it. Prompts, menus and replies give way to the next input."""
    sound: Sound | None = None
    seat: int | None = None
    """Set for one seat's own line, which goes to its earphone and never to the loudspeaker."""
    opens_turn: int | None = None
    """The seat whose turn this line announces."""


class Voice(Protocol):
    def say(self, utterance: Utterance) -> None:
        """Call in story order. The room waits for a seat's earlier news, but not for its other lines."""

    def prepare(self, texts: Iterable[str]) -> None:
        """What may be said soon, likeliest first. A slow voice reads it while idle, on its own thread."""

    def play(self, sound: Sound) -> None:
        """At once, on the loudspeaker, over any speech."""

    def interrupt(self, seat: int | None = None) -> None:
        """Someone acted: drop the room's lines that are not news, or only this seat's own."""

    def stop(self, seat: int | None = None) -> None:
        """Drop everything, or only what is in this seat's earphone."""

    def configure(self, *, rate: int, volume: int, seat: int | None = None) -> None:
        """Words a minute, and percent. The room's also serve each seat that has been given none."""

    def has_earphone(self, seat: int) -> bool:
        """False while it is unplugged or dead."""

    def wait_until_quiet(self, timeout: float) -> bool:
        """Whether all has been said. The table itself never waits: it gives 0."""


class Watcher(Protocol):
    """Follows the public game. Called on the table's thread, after the save."""

    def on_state(self, state: Json) -> None:
        """The public `GET /api/state`."""

    def on_table(self, table: Json) -> None:
        """The public `GET /api/table`: who plays, what can be asked, and the open menu."""

    def on_speech(self, line: Json) -> None:
        """A public line: `{"id", "text"}`."""


class EmulatedPads(Protocol):
    @property
    def names(self) -> tuple[str, ...]: ...

    def lay(self, pad: str, uid: str | None, origin: Origin) -> None:
        """Replace what lies on a pad, or lift it. Returns once the driver has reported the change."""
