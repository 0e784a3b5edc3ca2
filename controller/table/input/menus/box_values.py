"""Entering the numbers that are printed on the owner's pieces, in place of stand-ins."""

from contextlib import suppress

from controller.table.input.dialog import BackError, choose
from controller.table.input.parts import Parts
from engines.catalog import GAMES
from engines.core.box import BoxValue


async def box_values_menu(table: Parts) -> None:
    games = {game.id: game.title for game in GAMES.values() if game.box_values}
    playing = table.games.current
    if playing and playing.definition.id in games:
        game = playing.definition
    else:
        game = GAMES[await choose("Box values for which game?", games)]
    text, lists = "Box values. They count from the next new game.", True
    while True:
        entered = table.records.box_values
        labels = {key: _label(value, entered.get(key)) for key, value in game.box_values.items()}
        waiting = next((key for key in labels if key not in entered), "")
        value = game.box_values[await choose(text, labels, start=waiting, lists=lists)]
        with suppress(BackError):
            printed = await _ask_number(value)
            table.records.set_box_values({value.key: printed})
            text, lists = (
                f"{value.label} is {printed}. Select takes the next stand-in, and Back leaves.",
                False,
            )


def _label(value: BoxValue, entered: int | None) -> str:
    if entered is None:
        return f"{value.label}: {value.value}" + ("" if value.confirmed else ", a stand-in")
    return f"{value.label}: {entered}"


async def _ask_number(value: BoxValue) -> int:
    numbers = {str(number): str(number) for number in value.allowed}
    text = f"{value.label}, from {value.allowed[0]} to {value.allowed[-1]}?"
    return int(await choose(text, numbers, start=str(value.value), lists=False))
