"""Winning, losing and Master Slayer."""

from engines.castle_panic.events import GameEnded
from engines.castle_panic.rules.play import Play


def judge(play: Play) -> None:
    state = play.state
    if state.chores:
        return
    if not state.towers:
        lose(play)
    elif not (state.pile or state.set_aside or _any_left_to_slay(play)):
        _win(play)


def _any_left_to_slay(play: Play) -> bool:
    return any(play.kind(monster).needed and not monster.lodged for monster in play.state.monsters)


def lose(play: Play) -> None:
    state = play.state
    state.winners = list(play.box.horde.winners)
    play.tell(GameEnded(False, len(state.towers), state.turns, tuple(state.winners), ()))


def _win(play: Play) -> None:
    state, winners = play.state, sorted(play.seats)
    points = play.box.scores(play.state) if play.box.keeps_trophies else []
    if points:
        ranks = {seat: (points[seat - 1], len(state.trophies[seat - 1])) for seat in winners}
        winners = [seat for seat, rank in ranks.items() if rank == max(ranks.values())]
    state.winners = winners
    play.tell(GameEnded(True, len(state.towers), state.turns, tuple(winners), tuple(points)))
