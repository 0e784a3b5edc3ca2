"""How an option is listed: what the players are told, and the addon that each of its settings makes."""

from collections.abc import Callable

from engines.castle_panic.box import Addon
from engines.castle_panic.rules.play import Play
from engines.core.game import GameOption

OFF = "off"
Entry = tuple[GameOption, Callable[[str], Addon[Play]] | None]


def switch(label: str, text: str, addon: Callable[[], Addon[Play]] | None) -> Entry:
    return GameOption(label, text), (lambda _: addon()) if addon else None


def choice(label: str, text: str, choices: dict[str, str], addon: Callable[[str], Addon[Play]]) -> Entry:
    return GameOption(label, text, OFF, {OFF: "off", **choices}), addon
