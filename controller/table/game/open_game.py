"""One game at the table: each answer is played, worded and saved, or else nothing changes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, Self

from controller.table.api import IllegalMoveError, RefusedError
from controller.table.game.bugs import log_fault, or_apology
from controller.table.game.holders import TagHolders
from controller.table.game.journal import Journal, entries_of
from controller.table.game.move import Move, NoUseError
from controller.table.game.news import News, word
from controller.table.game.seats import Seats
from controller.table.storage.database import NewerFormatError, StorageError
from controller.table.storage.game_file import Entry, Fault, GameFile, Page, Step, UsedTag
from engines.core.event import Viewer
from engines.core.game import BRIEFING, Game, Question, Topic
from engines.core.laying import Laid, Take, Unwanted
from engines.core.line import Line
from engines.core.match import Match
from engines.core.player import Think, at_once
from engines.core.prompt import ACTION, Prompt, Use, seat_option
from engines.core.setup import Json, Level, SeatKind, Setup
from engines.core.versions import NewerStateError, upgraded

_MOST_STEPS_BACK = 20
CANNOT_OPEN = "The program has a fault, and cannot open the saved game. It is kept."
_LAY_AGAIN = "The piece that was waiting has not been used. Lay it again after the correction."
CORRECT = "Correct"
"""The label of a step that begins a correction."""
SINCE = "since"
# They come last, so that the games' topics keep their numbers.
_TABLE_TOPICS = (Topic(BRIEFING, "Briefing"), Topic(SINCE, "Since my last turn"))


class OpenGame:
    def __init__(self, definition: Game, setup: Setup, think: Think = at_once) -> None:
        self.think = think
        self.definition = definition
        self.id = definition.id
        self.setup = setup
        self.hides = definition.hides(setup)
        self.engine = definition.open(setup)
        self.file: GameFile
        self.seats: Seats
        self.journal: Journal
        self.holders: TagHolders | None = None
        self.match: Match[Any]
        self.step: Step
        self.question: Question | None = None
        self.public_view: Json = {}
        self.topics: Sequence[Topic] = ()

    @classmethod
    def deal(cls, definition: Game, setup: Setup, think: Think = at_once) -> tuple[Self, list[News]]:
        """A new game, up to its first question. It has no `file` yet, so a bad position leaves no trace."""
        game = cls(definition, setup, think)
        game.match = Match.start(game.engine.rules)
        news = game._play_on(think)
        game.step = Step(game.match.save(), page=game._page(news))
        return game, news

    @classmethod
    def resume(cls, definition: Game, file: GameFile) -> tuple[Self, list[News]]:
        game = cls(definition, file.setup)
        game.keep_in(file)
        news = game._load_last_good()
        if changed := game._under_new_rules():
            if game.match.announced is not None:
                changed[1:1] = game._differences(game.match.announced)
            file.go_to(file.current, game.step)
        return game, news + changed

    def keep_in(self, file: GameFile) -> None:
        self.file = file
        self.seats = Seats(self.setup, file.database)
        self.journal = Journal(file, self._retold_entries)
        self.holders = TagHolders(self.setup, self.engine, file.database) if self.hides else None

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

    @property
    def asked(self) -> Viewer:
        """The seat that is being asked, for which the table's own controls speak."""
        return self.prompt.seat if self.prompt else None

    @property
    def private_to(self) -> Viewer:
        """The one seat that may hear about the prompt, if it is private."""
        return self.prompt.seat if self.prompt and self.prompt.private else None

    @property
    def numbers_tell(self) -> bool:
        """Whether a private choice's number is one that everybody knows, as a character's rank is."""
        return bool(
            self.prompt
            and self.private_to
            and self.prompt.kind != ACTION
            and self.question
            and self.question.numbers
        )

    def recap(self) -> list[Line]:
        return or_apology(lambda: self.engine.narrator.recap(self.state))

    def is_open_to(self, seat: Viewer) -> bool:
        """Whether a seat's own pad or keypad may answer. Anyone reports a die, or draws for the computer."""
        if seat is None or self.prompt is None or self.question is None or seat == self.prompt.seat:
            return True
        return self.question.to_room or self.setup.seat(self.prompt.seat).kind is SeatKind.COMPUTER

    def asks_who(self, seat: int) -> bool:
        """Whether Select on this seat's own keypad means "me"."""
        prompt, question = self.prompt, self.question
        return bool(prompt and question and question.asks_who and seat_option(seat) in prompt.options)

    def not_theirs(self, seat: int) -> RefusedError:
        assert self.prompt is not None
        own, asked = self.setup.seat(seat).name, self.setup.seat(self.prompt.seat).name
        return RefusedError(f"That is {own}'s pad or keypad, and the table is waiting for {asked}.")

    def answer(self, attempt: str) -> list[News]:
        """Give an option, or a shortcut's run of them, and imply nothing."""
        self._need_offered(attempt)
        return self._make(lambda move: move.answer(attempt))

    def lay(self, piece: str, seat: Viewer, uid: str | None) -> list[News]:
        """A piece, with all the answers that it implies. `seat` is whose pad it is on."""
        laid = Laid(piece, seat, uid, self.engine.rules.turns(self.state))
        if uid and any(each.uid == uid for each in self.step.waiting):
            raise RefusedError("That piece is already waiting. Answer the question first.")
        meaning = self.engine.means(self.state, self._need_prompt(), laid)
        if isinstance(meaning, Unwanted):
            raise IllegalMoveError(Line(meaning.words))
        if meaning is None:
            if seat and not self.is_open_to(seat):
                raise self.not_theirs(seat)
            self._need_offered(piece)
        try:
            return self._make(lambda move: move.lay(laid, meaning or Take()))
        except NoUseError as error:
            assert self.question is not None
            raise IllegalMoveError(Line(f"{error} {self.question.text}")) from None

    def run(self, answers: Sequence[str], piece: str = "", uid: str | None = None) -> list[News]:
        """A phrase's answers as one step. A piece may then give the detail that the phrase lacked."""
        self._need_offered(answers[0])
        return self._make(lambda move: move.run(answers, Laid(piece, uid=uid) if piece else None))

    def lapse(self, option: str) -> list[News]:
        """An answer that nobody gave joins the last step, so that Undo never stops at it."""
        return self._make(lambda move: move.answer(option), joins=self._can_join)

    def begin_correction(self) -> list[News]:
        with self._all_or_nothing():
            step, news = self.work_out_correction()
            self._add(step)
        return news

    def work_out(self, answers: Sequence[str], *, exact: bool = True) -> tuple[Step, list[News]]:
        """Play and word a stored step's answers, without saving them."""
        return self._work_out(self._move(), lambda move: move.replay(answers, exact=exact))

    def work_out_correction(self) -> tuple[Step, list[News]]:
        self.match = self.match.correction()
        news = [News(Line(_LAY_AGAIN, story=""))] * bool(self.step.waiting) + self._play_on()
        used, page = self._used_before_action(), self._page(news)
        return Step(self.match.save(), (), CORRECT, half_made=True, used=used, page=page), news

    def label_of(self, number: int) -> str:
        """What Undo calls a step. The first release stored only the last button's name."""
        step = self.file.step(number)
        label = (step if step.page else self._retold(number) or step).label
        return "the start of a correction" if label == CORRECT else label

    def restore(self, step: Step) -> Match[Any]:
        """The game at a stored step, whichever release stored it."""
        try:
            return Match.restore(self.engine.rules, step.save)
        except NewerStateError:
            raise NewerFormatError("The saved game needs a newer tablecrier. Upgrade to open it.") from None

    def plays_as_saved(self, step: Step, saved: Step) -> bool:
        """A field that was added to the state since is not compared."""
        then = self.restore(saved)
        if then.asked_again or then.announced is not None:
            return False
        old, stored = then.save(), upgraded(saved.save.checkpoint, self.engine.rules.upgrades)
        added = {name: value for name, value in step.save.checkpoint.items() if name not in stored}
        return replace(old, checkpoint=old.checkpoint | added) == step.save

    def load(self, step: Step) -> None:
        self.match = self.restore(step)
        self.step = step
        self._word_prompt()

    def step_before(self, is_part: Callable[[Step], bool]) -> int:
        """The step from which the latest run of such steps began."""
        number = self.file.current
        while number and is_part(self.file.step(number)):
            number -= 1
        return number

    def go_to(self, number: int) -> list[News]:
        """Move to an earlier or later step, and say how to make the real pieces match."""
        with self._all_or_nothing():
            old = self.state
            self.load(self.file.step(number))
            changes = self._changes(old)
            changed = self._under_new_rules()
            self.file.go_to(number, self.step if changed else None)
        return [*changed[:1], *changes, *changed[1:]]

    def _changes(self, old: Any) -> list[News]:
        return [*map(News, or_apology(lambda: self.engine.narrator.changes(old, self.state)))]

    def _under_new_rules(self) -> list[News]:
        """If the step just loaded no longer plays as it was announced: say so first, and make it anew."""
        if not self.match.asked_again and self.match.announced is None:
            return []
        outcome = "starts again" if self.match.asked_again else "comes out differently"
        words = f"The rules have been corrected since this game was saved, so the last action {outcome}."
        half_made = self.step.half_made and not self.match.asked_again
        used = self._used_before_action() if self.match.asked_again else self.step.used
        news = self._play_on()
        self.step = replace(self.step, save=self.match.save(), half_made=half_made, used=used)
        return [News(Line(words)), *news]

    def _differences(self, announced: Any) -> list[News]:
        """What to change on the board, and for each seat whose own view differs, its hand."""
        view, guide = self.engine.rules.view, self.engine.guide
        news = self._changes(announced)
        for seat in self.setup.numbers if self.hides else ():
            if view(announced, seat) != view(self.state, seat):
                news.append(News(Line(guide.answer(self.state, self.prompt, "hand", seat).parts[0]), (seat,)))
        return news

    def _need_prompt(self) -> Prompt[Any]:
        if self.prompt is None:
            raise RefusedError("The game is over. Start another from the menu, or Undo.")
        return self.prompt

    def _need_offered(self, attempt: str) -> None:
        prompt = self._need_prompt()
        if attempt not in prompt.options and attempt not in prompt.shortcuts:
            raise self._refusal(attempt)

    def _refusal(self, attempt: str) -> IllegalMoveError:
        line = self.engine.narrator.refusal(self.state, self._need_prompt(), attempt)
        return IllegalMoveError(line, self.private_to)

    def _move(self) -> Move:
        """Questions are answered while the computer thinks, so it plays on a copy of the game."""
        searches = any(seat.level is not Level.EASY for seat in self.setup.seats)
        match = self.restore(self.step) if searches else self.match
        return Move(match, self.engine, self.setup, self.step.used, self.think)

    @property
    def _can_join(self) -> bool:
        return bool(self.step.answers and self.step.page)

    def _make(self, play: Callable[[Move], None], *, joins: bool = False) -> list[News]:
        move, waiting = self._move(), self.step.waiting

        def play_all(move: Move) -> None:
            play(move)
            move.go_on(waiting)

        with self._all_or_nothing(move.answers):
            step, news = self._work_out(move, play_all)
            (self._join if joins else self._add)(step)
        for laid, prompt in move.tags:
            if self.holders and laid.uid and prompt.private and prompt.use is Use.DRAW:
                self.holders.drew(laid.uid, prompt.seat, laid.piece)
            elif self.holders and laid.uid:
                self.holders.laid(laid.uid)
        return news

    def _work_out(self, move: Move, play: Callable[[Move], None]) -> tuple[Step, list[News]]:
        prompt, question = self._need_prompt(), self.question
        assert question is not None
        who, turns = self.setup.seat(prompt.seat).name, self.engine.rules.turns(self.state)
        play(move)
        self.match = move.match
        self._word_prompt()
        news = [*move.before, *self._worded(move), *move.after]
        label = ", and ".join(dict.fromkeys(move.deeds[:1] + move.deeds[-1:])) or (
            f"{who}'s private answer"
            if prompt.private
            else f"{who}'s choice: {question.labels[move.answers[0]]}"
        )
        # A computer's choice follows from its hand.
        secret = move.private or move.tells_secrets or (self.hides and move.computer_played)
        page, waiting = self._page(news, turns), tuple(move.waiting)
        return Step(
            self.match.save(), (*move.answers,), label, move.half_made, secret, move.used, page, waiting
        ), news

    def _used_before_action(self) -> dict[str, UsedTag]:
        """When an action is asked again, the pieces that answered it are laid again."""
        again = {option for _, option in self.step.save.answers}
        return {uid: use for uid, use in self.step.used.items() if use.piece not in again}

    def _play_on(self, think: Think = at_once) -> list[News]:
        move = Move(self.match, self.engine, self.setup, {}, think)
        move.let_computers_play()
        self._word_prompt()
        return self._worded(move)

    def _worded(self, move: Move) -> list[News]:
        people = [seat for seat in self.setup.numbers if self.setup.seat(seat).kind is not SeatKind.COMPUTER]
        return word(move.events, move.narrate, people)

    def _page(self, news: Sequence[News], turns_before: int = 0) -> Page:
        """It gets its serial when it is saved."""
        return Page(0, entries_of(news, turns_before, self.engine.rules.turns(self.state)))

    def _retold(self, number: int) -> Step | None:
        """A stored step, played and worded again. None if it no longer comes out as it was saved."""
        saved = self.file.step(number)
        try:
            if number == 0:
                step = self.deal(self.definition, self.setup)[0].step
            else:
                again = OpenGame(self.definition, self.setup)
                again.load(self.file.step(number - 1))
                work = partial(again.work_out, saved.answers, exact=saved.page is not None)
                step = (work() if saved.answers else again.work_out_correction())[0]
            return step if self.plays_as_saved(step, saved) else None
        except Exception as error:
            log_fault(error)
            return None

    def _retold_entries(self, number: int) -> tuple[Entry, ...]:
        if (step := self._retold(number)) and step.page:
            return step.page.entries
        turn = self.engine.rules.turns(self.restore(self.file.step(number)).state)
        return (Entry("The rules have been corrected since, so this move cannot be told again.", turn),)

    def _word_prompt(self) -> None:
        """A state that cannot be shown must not be saved, so this tries all that showing it takes."""
        prompt, engine = self.prompt, self.engine
        self.question = engine.narrator.question(self.state, prompt) if prompt else None
        if prompt and self.question and not self.question.labels.keys() >= prompt.options.keys():
            raise LookupError("An option has no label")
        self.public_view = engine.rules.view(self.state, None)
        self.topics = [*engine.guide.topics(self.state), *_TABLE_TOPICS]

    def _add(self, step: Step) -> None:
        assert step.page
        page = replace(step.page, serial=self.journal.next_serial)
        step = replace(step, page=page)
        self.file.add(step)
        self.journal.write(self.file.current, page)
        self.step = step

    def _join(self, later: Step) -> None:
        last = self.step
        assert last.page and later.page
        page = replace(last.page, entries=last.page.entries + later.page.entries)
        answers, secret = last.answers + later.answers, last.secret or later.secret
        step = replace(later, answers=answers, label=last.label, secret=secret, page=page)
        self.file.go_to(self.file.current, step)
        self.journal.write(self.file.current, page)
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
    def _all_or_nothing(self, answers: Sequence[str] = ()) -> Iterator[None]:
        good = self.step
        try:
            yield
        except (IllegalMoveError, NoUseError):
            self.load(good)
            raise
        except StorageError as error:
            self.load(good)
            raise RefusedError(f"That was not saved, so it does not count. {error}") from error
        except Exception as error:
            log_fault(error)
            self.load(good)
            if answers:
                with suppress(StorageError):
                    self.file.note_fault(Fault(good.save, (*answers,)))
            raise RefusedError(
                "The program has a fault there, so nothing has changed. Try something else, or Undo."
            ) from error
