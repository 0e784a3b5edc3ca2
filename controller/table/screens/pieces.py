"""What a finger on the drawn game needs: marks, a look at a card, and mending a piece."""

from collections.abc import Sequence
from dataclasses import asdict

from controller.table.origin import Origin
from controller.table.screens.access import TableAccess
from engines.core.errors import InvalidError
from engines.core.game import Game
from engines.core.marks import Marks
from engines.core.setup import Json


class Pieces:
    def __init__(self, access: TableAccess) -> None:
        self._access = access
        self._games = access.parts.games
        self._marks: Json = {}

    def marks(self) -> Json:
        """Every phone asks after every answer, so they are worked out once."""

        def work_out() -> Json:
            game, revision = self._games.current, self._games.revision
            if self._marks.get("revision") != revision:
                marks = game.engine.guide.marks(game.state, game.prompt) if game else Marks()
                self._marks = {"revision": revision, **asdict(marks)}
            return self._marks

        return self._access.run(work_out)

    def look(self, origin: Origin, card: str) -> list[str]:
        def describe() -> list[str]:
            game = self._games.game
            if not _is_card(game.definition, card):
                raise InvalidError(f"{game.definition.title} has no piece {card[:40]!r}.")
            return [*filter(None, game.engine.guide.look(game.state, game.prompt, card, origin.seat).parts)]

        return self._access.run(describe)

    def correct(self, origin: Origin, answers: Sequence[str], revision: int | None) -> Json:
        return self._access.act(origin, lambda _: self._access.parts.moves.correct(origin, answers), revision)


def _is_card(game: Game, card: str) -> bool:
    """A card with printed values has them in its id, after its piece's."""
    return card in game.pieces or any(
        piece.values and card.startswith(f"{piece.id}-") for piece in game.pieces.values()
    )
