"""Getting phones and earphones to their seats."""

from functools import partial

from controller.table.api import RefusedError
from controller.table.input.desk import Desk
from controller.table.input.dialog import Branch, branch
from controller.table.storage.folder import table_code
from engines.core.line import Line
from engines.core.setup import SeatKind


async def phones_menu(desk: Desk) -> None:
    items: dict[str, tuple[str, Branch]] = {"join": ("Address and code", partial(_say_how_to_join, desk))}
    seats = desk.crier.seats
    for number, seat in enumerate(desk.sitting.setup.seats if seats else (), 1):
        if seats and (seats.is_claimed(number) or seats.on_earphone(number)):
            items[f"release-{number}"] = (f"Release {seat.name}'s seat", partial(_release, desk, number))
        elif seat.kind is not SeatKind.COMPUTER and desk.crier.voice.has_earphone(number):
            items[f"earphone-{number}"] = (f"Earphone for {seat.name}", partial(_give_earphone, desk, number))
    await branch("Phones and earphones.", items)


async def _say_how_to_join(desk: Desk) -> None:
    spoken = desk.address.removeprefix("http://").rstrip("/").replace(".", " dot ").replace(":", ", colon ")
    desk.crier.reply(f"On this Wi-Fi, open {spoken}.")
    desk.crier.say_unrecorded(f"The code is {', '.join(table_code(desk.records.folder))}.")


async def _release(desk: Desk, seat: int) -> None:
    _need_press_at_table(desk)
    assert desk.crier.seats
    desk.crier.seats.release(seat)
    desk.crier.announce(
        Line(f"{desk.sitting.setup.seat(seat).name}'s seat is released. A phone may claim it.")
    )


async def _give_earphone(desk: Desk, seat: int) -> None:
    _need_press_at_table(desk)
    assert desk.crier.seats
    desk.crier.seats.give_earphone(seat)
    name = desk.sitting.setup.seat(seat).name
    desk.crier.announce(Line(f"{name} now listens on the earphone."))
    desk.crier.reply(f"This is {name}'s earphone.", seat)


def _need_press_at_table(desk: Desk) -> None:
    if not desk.at_table:
        raise RefusedError("That needs a press at the table.")
