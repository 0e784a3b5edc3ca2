"""Which seats have a channel of their own just now: a working earphone, or a phone that is awake."""

from collections.abc import Callable

from controller.table.game.saved_games import SavedGames
from controller.table.ports import Voice
from engines.core.event import Viewer
from engines.core.setup import SeatKind

PHONE_SECONDS = 30


class Channels:
    def __init__(self, voice: Voice, games: SavedGames, clock: Callable[[], float]) -> None:
        self._voice = voice
        self._games = games
        self._clock = clock
        self._heard_from: dict[int, float] = {}

    def hear_from(self, seat: int) -> None:
        """The seat's phone has made a request. Any thread may call."""
        self._heard_from[seat] = self._clock()

    def forget_phones(self) -> None:
        self._heard_from.clear()

    def on_earphone(self, seat: Viewer) -> bool:
        game = self._games.current
        return bool(seat and game and game.seats.on_earphone(seat) and self._voice.has_earphone(seat))

    def of(self, seat: Viewer) -> Viewer:
        """Where this seat's public prompts and answers go: to the seat, or else the room, which is None."""
        game = self._games.current
        if seat is None or game is None:
            return None
        awake = seat in self._heard_from and self._clock() - self._heard_from[seat] < PHONE_SECONDS
        return seat if self.on_earphone(seat) or (awake and game.seats.is_claimed(seat)) else None

    def keeps_secrets(self, seat: int) -> bool:
        """Whether its private lines will be heard. A phone that sleeps gets them when it wakes."""
        return self._games.game.seats.is_claimed(seat) or self.on_earphone(seat)

    def what_is_missing(self, seat: int) -> str:
        """For a key that was pressed at a private prompt which nobody can hear."""
        game = self._games.game
        name = game.setup.seat(seat).name
        if game.setup.seat(seat).kind is SeatKind.COMPUTER:
            return (
                f"{name} is a computer, and its cards stay hidden, so nothing was taken or read out. "
                "Lay the card that was asked for, face down, or use Correct."
            )
        if game.seats.on_earphone(seat):
            return f"That is private, and {name}'s earphone is not working. Plug it in again."
        if game.seats.is_claimed(seat):
            return (
                f"That is private, and {name}'s phone is not answering. Wake it, and open the table's page."
            )
        return (
            f"That is private, and {name} has no phone or earphone to hear it. "
            "Claim the seat on a phone, or give it an earphone under Phones and earphones in the menu."
        )
