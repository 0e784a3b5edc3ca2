"""The keys that are held while a player speaks."""

from typing import Protocol

from controller.panel.buttons import BOUNCE_SECONDS, STUCK_SECONDS
from controller.panel.gpio import Board, Switches
from controller.panel.settings import TalkButtonSettings
from controller.table.origin import TABLE, Origin


class Talk(Protocol):
    """None of these waits."""

    def down(self, origin: Origin) -> None: ...

    def up(self, origin: Origin) -> None: ...

    def cancel(self, origin: Origin) -> None:
        """The press was not for speaking after all, or its release is lost."""


class TalkButton:
    def __init__(self, settings: TalkButtonSettings, board: Board, talk: Talk) -> None:
        self._pin = settings.pin
        self._clock = board.clock
        self._switches = Switches(board, settings.pins, BOUNCE_SECONDS)
        self._talk = talk
        self._since = 0.0

    def open(self) -> None:
        self._switches.open()
        self._since = self._clock() - STUCK_SECONDS  # down from the start, it is taken for stuck

    def step(self, now: float) -> bool:
        for change in self._switches.changes(now):
            self._since = change.at
            (self._talk.down if change.closed else self._talk.up)(TABLE)
        return self._switches.moving

    def fault(self) -> str:
        if self._switches.closed and self._clock() >= self._since + STUCK_SECONDS:
            return f"The talk button is stuck down. Check it, and its wire on GPIO {self._pin}."
        return ""
