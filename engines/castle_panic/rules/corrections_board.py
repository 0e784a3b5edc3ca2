"""Correcting what stands on the board. No option leads to a board that the rules could not have."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeVar

from engines.castle_panic.board import ARCS, COLORS, SPACES, Color, Ring, Space
from engines.castle_panic.pieces import MonsterKind
from engines.castle_panic.prompts import Fixing, Kind
from engines.castle_panic.rules import arrivals, damage, horde
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import FATAL_FLAMES, Equipment, Monster
from engines.core import pile
from engines.core.prompt import ask, named

T = TypeVar("T")


async def pick_value(
    play: Play, step: str, options: Mapping[str, T], subject: object = None, *, private: bool = False
) -> T:
    return await ask(Kind.FIX, play.seat, options, about=Fixing(step, subject), private=private)


async def pick(
    play: Play, step: str, names: Iterable[str], subject: object = None, *, private: bool = False
) -> str:
    return await pick_value(play, step, named(names), subject, private=private)


async def pick_number(play: Play, step: str, numbers: Iterable[int]) -> int:
    return await pick_value(play, step, named(numbers))


async def _space(play: Play, spaces: list[Space]) -> Space:
    arc = await pick_number(play, "arc", dict.fromkeys(space.arc for space in spaces))
    return await pick_value(play, "ring", {space.ring.value: space for space in spaces if space.arc == arc})


async def _space_for(play: Play, kind: MonsterKind[Play]) -> Space:
    state = play.state
    taken = [item.space for item in state.equipment if play.box.obstacles[item.kind].affects(kind)]
    taken += [Space(arc, Ring.CASTLE) for arc in state.towers]
    return await _space(
        play, [s for s in SPACES if s not in taken and (s.ring is Ring.FOREST or not kind.fixed)]
    )


async def monster(play: Play) -> None:
    chosen = await pick_value(play, "monster", play.distinct(play.state.monsters))
    kind = play.kind(chosen)
    can_lodge = kind.lodges and chosen.ring is Ring.SWORDSMAN and chosen.arc in play.state.gaps
    details = {
        "place": True,
        "health": kind.health > 1,
        "remove": True,
        "untar" if chosen.tarred else "tar": not kind.stays(chosen),
        "flames": play.box.numbers.get("fire"),
        "lodge": can_lodge,
    }
    detail = await pick(play, "detail", (name for name, offered in details.items() if offered), chosen)
    if detail == "place":
        chosen.arc, chosen.ring = await _space_for(play, kind)
        chosen.lodged = False
    elif detail == "health":
        chosen.health = await pick_number(play, "health", range(1, kind.health + 1))
    elif detail == "flames":
        chosen.flames = await pick_number(play, "flame-count", range(10))
    elif detail == "remove":
        await _remove(play, chosen)
    elif detail == "lodge":
        damage.release_crew(play, chosen)
        chosen.lodged = True
    else:
        chosen.tarred = detail == "tar"


async def _remove(play: Play, gone: Monster) -> None:
    kind = play.kind(gone)
    fate = await pick(play, "fate", ["discards", "pile"] if kind.drawn else ["discards"], gone.kind)
    if fate == "pile":
        pile.put(play.state.pile, kind.id)
        for member in kind.crew[: len(gone.crew)]:
            pile.put(play.state.reserve, member)
    else:
        damage.release_crew(play, gone)
        damage.put_away(play, kind)
    play.state.monsters.remove(gone)


def _origins(play: Play, kind: str) -> list[str]:
    """With an Overlord the pile is left alone, since what can be taken from it would tell."""
    state = play.state
    places = {
        "pile": kind in state.pile and not state.overlord,
        "discards": kind in state.token_discards | state.reserve,
    }
    return [place for place, there in places.items() if there]


def absent_monsters(play: Play) -> list[str]:
    return [kind for kind in play.box.monsters if _origins(play, kind)]


async def add_monster(play: Play) -> None:
    state = play.state
    kind = play.box.monsters[await pick(play, "kind", absent_monsters(play))]
    origin = await pick(play, "origin", _origins(play, kind.id), kind.id)
    space = await _space_for(play, kind)
    health = await pick_number(play, "health", range(1, kind.health + 1))
    if origin == "pile":
        horde.take(play, kind.id)
    else:
        pile.take(state.token_discards if kind.id in state.token_discards else state.reserve, kind.id)
    crew = tuple(play.box.monsters[member].health for member in kind.crew if arrivals.fetch(play, member))
    damage.stand(play, kind.id, space, health).crew = crew


async def wall(play: Play) -> None:
    state = play.state
    arc = await pick_number(play, "arc", sorted({*state.walls, *state.gaps}))
    others = [each for each in state.fortified if each != arc]
    ways = (
        ["standing", "fallen", "fortified"]
        if len(others) < play.box.fortify_tokens
        else ["standing", "fallen"]
    )
    way = await pick(play, "wall", ways, arc)
    state.walls = sorted({*state.walls, arc} - ({arc} if way == "fallen" else set()))
    state.fortified = sorted([*others, arc] if way == "fortified" else others)
    if way != "standing":
        state.flames.pop(f"wall-{arc}", 0)


async def tower(play: Play) -> None:
    state = play.state
    arc = await pick_number(play, "tower", state.tower_sites)
    state.towers = sorted(set(state.towers) ^ {arc})
    state.flames.pop(f"tower-{arc}", 0)
    state.out = [seat for seat in state.out if state.homes[seat] not in state.towers]


async def wizards_tower(play: Play) -> None:
    play.state.wizards_tower = await pick_number(play, "arc", ARCS)


async def keep(play: Play) -> None:
    found = play.state.keep
    assert found is not None
    weapons = play.box.weapons
    ways = [*COLORS, *weapons, "fallen"] if found.standing else list(COLORS)
    way = await pick(play, "keep", map(str, ways))
    if way in weapons:
        found.weapons = sorted(set(found.weapons) ^ {way})
    elif way == "fallen":
        found.standing, found.weapons = False, []
    else:
        found.standing, found.facing = True, Color(way)
        return
    play.state.flames.pop("keep", 0)


async def equipment(play: Play) -> None:
    state = play.state
    occupied = {monster.space for monster in state.monsters} - {item.space for item in state.equipment}
    space = await _space(
        play, [each for each in SPACES if each.ring is not Ring.FOREST and each not in occupied]
    )
    others = [item for item in state.equipment if item.space != space]
    used = Counter(item.kind for item in others)
    empty = not any(monster.space == space for monster in state.monsters)
    kinds = [kind.id for kind in play.box.obstacles.values() if used[kind.id] < kind.count and empty]
    kind = await pick(play, "equipment", ["none", *kinds], space)
    state.equipment = others if kind == "none" else [*others, Equipment(kind, *space)]


async def flames(play: Play) -> None:
    structure = await pick(play, "structure", play.state.burnable)
    count = await pick_number(play, "flame-count", range(FATAL_FLAMES))
    play.state.flames = {name: n for name, n in (play.state.flames | {structure: count}).items() if n}
