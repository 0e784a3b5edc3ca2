"""The table's voice for one game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from engines.citadels.box import Box, name
from engines.citadels.state import Phase, State
from engines.citadels.words import news, questions, refusals
from engines.citadels.words.names import Names, cards
from engines.core.english import counted, listed
from engines.core.event import Event
from engines.core.game import Question
from engines.core.line import Line
from engines.core.prompt import Prompt
from engines.core.rack import by_slot


class Narrator:
    def __init__(self, box: Box) -> None:
        self._names = Names(box)

    def narrate(self, events: Sequence[Event]) -> list[Line]:
        return news.narrate(self._names, events)

    def question(self, state: State, prompt: Prompt[Any]) -> Question:
        return questions.question(self._names, state, prompt)

    def refusal(self, state: State, prompt: Prompt[Any], attempt: str) -> Line:
        return refusals.refusal(self._names, state, prompt, attempt)

    def recap(self, state: State) -> list[Line]:
        standings = (standing(self._names, state, seat) for seat in state.seats)
        return [Line(whose_turn(self._names, state)), *map(Line, standings)]

    def changes(self, old: State, new: State) -> list[Line]:
        names = self._names
        found = [text for seat in new.seats for text in _changes(names, old, new, seat)]
        if old.crown != new.crown:
            found.append(f"{names.who(new.crown)} has the crown.")
        if names.real and (old.round.number, old.round.picks) != (new.round.number, new.round.picks):
            found.append("Put the character cards back as they were.")
        return [Line(text) for text in found]


def whose_turn(names: Names, state: State) -> str:
    if state.phase is Phase.OVER:
        return "The game is over."
    text = f"Round {state.round.number}. {names.who(state.crown)} has the crown."
    if state.turn:
        return f"{text} {names.who(state.turn.seat)} is playing the {name(state.turn.character)}."
    return f"{text} Characters are being {'called' if state.phase is Phase.TURNS else 'picked'}."


def standing(names: Names, state: State, seat: int) -> str:
    player = state.player(seat)
    built = counted(len(player.city), "district")
    return f"{names.who(seat)} has {built}, {player.gold} gold and {cards(len(player.hand))}."


def _changes(names: Names, old: State, new: State, seat: int) -> Iterator[str]:
    who, before, now = names.who(seat), old.player(seat), new.player(seat)
    was, stands = (Counter(map(names.built, player.city)) for player in (before, now))
    if gone := [*(was - stands).elements()]:
        yield f"{who}'s city loses the {listed(gone)}."
    if back := [*(stands - was).elements()]:
        yield f"{who}'s city gains the {listed(back)}."
    if before.gold != now.gold:
        yield f"{who} has {now.gold} gold."
    if len(before.hand) != len(now.hand):
        slots = [*by_slot(now.rack)]
        racked = names.real and names.box.is_computer(seat) and slots
        yield f"{who} holds {cards(len(slots))}{f', in slots {listed(slots)}' if racked else ''}."
