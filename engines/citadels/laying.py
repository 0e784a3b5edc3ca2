"""What laying a card implies in both Citadels games. Only public facts decide what is skipped."""

from typing import Any

from engines.citadels import city
from engines.citadels.box import DISTRICTS, HIDDEN, Box
from engines.citadels.prompts import NOBODY, TAKE_GOLD, Kind
from engines.citadels.state import Phase, State
from engines.citadels.words.questions import about_of
from engines.core.laying import Laid, Meaning, Skip, Spent, Take, Unwanted, Wait
from engines.core.prompt import DONE, Prompt, seat_option

_OPTIONAL = (Kind.ACTION, Kind.BUILD, Kind.POWER, Kind.PLAYER)
_GOLD = "Assuming gold."
_AT_DISTRICTS = ("bishop", "warlord", "armory", "diplomat")


def means(box: Box, state: State, prompt: Prompt[Any], laid: Laid) -> Meaning | None:
    if laid.piece in DISTRICTS:
        return _district(state, prompt, laid)
    if laid.piece not in box.characters or not box.real_cards:
        return None
    if laid.goal == "claim":
        by_pad = prompt.kind == Kind.CLAIMANT and laid.seat and seat_option(laid.seat) in prompt.options
        return Take(seat_option(laid.seat or 0)) if by_pad else Spent()
    if laid.goal == "face-up" or (not laid.goal and _opens_next_round(box, state, laid.piece)):
        if about_of(prompt).why == "face-up":
            return Take()
        return _end_turn(box, state, prompt, laid, "face-up")
    return _character(box, state, prompt, laid)


def _character(box: Box, state: State, prompt: Prompt[Any], laid: Laid) -> Meaning | None:
    """It means that the turn under way is over, and that nobody has the characters in between."""
    if not _may_come_forward(box, state, prompt, laid):
        return Spent() if laid.goal else None
    if prompt.kind == Kind.CALL:
        if laid.piece in prompt.options:
            return Skip(laid.piece, "claim")
        return Spent() if about_of(prompt).why == "last" else Skip(NOBODY, "call")
    if laid.goal and (state.turns != laid.turn or (state.turn and state.turn.borrowed)):
        return Wait("The character that was just laid waits for its call.")
    return _end_turn(box, state, prompt, laid, "call")


def _may_come_forward(box: Box, state: State, prompt: Prompt[Any], laid: Laid) -> bool:
    this_round, card = state.round, laid.piece
    if state.phase is not Phase.TURNS or card in this_round.face_up or state.shown_by(card):
        return False
    seats = [laid.seat] if laid.seat else state.seats
    if not any(state.player(seat).characters for seat in seats):
        return False
    if prompt.kind == Kind.CALL and card in prompt.options:
        return any(HIDDEN in state.player(seat).characters for seat in seats)
    # The murdered character stays silent until every other has been shown.
    unseen = sum(len(state.player(seat).characters) for seat in state.seats if box.is_trusted(seat))
    return card != this_round.murdered or unseen == 1


def _opens_next_round(box: Box, state: State, card: str) -> bool:
    """In a round's last turn, a character can only be the first to be turned up in the next."""
    all_shown = state.turn is not None and not any(player.characters for player in state.players)
    game_ends = any(city.is_finished(box, state, seat) for seat in state.seats)
    return bool(all_shown and box.face_up and not game_ends and state.turn and card != state.turn.character)


def _end_turn(box: Box, state: State, prompt: Prompt[Any], laid: Laid, goal: str) -> Meaning | None:
    who = box.who(prompt.seat)
    if about_of(prompt).why == "gather" and box.is_trusted(prompt.seat):
        return Skip(TAKE_GOLD, goal, _GOLD)
    # A child's power is never skipped unheard of.
    if DONE in prompt.options and prompt.kind in (_OPTIONAL if not laid.goal else (Kind.ACTION,)):
        return Skip(DONE, goal)
    if laid.goal or prompt.kind == Kind.ACTION:
        return Unwanted(f"{who}'s turn is not over. Lay that character again afterward.")
    return None


def _district(state: State, prompt: Prompt[Any], laid: Laid) -> Meaning | None:
    why = about_of(prompt).why
    if laid.goal == "target":
        alike = [option for option, each in prompt.options.items() if getattr(each, "kind", "") == laid.piece]
        return Take(alike[0]) if len(alike) == 1 else Spent()
    if laid.goal == "build":
        return _build(state, prompt, laid)
    if why == "gather" and laid.may_be_of(prompt.seat):
        if state.turn and state.turn.action_only:
            return Unwanted("Nothing can be built in this turn. Just take gold or draw cards.")
        if state.turn and state.turn.character == "witch":
            return Unwanted("The Witch builds only in the bewitched turn. Take gold or draw cards first.")
        return Skip(TAKE_GOLD, "build", _GOLD)
    if prompt.kind == Kind.PLAYER and why in _AT_DISTRICTS:
        owners = [seat for seat in prompt.options.values() if seat and state.player(seat).owns(laid.piece)]
        owners = [laid.seat] if laid.seat in owners and laid.seat != prompt.seat else owners
        return Skip(seat_option(owners[0]), "target") if len(owners) == 1 else None
    return None


def _build(state: State, prompt: Prompt[Any], laid: Laid) -> Meaning:
    """It waits for the powers and draws that come between the gold and the building."""
    own_turn = state.turns == laid.turn and state.turn is not None and not state.turn.borrowed
    if own_turn and prompt.kind not in (Kind.ACTION, Kind.BUILD):
        return Wait("That district will be built in a moment.")
    if own_turn and laid.piece in prompt.options:
        return Take()
    return Unwanted("That district cannot be built in this turn, even with the 2 gold. Take it back.")
