"""The board in words: all of it, or one part."""

from collections import Counter
from collections.abc import Sequence

from engines.castle_panic.board import ARCS, RINGS, Color, Ring, Space, arcs_of, color_of
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster
from engines.castle_panic.words.names import Names, arcs, place, structure, towers_standing
from engines.core.english import counted, listed, number, sentence


class Survey:
    def __init__(self, names: Names, play: Play) -> None:
        self.names, self.play, self.state = names, play, play.state

    def board(self) -> list[str]:
        rings = Counter(monster.ring for monster in self.play.by_urgency(self.state.monsters))
        where = listed(f"{number(count)} in the {_ring(ring)}" for ring, count in rings.items())
        count = sentence(counted(len(self.state.monsters), "Monster") + (f": {where}" if rings else ""))
        summary = (
            f"{count} {towers_standing(len(self.state.towers))} "
            f"{sentence(counted(len(self.state.walls), 'Wall'))}"
        )
        return [summary, *(self.monsters(self._in_ring(ring)) for ring in rings), self.structures()]

    def monsters(self, monsters: Sequence[Monster], otherwise: str = "No Monsters.") -> str:
        return (
            " ".join(sentence(self.names.described(each)) for each in self.play.by_urgency(monsters))
            or otherwise
        )

    def structures(self) -> str:
        state, parts = self.state, []
        for name, standing in (("Tower", state.towers), ("Wall", state.walls)):
            missing = [arc for arc in ARCS if arc not in standing]
            if not (missing and standing):
                parts.append(f"All six {name}s stand" if standing else f"No {name} stands")
            else:
                parts.append(
                    f"{name}s stand in {arcs(standing)}"
                    if len(standing) < 4
                    else f"No {name} in {arcs(missing)}"
                )
        parts += [f"Fortified: {arcs(state.fortified)}"] if state.fortified else []
        parts += [
            f"{structure(name)} has {counted(count, 'flame')}" for name, count in sorted(state.flames.items())
        ]
        if state.wizards_tower in state.towers:
            parts.append(f"The Wizard's Tower is in arc {state.wizards_tower}")
        parts += [
            f"{self.names.who(seat)}'s home is arc {arc}"
            for seat, arc in state.homes.items()
            if seat not in state.out
        ]
        parts += (
            [f"The King's Tower is in arc {state.kings_tower}"] if state.kings_tower in state.towers else []
        )
        return " ".join(map(sentence, parts))

    def equipment(self) -> str:
        items = (
            sentence(f"{self.names.piece(item.kind)} in {place(item.space)}") for item in self.state.equipment
        )
        return " ".join(items) or "No Field Equipment is on the board."

    def arc(self, arc: int) -> str:
        spaces = [Space(arc, ring) for ring in reversed(RINGS)]
        found = [
            f"{space.ring.capitalize()}: {things}." for space in spaces if (things := self._things(space))
        ]
        return " ".join(
            [
                f"Arc {arc}, {color_of(arc)}. {self._tower(arc)}. {self._wall(arc)}.",
                *(found or ["No Monsters."]),
            ]
        )

    def ring(self, ring: Ring) -> str:
        found = [f"Arc {arc}: {things}." for arc in ARCS if (things := self._things(Space(arc, ring)))]
        return " ".join([sentence(_ring(ring)), *(found or ["No Monsters."])])

    def color(self, color: Color) -> list[str]:
        monsters = [monster for monster in self.state.monsters if monster.color is color]
        return [self.monsters(monsters, f"No Monsters in {color}."), *map(self.arc, arcs_of(color))]

    def space(self, space: Space) -> str:
        parts = [place(space), self._things(space)]
        parts += [self._wall(space.arc)] if space.ring is Ring.SWORDSMAN else []
        parts += [self._tower(space.arc)] if space.ring is Ring.CASTLE else []
        return " ".join(sentence(part) for part in (parts if any(parts[1:]) else [parts[0], "Empty"]) if part)

    def pile(self) -> list[str]:
        state, kinds = self.state, self.play.box.monsters
        size = sentence(
            f"{counted(self.state.pile_size, 'token')} left"
            + ", counting the Overlord's" * bool(state.overlord)
        )
        sure = Counter(
            {
                token: n
                for token, n in state.pile.items()
                if not (state.absent and self.play.box.tokens[token].blind)
            }
        )
        groups = (
            [token for token in sure.elements() if (token in kinds) is living] for living in (True, False)
        )
        unknown = self.state.pile_size - sure.total()
        harbingers = [sentence(counted(unknown, "unknown Harbinger"))] if unknown else []
        return [size, *(sentence(self.names.pieces(group)) for group in groups if group), *harbingers]

    def read_back(self) -> list[str]:
        names, state = self.names, self.state
        extras = [
            names.keep(state),
            names.engineer(state),
            *(self.structures() for _ in state.flames.keys() & {"keep"}),
        ]
        return [*map(self.arc, ARCS), *filter(None, extras), self.pile()[0]]

    def _in_ring(self, ring: Ring) -> list[Monster]:
        return [monster for monster in self.state.monsters if monster.ring is ring]

    def _things(self, space: Space) -> str:
        here = [each for each in self.state.monsters if space in self.play.kind(each).spaces(each)]
        things = [f"{self.names.piece(each.kind)}, {self.names.state_of(each)}" for each in here]
        item = self.state.equipment_at(space)
        return "; ".join([*things, *([self.names.piece(item.kind)] if item else [])])

    def _flames(self, name: str) -> str:
        return f" with {counted(self.state.flames[name], 'flame')}" if name in self.state.flames else ""

    def _wall(self, arc: int) -> str:
        if arc not in self.state.walls:
            return "No Wall"
        return ("Fortified Wall" if arc in self.state.fortified else "Wall") + self._flames(f"wall-{arc}")

    def _tower(self, arc: int) -> str:
        if arc not in self.state.towers:
            return "No Tower"
        return ("Wizard's Tower" if arc == self.state.wizards_tower else "Tower") + self._flames(
            f"tower-{arc}"
        )


def _ring(ring: Ring) -> str:
    return ring.capitalize() + ("" if ring in (Ring.FOREST, Ring.CASTLE) else " ring")
