"""The Keep: facing, rotating, falling, burning and rebuilding."""

from collections.abc import Iterable, Sequence

from engines.castle_panic.board import COLORS, Color
from engines.castle_panic.engines_of_war import engineer
from engines.castle_panic.engines_of_war.events import (
    Facing,
    KeepDestroyed,
    KeepFaces,
    TaskCompleted,
    WeaponBurned,
)
from engines.castle_panic.pieces import Site, Task, Verb
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.structures import Structure
from engines.castle_panic.state import Keep, Monster
from engines.core.prompt import ask, named

KEEP = "keep"


def keep(play: Play) -> Keep:
    assert play.state.keep is not None
    return play.state.keep


async def _ask_facing(play: Play, colors: Iterable[Color], why: Facing) -> Color:
    return await ask(Kind.FACING, play.seat, named(colors), about=why)


def _face(play: Play, color: Color, why: Facing) -> None:
    keep(play).facing = color
    play.tell(KeepFaces(play.seat, color, why))


async def face_at_set_up(play: Play) -> None:
    color = await _ask_facing(play, COLORS, Facing.SET_UP) if play.box.real_chance else Color.RED
    _face(play, color, Facing.SET_UP)


class Rotate(Verb[Play]):
    id, name = "rotate", "Rotate the Keep"

    def allowed(self, play: Play) -> bool:
        return keep(play).standing and self.id not in play.turn.used

    def shortcuts(self, play: Play) -> list[str]:
        return [color.value for color in COLORS if color is not keep(play).facing]

    async def perform(self, play: Play) -> None:
        color = await _ask_facing(play, map(Color, self.shortcuts(play)), Facing.ROTATED)
        play.turn.used.append(self.id)
        _face(play, color, Facing.ROTATED)


class KeepTask(Task[Play]):
    def buildable(self, play: Play) -> bool:
        return not keep(play).standing

    async def choose_site(self, play: Play) -> Site:
        return await _ask_facing(play, COLORS, Facing.REBUILT)

    def build(self, play: Play, site: Site) -> None:
        assert isinstance(site, Color)
        keep(play).standing = True
        play.tell(TaskCompleted(self.id))
        _face(play, site, Facing.REBUILT)


class StandingKeep(Structure):
    def __init__(self, weapons: Sequence[str]) -> None:
        self._weapons = weapons

    @property
    def id(self) -> str:
        return KEEP

    async def destroy(self, play: Play, attackers: Sequence[Monster] = ()) -> None:
        """A weapon under construction is canceled too, since the Engineer must rebuild the Keep first."""
        fallen = keep(play)
        play.tell(KeepDestroyed(tuple(fallen.weapons)))
        fallen.standing, fallen.weapons = False, []
        play.state.flames.pop(KEEP, 0)
        if engineer.engineer(play).task in self._weapons:
            engineer.cancel(play)

    async def ignite(self, play: Play) -> None:
        weapons = keep(play).weapons
        if not weapons:
            await super().ignite(play)
            return
        lost = await ask(Kind.WEAPON, play.seat, named(weapons))
        weapons.remove(lost)
        play.tell(WeaponBurned(lost, keep(play).facing, tuple(weapons)))
