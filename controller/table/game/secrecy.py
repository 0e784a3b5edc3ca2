"""What needs a hand at the table, where the other players can see it, and cannot be done from a phone.

Taking back an answer is one such thing if anyone has learned a secret from it, since a player could
otherwise peek, undo, and choose again.
"""

from controller.table.api import ForbiddenError, RefusedError
from controller.table.game.open_game import OpenGame
from controller.table.origin import Origin
from engines.core.knowledge import anyone_learned


def need_table(origin: Origin) -> None:
    if not origin.at_table:
        raise RefusedError("That needs a press at the table.")


def check_prompt(game: OpenGame | None, origin: Origin) -> None:
    if game and game.private_to not in (None, origin.seat):
        raise ForbiddenError("Only that seat's phone, or the table's own controls, may answer this.")


def check_answer(game: OpenGame, origin: Origin) -> None:
    if game.match.correcting and game.private_to and not origin.at_table:
        raise RefusedError("That corrects a hidden card, so do it at the table.")


def check_undo(game: OpenGame, origin: Origin) -> None:
    if game.step.secret and not origin.at_table:
        raise _refusal("Undo")
    check_return(game, origin, game.file.current - 1, "Undo")


def check_return(game: OpenGame, origin: Origin, number: int, command: str) -> None:
    """For going back to an earlier step. It is worked out here and now, so it holds for old saves too."""
    if game.hides and not origin.at_table:
        for later in range(game.file.current, number, -1):
            before, after = game.file.step(later - 1), game.file.step(later)
            if (after.secret and not after.half_made) or anyone_learned(
                game.definition, game.setup, game.restore(before), game.restore(after), after.answers
            ):
                raise _refusal(command)


def _refusal(command: str) -> RefusedError:
    return RefusedError(f"That involved a hidden card, so press {command} at the table.")
