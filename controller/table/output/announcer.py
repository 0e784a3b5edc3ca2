"""What the table says unasked: the news of each change, a briefing as a turn opens, and the next question."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from controller.table.game.bugs import or_apology
from controller.table.game.news import News
from controller.table.game.open_game import OpenGame
from controller.table.game.saved_games import NO_GAME, SavedGames
from controller.table.output.chooser import prompt_chooser
from controller.table.output.foresight import Foresight
from controller.table.output.learners import Learners
from controller.table.output.speech import Speech
from controller.table.output.tutor import Tutor
from engines.core.event import Viewer
from engines.core.game import BRIEFING
from engines.core.line import Line, Verbosity
from engines.core.setup import SeatKind

PRESS_IT = "Press your choice. Said aloud, its number would give it away."
_OVER = "The game is over. The menu offers the same again: press Select for it."


class Announcer:
    def __init__(self, games: SavedGames, speech: Speech, tutor: Tutor, *, has_microphone: bool) -> None:
        self.answered: dict[Viewer, tuple[str, int, int]] = {}
        """For each asker: the last topic, the revision at the time, and the part that was given."""
        self._games = games
        self._has_microphone = has_microphone
        self._speech = speech
        self._channels = speech.channels
        self.learners = Learners(tutor, games, speech)
        self._foresight = Foresight(games, speech)
        self._prompted = ("", 0)
        """The kind and seat of the last prompt."""
        self._prompt_went_to: Viewer = None
        self._holds = False
        self._held: tuple[OpenGame | None, list[News]] | None = None

    @property
    def prompt_listener(self) -> Viewer:
        """Where the prompt's cue and list go."""
        game = self._games.current
        if game is None or game.question is None:
            return None
        return game.private_to or (None if game.question.to_room else self._channels.of(game.asked))

    @contextmanager
    def holding(self) -> Iterator[None]:
        """What is told meanwhile waits for `release`, or else for the game's next news."""
        self._holds, self._held = True, None
        try:
            yield
        finally:
            self._holds = False

    def release(self, *, in_full: bool = False) -> None:
        if self._held and self._held[0] is self._games.current:
            self.tell((), in_full=in_full)

    def tell(self, news: Iterable[News], *, in_full: bool = False) -> None:
        (game, held), self._held = self._held or (None, []), None
        news = [*held, *news] if game is self._games.current else [*news]
        if self._holds:
            self._held = self._games.current, news
            return
        self._speech.move_on(self._prompt_went_to)
        opened, told = None, False
        for line, audience in news:
            for seat in audience or (self._channels.of(line.for_seat),):
                self._speech.announce(line, seat)
                if audience is None:
                    self._teach(line, seat)
            opened, told = line.opens_turn or opened, told or audience is None
        if opened:
            self._brief(opened)
        self.say_prompt(in_full=in_full or not (told or self._prompt_speaks()))

    def recap(self, seat: Viewer) -> None:
        """Where the game stands, for a loudspeaker or an earphone that has missed it."""
        game = self._games.current
        for line in game.recap() if game else ():
            self._speech.reply(line, seat)
        self.say_where(seat)

    def follow_channels(self) -> None:
        """A public prompt must not be left waiting on a channel that has died."""
        game, seat = self._games.current, self._prompt_went_to
        if game and seat and game.private_to is None and self._channels.of(seat) is None:
            self.say_where(None)

    def say_prompt(self, *, in_full: bool = True) -> None:
        """Its cue as it comes up; the whole question when people have lost the thread."""
        game, speech = self._games.current, self._speech
        self._prompt_went_to = to = self.prompt_listener
        if game is None or game.prompt is None or game.question is None:
            if in_full or game:
                self.say_where(None)
            return
        prompt, question = game.prompt, game.question
        if not in_full and any(laid.suggests for laid in game.step.waiting):
            return
        again, self._prompted = self._prompted == (prompt.kind, prompt.seat), (prompt.kind, prompt.seat)
        if in_full or (prompt.private and (prompt.real or not again)):  # the room hears "choosing" once
            speech.reply(question.text)
        cue = (question.again if again else None) or question.cue
        if cue and (prompt.private or not in_full):
            speech.reply(cue, to)
            if not prompt.private:
                self._teach(cue, to)
        self._list_options(game, in_full=in_full)
        self.learners.follow_prompt()
        self._foresight.follow_game()

    def say_where(self, listener: Viewer) -> None:
        """The question again, for one who asks. Another seat is not told its options."""
        game, speech = self._games.current, self._speech
        if game is None or game.question is None:
            speech.reply(_OVER if game else NO_GAME, listener)
            return
        speech.reply(game.question.text, listener)
        if listener in (None, game.asked):
            self._prompt_went_to = self.prompt_listener
            if game.private_to and game.question.cue:
                speech.reply(game.question.cue, game.private_to)
            self._list_options(game, in_full=True)

    def _prompt_speaks(self) -> bool:
        """An obvious question is not put. It must be, if there is no news either to show whose go it is."""
        game = self._games.current
        return not (game and game.question) or bool(game.question.cue or game.private_to)

    def _list_options(self, game: OpenGame, *, in_full: bool) -> None:
        if self._has_microphone and game.numbers_tell:
            self._speech.reply(PRESS_IT, game.private_to)
        if game.question and game.question.lists:
            to = self.prompt_listener
            offer = prompt_chooser(game).offer(game.question.short, whole=to is not None)
            self._speech.list_options(offer.at(Verbosity.FULL) if in_full else offer, to)

    def _brief(self, seat: int) -> None:
        """On the seat's channel. Without one, the room hears a tracked seat's, if it holds no secret."""
        game, to = self._games.game, self._channels.of(seat)
        if game.prompt is None or not (to or game.setup.seat(seat).kind is SeatKind.TRACKED):
            return

        def briefing() -> list[Line]:
            reply = game.engine.guide.answer(game.state, game.prompt, BRIEFING, seat)
            if not reply.parts or (reply.private and to is None):
                return []
            self.answered[seat] = (BRIEFING, self._games.revision, 0)
            return [Line(reply.parts[0], brief=None if to else "")]

        for line in or_apology(briefing):
            self._speech.reply(line, to)

    def _teach(self, line: Line, seat: Viewer) -> None:
        """Only public lines teach: a lesson that was missing later would tell what a seat had heard."""
        if self._games.current:
            self.learners.follow_line(line, seat)
