"""All that changes in a game. This is the stored format."""

from dataclasses import dataclass, field
from enum import StrEnum

from engines.core.rack import Rack, cards_in
from engines.core.versions import renamed


class Phase(StrEnum):
    SHUFFLE = "shuffle"
    DRAFT = "draft"
    TURNS = "turns"
    OVER = "over"


class Step(StrEnum):
    BEGIN = "begin"
    GATHER = "gather"
    POWER = "power"
    BUILD = "build"


@dataclass(slots=True)
class District:
    kind: str
    coins: int = 0
    tucked: list[str] = field(default_factory=list)
    """The cards under a Museum."""
    round: int = 0
    """When it was built."""


@dataclass(slots=True)
class Player:
    gold: int
    rack: Rack = field(default_factory=list)
    """Every card of a trusted hand is HIDDEN."""
    city: list[District] = field(default_factory=list)
    characters: list[str] = field(default_factory=list)
    """Picked and not yet shown."""
    shown: list[str] = field(default_factory=list)
    passed_on: list[str] = field(default_factory=list)
    """The characters that this player saw, and left in the pack."""

    @property
    def hand(self) -> list[str]:
        return cards_in(self.rack)

    def owns(self, kind: str) -> bool:
        for district in self.city:  # noqa: SIM110 - `any` is three times as slow
            if district.kind == kind:
                return True
        return False


@dataclass(slots=True)
class Turn:
    seat: int
    character: str
    step: Step = Step.BEGIN
    action_only: bool = False
    """For a bewitched character, or a murdered one in the Hospital."""
    borrowed: bool = False
    """The Witch is playing it."""
    builds: int = 0
    """How many of the builds that the character allows are used."""
    spent: int = 0
    """On building."""
    used: list[str] = field(default_factory=list)
    """Whatever works only once a turn."""


@dataclass(slots=True)
class Round:
    number: int = 1
    face_up: list[str] = field(default_factory=list)
    face_down: str | None = None
    pack: Rack = field(default_factory=list)
    """The characters on offer, by position in the row. Real ones are HIDDEN until they are scanned."""
    picks: int = 0
    calls: int = 0
    unanswered: list[str] = field(default_factory=list)
    """Characters that were called in vain, and may be claimed late."""
    murdered: str | None = None
    robbed: str | None = None
    bewitched: str | None = None
    powers: dict[str, int] = field(default_factory=dict)
    """The seat that has used each character's power, which the Witch may have borrowed."""
    untaxed: list[int] = field(default_factory=list)
    """Seats that built before the Tax Collector appeared."""


UPGRADES = (renamed(character_lap="characters_recycled", district_lap="districts_recycled"),)
"""From each earlier version of `State` to the next."""


@dataclass(slots=True)
class State:
    players: list[Player]
    deck: list[str]
    """Top first. Every card of a real deck is HIDDEN."""
    version: int = len(UPGRADES) + 1
    issued: int = 0
    """The gold that the bank has paid out and not had back, which the purses must add up to."""
    set_up: bool = False
    undealt: list[int] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    """Purple districts that made way for extras."""
    phase: Phase = Phase.SHUFFLE
    crown: int = 1
    round: Round = field(default_factory=Round)
    turn: Turn | None = None
    turns: int = 0
    first: list[int] = field(default_factory=list)
    """Who finished a city first: several seats, if the Bell Tower rang."""
    bell: bool = False
    cards_moved: int = 0
    """How often cards have left a hand or city in a way that lets them be drawn again."""
    districts_recycled: int = 0
    characters_recycled: int = 0
    chance: dict[str, int] = field(default_factory=dict)

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat - 1 + steps) % len(self.players) + 1

    def others(self, seat: int) -> list[int]:
        """From the left, round the table."""
        return [*range(seat + 1, len(self.players) + 1), *range(1, seat)]

    def holder(self, character: str) -> int | None:
        """Who is known to have it face down."""
        for seat, player in enumerate(self.players, 1):
            if character in player.characters:
                return seat
        return None

    def shown_by(self, character: str) -> int | None:
        return next((seat for seat in self.seats if character in self.player(seat).shown), None)
