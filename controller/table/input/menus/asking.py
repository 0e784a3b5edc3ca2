"""Asking about the game by ear: the list of questions, the board cursor, and read-back."""

from functools import partial

from controller.table.api import RefusedError
from controller.table.game.saved_games import NO_GAME
from controller.table.input import questions
from controller.table.input.dialog import Branch, branch, choose, latest_origin
from controller.table.input.parts import Parts
from engines.core.english import slug
from engines.core.game import Topic

# Laid out as on a number pad.
_STEPS = {"8": (-1, 0), "2": (1, 0), "4": (0, -1), "6": (0, 1), "5": (0, 0)}
_DIRECTIONS = {"2": "Inward", "8": "Outward", "6": "Clockwise", "4": "Counter-clockwise", "5": "Here again"}


async def ask_menu(table: Parts) -> None:
    """Select alone asks the last question again, for more."""
    if table.games.current is None:
        raise RefusedError(NO_GAME)
    topics = questions.topics(table)
    items: dict[str, tuple[str, Branch]] = {}
    for topic in topics.values():
        if topic.group:
            members = [each for each in topics.values() if each.group == topic.group]
            items[slug(topic.group)] = (topic.group, partial(_ask_group, table, members))
        else:
            items[topic.id] = (topic.label, partial(_ask, table, topic.id))
    last = topics.get(table.memory.asked[0])
    await branch("Questions.", items, start=(slug(last.group) or last.id) if last else "")


async def _ask_group(table: Parts, members: list[Topic]) -> None:
    labels = {topic.id: topic.label for topic in members}
    await _ask(table, await choose(f"{members[0].group}.", labels, start=table.memory.asked[0]))


async def _ask(table: Parts, topic: str) -> None:
    if topic == "read-back":
        await read_back(table)
    else:
        questions.ask_aloud(table, topic)


async def read_back(table: Parts) -> None:
    """The public board a part at a time, so that people can check the real one."""
    table.speech.reply("Read-back. Select goes on, and 2 corrects a fact.")
    for part in questions.reply_to(table, "read-back", None).parts:
        if await choose(part, {"right": "That is right", "wrong": "Correct it"}, lists=False) == "wrong":
            table.moves.correct(await latest_origin())
            return
    table.speech.reply("That is the whole board.")


async def walk(table: Parts) -> None:
    grid = table.games.game.engine.guide.grid(table.games.game.state)
    table.speech.reply("Walking the board: 2 is inward, 8 outward, 4 and 6 go round. Back leaves.")
    row = column = 0
    edge, key = "", "2"
    while True:
        key = await choose(edge + grid[row][column], _DIRECTIONS, start=key, lists=False)
        down, across = _STEPS[key]
        if edge := "" if 0 <= row + down < len(grid) else "Edge. ":
            continue
        row += down
        column = (column + across) % len(grid[row])
