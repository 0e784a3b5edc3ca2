"""Power-on: say what the data folder has lost, then take up the saved game or say that the table is ready."""

from collections.abc import Iterator
from contextlib import suppress

from controller.table.game.saved_games import Relisting
from controller.table.input.menus import set_up, welcome
from controller.table.input.parts import Parts
from controller.table.storage.database import Loss, NewerFormatError, StorageError
from controller.table.storage.records import Records
from engines.core.english import listed

_MOST_NAMED = 3
_LOSSES = {
    Loss.RESTORED: "The file of tags and settings was damaged or missing, so its backup is in use. "
    "A tag or setting that was changed in its last moments may be lost.",
    Loss.EMPTIED: "The file of tags and settings was lost, and so was its backup. "
    "The enrolled tags, the box values and the speech settings went with it.",
    Loss.PUT_BACK: "Files in the data folder were deleted while the table was running. "
    "The table has saved its tags, its settings and any open game again.",
}


def wake(table: Parts) -> None:
    records, speech = table.records, table.speech
    speech.manner.apply()
    _tell_losses(table, records.database.loss)
    _tell_unknown_preferences(table)
    if (number := records.current_game) is not None:
        try:
            set_up.resume(table, number)
            return
        except NewerFormatError:
            speech.announce(
                f"The saved game, {records.game_label(number)}, needs a newer tablecrier. "
                "It is kept as it is, and can be played on after an upgrade."
            )
            table.games.pass_lost_revisions()  # it stays the current game, until another is begun
        except StorageError as error:
            speech.announce(str(error))
            table.games.give_up_saved_game()
    speech.announce(f"The table is ready. {welcome.invitation(table)}")


def tell_of_deletion(table: Parts) -> None:
    """In play, once the open files have been put back."""
    with suppress(StorageError):  # health shows it, and the next start tells the rest
        _tell_losses(table, Loss.PUT_BACK)


def _tell_losses(table: Parts, loss: Loss | None) -> None:
    """Each loss stays on record until it has been announced, so a start that is cut short hides none."""
    records, announce = table.records, table.speech.announce
    database = records.database
    cut_short = database.fact("searching")
    if loss:
        announce(_LOSSES[loss])
        if loss is Loss.EMPTIED and not records.every_tag():
            announce("Import the tags from a tag file, or tag the pieces again from the menu.")
        database.set(searching=True)
    games = table.games.relist()
    if cut_short:
        announce("The search for saved games was interrupted last time. It is finished now.")
    for sentence in _about_games(records, games, loss):
        announce(sentence)
    if games.lost:
        records.unlist_games(games.lost)
    if loss or cut_short:
        database.set(loss=None, searching=None)
        database.back_up()


def _about_games(records: Records, games: Relisting, loss: Loss | None) -> Iterator[str]:
    if found := len(records.listed_games()) if loss is Loss.EMPTIED else games.found:
        yield f"{_saved_games(found)} been found again."
    if games.ruined:
        yield f"{_saved_games(games.ruined)} been lost to damaged files."
    if games.lost:
        names = f": {'; '.join(games.lost.values())}" if len(games.lost) <= _MOST_NAMED else ""
        yield f"{_saved_games(len(games.lost))} been deleted, and cannot be resumed{names}."


def _saved_games(count: int) -> str:
    return "One saved game has" if count == 1 else f"{count} saved games have"


def _tell_unknown_preferences(table: Parts) -> None:
    """Once, and not at every start."""
    database, unknown = table.records.database, table.records.unknown_preferences
    if unknown == database.fact("unknown preferences", {}):
        return
    if names := [name.replace("_", " ")[:40] for name in unknown]:
        named = [*names[:_MOST_NAMED], "others"] if len(names) > _MOST_NAMED else names
        table.speech.announce(
            f"This tablecrier does not understand what is saved for {listed(named)}, so it uses its usual "
            "settings there. What was saved is kept for a newer release."
        )
    database.set(**{"unknown preferences": unknown})
