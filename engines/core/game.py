"""All that the table needs from a game. The table knows nothing else about it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from engines.core.box import BoxValue
from engines.core.event import Event, Tell, Viewer
from engines.core.face import Face
from engines.core.laying import Laid, Meaning
from engines.core.lesson import Lesson
from engines.core.line import Line
from engines.core.marks import Marks
from engines.core.phrasebook import Phrasebook
from engines.core.prompt import Prompt
from engines.core.rack import Rack, by_slot
from engines.core.rulebook import Entry
from engines.core.search import Judge, Plan
from engines.core.setup import Json, Level, Setup
from engines.core.versions import Upgrade

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)


@dataclass(frozen=True)
class CardValue:
    """Something printed on a single card, in which its copies differ. A yes or no is 1 or 0."""

    label: str
    allowed: range


@dataclass(frozen=True)
class Piece:
    """A kind of card or token that can carry a tag."""

    id: str
    name: str
    box: str
    """The game or expansion that it comes with, which is its tag's `game`."""
    group: str
    """Its sort, in the plural, for menus: "Castle cards"."""
    count: int
    pile: str
    """Where it goes at set-up in this game, as an instruction: "Castle deck"."""
    text: str
    """What it does, in a sentence or two."""
    values: Mapping[str, CardValue] = field(default_factory=dict)
    """By their column in the tag file."""
    heaps: Sequence[str] = ()
    """Where each copy goes in turn, if not all to `pile`."""


@dataclass(frozen=True)
class GameOption:
    label: str
    text: str
    default: bool | str = False
    choices: Mapping[str, str] = field(default_factory=dict)
    """Ids and labels. With none, the option is on or off."""
    offered: bool = False
    """Whether New game offers it beside Start, for a game with a trusted seat."""


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    """Empty for a loss."""
    scores: tuple[int, ...] = ()


@dataclass(frozen=True)
class Question:
    """A prompt in words."""

    text: str
    """Shown to everyone, and spoken when someone asks "what now?". It holds no secret."""
    labels: Mapping[str, str]
    cue: Line | None = None
    """Spoken as the prompt comes up, on its seat's channel. None when it is obvious."""
    lists: bool = False
    """Whether the cue is followed by the options, as a numbered list."""
    again: Line | None = None
    """The cue when the same seat has just answered the same kind of prompt, where that is shorter."""
    short: Mapping[str, str] = field(default_factory=dict)
    """Labels for the list that is read out, where they are shorter. Next reads the whole label."""
    numbers: Mapping[str, int] = field(default_factory=dict)
    """Menu numbers from 1 to 9 that never change, so that they can be learned. Some may not be on offer.
    They are public, even for a private prompt."""
    rack: Sequence[str | None] = ()
    """The rack that the options' cards are in, so that each is numbered by its slot."""
    aimed_at: Mapping[str, int] = field(default_factory=dict)
    """The seat that each option is aimed at. The first for each seat gets its number, if that is free."""
    to_room: bool = False
    """Whether a public prompt's cue is for the whole room, since anyone may answer it: a token, a die."""
    asks_who: bool = False
    """Whether a seat that is among the options may answer "me", with Select on its own keypad."""
    default: str = ""
    """What Select alone takes, if not the first option. At a real draw or roll there is no other default."""
    warnings: Mapping[str, str] = field(default_factory=dict)
    """What each costly option would lose. Its number then only offers it, and Select takes it."""
    reminder: str = ""
    """Said once, if nothing happens for a while."""
    lapses_to: str = ""
    """The answer that silence gives, after a short pause."""


@dataclass(frozen=True)
class Topic:
    """Something that a player can ask about."""

    id: str
    label: str
    group: str = ""
    """Topics of one group share a submenu: "One arc"."""


FIRST_TOPICS = {
    "turn": "Whose turn",
    "hand": "My hand",
    "plays": "What can I play",
    "threats": "Threats",
    "board": "The board",
    "hint": "Hint",
}
"""Every game's topics begin with these, so that each has the same number in all. A game may relabel one."""

HINT = "hint"
BRIEFING = "briefing"
"""Every guide also answers this, though it is not among its `topics`: the picture for the viewer, most
urgent first. The first part opens that seat's turn, and More gives the others."""


@dataclass(frozen=True)
class Reply:
    """The short answer first. More, or asking again, gives the next part."""

    parts: Sequence[str]
    private: bool = False
    later: Callable[[], Sequence[str]] | None = None
    """Works out further parts. Only a briefing's first is said unasked, and the phones wait for it."""

    def whole(self) -> "Reply":
        return Reply([*self.parts, *self.later()], self.private) if self.later else self


@dataclass(frozen=True)
class Placing:
    """One step in setting the real pieces up, or in packing them away. The text is public."""

    text: str
    pieces: Sequence[tuple[str, str]] = ()
    """What may be checked by scan in this step: each piece, and where it goes if the text does not say."""
    secret_of: int | None = None
    """The seat whose hidden hand those are."""
    others: str = ""
    """Where any other piece of the game goes, if it may be laid in this step."""
    by_sight: Sequence[str] = ()
    """The steps that do the same job, for those who do not lay the pieces."""


def racked(rack: Rack | None) -> list[tuple[str, str]]:
    """A rack's cards, for a `Placing`."""
    return [(card, f"slot {slot}") for slot, card in by_slot(rack).items()]


class Rules(Protocol[S]):
    """The state is a dataclass that `codec` can store. It is all that changes."""

    state_type: type[S]

    @property
    def upgrades(self) -> Sequence[Upgrade]:
        """One for each earlier `version` of the state, oldest first."""

    def start(self) -> S:
        """The state before the first action. An impossible setup or position raises `InvalidError`."""

    async def act(self, state: S, tell: Tell) -> None:
        """Play one action, such as a card, a draw or a token. A checkpoint follows each."""

    async def correct(self, state: S, tell: Tell) -> None:
        """Ask which fact is wrong and what it should be, then change it."""

    def result(self, state: S) -> Result | None: ...

    def turns(self, state: S) -> int:
        """How many players' turns have begun."""

    def view(self, state: S, viewer: Viewer) -> Json:
        """What this viewer may know."""

    def times_recycled(self, state: S, piece: str) -> int:
        """It rises whenever a used copy of the piece could be back in play, as after a reshuffle."""

    def chances_taken(self, state: S) -> int:
        """How many virtual draws, rolls and shuffles there have been."""

    def faults(self, state: S) -> list[str]:
        """Broken invariants between actions, such as a lost piece. Empty unless there is a bug."""


class Narrator(Protocol[S_contra]):
    """What the table says unasked."""

    def narrate(self, events: Sequence[Event]) -> list[Line]:
        """The news of one answer, like things grouped. All the events have the same audience."""

    def question(self, state: S_contra, prompt: Prompt[Any]) -> Question: ...

    def refusal(self, state: S_contra, prompt: Prompt[Any], attempt: str) -> Line:
        """Why this piece, verb or other option id is no answer now, and what would work."""

    def recap(self, state: S_contra) -> list[Line]:
        """Where the game stands, for a resume."""

    def changes(self, old: S_contra, new: S_contra) -> list[Line]:
        """How to make the real pieces match after an undo or redo. Public facts only."""


class Guide(Protocol[S_contra]):
    """What the table says when asked. Nothing here changes the state."""

    rules: Mapping[str, str]
    """Each rule in our own words, by `Line.rule`."""

    def index(self) -> Sequence[Entry]:
        """Every rule and piece of the title, in reading order. The table adds the options."""

    def topics(self, state: S_contra) -> Sequence[Topic]:
        """Most asked first. Every game has turn, hand, plays, board, threats, hint, scores and read-back."""

    def answer(self, state: S_contra, prompt: Prompt[Any] | None, topic: str, viewer: Viewer) -> Reply:
        """The viewer is the asker, whose turn it may not be."""

    def advise(self, state: S_contra, prompt: Prompt[Any], plan: Plan[Any]) -> Reply:
        """A hint from the search, for the seat that is asked. `answer` gives one where there is no plan."""

    def look(self, state: S_contra, prompt: Prompt[Any] | None, piece: str, viewer: Viewer) -> Reply:
        """A piece's name, then what it does, then what it could do now."""

    def marks(self, state: S_contra, prompt: Prompt[Any] | None) -> Marks:
        """What the game's drawing should point out."""

    def grid(self, state: S_contra) -> Sequence[Sequence[str]]:
        """The board in words for the cursor: rows from far to near, each of which wraps round."""

    def setting_up(self, state: S_contra) -> Sequence[Placing]:
        """From a full box to the game's first news and question, at which the state stands."""

    def packing(self, state: S_contra) -> Sequence[Placing]:
        """How to put away what the table does not know, such as hidden cards, so that none of it is lost."""

    def rebuilding(self, state: S_contra) -> Sequence[Placing]:
        """How to set every real piece up again, after that."""


@dataclass(frozen=True)
class Engine(Generic[S]):
    """A game's parts, made for one setup."""

    rules: Rules[S]
    narrator: Narrator[S]
    guide: Guide[S]
    phrases: Phrasebook[S]
    computer: Callable[[S, Prompt[Any]], str]
    """Picks an option by rule of thumb, from what the prompt's seat may know. It is the easy level."""
    holds: Callable[[S, int, str], int]
    """How many of this card a seat is known to hold in secret."""
    means: Callable[[S, Prompt[Any], Laid], Meaning | None] = lambda _state, _prompt, _laid: None
    """What a laid piece implies at this prompt. None if it is a plain answer, or else of no use."""
    judge: Callable[[S, Prompt[Any], Level], Judge[S] | None] = lambda _state, _prompt, _level: None
    """The game's part in a search for the prompt's seat. None where the rule of thumb will do."""


@dataclass(frozen=True)
class Game:
    id: str
    title: str
    players: range
    pieces: Mapping[str, Piece]
    verbs: Mapping[str, str]
    """Option ids and shortcuts that deserve a command card, with their names."""
    options: Mapping[str, GameOption]
    box_values: Mapping[str, BoxValue]
    open: Callable[[Setup], Engine[Any]]
    lesson: Lesson
    hidden: bool = False
    """Whether its cards can be secret, so that nothing may name one aloud while a game is under way."""
    card_of: Callable[[str, Mapping[str, int]], str] = lambda piece, _values: piece
    """The id by which the rules know a tagged piece with these values, any of which may be missing."""
    hidden_by: Sequence[str] = ()
    """The on-or-off options that make an open game `hidden`."""
    respellings: Mapping[str, str] = field(default_factory=dict)
    """Its words that the synthesizer gets wrong, in lower case, each with a spelling that it gets right."""
    level: Level = Level.STRONG
    """Of a computer seat that is given none."""
    mqtt_topics: Sequence[str] = ()
    """Keys of the public view that are also published alone, each on the topic of that name."""
    suggested: Sequence[str] = ()
    """The on-or-off options that New game offers beside Start, whoever plays."""
    faces: Mapping[str, Face] = field(default_factory=dict)
    """For the pieces that a camera cannot know by their names alone."""

    def is_card_of(self, card: str, piece: str) -> bool:
        """A card's id is its piece's, or that and its printed values."""
        return card == piece or (bool(self.pieces[piece].values) and card.startswith(f"{piece}-"))

    def hides(self, setup: Setup) -> bool:
        return self.hidden or any(setup.options.get(option) for option in self.hidden_by)
