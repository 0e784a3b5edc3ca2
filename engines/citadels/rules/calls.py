"""Calling the characters in order, and the end of a round.

Whether a call waits depends only on public facts: it waits even for a card that the program knows to be
in the pack, or with a murdered player.
"""

from engines.citadels import city
from engines.citadels.box import CHARACTERS, HIDDEN
from engines.citadels.events import Called, Ended, Note, Unanswered
from engines.citadels.prompts import NOBODY, About, Kind
from engines.citadels.rules.draft import disown
from engines.citadels.rules.play import Play
from engines.citadels.state import Phase, Round, Turn
from engines.core.prompt import Use, ask, named, seated

QUEEN_GOLD = 3


async def call(play: Play) -> None:
    state, this_round = play.state, play.state.round
    for character in this_round.unanswered:  # a correction can give a seat a character that was called
        if character != this_round.murdered and (holder := state.holder(character)):
            _begin_turn(play, holder, character)
            return
    if this_round.calls == len(play.box.characters):
        await _last_call(play)
        return
    character = play.box.characters[this_round.calls]
    if character in this_round.face_up or await _call_for(play, character):
        this_round.calls += 1


async def _call_for(play: Play, character: str) -> bool:
    """False if a late claim came first, so that this call must be made again."""
    state = play.state
    murdered = character == state.round.murdered
    holder = state.holder(character)
    if holder and (not murdered or play.player(holder).owns("hospital")):
        _begin_turn(play, holder, character)
        return True
    if unseen := _unseen(play, murdered=murdered):
        late = [] if murdered else _claimable(play)
        if claim := await _claim(play, unseen, [character, *late], About("call", card=character)):
            _begin_turn(play, *claim, claimed=True)
            return claim[1] == character
    state.round.unanswered.append(character)
    play.tell(Unanswered(character, asked=bool(unseen)))
    return True


def _claimable(play: Play) -> list[str]:
    return [card for card in play.state.round.unanswered if card != play.state.round.murdered]


def _unseen(play: Play, *, murdered: bool = False) -> list[int]:
    """The seats that may have a character without our knowing, and could answer its call."""
    return [
        seat
        for seat, player in enumerate(play.state.players, 1)
        if HIDDEN in player.characters and (not murdered or player.owns("hospital"))
    ]


async def _claim(
    play: Play, unseen: list[int], characters: list[str], about: About
) -> tuple[int, str] | None:
    host = play.host
    by_hand = play.box.is_computer(host)  # only a person can tell what lies on the table
    options = named([NOBODY, *characters])
    character = await ask(Kind.CALL, host, options, about=about, real=by_hand, use=Use.SPEND)
    if character == NOBODY:
        return None
    seat = await ask(Kind.CLAIMANT, host, seated(unseen), about=About(card=character), real=by_hand)
    disown(play, character)
    held = play.player(seat).characters
    held[held.index(HIDDEN)] = character
    return seat, character


def _show(play: Play, seat: int, character: str) -> bool:
    """Returns whether its call has gone by."""
    player = play.player(seat)
    player.characters.remove(character)
    player.shown.append(character)
    late = character in play.state.round.unanswered
    if late:
        play.state.round.unanswered.remove(character)
    return late


def _begin_turn(play: Play, seat: int, character: str, *, claimed: bool = False) -> None:
    state, this_round = play.state, play.state.round
    late = _show(play, seat, character)
    state.turns += 1
    state.turn = Turn(seat, character, action_only=character in (this_round.murdered, this_round.bewitched))
    play.tell(Called(seat, character, play.player(seat).gold, late, claimed))


async def _last_call(play: Play) -> None:
    state, murdered = play.state, play.state.round.murdered
    if murdered and (holder := state.holder(murdered)):
        _show_murdered(play, holder, murdered)
    unseen = _unseen(play) if state.round.unanswered else []
    claim = await _claim(play, unseen, [*state.round.unanswered], About("last")) if unseen else None
    if claim is None:
        if unseen:
            play.tell(Note("no-last-claim", play.host))
        _end_round(play)
    elif claim[1] == murdered:
        _show_murdered(play, *claim)
    else:
        _begin_turn(play, *claim, claimed=True)


def _show_murdered(play: Play, seat: int, character: str) -> None:
    _show(play, seat, character)
    play.tell(Note("was-murdered", seat, character))
    if CHARACTERS[character].rank == 4 and (queen := play.state.round.powers.get("queen")):
        pay_queen(play, queen)


def pay_queen(play: Play, seat: int) -> None:
    state = play.state
    ruler = state.shown_by("king") or state.shown_by("emperor")
    if ruler in (state.left_of(seat), state.left_of(seat, -1)):
        play.pay(None, seat, QUEEN_GOLD, "queen")


def _end_round(play: Play) -> None:
    box, state = play.box, play.state
    if state.round.murdered == "king" and (heir := state.shown_by("king")):
        play.give_crown(heir)
    if city.finishers(box, state):
        state.phase = Phase.OVER
        scores = city.scores(box, state)
        play.tell(Ended(scores, city.winners(scores)))
        return
    if box.kids:
        state.crown = state.left_of(state.crown)
    for player in state.players:
        player.characters, player.shown, player.passed_on = [], [], []
    state.round, state.phase = Round(state.round.number + 1), Phase.SHUFFLE
