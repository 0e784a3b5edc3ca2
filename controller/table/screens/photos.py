"""A phone's photos. They are read on the caller's thread, and only their words go to the table's."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from controller.table.api import NotInstalledError, RefusedError
from controller.table.game.request import game_named
from controller.table.input.dialog import Seen
from controller.table.input.menus.tagging.camera_menu import CameraMenu
from controller.table.origin import ANYONE
from controller.table.screens.access import TableAccess
from controller.table.tags import advice
from controller.table.tags.recognition import Recognizer
from controller.table.tags.sight import NOT_INSTALLED, Sight
from engines.core.errors import InvalidError
from engines.core.setup import Json


class Reading(NamedTuple):
    """A request that has been found good so far, and waits for its picture."""

    read: Callable[[bytes], Json]
    give_up: Callable[[str], None] = lambda _reason: None
    """For a picture that never came."""


class Photos:
    def __init__(self, access: TableAccess) -> None:
        self._access = access
        self._camera = access.parts.camera

    def see(self, game_id: str) -> Reading:
        """Names a piece for the caller alone, and changes nothing."""
        self._need_extra()
        game = game_named(game_id)
        recognizer = Recognizer(game)

        def read(picture: bytes) -> Json:
            sight = self._camera.read(picture, recognizer.has_enough)
            verdict = recognizer.judge(sight)
            ids = [piece.id for piece in verdict.candidates]
            piece = verdict.piece and verdict.piece.id
            return {"piece": piece, "candidates": ids, "text": advice.worded(verdict, sight, game)}

        return Reading(read)

    def tag(self) -> Reading:
        """The last photo's name is dropped now, so that it cannot outlive a photo that fails."""
        self._need_extra()
        ticket = object()

        def expect() -> Recognizer:
            conversation = self._access.conversations.for_scan(None)
            menu = conversation.menu
            if not (isinstance(menu, CameraMenu) and menu.takes_photos_for):
                raise RefusedError(
                    "Answer the table's question first." if menu else "Start tagging by photo first."
                )
            conversation.send(ANYONE, Seen(ticket, None))
            return menu.takes_photos_for

        recognizer = self._access.change(expect)

        def read(picture: bytes) -> Json:
            sight: Sight | str = "That picture could not be read."
            try:
                sight = self._camera.read(picture, recognizer.has_enough)
            except InvalidError as error:
                sight = str(error)
                raise
            finally:
                self.show(Seen(ticket, sight))
            return {}

        return Reading(read, lambda reason: self.show(Seen(ticket, f"The photo did not arrive. {reason}")))

    def show(self, seen: Seen) -> None:
        """From any thread but the table's. It is dropped if no menu is waiting for it any more."""

        def send(_: object) -> None:
            if isinstance((conversation := self._access.conversations.for_scan(None)).menu, CameraMenu):
                conversation.send(ANYONE, seen)

        with suppress(RefusedError, RuntimeError):  # it has been spoken, or the table has closed
            self._access.act(ANYONE, send, None)

    def _need_extra(self) -> None:
        if not self._camera.installed:
            raise NotInstalledError(NOT_INSTALLED)
