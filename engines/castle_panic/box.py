"""The pieces and numbers of one game: the base box with its addons, for one setup."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from engines.castle_panic.addons import Addon, Chore, Expansion
from engines.castle_panic.board import Color, Direction, Ring
from engines.castle_panic.pieces import Card, DeckKind, MonsterKind, Obstacle, Printed, Rank, Task, Token
from engines.castle_panic.rules.horde import Horde
from engines.castle_panic.state import Stage
from engines.core.pile import Pile
from engines.core.setup import Json, Medium, SeatKind, Setup

_ENUMS = {
    **dict.fromkeys(("color", "colors"), Color),
    **dict.fromkeys(("rings", "immune_ring", "fatal_ring"), Ring),
    "direction": Direction,
    "rank": Rank,
    "bars": Stage,
}


class _Contents(NamedTuple):
    """What some boxes hold together. Games share it, so nothing may change it."""

    decks: Mapping[str, DeckKind]
    numbers: Mapping[str, Any]
    """The `setup` tables of the box files, each on top of the one before."""
    left_out: Mapping[str, int]
    pieces: Mapping[str, Printed]
    cards: Mapping[str, Card]
    tokens: Mapping[str, Token]
    """Monsters and effects."""
    monsters: Mapping[str, MonsterKind]
    tasks: Mapping[str, Task]
    obstacles: Mapping[str, Obstacle]


class Box:
    def __init__(self, setup: Setup, addons: Sequence[Addon], defenders: int) -> None:
        self.setup = setup
        self.addons = addons
        self.defenders = range(1, defenders + 1)
        self.verbs = {verb.id: verb for addon in addons for verb in addon.verbs}
        boxes = tuple(addon for addon in addons if isinstance(addon, Expansion))
        contents = _unpack(boxes, tuple(setup.box.items()))
        self.decks, self.pieces, self.numbers = contents.decks, contents.pieces, contents.numbers
        self.tokens, self.monsters = contents.tokens, contents.monsters
        self.tasks, self.obstacles = contents.tasks, contents.obstacles
        self.cards = dict(contents.cards)
        self.left_out = Counter(contents.left_out)
        self.hand_size: int = self.numbers["hand_size"][defenders - 1]
        self.discards: int = self.numbers["discards"][defenders - 1]
        self.trades: int = self.numbers["trades"][defenders - 1]
        self.tokens_per_turn: int = self.numbers["tokens_per_turn"]
        self.fortify_tokens: int = self.numbers["fortify_tokens"]
        self.absent: int = self.numbers.get("harbingers_left_out", 0)
        self.blind = [token.id for token in self.tokens.values() if token.blind]
        """The Harbingers of which `absent` are left out unseen."""
        self.plain_decks = tuple(deck.id for deck in self.decks.values() if deck.plain)
        self.chores: dict[str, Chore] = {}
        """The steps of set-up between the first words and the deal, in order."""
        self.turn_marks: list[str] = []
        """What an optional rule may note in `Turn.used`, beside verbs and pieces."""
        self.horde = Horde()
        self.keeps_trophies = False
        self.hidden_hands = False
        self.pooled = any(setup.seat(seat).kind is SeatKind.TRUSTED for seat in self.defenders)
        self.asks = Medium.TABLE in (setup.cards, setup.tokens, setup.dice)
        """Whether set-up offers its choices. An all-virtual game starts at once."""
        for addon in addons:
            addon.adjust(self)

    @property
    def weapons(self) -> list[str]:
        return [task for task in self.tasks if f"fire-{task}" in self.verbs]

    def name(self, piece: str) -> str:
        return self.pieces[piece].name

    def has(self, addon: type[Addon]) -> bool:
        return any(isinstance(each, addon) for each in self.addons)

    def deck_cards(self, deck: str) -> Pile:
        return {card.id: card.count for card in self.cards.values() if card.deck == deck}

    def starting_hand(self) -> dict[str, int]:
        """How many cards of each deck."""
        others = {deck.id: deck.dealt for deck in self.decks.values() if deck.dealt}
        return {"castle": self.hand_size - sum(others.values()), **others}

    def starting_pile(self) -> Pile:
        """With the starting Monsters still in it. Removed Orcs serve as the crews."""
        used = [token for token in self.tokens.values() if token.drawn]
        crews = sum((Counter(token.brings) for token in used if token.brings), Counter[str]())
        present = Counter({token.id: token.count for token in used if token.min_players in self.defenders})
        removed: Counter[str] = Counter(self.numbers.get("removed", {}))
        return dict(present - ((crews | removed) + self.left_out))


@lru_cache(maxsize=16)
def _unpack(boxes: tuple[Expansion, ...], values: tuple[tuple[str, int], ...]) -> _Contents:
    decks: dict[str, DeckKind] = {}
    pieces: dict[str, Printed] = {}
    numbers: Json = {}
    left_out: Counter[str] = Counter()
    for box in boxes:
        data = box.file.read(dict(values))
        numbers |= data.get("setup", {})
        left_out.update(data.get("left_out", {}))
        decks |= {deck: DeckKind(id=deck, **traits) for deck, traits in data["decks"].items()}
        for section in ("cards", "monsters", "effects", "tasks"):
            for piece, printed in data.get(section, {}).items():
                traits = {name: _trait(name, value) for name, value in printed.items() if name != "rule"}
                pieces[piece] = box.rules[printed["rule"]](id=piece, box=data["id"], **traits)

    def all_of(sort: type) -> dict[str, Any]:
        return {name: piece for name, piece in pieces.items() if isinstance(piece, sort)}

    sorts = map(all_of, (Card, Token, MonsterKind, Task, Obstacle))
    return _Contents(decks, numbers, left_out, pieces, *sorts)


def _trait(name: str, value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_trait(name, item) for item in value)
    return _ENUMS[name](value) if name in _ENUMS else value
