"""The part of a position that stands on the board."""

import re

from engines.castle_panic.board import ARCS, Color, Ring
from engines.castle_panic.box import Box
from engines.castle_panic.rules.structures import FATAL_FLAMES
from engines.castle_panic.state import Engineer, Equipment, Keep, Monster, State
from engines.core.fields import Field

_MONSTER_FIELDS = ("id", "kind", "health", "arc", "ring", "crew", "flames", "tarred", "halted", "lodged")


def read(box: Box, state: State, position: Field) -> None:
    _monsters(box, state, position["monsters"])
    inside = [monster.arc for monster in state.monsters if monster.ring is Ring.CASTLE]
    lodged = [monster.arc for monster in state.monsters if monster.lodged]
    state.towers = _arcs(position["towers"], [arc for arc in ARCS if arc not in inside])
    state.walls = _arcs(position["walls"], [arc for arc in state.walls if arc not in lodged])
    state.fortified = _arcs(position["fortified"], [])
    if _applies(position["flames"], box.numbers.get("fire")):
        flames = position["flames"].entries()
        state.flames = {name: count.number(1, FATAL_FLAMES - 1) for name, count in flames}
    if not state.towers:
        position.reasons.append("At least one Tower must stand, or the game is already lost.")
    for item in position["equipment"].items():
        if kind := item.record("kind", "arc", "ring")["kind"].name(box.obstacles, "Field Equipment"):
            state.equipment.append(Equipment(kind, item["arc"].number(1, 6), item["ring"].member(Ring)))
    if _applies(position["keep"], state.keep):
        state.keep = _keep(box, position["keep"].record("standing", "facing", "weapons"))
    if _applies(position["engineer"], state.engineer):
        work = position["engineer"].record("task", "committed")
        task = work["task"].name(box.tasks, "a task") if work["task"].given else None
        state.engineer = Engineer(task, work["committed"].names(box.cards, "a card"))
    if _applies(position["wizards_tower"], state.wizards_tower):
        state.wizards_tower = position["wizards_tower"].number(1, 6)
    _options(box, state, position)


def _applies(field: Field, part: object) -> bool:
    """Whether to read a field for a part that not every game has. A view leaves such a field empty."""
    if field.value not in (None, [], {}) and not part:
        field.refuse("null in this game")
    return field.given and bool(part)


def _arcs(field: Field, default: list[int]) -> list[int]:
    return field.numbers(1, 6) if field.given else default


def _keep(box: Box, keep: Field) -> Keep:
    facing = keep["facing"].member(Color, Color.RED)
    return Keep(keep["standing"].flag(True), facing, sorted(keep["weapons"].names(box.weapons, "a weapon")))


def _monsters(box: Box, state: State, monsters: Field) -> None:
    items = monsters.items()
    taken = [item["id"].value for item in items]
    spare = (f"m{n}" for n in range(1, 2 * len(items) + 1) if f"m{n}" not in taken)
    for item in items:
        name = item.record(*_MONSTER_FIELDS)["id"].value if item["id"].given else next(spare)
        if not (isinstance(name, str) and re.fullmatch(r"[\w-]{1,40}", name)) or state.monster(name):
            item["id"].refuse("a short name of letters and digits that no other Monster has")
        if kind := item["kind"].name(box.monsters, "a Monster"):
            state.monsters.append(_monster(box, str(name), kind, item))


def _monster(box: Box, name: str, kind_id: str, item: Field) -> Monster:
    kind, lodged = box.monsters[kind_id], item["lodged"].flag()
    most = [box.monsters[member].health for member in kind.crew]
    crew = [] if lodged else most
    if item["crew"].given:
        crew = [health.number(1, max(most, default=1)) for health in item["crew"].items()]
        if len(crew) > len(most):
            item["crew"].refuse(f"the health of at most {len(most)} Orcs")
    return Monster(
        id=name,
        kind=kind_id,
        health=item["health"].number(1, kind.health, kind.health),
        arc=item["arc"].number(1, 6),
        ring=item["ring"].member(Ring),
        crew=tuple(crew[: len(most)]),
        flames=item["flames"].number(0, 99 if box.numbers.get("fire") else 0, 0),
        tarred=item["tarred"].flag(),
        halted=item["halted"].flag(),
        lodged=lodged,
    )


def _options(box: Box, state: State, position: Field) -> None:
    """What the optional rules keep."""
    seats = len(box.defenders)
    if _applies(position["homes"], state.homes):
        homes = [home.number(1, 6) for home in position["homes"].items()]
        if len(homes) == len(set(homes)) == seats:
            state.homes = dict(zip(box.defenders, homes, strict=True))
        else:
            position["homes"].refuse("a different Tower for each player")
    state.out = [seat for seat, arc in state.homes.items() if arc not in state.towers]
    if state.homes and len(state.out) == seats:
        position.reasons.append("At least one player's home Tower must stand, or the game is already lost.")
    if _applies(position["kings_tower"], state.kings_tower):
        state.kings_tower = position["kings_tower"].number(1, 6)
        if state.kings_tower in state.homes.values():
            position["kings_tower"].refuse("a Tower that is nobody's home")
    elif state.kings_tower:
        state.kings_tower = max(set(ARCS) - set(state.homes.values()))
    if _applies(position["spare_walls"], state.spare_walls):
        state.spare_walls = position["spare_walls"].numbers(1, seats)
    state.happened = position["happened"].names(["not-over-yet"], "an optional rule")
