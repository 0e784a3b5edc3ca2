"""Phones sitting down, leaving, and taking over from a phone that has died."""

from controller.table.api import ForbiddenError, RefusedError
from controller.table.game.open_game import OpenGame
from controller.table.game.seats import new_key
from controller.table.input.dialog import choose, latest_origin
from controller.table.origin import ANYONE, Origin
from controller.table.screens.access import TableAccess
from controller.table.storage import folder
from engines.core.errors import InvalidError
from engines.core.setup import Json

_REQUEST_SECONDS = 120


class Seating:
    """A phone may bring a key of its own, which it then has even if the reply is lost."""

    def __init__(self, access: TableAccess) -> None:
        self._access = access
        self._table = access.parts

    def claim(self, seat: int, key: str | None = None) -> str:
        def sit() -> str:
            game = self._table.games.game
            if key and game.seats.holder(key) == seat:
                return key
            given = self._usable(game, key)
            game.seats.claim(seat, given)
            self._welcome(seat, f"A phone has claimed {game.setup.seat(seat).name}'s seat.")
            return given

        return self._access.change(sit)

    def release(self, origin: Origin, seat: int) -> None:
        def leave() -> None:
            game = self._table.games.game
            if origin.seat != seat:
                raise ForbiddenError
            game.seats.release(seat)
            self._table.speech.announce(
                f"{game.setup.seat(seat).name}'s seat is released. A phone may claim it."
            )
            self._table.announcer.follow_channels()

        self._access.change(leave)

    def take_over(self, seat: int, key: str | None = None) -> Json:
        """The key starts to work once someone agrees at the table."""

        def ask() -> Json:
            game, conversation = self._table.games.game, self._access.conversations.of(None)
            game.seats.check_person(seat)
            if conversation.menu and conversation.menu.takes_scans:
                raise RefusedError("The table is busy with tags. Ask again when that is paused.")
            given = self._usable(game, key)
            conversation.open(ANYONE, self._hand_over(game, seat, given))
            return {"key": given, "serial": conversation.serial}

        return self._access.change(ask)

    async def _hand_over(self, game: OpenGame, seat: int, key: str) -> None:
        table, clock, name = self._table, self._access.clock, game.setup.seat(seat).name
        table.replies.to_room, asked = True, clock()
        text = f"Another phone asks for {name}'s seat. Select gives it, and Back refuses."
        answer = await choose(text, {"give": "Give the seat", "refuse": "Refuse"}, lists=False)
        if answer == "refuse":
            table.speech.announce(f"{name}'s seat stays where it is.")
        elif not (await latest_origin()).at_table:
            raise RefusedError("Only the table's own controls can give a seat to another phone.")
        elif clock() - asked > _REQUEST_SECONDS:
            raise RefusedError(f"That request for {name}'s seat is too old. Ask again from the phone.")
        else:
            game.seats.hand_over(seat, self._usable(game, key))
            self._welcome(seat, f"{name}'s seat has moved to another phone.")
        table.announcer.say_where(None)

    def _usable(self, game: OpenGame, key: str | None) -> str:
        if key and (
            game.seats.holder(key) or folder.is_code(folder.table_code(self._table.records.folder), key)
        ):
            raise InvalidError("That key is in use. Make another.")
        return key or new_key()

    def _welcome(self, seat: int, words: str) -> None:
        self._table.speech.channels.hear_from(seat)
        self._table.speech.announce(words)
