"""Packing a game's pieces away, and setting them up again, one step at a time."""

from collections.abc import Sequence

from controller.table.api import RefusedError
from controller.table.game.open_game import OpenGame
from controller.table.input.dialog import Scanned, confirm
from controller.table.input.menus.tagging.pads import PadMenu
from controller.table.input.parts import Parts
from controller.table.storage.records import Tag
from controller.table.tags.registry import name_of
from engines.core.english import counted, sentence
from engines.core.game import Placing
from engines.core.setup import Medium, SeatKind

_ITEMS = {"on": "Go on", "before": "The step before", "again": "This step again"}


def has_pieces(game: OpenGame) -> bool:
    is_real = Medium.TABLE in (game.setup.cards, game.setup.tokens, game.setup.board)
    return is_real and bool(game.prompt and game.engine.guide.packing(game.state))


async def pack_away(table: Parts) -> None:
    game = table.games.game
    await _step_through(table, game.engine.guide.packing(game.state), "Packing away, in {}. Select goes on.")
    game.file.database.set(packed=True)
    table.moves.end_game()


async def offer_rebuild(table: Parts) -> None:
    """For a game that has just been resumed."""
    database = table.games.game.file.database
    if database.fact("packed"):
        database.set(packed=None)
        if await confirm("The pieces were packed away. Shall we set them up again, step by step?"):
            await rebuild(table)


async def rebuild(table: Parts) -> None:
    game = table.games.game
    lead = "Setting up again, in {}. Select goes on. To check a piece, lay it on the pad."
    await _step_through(table, game.engine.guide.rebuilding(game.state), lead)
    table.speech.reply("Everything is in its place.")
    table.announcer.say_prompt()


async def _step_through(table: Parts, steps: Sequence[Placing], lead: str) -> None:
    table.replies.to_room = True
    table.speech.reply(lead.format(counted(len(steps), "step")))
    place, revision = 0, table.games.revision
    while place < len(steps):
        item = await _step(table, steps[place])
        if revision != table.games.revision:
            raise RefusedError("The game has moved on, so those steps no longer hold. Start them again.")
        place = max(0, place + {"on": 1, "before": -1, "again": 0}[item])


async def _step(table: Parts, step: Placing) -> str:
    """It ends by itself once all its pieces have been laid."""
    left, text, checked = list(step.pieces), step.text, set[str]()
    while isinstance(answer := await PadMenu(text, _ITEMS, lists=False, either_pad=True), Scanned):
        tag = table.tags.find(answer.uid)
        if tag and tag.uid in checked:
            table.speech.reply("That very piece has been checked.")
        elif tag and _check(table, step, tag, left):
            checked.add(tag.uid)
        else:
            table.speech.refuse("That piece does not belong in this step." if tag else "Unknown tag.")
        if step.pieces and not left:
            return "on"
        text = sentence(f"{counted(len(left), 'piece')} to go") if left else "Select goes on."
    return str(answer)


def _check(table: Parts, step: Placing, tag: Tag, left: list[tuple[str, str]]) -> bool:
    """Only its owner hears a hidden card's name. Whoever tends the computer's rack hears just the place."""
    game = table.games.game
    card = game.definition.card_of(tag.piece, tag.values)
    exact = (each for each in left if each[0] == card)
    unvalued = (
        each for each in left if card in game.definition.pieces and game.definition.is_card_of(each[0], card)
    )
    found = next(exact, None) or next(unvalued, None)
    if found is None:
        return False
    left.remove(found)
    if step.secret_of and game.setup.seat(step.secret_of).kind is SeatKind.COMPUTER:
        table.speech.announce(sentence(found[1]))
    else:
        table.speech.announce(sentence(", ".join(filter(None, (name_of(tag), found[1])))), step.secret_of)
    return True
