"""The rules as the table drives them, one action at a time."""

from collections.abc import Coroutine
from typing import Any

from engines.citadels import city, position
from engines.citadels.box import CHARACTERS, FREE_EXTRAS, HIDDEN, PURPLES, STARTING_CARDS, Box
from engines.citadels.events import Began, LeftOut
from engines.citadels.prompts import About, Kind
from engines.citadels.rules import calls, cards, classic, corrections, draft, faults, kids
from engines.citadels.rules.play import Play
from engines.citadels.state import UPGRADES, Phase, State
from engines.citadels.view import view
from engines.core.errors import InvalidError
from engines.core.event import Tell, Viewer
from engines.core.game import Result
from engines.core.prompt import ask, named, seated
from engines.core.setup import Json, Medium

_PHASES = {Phase.SHUFFLE: draft.shuffle, Phase.DRAFT: draft.pick, Phase.TURNS: calls.call}
"""While the game is on: what happens in each when it is nobody's turn."""


class Referee:
    state_type = State
    upgrades = UPGRADES

    def __init__(self, box: Box) -> None:
        self._box = box

    def start(self) -> State:
        if conflicts := [*self._box.conflicts()]:
            raise InvalidError(*conflicts)
        given = self._box.setup.position
        return position.read(self._box, {} if given is None else given)

    def act(self, state: State, tell: Tell) -> Coroutine[Any, Any, None]:
        play = Play(self._box, state, tell)
        if not state.set_up:
            return _set_up(play)
        if state.undealt:
            return _deal(play)
        if turn := state.turn:
            return kids.step(play, turn) if self._box.kids else classic.STEPS[turn.step](play, turn)
        return _PHASES[state.phase](play)

    async def correct(self, state: State, tell: Tell) -> None:
        await corrections.correct(Play(self._box, state, tell))

    def result(self, state: State) -> Result | None:
        if state.phase in _PHASES:
            return None
        scores = city.scores(self._box, state)
        return Result(city.winners(scores), tuple(score.total for score in scores))

    def turns(self, state: State) -> int:
        return state.turns

    def view(self, state: State, viewer: Viewer) -> Json:
        return view(self._box, state, viewer)

    def times_recycled(self, state: State, piece: str) -> int:
        return state.characters_recycled if piece in CHARACTERS else state.districts_recycled

    def chances_taken(self, state: State) -> int:
        return sum(state.chance.values())

    def faults(self, state: State) -> list[str]:
        return [*faults.faults(self._box, state)]


async def _set_up(play: Play) -> None:
    box, state, setup = play.box, play.state, play.box.setup
    fresh = setup.position is None
    while fresh and len(state.removed) < len(box.extras) - FREE_EXTRAS and (left := _purples(play)):
        about = About(number=len(state.removed) + 1, total=len(box.extras) - FREE_EXTRAS)
        card = await ask(Kind.LEAVE_OUT, play.host, named(left), about=about)
        state.deck.remove(HIDDEN if box.real_cards else card)
        state.removed.append(card)
        play.tell(LeftOut(card))
    people = [seat for seat in state.seats if not box.is_computer(seat)]
    if fresh and people and Medium.TABLE in (setup.cards, setup.dice):
        state.crown = await ask(Kind.FIRST, play.host, seated(people))
    play.tell(Began(state.crown, fresh))
    state.set_up = True


async def _deal(play: Play) -> None:
    await cards.draw(play, play.state.undealt[0], STARTING_CARDS, "deal")
    del play.state.undealt[0]


def _purples(play: Play) -> list[str]:
    return [card for card in PURPLES if play.box.copies.get(card, 0) > play.state.removed.count(card)]
