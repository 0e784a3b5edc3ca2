"""Stickers, and the way into the Tags menu."""

from contextlib import closing
from itertools import count

from controller.table.storage.records import Records

_serial = count(1)


def sticker():
    return f"04{next(_serial):06X}D4E580"


def stickers(how_many):
    return [sticker() for _ in range(how_many)]


def open_tags(rig, *items):
    """Gives what the last item brought."""
    rig.press("menu")
    return [rig.pick(item) for item in ("tags", *items)][-1]


def stored(folder):
    with closing(Records(folder, recover=False)) as records:
        return {tag.uid: tag for tag in records.every_tag()}


def names(rig):
    return {uid: tag.piece for uid, tag in stored(rig.folder).items()}


def store(rig, *tags):
    with closing(Records(rig.folder, recover=False)) as records:
        records.change_tags(tags)


def start_drawing(rig, game="castle-panic"):
    """A game in which Ann is about to draw real cards into an empty hand."""
    rig.start(game, chance={"cards": "table"}, position={"phase": "draw-up", "hands": [[], []]})
