"""Boulders and their like: one line from the Forest through the Castle and out on the far side."""

from collections.abc import Iterator

from engines.castle_panic.board import DEPTH, RINGS, SPACE_AT, Ring, Space, turned
from engines.castle_panic.events import Destroyed, Harm, Launched, LeftTheBoard, PassedBy, Source
from engines.castle_panic.pieces import Breakable
from engines.castle_panic.rules import damage
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.structures import Fortify, Structure, Tower, Wall
from engines.core.record import record


@record
class Shot:
    piece: str
    blows: tuple[str, ...]
    """What it does to each structure that it meets, until it is spent: destroy or ignite."""
    kills: str | None = None
    """ground or flying."""


async def launch(play: Play, shot: Shot, arc: int, beyond: Ring | None = None) -> None:
    """From outside the Forest, or else from the ring of the Monster that sends it."""
    play.tell(Launched(shot.piece, arc))
    blows = list(shot.blows)
    for met in _line(play, arc, DEPTH[beyond] + 1 if beyond else 0):
        if isinstance(met, Space):
            _sweep(play, shot, met)
            continue
        await (met.destroy(play) if blows.pop(0) == "destroy" else met.ignite(play))
        if not blows:
            return
    play.tell(LeftTheBoard(turned(arc, 3)))


def _line(play: Play, arc: int, depth: int) -> Iterator[Space | Breakable[Play]]:
    opposite = turned(arc, 3)
    yield from (SPACE_AT[arc][ring] for ring in RINGS[depth:-1])
    yield from _wall(play, arc)
    yield from _castle(play, arc)
    yield from filter(None, (addon.center(play) for addon in play.box.addons_with["center"]))
    yield from _castle(play, opposite)
    yield from _wall(play, opposite)
    yield from (SPACE_AT[opposite][ring] for ring in reversed(RINGS[:-1]))


def _wall(play: Play, arc: int) -> Iterator[Structure]:
    if arc in play.state.fortified:
        yield Fortify(arc)
    if arc in play.state.walls:
        yield Wall(arc)


def _castle(play: Play, arc: int) -> Iterator[Space | Structure]:
    yield Space(arc, Ring.CASTLE)
    if arc in play.state.towers:
        yield Tower(arc)


def _sweep(play: Play, shot: Shot, space: Space) -> None:
    if shot.kills != "flying" and (item := play.state.equipment_at(space)):
        play.state.equipment.remove(item)
        play.tell(Destroyed(item.kind, space))
    if shot.kills is None:
        return
    spared = []
    for monster in play.within(space):
        kind = play.kind(monster)
        if kind.boulder_proof or kind.flying != (shot.kills == "flying"):
            spared.append(monster)
        else:
            damage.slay(play, monster, Source(Harm.BOULDER, shot.piece))
    if spared and shot.kills == "ground":
        play.tell(PassedBy(play.all_seen(spared)))
