import re
from random import Random

from tests.support.process import RunningTable, until


def type_a_choice(table, state, random):
    label, seen = random.choice(state["prompt"]["options"])["label"], len(table.output)
    table.type("")
    entry = until(lambda: re.search(rf"^(\d+)\. {re.escape(label)}$", table.output[seen:], re.M))
    table.type(random.choice([entry[1], label]))
    after = until(lambda: (found := table.get("state"))["revision"] > state["revision"] and found)
    if random.random() < 0.2:
        table.type("undo\nredo")
        until(lambda: "Redid " in table.output[seen:])
        return until(lambda: (found := table.get("state"))["revision"] > after["revision"] + 1 and found)
    return after


def test_a_whole_game_is_played_in_the_terminal_by_the_numbers_and_names_that_it_prints(tmp_path):
    random = Random(1)
    with RunningTable(tmp_path) as table:
        table.post(
            "game",
            game="engines-of-war",
            players=["Ann", "Bo"],
            seed=1,
            position={"towers": [1, 4], "walls": []},
        )
        state = table.get("state")
        while state["prompt"]:
            state = type_a_choice(table, state, random)
        until(lambda: "The game is over." in table.output)
        assert "\x1b" not in table.output
