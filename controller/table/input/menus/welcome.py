"""The introduction: from a new table's first power-on to its first game.

Nothing opens until a hand presses one of the table's own keys, so programs and phones find the table as ever.
"""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial

from controller.table.api import RefusedError
from controller.table.input.dialog import BackError, Menu, Pressed, latest_origin
from controller.table.input.menus import equipment, finding, lesson, preferences
from controller.table.input.menus.new_game import new_game
from controller.table.input.menus.steps import ITEMS, step_through
from controller.table.input.menus.tagging import by_camera, enrollment
from controller.table.input.parts import Parts
from controller.table.storage.database import StorageError
from controller.table.storage.records import Bookmark
from controller.table.tags import kit
from engines.catalog import GAMES
from engines.core.game import Game

_STEP, _GAME, _DONE = "welcome step", "welcome game", "done"
_USUAL = "Press Select for the menu, or start a game from a phone."
_WAYS_OUT = {item: ITEMS[item] for item in ("before", "skip")}


def is_due(table: Parts) -> bool:
    """A table that has games is not new. Nor is one with tags, unless the introduction led to them."""
    records = table.records
    step = records.database.fact(_STEP)
    return step != _DONE and not records.listed_games() and bool(step or not records.every_tag())


def opens_with(table: Parts, command: str) -> bool:
    has_keys = table.fitted.buttons or table.fitted.keypad
    return has_keys and command not in ("stop", "repeat") and not table.games.current and is_due(table)


def invitation(table: Parts) -> str:
    """What to do first, when no game is open."""
    if not is_due(table):
        return _USUAL
    aim = "To go on with the introduction" if table.records.database.fact(_STEP) else "For an introduction"
    hello = "Welcome to tablecrier. I read your board game aloud, and keep track of it."
    if table.fitted.buttons or table.fitted.keypad:
        key = "button" if table.fitted.buttons else "key on the number pad"
        return f"{hello} You can start a game from a phone. {aim}, press any {key}."
    return f"{_USUAL} {hello} {aim}, type welcome, or choose Introduction in the menu."


async def introduce(table: Parts, first: Pressed | None = None) -> None:
    """`first` is the press that opened it."""
    table.replies.to_room = True
    tour = _Tour(table, first)
    steps = tour.steps()
    left_at = table.records.database.fact(_STEP) if is_due(table) else None
    place = next((n for n, name in enumerate(steps) if name == left_at), 0)
    with suppress(BackError):
        if not (first and first.command == finding.SKIP_KEY):
            await step_through([partial(tour.run, *step) for step in steps.items()], place)
    tour.note(_STEP, _DONE)
    if not tour.began_game:
        table.speech.reply("The introduction is over. To hear it again, choose Settings in the menu.")
        table.announcer.say_where(None)


class _Tour:
    def __init__(self, table: Parts, first: Pressed | None) -> None:
        self.began_game = False
        self._table = table
        self._first = first
        self._game: Game | None = GAMES.get(str(table.records.database.fact(_GAME)))

    def steps(self) -> dict[str, Callable[[], Awaitable[str]]]:
        """In order, by the names under which the place is saved."""
        table, fitted = self._table, self._table.fitted
        outputs = fitted.outputs
        steps: list[tuple[str, object, Callable[[], Awaitable[str]]]] = [
            ("buttons", fitted.buttons, lambda: finding.buttons(table, self._first)),
            ("keypad", fitted.keypad, lambda: finding.keypad(table, self._first)),
            ("terminal", not (fitted.buttons or fitted.keypad), finding.terminal),
            ("loudspeaker", outputs and outputs.undecided, self._loudspeaker),
            ("volume", True, partial(self._adjust, "Is the volume right?", "louder", "quieter")),
            ("rate", True, partial(self._adjust, "Is this speed right?", "faster", "slower")),
            ("earphones", outputs and outputs.earphones(), self._earphones),
            ("pads", fitted.pads, partial(finding.pads, table)),
            ("game", True, self._which_game),
            ("tagging", fitted.pads, self._tagging),
            ("lesson", True, self._lesson),
            ("first game", True, self._first_game),
        ]
        return {name: step for name, applies, step in steps if applies}

    async def run(self, name: str, step: Callable[[], Awaitable[str]]) -> str:
        self.note(_STEP, name)
        try:
            return await step()
        finally:
            self._first = None

    def note(self, fact: str, value: str) -> None:
        with suppress(StorageError):  # at worst a step is heard twice
            self._table.records.database.set(**{fact: value})

    async def _loudspeaker(self) -> str:
        table, outputs = self._table, self._table.fitted.outputs
        if outputs is None or not equipment.is_near(table, await latest_origin()):
            return "on"
        return "on" if await equipment.find_loudspeaker(table, outputs, finding.SKIP_KEY) else "skip"

    async def _earphones(self) -> str:
        outputs = self._table.fitted.outputs
        text = "A player with an earphone hears their own cards there. Do you have any plugged in?"
        item = await _ask(text, {"on": "No, go on", "earphones": "Yes, give them to seats"})
        if item != "earphones" or outputs is None:
            return item
        try:
            await equipment.give_earphones(self._table, outputs)
        except BackError:
            return "again"
        except RefusedError as refusal:
            self._table.speech.refuse(str(refusal))
            return "again"
        return "on"

    async def _adjust(self, text: str, *ways: str) -> str:
        """It stays on the last choice, so that Select steps again."""
        items = {"on": "Keep it"} | {way: preferences.ADJUSTMENTS[way] for way in ways}
        item = await _ask(f"{text} Press Select to keep it, or Next for the choices.", items, lists=False)
        while item in ways:
            now = preferences.adjusted(self._table, item, None)
            text = f"{now} Select goes {item} still. To keep this, press Next, then Select."
            item = await _ask(text, items, start=item, lists=False)
        return item

    async def _which_game(self) -> str:
        text = "Which game will you play first? Press Next until you hear it, then Select."
        item = await _ask(text, {game.id: game.title for game in GAMES.values()}, lists=False)
        if item not in GAMES:
            return item
        self._game = GAMES[item]
        self.note(_GAME, item)
        return "on"

    async def _tagging(self) -> str:
        table, game = self._table, self._game
        if game is None:
            return "before"
        pieces, tally = kit.pieces(game), kit.Tally(table.records.tags())
        if not any(map(tally.lacks, pieces)):
            return await _ask(
                f"Now for the stickers. {tally.summary(pieces)} Select goes on.", {"on": "Go on"}, lists=False
            )
        text = (
            "Each card and token needs a sticker, so that the pads can tell it from the others. "
            f"This is called tagging, and is done once. {tally.summary(pieces)}"
        )
        ways = {"guided": "Tag them with a helper who can see"}
        if table.camera.installed:
            how = "the camera" if table.camera.plugged_in else "a phone's camera"
            ways = {"camera": f"Tag them with {how}"} | ways
        if (item := await _ask(text, ways | {"on": "Go on without"})) not in ways:
            return item
        with suppress(BackError):
            await (
                by_camera.begin(table, game)
                if item == "camera"
                else enrollment.resume(table, Bookmark(game.id, guided=True))
            )
            return "again" if table.records.bookmark else "on"
        return "again"

    async def _lesson(self) -> str:
        if (game := self._game) is None:
            return "before"
        text = f"There is a lesson in {game.title}, with a practice turn."
        item = await _ask(text, {"learn": "Start the lesson", "on": "I know this game"})
        if item != "learn":
            return item
        with suppress(BackError):
            await lesson.teach(self._table, game)
            return "on"
        return "again"

    async def _first_game(self) -> str:
        if (game := self._game) is None:
            return "before"
        item = await _ask(f"You are ready for {game.title}.", {"new": "Start a game", "on": "Not now"})
        if item != "new":
            return item
        with suppress(BackError):
            await new_game(self._table, game)
            self.began_game = True
            return "on"
        return "again"


async def _ask(text: str, items: Mapping[str, str], *, start: str = "", lists: bool = True) -> str:
    answer = await Menu(text, {**items, **_WAYS_OUT}, lists, start, takes_keys=(finding.SKIP_KEY,))
    return answer if isinstance(answer, str) else "skip"
