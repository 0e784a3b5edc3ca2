"""The introduction's first steps: the owner finds each control by touch. None waits for a broken one."""

from collections.abc import Mapping
from typing import NamedTuple

from controller.table.commands import COMMANDS
from controller.table.input.dialog import Menu, Pressed, Scanned
from controller.table.input.menus.steps import ITEMS
from controller.table.input.menus.tagging.pads import PadMenu
from controller.table.input.parts import Parts
from controller.table.ports import Role

SKIP_KEY = "undo"
"""Back, held down."""
_ANY_KEY = frozenset((*COMMANDS, *"0123456789", "done")) - {"repeat"}
_PRESSES_TO_GIVE_UP = 3


class Key(NamedTuple):
    name: str
    does: str
    find: str = "Feel its shape, and then press another of the three buttons."


_NEXT, _SELECT = "It reads the choices, one by one.", "It takes the choice that you have just heard."
_BACK = "It goes back a step, or opens the menu. Held down, it is Undo, and it also skips this introduction."
_BUTTONS = {
    "select": Key("Select", f"{_SELECT} Held down, it repeats what was said."),
    "next": Key("Next", f"{_NEXT} Held down, it stops the speech."),
    "back": Key("Back", _BACK),
}
_KEYPAD = {
    "5": Key(
        "the digit 5",
        "A digit takes the choice with that number. The digit 1 is at the bottom left, above zero.",
        "Find the key with a small bump, in the middle of the number pad, and press it.",
    ),
    "select": Key("Select", _SELECT, "Press Enter, the tall key at the bottom right."),
    "next": Key("Next", _NEXT, "Press Plus, the key above Enter."),
    "back": Key("Back", _BACK, "Press Minus, the key above Plus."),
    "ask": Key("Ask", "It opens the questions about the game.", "Press Star, the key above the digit 9."),
    "stop": Key(
        "Stop",
        "It stops the speech. Held down, it repeats what was said.",
        "Press Slash, the key above the digit 8.",
    ),
    "done": Key("Done", "It ends your turn.", "Press Dot, the key below the digit 3."),
}
_PADS = {
    Role.PLAY: ("A piece that you lay there is played.", "a raised bar"),
    Role.LOOK: ("A piece that you lay there is only read out.", "three dots"),
}


async def buttons(table: Parts, first: Pressed | None) -> str:
    lead = "Three buttons work this table. Press any one, and I will name it."
    item = await _keys(table, _BUTTONS, lead, first, on_keypad=False)
    if item == "on" and table.fitted.talk_button:
        table.speech.reply("The fourth button is Talk. Hold it down while you speak to the table.")
    return item


async def keypad(table: Parts, first: Pressed | None) -> str:
    return await _keys(table, _KEYPAD, _KEYPAD["5"].find, first, on_keypad=True)


async def _keys(
    table: Parts, keys: Mapping[str, Key], text: str, first: Pressed | None, *, on_keypad: bool
) -> str:
    say, left, run = table.speech.reply, dict(keys), list[Pressed]()
    taken = _ANY_KEY if on_keypad else _ANY_KEY - {"stop"}
    first = first if first and first.on_keypad == on_keypad else None
    while left:
        key, first = first or await Menu(text, ITEMS, lists=False, takes_keys=taken), None
        if not isinstance(key, Pressed):
            return str(key)
        if key.command == SKIP_KEY:
            return "skip"
        if key.on_keypad != on_keypad:
            if key.command in ("select", "back"):
                return "on" if key.command == "select" else "before"
            these = "number pad" if on_keypad else "buttons"
            say(f"That was not on the {these}. Select there goes on without the {these}.")
            continue
        run = [*run, key] if key in run else [key]
        if found := left.pop(key.command, None):
            say(f"That is {found.name}. {found.does}")
            run.clear()
        elif len(run) < _PRESSES_TO_GIVE_UP:
            again = "twice" if len(run) == 1 else "once"
            say(f"That is {_name(keys, key.command)}. If a key does not answer, press this one {again} more.")
        else:
            say(f"Going on without {left.pop(next(iter(left))).name}. Have it checked.")
            run.clear()
        text = next((each.find for each in left.values()), "")
    return "on"


def _name(keys: Mapping[str, Key], command: str) -> str:
    if command in keys:
        return keys[command].name
    return f"the digit {command}" if command.isdecimal() else "a key that is held down"


async def terminal() -> str:
    text = (
        "This table has no buttons, so use its terminal or a phone. Type the number or the name of a choice, "
        "then Enter. Where I say to press Select, Next or Back, type that word. Type select now."
    )
    return str(await Menu(text, ITEMS, lists=False))


async def pads(table: Parts) -> str:
    left = [role for role in Role if role in table.fitted.pads]
    how = "Lay a spare sticker in its middle, with its backing still on. Or press Select to go on."
    while left:
        mark = _PADS[left[0]][1]
        text = f"Find the {left[0]} pad. A printed one is a tray with {mark} on its front rim. {how}"
        answer = await PadMenu(text, ITEMS, lists=False, either_pad=True, takes_keys=(SKIP_KEY,))
        if not isinstance(answer, Scanned):
            return "skip" if isinstance(answer, Pressed) else str(answer)
        table.speech.reply(f"That is the {answer.role} pad. {_PADS[answer.role][0]}")
        left, how = [role for role in left if role is not answer.role], "Move the sticker there."
    if Role.LOOK not in table.fitted.pads:
        table.speech.reply("To hear a piece without playing it, choose Look at a piece in the menu.")
    table.speech.reply("Take the sticker off.")
    return "on"
