"""The options that make the game harder."""

from engines.castle_panic.board import COLORS, Direction
from engines.castle_panic.box import Addon, Box
from engines.castle_panic.events import Banished, Mustered
from engines.castle_panic.options.events import Charge, SecondWave
from engines.castle_panic.pieces import Verb
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import horde, movement, setting_up
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.structures import Wall, by_need
from engines.castle_panic.state import Phase, State
from engines.core import pile


class DwindlingResources(Addon[Play]):
    def reshuffling(self, play: Play, deck: str) -> None:
        cards = play.state.decks[deck]
        if lost := [card for card in ("brick", "mortar") if card in cards.discards]:
            for card in lost:
                cards.retrieve(card)
            cards.banished += lost
            play.tell(Banished(deck, 0, tuple(lost)))


class PlaceWall(Verb[Play]):
    id, name = "place-wall", "Place your Wall"

    def allowed(self, play: Play) -> bool:
        return play.seat in play.state.spare_walls and bool(play.state.gaps)

    async def perform(self, play: Play) -> None:
        arc = await play.pick_arc(Kind.WALL, by_need(play, play.state.gaps))
        play.state.spare_walls.remove(play.seat)
        Wall(arc).build(play)


class UnderConstruction(Addon[Play]):
    def __init__(self, way: str) -> None:
        self.way = way
        self.verbs = (PlaceWall(),) if way == "player-walls" else ()

    def adjust(self, box: Box[Play]) -> None:
        if self.way == "random-walls":
            box.chores["random-walls"] = self._roll_walls

    def furnish(self, box: Box[Play], state: State) -> None:
        state.walls = []
        state.spare_walls = list(box.defenders) if self.verbs else []

    async def _roll_walls(self, play: Play) -> None:
        count = await play.roll("wall-count", "wall")
        while len(play.state.walls) < count:
            gaps = play.state.gaps
            arc = gaps[0] if len(gaps) == count - len(play.state.walls) else await play.roll("wall", "wall")
            if arc in gaps:
                Wall(arc).build(play)


class RoughStart(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        box.chores[setting_up.MUSTER] = self._roll_monsters

    async def _roll_monsters(self, play: Play) -> None:
        for kind in play.box.numbers["rough_start"]:
            play.tell(Mustered((setting_up.start_in(play, kind, await play.roll("placement", kind)),)))


class FriendsClose(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        box.hidden_hands = True


class NotOverYet(Addon[Play]):
    NAME = "not-over-yet"

    def adjust(self, box: Box[Play]) -> None:
        box.turn_marks.append(self.NAME)

    def refills(self, state: State) -> bool:
        return bool(state.token_discards) and self.NAME not in state.happened

    async def settle(self, play: Play) -> None:
        state, turn = play.state, play.turn
        falls_short = turn.phase is Phase.DRAW_MONSTERS and turn.tokens_owed and not turn.resolving
        if falls_short and not state.pile and self.refills(state):
            state.happened.append(self.NAME)
            turn.used.append(self.NAME)
            state.pile, state.token_discards = state.token_discards, {}
            play.recycle(horde.PILE)
            play.tell(SecondWave(begins=True))

    def turn_ends(self, play: Play) -> None:
        state = play.state
        if self.NAME in play.turn.used:
            for token, count in state.pile.items():
                pile.put(state.token_discards, token, count)
            state.pile = {}
            play.tell(SecondWave(begins=False))


class MonsterRecycling(Addon[Play]):
    async def settle(self, play: Play) -> None:
        killers = ("wall", "fortify", "tower", "giant-boulder", "flaming-boulder")
        for death in play.deaths:
            if death.source.piece in killers and death.kind in play.state.token_discards:
                horde.put_back(play, [death.kind])


class ChargingHorde(Addon[Play]):
    def __init__(self, way: str) -> None:
        self.mild = way == "mild"

    def adjust(self, box: Box[Play]) -> None:
        box.tokens_per_turn = 3
        box.trades = 2 if self.mild and box.trades else box.trades


class FinalCharge(Addon[Play]):
    async def monsters_moved(self, play: Play) -> None:
        if play.state.pile or not play.state.monsters:
            return
        play.tell(Charge())
        face = await play.roll("final-charge", "final-charge")
        if face <= len(COLORS):
            await movement.march(play, Direction.FORWARD, COLORS[face - 1])
        else:
            await movement.march(
                play, (Direction.CLOCKWISE, Direction.FORWARD, Direction.COUNTER_CLOCKWISE)[face - 4]
            )
