"""What the table does when nobody does anything: one gentle reminder, or the answer that silence gives."""

from controller.table.input.conversation import Conversations
from controller.table.input.parts import Parts

PAUSE_SECONDS = 2.5
REMINDER_SECONDS = 30


class Pace:
    """Time counts from the last input, or from the end of the speech if that is later."""

    def __init__(self, table: Parts, conversations: Conversations) -> None:
        self._table = table
        self._conversations = conversations
        self._since = table.clock()
        self._reminded = -1

    def hear_input(self) -> None:
        self._since = self._table.clock()

    def tick(self) -> None:
        table, game = self._table, self._table.games.current
        question = game.question if game else None
        if game is None or question is None:
            return
        if self._conversations.of(None).menu or not table.speech.voice.wait_until_quiet(0):
            self.hear_input()
            return
        waited = table.clock() - self._since
        if question.lapses_to and waited >= PAUSE_SECONDS and not game.can_redo:  # Undo asks for time
            self.hear_input()
            table.speech.hear_input(None, None)
            table.moves.lapse(question.lapses_to)
        elif question.reminder and waited >= REMINDER_SECONDS and self._reminded != table.games.revision:
            self._reminded = table.games.revision
            table.speech.reply(question.reminder, table.speech.channels.of(game.asked))
