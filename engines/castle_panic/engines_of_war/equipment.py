"""Field Equipment, and Walls as the Engineer builds them."""

from collections.abc import Sequence

from engines.castle_panic.board import ARCS, RINGS, SPACE_AT, Space
from engines.castle_panic.engines_of_war.events import TaskCompleted
from engines.castle_panic.pieces import Obstacle, Site, Stride, Task
from engines.castle_panic.prompts import Aiming, Kind
from engines.castle_panic.rules import movement, structures
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Equipment, Monster


def free_spaces(play: Play) -> list[Space]:
    """Outside the Forest, with no Monster and no equipment. The arcs under attack come first."""
    state = play.state
    taken = {space for monster in state.monsters for space in play.kind(monster).spaces(monster)}
    taken.update(item.space for item in state.equipment)
    spaces = (SPACE_AT[arc][ring] for arc in structures.by_need(play, ARCS) for ring in RINGS[1:])
    return [space for space in spaces if space not in taken]


class FieldEquipment(Obstacle[Play]):
    def buildable(self, play: Play) -> bool:
        state = play.state
        if state.equipment and [item.kind for item in state.equipment].count(self.id) >= self.count:
            return False
        surely_room = len(state.monsters) + len(state.equipment) < len(ARCS) * len(RINGS[2:])
        return surely_room or bool(free_spaces(play))

    async def choose_site(self, play: Play) -> Site:
        return await play.pick_space(self.id, free_spaces(play))

    def build(self, play: Play, site: Site) -> None:
        assert isinstance(site, Space)
        play.state.equipment.append(Equipment(self.id, *site))
        play.tell(TaskCompleted(self.id, site))


class Pit(FieldEquipment):
    async def trigger(self, play: Play, monsters: Sequence[Monster], stride: Stride) -> None:
        await structures.strike_back(play, self.id, monsters)


class Barricade(FieldEquipment):
    async def trigger(self, play: Play, monsters: Sequence[Monster], stride: Stride) -> None:
        for monster in monsters:
            play.kind(monster).stopped(monster)
        await structures.strike_back(play, self.id, monsters)


class SpringTrap(FieldEquipment):
    async def trigger(self, play: Play, monsters: Sequence[Monster], stride: Stride) -> None:
        victim = await play.pick_monster(monsters, Aiming(self.id), Kind.VICTIM)
        movement.send_to_forest(play, victim, self.id)
        stride.sprung.add(victim)


class WallTask(Task[Play]):
    def buildable(self, play: Play) -> bool:
        return bool(play.state.gaps)

    async def choose_site(self, play: Play) -> Site:
        return await play.pick_arc(Kind.WALL, structures.by_need(play, play.state.gaps))

    def build(self, play: Play, site: Site) -> None:
        assert isinstance(site, int)
        play.tell(TaskCompleted(self.id))
        structures.Wall(site).build(play)
