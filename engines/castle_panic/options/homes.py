"""My Home Is My Castle, and The King's Tower."""

from engines.castle_panic.board import ARCS
from engines.castle_panic.box import Addon, Box
from engines.castle_panic.options.events import HomeChosen, HomeLost, KingsTowerFell
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import exchanges
from engines.castle_panic.rules.play import GameLost, Play
from engines.castle_panic.state import State
from engines.core.errors import InvalidError


async def _move_in(play: Play, seat: int, arcs: list[int]) -> None:
    play.state.homes[seat] = await play.acting(seat).pick_arc(Kind.TOWER, arcs, "my-home")
    play.tell(HomeChosen(seat, play.state.homes[seat]))


class MyHome(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        box.chores["my-home"] = self._choose

    def furnish(self, box: Box[Play], state: State) -> None:
        state.homes = {seat: seat for seat in box.defenders}

    async def _choose(self, play: Play) -> None:
        arcs = list(ARCS)
        for seat in play.box.defenders:
            await _move_in(play, seat, arcs)
            arcs.remove(play.state.homes[seat])

    async def tower_fell(self, play: Play, arc: int) -> None:
        for seat in [seat for seat in play.seats if play.state.homes[seat] == arc]:
            spare = play.state.spare_towers
            play.tell(HomeLost(seat, out=not spare))
            if spare:
                await _move_in(play, seat, spare)
            else:
                play.state.out.append(seat)
                if play.hand(seat).known:
                    exchanges.lose_hand(play, seat)
        if not play.seats:
            raise GameLost


class KingsTower(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        if len(box.defenders) == len(ARCS):
            raise InvalidError("The King's Tower needs fewer than six players, so that one Tower is spare.")
        box.chores["kings-tower"] = self._choose

    def furnish(self, box: Box[Play], state: State) -> None:
        state.kings_tower = ARCS[-1]

    async def _choose(self, play: Play) -> None:
        arcs = [arc for arc in ARCS if arc not in play.state.homes.values()]
        play.state.kings_tower = await play.pick_arc(Kind.TOWER, arcs, "kings-tower")
        play.tell(HomeChosen(None, play.state.kings_tower))

    async def tower_fell(self, play: Play, arc: int) -> None:
        if arc == play.state.kings_tower and not play.state.hand_change:
            play.state.hand_change = -1
            play.tell(KingsTowerFell(play.hand_size))
            await exchanges.everyone_discards(play, "kings-tower")
