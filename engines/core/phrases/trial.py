"""Trying answers on a copy of the game, no further than the player could foresee."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

from engines.core.copying import copied
from engines.core.event import Event
from engines.core.game import Rules
from engines.core.match import Match, Save, stored_state
from engines.core.phrasebook import Offer, Phrasebook
from engines.core.prompt import Prompt


@dataclass(frozen=True)
class Trial:
    """The game at one prompt."""

    rules: Rules[Any]
    book: Phrasebook[Any]
    state: Any
    prompt: Prompt[Any] | None
    """None once the turn is over, or once chance or a secret has had a say."""
    checkpoint: Callable[[], Any]
    answers: tuple[str, ...]
    """Those of the action under way, which began at the checkpoint."""
    events: Sequence[Event] = ()
    """What the last answer brought about."""

    @classmethod
    def of(cls, match: Match[Any], save: Save, book: Phrasebook[Any]) -> Self:
        checkpoint = cache(lambda: stored_state(match.rules, save.checkpoint))
        answers = tuple(option for _, option in save.answers)
        return cls(match.rules, book, match.state, match.prompt, checkpoint, answers)

    @cached_property
    def offers(self) -> Mapping[str, Offer]:
        return self.book.offers(self.state, self.prompt) if self.prompt else {}

    @property
    def half_made(self) -> bool:
        return bool(self.answers) and not self.events

    def then(self, option: str) -> "Trial":
        rules, checkpoint, answers = self.rules, self.checkpoint, (*self.answers, option)
        state, events = copied(checkpoint()), list[Event]()
        chances, turns = rules.chances_taken(self.state), rules.turns(self.state)

        def tell(event: Event) -> None:
            if rules.chances_taken(state) == chances:
                events.append(event)

        action = rules.act(state, tell)
        for answer in (None, *self.answers):
            action.send(answer)
        events.clear()
        reply: str | None = option
        while True:
            try:
                prompt = action.send(reply)
            except StopIteration:
                prompt = None
            foreseen = (rules.chances_taken(state), rules.turns(state)) == (chances, turns)
            if not foreseen or (events and self.book.conceals(state, events)) or rules.result(state):
                return Trial(rules, self.book, state, None, checkpoint, (), events)
            if prompt:
                return Trial(rules, self.book, state, prompt, checkpoint, answers, events)
            checkpoint, answers, reply = _kept(copied(state)), (), None
            action = rules.act(state, tell)


def _kept(state: Any) -> Callable[[], Any]:
    return lambda: state
