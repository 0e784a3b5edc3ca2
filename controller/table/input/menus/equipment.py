"""Setting the table's devices up by ear, and switching it off."""

from contextlib import suppress
from functools import partial

from controller.table.api import RefusedError
from controller.table.game.secrecy import need_table
from controller.table.input.dialog import (
    BackError,
    Branch,
    Menu,
    Pressed,
    Used,
    branch,
    choose,
    confirm,
    latest_origin,
)
from controller.table.input.parts import Parts
from controller.table.origin import Origin
from controller.table.ports import LOUDSPEAKER, SHARED, Keyboards, Outputs, Role

NUMBERS = {"devices": 6, "shut-down": 9}
_SEATS = range(1, 9)
_NUMBERS = {"loudspeaker": 1, "earphones": 2, "take-back": 3, "readers": 4, "forget": 5}

Items = dict[str, tuple[str, Branch]]


def settings_items(table: Parts) -> Items:
    items: Items = {}
    if devices := _devices(table):
        numbers = {item: _NUMBERS[item] for item in devices}
        items["devices"] = ("Devices", partial(branch, "Devices.", devices, numbers=numbers))
    if table.fitted.shut_down:
        items["shut-down"] = ("Shut down", partial(_shut_down, table))
    return items


def _devices(table: Parts) -> Items:
    items: Items = {}
    if outputs := table.fitted.outputs:
        uses = {*table.equipment.outputs.values()}
        if len(outputs.loudspeakers()) > 1 or LOUDSPEAKER in uses:
            items["loudspeaker"] = ("Choose the loudspeaker", partial(_loudspeaker, table, outputs))
        if outputs.earphones():
            items["earphones"] = ("Give earphones to seats", partial(give_earphones, table, outputs))
        if uses - {LOUDSPEAKER}:
            items["take-back"] = ("Take every earphone back", partial(_take_back, table))
    if keyboards := table.fitted.keyboards:
        items["readers"] = ("Make a USB reader play or look", partial(_reader, table, keyboards))
        items["forget"] = ("Tell number pads and readers apart again", partial(_forget, table, keyboards))
    return items


async def find_loudspeaker(table: Parts, outputs: Outputs, *ways_out: str) -> bool:
    """The question comes from one output. What to press comes from all, since that one may be silent.

    False if one of the keys in `ways_out` was pressed.
    """
    table.replies.to_room = True
    found, place = outputs.loudspeakers(), 0
    items = {"yes": "Yes", "no": "No, try the next", "again": "Ask again"}
    try:
        while place < len(found):
            outputs.call(found[place], "Is this the loudspeaker?", everywhere=True)
            text = (
                f"Trying sound output {place + 1} of {len(found)}. "
                "If the loudspeaker now asks you a question, press Select. If not, press Next."
            )
            answer = await Menu(text, items, lists=False, takes_keys=("next", *ways_out))
            if isinstance(answer, Pressed) and answer.command in ways_out:
                return False
            if answer == "yes":
                await _need_hand(table)
                table.equipment.give_output(found[place], LOUDSPEAKER)
                table.speech.reply("That is the loudspeaker, from now on.")
                return True
            place += answer != "again"
    finally:
        outputs.hang_up()
    table.speech.reply(
        "That was the last, so nothing has changed. To try again, choose Settings, then Devices."
    )
    return True


async def _loudspeaker(table: Parts, outputs: Outputs) -> None:
    await _need_hand(table)
    await find_loudspeaker(table, outputs)


async def give_earphones(table: Parts, outputs: Outputs) -> None:
    await _need_hand(table)
    table.replies.to_room = True
    if outputs.undecided:
        await find_loudspeaker(table, outputs)
        if LOUDSPEAKER not in table.equipment.outputs.values():
            return
    spare = outputs.earphones()
    if not spare:
        raise RefusedError("No sound output is free for an earphone. Plug one in, and try again.")
    try:
        for place, output in enumerate(spare, 1):
            while not await _give_earphone(table, outputs, output, f"Earphone {place} of {len(spare)}"):
                pass
    finally:
        outputs.hang_up()
    table.speech.reply(
        "That was the last. Keep each earphone in its USB socket. "
        "In a game, a player takes theirs under Phones and earphones, in the menu."
    )


async def _give_earphone(table: Parts, outputs: Outputs, output: str, title: str) -> bool:
    """False if it must be asked about again."""
    seats = {f"seat-{seat}": label for seat, label in _seats(table).items() if not outputs.has_setting(seat)}
    shared = {} if outputs.has_setting(None) else {SHARED: "Passed round"}
    numbers = {item: int(item.removeprefix("seat-")) for item in seats} | dict.fromkeys(shared, 9)
    items = {"leave": "Leave it as it is", **seats, **shared, "nobody": "Nobody's", "again": "Ask again"}
    outputs.call(output, "Whose earphone is this?")
    text = f"{title} will now speak. Whoever hears it, press Next until you hear your seat, then Select."
    item = str(await Menu(f"{text} Select alone leaves it.", items, lists=False, numbers=numbers))
    await _need_hand(table)
    if item == "nobody":
        table.equipment.give_output(output, None)
        table.speech.reply("It is nobody's.")
    if item not in numbers:
        return item != "again"
    whose = "passed round" if item == SHARED else f"for {items[item].replace('Seat', 'seat', 1)}"
    outputs.call(output, f"This earphone will be {whose}.")
    with suppress(BackError):
        text = "Secrets will be spoken there. It will speak again. Is it heard only by its wearer?"
        if await choose(text, {"yes": "Yes", "no": "No"}) == "yes":
            await _need_hand(table)
            table.equipment.give_output(output, item.removeprefix("seat-"))
            table.speech.reply(f"That earphone is now {whose}.")
            return True
    return False


async def _take_back(table: Parts) -> None:
    await _need_hand(table)
    table.equipment.take_earphones_back()
    table.speech.announce("The earphones that were given by ear are now nobody's.")


def _seats(table: Parts) -> dict[int, str]:
    if game := table.games.current:
        return {seat: f"Seat {seat}, {game.setup.seat(seat).name}" for seat in game.setup.numbers}
    return {seat: f"Seat {seat}" for seat in _SEATS}


async def _reader(table: Parts, keyboards: Keyboards) -> None:
    table.replies.to_room = True
    used = await Menu("Lay any piece on that reader.", {"skip": "Skip"}, lists=False, takes_devices=True)
    if not isinstance(used, Used):
        return
    if not keyboards.is_reader(used.device):
        raise RefusedError(f"That {used.kind} is not a USB reader that was found by using it.")
    role = Role(await choose("What should it do?", {"play": "Play pieces", "look": "Only read them out"}))
    await _need_hand(table)
    keyboards.give(used.device, role)
    table.speech.announce(f"That is now a {role} reader.")


async def _forget(table: Parts, keyboards: Keyboards) -> None:
    if not await confirm("Forget which are number pads, and which are readers?"):
        raise BackError
    await _need_hand(table)
    keyboards.forget()
    table.speech.announce(
        "Press one key on each number pad. Then lay a piece on each reader, the play one first."
    )


async def _shut_down(table: Parts) -> None:
    if not await confirm("Shut the table down? Every move is saved."):
        raise BackError
    await _need_hand(table)
    table.speech.reply("One moment.")
    if shut_down := table.fitted.shut_down:
        shut_down()


def is_near(table: Parts, origin: Origin) -> bool:
    """A phone may be anywhere in the house. It will do only for a table with no keys, and never a seat's."""
    return origin.at_table or not (table.fitted.buttons or table.equipment.has_keypad or origin.seat)


async def _need_hand(table: Parts) -> None:
    if not is_near(table, origin := await latest_origin()):
        need_table(origin)
