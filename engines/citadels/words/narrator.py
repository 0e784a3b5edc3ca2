"""The table's voice for one game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from engines.citadels.box import Box
from engines.citadels.state import State
from engines.citadels.words import news, questions, refusals
from engines.citadels.words.names import Names, cards, gold
from engines.citadels.words.picture import Picture
from engines.core.english import listed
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
        picture = Picture(self._names, state, None)
        return [Line(text) for text in (picture.round_so_far(), *map(picture.standing, state.seats))]

    def changes(self, old: State, new: State) -> list[Line]:
        names = self._names
        found = [text for seat in new.seats for text in _changes(names, old, new, seat)]
        if old.crown != new.crown:
            found.append(f"{names.who(new.crown)} now has the crown.")
        if names.real and (old.round.number, old.round.picks) != (new.round.number, new.round.picks):
            found.append("Put the character cards back as they were.")
        return [Line(text) for text in found]


def _changes(names: Names, old: State, new: State, seat: int) -> Iterator[str]:
    who, before, now = names.who(seat), old.player(seat), new.player(seat)
    was, stands = (Counter(map(names.built, player.city)) for player in (before, now))
    if gone := [*(was - stands).elements()]:
        yield (
            f"Take the {listed(gone)} out of {who}'s city."
            if names.moves_pieces
            else f"{who}'s city no longer has the {listed(gone)}."
        )
    if back := [*(stands - was).elements()]:
        yield (
            f"Put the {listed(back)} in {who}'s city."
            if names.moves_pieces
            else f"{who}'s city now has the {listed(back)}."
        )
    if before.gold != now.gold:
        yield f"{who} now has {gold(now.gold)}."
    if len(before.hand) != len(now.hand):
        slots = [*by_slot(now.rack)]
        racked = names.real and names.box.is_computer(seat) and slots
        yield f"{who} now holds {cards(len(slots))}{f', in slots {listed(slots)}' if racked else ''}."
