"""All that changes in a game. This is the stored format: a new field needs a default."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from engines.castle_panic.board import ARCS, SPACE_AT, Color, Ring, Space, color_of
from engines.core.copying import copied
from engines.core.deck import Deck
from engines.core.pile import Pile
from engines.core.rack import Rack, cards_in
from engines.core.versions import renamed

FATAL_FLAMES = 3
"""So many destroy a structure."""
DEATH_BENEFIT = "death-benefit"
"""The variant that adds a card to every hand, once it is in `State.happened`."""


class Phase(StrEnum):
    DRAW_UP = "draw-up"
    PLAY = "play"
    MOVE = "move"
    DRAW_MONSTERS = "draw-monsters"


class Stage(StrEnum):
    """The rulebook's phases 2 to 4, which are one question at the table."""

    DISCARD = "discard"
    TRADE = "trade"
    PLAY = "play"


class DrawReason(StrEnum):
    DEAL = "deal"
    DRAW_UP = "draw-up"
    REPLACE = "replace"
    """For a discard in phase 2."""
    CARD = "card"
    ORACLE = "oracle"
    """The pick of the top five."""


@dataclass(slots=True, eq=False)
class Monster:
    """Any enemy token on the board, Siege Engines and Encampments too."""

    id: str
    kind: str
    health: int
    arc: int
    ring: Ring
    crew: tuple[int, ...] = ()
    """The health of each Orc under a Siege Engine."""
    flames: int = 0
    tarred: bool = False
    halted: bool = False
    """A Battering Ram that has stopped for this turn."""
    lodged: bool = False
    """A Siege Tower in a Wall's place. Its ring is Swordsman, and it is in the Castle space as well."""

    @property
    def space(self) -> Space:
        return SPACE_AT[self.arc][self.ring]

    @property
    def color(self) -> Color:
        return color_of(self.arc)

    @property
    def likeness(self) -> tuple[object, ...]:
        """The same for two Monsters between which there is nothing to choose."""
        return (self.kind, self.health, self.arc, self.ring, self.crew, self.flames, self.tarred)


@dataclass(slots=True)
class Keep:
    standing: bool = True
    facing: Color = Color.RED
    weapons: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Engineer:
    task: str | None = None
    committed: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Equipment:
    """Field Equipment on the board."""

    kind: str
    arc: int
    ring: Ring

    @property
    def space(self) -> Space:
        return SPACE_AT[self.arc][self.ring]


@dataclass(slots=True)
class Overlord:
    """These tokens are also still counted in the pile, so that nothing public can give them away."""

    hand: list[str] = field(default_factory=list)
    secret_force: str | None = None
    """The token in the hand that is outside its limit."""
    harbingers: tuple[str, ...] = ()
    """The blind Harbingers that the Overlord secretly chose for a virtual pile."""


@dataclass(frozen=True)
class Draw:
    """One card that a tracked hand is owed."""

    seat: int
    reason: DrawReason
    decks: tuple[str, ...]


@dataclass(frozen=True)
class LastHit:
    """What it takes to redo a plain hit with a card that was laid just too late."""

    card: str
    monster: str
    summoned: tuple[str, ...] = ()


@dataclass(slots=True)
class Turn:
    seat: int = 1
    phase: Phase = Phase.DRAW_UP
    begun: bool = False
    """Whether the phase has had its opening step."""
    stages: list[Stage] = field(default_factory=list(Stage).copy)
    """Those that are still open."""
    trades: int = 0
    used: list[str] = field(default_factory=list)
    """Verbs and pieces that work once a turn, or for the rest of it, and have been used."""
    last_hit: LastHit | None = None
    tokens_owed: int = 0
    """What is left to draw, however few the pile has."""
    plays: int = 0
    """How many more tokens the Overlord may play."""
    resolving: str | None = None
    """A token whose effect lasts several actions: the Equalizer."""


UPGRADES = (renamed(laps="recycled"),)
"""From each earlier version of `State` to the next."""


@dataclass(slots=True)
class State:
    version: int = len(UPGRADES) + 1
    turn: Turn = field(default_factory=Turn)
    turns: int = 0
    chores: list[str] = field(default_factory=list)
    """The steps of set-up that are left."""
    winners: list[int] | None = None
    """None until the game is over."""

    racks: list[Rack | None] = field(default_factory=list)
    """Each seat's cards. None for a trusted seat."""
    decks: dict[str, Deck] = field(default_factory=dict)
    on_top: list[str] = field(default_factory=list)
    """The next cards of a virtual Castle deck, where someone has put them in order."""
    draws: list[Draw] = field(default_factory=list)
    """Cards owed, which come before anything else. Draw Up is not queued here: it looks at the hand."""
    hand_change: int = 0
    shown: dict[int, list[str]] = field(default_factory=dict)
    """The hands that trusted seats have shown, until they may have changed unseen."""
    seen_discards: list[str] = field(default_factory=list)
    """With a trusted seat: the Castle cards that were seen to be discarded, latest last."""

    monsters: list[Monster] = field(default_factory=list)
    next_monster: int = 1
    pile: Pile = field(default_factory=dict)
    absent: int = 0
    """How many of the pile's Harbingers were left out unseen. Until the rest are drawn, any may be there."""
    set_aside: list[str] = field(default_factory=list)
    """Tokens that go back in the pile when the Equalizer is done."""
    token_discards: Pile = field(default_factory=dict)
    reserve: Pile = field(default_factory=dict)
    """Tokens that are out of the game, or wait to be summoned: crews, Mega Bosses and Imps."""
    trophies: list[list[str]] = field(default_factory=list)

    towers: list[int] = field(default_factory=lambda: list(ARCS))
    walls: list[int] = field(default_factory=lambda: list(ARCS))
    fortified: list[int] = field(default_factory=list)
    flames: dict[str, int] = field(default_factory=dict)
    """On structures, by id: wall-3, tower-1 or keep."""
    keep: Keep | None = None
    engineer: Engineer | None = None
    equipment: list[Equipment] = field(default_factory=list)
    wizards_tower: int | None = None

    overlord: Overlord | None = None
    homes: dict[int, int] = field(default_factory=dict)
    """Each seat's own Tower."""
    kings_tower: int | None = None
    out: list[int] = field(default_factory=list)
    """Seats that have lost their home."""
    spare_walls: list[int] = field(default_factory=list)
    """Seats that still hold a Wall."""
    happened: list[str] = field(default_factory=list)
    """Optional rules that work once a game, and have."""

    counters: dict[str, int] = field(default_factory=dict)
    """For `Chance`."""
    recycled: dict[str, int] = field(default_factory=dict)
    """How often a piece, a deck, the pile or everything could have come round again."""

    def copy(self) -> "State":
        return copied(self)

    def monster(self, monster_id: str | None) -> Monster | None:
        for monster in self.monsters:
            if monster.id == monster_id:
                return monster
        return None

    def equipment_at(self, space: Space) -> Equipment | None:
        for item in self.equipment:
            if item.space == space:
                return item
        return None

    def cards_in_use(self) -> Counter[str]:
        """In tracked hands, or with the Engineer."""
        held = [card for rack in self.racks for card in cards_in(rack)]
        return Counter(held + self.engineer.committed if self.engineer else held)

    @property
    def extra_cards(self) -> int:
        """How much larger a full hand is than at the start."""
        return self.hand_change + (DEATH_BENEFIT in self.happened)

    @property
    def pile_size(self) -> int:
        return sum(self.pile.values()) - self.absent

    @property
    def burnable(self) -> list[str]:
        """The structures that can carry a flame. A Fortify token or a weapon is lost instead."""
        walls = [f"wall-{arc}" for arc in self.walls if arc not in self.fortified]
        keep = ["keep"] if self.keep and self.keep.standing and not self.keep.weapons else []
        return [*walls, *(f"tower-{arc}" for arc in self.towers), *keep]

    @property
    def spare_towers(self) -> list[int]:
        """Those that a player could take as a home."""
        return [arc for arc in self.towers if arc not in self.homes.values() and arc != self.kings_tower]

    @property
    def tower_sites(self) -> list[int]:
        """The arcs with no Monster in the Castle, where a Tower can stand."""
        inside = [monster.arc for monster in self.monsters if monster.ring is Ring.CASTLE]
        return [arc for arc in ARCS if arc not in inside]

    @property
    def gaps(self) -> list[int]:
        """The arcs where a Wall can be built."""
        gaps = [arc for arc in ARCS if arc not in self.walls]
        for monster in self.monsters:
            if monster.lodged and monster.arc in gaps:
                gaps.remove(monster.arc)
        return gaps
