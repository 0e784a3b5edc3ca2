"""What a position is worth as a turn ends, once the Monsters have moved. The unit is about one Tower.

The position is described by facts, such as a point of health in the Knight ring. Each fact has a weight in
weights.toml, which `python -m benchmarks.learn` found from the computer's own games.
"""

import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files

from engines.castle_panic.board import DEPTH, RINGS, Ring, color_of, turned
from engines.castle_panic.pieces import Card, Rank
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster, State

Fact = tuple[str, float]
WEIGHTS: dict[str, float] = tomllib.loads(files(__package__).joinpath("weights.toml").read_text("utf-8"))
_SWORDSMAN, _CASTLE = DEPTH[Ring.SWORDSMAN], DEPTH[Ring.CASTLE]
_TURNS_AHEAD = 3
_AT_ONCE = ("draw-2-cards", "missing", "fortify-wall", "reinforce", "thalgars-blessing", "eye-of-the-oracle")
_ZONES = ("forest", "archer", "knight", "wall")
_HITS = [
    {zone: f"hit.{'near' if zone in ('wall', 'gap') else 'far'}.turn-{turn}" for zone in (*_ZONES, "gap")}
    for turn in range(_TURNS_AHEAD)
]


def worth(facts: Iterable[Fact]) -> float:
    return sum([WEIGHTS.get(name, 0) * amount for name, amount in facts])


def time_left(state: State) -> float:
    """From 1 to 0: how much use there will yet be for a Wall or a weapon."""
    return min(1.0, state.pile_size / 24)


class Board:
    """The Castle and the Monsters, and which of them the coming turns' hit cards could reach."""

    def __init__(self, play: Play) -> None:
        state = self._state = play.state
        self._play = play
        self.health: list[int] = []
        self.zones: list[str] = []
        """With `health`: of each Monster on its way in, the nearest first."""
        self._paths: list[tuple[Monster, Sequence[Ring]]] = []
        self._reach: dict[tuple[str, int], list[int]] = {}
        self._unmet = list(state.equipment)
        self.facts = [fact for monster in play.by_urgency(state.monsters) for fact in self._monster(monster)]
        self.facts += self._castle()
        self.worth = worth(self.facts)

    def reach(self, card: Card[Play], turn: int) -> list[int]:
        """The Monsters that a hit card could hit in a coming turn. The next one is turn 0."""
        key = card.id, turn
        if key not in self._reach:
            self._reach[key] = [
                place
                for place, (monster, path) in enumerate(self._paths)
                if turn < len(path)
                and color_of(monster.arc) in card.colors
                and self._hurts(card, monster, path[turn])
            ]
        return self._reach[key]

    def _hurts(self, card: Card[Play], monster: Monster, ring: Ring) -> bool:
        kind = self._play.kind(monster)
        if kind.flying:
            return ring is not Ring.FOREST and Ring.ARCHER in card.rings
        return ring in card.rings and ring is not kind.immune_ring

    def _castle(self) -> Iterator[Fact]:
        state, time = self._state, time_left(self._state)
        yield from ((f"tower.{count}", 1) for count in range(2, len(state.towers) + 1))
        yield from (("wall", len(state.walls)), ("wall.early", len(state.walls) * time))
        yield from (("fortify", len(state.fortified)), ("flame", sum(state.flames.values())))
        yield "wizards-tower", time * (state.wizards_tower in state.towers)
        yield from ((f"equipment.spare.{item.kind}", min(1, 3 * time)) for item in self._unmet)
        yield "crowd", max(sum(self.health) - 8, 0)

    def _monster(self, monster: Monster) -> Iterator[Fact]:
        kind, state = self._play.kind(monster), self._state
        health = monster.health + sum(monster.crew)
        if kind.untouchable or kind.stays(monster):
            yield f"kind.{kind.id}", time_left(state) * (not monster.lodged)
            return
        if monster.ring is Ring.CASTLE:
            lost = self._towers_lost(monster, health + 2 * kind.armored)
            yield from (
                ("inside.towers", lost),
                ("inside.health", health),
                ("inside.peril", lost / len(state.towers)),
            )
            return
        depth, walled = DEPTH[monster.ring], monster.arc in state.walls and not kind.climbs
        zone = "gap" if depth == _SWORDSMAN and not walled else _ZONES[depth]
        burnt = min(health, monster.flames * (_SWORDSMAN - depth))
        yield from ((f"monster.{zone}", 1), (f"health.{zone}", health), ("burning", burnt))
        yield "unwalled", not walled and zone != "gap"
        yield "gap.peril", (zone == "gap") * min(health, 2) / len(state.towers)
        yield "fortified", walled and monster.arc in state.fortified
        if kind.rank is not Rank.BOSS and not kind.ordinary:  # a Boss has done its worst on arriving
            yield f"kind.{kind.id}", 1
        for item in [each for each in self._unmet if each.arc == monster.arc and DEPTH[each.ring] > depth]:
            if self._play.box.obstacles[item.kind].affects(kind):  # the nearest Monster uses it up
                self._unmet.remove(item)
                yield f"equipment.met.{item.kind}", 1
        self._paths.append((monster, [*RINGS[depth:_CASTLE], *[Ring.SWORDSMAN] * walled][:_TURNS_AHEAD]))
        self.health.append(health)
        self.zones.append(zone)

    def _towers_lost(self, monster: Monster, health: int) -> float:
        """Each move that it takes to reach a Tower is a chance of drawing a card that stops it."""
        lost = 0.0
        for moves in range(1, 7):
            if health > 0 and turned(monster.arc, moves) in self._state.towers:
                lost += 0.9 ** (moves - 1)
                health -= 1
            health -= monster.flames
        return lost


def works(state: State) -> Iterator[Fact]:
    """The Keep, its weapons, and the part of the Engineer's task that is done."""
    if state.keep and state.engineer:
        time = min(1.0, (state.pile_size + 4) / 36)
        weapons = state.keep.weapons
        yield from ((f"weapon.{each}", time) for each in weapons)
        yield from (("weapon.both", time * (len(weapons) > 1)), ("keep", time * state.keep.standing))
        if state.engineer.committed:
            task = state.engineer.task
            is_arms = task in ("ballista", "catapult", "keep")
            yield f"paid.{task}.{len(state.engineer.committed)}", time if is_arms else 1


def kept(play: Play, name: str) -> Fact:
    """A card with no Monster in view. Its weight is net of the card that could be drawn in its place."""
    card, state = play.box.cards[name], play.state
    if card.role:
        return f"idle.{'wide' if len(card.rings) * len(card.colors) > 1 else 'plain'}.{_armed(state)}", 1
    if card.deck == "resource":
        is_needed = state.engineer and state.engineer.committed and name in play.box.task_needs(state)
        return ("resource.needed" if is_needed else f"resource.{name}"), 1
    return ("card.no-use-to-keep" if name in _AT_ONCE else f"card.{name}"), 1


def hands(play: Play, board: Board, kinds: dict[str, Fact]) -> Iterator[Fact]:
    """In the order that they will play. No Monster takes more hits than it has health.

    `kinds` remembers what `kept` has said.
    """
    health, cards, spare = [*board.health], play.box.cards, list[Card[Play]]()
    for turn, seat in enumerate((*play.seats[1:], play.seat)):
        rack = play.state.racks[seat - 1] or ()
        for card in (cards[name] for name in rack if name):
            places = board.reach(card, turn) if card.role and turn < _TURNS_AHEAD else ()
            place = next((each for each in places if health[each]), None) if places else None
            if place is None:
                spare.append(card)
            else:
                health[place] -= 1
                yield _HITS[turn][board.zones[place]], 1
        if "brick" in rack and "mortar" in rack and play.state.gaps:
            yield "masonry", 1
    for card in spare:
        yield kinds.get(card.id) or kinds.setdefault(card.id, kept(play, card.id))
    for turn in (0, 1):  # each coming player may trade for one
        if any(health[each] for card in spare if card.role for each in board.reach(card, turn)):
            yield f"by-trade.turn-{turn}", 1
    yield (
        "twins",
        sum(count - 1 for card, count in Counter(each.id for each in spare if not each.role).items()),
    )


def in_hand(play: Play, board: Board, name: str, turn: int) -> float:
    """One card, in the hand that plays in this coming turn, as if it had its targets to itself."""
    card, alone = play.box.cards[name], worth([kept(play, name)])
    places = board.reach(card, turn) if card.role and turn < _TURNS_AHEAD else ()
    if places:
        return max(alone, WEIGHTS.get(_HITS[turn][board.zones[places[0]]], 0))
    return alone + 0.1 * bool(card.role and (board.reach(card, 0) or board.reach(card, 1)))


def _armed(state: State) -> str:
    return "armed" if state.keep and state.keep.weapons else "unarmed"
