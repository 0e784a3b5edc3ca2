"""Monsters as targets: their health, and whether a blow would slay them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engines.castle_panic.engines_of_war.weapons import Weapon
from engines.castle_panic.prompts import Aiming
from engines.castle_panic.rules import damage
from engines.castle_panic.rules.cards import Barbarian
from engines.castle_panic.rules.hits import HitCard
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster
from engines.castle_panic.wizards_tower.spells import Spell
from engines.castle_panic.words.names import Names, place
from engines.core.english import article, counted, listed

_MOST_TARGETS = 3
_VERBS = {"tar": "hold", "drive-him-back": "drive back", "wall-of-force": "drive back", "teleport": "move"}


def aim_of(play: Play, piece: str) -> Aiming:
    """What a card or weapon does, unchanged, to a Monster that it reaches."""
    printed = play.box.pieces[piece]
    if isinstance(printed, Spell):
        return Aiming(piece, printed.damage, printed.slays)
    if isinstance(printed, Weapon):
        return Aiming(piece, printed.damage)
    return Aiming(piece, int(isinstance(printed, HitCard)), isinstance(printed, Barbarian))


def is_fatal(play: Play, monster: Monster, aim: Aiming) -> bool:
    """Shared damage is asked for a point at a time."""
    points = aim.points if aim.shared is None else aim.shared.get(monster.id, 0) + 1
    return aim.slays or points >= damage.toughness(play, monster)


class Aims(NamedTuple):
    names: Names
    play: Play

    def state(self, monster: Monster) -> str:
        """To follow its name or its place: " with two health"."""
        state = self.names.state_of(monster)
        return f" {state}" if state.startswith("with") else f", {state}"

    def alike(self, monsters: Sequence[Monster]) -> str:
        """Of one space: "a Troll with one health and two Orcs with two health each"."""
        counts = Counter((self.names.piece(each.kind), self.state(each)) for each in monsters)
        return listed(
            article(name) + state if n == 1 else f"{counted(n, name)}, each{state.lstrip(',')}"
            for (name, state), n in counts.items()
        )

    def target(self, monster: Monster, *, health: bool = True) -> str:
        """The ring is named only where the arc has another of its kind."""
        twins = (each for each in self.play.state.monsters if each.kind == monster.kind)
        unsure = any(each.arc == monster.arc and each.ring is not monster.ring for each in twins)
        where = place(monster.space) if unsure else f"arc {monster.arc}"
        return f"the {self.names.piece(monster.kind)} in {where}" + self.state(monster) * health

    def effect(self, monsters: Sequence[Monster], aim: Aiming) -> str:
        """To follow "can": "slay the Goblin in arc 1, or hit the Troll in arc 2 with three health"."""
        play = self.play
        groups: dict[str, list[str]] = {"slay": [], "wreck": []}
        for monster in play.distinct(monsters).values():
            if is_fatal(play, monster, aim):
                groups["slay" if play.kind(monster).living else "wreck"].append(self.target(monster))
            else:
                verb = "hit" if aim.points else _VERBS.get(aim.piece, "reach")
                groups.setdefault(verb, []).append(self.target(monster))
        return ", or ".join(f"{verb} {_some(named)}" for verb, named in groups.items() if named)


def _some(named: Sequence[str]) -> str:
    others = len(named) - _MOST_TARGETS
    return listed([*named[:_MOST_TARGETS], *[counted(others, "other")] * (others > 0)], "or")
