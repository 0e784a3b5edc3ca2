"""Asking about the game by ear: the list of questions, the board cursor, and read-back."""

from functools import partial

from controller.table.api import RefusedError
from controller.table.game.saved_games import NO_GAME
from controller.table.input import questions
from controller.table.input.dialog import Branch, branch, choose, latest_origin
from controller.table.input.menus.rules import rules_menu
from controller.table.input.parts import Parts
from engines.core.english import slug
from engines.core.prompt import seat_of, seat_option

# Laid out as on a number pad.
_STEPS = {"8": (-1, 0), "2": (1, 0), "4": (0, -1), "6": (0, 1), "5": (0, 0)}
_DIRECTIONS = {"2": "Inward", "8": "Outward", "6": "Clockwise", "4": "Counter-clockwise", "5": "Here again"}


async def ask_menu(table: Parts) -> None:
    """Select alone asks the last question again, for more."""
    if table.games.current is None:
        raise RefusedError(NO_GAME)
    replies = table.replies
    to_room, replies.to_room = replies.to_room, False
    topics = questions.topics(table)
    items: dict[str, tuple[str, Branch]] = {}
    for topic in topics.values():
        if topic.group:
            items[slug(topic.group)] = (topic.group, partial(_ask_group, table, topic.group))
        else:
            items[topic.id] = (topic.label, partial(_ask, table, topic.id))
    items["rules"] = ("The rules", partial(rules_menu, table))
    if replies.seat is None and any(seat != replies.asker for seat in on_earphones(table)):
        items["aside"] = ("Ask aside, in an earphone", partial(aside, table))
    last = topics.get(questions.last_topic(table))
    try:
        start = (slug(last.group) or last.id) if last else ""
        await branch(
            "Questions.",
            items,
            start=start,
            only_asks=True,
            numbers=dict(zip(items, range(1, 10), strict=False)),
        )
    finally:
        replies.to_room, replies.lent_to = to_room, None


async def aside(table: Parts) -> None:
    """The table's keys ask for a seat on an earphone, whoever's turn it is."""
    if table.replies.seat is None:
        seats = on_earphones(table)
        if not seats:
            raise RefusedError("Nobody has an earphone. Give one out under Phones and earphones in the menu.")
        names = {seat_option(seat): table.games.game.setup.seat(seat).name for seat in seats}
        table.replies.lent_to = seat_of(await choose("Who is asking?", names)) if seats[1:] else seats[0]
    await ask_menu(table)


def on_earphones(table: Parts) -> list[int]:
    return list(filter(table.speech.channels.on_earphone, table.games.game.setup.numbers))


async def _ask_group(table: Parts, group: str) -> None:
    labels = {topic.id: topic.label for topic in questions.topics(table).values() if topic.group == group}
    topic = await choose(f"{group}.", labels, start=questions.last_topic(table)) if labels else ""
    if topic not in questions.topics(table):
        raise RefusedError("The game has moved on, and that is no longer there.")
    await _ask(table, topic)


async def _ask(table: Parts, topic: str) -> None:
    if topic == "read-back":
        await read_back(table)
    else:
        questions.ask_aloud(table, topic)


async def read_back(table: Parts) -> None:
    """The public board a part at a time, so that people can check the real one."""
    table.replies.say("Read-back. Select goes on, and key 2 corrects a fact.")
    for part in questions.reply_to(table, "read-back", None).parts:
        if await choose(part, {"right": "That is right", "wrong": "Correct it"}, lists=False) == "wrong":
            table.moves.correct(await latest_origin())
            return
    table.replies.say("That is the whole board.")


async def walk(table: Parts) -> None:
    """The board is read afresh at each step, since the others may play on meanwhile."""
    game = table.games.game
    table.replies.to_room = False
    grid = game.engine.guide.grid(game.state)
    table.replies.say(
        "Walking the board. Key 2 is inward, key 8 outward, and keys 4 and 6 go round. Back leaves."
    )
    row = column = 0
    edge, key = "", "2"
    while True:
        key = await choose(edge + grid[row][column], _DIRECTIONS, start=key, lists=False)
        grid = game.engine.guide.grid(game.state)
        down, across = _STEPS[key]
        edge = "" if 0 <= row + down < len(grid) else "Edge. "
        row += 0 if edge else down
        column = (column + across) % len(grid[row])
