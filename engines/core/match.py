"""One game in progress: it drives the rules from prompt to prompt."""

from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeVar

from engines.core.codec import decode, encode
from engines.core.event import Event, unheard
from engines.core.game import Result, Rules
from engines.core.prompt import Prompt
from engines.core.setup import Json
from engines.core.versions import upgraded

S = TypeVar("S")


@dataclass(frozen=True)
class Reached:
    """Where the action under way had got to, which is what the players were told."""

    state: Json | None
    """None if it is still the checkpoint."""
    kind: str
    seat: int
    options: tuple[str, ...]
    """Empty if the action has done nothing yet, since any first question will do."""


@dataclass(frozen=True)
class Save:
    """The state before the action under way, and that action's answers, each with its prompt's kind."""

    checkpoint: Json
    answers: tuple[tuple[str, str], ...] = ()
    correcting: bool = False
    reached: Reached | None = field(default=None, compare=False)
    """None if the game is over, or if the first release saved it."""


class Match(Generic[S]):
    """Runs actions until someone is asked or the game is over. A simulation needs no `saves` or `events`."""

    def __init__(
        self, rules: Rules[S], state: S, *, saves: bool = True, events: bool = True, correcting: bool = False
    ) -> None:
        self.rules = rules
        self.state = state
        self.prompt: Prompt[Any] | None = None
        self.half_made = correcting
        """Whether the last answer began a choice that has had no effect yet, which Back may leave."""
        self.asked_again = False
        """Whether `restore` had to drop the answers of the action under way."""
        self.announced: S | None = None
        """After `restore`: the state that was announced, if these rules have arrived somewhere else."""
        self._saves = saves
        self._events: list[Event] = []
        self._tell = self._events.append if events else unheard
        self.checkpoint: Json = {}
        """The state before the action under way."""
        self._answers: list[tuple[str, str]] = []
        self._choices: list[str] | None = []
        self.correcting = correcting
        self._game = self._play()
        self._resume(None)

    @classmethod
    def start(cls, rules: Rules[S], *, saves: bool = True, events: bool = True) -> Self:
        return cls(rules, rules.start(), saves=saves, events=events)

    @classmethod
    def restore(cls, rules: Rules[S], save: Save) -> Self:
        """Replay a save. If these rules ask other questions than it answers, the action starts afresh."""
        match = cls(rules, stored_state(rules, save.checkpoint), correcting=save.correcting)
        for kind, option in save.answers:
            if not (match.prompt and match.prompt.kind == kind and option in match.prompt.options):
                match = cls.restore(rules, Save(save.checkpoint))
                match.asked_again = True
                break
            match.answer(option)
        match.take_events()
        stored = (save.reached.state if save.reached else None) or save.checkpoint
        if not match._stands_as_in(save, stored):  # perhaps only because it is of an earlier version
            announced = stored_state(rules, stored)
            match.announced = None if match._stands_as_in(save, encode(announced)) else announced
        return match

    @property
    def result(self) -> Result | None:
        return None if self.prompt else self.rules.result(self.state)

    @property
    def between_actions(self) -> bool:
        return not self._answers

    @property
    def half_made_answers(self) -> list[str] | None:
        """This action's choices so far, without its real draws. None once a choice has had an effect."""
        return self._choices

    def save(self) -> Save:
        reached = None
        if prompt := self.prompt:
            state = encode(self.state)
            moved = state != self.checkpoint
            options = tuple(prompt.options) if moved or self._answers else ()
            reached = Reached(state if moved else None, prompt.kind, prompt.seat, options)
        return Save(self.checkpoint, tuple(self._answers), self.correcting, reached)

    def correction(self) -> Self:
        """A copy that asks what to correct. The action under way is asked again afterwards."""
        return self.restore(self.rules, Save(self.checkpoint, correcting=True))

    def answer(self, option: str) -> None:
        prompt = self.prompt
        if prompt is None or option not in prompt.options:
            raise ValueError(f"{option!r} is not an option")
        self._answers.append((prompt.kind, option))
        told = len(self._events)
        self._resume(option)
        if not self._answers:  # the action has ended
            self.half_made = False
            return
        self.half_made = len(self._events) == told
        if not prompt.real and self._choices is not None:
            self._choices = [*self._choices, option] if self.half_made else None

    def take_events(self) -> list[Event]:
        """What has happened since the last call."""
        events = self._events.copy()
        self._events.clear()
        return events

    def _stands_as_in(self, save: Save, announced: Json) -> bool:
        now, then = self.prompt, save.reached
        if then is None:  # all that such a save tells is that its action had not ended
            return self.checkpoint == announced and (self.asked_again or (*self._answers,) == save.answers)
        if now is None or encode(self.state) != announced:
            return False
        # The order of the options is advice, which may change freely.
        return not then.options or (now.kind, now.seat, {*now.options}) == (
            then.kind,
            then.seat,
            {*then.options},
        )

    async def _play(self) -> None:
        rules = self.rules
        while True:
            if self._saves:
                self.checkpoint = encode(self.state)
            if self.correcting:
                await rules.correct(self.state, self._tell)
                self.correcting = False
            elif rules.result(self.state) is None:
                await rules.act(self.state, self._tell)
            else:
                return
            if self._answers:
                self._answers, self._choices = [], []

    def _resume(self, option: str | None) -> None:
        """Run on to the next prompt, or to the end."""
        try:
            self.prompt = self._game.send(option)
        except StopIteration:
            self.prompt = None


def stored_state(rules: Rules[S], stored: Json) -> S:
    """A state of any version up to today's."""
    return decode(rules.state_type, upgraded(stored, rules.upgrades))
