"""Getting phones and earphones to their seats."""

from collections.abc import Iterable
from functools import partial

from controller.table.game.secrecy import need_table
from controller.table.input.dialog import Branch, branch, latest_origin
from controller.table.input.menus.devices import devices_menu
from controller.table.input.parts import Parts
from controller.table.storage.folder import table_code
from engines.core.setup import SeatKind

_UNREACHABLE = (
    "Phones cannot reach the table, since it is on no network. Connect it to your Wi-Fi, or by cable, "
    "or set up its hotspot. If it is connected, check the web host in its settings. Play can go on meanwhile."
)


async def phones_menu(table: Parts) -> None:
    items: dict[str, tuple[str, Branch]] = {"join": ("Address and code", partial(say_how_to_join, table))}
    if game := table.games.current:
        for number, seat in enumerate(game.setup.seats, 1):
            if game.seats.is_claimed(number) or game.seats.on_earphone(number):
                items[f"release-{number}"] = (f"Release {seat.name}'s seat", partial(_release, table, number))
            elif seat.kind is not SeatKind.COMPUTER and table.speech.voice.has_earphone(number):
                give = partial(_give_earphone, table, number)
                items[f"earphone-{number}"] = (f"Earphone for {seat.name}", give)
        items["pads"] = ("Pads and keypads", partial(devices_menu, table))
    await branch("Phones and earphones.", items, numbers=_numbers(items))


def _numbers(items: Iterable[str]) -> dict[str, int]:
    """A seat's item follows the first, in seat order, whether or not the other seats have one."""
    seats = {item: item.rpartition("-")[2] for item in items}
    numbers = {item: int(seat) + 1 for item, seat in seats.items() if seat.isdecimal()}
    return {"join": 1, **({} if 9 in numbers.values() else {"pads": 9}), **numbers}


async def say_how_to_join(table: Parts) -> None:
    places = [url.removeprefix("http://").rstrip("/") for url in table.addresses]
    named = [place for place in places[1:] if place.partition(":")[0].endswith(".local")]
    spoken = ", or ".join(places[:1] + named[:1]).replace(".", " dot ").replace(":", ", colon ")
    table.speech.reply(f"On this Wi-Fi, open {spoken}." if places else _UNREACHABLE)
    table.speech.say_unrecorded(f"The code is {', '.join(table_code(table.records.folder))}.")


async def _release(table: Parts, seat: int) -> None:
    need_table(await latest_origin())
    game = table.games.game
    if game.seats.on_earphone(seat):
        table.speech.manner.players.remember(game.setup.seat(seat).name, earphone=False)
    game.seats.release(seat)
    table.speech.announce(f"{game.setup.seat(seat).name}'s seat is released. A phone may claim it.")


async def _give_earphone(table: Parts, seat: int) -> None:
    need_table(await latest_origin())
    game = table.games.game
    game.seats.give_earphone(seat)
    name = game.setup.seat(seat).name
    table.speech.manner.players.remember(name, earphone=True)
    table.speech.announce(f"{name} now listens on the earphone. On {name}'s turn, the keys speak there.")
    table.speech.reply(f"This is {name}'s earphone.", seat)
