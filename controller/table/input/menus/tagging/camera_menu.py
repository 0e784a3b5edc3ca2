"""What the camera's menus share: waiting for a picture, and the numbers that are printed on a piece."""

from collections.abc import Sequence
from dataclasses import dataclass

from controller.table.input.dialog import Seen
from controller.table.input.menus.tagging import pads
from controller.table.input.menus.tagging.pads import PadMenu
from controller.table.input.parts import Parts
from controller.table.tags.recognition import Recognizer

LOOKING = "Looking."
_UNKNOWN = "unknown"


@dataclass(frozen=True)
class CameraMenu(PadMenu):
    """It may also be answered with `Seen`."""

    lists: bool = False
    either_pad: bool = True
    takes_photos_for: Recognizer | None = None


def look(table: Parts, recognizer: Recognizer) -> object:
    """Has the USB camera look. Only the `Seen` with the ticket that this returns is the answer."""
    ticket = object()
    table.camera.look(recognizer.has_enough, lambda sight: table.show(Seen(ticket, sight)))
    return ticket


def highest(numbers: Sequence[int]) -> int | None:
    """A token's numbers count up from 1, so one that stands far above the rest was misread."""
    return max((each for place, each in enumerate(numbers, 1) if 2 * place >= each), default=None)


async def ask_value(table: Parts, label: str, allowed: range, read: int | None) -> int | None:
    """Select takes what was read. None leaves the stand-in, for someone who cannot see the piece."""
    items = {"0": "No", "1": "Yes"} if allowed == range(2) else {str(each): str(each) for each in allowed}
    numbers = {item: int(item) for item in items}
    numbers[_UNKNOWN] = next(digit for digit in range(10) if digit not in allowed)
    enter = "enter 1 for yes, 0 for no" if allowed == range(2) else "enter the number"
    if read is not None and read in allowed:
        text, start = f"{label}: I read {read}. Select takes that, or {enter}.", str(read)
    else:
        text, start = f"{label}: I cannot read that. Select keeps the stand-in, or {enter}.", _UNKNOWN
    items[_UNKNOWN] = "Keep the stand-in"
    item = await pads.ask(table, PadMenu(text, items, False, start, numbers=numbers, either_pad=True))
    return None if item == _UNKNOWN else int(str(item))
