"""What a piece is: a small stateless object with traits from its box file, and hooks that the rules call.

Each hook is handed the action under way. That is a `rules.play.Play`, which holds the pieces in turn, so here
its type is the parameter `P`. A piece is written as `class Tar(Card[Play])`.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, Protocol, TypeVar

from engines.castle_panic.board import FIELD, Color, Direction, Ring, Space, arcs_of
from engines.castle_panic.events import Source
from engines.castle_panic.state import Monster, Stage

P = TypeVar("P")
P_contra = TypeVar("P_contra", contravariant=True)


@dataclass(frozen=True, kw_only=True)
class Printed:
    id: str
    box: str
    name: str
    count: int
    text: str


@dataclass(frozen=True, kw_only=True)
class DeckKind:
    id: str
    name: str
    dealt: int = 0
    """Its cards in a starting hand. The Castle deck supplies the rest."""
    reshuffle_loses: int = 0
    plain: bool = True
    """Whether a draw that names no deck may be from it."""


@dataclass(frozen=True, kw_only=True)
class Card(Printed, ABC, Generic[P]):
    deck: str = "castle"
    role: str | None = None
    """For a hit card: archer, knight, swordsman or hero."""
    colors: tuple[Color, ...] = ()
    rings: tuple[Ring, ...] = ()
    changes: str | None = None
    """What it lets the player choose for a hit card, or for ammunition: color or ring."""
    always_playable: bool = False
    arcs: frozenset[int] = field(init=False, repr=False, compare=False)
    """Those of its colors."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "arcs", frozenset(arc for color in self.colors for arc in arcs_of(color)))

    def targets(self, play: P) -> list[Monster]:
        """The Monsters that it could be played on."""
        return []

    def playable(self, play: P) -> bool:
        """Whether it has a target, or an effect that it can complete."""
        return self.always_playable or bool(self.targets(play))

    @abstractmethod
    async def play(self, play: P) -> None:
        """Ask for the whole choice, then spend the card and resolve it, so that Back can leave the choice."""


@dataclass(frozen=True, kw_only=True)
class Token(Printed, ABC, Generic[P]):
    drawn: bool = True
    """Whether it goes in the Monster pile."""
    brings: Mapping[str, int] = field(default_factory=dict)
    """Tokens that wait outside the pile for it: a crew, or a Mega Boss."""
    min_players: int = 1
    blind: bool = False
    """Some of these are left out of the pile unseen."""

    @property
    def reinforces(self) -> bool:
        """Whether it puts a Monster on the march."""
        return False

    @abstractmethod
    async def resolve(self, play: P) -> None:
        """It has been drawn, and lies among the discards."""

    async def resume(self, play: P) -> bool:
        """One more action of its effect, while it is `Turn.resolving`. Returns whether more may follow."""
        return False


@dataclass(slots=True)
class Stride:
    """One move of the Monsters, which all happens at the same moment, and what it has done so far."""

    direction: Direction = Direction.FORWARD
    moved: set[Monster] = field(default_factory=set)
    hindered: set[Monster] = field(default_factory=set)
    """They met a Wall or Field Equipment."""
    sprung: set[Monster] = field(default_factory=set)
    fallen_walls: set[int] = field(default_factory=set)
    fallen_barricades: set[Space] = field(default_factory=set)


class Rank(StrEnum):
    MONSTER = "monster"
    BOSS = "boss"
    MEGA_BOSS = "mega-boss"
    SIEGE_ENGINE = "siege-engine"
    ENCAMPMENT = "encampment"


@dataclass(frozen=True, kw_only=True)
class MonsterKind(Token[P]):
    health: int
    rank: Rank = Rank.MONSTER
    ordinary: bool = False
    """It has no power of its own."""
    points: int | None = None
    """As a trophy, where that is not its health. With 0 it is not kept."""
    living: bool = True
    needed: bool = True
    """It must be slain to win."""
    fixed: bool = False
    """It stays where its own roll put it."""
    untouchable: bool = False
    armored: bool = False
    """Structures do not damage it."""
    boulder_proof: bool = False
    spell_proof: bool = False
    flying: bool = False
    climbs: bool = False
    lodges: bool = False
    erratic: bool = False
    """Outside the Castle, `move_on` is its whole move."""
    immune_ring: Ring | None = None
    fatal_ring: Ring | None = None
    bars: Stage | None = None
    """The phase that nobody gets while it is on the board."""
    crew: tuple[str, ...] = field(init=False, repr=False)
    has_moves: bool = field(init=False, repr=False)
    """Whether it does more in a move than take its step, which most Monsters do not."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "crew", tuple(Counter(self.brings).elements()))
        hooks = type(self).move_on, type(self).after_move
        object.__setattr__(self, "has_moves", hooks != (MonsterKind.move_on, MonsterKind.after_move))

    @property
    def worth(self) -> int:
        return self.health if self.points is None else self.points

    @property
    def reinforces(self) -> bool:
        return not self.fixed

    def spaces(self, monster: Monster) -> tuple[Space, ...]:
        """Where it can be targeted."""
        return (monster.space, Space(monster.arc, Ring.CASTLE)) if monster.lodged else (monster.space,)

    def stays(self, monster: Monster) -> bool:
        """Nothing can move it."""
        return self.fixed or monster.lodged

    def exposed_to(self, card: Card[P], monster: Monster) -> bool:
        """Whether a hit card of its color can hurt it."""
        if self.flying:
            return monster.ring in FIELD and Ring.ARCHER in card.rings
        if monster.lodged:
            return Ring.SWORDSMAN in card.rings
        return monster.ring in card.rings and monster.ring is not self.immune_ring

    def muster(self, play: P, monster: Monster) -> int | None:
        """If it is `fixed`: the arc in which it makes a new Monster start, in place of a roll."""
        return None

    def forwards(self, monster: Monster, arc: int) -> bool:
        """If it is `fixed`: whether it makes a new Monster in this arc start one ring in."""
        return False

    async def arrive(self, play: P, monster: Monster) -> None:
        """It has just been placed."""

    def reach_wall(self, play: P, monster: Monster) -> Sequence[Monster]:
        """It is about to step from the Swordsman ring to the Castle. Returns who takes that step."""
        return (monster,)

    def stopped(self, monster: Monster) -> None:
        """It destroyed a Wall, Fortify token or Barricade that kept it out."""

    @abstractmethod
    async def collide(self, play: P, monster: Monster, source: Source, flames: int) -> None:
        """It is the one that a structure damages, or that takes a burning structure's flames instead."""

    async def move_on(self, play: P, monsters: Sequence[Monster], stride: Stride) -> None:
        """Any further steps of these Monsters of its kind, once everyone has taken one."""

    def after_move(self, play: P, monster: Monster, stride: Stride) -> None:
        """All movement and its damage are over."""

    def survived(self, play: P, monster: Monster, points: int) -> None:
        """It took damage, and lives."""

    def died(self, play: P, monster: Monster) -> None:
        """It has just left the board."""


Site = Space | Color | int | None


@dataclass(frozen=True, kw_only=True)
class Task(Printed, ABC, Generic[P]):
    """Something that the Engineer can build."""

    cost: tuple[str, ...]
    tagged: bool = True
    """Whether its token can carry a tag."""

    @abstractmethod
    def buildable(self, play: P) -> bool:
        """Whether there is a token for it, and somewhere to put it."""

    async def choose_site(self, play: P) -> Site:
        return None

    @abstractmethod
    def build(self, play: P, site: Site) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Obstacle(Task[P]):
    """Something on a space, which Monsters set off by entering."""

    blocks: bool = False
    """They stay where they came from."""

    def affects(self, kind: MonsterKind[P]) -> bool:
        return not (kind.climbs if self.blocks else kind.flying)

    @abstractmethod
    async def trigger(self, play: P, monsters: Sequence[Monster], stride: Stride) -> None:
        """Its token has just been removed."""


class Breakable(Protocol[P_contra]):
    """A structure, as a Boulder or a breath of fire meets it."""

    async def destroy(self, play: P_contra) -> None: ...

    async def ignite(self, play: P_contra) -> None: ...


class Verb(ABC, Generic[P]):
    """Something to do in phases 2 to 4 that does not start with a card."""

    id: str
    name: str
    stage = Stage.PLAY
    is_free = False
    """It is no move in the game, so it closes no phase."""

    @abstractmethod
    def allowed(self, play: P) -> bool: ...

    def shortcuts(self, play: P) -> Sequence[str]:
        """Answers to its first question that may be given in place of the verb."""
        return ()

    @abstractmethod
    async def perform(self, play: P) -> None: ...
