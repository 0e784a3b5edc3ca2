"""Power-on: take up the saved game, or say that the table is ready for one."""

from controller.table.input.parts import Parts
from controller.table.storage.database import NewerFormatError, StorageError


def wake(table: Parts, *, first_start: bool) -> None:
    records, speech = table.records, table.speech
    if records.database.damaged or first_start:
        table.games.relist()
    speech.manner.apply()
    if records.database.damaged:
        speech.announce("The file of tags and settings was damaged. Its backup is in use, if it had one.")
    if (number := records.current_game) is not None:
        try:
            table.moves.resume_game(number)
            return
        except NewerFormatError:
            raise
        except StorageError as error:
            speech.announce(str(error))
            table.games.give_up_saved_game()
    speech.announce("The table is ready. Press Select for the menu, or start a game from a phone.")
