"""How the table speaks. Every change is remembered."""

from controller.table.input.dialog import choose
from controller.table.input.parts import Parts
from engines.core.event import Viewer
from engines.core.line import Verbosity

_RATES = (90, 120, 150, 175, 200, 230, 260, 300, 350, 400, 450)
_VOLUMES = tuple(range(10, 101, 10))  # never silent: nobody could find the way back by ear

ADJUSTMENTS = {
    "faster": "Faster",
    "slower": "Slower",
    "louder": "Louder",
    "quieter": "Quieter",
    "verbosity": "Brief, normal or full",
}


def adjust(table: Parts, name: str) -> None:
    """A seat's controls change its own channel, and the table's change the room."""
    seat = table.speech.channels.of(table.replies.seat)
    table.speech.reply(adjusted(table, name, seat), seat)


async def speech_menu(table: Parts) -> None:
    """It changes the voice that reads it. It stays on the last item, so that Select steps again."""
    name = await choose("Speech.", ADJUSTMENTS)
    while True:
        name = await choose(
            adjusted(table, name, table.replies.listener), ADJUSTMENTS, start=name, lists=False
        )


async def toggle_guide(table: Parts) -> None:
    guided = not table.records.preferences.guided
    set_guide(table, guided)
    table.announcer.learners.follow_table()
    table.replies.say(
        "The guide is on. Each rule and control is explained once." if guided else "The guide is off."
    )


def set_guide(table: Parts, guided: bool) -> None:
    """Turning it on starts its lessons afresh, since someone new may have sat down."""
    kept = (lesson for lesson in table.records.preferences.taught if lesson.startswith("stand-ins:"))
    table.records.prefer(guided=guided, taught=tuple(kept))


def adjusted(table: Parts, name: str, seat: Viewer) -> str:
    now = table.speech.manner.of(seat)
    if name == "verbosity":
        levels = list(Verbosity)
        verbosity = levels[(levels.index(now.verbosity) + 1) % len(levels)]
        table.speech.manner.change(seat, verbosity=verbosity)
        return f"{verbosity.capitalize()} speech."
    if name in ("faster", "slower"):
        rate = _step(_RATES, now.rate, up=name == "faster")
        table.speech.manner.change(seat, rate=rate)
        return f"{rate} words a minute."
    volume = _step(_VOLUMES, now.volume, up=name == "louder")
    table.speech.manner.change(seat, volume=volume)
    return f"Volume {volume}."


def _step(levels: tuple[int, ...], now: int, *, up: bool) -> int:
    if up:
        return next((level for level in levels if level > now), levels[-1])
    return next((level for level in reversed(levels) if level < now), levels[0])
