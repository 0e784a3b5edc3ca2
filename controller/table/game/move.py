"""One input's run of answers, with all that the computer's seats and any waiting pieces do after it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from operator import is_
from typing import Any

from controller.table.api import IllegalMoveError
from controller.table.game.news import News, deed
from controller.table.storage.game_file import UsedTag
from engines.core.event import Event
from engines.core.game import Engine
from engines.core.laying import Laid, Meaning, Skip, Spent, Take, Unwanted, Wait
from engines.core.line import Line
from engines.core.match import Match
from engines.core.player import Player, Think
from engines.core.prompt import Prompt, Use
from engines.core.setup import SeatKind, Setup

_MOST_COMPUTER_ANSWERS = 100_000
_NUDGED = "That very piece has just been used. Lay another copy, or choose it with Next and Select."


class NoUseError(Exception):
    """The piece leads nowhere. Nothing hidden has been shown, so the match can be put back."""


class Move:
    """It changes its match, and saves nothing."""

    def __init__(
        self, match: Match[Any], engine: Engine[Any], setup: Setup, used: dict[str, UsedTag], think: Think
    ) -> None:
        self.answers: list[str] = []
        self.events: list[Event] = []
        self.before: list[News] = []
        """What was assumed."""
        self.after: list[News] = []
        """What became of a piece that was not used."""
        self.deeds: list[str] = []
        self.half_made = True
        self.private = False
        """Whether a private prompt was answered."""
        self.computer_played = False
        self.used = dict(used)
        self.waiting: list[Laid] = []
        self.tags: list[tuple[Laid, Prompt[Any]]] = []
        """Each tag that was used, with the prompt that it answered."""
        self.match, self._engine, self._setup = match, engine, setup
        self._think = think
        self._narrated: tuple[Sequence[Event], list[Line]] = ((), [])
        self._chances = engine.rules.chances_taken(match.state)

    @property
    def tells_secrets(self) -> bool:
        return any(event.audience for event in self.events)

    def narrate(self, events: Sequence[Event]) -> list[Line]:
        """Most moves are one answer, whose events are worded both for its deed and as its news."""
        if len(events) != len(self._narrated[0]) or not all(map(is_, events, self._narrated[0])):
            self._narrated = events, self._engine.narrator.narrate(events)
        return self._narrated[1]

    def answer(self, attempt: str, laid: Laid | None = None) -> None:
        """An option of the prompt, or one of its shortcuts."""
        match, prompt = self.match, self.match.prompt
        assert prompt is not None
        if laid and laid.uid and attempt == laid.piece:
            self._use(laid, laid.uid, prompt)
        for option in (attempt,) if attempt in prompt.options else prompt.shortcuts[attempt]:
            self._give(option)
            if not match.half_made:
                break  # the rest of the shortcut had only one option
        self.let_computers_play()

    def replay(self, answers: Sequence[str], *, exact: bool) -> None:
        """The first release stored a shortcut whole, whether or not all of it was asked."""
        for option in answers:
            if self.match.prompt is None or option not in self.match.prompt.options:
                break
            self._give(option)
            half_made = self.match.half_made
            self.let_computers_play()
            if not (exact or half_made):
                break

    def run(self, answers: Sequence[str], last: Laid | None) -> None:
        self.replay(answers, exact=True)
        if last:
            self.answer(last.piece, last)

    def lay(self, laid: Laid, meaning: Meaning) -> None:
        """Follow a piece from its first meaning to its last. Raises `NoUseError`."""
        laid, last = self._follow(laid, meaning)
        if isinstance(last, Wait):
            self._unless_nudged(laid, last.use)
            self.waiting.append(replace(laid, suggests=last.suggests))
            asked = self.match.prompt.seat if self.match.prompt and last.suggests else None
            audience = (asked,) if asked and last.private else None
            self.after.append(News(Line(last.words, story="", for_seat=asked), audience))
        elif isinstance(last, Unwanted):
            chances = self._engine.rules.chances_taken(self.match.state)
            if not (self.computer_played or self.tells_secrets or chances != self._chances):
                raise NoUseError(last.words)
            self.after.append(News(Line(last.words, story="")))

    def go_on(self, waiting: Iterable[Laid]) -> None:
        """Pieces that were laid earlier, and have been waiting for an answer."""
        for piece in waiting:
            laid, last = self._follow(piece, self._meaning(piece))
            if isinstance(last, Wait):
                self.waiting.append(replace(laid, suggests=last.suggests))
            elif isinstance(last, Unwanted):
                self.after.append(News(Line(last.words, story="")))

    def let_computers_play(self) -> None:
        """Until a person is asked."""
        match, player = self.match, Player(self._engine, self._think)
        for _ in range(_MOST_COMPUTER_ANSWERS):
            prompt = match.prompt
            is_computer = prompt and self._setup.seat(prompt.seat).kind is SeatKind.COMPUTER
            if prompt is None or prompt.real or match.correcting or not is_computer:
                self.events += match.take_events()
                return
            self.computer_played = True
            match.answer(player.choose(match, self._setup.seat(prompt.seat).level))
        raise RuntimeError("The computer's seats never finish")

    def _follow(self, laid: Laid, meaning: Meaning) -> tuple[Laid, Meaning]:
        while isinstance(meaning, Skip):
            if meaning.assumed:
                self.before.append(News(Line(meaning.assumed, story="")))
            self.answer(meaning.answer, laid)
            laid = replace(laid, goal=meaning.goal)
            meaning = self._meaning(laid)
        if isinstance(meaning, Take):
            self.answer(meaning.answer or laid.piece, laid)
        return laid, meaning

    def _meaning(self, laid: Laid) -> Meaning:
        prompt = self.match.prompt
        meaning = self._engine.means(self.match.state, prompt, laid) if prompt else Spent()
        return meaning or Unwanted("The piece that was laid has no use now. Take it back.")

    def _give(self, option: str) -> None:
        match = self.match
        assert match.prompt is not None
        self.private |= match.prompt.private
        self.answers.append(option)
        recycled = self._engine.rules.times_recycled
        self.used = {
            uid: use
            for uid, use in self.used.items()
            if use.times_recycled == recycled(match.state, use.piece)
        }
        match.answer(option)
        self.half_made &= match.half_made
        own = match.take_events()
        self.events += own
        if done := deed(own, self.narrate):
            self.deeds.append(done)

    def _use(self, laid: Laid, uid: str, prompt: Prompt[Any]) -> None:
        use = self._unless_nudged(laid, prompt.use if laid.piece in prompt.options else None)
        self.used.pop(uid, None)
        self.used |= {uid: use} if use else {}
        self.tags.append((laid, prompt))

    def _unless_nudged(self, laid: Laid, use: Use | None) -> UsedTag | None:
        """The record of this use. A tag that cannot be back in play yet was only nudged on the pad."""
        prompt = self.match.prompt
        if not (use and laid.uid and prompt):
            return None
        used = UsedTag(laid.piece, use.value, self._engine.rules.times_recycled(self.match.state, laid.piece))
        if self.used.get(laid.uid) == used:
            raise IllegalMoveError(Line(_NUDGED), prompt.seat if prompt.private else None)
        return used
