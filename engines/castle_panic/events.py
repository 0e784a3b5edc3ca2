"""What the rules report. Pieces are named by id, and seats by number."""

from enum import StrEnum
from typing import NamedTuple

from engines.castle_panic.board import Color, Direction, Ring, Space
from engines.castle_panic.state import DrawReason, State
from engines.core.event import Event
from engines.core.rack import Held


class Seen(NamedTuple):
    """A Monster as it was just before the event."""

    kind: str
    health: int
    arc: int
    ring: Ring
    flames: int = 0
    tarred: bool = False
    confusable: bool = False
    """Another of its kind, in the same space, is in a different state."""

    @property
    def space(self) -> Space:
        return Space(self.arc, self.ring)


class Harm(StrEnum):
    """The sort of thing that deals damage."""

    CARD = "card"
    WEAPON = "weapon"
    STRUCTURE = "structure"
    BOULDER = "boulder"
    FIRE = "fire"


class Source(NamedTuple):
    harm: Harm
    piece: str
    """A card, weapon, Boulder or structure."""
    seat: int | None = None
    """The player who dealt it."""


# Set-up and turns


class SetUp(Event):
    """The first event of a new game."""


class TookOver(Event):
    """The first event of a game that starts from a position."""

    state: State


class Mustered(Event):
    """Starting Monsters take their places."""

    monsters: tuple[Seen, ...]


class Dealing(Event):
    """Starting hands are due. Each tracked card follows as `CardDrawn`."""

    cards: tuple[tuple[str, int], ...]
    """Each deck, and how many of its cards go to each player."""
    first: int
    """The seat that starts."""


class TurnBegan(Event):
    seat: int
    hand_size: int
    full: bool
    """Whether the hand is sure to need no cards."""


class GameEnded(Event):
    won: bool
    towers: int
    turns: int
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    """By seat. Empty unless Master Slayer was played and won."""


class Corrected(Event):
    before: State
    after: State


class Rolled(Event):
    """What it means follows."""

    face: int
    purpose: str
    piece: str


# Cards


class CardDrawn(Event):
    seat: int
    held: Held
    reason: DrawReason


class HeldAlready(Event):
    """The card that was laid as a draw is in a hidden hand."""


class NothingToDraw(Event):
    seat: int


class Reshuffled(Event):
    deck: str
    lost: int
    """Cards that leave the game unseen."""
    done: bool = False
    """A card from the new deck has been laid, so the real deck is shuffled already."""


class Banished(Event):
    deck: str
    face_down: int
    """From the top of the draw pile. With a trusted seat this is the whole toll, however few are there."""
    face_up: tuple[str, ...]
    """From the discards."""


class Errand(StrEnum):
    DRAW = "draw"
    DRAW_UP = "draw-up"
    REPLACE = "replace"
    """Discard up to `count` cards, then draw as many."""
    DISCARD = "discard"
    DISCARD_DOWN = "discard-down"
    PLAGUE = "plague"
    SCAVENGE = "scavenge"
    ORACLE = "oracle"


class Instructed(Event):
    """Trusted seats are to do something with their cards. Nobody waits for them."""

    seats: tuple[int, ...]
    errand: Errand
    count: int = 1
    decks: tuple[str, ...] = ()
    role: str | None = None


class Discarded(Event):
    seat: int
    cards: tuple[Held, ...]


class Traded(Event):
    """Without cards where they are unknown or hidden."""

    seat: int
    partner: int
    left: tuple[Held, ...] = ()
    """The seat's card and then the partner's, as each left its hand."""
    arrived: tuple[Held, ...] = ()
    """The same two, in their new hands."""


class HandShown(Event):
    seat: int
    cards: tuple[str, ...]


class TradeDeclined(Event):
    partner: int


class Played(Event):
    """Cards went to the discards. Their effect follows."""

    seat: int
    cards: tuple[Held, ...]


class InForce(Event):
    """A card holds for the rest of the turn."""

    card: str


class Scavenged(Event):
    seat: int
    held: Held


# Monsters


class TokenDrawn(Event):
    token: str
    left: int
    """In the pile."""


class NoTokens(Event):
    """Missing cancels phase 6."""


class MoreTokens(Event):
    count: int


class Placed(Event):
    monster: Seen
    drawn: bool
    """Whether it is the token that has just been named."""
    crew: int = 0
    by: tuple[str, ...] = ()
    """The Encampments that changed where it starts."""


class Withdrawn(Event):
    """A hit is being redone, so the Monsters that it summoned leave."""

    monsters: tuple[Seen, ...]


class Returned(Event):
    """Discarded tokens go back in the pile."""

    tokens: tuple[str, ...]


class Marching(Event):
    """All the Monsters of the board, or of one color, take a step. What they run into follows."""

    direction: Direction
    color: Color | None
    movers: tuple[Seen, ...]
    held: tuple[Seen, ...]
    """Encampments and a lodged Siege Tower are never listed."""
    apart: tuple[Seen, ...]
    """These then move in their own way."""
    ends: int | None = None
    """The seat whose play this move ends, unless a token or a roll set it off."""


class AtTheWalls(Event):
    """These have just entered the Swordsman ring, each with whether a Wall stands before it."""

    monsters: tuple[tuple[Seen, bool], ...]


class Roaming(Event):
    """These have just moved to a Castle space whose Tower is gone."""

    monsters: tuple[Seen, ...]


class Shifted(Event):
    """One Monster goes its own way, or is moved by the players."""

    monster: Seen
    to: Space
    by: str | None = None
    """The card or trap."""


class Stopped(Event):
    """A Wall or Barricade that fell earlier in this same move still keeps these out."""

    monsters: tuple[Seen, ...]


class Damaged(Event):
    monster: Seen
    health: int
    """What it has left, which is at least 1."""
    source: Source


class Slain(Event):
    monster: Seen
    source: Source
    trophy: int | None
    """The seat that keeps it, in Master Slayer."""
    crew: tuple[int, ...]
    """The health of the Orcs that a Siege Engine leaves in its space."""


class Healed(Event):
    by: str
    monsters: tuple[Seen, ...]
    """Each gains 1 health. Empty only for a Healer who finds nobody wounded."""


class Tarred(Event):
    monster: Seen


class TarRemoved(Event):
    monsters: tuple[Seen, ...]


class Ignited(Event):
    monster: Seen
    flames: int
    """How many it gains."""


# Structures


class Destroyed(Event):
    """A structure or Field Equipment is gone. Any damage that it deals follows."""

    structure: str
    """wall, fortify, tower, pit, spring-trap or barricade."""
    space: Space
    """For a Wall or Fortify token, the Swordsman space before it."""
    attackers: tuple[Seen, ...] = ()
    towers: int = 0
    """For a Tower, how many still stand."""


class Built(Event):
    structure: str
    """wall, fortify or tower."""
    arc: int


class Burning(Event):
    """The flames on a structure have changed."""

    structure: str
    """Its id."""
    flames: int
    gained: bool


class Launched(Event):
    piece: str
    """A Boulder, the Trebuchet, or a Monster that breathes fire."""
    arc: int


class PassedBy(Event):
    """A Boulder did these no harm."""

    monsters: tuple[Seen, ...]


class LeftTheBoard(Event):
    arc: int
