"""The owner's boxes: how far their tagging has got, mending it, and the numbers printed on their pieces."""

from collections.abc import Mapping

from controller.table.api import RefusedError
from controller.table.game.request import game_named
from controller.table.input.menus.tagging import by_camera, enrollment, mending, naming
from controller.table.origin import ANYONE
from controller.table.screens.access import TableAccess
from controller.table.storage.records import Bookmark
from controller.table.tags import kit
from engines.core.errors import InvalidError
from engines.core.game import Game, Piece
from engines.core.setup import Json

_MENDING = {"replace": mending.replace_sticker, "rename": mending.rename_or_forget, "teach": mending.teach}


class Boxes:
    def __init__(self, access: TableAccess) -> None:
        self._access = access
        self._table = access.parts

    def checklist(self, game_id: str) -> Json:
        game, records = game_named(game_id), self._table.records
        tags, bookmark = self._access.run(lambda: (records.tags(), records.bookmark))
        tally, pieces = kit.Tally(tags), kit.pieces(game)
        return {
            "game": game.id,
            "tagged": sum(piece.count - tally.lacks(piece) for piece in pieces),
            "count": sum(piece.count for piece in pieces),
            "next": (bookmark.piece or None) if bookmark and bookmark.game == game.id else None,
            "by_camera": bool(bookmark and bookmark.by_camera),
            "pieces": [
                {
                    "id": piece.id,
                    "name": piece.name,
                    "group": piece.group,
                    "count": piece.count,
                    "tagged": tally.has(piece),
                }
                for group in kit.groups(game).values()
                for piece in group
            ],
        }

    def start_job(self, job: str, game_id: str, piece_id: str | None) -> None:
        """It runs as the table's own menu, so the loudspeaker and the buttons follow it too."""
        game = game_named(game_id)
        piece = _piece(game, piece_id) if piece_id else None
        group = piece.group if piece and piece.group == kit.COMMAND_CARDS else ""

        def start() -> None:
            if job == "camera":
                by_camera.need_camera(self._table)
            bookmark = Bookmark(game.id, job == "guided", group, piece_id or "", by_camera=job == "camera")
            if job not in _MENDING:
                self._table.records.set_bookmark(bookmark)
            script = (
                _MENDING[job](self._table) if job in _MENDING else enrollment.resume(self._table, bookmark)
            )
            self._access.conversations.of(None).open(ANYONE, script)

        self._access.change(start)

    def forget(self, game_id: str, piece_id: str) -> None:
        piece = _piece(game_named(game_id), piece_id)

        def forget_copies() -> None:
            if self._table.games.has_secrets:
                raise RefusedError(
                    "That could give away a hidden piece, so it must wait until the game is over."
                )
            self._table.records.change_tags(remove=[tag.uid for tag in naming.copies(self._table, piece)])
            self._table.speech.announce(f"The tags of {piece.name} are forgotten.")

        self._access.change(forget_copies)

    def enter_values(self, game_id: str, values: Mapping[str, int]) -> None:
        """All of them, or none."""
        game = game_named(game_id)
        faults = []
        for key, number in values.items():
            if (value := game.box_values.get(key)) is None:
                faults.append(f"{game.title} has no box value {key[:40]!r}.")
            elif number not in value.allowed:
                faults.append(f"{value.label} must be from {value.allowed[0]} to {value.allowed[-1]}.")
        if faults:
            raise InvalidError(*faults)
        self._access.run(lambda: self._table.records.set_box_values(values))


def _piece(game: Game, piece: str) -> Piece:
    found = (each for group in kit.groups(game).values() for each in group if each.id == piece)
    if (first := next(found, None)) is None:
        raise InvalidError(f"{game.title} has no piece or command card {piece[:40]!r}.")
    return first
