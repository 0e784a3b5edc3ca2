"""Browsing the index of the rules by ear."""

from collections.abc import Sequence
from functools import partial

from controller.table.game.rules_index import index_of
from controller.table.input.dialog import Menu, branch
from controller.table.input.parts import Parts
from engines.catalog import GAMES
from engines.core.english import slug
from engines.core.game import Game
from engines.core.rulebook import Entry, by_chapter


def entries(table: Parts, title: Game | None = None) -> list[Entry]:
    """The index of this title, or else of the open game's. With neither, it is empty."""
    current = table.games.current
    title = title or (current.definition if current else None)
    return index_of(title, current, table.records.box_values) if title else []


async def rules_menu(table: Parts) -> None:
    """The open game's, if there is one."""
    await (_chapters(table, table.games.game.definition) if table.games.current else any_rules(table))


async def any_rules(table: Parts) -> None:
    titles = {game.id: (game.title, partial(_chapters, table, game)) for game in GAMES.values()}
    await branch("The rules of which game?", titles, only_asks=True)


async def _chapters(table: Parts, title: Game) -> None:
    chapters = by_chapter(entries(table, title))
    items = {slug(name): (name, partial(_read, name, chapter)) for name, chapter in chapters.items()}
    await branch(f"Rules of {title.title}.", items, only_asks=True)


async def _read(name: str, chapter: Sequence[Entry]) -> None:
    """After each entry the list begins at the next, so that Select reads on and Next browses from there."""
    numbers = {entry.id: place for place, entry in enumerate(chapter, 1)}
    text, place = "", 0
    while True:
        titles = {entry.id: entry.title for entry in (*chapter[place:], *chapter[:place])}
        menu = Menu(text or f"{name}.", titles, lists=not text, only_asks=True, numbers=numbers)
        place = numbers[str(await menu)]
        entry = chapter[place - 1]
        if place == len(chapter):
            way_on = "That is the last. Back leaves."
        else:
            way_on = "" if text else "Select reads the next one, and Back leaves."
        text = f"{entry.title}. {entry.text} {way_on}".strip()
