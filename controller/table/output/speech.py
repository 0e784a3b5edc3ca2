"""The one way out for words: to the loudspeaker and everyone, or to one seat and nobody else."""

from collections import deque

from controller.table.game.saved_games import SavedGames
from controller.table.output.history import History
from controller.table.ports import Utterance, Voice
from controller.table.storage.records import Records
from engines.core.event import Viewer
from engines.core.line import Line, Sound, Verbosity
from engines.core.setup import Json, SeatKind

_NEWS_KEPT = 500


class Speech:
    def __init__(self, voice: Voice, history: History, records: Records, games: SavedGames) -> None:
        self.voice = voice
        self.history = history
        self.rule: str | None = None
        """The rule behind the latest public event or refusal."""
        self.lines_said = 0
        self.unshown: list[Json] = []
        """The room's lines that the watchers have yet to get."""
        self._records = records
        self._games = games
        self._news: deque[str] = deque(maxlen=_NEWS_KEPT)
        self._steps_back = 0
        self._latest: list[tuple[str, Viewer]] = []
        self._fresh_input = False
        self._warned: set[int] = set()

    def prefer(self, **changes: object) -> None:
        if changes:
            self._records.prefer(**changes)
        preferences = self._records.preferences
        self.voice.configure(rate=preferences.rate, volume=preferences.volume)

    def seat_players(self) -> None:
        """For another game, in which the seats may have changed hands."""
        self.history.forget_secrets()
        self._warned.clear()
        self.rule = None

    def hear_input(self) -> None:
        """Someone acted: prompts, menus and replies give way, but the news goes on."""
        self.voice.interrupt()
        self._fresh_input = True

    def reaches(self, seat: int) -> bool:
        """Whether this seat can hear its private lines."""
        seats = self._games.game.seats
        return seats.is_claimed(seat) or (seats.on_earphone(seat) and self.voice.has_earphone(seat))

    def what_is_missing(self, seat: int) -> str:
        """For a key that was pressed at a private prompt which nobody can hear."""
        game = self._games.game
        name = game.setup.seat(seat).name
        if game.seats.on_earphone(seat):
            return f"That is private, and {name}'s earphone is not working. Plug it in again."
        return (
            f"That is private, and {name} has no phone or earphone to hear it. "
            "Claim the seat on a phone, or give it an earphone under Phones and earphones in the menu."
        )

    def announce(self, line: Line | str, seat: Viewer = None) -> None:
        """News of the game."""
        line = Line(line) if isinstance(line, str) else line
        if seat is None and line.text:
            self._news.append(line.text)
            self._steps_back = 0
        self._say(line, seat, news=True)

    def reply(self, line: Line | str, seat: Viewer = None) -> None:
        """A prompt, a menu, or the answer to a question."""
        self._say(Line(line) if isinstance(line, str) else line, seat, news=False)

    def refuse(self, line: Line | str, seat: Viewer = None) -> None:
        self.voice.play(Sound.REFUSED if seat is None else Sound.TICK)
        self.answer(line, seat)

    def answer(self, line: Line | str, seat: Viewer) -> None:
        """A reply that someone is waiting for, so silence will not do."""
        self.reply(line, seat)
        if seat is not None and not self.reaches(seat):
            self.reply(self.what_is_missing(seat))

    def say_unrecorded(self, text: str) -> None:
        """On the loudspeaker alone, for the table code."""
        self.lines_said += 1
        self.voice.say(Utterance(text, text, news=False))

    def repeat(self) -> None:
        """All that the last input brought."""
        for text, seat in self._latest or [("Nothing has been said yet.", None)]:
            self._send(Utterance(text, text, news=False, seat=seat))

    def past_news(self, steps: int) -> str:
        """Step through the news: earlier for 1, later for -1."""
        place = self._steps_back + steps
        if not 1 <= place <= len(self._news):
            return "Nothing earlier." if steps > 0 else "Nothing later."
        self._steps_back = place
        return self._news[-place]

    def _say(self, line: Line, seat: Viewer, *, news: bool) -> None:
        if seat is None and line.rule:
            self.rule = line.rule
        text = line.at(self._records.preferences.verbosity)
        if not text:
            return
        if self._fresh_input:
            self._latest, self._fresh_input = [], False
        self._latest = [*self._latest[-_NEWS_KEPT:], (text, seat)]
        self._send(Utterance(text, line.at(Verbosity.BRIEF), news, line.sound, seat))

    def _send(self, utterance: Utterance) -> None:
        self.lines_said += 1
        seat, game = utterance.seat, self._games.current
        if seat is None:
            self.voice.say(utterance)
            self.unshown.append(self.history.add(utterance.text))
        elif game:
            self.history.add(utterance.text, seat)
            if game.seats.on_earphone(seat):
                self.voice.say(utterance)
            player = game.setup.seat(seat)
            if self.reaches(seat):
                self._warned.discard(seat)
            elif player.kind is SeatKind.TRACKED and seat not in self._warned:
                self._warned.add(seat)
                warning = f"{player.name} has no phone or earphone for private lines. "
                warning += "Claim the seat, or use the menu."
                self._send(Utterance(warning, warning, news=True))
