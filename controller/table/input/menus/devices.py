"""Giving pads and keypads to seats, by using them."""

from functools import partial

from controller.table.game.secrecy import need_table
from controller.table.input.dialog import Branch, Menu, Used, branch, latest_origin
from controller.table.input.parts import Parts
from engines.core.setup import SeatKind

_HOW = "lay any piece on your pad, or press a digit on your keypad"


async def devices_menu(table: Parts) -> None:
    setup = table.games.game.setup
    people = [seat for seat in setup.numbers if setup.seat(seat).kind is not SeatKind.COMPUTER]
    items: dict[str, tuple[str, Branch]] = {
        "everyone": ("Each player in turn", partial(_give, table, people))
    }
    items |= {f"seat-{n}": (f"For {setup.seat(n).name}", partial(_give, table, [n])) for n in people}
    if table.devices.any_given:
        items["share"] = ("Share them all again", partial(_share, table))
    await branch("Pads and keypads.", items)


async def _give(table: Parts, seats: list[int]) -> None:
    game = table.games.game
    table.replies.to_room = True
    for seat in seats:
        name = game.setup.seat(seat).name
        answer = await Menu(
            f"{name}, {_HOW}. Select skips this.", {"skip": "Skip"}, False, takes_devices=True
        )
        if isinstance(answer, Used):
            table.devices.give(answer.device, seat)
            table.speech.announce(f"That {answer.kind} is now {name}'s.")
    table.announcer.say_where(None)


async def _share(table: Parts) -> None:
    need_table(await latest_origin())
    table.devices.share_all()
    table.speech.announce("Every pad and keypad is shared again.")
