"""Monsters move, and run into things. The order is always: move, collide, burn, heal."""

from collections.abc import Mapping, Sequence

from engines.castle_panic.board import STEPS, Color, Direction, Ring, Space, arcs_of, next_space
from engines.castle_panic.events import AtTheWalls, Destroyed, Marching, Roaming, Shifted, Stopped
from engines.castle_panic.pieces import Stride
from engines.castle_panic.rules import damage
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.structures import Fortify, Tower, Wall
from engines.castle_panic.state import Equipment, Monster
from engines.core.event import unheard


async def march(play: Play, direction: Direction, color: Color | None = None, *, burns: bool = False) -> None:
    """Every Monster, or every one in a color, takes a step. Flames caught on the way do not burn yet."""
    monsters, kinds = play.state.monsters, play.box.monsters
    flames = {monster: monster.flames for monster in monsters if monster.flames} if burns else None
    goals, held, apart = _line_up(play, direction, color)
    if play.tell is not unheard:
        seen = play.all_seen(goals), play.all_seen(held), play.all_seen(apart)
        play.tell(Marching(direction, color, *seen, ends=play.seat if burns else None))
    special = [each for each in (*goals, *apart) if kinds[each.kind].has_moves]
    stride, towers = Stride(direction), tuple(play.state.towers)
    await _step(play, goals, stride)
    if special:
        await _move_on(play, special, stride)
    if flames:
        await damage.burn(play, flames)
    for monster in special:
        if monster in monsters:
            kinds[monster.kind].after_move(play, monster, stride)
    if play.tell is not unheard:
        _warn(play, stride, towers)


def _line_up(
    play: Play, direction: Direction, color: Color | None
) -> tuple[dict[Monster, Space], list[Monster], list[Monster]]:
    """Where those that step together are going; those that are held; and those that go their own way."""
    goals, held, apart = {}, [], []
    kinds, holders, steps = play.box.monsters, play.box.addons_with["holds"], STEPS[direction]
    for monster in play.state.monsters:
        kind = kinds[monster.kind]
        if kind.stays(monster) or (color and monster.arc not in arcs_of(color)):
            continue
        if monster.tarred or monster.halted or (holders and _is_held(play, monster)):
            held.append(monster)
        elif kind.erratic and monster.ring is not Ring.CASTLE:
            apart.append(monster)
        else:
            goals[monster] = steps[monster.arc][monster.ring]
    return goals, held, apart


def _is_held(play: Play, monster: Monster) -> bool:
    return any(addon.holds(play, monster) for addon in play.box.addons_with["holds"])


async def _move_on(play: Play, monsters: Sequence[Monster], stride: Stride) -> None:
    by_kind: dict[str, list[Monster]] = {}
    for monster in monsters:
        by_kind.setdefault(monster.kind, []).append(monster)
    for name, alike in by_kind.items():
        if going := [each for each in alike if can_go_on(play, each, stride)]:
            await play.box.monsters[name].move_on(play, going, stride)


def can_go_on(play: Play, monster: Monster, stride: Stride) -> bool:
    return monster.ring is not Ring.CASTLE and monster not in stride.sprung and monster in play.state.monsters


async def step_apart(play: Play, monsters: Sequence[Monster], direction: Direction, stride: Stride) -> None:
    """A step that only these take."""
    goals = {monster: next_space(monster.space, direction) for monster in monsters}
    await _step(play, goals, stride, named=True)


async def shift(
    play: Play, goals: Mapping[Monster, Space], by: str | None, stride: Stride | None = None
) -> None:
    """Lift Monsters to other spaces, over any Wall. What stands in those spaces still counts."""
    await _enter(play, dict(goals), stride or Stride(), named=True, by=by)


def send_to_forest(play: Play, monster: Monster, by: str, arc: int | None = None) -> None:
    goal = Space(arc or monster.arc, Ring.FOREST)
    play.tell(Shifted(play.seen(monster), goal, by))
    monster.arc, monster.ring = goal


async def set_off(play: Play, item: Equipment, monsters: Sequence[Monster], stride: Stride) -> None:
    play.state.equipment.remove(item)
    play.tell(Destroyed(item.kind, item.space, play.all_seen(monsters)))
    stride.hindered.update(monsters)
    await play.box.obstacles[item.kind].trigger(play, monsters, stride)


def is_barred(play: Play, monster: Monster, space: Space) -> bool:
    """Whether Field Equipment keeps it out of this space."""
    item = play.state.equipment_at(space)
    obstacle = play.box.obstacles[item.kind] if item else None
    return obstacle is not None and obstacle.blocks and obstacle.affects(play.kind(monster))


async def _step(play: Play, goals: dict[Monster, Space], stride: Stride, *, named: bool = False) -> None:
    at_walls: dict[int, list[Monster]] = {}
    crossing: list[Monster] = []
    castle, swordsman = Ring.CASTLE, Ring.SWORDSMAN
    for monster, goal in [*goals.items()]:
        if monster.ring is swordsman and goal.ring is castle:
            del goals[monster]
            for going in play.kind(monster).reach_wall(play, monster):
                goals[going] = goal
                crossing.append(going)
    for monster in crossing:
        if play.kind(monster).climbs:
            if flames := play.state.flames.get(Wall(monster.arc).id):
                damage.ignite(play, monster, flames)
        elif monster.arc in play.state.walls or monster.arc in stride.fallen_walls:
            at_walls.setdefault(monster.arc, []).append(monster)
            del goals[monster]
    await _enter(play, goals, stride, named=named, at_walls=at_walls)


def _kept_out(play: Play, monster: Monster, goal: Space, stride: Stride) -> bool:
    was_barricaded = goal in stride.fallen_barricades and not play.kind(monster).climbs
    return was_barricaded or is_barred(play, monster, goal)


async def _enter(
    play: Play,
    goals: dict[Monster, Space],
    stride: Stride,
    *,
    named: bool,
    by: str | None = None,
    at_walls: Mapping[int, Sequence[Monster]] | None = None,
) -> None:
    """Everyone who can moves first, and only then is anything struck."""
    barred: dict[Space, list[Monster]] = {}
    entered: dict[Space, list[Monster]] = {}
    obstacles, castle = bool(play.state.equipment or stride.fallen_barricades), Ring.CASTLE
    for monster, goal in goals.items():
        if obstacles and _kept_out(play, monster, goal, stride):
            barred.setdefault(goal, []).append(monster)
            continue
        if named:
            play.tell(Shifted(play.seen(monster), goal, by))
        monster.arc, monster.ring = goal
        stride.moved.add(monster)
        if obstacles or goal.ring is castle:
            entered.setdefault(goal, []).append(monster)
    for arc, attackers in sorted(at_walls.items()) if at_walls else ():
        await _hit_wall(play, arc, attackers, stride)
    for space, attackers in sorted(barred.items()) if barred else ():
        await _hit_barricade(play, space, attackers, stride)
    for space, arrivals in sorted(entered.items()) if entered else ():
        await arrive(play, space, arrivals, stride)


async def _hit_wall(play: Play, arc: int, attackers: Sequence[Monster], stride: Stride) -> None:
    stride.hindered.update(attackers)
    if arc in stride.fallen_walls:
        play.tell(Stopped(play.all_seen(attackers)))
        return
    stride.fallen_walls.add(arc)
    for monster in attackers:
        play.kind(monster).stopped(monster)
    await (Fortify(arc) if arc in play.state.fortified else Wall(arc)).destroy(play, attackers)


async def _hit_barricade(play: Play, space: Space, attackers: Sequence[Monster], stride: Stride) -> None:
    if item := play.state.equipment_at(space):
        stride.fallen_barricades.add(space)
        await set_off(play, item, attackers, stride)
    else:
        play.tell(Stopped(play.all_seen(attackers)))


async def arrive(play: Play, space: Space, arrivals: Sequence[Monster], stride: Stride) -> None:
    """Field Equipment first. Whoever is then in the space, a wrecked Engine's crew too, attacks its Tower."""
    state = play.state
    if item := state.equipment_at(space):
        obstacle = play.box.obstacles[item.kind]
        if affected := [monster for monster in arrivals if obstacle.affects(play.kind(monster))]:
            await set_off(play, item, affected, stride)
    if space.ring is Ring.CASTLE and space.arc in state.towers:
        attackers = [each for each in state.monsters if each.arc == space.arc and each.ring is space.ring]
        if attackers:
            await Tower(space.arc).destroy(play, attackers)


def _warn(play: Play, stride: Stride, towers: Sequence[int]) -> None:
    """`towers` are those that stood before the move."""
    moved = [monster for monster in play.state.monsters if monster in stride.moved]
    if roaming := [each for each in moved if each.ring is Ring.CASTLE and each.arc not in towers]:
        play.tell(Roaming(play.all_seen(roaming)))
    near = [each for each in moved if each.ring is Ring.SWORDSMAN]
    if near and stride.direction is Direction.FORWARD:
        play.tell(AtTheWalls(tuple((play.seen(each), each.arc in play.state.walls) for each in near)))
