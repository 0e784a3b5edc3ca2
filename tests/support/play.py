"""Playing on, in any game, as people at the table would."""

from random import Random

from engines.catalog import GAMES
from engines.core.testing.setups import NAMES


def players_for(game):
    return list(NAMES[: max(2, GAMES[game].players[0])])


def play(rig, answers, seed=1):
    """The computer's choices, typed at the table, which may answer private prompts too."""
    random = Random(seed)
    for _ in range(answers):
        before = rig.state
        if before["result"]:
            return
        option, labels = rig.table.suggestion()
        option = option or random.choice(list(labels))
        said = rig.press(option) if not option.isdecimal() else rig.enter(option)
        assert rig.state["revision"] > before["revision"], (option, said)


def game_of(state):
    return {key: value for key, value in state.items() if key not in ("revision", "number")}


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
