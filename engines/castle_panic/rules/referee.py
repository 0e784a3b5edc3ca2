"""Castle Panic as the table drives it."""

from engines.castle_panic import position
from engines.castle_panic.box import Box
from engines.castle_panic.rules import corrections, drawing, ending, horde, setting_up, turn
from engines.castle_panic.rules.faults import board_faults, faults
from engines.castle_panic.rules.play import GameLost, Play
from engines.castle_panic.state import UPGRADES, State
from engines.castle_panic.view import view
from engines.core.event import Tell, Viewer
from engines.core.fields import Field
from engines.core.game import Result
from engines.core.setup import Json


class Referee:
    state_type = State
    upgrades = UPGRADES

    def __init__(self, box: Box[Play]) -> None:
        self.box = box

    def start(self) -> State:
        given = self.box.setup.position
        if given is None:
            return setting_up.new_game(self.box)
        whole = Field(given, "position", [])
        state = position.read(self.box, whole)
        whole.reasons += board_faults(Play(self.box, state))
        whole.check()
        return state

    async def act(self, state: State, tell: Tell, chosen: str | None = None) -> None:
        """A search that has seen the main question's options may give the one `chosen`, and is not asked."""
        play, now = Play(self.box, state, tell), state.turn
        try:
            if chosen:
                await turn.carry_out(play, chosen)
            elif state.chores:
                await setting_up.do_chore(play)
            elif state.draws:
                await drawing.draw_owed(play)
            elif now.resolving:
                if not await self.box.tokens[now.resolving].resume(play):
                    state.turn.resolving = None
            elif now.tokens_owed:
                await self.box.horde.draw(play)
            else:
                await turn.PHASES[now.phase](play)
            for addon in self.box.addons_with["settle"]:
                await addon.settle(play)
        except GameLost:
            ending.lose(play)
        else:
            ending.judge(play)

    async def correct(self, state: State, tell: Tell) -> None:
        play = Play(self.box, state, tell)
        await corrections.correct(play)
        state.winners = None
        ending.judge(play)

    def result(self, state: State) -> Result | None:
        if state.winners is None:
            return None
        scored = self.box.keeps_trophies and state.towers and state.winners
        return Result(tuple(state.winners), tuple(self.box.scores(state)) if scored else ())

    def turns(self, state: State) -> int:
        return state.turns

    def view(self, state: State, viewer: Viewer) -> Json:
        return view(self.box, state, viewer)

    def times_recycled(self, state: State, piece: str) -> int:
        card = self.box.cards.get(piece)
        return sum(state.recycled.get(key, 0) for key in (piece, card.deck if card else horde.PILE, "all"))

    def chances_taken(self, state: State) -> int:
        return sum(state.counters.values())

    def faults(self, state: State) -> list[str]:
        return faults(Play(self.box, state))
