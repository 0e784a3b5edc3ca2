"""A speech setting that is said outright, where a key can only step to the next."""

from functools import partial

from controller.table.input.controls import Controls
from controller.table.input.menus.preferences import set_guide
from controller.table.input.parts import Parts
from controller.table.input.phrases.intent import Intent, Outcome
from engines.core.line import Verbosity


def setting(table: Parts, name: str) -> Intent | None:
    if name in [*Verbosity]:
        return Intent(Outcome.DONE, f"{name.capitalize()} speech", partial(_speak, table, Verbosity(name)))
    if name in ("guide-on", "guide-off"):
        state = name.removeprefix("guide-")
        return Intent(Outcome.DONE, f"Guide {state}", partial(_guide, table, state))
    return None


def _guide(table: Parts, state: str, _controls: Controls, _echo: str) -> None:
    set_guide(table, state == "on")
    table.announcer.learners.follow_table()
    table.replies.say(f"The guide is {state}.")


def _speak(table: Parts, verbosity: Verbosity, _controls: Controls, _echo: str) -> None:
    seat = table.speech.channels.of(table.replies.seat)
    table.speech.manner.change(seat, verbosity=verbosity)
    table.speech.reply(f"{verbosity.capitalize()} speech.", seat)
