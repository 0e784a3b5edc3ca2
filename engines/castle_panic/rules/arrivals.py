"""A new Monster comes onto the board."""

from engines.castle_panic.board import SPACE_AT, Ring
from engines.castle_panic.events import Placed
from engines.castle_panic.pieces import MonsterKind, Stride
from engines.castle_panic.rules import damage, movement
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster
from engines.core import pile


def fetch(play: Play, kind: str) -> bool:
    """Take a token from beside the board, if one is there."""
    for heap in (play.state.reserve, play.state.token_discards):
        if kind in heap:
            pile.take(heap, kind)
            return True
    return False


async def bring_on(play: Play, kind: MonsterKind[Play]) -> None:
    """It lies among the discards if it was drawn, and else in the reserve."""
    state, kinds = play.state, play.box.monsters
    camps = [] if kind.fixed else [each for each in state.monsters if kinds[each.kind].fixed]
    arc, by = await _arc(play, kind, camps)
    pile.take(state.token_discards if kind.drawn else state.reserve, kind.id)
    camps = camps and [each for each in camps if play.kind(each).forwards(each, arc)]
    monster = damage.stand(play, kind.id, SPACE_AT[arc][Ring.FOREST])
    if kind.crew:
        monster.crew = tuple(kinds[each].health for each in kind.crew if fetch(play, each))
    ahead = SPACE_AT[arc][Ring.ARCHER]
    if camps and not movement.is_barred(play, monster, ahead):
        monster.ring = ahead.ring
        by.append(camps[0].kind)
    play.tell(Placed(play.seen(monster), kind.drawn, len(monster.crew), tuple(by)))
    if not kind.fixed:
        await placed(play, arc)
    if camps:
        await movement.arrive(play, ahead, [monster], Stride())
    if monster in state.monsters:
        await kind.arrive(play, monster)


async def placed(play: Play, arc: int) -> None:
    for addon in play.box.addons_with["monster_placed"]:
        await addon.monster_placed(play, arc)


async def _arc(play: Play, kind: MonsterKind[Play], camps: list[Monster]) -> tuple[int, list[str]]:
    for camp in camps:
        if arc := play.kind(camp).muster(play, camp):
            return arc, [camp.kind]
    return await play.box.horde.arc(play, kind.id), []
