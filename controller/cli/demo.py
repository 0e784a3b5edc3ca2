"""`tablecrier demo`: computer players lay tags on the emulated readers, as people would."""

from argparse import Namespace
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from controller.cli.options import settings_for
from controller.cli.run import StopSignal, greet
from controller.cli.simulate import check_players
from controller.table.origin import TABLE, Origin
from controller.table.ports import Role
from controller.wiring import WiredTable
from engines.catalog import GAMES
from engines.core.prompt import DONE
from engines.core.setup import Json, Level

_NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
_LONGEST_SPEECH = 300
_MOST_ANSWERS = 8


def demo(arguments: Namespace) -> None:
    check_players(arguments.game, arguments.players)
    stopped = StopSignal()
    with TemporaryDirectory(prefix="tablecrier-demo-") as scratch:
        # Unless a folder is named, a demo must not displace the owner's game.
        settings = replace(settings_for(arguments), data_dir=arguments.data_dir or Path(scratch))
        with WiredTable(settings, greet=greet, hardware=False) as wired:
            players = _NAMES[: arguments.players]
            request = {"game": arguments.game, "players": players, "seed": arguments.seed}
            options = _gentler(arguments.game)
            labels = "".join(
                f", with the option {GAMES[arguments.game].options[name].label}" for name in options
            )
            wired.table.notice(f"This is a demo. The computer plays every seat{labels}.")
            state = wired.table.start_game(Origin(), request | {"options": options})
            while not stopped.wait(arguments.pause):
                for _ in range(_LONGEST_SPEECH * 5):
                    if stopped.wait(0) or wired.voice.wait_until_quiet(0.2):
                        break
                if state["result"] or not (state := wired.table.state(Origin()))["game"]:
                    return
                with wired.voice.hushed():
                    state = _whole_move(wired, state)


def _gentler(game: str) -> dict[str, bool]:
    """As for anyone's first game: it is shorter, and usually won."""
    offered = (name for name in (*GAMES[game].suggested, "easier-battles") if name in GAMES[game].options)
    return dict.fromkeys(islice(offered, 1), True)


def _whole_move(wired: WiredTable, state: Json) -> Json:
    """A move and its follow-ups, such as which card or deck, so that only what came of them is heard."""
    for _ in range(_MOST_ANSWERS):
        before, state = state, _move(wired, state)
        prompt = state["prompt"]
        if (
            not prompt
            or state["revision"] == before["revision"]
            or prompt["seat"] != before["prompt"]["seat"]
        ):
            break
        if "options" not in prompt or any(option["id"] == DONE for option in prompt["options"]):
            break
    return state


def _move(wired: WiredTable, state: Json) -> Json:
    """Lay the piece or command card that stands for the computer's choice, if there is one.

    Any other answer comes as from the seat's phone, so that nobody has to hear a list browsed.
    """
    table, pads = wired.table, wired.pads
    assert pads is not None
    option, _ = table.suggestion(Level.STRONG)
    if option is None:
        return table.state(Origin())
    game = GAMES[state["game"]]
    if option in game.pieces or option in game.verbs:
        pads.lay(Role.PLAY, table.fresh_tag(option), TABLE)
    else:
        table.answer(Origin(state["prompt"]["seat"]), option, None)
    return table.state(Origin())
