"""Menus that listen to the pads, and what they may say about a tag."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from controller.table.input.desk import Desk
from controller.table.input.dialog import BackError, Menu, Scanned, Typed
from controller.table.storage.records import Tag
from controller.table.tags import uids
from controller.table.tags.registry import COMMAND, name_of
from engines.core.line import Sound

KEYS = frozenset(("next", "previous", "select", "back", "undo", "menu", "stop", "repeat", *"123456789"))


@dataclass(frozen=True)
class PadMenu(Menu):
    """While it is open, no scan reaches the game."""

    takes_scans: bool = True
    keys: Collection[str] = KEYS
    """The command cards that work this menu. Any other is scanned like a piece."""
    either_pad: bool = False
    """Whether it takes the look pad's scans too."""


def has_secrets(desk: Desk) -> bool:
    sitting = desk.shelf.sitting
    return sitting is not None and sitting.prompt is not None and sitting.game.hides(sitting.setup)


def is_secret(desk: Desk, tag: Tag) -> bool:
    """Menus go to the loudspeaker and to every phone, so they must treat all such tags alike."""
    return tag.game != COMMAND and has_secrets(desk)


async def ask(desk: Desk, menu: PadMenu) -> str | Typed:
    """For a question that no scan answers."""
    while isinstance(answer := await menu, Scanned):
        desk.crier.refuse("Answer this first, or press Back.")
    return answer


async def pick(
    desk: Desk, text: str, items: Mapping[str, str], *, start: str = "", lists: bool = True
) -> str:
    return str(await ask(desk, PadMenu(text, items, lists, start)))


async def scanned(text: str) -> str:
    """The id of the next tag on any pad."""
    answer = await PadMenu(text, {"cancel": "Cancel"}, lists=False, keys=("back",), either_pad=True)
    if not isinstance(answer, Scanned):
        raise BackError
    return answer.uid


async def new_sticker(desk: Desk, text: str) -> str:
    while not check_new(desk, uid := await scanned(text)):
        pass
    return uid


def check_new(desk: Desk, uid: str) -> bool:
    """Whether this tag can be enrolled. If it cannot, the table says why."""
    if tag := desk.tags.enrolled(uid):
        name = "" if is_secret(desk, tag) else f", as {name_of(tag)}"
        desk.crier.refuse(f"That one is already tagged{name}.")
        return False
    if uids.is_random(uid):
        desk.crier.refuse("That is a phone or a bank card, whose number keeps changing. Use a sticker.")
        return False
    return True


async def warn_of_secrets(desk: Desk) -> None:
    """Before anyone names a piece. One Select too many declines."""
    if not has_secrets(desk):
        return
    text = (
        "This game has hidden pieces. Everyone will hear and see what you name. "
        "Going on needs a press at the table."
    )
    while await pick(desk, text, {"cancel": "Not now", "reveal": "Name it for all to hear"}) == "reveal":
        if desk.at_table:
            return
        desk.crier.refuse("That needs a press at the table.")
    raise BackError


def accept(desk: Desk, words: str = "") -> None:
    desk.crier.voice.play(Sound.ACCEPTED)
    desk.crier.reply(words)


def back_to_game(desk: Desk) -> None:
    if desk.shelf.sitting and desk.sitting.prompt:
        desk.say_prompt()
