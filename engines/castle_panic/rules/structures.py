"""Walls, Fortify tokens and Towers: how each is built, destroyed and set alight."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from engines.castle_panic.board import SPACE_AT, Ring
from engines.castle_panic.events import Built, Burning, Destroyed, Harm, Source
from engines.castle_panic.prompts import Aiming, Kind
from engines.castle_panic.rules.play import GameLost, Play
from engines.castle_panic.state import FATAL_FLAMES, Monster
from engines.core.record import record


class Structure(ABC):
    @property
    @abstractmethod
    def id(self) -> str:
        """Its key in `State.flames`."""

    @abstractmethod
    async def destroy(self, play: Play, attackers: Sequence[Monster] = ()) -> None: ...

    async def ignite(self, play: Play) -> None:
        flames = play.state.flames[self.id] = play.state.flames.get(self.id, 0) + 1
        play.tell(Burning(self.id, flames, gained=True))
        if flames == FATAL_FLAMES:
            await self.destroy(play)


@record
class Wall(Structure):
    arc: int

    @property
    def id(self) -> str:
        return f"wall-{self.arc}"

    def build(self, play: Play) -> None:
        play.state.walls = sorted([*play.state.walls, self.arc])
        play.tell(Built("wall", self.arc))

    async def destroy(self, play: Play, attackers: Sequence[Monster] = ()) -> None:
        play.state.walls.remove(self.arc)
        flames = play.state.flames.pop(self.id, 0)
        play.tell(Destroyed("wall", SPACE_AT[self.arc][Ring.SWORDSMAN], play.all_seen(attackers)))
        await strike_back(play, "wall", attackers, flames)


@record
class Fortify(Structure):
    arc: int

    @property
    def id(self) -> str:
        return f"fortify-{self.arc}"

    def build(self, play: Play) -> None:
        """On a burning Wall it is used up in putting out the flames."""
        if play.state.flames.pop(Wall(self.arc).id, 0):
            play.tell(Burning(Wall(self.arc).id, 0, gained=False))
        else:
            play.state.fortified = sorted([*play.state.fortified, self.arc])
            play.tell(Built("fortify", self.arc))

    async def destroy(self, play: Play, attackers: Sequence[Monster] = ()) -> None:
        play.state.fortified.remove(self.arc)
        play.tell(Destroyed("fortify", SPACE_AT[self.arc][Ring.SWORDSMAN], play.all_seen(attackers)))
        await strike_back(play, "fortify", attackers)

    async def ignite(self, play: Play) -> None:
        await self.destroy(play)


@record
class Tower(Structure):
    arc: int

    @property
    def id(self) -> str:
        return f"tower-{self.arc}"

    def build(self, play: Play) -> None:
        play.state.towers = sorted([*play.state.towers, self.arc])
        play.tell(Built("tower", self.arc))

    async def destroy(self, play: Play, attackers: Sequence[Monster] = ()) -> None:
        towers = play.state.towers
        towers.remove(self.arc)
        flames = play.state.flames.pop(self.id, 0)
        play.tell(Destroyed("tower", SPACE_AT[self.arc][Ring.CASTLE], play.all_seen(attackers), len(towers)))
        if not towers:
            raise GameLost
        await strike_back(play, "tower", attackers, flames)
        for addon in play.box.addons_with["tower_fell"]:
            await addon.tower_fell(play, self.arc)


async def strike_back(play: Play, structure: str, attackers: Sequence[Monster], flames: int = 0) -> None:
    """One attacker, of the players' choice, takes 1 damage or else the structure's flames."""
    if victims := [monster for monster in attackers if flames or not play.kind(monster).armored]:
        victim = await play.pick_monster(victims, Aiming(structure, 0 if flames else 1), Kind.VICTIM)
        await play.kind(victim).collide(play, victim, Source(Harm.STRUCTURE, structure), flames)


def by_need(play: Play, arcs: Sequence[int]) -> list[int]:
    """The arcs with the nearest attackers first."""
    outside = [monster for monster in play.state.monsters if monster.ring is not Ring.CASTLE]
    threatened = [monster.arc for monster in play.by_urgency(outside) if monster.arc in arcs]
    return list(dict.fromkeys([*threatened, *arcs]))
