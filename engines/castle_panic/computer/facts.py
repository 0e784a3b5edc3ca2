"""The facts that the network is told about the decks, the Castle and the Monsters.

No fact names an arc or a color, so that what is learned in one holds in all. Numbers are capped, so that
unusual set-ups and box values still give facts that it knows.
"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import Any

from engines.castle_panic.board import ARCS, COLORS, DEPTH, RINGS, Ring, turned
from engines.castle_panic.computer.network import Fact
from engines.castle_panic.pieces import Card, MonsterKind, Rank
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster

AHEAD = 3
"""The coming turns whose hit cards are aimed."""
RESOURCES = ("brick", "mortar", "rope", "wood")
RING_NAMES = tuple(ring.value for ring in RINGS)
_ARCHER, _SWORDSMAN, _CASTLE = DEPTH[Ring.ARCHER], DEPTH[Ring.SWORDSMAN], DEPTH[Ring.CASTLE]
_WEAPON_BITS = {"ballista": 1, "catapult": 2}
_AREAS = {"hypnotize": "space", "wizard-quake": "arc"}


def spots(card: Card[Play]) -> int:
    """A bit for each color and ring that a hit card reaches."""
    return sum(_spot(COLORS.index(color), DEPTH[ring]) for color in card.colors for ring in card.rings)


def _spot(color: int, depth: int) -> int:
    return 1 << (color * len(RINGS) + depth)


def weapon_bits(weapons: list[str]) -> int:
    return sum(map(_WEAPON_BITS.__getitem__, weapons))


def setting(play: Play) -> list[Fact]:
    """What a turn's plays hardly change."""
    state, cards, size = play.state, play.box.cards, play.state.pile_size
    facts: list[Fact] = [("always",), ("players", len(play.seats))]
    facts.append(("pile", size if size < 8 else min(6 + size // 4, 18)))
    facts += [("token", token) for token, count in state.pile.items() for _ in range(count)]
    for name, deck in state.decks.items():
        facts.append(("deck", name, min(max(deck.size, 0) // 6, 7)))
        facts += [("unseen", card) for card in deck.unseen if cards[card].count == 1 and not cards[card].role]
    return facts


class Foe:
    """A Monster on the march, and where it will stand in each coming turn if nobody stops it."""

    def __init__(self, monster: Monster, kind: MonsterKind[Play], guard: str, is_held: bool) -> None:
        self.monster, self.kind, self.guard = monster, kind, guard
        self.depth = depth = DEPTH[monster.ring]
        self.color = color = (monster.arc - 1) // 2
        self.health = health = monster.health + sum(monster.crew)
        self.walled = guard in ("wall", "fortified")
        self.need = max(health - monster.flames * max(_SWORDSMAN - depth, 0), 0)
        """The health that fire will have left it when it reaches the Walls."""
        self.depths, self.spots = [0] * AHEAD, [0] * AHEAD
        """In each turn, or 0 out of the field: its ring, and the bit that a hit card must have."""
        pace, immune = 1 + (kind.id == "goblin-cavalry"), kind.immune_ring
        for turn in range(AHEAD):
            then = depth + pace * (turn and turn - is_held)
            then -= then == _CASTLE and self.walled and health > 1
            if 0 < then < _CASTLE:
                self.depths[turn] = then
                if RINGS[then] is not immune:
                    self.spots[turn] = _spot(color, _ARCHER if kind.flying else then)
        ring = RING_NAMES[depth]
        self.facts: list[Fact] = [("held", ring, self.walled)] * is_held
        if not kind.ordinary and kind.rank is not Rank.BOSS:  # a Boss has done its worst on arriving
            self.facts += ("kind", kind.id, ring), ("strength", kind.id, min(health, 7))
        if monster.flames:
            self.facts.append(("burning", ring, min(health, 5), min(monster.flames, 2)))


class Board:
    """`moved`: the Monsters have just moved, and the next player is about to draw.

    `known` keeps each Monster that has been described, for the next board.
    """

    def __init__(self, play: Play, moved: bool, known: dict[Hashable, Foe]) -> None:
        state = self._state = play.state
        self._box, self.moved = play.box, moved
        self.facts: list[Fact] = []
        self.foes: list[Foe] = []
        """The most urgent first."""
        self.has_gaps, self.has_ruins = bool(state.gaps), len(state.towers) < len(ARCS)
        self.weapons = weapon_bits(state.keep.weapons) if state.keep else 0
        work = state.engineer
        self.needs = play.box.task_needs(state) if work and work.committed else None
        self._wizard = state.wizards_tower if state.wizards_tower in state.towers else None
        self._powers: dict[str, int] = {}
        self._guards = {arc: "bare" if arc in state.towers else "ruin" for arc in ARCS}
        self._guards |= dict.fromkeys(state.walls, "wall") | dict.fromkeys(state.fortified, "fortified")
        for monster in state.monsters:
            if self._box.monsters[monster.kind].fixed or monster.lodged:
                self.facts.append(("fixture", monster.kind, min(monster.health, 3)))
            else:
                self.foes.append(foe := self._foe(monster, known))
                self.facts += foe.facts
        self.foes.sort(key=lambda foe: (-foe.depth, foe.walled, foe.health, foe.monster.arc))
        self.facts += [*self._crowds(), *self._castle(), *self._equipment()]

    def power(self, card: Card[Play]) -> int:
        """For a spell or the Barbarian: its toughest target's health, or how many it catches at best."""
        if card.id not in self._powers:
            spell: Any = card
            is_spell = card.deck == "wizard"
            area = _AREAS.get(card.id, spell.area) if is_spell else "monster"
            by_health = area == "monster" or spell.shares or card.id == "wizard-quake"
            caught: dict[object, int] = {}
            for foe in self.foes:
                monster = foe.monster
                if not is_spell:
                    reaches = foe.depth > 0
                else:
                    reaches = monster.ring in spell.reach and not foe.kind.spell_proof
                if reaches and (not is_spell or spell.color in (None, monster.color)):
                    place = {"monster": foe, "space": monster.space, "arc": monster.arc, "color": foe.color}
                    key = place.get(area)
                    caught[key] = caught.get(key, 0) + (monster.health if by_health else 1)
            self._powers[card.id] = min(max(caught.values(), default=0), 5)
        return self._powers[card.id]

    def _foe(self, monster: Monster, known: dict[Hashable, Foe]) -> Foe:
        state, guard = self._state, self._guards[monster.arc]
        is_iced = not self.moved and "rain-of-ice" in state.turn.used
        key = monster.likeness, guard, self.moved, is_iced, *state.towers
        if key not in known:
            kind = self._box.monsters[monster.kind]
            if monster.ring is Ring.CASTLE or kind.climbs:
                guard = "bare" if monster.ring is Ring.CASTLE or monster.arc in state.towers else "ruin"
            is_held = (monster.tarred and not self.moved) or (is_iced and not kind.spell_proof)
            foe = known[key] = Foe(replace(monster), kind, guard, is_held)
            foe.facts += self._inside(foe) if foe.depth == _CASTLE else self._outside(foe)
        return known[key]

    def _outside(self, foe: Foe) -> Iterator[Fact]:
        yield "monster", RING_NAMES[foe.depth], min(foe.health, 5), foe.guard
        if foe.monster.arc == self._wizard:
            yield "faces-wizard", RING_NAMES[foe.depth], foe.walled

    def _inside(self, foe: Foe) -> Iterator[Fact]:
        """How soon it reaches a Tower, and how many it would take."""
        towers, health, first, lost = self._state.towers, foe.health + 2 * foe.kind.armored, 0, 0
        for moves in ARCS:
            arc = turned(foe.monster.arc, moves)
            if health > 0 and arc in towers:
                if arc == self._wizard:
                    yield "nears-wizard", min(moves, 3)
                first, lost, health = first or moves, lost + 1, health - 1
            health -= foe.monster.flames
        yield "inside", min(foe.health, 4), min(first, 4)
        yield "takes", lost, len(towers)

    def _crowds(self) -> list[Fact]:
        columns: dict[int, int] = {}
        stacks: dict[tuple[int, int], int] = {}
        colors, health = [0] * len(COLORS), 0
        for foe in self.foes:
            arc = foe.monster.arc
            stacks[arc, foe.depth] = stacks.get((arc, foe.depth), 0) + 1
            health += foe.health
            if foe.depth != _CASTLE:
                columns[arc] = columns.get(arc, 0) + 1
                colors[foe.color] += foe.health
        return [
            *[("column", min(count, 4), self._guards[arc]) for arc, count in columns.items() if count > 1],
            *[("stack", RING_NAMES[at], min(count, 3)) for (_, at), count in stacks.items() if count > 1],
            *[("color-health", min((each + 1) // 2, 6)) for each in colors],
            ("health", min((health + 1) // 2, 15)),
            ("monsters", min(len(self.foes), 12)),
        ]

    def _castle(self) -> list[Fact]:
        state = self._state
        facts: list[Fact] = [("arc", guard, arc in state.towers) for arc, guard in self._guards.items()]
        facts += ("towers", len(state.towers)), ("walls", len(state.walls))
        for structure, flames in state.flames.items():
            sort, _, arc = structure.partition("-")
            facts.append(
                ("flames", sort, flames, *[int(arc) == self._wizard for _ in range(sort == "tower")])
            )
        if self._wizard:
            facts.append(("wizards-tower", self._guards[self._wizard]))
        if state.keep:
            facts.append(("keep", state.keep.standing, self.weapons))
        if self.needs and state.engineer:
            facts.append(("task", state.engineer.task or "", *map(self.needs.count, RESOURCES)))
        return facts

    def _equipment(self) -> Iterator[Fact]:
        """Each piece, and the first Monster that will meet it."""
        for item in self._state.equipment:
            depth, nearest, health = DEPTH[item.ring], 0, 0
            for foe in self.foes:
                arcs = (item.arc - foe.monster.arc) % len(ARCS)
                moves = arcs if foe.depth == depth == _CASTLE else (not arcs) * (depth - foe.depth)
                if 0 < moves < (nearest or 9) and self._box.obstacles[item.kind].affects(foe.kind):
                    nearest, health = moves, foe.health
            yield "equipment", item.kind, RING_NAMES[depth], min(nearest, 3)
            yield "awaits", item.kind, min(health, 3), item.arc in self._state.walls
