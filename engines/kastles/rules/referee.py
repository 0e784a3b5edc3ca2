"""The rules, as the table drives them."""

from collections.abc import Coroutine
from typing import Any

from engines.core.event import Tell, Viewer
from engines.core.game import Result
from engines.core.setup import Json
from engines.kastles import position, view
from engines.kastles.box import Box, Option
from engines.kastles.rules import corrections, faults, turn
from engines.kastles.rules.play import Play
from engines.kastles.state import UPGRADES, Chore, State


class Referee:
    state_type = State
    upgrades = UPGRADES

    def __init__(self, box: Box) -> None:
        self._box = box

    def start(self) -> State:
        setup = self._box.setup
        if setup.position is not None:
            state = position.read(self._box, setup.position)
            state.chores = [Chore.TAKE_OVER]
            return state
        state = position.read(self._box, {"phase": "draw-up"})
        state.chores = [Chore.SET_UP]
        if self._box.real_chance or Option.GRUMPIEST in self._box.options:
            state.chores.append(Chore.FIRST_PLAYER)
        return state

    def act(self, state: State, tell: Tell) -> Coroutine[Any, Any, None]:
        return turn.act(Play(self._box, state, tell))

    async def correct(self, state: State, tell: Tell) -> None:
        await corrections.correct(Play(self._box, state, tell))

    def result(self, state: State) -> Result | None:
        survivors = state.survivors
        if len(survivors) > 1:
            return None
        return Result(tuple(survivors), tuple(len(kastle.walls) for kastle in state.kastles.values()))

    def turns(self, state: State) -> int:
        return state.turns

    def view(self, state: State, viewer: Viewer) -> Json:
        return view.view(self._box, state, viewer)

    def times_recycled(self, state: State, piece: str) -> int:
        return state.shuffles + state.recycled

    def chances_taken(self, state: State) -> int:
        return sum(state.counters.values())

    def faults(self, state: State) -> list[str]:
        return [*faults.faults(self._box, state)]
