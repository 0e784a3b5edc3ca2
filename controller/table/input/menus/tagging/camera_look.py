"""A look through the USB camera, at a piece with no sticker. It is as secret as the look pad."""

from dataclasses import replace

from controller.table.input import questions
from controller.table.input.dialog import Seen
from controller.table.input.menus.tagging import camera_menu, naming
from controller.table.input.menus.tagging.camera_menu import LOOKING, CameraMenu
from controller.table.input.parts import Parts
from controller.table.tags import advice
from controller.table.tags.recognition import Recognizer
from controller.table.tags.sight import Sight


async def look(table: Parts) -> None:
    """The menu is public, so it is the same whatever is seen."""
    recognizer = Recognizer(await naming.game_in_hand(table))
    ticket, text = camera_menu.look(table, recognizer), LOOKING
    while (answer := await CameraMenu(text, {"again": "Look again", "done": "Done"})) != "done":
        if not isinstance(answer, Seen):
            ticket, text = camera_menu.look(table, recognizer), LOOKING
        elif answer.ticket is ticket and answer.sight:
            _tell(table, recognizer, answer.sight)
            text = "Select looks again, and Back leaves."


def _tell(table: Parts, recognizer: Recognizer, sight: Sight | str) -> None:
    if isinstance(sight, str):
        table.replies.refuse(sight)
    elif piece := (verdict := recognizer.judge(sight)).piece:
        tag = table.tags.find(table.tags.fresh(piece.id, recognizer.game.id, None))
        assert tag
        questions.look(table, tag)
    else:
        hides = table.games.has_secrets
        if hides:  # a guess could name what a look would not
            verdict = replace(verdict, candidates=())
        table.replies.say(advice.worded(verdict, sight, recognizer.game), private=hides)
