"""What laying a card implies in Kastles."""

from typing import Any

from engines.core.laying import Laid, Meaning, Skip, Take, Unwanted, Wait
from engines.core.prompt import DONE, Prompt
from engines.kastles.box import Box
from engines.kastles.cards import ROYAL, Kind
from engines.kastles.prompts import Ask, Drawing, Source
from engines.kastles.rules.moves import ANSWERS
from engines.kastles.state import State


def means(box: Box, state: State, prompt: Prompt[Any], laid: Laid) -> Meaning | None:
    if not box.real_cards or not (laid.piece == ROYAL or box.meanings(laid.piece)):
        return None
    if laid.goal == "turn":
        return _next_players_card(box, state, prompt, laid)
    if laid.goal == "attack":
        return _after_attack(prompt, laid)
    seat = prompt.seat
    if prompt.kind == Ask.ACTION and laid.seat == state.opponents(seat)[0]:
        # Someone who is still listening to their hand has not finished.
        has_played = not prompt.private or state.turn.played
        return Skip(DONE, "turn", f"That ends {box.who(seat)}'s turn.") if has_played else None
    if prompt.kind == Ask.DEFEND and not prompt.private and not _could_be_defense(box, prompt, laid):
        return Skip(DONE, "attack") if laid.seat in (None, seat, state.turn.seat) else None
    return None


def _could_be_defense(box: Box, prompt: Prompt[Any], laid: Laid) -> bool:
    """Even the wrong defense must be refused, and not taken for the fallen wall."""
    if laid.piece == ROYAL or not laid.may_be_of(prompt.seat):
        return False
    return any(box.kind(card) in {*ANSWERS.values(), Kind.WATER} for card in box.meanings(laid.piece))


def _asks_for_wall(prompt: Prompt[Any]) -> bool:
    return isinstance(prompt.about, Drawing) and prompt.about.source is Source.FALLEN_WALL


def _fits(prompt: Prompt[Any], laid: Laid) -> bool:
    return laid.piece in prompt.options or laid.piece in prompt.shortcuts


def _next_players_card(box: Box, state: State, prompt: Prompt[Any], laid: Laid) -> Meaning:
    if _asks_for_wall(prompt):
        return Wait("That card waits until the fallen wall has been shown.")
    if prompt.kind == Ask.ACTION and prompt.seat == laid.seat and _fits(prompt, laid):
        return Take()
    return Unwanted(f"{box.who(laid.seat or state.turn.seat)}, that card was not played. Take it back.")


def _after_attack(prompt: Prompt[Any], laid: Laid) -> Meaning:
    """With no defense, the card is the fallen wall, or if none is turned over, the attacker's next play."""
    plays_on = prompt.kind == Ask.ACTION and laid.may_be_of(prompt.seat)
    if (_asks_for_wall(prompt) or plays_on) and _fits(prompt, laid):
        return Take()
    return Unwanted("That card was not used. Take it back.")
