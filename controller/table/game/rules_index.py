"""The whole index of a title's rules. It holds nothing of a game's state, so all of it is public."""

from collections.abc import Mapping

from controller.table.game.open_game import OpenGame
from controller.table.game.request import read_request
from engines.core.english import listed
from engines.core.game import Game
from engines.core.rulebook import Entry


def index_of(title: Game, current: OpenGame | None, box_values: Mapping[str, int]) -> list[Entry]:
    """With the numbers of the open game, if it is of this title, or else those that a new game would have."""
    if current and current.id == title.id:
        guide = current.engine.guide
    else:
        request = {"game": title.id, "players": [""] * title.players[0]}
        guide = title.open(read_request(request, box_values)).guide
    index = list(guide.index())
    for name, option in title.options.items():
        if title.pieces.keys().isdisjoint([name, *option.choices]):  # or else its pieces have the entries
            text = guide.rules.get(name, option.text)
            choices = f" The choices are: {listed(option.choices.values(), 'or')}." * bool(option.choices)
            index.append(Entry(name, "Optional rules", option.label, text + choices))
    return index
