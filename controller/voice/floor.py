"""Whose turn it is to speak. A player with one earphone hears the loudspeaker too, and never both at once."""

import threading
from itertools import count
from typing import Protocol

from controller.voice.backlog import Queued

LONGEST_WAIT = 10
"""Seconds for which the room waits for the seats' own news."""
BRIEF_HUSH = 0.4
"""Seconds. After a longer hush, the sentence that it cut starts again."""


class Speaking(Protocol):
    @property
    def head(self) -> Queued | None:
        """The line that it is saying, or will say next."""

    @property
    def under_way(self) -> bool:
        """Whether that line has begun to sound."""

    @property
    def starved(self) -> bool:
        """Whether it has a line to say, and no samples."""


class Floor:
    """Lines are numbered as they are said. Hold `changed`, which all channels share, for every call."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.numbers = count(1)
        self.room: Speaking
        self.earphones: list[Speaking] = []
        self.last_room_line = 0
        self.speech_hushes = self.sound_hushes = 0
        """How many callers are keeping each back."""
        self._waited = self._hushed = 0.0

    @property
    def long_hushed(self) -> bool:
        return self._hushed > BRIEF_HUSH

    def hush(self, speech: int, sounds: int) -> None:
        """Count hushes in or out. This alone takes `changed` itself."""
        with self.changed:
            self.speech_hushes += speech
            self.sound_hushes += sounds
            if not self.speech_hushes:
                self._hushed = 0
            self.changed.notify_all()

    def room_may_speak(self) -> bool:
        """It waits for news that a seat was told earlier, and never for a prompt, a list or an answer."""
        line = self.room.head
        if line is None or self.room.under_way or self._waited >= LONGEST_WAIT:
            return True
        return not any(news.number < line.number for news in self._seats_news())

    def earphone_may_speak(self, line: Queued) -> bool:
        room = self.room.head
        return room is None or (line.number < room.number and not self.room_may_speak())

    def pass_time(self, seconds: float) -> None:
        """The loudspeaker's samples are the clock."""
        if self.speech_hushes:
            self._hushed += seconds
        if not self._seats_news():
            self._waited = 0
        elif not (self.speech_hushes or self.room_may_speak()):
            self._waited += seconds

    def _seats_news(self) -> list[Queued]:
        return [line for earphone in self.earphones if (line := earphone.head) and line.news]
