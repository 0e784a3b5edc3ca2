"""Asking about the game by ear: the list of questions, the board cursor, and read-back."""

from functools import partial

from controller.table.api import RefusedError
from controller.table.input import questions
from controller.table.input.desk import NO_GAME, Desk
from controller.table.input.dialog import Branch, branch, choose
from engines.core.english import slug
from engines.core.game import Topic

# Laid out as on a number pad.
_STEPS = {"8": (-1, 0), "2": (1, 0), "4": (0, -1), "6": (0, 1), "5": (0, 0)}
_DIRECTIONS = {"2": "Inward", "8": "Outward", "6": "Clockwise", "4": "Counter-clockwise", "5": "Here again"}


async def ask_menu(desk: Desk) -> None:
    """Select alone asks the last question again, for more."""
    if desk.shelf.sitting is None:
        raise RefusedError(NO_GAME)
    topics = questions.topics(desk)
    items: dict[str, tuple[str, Branch]] = {}
    for topic in topics.values():
        if topic.group:
            members = [each for each in topics.values() if each.group == topic.group]
            items[slug(topic.group)] = (topic.group, partial(_ask_group, desk, members))
        else:
            items[topic.id] = (topic.label, partial(_ask, desk, topic.id))
    last = topics.get(desk.memory.asked[0])
    await branch("Questions.", items, start=(slug(last.group) or last.id) if last else "")


async def _ask_group(desk: Desk, members: list[Topic]) -> None:
    labels = {topic.id: topic.label for topic in members}
    await _ask(desk, await choose(f"{members[0].group}.", labels, start=desk.memory.asked[0]))


async def _ask(desk: Desk, topic: str) -> None:
    if topic == "read-back":
        await read_back(desk)
    else:
        questions.ask_aloud(desk, topic)


async def read_back(desk: Desk) -> None:
    """The public board a part at a time, so that people can check the real one."""
    desk.crier.reply("Read-back. Select goes on, and 2 corrects a fact.")
    for part in questions.reply_to(desk, "read-back", None).parts:
        if await choose(part, {"right": "That is right", "wrong": "Correct it"}, lists=False) == "wrong":
            desk.correct()
            return
    desk.crier.reply("That is the whole board.")


async def walk(desk: Desk) -> None:
    grid = desk.sitting.engine.guide.grid(desk.sitting.state)
    desk.crier.reply("Walking the board: 2 is inward, 8 outward, 4 and 6 go round. Back leaves.")
    row = column = 0
    edge, key = "", "2"
    while True:
        key = await choose(edge + grid[row][column], _DIRECTIONS, start=key, lists=False)
        down, across = _STEPS[key]
        if edge := "" if 0 <= row + down < len(grid) else "Edge. ":
            continue
        row += down
        column = (column + across) % len(grid[row])
