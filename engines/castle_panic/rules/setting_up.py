"""From a full box to the first turn."""

from collections import Counter

from engines.castle_panic.board import ARCS, Ring, Space
from engines.castle_panic.box import Box
from engines.castle_panic.events import Dealing, Mustered, Seen, SetUp, TookOver
from engines.castle_panic.pieces import Rank
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import damage, drawing, horde
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import State
from engines.core.prompt import DONE, Use, ask, named

MUSTER = "muster"
"""The chore that places the starting Monsters."""


def new_game(box: Box[Play]) -> State:
    state = box.unpacked()
    state.chores = ["set-up", *box.chores, "first-player", "deal"]
    return state


async def do_chore(play: Play) -> None:
    chore = play.state.chores[0]
    await (play.box.chores.get(chore) or _CHORES[chore])(play)
    play.state.chores.remove(chore)


def plain_monsters(box: Box[Play]) -> list[str]:
    """Those that can start a game."""
    kinds = box.monsters.values()
    return [kind.id for kind in kinds if kind.rank is Rank.MONSTER and kind.drawn and not kind.fixed]


def start_in(play: Play, kind: str, arc: int) -> Seen:
    """A starting Monster, from the pile or else from those left out."""
    if kind in play.state.pile:
        horde.take(play, kind)
    else:
        play.state.reserve = dict(Counter(play.state.reserve) - Counter([kind]))
    return play.seen(damage.stand(play, kind, Space(arc, Ring.ARCHER)))


async def arrange(play: Play) -> None:
    """People lay the Monster for each arc in turn. Done takes the usual order for the rest."""
    left: list[str] = list(play.box.starters)
    arcs = list(ARCS[: len(left)])
    while play.box.real_chance and len(set(left)) > 1:
        options = named([DONE, *left])
        kind = await ask(Kind.ARRANGE, play.seat, options, about=arcs[0], use=Use.DRAW)
        if kind == DONE:
            break
        left.remove(kind)
        play.tell(Mustered((start_in(play, kind, arcs.pop(0)),)))
    play.tell(Mustered(tuple(start_in(play, kind, arc) for kind, arc in zip(left, arcs, strict=True))))


async def _set_up(play: Play) -> None:
    play.tell(SetUp())


async def _take_over(play: Play) -> None:
    play.tell(TookOver(play.state.copy()))


async def _first_player(play: Play) -> None:
    if play.box.real_chance:
        play.turn.seat = await play.pick_seat(Kind.FIRST_PLAYER, play.box.defenders)


async def _deal(play: Play) -> None:
    hand = play.box.starting_hand()
    play.tell(Dealing(tuple(hand.items()), play.seat))
    for seat in drawing.tracked(play, play.seats):
        for deck, count in hand.items():
            await drawing.deal(play.acting(seat), deck, count)


_CHORES = {
    "set-up": _set_up,
    "take-over": _take_over,
    "first-player": _first_player,
    "deal": _deal,
}
