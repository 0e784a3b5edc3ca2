"""One game at the table: each answer is played, worded and saved, or else nothing changes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, NamedTuple, Self

from controller.table.api import RefusedError
from controller.table.game.bugs import ForgivingNarrator, log_fault
from controller.table.storage.database import StorageError
from controller.table.storage.game_file import Fault, GameFile, Step, UsedTag
from engines.core.event import Event
from engines.core.game import Game, Question, Topic
from engines.core.line import Line
from engines.core.match import Match
from engines.core.prompt import Prompt
from engines.core.setup import Json, SeatKind, Setup

_MOST_COMPUTER_ANSWERS = 100_000
_MOST_STEPS_BACK = 20
CANNOT_OPEN = "The program has a fault, and cannot open the saved game. It is kept."
CORRECT = "Correct"
"""The label of a step that begins a correction."""


class News(NamedTuple):
    line: Line
    audience: tuple[int, ...] | None = None


class OpenGame:
    def __init__(self, game: Game, setup: Setup) -> None:
        self.game = game
        self.setup = setup
        engine = game.open(setup)
        self.engine = replace(engine, narrator=ForgivingNarrator(engine.narrator))
        self.file: GameFile
        self.match: Match[Any]
        self.step: Step
        self.question: Question | None = None
        self.public_view: Json = {}
        self.topics: Sequence[Topic] = ()

    @classmethod
    def deal(cls, game: Game, setup: Setup) -> tuple[Self, list[News]]:
        """A new game, up to its first question. It has no `file` yet, so a bad position leaves no trace."""
        sitting = cls(game, setup)
        sitting.match = Match.start(sitting.engine.rules)
        news = sitting._play_on()
        sitting.step = Step(sitting.match.save())
        return sitting, news

    @classmethod
    def resume(cls, game: Game, file: GameFile) -> tuple[Self, list[News]]:
        sitting = cls(game, file.setup)
        sitting.file = file
        news = sitting._load_last_good()
        if sitting.match.asked_again:
            again = "The program has changed since this game was saved, so the last action starts again."
            news += [News(Line(again)), *sitting._play_on()]
            sitting._add(replace(sitting.step, save=sitting.match.save(), answers=(), half_made=False))
        return sitting, news

    @property
    def state(self) -> Any:
        return self.match.state

    @property
    def prompt(self) -> Prompt[Any] | None:
        return self.match.prompt

    @property
    def can_undo(self) -> bool:
        return self.file.current > 0

    @property
    def can_redo(self) -> bool:
        return self.file.current < self.file.last

    def is_spent(self, uid: str, piece: str) -> bool:
        """Whether this very tag has just gone this way, so that it is being nudged rather than laid."""
        return uid in self.step.used and self.step.used[uid] == self._use_of(piece)

    def play(self, answers: Sequence[str], tag: tuple[str, str] | None = None) -> list[News]:
        """Give one answer, or a shortcut's run of them. `tag` is the UID and piece that were laid."""
        with self._all_or_nothing(tuple(answers)):
            step, news = self.work_out(answers, tag)
            self._add(step)
        return news

    def begin_correction(self) -> list[News]:
        with self._all_or_nothing():
            step, news = self.work_out_correction()
            self._add(step)
        return news

    def work_out(self, answers: Sequence[str], tag: tuple[str, str] | None = None) -> tuple[Step, list[News]]:
        """Play and word the answers, without saving them."""
        assert self.prompt is not None
        private, used = self.prompt.private, self._used_with(tag)
        labels = []
        for option in answers:
            if self.prompt is None or option not in self.prompt.options:
                break  # that part of the shortcut had only one option
            labels.append(self._question().labels[option])
            self.match.answer(option)
            self.question = None
            if not self.match.half_made:
                break
        half_made = self.match.half_made
        news = self._play_on()
        label = "a private answer" if private else ", ".join(labels)
        secret = private or any(audience for _, audience in news)
        return Step(self.match.save(), tuple(answers), label, half_made, secret, used), news

    def work_out_correction(self) -> tuple[Step, list[News]]:
        self.match = self.match.correction()
        news = self._play_on()
        return Step(self.match.save(), (), CORRECT, half_made=True, used=self.step.used), news

    def load(self, step: Step) -> None:
        self.match = Match.restore(self.engine.rules, step.save)
        self.step = step
        self._word_prompt()

    def before_choice(self) -> int:
        """The step from which the half-made choice began."""
        number = self.file.current
        while number and self.file.step(number).half_made:
            number -= 1
        return number

    def go_to(self, number: int) -> list[Line]:
        """Move to an earlier or later step, and say how to make the real pieces match."""
        with self._all_or_nothing():
            old = self.state
            self.load(self.file.step(number))
            changes = self.engine.narrator.changes(old, self.state)
            self.file.go_to(number)
        return changes

    def _question(self) -> Question:
        assert self.prompt is not None
        return self.question or self.engine.narrator.question(self.state, self.prompt)

    def _use_of(self, piece: str) -> UsedTag | None:
        if self.prompt is None or self.prompt.use is None or piece not in self.prompt.options:
            return None
        return UsedTag(piece, self.prompt.use.value, self.engine.rules.lap(self.state, piece))

    def _used_with(self, tag: tuple[str, str] | None) -> dict[str, UsedTag]:
        lap = self.engine.rules.lap
        used = {uid: use for uid, use in self.step.used.items() if use.lap == lap(self.state, use.piece)}
        if tag:
            uid, piece = tag
            used.pop(uid, None)
            if use := self._use_of(piece):
                used[uid] = use
        return used

    def _play_on(self) -> list[News]:
        """Let the computer's seats play until a person is asked, and word all that happened."""
        for _ in range(_MOST_COMPUTER_ANSWERS):
            prompt = self.prompt
            if prompt is None or prompt.real or self.match.correcting or not self._is_computer(prompt.seat):
                self._word_prompt()
                return self._narrate(self.match.take_events())
            self.match.answer(self.engine.computer(self.state, prompt))
        raise RuntimeError("The computer's seats never finish")

    def _is_computer(self, seat: int) -> bool:
        return self.setup.seat(seat).kind is SeatKind.COMPUTER

    def _narrate(self, events: list[Event]) -> list[News]:
        """Each audience's events are worded apart, so that a secret cannot shape a public line."""
        by_audience: dict[tuple[int, ...] | None, list[Event]] = {None: []}
        for event in events:
            by_audience.setdefault(event.audience, []).append(event)
        narrate = self.engine.narrator.narrate
        return [News(line, seats) for seats, told in by_audience.items() if told for line in narrate(told)]

    def _word_prompt(self) -> None:
        """A state that cannot be shown must not be saved, so this tries all that showing it takes."""
        prompt, engine = self.prompt, self.engine
        self.question = engine.narrator.question(self.state, prompt) if prompt else None
        if prompt and self.question and not self.question.labels.keys() >= prompt.options.keys():
            raise LookupError("An option has no label")
        self.public_view = engine.rules.view(self.state, None)
        self.topics = engine.guide.topics(self.state)

    def _add(self, step: Step) -> None:
        self.file.add(step)
        self.step = step

    def _load_last_good(self) -> list[News]:
        """An upgrade can bring a bug that the saved step meets. What is stepped over stays, for Redo."""
        latest = self.file.current
        for number in range(latest, max(latest - _MOST_STEPS_BACK, -1), -1):
            try:
                self.load(self.file.step(number))
            except StorageError:
                raise
            except Exception as error:
                log_fault(error)
                continue
            if number == latest:
                return []
            self.file.go_to(number)
            back = "one answer" if latest - number == 1 else f"{latest - number} answers"
            words = (
                f"The program has a fault, so the game has gone back {back}. Check the board with Read-back."
            )
            return [News(Line(words))]
        raise StorageError(CANNOT_OPEN)

    @contextmanager
    def _all_or_nothing(self, answers: tuple[str, ...] = ()) -> Iterator[None]:
        good = self.step
        try:
            yield
        except StorageError as error:
            self.load(good)
            raise RefusedError(f"That was not saved, so it does not count. {error}") from error
        except Exception as error:
            log_fault(error)
            self.load(good)
            if answers:
                with suppress(StorageError):
                    self.file.note_fault(Fault(good.save, answers))
            raise RefusedError(
                "The program has a fault there, so nothing has changed. Try something else, or Undo."
            ) from error
