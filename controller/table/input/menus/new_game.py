"""Choosing a game, its seats and its options by ear."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from controller.table.game.names import name_fault
from controller.table.input.dialog import BackError, Menu, Typed, choose, latest_origin
from controller.table.input.menus import set_up
from controller.table.input.menus.preferences import set_guide
from controller.table.input.menus.steps import step_through
from controller.table.input.parts import Parts
from engines.catalog import GAMES
from engines.core.errors import InvalidError
from engines.core.game import Game, GameOption
from engines.core.setup import Json, Level, Medium, SeatKind

_TABLE, _VIRTUAL = Medium.TABLE, Medium.VIRTUAL
_WAYS = {
    "tagged": ("Real pieces, and the table rolls the dice", (_TABLE, _TABLE, _VIRTUAL, _TABLE)),
    "real": ("Real pieces and real dice", (_TABLE, _TABLE, _TABLE, _TABLE)),
    "dealt": ("Real board, and the table deals and rolls", (_VIRTUAL, _VIRTUAL, _VIRTUAL, _TABLE)),
    "by-ear": ("No pieces, all by ear", (_VIRTUAL, _VIRTUAL, _VIRTUAL, _VIRTUAL)),
}
_SEATS = {
    SeatKind.TRACKED: "Tracked: the table reads each card drawn",
    SeatKind.TRUSTED: "Trusted: reads their own cards",
    SeatKind.COMPUTER: "Computer",
}
_LEVELS = {level.value: level.capitalize() for level in Level}
_REGULARS_OFFERED = 6


@dataclass
class _Plan:
    game: Game
    way: str = "tagged"
    kinds: list[str] = field(default_factory=list)
    names: dict[int, str] = field(default_factory=dict)
    options: dict[str, bool | str] = field(default_factory=dict)
    levels: dict[int, str] = field(default_factory=dict)
    earphones: list[int] = field(default_factory=list)
    guided: bool = False
    led_here: bool = False
    """Whether the introduction or a lesson chose the game."""

    def request(self) -> Json:
        cards, tokens, dice, board = _WAYS[self.way][1]
        return {
            "game": self.game.id,
            "players": [
                {"name": self.names.get(n), "seat": kind, "level": self.levels.get(n)}
                for n, kind in enumerate(self.kinds, 1)
            ],
            "chance": {"cards": cards, "tokens": tokens, "dice": dice},
            "board": board,
            "options": self.options,
        }


async def new_game(table: Parts, game: Game | None = None) -> None:
    """Back goes to the step before."""
    plan = _Plan(game or next(iter(GAMES.values())), guided=table.tutor.is_new, led_here=bool(game))

    async def ask(question: Callable[[Parts, _Plan], Awaitable[None]]) -> str:
        await question(table, plan)
        return "on"

    questions = (_way, _seats, _start) if game else (_game, _way, _seats, _start)
    await step_through([partial(ask, question) for question in questions])


async def _game(table: Parts, plan: _Plan) -> None:
    plan.game = GAMES[await choose("Which game?", {game.id: game.title for game in GAMES.values()})]
    plan.options = {}


async def _way(table: Parts, plan: _Plan) -> None:
    boxes = {piece.box for piece in plan.game.pieces.values()}
    tagged = any(tag.game in boxes for tag in table.records.tags())
    ways = list(_WAYS) if tagged else ["dealt", "by-ear", "tagged", "real"]
    plan.way = await choose("How will you play?", {way: _WAYS[way][0] for way in ways})


async def _seats(table: Parts, plan: _Plan) -> None:
    players = plan.game.players
    counts = {str(count): f"{count} player{'s' * (count > 1)}" for count in players}
    count = int(await choose(f"How many players, from {players[0]} to {players[-1]}?", counts, lists=False))
    real_cards = _WAYS[plan.way][1][0] is _TABLE
    kinds = {
        kind.value: label for kind, label in _SEATS.items() if real_cards or kind is not SeatKind.TRUSTED
    }
    if not real_cards:
        kinds[SeatKind.TRACKED] = "A person"
    plan.kinds, plan.names, plan.earphones = [], {}, []
    regulars = table.speech.manner.players.regulars()
    for number in range(1, count + 1):
        offered = {f"regular-{place}": name for place, name in enumerate([*regulars][:_REGULARS_OFFERED], 1)}
        free = {item: name for item, name in offered.items() if name not in plan.names.values()}
        numbers = {item: place for place, item in enumerate([*kinds, *offered], 1) if item in kinds | free}
        item = str(await Menu(f"Player {number}?", kinds | free, numbers=numbers))
        player = regulars[free[item]] if item in free else None
        kind = player.seat if player else item
        plan.kinds.append(kind if kind and kind in kinds else SeatKind.TRACKED)
        if player:
            plan.names[number] = free[item]
            plan.earphones += [number] * player.earphone


async def _start(table: Parts, plan: _Plan) -> None:
    while True:
        items = {"start": "Start", "guide": f"Guide for new players: {_on(plan.guided)}"}
        items |= {"options": "Options"} if plan.game.options else {}
        offered = _offered(plan)
        items |= {"names": "Type names"} | offered | _levels(plan)
        if not await _starts_with_steps(plan) and _TABLE in _WAYS[plan.way][1]:
            items["set-up"] = "Start with the set-up, step by step"
        item = await choose(f"{plan.game.title} is ready.", items)
        try:
            if item in ("start", "set-up"):
                set_guide(table, plan.guided)
                steps = item == "set-up" or await _starts_with_steps(plan)
                set_up.start(table, plan.request(), plan.earphones, steps=steps)
                return
            if item == "guide":
                plan.guided = not plan.guided
            elif item in _levels(plan):
                seat = int(item.removeprefix("level-"))
                plan.levels[seat] = await choose(f"How well does computer {seat} play?", _LEVELS)
            elif item in offered:
                plan.options[item] = not plan.options.get(item)
            else:
                await (_options if item == "options" else _names)(table, plan)
        except InvalidError as error:
            table.replies.refuse(str(error))
        except BackError:
            continue


async def _starts_with_steps(plan: _Plan) -> bool:
    """A program expects Start to lead straight to the first question, and cannot press the table's keys."""
    origin = await latest_origin()
    return plan.led_here or (origin.at_table and not origin.typed)


def _levels(plan: _Plan) -> dict[str, str]:
    computers = (seat for seat, kind in enumerate(plan.kinds, 1) if kind == SeatKind.COMPUTER)
    return {
        f"level-{seat}": f"Computer {seat}'s level: {plan.levels.get(seat, plan.game.level)}"
        for seat in computers
    }


def _offered(plan: _Plan) -> dict[str, str]:
    trusted = SeatKind.TRUSTED in plan.kinds
    return {
        name: f"{_setting(each, plan.options.get(name))}. {each.text}"
        for name, each in plan.game.options.items()
        if (each.offered and trusted) or name in plan.game.suggested
    }


async def _options(table: Parts, plan: _Plan) -> None:
    text, lists, name = "Options. Back when you are done.", True, ""
    while True:
        labels = {key: _setting(option, plan.options.get(key)) for key, option in plan.game.options.items()}
        name = await choose(text, labels, start=name, lists=lists)
        option = plan.game.options[name]
        if option.choices:
            plan.options[name] = await choose(f"{option.label}. {option.text}", option.choices)
        else:
            plan.options[name] = not plan.options.get(name, option.default)
        meaning = option.text if plan.options[name] is True else ""
        text, lists = f"{_setting(option, plan.options[name])}. {meaning}", False


async def _names(table: Parts, plan: _Plan) -> None:
    for number in range(1, len(plan.kinds) + 1):
        answer = await Menu(f"Type a name for player {number}.", {"skip": "Skip"}, takes_text=True)
        if isinstance(answer, Typed):
            if fault := name_fault(answer.text):
                raise InvalidError(f"That name {fault}.")
            plan.names[number] = answer.text


def _setting(option: GameOption, chosen: bool | str | None) -> str:
    value = option.default if chosen is None else chosen
    return f"{option.label}: {option.choices[value] if isinstance(value, str) else _on(value)}"


def _on(value: bool) -> str:
    return "on" if value else "off"
