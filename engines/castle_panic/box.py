"""The pieces and numbers of one game, and the addons that supply and change them. `P` is as in pieces.py."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from inspect import isfunction
from itertools import chain
from typing import Any, Generic, NamedTuple

from engines.castle_panic.board import Color, Direction, Ring
from engines.castle_panic.pieces import (
    Breakable,
    Card,
    DeckKind,
    MonsterKind,
    Obstacle,
    P,
    Printed,
    Rank,
    Task,
    Token,
    Verb,
)
from engines.castle_panic.state import Monster, Stage, State
from engines.core.box import BaseBox, BoxFile, BoxValue
from engines.core.deck import Deck
from engines.core.pile import Pile
from engines.core.setup import Json, Setup

_ENUMS = {
    **dict.fromkeys(("color", "colors"), Color),
    **dict.fromkeys(("rings", "immune_ring", "fatal_ring"), Ring),
    "direction": Direction,
    "rank": Rank,
    "bars": Stage,
}


class Addon(Generic[P]):
    """An expansion or an optional rule. The base rules call each hook on every addon that has it.

    Hooks are not the only way in. `State` has fields for what the addons keep, and the base rules read
    some of those, and the switches that `adjust` sets, such as `Box.hidden_hands`.
    """

    verbs: Sequence[Verb[P]] = ()

    def adjust(self, box: "Box[P]") -> None:
        """Change the box's numbers, pieces or chores, once. An impossible mix raises `InvalidError`."""

    def furnish(self, box: "Box[P]", state: State) -> None:
        """Add its own parts to a new state, as a position has them by default."""

    def closes(self, state: State, deck: str) -> bool:
        """Whether it has taken this deck out of the game."""
        return False

    def holds(self, play: P, monster: Monster) -> bool:
        """Whether it keeps this Monster from marching."""
        return False

    def center(self, play: P) -> Breakable[P] | None:
        """What stands in the middle of the board."""
        return None

    def refills(self, state: State) -> bool:
        """Whether it would find tokens for phase 6 if the pile were empty."""
        return False

    def reshuffling(self, play: P, deck: str) -> None:
        """The discards are about to become the deck."""

    def hit_played(self, play: P) -> None: ...

    async def turn_begins(self, play: P) -> None: ...

    def tar_caught(self, play: P, monster: Monster) -> None:
        """It has just become both tarred and burning."""

    async def monster_placed(self, play: P, arc: int) -> None:
        """A token has brought a Monster onto the board."""

    async def tower_fell(self, play: P, arc: int) -> None:
        """Another still stands."""

    async def monsters_moved(self, play: P) -> None:
        """Phase 5 is over."""

    async def settle(self, play: P) -> None:
        """An action is over, and the game is about to be judged. `Play.deaths` has whom it killed."""

    def turn_ends(self, play: P) -> None: ...


_HOOKS = [name for name, member in vars(Addon).items() if isfunction(member)]


@cache
def _hooks_of(addon: type) -> list[str]:
    return [hook for hook in _HOOKS if getattr(addon, hook) is not getattr(Addon, hook)]


class Expansion(Addon[P]):
    """One box: its file, and the class for each `rule` named there. The base game is the first."""

    file: BoxFile
    rules: Mapping[str, type[Printed]]


class Horde(ABC, Generic[P]):
    """Whoever brings on the Monster tokens in phase 6: the pile itself, or an Overlord."""

    winners: tuple[int, ...] = ()
    """Who wins if the Castle falls."""

    @abstractmethod
    def begin(self, play: P) -> None: ...

    @abstractmethod
    def more(self, play: P, count: int) -> None: ...

    @abstractmethod
    async def draw(self, play: P) -> None:
        """One of the tokens that are owed."""

    async def goes_on(self, play: P) -> bool:
        """Nothing is owed. Take a further step of phase 6, if there is one."""
        return False

    @abstractmethod
    async def arc(self, play: P, monster: str) -> int:
        """Where a new Monster starts."""


class Box(BaseBox, Generic[P]):
    """The base box with its addons, for one setup."""

    horde: Horde[P]
    """The base game supplies one, and an Overlord replaces it."""

    def __init__(self, setup: Setup, addons: Sequence[Addon[P]], defenders: int) -> None:
        super().__init__(setup)
        self.addons = addons
        self.addons_with: dict[str, tuple[Addon[P], ...]] = dict.fromkeys(_HOOKS, ())
        """For each hook, by name, those that do something in it."""
        for addon in addons:
            for hook in _hooks_of(type(addon)):  # type: ignore[arg-type]
                self.addons_with[hook] += (addon,)
        self.defenders = range(1, defenders + 1)
        verbs = sorted((verb for addon in addons for verb in addon.verbs), key=lambda verb: verb.is_free)
        self.verbs = {verb.id: verb for verb in verbs}
        boxes = tuple(addon for addon in addons if isinstance(addon, Expansion))
        contents = _unpack(boxes, tuple(setup.box.items()))
        self.decks, self.pieces, self.numbers = contents.decks, contents.pieces, contents.numbers
        self.cards: dict[str, Card[P]] = dict(contents.by_class[Card])
        self.tokens: Mapping[str, Token[P]] = contents.by_class[Token]
        """Monsters and effects."""
        self.monsters: Mapping[str, MonsterKind[P]] = contents.by_class[MonsterKind]
        self.tasks: Mapping[str, Task[P]] = contents.by_class[Task]
        self.obstacles: Mapping[str, Obstacle[P]] = contents.by_class[Obstacle]
        self.removed: Counter[str] = Counter(self.numbers.get("removed", {}))
        """The tokens that set-up takes out of the pile. Removed Orcs serve as the crews."""
        self.left_out: Counter[str] = Counter()
        """What an option takes from the rest."""
        self.starters: list[str] = list(self.numbers["monsters"])
        """The starting Monsters that are not drawn."""
        self.dealt = {deck.id: deck.dealt for deck in self.decks.values() if deck.dealt}
        self.own_set_up = False
        """Whether the owner's set-up differs from the stand-in."""
        self.hand_size: int = self.numbers["hand_size"][defenders - 1]
        self.discards: int = self.numbers["discards"][defenders - 1]
        self.trades: int = self.numbers["trades"][defenders - 1]
        self.tokens_per_turn: int = self.numbers["tokens_per_turn"]
        self.fortify_tokens: int = self.numbers["fortify_tokens"]
        self.harbingers: int = self.numbers.get("harbingers", 0)
        """How many of the `blind` ones are used."""
        self.monsters_seat: int | None = None
        """Who rolls and chooses for the Monsters, if the players do not."""
        self.plain_decks = tuple(deck.id for deck in self.decks.values() if deck.plain)
        self.chores: dict[str, Callable[[P], Awaitable[None]]] = {}
        """The steps of set-up between the first words and the deal, in order."""
        self.turn_marks: list[str] = []
        """What an optional rule may note in `Turn.used`, beside verbs and pieces."""
        self.keeps_trophies = False
        self.hidden_hands = False
        self.trusted = [seat for seat in self.defenders if self.is_trusted(seat)]
        self.pooled = bool(self.trusted)
        for addon in addons:
            addon.adjust(self)
        self.barred = {kind.bars for kind in self.monsters.values() if kind.bars}
        """The phases that some Monster of this game bars."""
        self.blind = [token.id for token in self.tokens.values() if token.blind]
        """The Harbingers of which `absent` are left out unseen."""
        self.left_out.update(() if self.harbingers else self.blind)
        in_pile = self.blind and self.starting_pile().keys() & self.blind
        self.absent = max(len(in_pile) - self.harbingers, 0)

    def alter(self, piece: str, **traits: object) -> None:
        """Change a token for this game alone."""
        changed: Any = replace(self.tokens[piece], **traits)  # type: ignore[arg-type]
        self.pieces, self.tokens = {**self.pieces, piece: changed}, {**self.tokens, piece: changed}
        if piece in self.monsters:
            self.monsters = {**self.monsters, piece: changed}

    @property
    def crews(self) -> Counter[str]:
        """The Orcs that wait outside the pile for the Siege Engines."""
        return Counter(member for kind in self.monsters.values() for member in kind.crew)

    @property
    def weapons(self) -> list[str]:
        return [task for task in self.tasks if f"fire-{task}" in self.verbs]

    @property
    def stand_ins(self) -> dict[str, BoxValue]:
        """The values of its box files that an owner may enter."""
        files = (addon.file for addon in self.addons if isinstance(addon, Expansion))
        return {key: value for file in files for key, value in file.values().items()}

    def has(self, addon: type[Addon[P]]) -> bool:
        return any(isinstance(each, addon) for each in self.addons)

    def deck_cards(self, deck: str) -> Pile:
        return {card.id: card.count for card in self.cards.values() if card.deck == deck}

    def starting_hand(self) -> dict[str, int]:
        """How many cards of each deck."""
        return {"castle": self.hand_size - sum(self.dealt.values()), **self.dealt}

    def starting_pile(self) -> Pile:
        """With the starting Monsters still in it."""
        used = [
            token for token in self.tokens.values() if token.drawn and token.min_players in self.defenders
        ]
        return _less({token.id: token.count for token in used}, (self.crews | self.removed) + self.left_out)

    def all_tokens(self) -> Counter[str]:
        return Counter({token.id: token.count for token in self.tokens.values()})

    def unpacked(self) -> State:
        """Every card in its deck, every token in the pile or the reserve, and everything standing."""
        pile = self.starting_pile()
        state = State(
            racks=[None if seat in self.trusted else [] for seat in self.setup.numbers],
            decks={deck: Deck(self.deck_cards(deck), pooled=self.pooled) for deck in self.decks},
            pile=pile,
            absent=self.absent,
            reserve=_less(self.all_tokens(), pile),
            trophies=[[] for _ in self.setup.seats],
        )
        for addon in self.addons:
            addon.furnish(self, state)
        return state

    def placed_tokens(self, state: State) -> Counter[str]:
        """On the board, under Siege Engines, kept as trophies, or set aside."""
        placed = [*state.set_aside]
        for monster in state.monsters:
            placed += [monster.kind, *self.monsters[monster.kind].crew[: len(monster.crew)]]
        return Counter(chain(placed, *state.trophies))

    def scores(self, state: State) -> list[int]:
        return [sum(self.monsters[kind].worth for kind in trophies) for trophies in state.trophies]

    def task_needs(self, state: State) -> tuple[str, ...]:
        """The Resources that the Engineer's task still lacks."""
        work = state.engineer
        if work is None or work.task is None:
            return ()
        return _lacking(self.tasks[work.task].cost, *work.committed)


def _less(heap: Mapping[str, int], taken: Mapping[str, int]) -> Pile:
    return {token: left for token, count in heap.items() if (left := count - taken.get(token, 0)) > 0}


@cache
def _lacking(cost: tuple[str, ...], *paid: str) -> tuple[str, ...]:
    return tuple((Counter(cost) - Counter(paid)).elements())


class _Contents(NamedTuple):
    """What some boxes hold together. Games share it, so nothing may change it."""

    decks: Mapping[str, DeckKind]
    numbers: Json
    """The `setup` tables of the box files, each on top of the one before."""
    pieces: Mapping[str, Printed]
    by_class: Mapping[type, Mapping[str, Any]]


@lru_cache(maxsize=16)
def _unpack(boxes: tuple[Expansion[P], ...], values: tuple[tuple[str, int], ...]) -> _Contents:
    decks: dict[str, DeckKind] = {}
    pieces: dict[str, Printed] = {}
    numbers: Json = {}
    for box in boxes:
        data = box.file.read(dict(values))
        numbers |= data.get("setup", {})
        decks |= {deck: DeckKind(id=deck, **traits) for deck, traits in data["decks"].items()}
        for section in ("cards", "monsters", "effects", "tasks"):
            for piece, printed in data.get(section, {}).items():
                traits = {name: _trait(name, value) for name, value in printed.items() if name != "rule"}
                pieces[piece] = box.rules[printed["rule"]](id=piece, box=data["id"], **traits)

    by_class: dict[type, Mapping[str, Printed]] = {
        sort: {name: piece for name, piece in pieces.items() if isinstance(piece, sort)}
        for sort in (Card, Token, MonsterKind, Task, Obstacle)
    }
    return _Contents(decks, numbers, pieces, by_class)


def _trait(name: str, value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_trait(name, item) for item in value)
    return _ENUMS[name](value) if name in _ENUMS else value
