"""The cards in the box, and which of them one game uses."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from engines.core.box import BaseBox, BoxFile
from engines.core.setup import Json, Setup

FILE = BoxFile("engines.citadels")
STEADY_CALLS = "steady-calls"
KIDS = "kids-citadels"
TITLES = {KIDS: "Kids' Citadels", "citadels": "Citadels"}
HIDDEN = "hidden"
"""Stands for a card that the program has not seen, or that a viewer may not know."""
COLORS = ("yellow", "blue", "green", "red", "purple")
FREE_EXTRAS = 3
STARTING_CARDS = 4
STARTING_GOLD = 2


@dataclass(frozen=True)
class DistrictCard:
    name: str
    color: str
    cost: int
    copies: int
    text: str


@dataclass(frozen=True)
class Character:
    name: str
    rank: int
    text: str
    color: str | None = None
    """Of the districts that pay it income."""
    kids: str = ""
    """Its power in Kids' Citadels, if it takes part."""


def _districts(data: Json) -> dict[str, DistrictCard]:
    return {
        card: DistrictCard(
            each["name"],
            each.get("color", "purple"),
            each["cost"],
            each.get("copies", 1),
            each.get("text", ""),
        )
        for card, each in (data["districts"] | data["purples"] | data["extras"]).items()
    }


_PRINTED = FILE.read({})
DISTRICTS = _districts(_PRINTED)
ORDINARY: tuple[str, ...] = tuple(_PRINTED["districts"])
PURPLES: tuple[str, ...] = tuple(_PRINTED["purples"])
EXTRAS: tuple[str, ...] = tuple(_PRINTED["extras"])
CHARACTERS = {card: Character(**each) for card, each in _PRINTED["characters"].items()}
RANKS = {rank: [card for card, each in CHARACTERS.items() if each.rank == rank] for rank in range(1, 10)}
"""The usual character first."""
KIDS_CHARACTERS = tuple(card for card, each in CHARACTERS.items() if each.kids)


@lru_cache(maxsize=16)
def _read(*values: tuple[str, int]) -> tuple[Json, dict[str, DistrictCard]]:
    """Games share it, so nothing may change it."""
    data = FILE.read(dict(values))
    return data, _districts(data)


def name(card: str) -> str:
    return (DISTRICTS.get(card) or CHARACTERS[card]).name


class Box(BaseBox):
    """The cards and numbers of one game, as its options and its players make them."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.kids = setup.game == KIDS
        self.goal = 6 if self.kids else 7 if setup.options.get("short") else 8
        """How many districts finish a city."""
        self.characters = KIDS_CHARACTERS if self.kids else tuple(_cast(setup))
        """In the order of their calls."""
        self.extras = [card for card in EXTRAS if setup.options.get(card)]
        used = [*ORDINARY] if self.kids else [*ORDINARY, *PURPLES, *self.extras]
        if "diplomat" in self.characters:
            used.remove("graveyard")
        data, cards = _read(*setup.box.items())
        self.cost: Callable[[str], int] = {card: each.cost for card, each in cards.items()}.__getitem__
        self.copies: Mapping[str, int] = {card: cards[card].copies for card in used}
        self.smithy_price: int = data["purples"]["smithy"]["price"]
        self.laboratory_pays: int = data["purples"]["laboratory"]["pays"]
        players = len(setup.seats)
        self.characters_each = 2 if not self.kids and players <= 3 else 1
        spare = max(0, len(self.characters) - players - 2)
        self.face_up = int(players == 3) if self.kids else spare if players > 3 else 0
        """How many characters are turned up before the draft."""

    def dearest_first(self, kinds: Iterable[str]) -> list[str]:
        return sorted(sorted(kinds), key=self.cost, reverse=True)

    def conflicts(self) -> Iterator[str]:
        """Why these characters do not suit this many players."""
        players = len(self.setup.seats)
        for card, least in (("emperor", 3), ("artist", 4), ("queen", 5)):
            if card in self.characters and players < least:
                yield f"The {name(card)} needs at least {least} players."


def _cast(setup: Setup) -> Iterator[str]:
    for rank, cards in RANKS.items():
        chosen = setup.options.get(f"rank-{rank}")
        if chosen in cards:
            yield str(chosen)
        elif rank < 9 or len(setup.seats) == 8:  # an eighth player needs a ninth character
            yield cards[0]
