"""The kinds of question that the rules ask, and the facts that their wording needs."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from engines.castle_panic.board import Space
from engines.castle_panic.state import DrawReason

REDO = "redo-hit"


class Kind(StrEnum):
    """Each with its option ids."""

    ARRANGE = "arrange"  # done, or the starting Monster for one arc
    FIRST_PLAYER = "first-player"  # seat-N
    FACING = "facing"  # color
    DECK = "deck"  # deck
    CARD = "card"  # card, or an empty deck to reshuffle
    ACTION = "action"  # done, card or verb
    DISCARD = "discard"  # card, and done where fewer will do
    PARTNER = "partner"  # seat-N
    GIVE = "give"  # card
    TAKE = "take"  # card
    CONSENT = "consent"  # yes or no, to a computer's trade
    HIT_CARD = "hit-card"  # redo-hit, a hit card, or one more card that changes the hit
    TARGET = "target"  # Monster's id
    VICTIM = "victim"  # Monster's id: the one that a structure or trap affects
    WALL = "wall"  # arc
    FORTIFY = "fortify"  # arc
    TOWER = "tower"  # arc
    SCAVENGE = "scavenge"  # card
    SHOWER = "show-whose"  # seat-N: the trusted seat that shows its hand
    SHOW = "show"  # done, or one more card of that hand
    TASK = "task"  # task
    ARC = "arc"  # arc
    RING = "ring"  # ring
    COLOR = "color"  # color
    AMMUNITION = "ammunition"  # card
    WEAPON = "weapon"  # the weapon that fire takes
    PAY = "pay"  # card, and done where paying is optional
    DOUSE = "douse"  # structure's id
    ALLY_CARD = "ally-card"  # done, or card
    ORACLE = "oracle"  # card
    ORDER = "order"  # done, or the next card from the top
    DOUBLE = "double"  # the slain Monster that replaces the Doppelgänger
    SWAP_HAND = "swap-hand"  # no or yes
    OVERLORD = "overlord"  # done, or token
    TOKEN = "token"  # token
    DIE = "die"  # face
    FIX = "fix"  # see rules/corrections.py


class Drawing(NamedTuple):
    reason: DrawReason
    left: int
    """Counting this card."""
    decks: tuple[str, ...]
    """Those that it may come from. For a computer's table draw, the one that it chose."""
    empty: tuple[str, ...] = ()
    """Those whose discards must be reshuffled first."""


class Discarding(NamedTuple):
    cause: str | None = None
    """The piece that calls for it. None in phase 2."""
    chosen: tuple[str, ...] = ()


class Trading(NamedTuple):
    seat: int
    partner: int
    give: str | None = None
    take: str | None = None


class Aiming(NamedTuple):
    piece: str
    """The card, weapon or structure."""
    points: int = 0
    """The damage, or all that is left to share. 0 for any other effect."""
    slays: bool = False
    shared: Mapping[str, int] | None = None
    """Where damage is shared a point at a time: what each Monster has had so far."""
    by_hand: bool = False
    """The choices depend on cards that have not been shown, so they are as secret as the hand."""


class Siting(NamedTuple):
    piece: str
    """What is to be placed or aimed."""
    spaces: tuple[Space, ...] = ()
    """All the legal ones."""
    arc: int | None = None
    """Once it is chosen."""


class Loading(NamedTuple):
    weapon: str
    space: Space
    chosen: tuple[str, ...] = ()


class Revealing(NamedTuple):
    left: int
    """Tokens to draw, counting this one. 0 if that depends on what comes."""
    arc: int | None = None
    """For a starting Monster."""


class Rolling(NamedTuple):
    purpose: str
    piece: str


class Fixing(NamedTuple):
    step: str
    subject: object = None
    """What was chosen before."""
