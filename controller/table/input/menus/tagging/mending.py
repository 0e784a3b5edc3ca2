"""One tag at a time, in the middle of a game if need be."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from controller.table.api import RefusedError
from controller.table.input.dialog import BackError, branch
from controller.table.input.menus.tagging import naming, pads
from controller.table.input.parts import Parts
from controller.table.storage.records import Tag
from controller.table.tags import kit
from controller.table.tags.registry import name_of, piece_of
from engines.core.english import sentence
from engines.core.game import Piece

_NOT_TAGGED = "I do not know that tag."


async def teach(table: Parts) -> None:
    """The unknown tag that was laid last, or else the next one."""
    await pads.warn_of_secrets(table)
    uid, table.tags.unknown_uid = table.tags.unknown_uid, None
    if uid is None or not pads.check_new(table, uid):
        uid = await pads.new_sticker(table, "Lay the piece.")
    game = await naming.game_in_hand(table)
    while True:
        piece = await naming.which_piece(table, game, more={"alias": "A piece that another reader knows"})
        with suppress(BackError):
            if not isinstance(piece, Piece):
                _link(table, await _known(table, "Lay it on the reader that knows it."), uid)
                return _finish(table, "Both readers know it now.")
            values = await naming.ask_values(table, piece, {})
            await naming.enroll(table, uid, piece, values)
            return _finish(table, f"Tagged as {kit.describe(piece, values)}. Lay it again to use it.")


async def replace_sticker(table: Parts) -> None:
    items = {
        "dead": ("No, I will name the piece", partial(_replace_dead, table)),
        "reads": ("Yes", partial(_replace_readable, table)),
    }
    await branch("Does the old sticker still read?", items)


async def _replace_readable(table: Parts) -> None:
    """It names nothing, so a hidden card stays hidden."""
    old = await _known(table, "Lay the piece with its old sticker.")
    uid = await pads.new_sticker(table, "Peel it off, stick the new one on, and lay the piece again.")
    table.records.change_tags([replace(old, uid=uid, aliases=())], [old.uid])
    _finish(table, "The sticker is replaced.")


async def _replace_dead(table: Parts) -> None:
    await pads.warn_of_secrets(table)
    uid = await pads.new_sticker(table, "Peel off the old sticker, stick the new one on, and lay the piece.")
    piece = await naming.which_piece(table, await naming.game_in_hand(table))
    assert isinstance(piece, Piece)
    copies = naming.copies(table, piece)
    sorts = {kit.describe(piece, tag.values): tag.values for tag in copies}
    labels = {f"copy-{n}": words for n, words in enumerate(sorted(sorts), 1)}
    if len(sorts) > 1:
        values = sorts[labels[await pads.pick(table, "Which one?", labels)]]
    else:
        values = copies[0].values if copies else await naming.ask_values(table, piece, {})
    table.tags.replace_torn(
        Tag(uid, piece.box, piece.id, values), [tag.uid for tag in copies if tag.values == values]
    )
    _finish(table, f"The sticker of {piece.name} is replaced.")


async def learn_aliases(table: Parts) -> None:
    """For a reader whose numbers cannot be matched to the UIDs. It names nothing."""
    while True:
        tag = await _known(table, "Lay a piece on the reader that knows it. Back leaves.")
        with suppress(BackError):
            uid = await pads.scanned("Now lay it on the other reader.")
            if table.tags.enrolled(uid) == tag:
                pads.accept(table, "That reader knows it already.")
            elif pads.check_new(table, uid):
                _link(table, tag, uid)
                pads.accept(table, "Both readers know it now.")


async def rename_or_forget(table: Parts) -> None:
    """Even unnamed, a forgotten card would show up as missing."""
    if table.games.has_secrets:
        raise RefusedError("That could give away a hidden piece, so it must wait until the game is over.")
    tag = await _known(table, "Lay the piece.")
    was = piece_of(tag)
    name = sentence(kit.describe(was, tag.values) if was else name_of(tag))
    if await pads.pick(table, name, {"rename": "Rename it", "forget": "Forget it"}) == "forget":
        table.records.change_tags(remove=[tag.uid])
        return _finish(table, "The tag is forgotten.")
    piece = await naming.which_piece(table, await naming.game_in_hand(table))
    assert isinstance(piece, Piece)
    values = await naming.ask_values(table, piece, tag.values)
    table.records.change_tags([replace(tag, game=piece.box, piece=piece.id, values=values)])
    return _finish(table, f"Tagged as {kit.describe(piece, values)}.")


async def _known(table: Parts, text: str) -> Tag:
    while (tag := table.tags.enrolled(await pads.scanned(text))) is None:
        table.replies.refuse(_NOT_TAGGED)
    return tag


def _link(table: Parts, tag: Tag, alias: str) -> None:
    table.records.change_tags([replace(tag, aliases=(*tag.aliases, alias))])


def _finish(table: Parts, words: str) -> None:
    pads.accept(table, words)
    pads.back_to_game(table)
