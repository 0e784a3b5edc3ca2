"""Entering the numbers that are printed on the owner's pieces, in place of stand-ins."""

from collections.abc import Mapping
from contextlib import suppress

from controller.table.input.dialog import BackError, choose
from controller.table.input.parts import Parts
from engines.catalog import GAMES
from engines.core.box import BoxValue
from engines.core.english import listed


async def box_values_menu(table: Parts) -> None:
    games = {game.id: game.title for game in GAMES.values() if game.box_values}
    playing = table.games.current
    if playing and playing.definition.id in games:
        game = playing.definition
    else:
        game = GAMES[await choose("Box values for which game?", games)]
    await _enter(table, [*game.box_values.values()], "")


async def _enter(table: Parts, values: list[BoxValue], group: str) -> None:
    """The values of one group. With none, those outside any group, and then an item for each group."""
    here = {value.key: value for value in values if value.group == group}
    others = [] if group else dict.fromkeys(value.group for value in values if value.group)
    groups = {title.lower().replace(" ", "-"): title for title in others}
    text, lists, key = f"{group or 'Box values'}. They count from the next new game.", True, ""
    text += f" The list ends with {listed(groups.values())}." if groups else ""
    while True:
        entered = table.records.box_values
        labels = {key: _label(value, entered) for key, value in here.items()}
        start = key if group else next((key for key in labels if key not in entered), "")
        key = await choose(text, labels | groups, start=start, lists=lists)
        with suppress(BackError):
            if key in groups:
                await _enter(table, values, groups[key])
                continue
            printed = await _ask_number(here[key], entered)
            table.records.set_box_values({key: printed})
            onward = "Next goes on" if group else "Select takes the next stand-in"
            text, lists = f"{here[key].label} is {printed}. {onward}, and Back leaves.", False


def _label(value: BoxValue, entered: Mapping[str, int]) -> str:
    stands_in = not (value.confirmed or value.key in entered)
    return f"{value.label}: {value.given(entered)}" + ", a stand-in" * stands_in


async def _ask_number(value: BoxValue, entered: Mapping[str, int]) -> int:
    numbers = {str(number): str(number) for number in value.allowed}
    text = f"{value.label}, from {value.allowed[0]} to {value.allowed[-1]}?"
    start = value.given(entered) if value.group else value.value
    return int(await choose(text, numbers, start=str(start), lists=False))
