"""Whom one set of controls speaks for, and where its replies go."""

from controller.table.game.saved_games import SavedGames
from controller.table.output.speech import Speech
from engines.core.event import Viewer
from engines.core.line import Line


class Replies:
    """A seat's controls speak for that seat. The table's speak for the seat that is being asked."""

    def __init__(self, speech: Speech, games: SavedGames, seat: Viewer) -> None:
        self.seat = seat
        self.lent_to: Viewer = None
        """Until their menu closes, the table's controls speak for this seat instead."""
        self.to_room = False
        """Whether the open menu is for everyone to hear."""
        self._speech = speech
        self._games = games

    @property
    def asker(self) -> Viewer:
        """Whose hand "my hand" is."""
        game = self._games.current
        return (self.seat or self.lent_to or game.asked) if game else None

    @property
    def listener(self) -> Viewer:
        """The asker if it has a channel, or else the room."""
        return None if self.to_room else self._speech.channels.of(self.asker)

    def say(self, line: Line | str, *, private: bool = False) -> None:
        self._speech.answer(line, self.asker if private else self.listener)

    def refuse(self, line: Line | str) -> None:
        self._speech.refuse(line, self.listener)
