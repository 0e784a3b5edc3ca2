"""The one way out for words: to the loudspeaker and everyone, or to one seat and nobody else."""

from collections import deque
from collections.abc import Sequence

from controller.table.game.seats import Seats
from controller.table.output.history import History
from controller.table.ports import Utterance, Voice, Watcher
from engines.core.event import Viewer
from engines.core.line import Line, Sound, Verbosity
from engines.core.setup import Json

_NEWS_KEPT = 500


class Crier:
    def __init__(self, voice: Voice, watchers: Sequence[Watcher], history: History) -> None:
        self.voice = voice
        self.history = history
        self.verbosity = Verbosity.NORMAL
        self.seats: Seats | None = None
        self.rule: str | None = None
        """The rule behind the latest public event or refusal."""
        self.lines_said = 0
        self._watchers = watchers
        self._news: deque[str] = deque(maxlen=_NEWS_KEPT)
        self._unshown: list[Json] = []
        self._steps_back = 0
        self._latest: list[tuple[str, Viewer]] = []
        self._fresh_input = False

    def show_lines(self) -> None:
        """The watchers get their lines last, so that their threads do not hold up the first spoken word."""
        lines, self._unshown = self._unshown, []
        for line in lines:
            for watcher in self._watchers:
                watcher.on_speech(line)

    def hear_input(self) -> None:
        """Someone acted: prompts, menus and replies give way, but the news goes on."""
        self.voice.interrupt()
        self._fresh_input = True

    def announce(self, line: Line, seat: Viewer = None) -> None:
        """News of the game."""
        if seat is None and line.text:
            self._news.append(line.text)
            self._steps_back = 0
        self._say(line, seat, news=True)

    def reply(self, line: Line | str, seat: Viewer = None) -> None:
        """A prompt, a menu, or the answer to a question."""
        self._say(Line(line) if isinstance(line, str) else line, seat, news=False)

    def refuse(self, line: Line | str, seat: Viewer = None) -> None:
        self.voice.play(Sound.REFUSED if seat is None else Sound.TICK)
        self.reply(line, seat)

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
        text = line.at(self.verbosity)
        if not text:
            return
        if self._fresh_input:
            self._latest, self._fresh_input = [], False
        self._latest = [*self._latest[-_NEWS_KEPT:], (text, seat)]
        self._send(Utterance(text, line.at(Verbosity.BRIEF), news, line.sound, seat))

    def _send(self, utterance: Utterance) -> None:
        self.lines_said += 1
        if utterance.seat is None:
            self.voice.say(utterance)
            self._unshown.append(self.history.add(utterance.text))
        elif self.seats:
            self.history.add(utterance.text, utterance.seat)
            if self.seats.on_earphone(utterance.seat):
                self.voice.say(utterance)
            elif warning := self.seats.unheard(utterance.seat):
                self._send(Utterance(warning, warning, news=True))
