"""Setting up and packing away by ear."""

from contextlib import suppress

from controller.table.api import RefusedError
from controller.table.input import questions
from controller.table.input.dialog import BackError, Scanned
from controller.table.input.menus.tagging import naming, pads
from controller.table.input.menus.tagging.pads import PadMenu
from controller.table.input.parts import Parts
from controller.table.storage.records import Tag
from controller.table.tags import kit
from controller.table.tags.registry import COMMAND, name_of, piece_of
from engines.catalog import GAMES
from engines.core.english import sentence
from engines.core.game import Game

_ITEMS = {"missing": "What is missing?", "finish": "Finish"}


async def sort(table: Parts) -> None:
    if table.games.has_secrets:
        raise RefusedError("Sorting would name hidden pieces. Finish this game or end it first.")
    game = await naming.which_game(table)
    packing = (
        await pads.pick(table, "Sort for what?", {"set-up": "Setting up", "pack": "Packing away"}) == "pack"
    )
    laid: dict[str, Tag] = {}
    text = "Lay each piece, and I will say where it goes. Select says what is missing, and Back leaves."
    with suppress(BackError):
        while (
            answer := await PadMenu(text, _ITEMS, lists=False, keys=("back",), either_pad=True)
        ) != "finish":
            if not isinstance(answer, Scanned):
                await naming.say_missing(table, kit.Tally(laid.values()), kit.pieces(game), "sorted")
                text = "Lay a piece."
            elif tag := table.tags.find(answer.uid):
                again = "Again: " if tag.uid in laid else ""
                laid[tag.uid] = tag
                text = again + (_packed(tag) if packing else _set_up(game, tag, kit.Tally(laid.values())))
            else:
                table.tags.unknown_uid = answer.uid
                text = "Unknown tag. Set it aside, and name it later under Tags."
    table.replies.say(kit.Tally(laid.values()).summary(kit.pieces(game), "sorted"))
    pads.back_to_game(table)


def _set_up(game: Game, tag: Tag, tally: kit.Tally) -> str:
    piece = game.pieces.get(tag.piece)
    if tag.game == COMMAND:
        return f"Command card: {name_of(tag)}. Beside the pads."
    if piece is None or piece.box != tag.game:
        return f"{questions.name_and_box(tag)} Not used: back in the box."
    # Some piles take only so many copies, so the table does the counting.
    heap = piece.heaps[min(tally.has(piece), len(piece.heaps)) - 1] if piece.heaps else piece.pile
    copy = f", {tally.has(piece)} of {piece.count}" if piece.count > 1 and not piece.values else ""
    return f"{piece.name}{copy}. {sentence(heap)}"


def _packed(tag: Tag) -> str:
    piece = piece_of(tag)
    if piece is None:
        return (
            f"{name_of(tag)}. With the command cards." if tag.game == COMMAND else questions.name_and_box(tag)
        )
    return f"{sentence(piece.name)} {piece.group}, in the box of {GAMES[tag.game].title}."
