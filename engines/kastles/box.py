"""All that is fixed for one game: the deck, which walls touch, and the optional rules."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import combinations

from engines.core import pile
from engines.core.box import BaseBox, BoxFile
from engines.core.pile import Pile
from engines.core.setup import Setup
from engines.kastles.cards import Card, Kind, parse

FILE = BoxFile("engines.kastles")
WALLS = range(1, 7)
PLAYERS = range(2, 5)
MOST_SHOTS = 99
"""In one turn. It only bounds what a position or a correction may say."""
LARGEST_HAND = 10
"""Play never makes a hand of more than five. Positions and corrections may, up to this."""

Run = tuple[int, ...]
"""Walls of one kastle, by number."""


class Option(StrEnum):
    DO_OR_DIE = "do-or-die"
    SMOKING_DRAGON = "smoking-dragon"
    CURVE_BALL = "curve-ball-crucible"
    SNATCH = "snatch-n-grab"
    BIG_WHACK = "big-whack"
    CHAIN_BLASTS = "chain-blasts"
    NO_MOATS = "no-moats"
    GRUMPIEST = "grumpiest"
    UNSCANNED_WALLS = "unscanned-walls"


class Box(BaseBox):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.options = {option for option in Option if setup.options.get(option)}
        data = FILE.read(setup.box)
        self._printed = data["cards"]
        self.royal = data["royal"]
        self.hand_size: int = data["rules"]["hand_size"]
        self.strikes: list[int] = data["rules"]["strikes"]
        self.exact_strikes = bool(data["rules"]["exact_strikes"])
        self.dragon_walls: int = data["rules"]["dragon_walls"]
        self.royal_is_wall = bool(data["rules"]["royal_is_wall"])
        self._touching = {
            frozenset(map(int, pair.split("-"))) for pair, touch in data["touching"].items() if touch
        }

        tagged = {card: count for card, count in setup.tagged.items() if count > 0 and parse(card)}
        self.tagged = pile.size(tagged)
        self.fully_tagged = self.tagged >= PLAYERS[-1] * (len(WALLS) + self.hand_size)
        """Fewer tags than it takes to deal to a full table are a job half done, and not a deck."""
        self.cards: dict[str, Card] = {}
        self.deck: Pile = {}
        self.copies: Counter[Kind] = Counter()
        for kind in Kind:
            if Option.NO_MOATS not in self.options or kind not in (Kind.MOAT, Kind.BOAT):
                self._add(kind, tagged)
        self._aliases = {
            card.id: [name for name in card.spellings if name not in self.cards]
            for card in self.cards.values()
        }

    def name(self, kind: Kind) -> str:
        return str(self._printed[kind]["name"])

    def plural(self, kind: Kind) -> str:
        return str(self._printed[kind]["plural"])

    def text(self, kind: Kind) -> str:
        return str(self._printed[kind]["text"])

    def kind(self, card: str) -> Kind:
        return self.cards[card].kind

    def of_kind(self, kind: Kind, cards: Iterable[str | None] | None = None) -> list[str]:
        """Those of these cards, or else of the deck's different cards, that are of one kind."""
        among = self.cards if cards is None else cards
        return [card for card in among if card and self.cards[card].kind is kind]

    def boulders(self, cards: Iterable[str]) -> int:
        return sum(self.cards[card].boulders for card in cards)

    def meanings(self, name: str) -> list[str]:
        """The deck's cards that an id could stand for."""
        return [card for card in self.cards if name == card or name in self._aliases[card]]

    def shortcuts(self, options: Iterable[str]) -> dict[str, tuple[str, ...]]:
        """An id that the deck lacks, such as a bare piece, stands for the first option that fits it."""
        return {name: (card,) for card in reversed([*options]) for name in self._aliases.get(card, ())}

    def neighbors(self, wall: int, among: Iterable[int]) -> list[int]:
        return [other for other in among if frozenset((wall, other)) in self._touching]

    def runs(self, standing: Sequence[int], length: int) -> list[Run]:
        """Every group of up to three walls that hang together."""
        return [
            run
            for run in combinations(standing, length)
            if length == 1 or all(self.neighbors(wall, run) for wall in run)
        ]

    def _add(self, kind: Kind, tagged: Pile) -> None:
        printed = self._printed[kind]
        found = {card: parsed[1] for card in sorted(tagged) if (parsed := parse(card)) and parsed[0] is kind}
        counts = {card: tagged[card] for card in found}
        if not self.fully_tagged:
            pile.put(counts, kind.value, max(0, printed["count"] - pile.size(counts)))
        for card, count in counts.items():
            values = printed | found.get(card, {})
            self.cards[card] = Card(card, kind, printed["name"], values["boulders"], bool(values["red_dot"]))
            self.deck[card] = count
            self.copies[kind] += count
