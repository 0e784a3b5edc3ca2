"""Setting a new game's real pieces up, a step at a time.

The game has begun by then, and only its first news waits. So whoever just answers it is never held up.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from controller.table.game.open_game import OpenGame
from controller.table.input.dialog import BackError, Menu
from controller.table.input.menus.handling import Handling
from controller.table.input.menus.steps import step_through
from controller.table.input.parts import Parts
from controller.table.ports import Fitted
from controller.table.storage.database import StorageError
from engines.core.english import counted, listed
from engines.core.game import Placing
from engines.core.setup import Json

_PLACE = "set-up step"
_POINTER = "For the set-up step by step, choose Game in the menu, then Set-up."


def steps_of(table: Parts) -> Sequence[Placing]:
    """There are none once the first question has been answered."""
    game = table.games.current
    if game is None or game.prompt is None or game.can_undo or game.setup.position is not None:
        return ()
    return game.engine.guide.setting_up(game.state)


def start(table: Parts, request: Json, earphones: Iterable[int] = (), *, steps: bool) -> None:
    with table.announcer.holding():
        table.moves.start_game(request, earphones)
    if count := len(steps_of(table)):
        if steps:
            table.speech.announce(f"Now for the set-up of {table.games.game.definition.title}.")
            offer = f"It has {counted(count, 'step')}. Press Select for the first"
            table.to_open.append(_offer(table, offer, 0))
            return
        table.speech.announce(_POINTER)
    table.announcer.release()


def resume(table: Parts, number: int) -> None:
    """At power-on, which may find the set-up half done."""
    with table.announcer.holding():
        table.moves.resume_game(number)
    game = table.games.game
    place = game.file.database.fact(_PLACE)
    if not (isinstance(place, int) and 0 <= place < len(steps := steps_of(table))):
        table.announcer.release(in_full=True)
        return
    _hold_first_news(table)
    table.speech.announce(f"Resuming the set-up of {game.definition.title}, at step {place + 1}.")
    afresh = "Its sorting starts afresh, so put those pieces together again. " * bool(steps[place].pieces)
    table.to_open.append(_offer(table, f"{afresh}Press Select to go on", place))


async def again(table: Parts) -> None:
    """From the menu, which may be a seat's own."""
    _hold_first_news(table)
    table.speech.announce(f"The set-up has {counted(len(steps_of(table)), 'step')}.")
    table.to_open.append(_walk(table, 0))


def _hold_first_news(table: Parts) -> None:
    """It holds the rest of the set-up, such as the deal."""
    game = table.games.game
    with table.announcer.holding():
        table.announcer.tell(OpenGame.deal(game.definition, game.setup)[1])


async def _offer(table: Parts, text: str, place: int) -> None:
    """Until it is taken up, a piece that is laid goes to the game."""
    table.replies.to_room = True
    _note(table, place)
    items = {"on": "Set up step by step", "skip": "The pieces are set up"}
    with suppress(BackError):
        if await Menu(f"{text}, or Back if the pieces are set up.", items, lists=False, yields=True) == "on":
            return await _walk(table, place)
    return _finish(table)


async def _walk(table: Parts, place: int) -> None:
    async def run(at: int, step: Handling) -> str:
        _note(table, at)
        return await step.run()

    table.replies.to_room = True
    table.speech.reply(_keys(table.fitted))
    numbered = (replace(step, text=f"Step {n}. {step.text}") for n, step in enumerate(steps_of(table), 1))
    steps = [partial(run, at, Handling(table, step, setting_up=True)) for at, step in enumerate(numbered)]
    try:
        if await step_through(steps, place):
            table.speech.announce("That was the last step.")
    except BackError:
        return await _offer(table, "That was the first step. Press Select to hear it again", 0)
    return _finish(table)


def _keys(fitted: Fitted) -> str:
    held = ["the Select button"] * fitted.buttons + ["Slash on the number pad"] * fitted.keypad
    repeat = f"hold {listed(held, 'or')}" if held else "use Repeat"
    return f"Select goes on, and Back goes to the step before. To hear a step again, {repeat}."


def _finish(table: Parts) -> None:
    _note(table, None)
    table.announcer.release()


def _note(table: Parts, place: int | None) -> None:
    with suppress(StorageError):  # at worst a power cut loses the place
        table.games.game.file.database.set(**{_PLACE: place})
