"""What laying a piece implies in Castle Panic."""

from typing import Any

from engines.castle_panic.box import Box
from engines.castle_panic.engines_of_war import engineer
from engines.castle_panic.prompts import Kind, Trading
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import State
from engines.castle_panic.words.budget import a_task
from engines.castle_panic.words.names import Names
from engines.core.laying import Laid, Meaning, Skip, Spent, Take, Unwanted, Wait
from engines.core.prompt import DONE, Prompt, Use, seat_option


def means(box: Box[Play], state: State, prompt: Prompt[Any], laid: Laid) -> Meaning | None:
    play = Play(box, state)
    if laid.goal == "resource":
        return _resource(play, prompt, laid)
    if laid.piece in box.tokens:
        return _token(play, prompt, laid)
    if laid.piece in box.cards and (laid.goal or not laid.may_be_of(prompt.seat)):
        return _partners_card(play, prompt, laid)
    if laid.piece in box.cards and prompt.kind == Kind.SHOWER and laid.seat:
        return _partners_card(play, prompt, laid)
    if (
        prompt.kind == Kind.ACTION
        and _only_task(play, laid.piece)
        and {laid.piece, "task"} <= {*prompt.options}
    ):
        return Skip("task", "resource")
    return None


def _token(play: Play, prompt: Prompt[Any], laid: Laid) -> Meaning | None:
    """It ends the turn, and is the first of the tokens that follow the Monsters' move."""
    state, name = play.state, play.box.tokens[laid.piece].name
    if not laid.goal:
        is_due = play.box.real_tokens and not state.overlord and "missing" not in play.turn.used
        if prompt.kind == Kind.ACTION and is_due and laid.piece in state.pile:
            return Skip(DONE, "token", f"That ends {play.box.who(prompt.seat)}'s turn.")
        return None
    if state.turns == laid.turn and prompt.kind != Kind.TOKEN:
        return Wait(f"The {name} token waits for {play.box.who(prompt.seat)}'s answer.", use=Use.DRAW)
    if state.turns == laid.turn and laid.piece in prompt.options:
        return Take()
    return Unwanted(f"No token is drawn after all. Put the {name} token back in the Monster pile.")


def _partners_card(play: Play, prompt: Prompt[Any], laid: Laid) -> Meaning | None:
    """A card on another seat's pad names that seat: for a trade, to stand together, or to show a hand."""
    assert laid.seat is not None
    seat, who = seat_option(laid.seat), play.box.who(laid.seat)
    if prompt.kind == Kind.ACTION and not laid.goal:
        return _offer(play, prompt, laid)
    if prompt.kind in (Kind.PARTNER, Kind.SHOWER) and seat in prompt.options:
        return Skip(seat, "partner")
    if prompt.kind == Kind.GIVE and laid.goal:
        offered = "a card" if play.box.hidden_hands else Names(play.box).some([laid.piece])
        return Wait(f"{who} offers {offered} for a trade.", use=None)
    owner = prompt.about.partner if isinstance(prompt.about, Trading) else prompt.seat
    if owner == laid.seat and prompt.kind in (Kind.TAKE, Kind.ALLY_CARD, Kind.SHOW):
        return Take() if laid.piece in prompt.options else Unwanted(f"{who}, that card does not fit here.")
    return Spent() if laid.goal else None


def _offer(play: Play, prompt: Prompt[Any], laid: Laid) -> Meaning | None:
    partner = laid.seat
    if partner is None or partner not in play.seats or "trade" not in prompt.options or play.box.hidden_hands:
        return None
    if not (play.hand().known or play.hand(partner).known):
        turn = f"It is {play.box.who(prompt.seat)}'s turn."
        return Unwanted(f"{turn} To trade, you two can just swap the cards, with no scan.")
    return Skip("trade", "partner") if laid.piece in play.hand(partner).cards() else None


def _only_task(play: Play, card: str) -> str | None:
    """The task that a Resource would start unasked, since no other can take it."""
    if play.state.engineer is None or play.state.engineer.task:
        return None
    tasks = [name for name, task in engineer.possible_tasks(play).items() if card in task.cost]
    return tasks[0] if len(tasks) == 1 else None


def _resource(play: Play, prompt: Prompt[Any], laid: Laid) -> Meaning:
    names = Names(play.box)
    card = names.piece(laid.piece)
    if prompt.kind == Kind.TASK and (task := _only_task(play, laid.piece)):
        choice = "Select starts it, and Back keeps the card."
        words = f"Only {a_task(names, task)} can take {card} now. {choice}"
        return Wait(words, suggests=task, private=play.hides_play)
    if prompt.kind == Kind.ACTION and laid.piece in prompt.options:
        return Take()
    if play.hides_play:
        return Unwanted("That task cannot take the card that was laid, so it stays in the hand.")
    return Unwanted(f"That task takes no {card}, so the card stays in the hand.")
