"""What the table says unasked: the news of each change, and then the next question."""

from collections.abc import Iterable

from controller.table.game.open_game import News, OpenGame
from controller.table.game.saved_games import NO_GAME, SavedGames
from controller.table.output.chooser import Chooser
from controller.table.output.speech import Speech
from controller.table.output.tutor import Tutor
from engines.core.event import Viewer
from engines.core.line import Line, Verbosity


class Announcer:
    def __init__(self, games: SavedGames, speech: Speech, tutor: Tutor) -> None:
        self._games = games
        self._speech = speech
        self._tutor = tutor
        self._prompted = ("", 0)
        """The kind and seat of the last prompt."""

    def tell(self, news: Iterable[News], *, in_full: bool = False) -> None:
        for line, audience in news:
            for seat in audience or (None,):
                self._speech.announce(line, seat)
                self._teach(line, seat)
        self.say_prompt(in_full=in_full)

    def recap(self, seat: Viewer) -> None:
        """Where the game stands, for a loudspeaker or an earphone that has missed it."""
        game = self._games.current
        for line in game.recap() if game else ():
            self._speech.reply(line, seat)
        if seat is None or (game and game.asked == seat):
            self.say_prompt()

    def say_prompt(self, *, in_full: bool = True) -> None:
        """Its cue as it comes up; the whole question when people have lost the thread."""
        game, speech = self._games.current, self._speech
        if game is None or game.prompt is None or game.question is None:
            if in_full or game:
                speech.reply("The game is over. Press Select for the menu." if game else NO_GAME)
            return
        prompt, question = game.prompt, game.question
        if in_full or prompt.private:
            speech.reply(question.text)
        again, self._prompted = self._prompted == (prompt.kind, prompt.seat), (prompt.kind, prompt.seat)
        cue = (question.again if again else None) or question.cue
        if cue and (prompt.private or not in_full):
            speech.reply(cue, game.private_to)
            self._teach(cue, game.private_to)
        if question.lists:
            offer = prompt_chooser(game).offer(question.short)
            speech.reply(offer.at(Verbosity.FULL) if in_full else offer, game.private_to)
        if tip := self._tutor.tip_for(prompt, question):
            speech.announce(tip)

    def _teach(self, line: Line, seat: Viewer) -> None:
        """Only public lines teach: a lesson that was missing later would tell what a seat had heard."""
        game = self._games.current
        if game and seat is None and (lesson := self._tutor.rule_for(game.id, line, game.engine.guide.rules)):
            self._speech.announce(lesson)


def prompt_chooser(game: OpenGame | None) -> Chooser:
    if game is None or game.prompt is None or game.question is None:
        return Chooser({})
    labels = {option: game.question.labels[option] for option in game.prompt.options}
    # No draw or roll is likelier than another, so Select must not guess one.
    first_is_default = not game.prompt.real or len(labels) == 1
    return Chooser(labels, first_is_default=first_is_default, fixed=game.question.numbers)
