"""Packing a game's pieces away, and setting them up again, one step at a time."""

from collections.abc import Sequence

from controller.table.game.open_game import OpenGame
from controller.table.input.dialog import confirm
from controller.table.input.menus.handling import Handling
from controller.table.input.menus.steps import step_through
from controller.table.input.parts import Parts
from engines.core.english import counted
from engines.core.game import Placing
from engines.core.setup import Medium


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
    if await _step_through(table, game.engine.guide.rebuilding(game.state), lead):
        table.speech.reply("Everything is in its place.")
    table.announcer.say_prompt()


async def _step_through(table: Parts, steps: Sequence[Placing], lead: str) -> bool:
    table.replies.to_room = True
    table.speech.reply(lead.format(counted(len(steps), "step")))
    return await step_through([Handling(table, step).run for step in steps])
