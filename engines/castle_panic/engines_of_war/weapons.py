"""The Ballista and the Catapult."""

from abc import abstractmethod
from dataclasses import dataclass

from engines.castle_panic.board import DEPTH, FIELD, RINGS, Space, arcs_of
from engines.castle_panic.engines_of_war import ammunition
from engines.castle_panic.engines_of_war.events import Fired, TaskCompleted
from engines.castle_panic.engines_of_war.keep import KEEP, keep
from engines.castle_panic.events import Harm, Source
from engines.castle_panic.pieces import Site, Task, Verb
from engines.castle_panic.prompts import Aiming
from engines.castle_panic.rules import damage
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster


def in_sights(play: Play) -> list[Monster]:
    """In the Archer, Knight and Swordsman rings of the color that the Keep faces."""
    arcs = arcs_of(keep(play).facing)
    ahead = [each for each in play.state.monsters if each.arc in arcs and each.ring in FIELD]
    return [monster for monster in ahead if not play.kind(monster).untouchable]


def in_range(play: Play) -> list[Monster]:
    """Those in the sights for which the hand has ammunition, most urgent first."""
    return play.by_urgency([each for each in in_sights(play) if ammunition.can_load(play, each.space)])


@dataclass(frozen=True, kw_only=True)
class Weapon(Task[Play]):
    damage: int

    def buildable(self, play: Play) -> bool:
        return keep(play).standing and self.id not in keep(play).weapons and KEEP not in play.state.flames

    def build(self, play: Play, site: Site) -> None:
        keep(play).weapons = sorted([*keep(play).weapons, self.id])
        play.tell(TaskCompleted(self.id, facing=keep(play).facing))

    @abstractmethod
    async def fire(self, play: Play) -> None: ...

    async def _load(self, play: Play, space: Space) -> Source:
        cards = await ammunition.choose(play, self.id, space)
        play.turn.used.append(f"fire-{self.id}")
        play.tell(Fired(play.seat, self.id, play.give_up(cards)))
        return Source(Harm.WEAPON, self.id, play.seat)


class Ballista(Weapon):
    async def fire(self, play: Play) -> None:
        target = await play.pick_monster(in_range(play), Aiming(self.id, self.damage, by_hand=True))
        source = await self._load(play, target.space)
        behind = [play.within(Space(target.arc, ring)) for ring in reversed(RINGS[: DEPTH[target.ring]])]
        await damage.deal(play, target, self.damage, source)
        for monsters in filter(None, behind):
            await damage.deal(play, await play.pick_monster(monsters, Aiming(self.id, 1)), 1, source)


class Catapult(Weapon):
    async def fire(self, play: Play) -> None:
        spaces = list(dict.fromkeys(each.space for each in in_range(play)))
        space = await play.pick_space(self.id, spaces, by_hand=True)
        await damage.share(play, play.within(space), self.damage, await self._load(play, space))


class Fire(Verb[Play]):
    def __init__(self, weapon: str) -> None:
        self.weapon = weapon
        self.id, self.name = f"fire-{weapon}", f"Fire the {weapon.capitalize()}"

    def allowed(self, play: Play) -> bool:
        if self.weapon not in keep(play).weapons or self.id in play.turn.used:
            return False
        return any(ammunition.can_load(play, monster.space) for monster in in_sights(play))

    async def perform(self, play: Play) -> None:
        weapon = play.box.tasks[self.weapon]
        assert isinstance(weapon, Weapon)
        await weapon.fire(play)
