"""Engines of War, as a box."""

from types import MappingProxyType

from engines.castle_panic.box import Box, Expansion
from engines.castle_panic.engines_of_war import enemies, engineer, equipment, keep, weapons
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.structures import Structure
from engines.castle_panic.rules.tokens import BasicMonster, Harbinger
from engines.castle_panic.state import Engineer, Keep, State
from engines.core.box import BoxFile

WEAPONS = ("ballista", "catapult")


class EnginesOfWar(Expansion[Play]):
    file = BoxFile("engines.castle_panic.engines_of_war")
    verbs = (*map(weapons.Fire, WEAPONS), keep.Rotate(), engineer.AssignTask(), engineer.CancelTask())
    rules = MappingProxyType(
        {
            "resource": engineer.Resource,
            "monster": BasicMonster,
            "shaman": enemies.Shaman,
            "saboteur": enemies.Saboteur,
            "siege-tower": enemies.SiegeTower,
            "war-wagon": enemies.WarWagon,
            "battering-ram": enemies.BatteringRam,
            "barracks": enemies.Barracks,
            "forward-camp": enemies.ForwardCamp,
            "harbinger": Harbinger,
            "equalizer": enemies.Equalizer,
            "roll-and-move": enemies.RollAndMove,
            "pit": equipment.Pit,
            "spring-trap": equipment.SpringTrap,
            "barricade": equipment.Barricade,
            "ballista": weapons.Ballista,
            "catapult": weapons.Catapult,
            "wall": equipment.WallTask,
            "keep": keep.KeepTask,
        }
    )

    def adjust(self, box: Box[Play]) -> None:
        box.chores["face-keep"] = keep.face_at_set_up

    def furnish(self, box: Box[Play], state: State) -> None:
        state.keep, state.engineer = Keep(), Engineer()

    def center(self, play: Play) -> Structure | None:
        return keep.StandingKeep(WEAPONS) if keep.keep(play).standing else None
