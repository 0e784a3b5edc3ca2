"""Menus that listen to the pads, and what they may say about a tag."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from controller.table.input.dialog import BackError, Menu, Scanned, Typed, latest_origin
from controller.table.input.parts import Parts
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


def is_secret(table: Parts, tag: Tag) -> bool:
    """Menus go to the loudspeaker and to every phone, so they must treat all such tags alike."""
    return tag.game != COMMAND and table.games.has_secrets


async def ask(table: Parts, menu: PadMenu) -> str | Typed:
    """For a question that no scan answers."""
    while not isinstance(answer := await menu, str | Typed):
        table.replies.refuse("Answer this first, or press Back.")
    return answer


async def pick(
    table: Parts,
    text: str,
    items: Mapping[str, str],
    *,
    start: str = "",
    lists: bool = True,
    either_pad: bool = False,
) -> str:
    return str(await ask(table, PadMenu(text, items, lists, start, either_pad=either_pad)))


async def scanned(text: str) -> str:
    """The id of the next tag on any pad."""
    answer = await PadMenu(text, {"cancel": "Cancel"}, lists=False, keys=("back",), either_pad=True)
    if not isinstance(answer, Scanned):
        raise BackError
    return answer.uid


async def new_sticker(table: Parts, text: str) -> str:
    while not check_new(table, uid := await scanned(text)):
        pass
    return uid


def check_new(table: Parts, uid: str) -> bool:
    """Whether this tag can be enrolled. If it cannot, the table says why."""
    if tag := table.tags.enrolled(uid):
        name = "" if is_secret(table, tag) else f", as {name_of(tag)}"
        table.replies.refuse(f"That one is already tagged{name}.")
        return False
    if uids.is_random(uid):
        table.replies.refuse("That is a phone or a bank card, whose number keeps changing. Use a sticker.")
        return False
    return True


async def warn_of_secrets(table: Parts) -> None:
    """Before anyone names a piece. One Select too many declines."""
    if not table.games.has_secrets:
        return
    text = (
        "This game has hidden pieces. Everyone will hear and see what you name. "
        "Going on needs a press at the table."
    )
    while await pick(table, text, {"cancel": "Not now", "reveal": "Name it for all to hear"}) == "reveal":
        if (await latest_origin()).at_table:
            return
        table.replies.refuse("That needs a press at the table.")
    raise BackError


def accept(table: Parts, words: str = "") -> None:
    table.speech.voice.play(Sound.ACCEPTED)
    table.replies.say(words)


def back_to_game(table: Parts) -> None:
    if table.games.current and table.games.game.prompt:
        table.announcer.say_prompt()
