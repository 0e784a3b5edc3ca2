"""One way in which the hidden cards could lie, for all that a seat knows."""

from collections import Counter
from random import Random

from engines.citadels import city
from engines.citadels.box import HIDDEN, Box
from engines.citadels.computer.player import imagined_choice
from engines.citadels.prompts import Kind
from engines.citadels.state import Phase, State
from engines.citadels.view import seen_by
from engines.core.copying import copied
from engines.core.prompt import Prompt, named


def known_to(state: State, seat: int, pack: list[str]) -> State:
    """`pack` is what the seat has been shown of the characters on offer."""
    known = copied(seen_by(state, seat))
    known.round.pack = [*pack]
    known.issued = known.cards_moved = known.districts_recycled = known.characters_recycled = 0
    return known


def imagined(box: Box, known: State, seat: int, random: Random) -> State:
    state = copied(known)
    own = state.player(seat)
    unseen = sorted((city.unbuilt(box, state) - Counter(own.hand)).elements())
    random.shuffle(unseen)
    for player in state.players:
        player.rack = [
            card if card != HIDDEN else unseen.pop() if unseen else "temple" for card in player.hand
        ]
    state.deck = unseen[: len(state.deck)]
    _deal_characters(box, state, seat, random)
    return state


def _deal_characters(box: Box, state: State, seat: int, random: Random) -> None:
    """Rivals are taken to pick as the easy player would, from what could have reached them."""
    own, this_round = state.player(seat), state.round
    placed = {*this_round.face_up, *this_round.pack, *own.characters}
    placed.update(card for player in state.players for card in player.shown)
    silent = {*this_round.unanswered} - {this_round.murdered}
    free = [card for card in box.characters if card not in placed and card not in silent]
    order = [state.crown, *state.others(state.crown)]
    earlier = order[: order.index(seat)]
    if this_round.face_down and (gone := [card for card in free if card not in own.passed_on]):
        this_round.face_down = random.choice(gone)
        free.remove(this_round.face_down)
    elif (
        state.phase is Phase.TURNS
        and (gone := [card for card in free if card not in own.passed_on])[len(earlier) :]
    ):
        free.remove(random.choice(gone))
    for rival in order:
        held = state.player(rival).characters
        for place in (place for place, card in enumerate(held) if card == HIDDEN):
            likely = [card for card in free if (card in own.passed_on) != (rival in earlier)] or free
            if likely:
                prompt = Prompt(Kind.CHARACTER, rival, named(likely), None, True, False, False, None, {})
                held[place] = imagined_choice(box, state, prompt)
                free.remove(held[place])
        held[:] = [card for card in held if card != HIDDEN]
