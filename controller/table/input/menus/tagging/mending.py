"""One tag at a time, in the middle of a game if need be."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from controller.table.api import RefusedError
from controller.table.input.desk import Desk
from controller.table.input.dialog import BackError, branch
from controller.table.input.menus.tagging import naming, pads
from controller.table.storage.records import Tag
from controller.table.tags import kit
from controller.table.tags.registry import name_of, piece_of
from engines.core.english import sentence
from engines.core.game import Piece

_NOT_TAGGED = "I do not know that tag."


async def teach(desk: Desk) -> None:
    """The unknown tag that was laid last, or else the next one."""
    await pads.warn_of_secrets(desk)
    uid, desk.memory.unknown_uid = desk.memory.unknown_uid, None
    if uid is None or not pads.check_new(desk, uid):
        uid = await pads.new_sticker(desk, "Lay the piece.")
    game = await naming.game_in_hand(desk)
    while True:
        piece = await naming.which_piece(desk, game, more={"alias": "A piece that another reader knows"})
        with suppress(BackError):
            if not isinstance(piece, Piece):
                _link(desk, await _known(desk, "Lay it on the reader that knows it."), uid)
                return _finish(desk, "Both readers know it now.")
            values = await naming.ask_values(desk, piece, {})
            await naming.enroll(desk, uid, piece, values)
            return _finish(desk, f"Tagged as {kit.describe(piece, values)}. Lay it again to use it.")


async def replace_sticker(desk: Desk) -> None:
    items = {
        "dead": ("No, I will name the piece", partial(_replace_dead, desk)),
        "reads": ("Yes", partial(_replace_readable, desk)),
    }
    await branch("Does the old sticker still read?", items)


async def _replace_readable(desk: Desk) -> None:
    """It names nothing, so a hidden card stays hidden."""
    old = await _known(desk, "Lay the piece with its old sticker.")
    uid = await pads.new_sticker(desk, "Peel it off, stick the new one on, and lay the piece again.")
    desk.records.change_tags([replace(old, uid=uid, aliases=())], [old.uid])
    _finish(desk, "The sticker is replaced.")


async def _replace_dead(desk: Desk) -> None:
    await pads.warn_of_secrets(desk)
    uid = await pads.new_sticker(desk, "Peel off the old sticker, stick the new one on, and lay the piece.")
    piece = await naming.which_piece(desk, await naming.game_in_hand(desk))
    assert isinstance(piece, Piece)
    copies = naming.copies(desk, piece)
    sorts = {kit.describe(piece, tag.values): tag.values for tag in copies}
    labels = {f"copy-{n}": words for n, words in enumerate(sorted(sorts), 1)}
    if len(sorts) > 1:
        values = sorts[labels[await pads.pick(desk, "Which one?", labels)]]
    else:
        values = copies[0].values if copies else await naming.ask_values(desk, piece, {})
    desk.tags.replace_torn(
        Tag(uid, piece.box, piece.id, values), [tag.uid for tag in copies if tag.values == values]
    )
    _finish(desk, f"The sticker of {piece.name} is replaced.")


async def learn_aliases(desk: Desk) -> None:
    """For a reader whose numbers cannot be matched to the UIDs. It names nothing."""
    while True:
        tag = await _known(desk, "Lay a piece on the reader that knows it. Back leaves.")
        with suppress(BackError):
            uid = await pads.scanned("Now lay it on the other reader.")
            if desk.tags.enrolled(uid) == tag:
                pads.accept(desk, "That reader knows it already.")
            elif pads.check_new(desk, uid):
                _link(desk, tag, uid)
                pads.accept(desk, "Both readers know it now.")


async def rename_or_forget(desk: Desk) -> None:
    """Even unnamed, a forgotten card would show up as missing."""
    if pads.has_secrets(desk):
        raise RefusedError("That could give away a hidden piece, so it must wait until the game is over.")
    tag = await _known(desk, "Lay the piece.")
    was = piece_of(tag)
    name = sentence(kit.describe(was, tag.values) if was else name_of(tag))
    if await pads.pick(desk, name, {"rename": "Rename it", "forget": "Forget it"}) == "forget":
        desk.records.change_tags(remove=[tag.uid])
        return _finish(desk, "The tag is forgotten.")
    piece = await naming.which_piece(desk, await naming.game_in_hand(desk))
    assert isinstance(piece, Piece)
    values = await naming.ask_values(desk, piece, tag.values)
    desk.records.change_tags([replace(tag, game=piece.box, piece=piece.id, values=values)])
    return _finish(desk, f"Tagged as {kit.describe(piece, values)}.")


async def _known(desk: Desk, text: str) -> Tag:
    while (tag := desk.tags.enrolled(await pads.scanned(text))) is None:
        desk.crier.refuse(_NOT_TAGGED)
    return tag


def _link(desk: Desk, tag: Tag, alias: str) -> None:
    desk.records.change_tags([replace(tag, aliases=(*tag.aliases, alias))])


def _finish(desk: Desk, words: str) -> None:
    pads.accept(desk, words)
    pads.back_to_game(desk)
