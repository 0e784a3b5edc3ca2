"""A lesson's practice game. The real rules play it, but it is never saved, published or open at the table."""

from controller.table.game.open_game import OpenGame
from controller.table.game.request import read_request
from engines.core.game import Game
from engines.core.lesson import LEARNER, Do, Step
from engines.core.line import Line


def practice_at(definition: Game, place: int) -> OpenGame:
    """As it stands before that step. It is played afresh, so the learner can go back, or skip ahead."""
    game, _ = OpenGame.deal(definition, read_request(definition.lesson.request, {}))
    for step in definition.lesson.steps[:place]:
        play(game, step)
    return game


def play(game: OpenGame, step: Step) -> list[Line]:
    """What the learner would hear of it in a real game, less the slots of a card rack."""
    if not isinstance(step, Do):
        return []
    news = []
    for answer in (step.answer, *step.then):
        if not (game.prompt and answer in game.prompt.options):
            raise LookupError(f"The lesson's answer {answer} is not on offer")
        game.step, told = game.work_out([answer])
        news += told
    heard = (line for line, audience in news if audience is None or LEARNER in audience)
    return [Line(line.text, sound=line.sound) for line in heard if line.text and not line.for_seat]
