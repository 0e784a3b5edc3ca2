"""The one way out for words: to the room, or to one seat's channel and nobody else."""

from collections import deque

from controller.table.game.saved_games import SavedGames
from controller.table.output.channels import Channels
from controller.table.output.history import History
from controller.table.output.manner import Manner
from controller.table.ports import Utterance, Voice
from engines.core.event import Viewer
from engines.core.line import Line, Sound, Verbosity
from engines.core.setup import Json, SeatKind

_MOST_REPEATED = 500


class Speech:
    """Where a method takes a seat, None is the room."""

    def __init__(
        self, voice: Voice, history: History, games: SavedGames, channels: Channels, manner: Manner
    ) -> None:
        self.voice = voice
        self.history = history
        self.channels = channels
        self.manner = manner
        self.lines_said = 0
        self.unshown: list[Json] = []
        """The room's lines that the watchers have yet to get."""
        self._games = games
        self._rules: dict[Viewer, str] = {}
        self._latest: dict[Viewer, deque[tuple[str, Viewer]]] = {}
        """For Repeat on each one's controls: the latest lines, and where they went."""
        self._added_to: set[Viewer] = set()
        self._acting: Viewer = None
        self._warned: set[int] = set()
        self._pointed_to: set[int] = set()

    def seat_players(self) -> None:
        """For another game, in which the seats may have changed hands."""
        self.history.forget_secrets()
        self.channels.forget_phones()
        self.manner.apply()
        for remembered in (self._warned, self._pointed_to, self._rules, self._latest):
            remembered.clear()

    def hear_input(self, acting: Viewer, listener: Viewer) -> None:
        """A seat's controls, or the table's, were used: their own replies give way, and nobody else's."""
        self._acting, self._added_to = acting, set()
        for each in dict.fromkeys((acting, listener)):
            self.voice.interrupt(each)

    def move_on(self, asked_before: Viewer) -> None:
        """The game has changed, so the last prompt gives way, wherever it is being said."""
        if self._acting is not None:
            self.voice.interrupt()
            self._acting = None
        if asked_before is not None:
            self.voice.interrupt(asked_before)

    def rule_heard_by(self, seat: Viewer) -> str | None:
        """The rule behind the latest event or refusal."""
        return self._rules.get(seat) or self._rules.get(None)

    def announce(self, line: Line | str, seat: Viewer = None) -> None:
        """News, which only Stop cuts."""
        self._say(line, seat, news=True)

    def reply(self, line: Line | str, seat: Viewer = None) -> None:
        """A prompt, a menu, or the answer to a question."""
        self._say(line, seat, news=False)

    def list_options(self, line: Line | str, seat: Viewer) -> None:
        """A reply that a seat's screen need not show, since it has the buttons."""
        self._say(line, seat, news=False, lists=True)

    def refuse(self, line: Line | str, seat: Viewer = None) -> None:
        if self._acting is None or seat is None:
            self.voice.play(Sound.REFUSED if seat is None else Sound.TICK)
        self.answer(line, seat)

    def answer(self, line: Line | str, seat: Viewer) -> None:
        """A reply that someone is waiting for, so silence will not do."""
        self.reply(line, seat)
        if seat is not None and self.channels.of(seat) is None:
            self.reply(self.channels.what_is_missing(seat))

    def say_unrecorded(self, text: str) -> None:
        """On the loudspeaker alone, for those who sit at the table."""
        self.lines_said += 1
        self.voice.say(Utterance(text, text, news=False))

    def point_to_phone(self, seat: Viewer) -> None:
        """Once a game, so that whoever pressed a key at the table knows where its reply went."""
        if seat and seat in self._added_to - self._pointed_to and not self.channels.on_earphone(seat):
            self._pointed_to.add(seat)
            self.say_unrecorded(f"That is on {self._games.game.setup.seat(seat).name}'s phone.")

    def repeat(self, seat: Viewer) -> None:
        """All that the last input brought. A seat hears the room's part of it on its own channel."""
        for text, went_to in self._latest.get(seat) or [("Nothing has been said yet.", None)]:
            self._send(Utterance(text, text, news=False, seat=seat or went_to))

    def _say(self, line: Line | str, seat: Viewer, *, news: bool, lists: bool = False) -> None:
        line = Line(line) if isinstance(line, str) else line
        if line.rule:
            self._rules = {**(self._rules if seat else {}), seat: line.rule}
        if text := line.at(self.manner.of(seat).verbosity):
            self._keep_for_repeat(text, seat, news=news)
            opens_turn = line.opens_turn
            self._send(
                Utterance(text, line.at(Verbosity.BRIEF), news, line.sound, seat, opens_turn), lists=lists
            )

    def _keep_for_repeat(self, text: str, seat: Viewer, *, news: bool) -> None:
        game = self._games.current
        hearers: set[Viewer] = {seat}
        if self._acting is None or seat is None:
            hearers.add(self._acting)
        if news and seat is None and game:
            hearers.update(game.setup.numbers)
        for hearer in hearers:
            if hearer not in self._added_to or hearer not in self._latest:
                self._latest[hearer] = deque(maxlen=_MOST_REPEATED)
                self._added_to.add(hearer)
            self._latest[hearer].append((text, seat))

    def _send(self, utterance: Utterance, *, lists: bool = False) -> None:
        self.lines_said += 1
        seat, game = utterance.seat, self._games.current
        if seat is None:
            self.voice.say(utterance)
            self.unshown.append(self.history.add(utterance.text))
        elif game:
            self.history.add(utterance.text, seat, lists=lists)
            if game.seats.on_earphone(seat):
                self.voice.say(utterance)
            player = game.setup.seat(seat)
            if self.channels.keeps_secrets(seat):
                self._warned.discard(seat)
            elif player.kind is SeatKind.TRACKED and seat not in self._warned:
                self._warned.add(seat)
                warning = f"{player.name} has no phone or earphone for private lines. "
                warning += "Take the seat on a phone, or an earphone in the menu."
                self._send(Utterance(warning, warning, news=True))
