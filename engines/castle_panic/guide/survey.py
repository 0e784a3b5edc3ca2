"""The board in words: all of it, or one part."""

from collections import Counter
from collections.abc import Sequence

from engines.castle_panic.board import ARCS, RINGS, Color, Ring, Space, arcs_of, color_of
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster
from engines.castle_panic.words.aims import Aims
from engines.castle_panic.words.names import Names, arcs, colored, place, structure
from engines.core.english import article, counted, in_parts, number, sentence

_RING_WORDS = 45


class Survey:
    def __init__(self, names: Names, play: Play) -> None:
        self.names, self.play, self.state = names, play, play.state

    def board(self) -> list[str]:
        """Every Monster by name in the first part, if they fit. The farthest give up their health for it."""
        rings = [ring for ring in reversed(RINGS) if self._in_ring(ring)]
        count = sentence(counted(len(self.state.monsters), "Monster"))
        for detailed in range(len(rings), -1, -1):
            lists = (self._roll_call(ring, health=index < detailed) for index, ring in enumerate(rings))
            named = [count, *(each for sentences in lists for each in sentences)]
            if len(in_parts(named)) == 1:
                break
        later = [each for ring in rings[detailed:] for each in self._roll_call(ring, health=True)]
        equipment = self.equipment() if self.state.equipment else ""
        castle = [self.structures(), equipment, self.names.keep(self.state)]
        return (
            [*in_parts(named), *in_parts(later), *in_parts(castle)] if later else in_parts([*named, *castle])
        )

    def kind(self, kind: str) -> str:
        """Where the Monsters of one kind stand now."""
        found = self.play.by_urgency(each for each in self.state.monsters if each.kind == kind)
        places = Counter(f"in {place(each.space)}, {self.names.state_of(each)}" for each in found)
        said = (f"{number(n)} {'is' if n == 1 else 'are'} {where}" for where, n in places.items())
        return " ".join(map(sentence, said)) or "There is none on the board."

    def monsters(self, monsters: Sequence[Monster], otherwise: str = "No Monsters.") -> str:
        return (
            " ".join(sentence(article(self.names.described(each))) for each in self.play.by_urgency(monsters))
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
        found = [f"{_ring(space.ring)}: {things}." for space in spaces if (things := self._things(space))]
        return " ".join(
            [
                f"Arc {arc} is {color_of(arc)}. {self._tower(arc)}. {self._wall(arc)}.",
                *(found or ["No Monsters."]),
            ]
        )

    def ring(self, ring: Ring) -> str:
        found = [f"In arc {arc}: {things}." for arc in ARCS if (things := self._things(Space(arc, ring)))]
        return " ".join([sentence(_ring(ring)), *(found or ["No Monsters."])])

    def color(self, color: Color) -> list[str]:
        monsters = [monster for monster in self.state.monsters if monster.color is color]
        return [self.monsters(monsters, f"No Monsters in {color}."), *map(self.arc, arcs_of(color))]

    def space(self, space: Space) -> str:
        parts = [colored(space), self._things(space)]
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

    def _roll_call(self, ring: Ring, *, health: bool) -> list[str]:
        """A crowded ring takes several sentences, so that an answer can end between them."""
        aims = Aims(self.names, self.play)
        here = self.play.by_urgency(self._in_ring(ring))
        counts = Counter((self.names.piece(each.kind), aims.state(each) * health, each.arc) for each in here)
        alike: dict[tuple[str, str, int], list[int]] = {}
        for (name, state, arc), n in counts.items():  # only lone ones are grouped across arcs
            alike.setdefault((name, state, arc * (n > 1)), []).extend([arc] * n)
        named = [
            f"{article(name)} in {arcs(at)}{state}"
            if len(at) == 1
            else f"{counted(len(at), name)} in {arcs(sorted(at))}" + f", each{state.lstrip(',')}" * health
            for (name, state, _), at in alike.items()
        ]
        lists = in_parts((f"{each};" for each in named), _RING_WORDS)
        return [f"{_ring(ring)}: {each[:-1]}." for each in lists]

    def _in_ring(self, ring: Ring) -> list[Monster]:
        return [monster for monster in self.state.monsters if monster.ring is ring]

    def _things(self, space: Space) -> str:
        here = [each for each in self.state.monsters if space in self.play.kind(each).spaces(each)]
        things = [
            article(self.names.piece(each.kind)) + Aims(self.names, self.play).state(each) for each in here
        ]
        item = self.state.equipment_at(space)
        return "; ".join([*things, *([article(self.names.piece(item.kind))] if item else [])])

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
    return ring.capitalize() + ("" if ring is Ring.FOREST else " ring")
