"""All that changes in a game. This is the stored format: a new field needs a default."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from engines.core.pile import Pile
from engines.core.rack import Rack, cards_in
from engines.core.setup import Json
from engines.core.versions import renamed
from engines.kastles.box import WALLS, Run


class Phase(StrEnum):
    DRAW_UP = "draw-up"
    PLAY = "play"
    END = "end"
    """Saboteurs strike."""


class Chore(StrEnum):
    """A step that comes before play."""

    SET_UP = "set-up"
    TAKE_OVER = "take-over"
    FIRST_PLAYER = "first-player"


class Deed(StrEnum):
    """One way to use a card, or several cards together."""

    PLANT = "plant"
    IGNITE = "ignite"
    BURN_BOAT = "burn-boat"
    HUNT = "hunt"
    REBUILD = "rebuild"
    FILL_MOAT = "fill-moat"
    SABOTAGE = "sabotage"
    DOUSE = "douse"
    SET_CATAPULT = "set-catapult"
    STRIKE = "strike"
    STEAL_CATAPULT = "steal-catapult"
    STEAL_BOAT = "steal-boat"
    SNATCH = "snatch"
    SPY = "spy"
    MELT = "melt"
    DIG_MOAT = "dig-moat"
    LAUNCH_BOAT = "launch-boat"
    DRAGON = "dragon"
    SEEK_DRAGON = "seek-dragon"


@dataclass(slots=True)
class Place:
    """Where a wall stands or stood, and the cards that lie there."""

    standing: bool = False
    card: str | None = None
    """The wall itself, which nobody may know unless it is a `spy`. None for an unscanned real card."""
    spy: bool = False
    gunpowder: str | None = None
    saboteur: str | None = None
    jacko: str | None = None

    @property
    def laid(self) -> list[str]:
        return [*filter(None, (self.gunpowder, self.saboteur, self.jacko))]


@dataclass(slots=True)
class Kastle:
    """All that belongs to one seat."""

    places: dict[int, Place] = field(default_factory=lambda: {wall: Place() for wall in WALLS})
    catapults: list[str] = field(default_factory=list)
    moats: list[str] = field(default_factory=list)
    boats: list[str] = field(default_factory=list)
    royal: list[int] = field(default_factory=list)
    """After Do-or-die: the walls that, for all anyone knows, may be the royal card."""
    exchanged: bool = False
    rack: Rack | None = None
    """None for a trusted seat."""
    unseen: int = 0
    """How many cards a trusted seat holds."""

    @property
    def walls(self) -> Run:
        return tuple([wall for wall, place in self.places.items() if place.standing])

    @property
    def stands(self) -> bool:
        for place in self.places.values():  # noqa: SIM110 - `any` is three times as slow
            if place.standing:
                return True
        return False

    @property
    def true_walls(self) -> int:
        """Not counting the royal card."""
        return len(self.walls) - bool(self.royal)

    @property
    def gaps(self) -> Run:
        """The places with neither a wall nor a Jacko."""
        return tuple([wall for wall, place in self.places.items() if not (place.standing or place.jacko)])

    @property
    def gunpowder(self) -> Run:
        return tuple([wall for wall, place in self.places.items() if place.gunpowder])

    @property
    def saboteurs(self) -> Run:
        return tuple([wall for wall, place in self.places.items() if place.saboteur])

    @property
    def jackos(self) -> Run:
        return tuple([wall for wall, place in self.places.items() if place.jacko])

    @property
    def spies(self) -> Run:
        return tuple([wall for wall, place in self.places.items() if place.spy])

    @property
    def hand(self) -> list[str]:
        """The known cards, in slot order."""
        return cards_in(self.rack)

    @property
    def hand_size(self) -> int:
        return len(self.hand) + self.unseen

    @property
    def grounds(self) -> list[str]:
        """The cards that lie beside the walls."""
        return [*self.catapults, *self.moats, *self.boats]

    @property
    def face_up(self) -> list[str]:
        """The cards in play that are not walls."""
        laid = [card for place in self.places.values() for card in place.laid]
        return [*laid, *self.grounds]


@dataclass(slots=True)
class Attack:
    """An attack that waits for its target's answer."""

    deed: Deed
    target: int
    walls: Run = ()
    cards: list[str] = field(default_factory=list)
    """Discarded when it is over."""


@dataclass(frozen=True)
class Aim:
    """Whose wall is being chosen, so that a drawing can offer it."""

    kastle: int
    secret_of: int | None


@dataclass(slots=True)
class Turn:
    seat: int = 1
    phase: Phase = Phase.DRAW_UP
    played: bool = False
    frenzy: bool = False
    fired: int = 0
    """The shots so far, one for each Catapult of a strike. It limits nothing."""


def _to_version_2(state: Json) -> None:
    """Version 1 allowed one Moat and one Boat."""
    renamed(laps="recycled")(state)
    for kastle in state["kastles"].values():
        for old, new in (("moat", "moats"), ("boat", "boats")):
            card = kastle.pop(old)
            kastle[new] = [card] if card else []


UPGRADES = (_to_version_2,)
"""From each earlier version of `State` to the next."""


@dataclass(slots=True)
class State:
    version: int = len(UPGRADES) + 1
    kastles: dict[int, Kastle] = field(default_factory=dict)
    turn: Turn = field(default_factory=Turn)
    turns: int = 0
    chores: list[Chore] = field(default_factory=list)
    undealt: dict[int, int] = field(default_factory=dict)
    """How many cards each seat gets at set-up."""
    owed: list[int] = field(default_factory=list)
    """The seat for each card that must be drawn before anything else happens."""
    attack: Attack | None = None
    aim: Aim | None = None

    deck: int = 0
    stock: Pile = field(default_factory=dict)
    """What is in a virtual deck. A real one is only counted: checking scans against it would tell."""
    discards: list[str | None] = field(default_factory=list)
    """Bottom first. None for a card that the table has not shown."""
    buried: list[str] = field(default_factory=list)
    """What those are, if they are virtual."""

    counters: dict[str, int] = field(default_factory=dict)
    """For `Chance`."""
    shuffles: int = 0
    recycled: int = 0
    """How often a used card could have come round again without a shuffle."""

    @property
    def survivors(self) -> list[int]:
        return [seat for seat, kastle in self.kastles.items() if kastle.stands]

    def opponents(self, seat: int) -> list[int]:
        """Those still in, clockwise."""
        seats = self.survivors
        return [other for other in seats if other > seat] + [other for other in seats if other < seat]

    def face_up(self) -> Iterator[str]:
        """Every card in play that is not a wall."""
        for kastle in self.kastles.values():
            yield from kastle.face_up
        yield from self.attack.cards if self.attack else ()
