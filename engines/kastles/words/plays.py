"""What a play would do, for labels and advice. Each phrase can follow "you can"."""

from collections.abc import Sequence

from engines.core.english import counted, listed, number
from engines.kastles.box import Run
from engines.kastles.rules import harm, moves
from engines.kastles.rules.harm import Fate
from engines.kastles.rules.moves import Move
from engines.kastles.state import Attack, Deed, Kastle, State
from engines.kastles.words.names import Names

_PHRASES = {
    Deed.PLANT: "put Gunpowder on {whose} kastle",
    Deed.IGNITE: "blow up {whose} wall {walls}",
    Deed.BURN_BOAT: "sink {whose} Boat, with two Flaming Arrows",
    Deed.HUNT: "chase the Saboteur off your wall {walls}",
    Deed.REBUILD: "rebuild your wall {walls}",
    Deed.FILL_MOAT: "fill in {whose} Moat, with two Jackos",
    Deed.SABOTAGE: "put a Saboteur on {whose} kastle",
    Deed.DOUSE: "wash the Gunpowder off your wall {walls}",
    Deed.SET_CATAPULT: "set up a Catapult",
    Deed.STEAL_CATAPULT: "steal a Catapult from {who}, with two Thieves",
    Deed.STEAL_BOAT: "steal {whose} Boat, with two Thieves",
    Deed.SNATCH: "snatch a card from {who}, with three Thieves",
    Deed.SPY: "swap the Spy for a wall of {whose} kastle",
    Deed.MELT: "destroy a Catapult of {whose}, with two Crucibles",
    Deed.DIG_MOAT: "dig a Moat",
    Deed.LAUNCH_BOAT: "launch a Boat",
    Deed.SEEK_DRAGON: "call for the Dragon from {who}",
}


def phrase(names: Names, state: State, seat: int, move: Move) -> str:
    """One move, with what helps to choose between its targets."""
    runs = harm.move_runs(names.box, state, move)
    if move.deed is Deed.DRAGON:
        return hit(names, state, "burn", move.target, runs)
    words = shared(names, seat, [move])
    if runs:
        return words + outcome(names, state, move.target, runs)
    if move.deed in (Deed.PLANT, Deed.SABOTAGE):
        return f"{words}, which has {counted(len(state.kastles[move.target].walls), 'wall')}"
    return words


def phrases(names: Names, state: State, seat: int, able: Sequence[Move]) -> list[str]:
    """All of a card's moves. Those that differ only in their target share a phrase."""
    found = []
    for deed in dict.fromkeys(move.deed for move in able):
        alike = [move for move in able if move.deed is deed]
        if deed in (Deed.IGNITE, Deed.DRAGON):
            found += [phrase(names, state, seat, move) for move in alike]
        else:
            found.append(shared(names, seat, alike))
    return found


def shared(names: Names, seat: int, alike: Sequence[Move]) -> str:
    return _PHRASES[alike[0].deed].format(
        who=listed((names.who(move.target) for move in alike), "or"),
        whose=listed(
            ("your own" if move.target == seat else names.whose(move.target) for move in alike), "or"
        ),
        walls=listed(sorted(alike[0].walls), "or"),
    )


def some_walls(whose: str, kastle: Kastle, count: int) -> str:
    if count < len(kastle.walls):
        return f"{number(count)} of {whose} walls"
    return f"{whose} last {'wall' if count == 1 else counted(count, 'wall')}"


def hit(names: Names, state: State, action: str, target: int, runs: Sequence[Run]) -> str:
    """ "smash two of Bo's walls, leaving four standing"."""
    aim = some_walls(names.whose(target), state.kastles[target], len(runs[0]))
    return f"{action} {aim}{outcome(names, state, target, runs)}"


def outcome(names: Names, state: State, target: int, runs: Sequence[Run]) -> str:
    """What follows if the target loses one of these runs of walls."""
    kastle = state.kastles[target]
    fate = harm.fate_of_any(names.box, kastle, runs)
    if fate is Fate.FALLS:
        return " and win the game" if len(state.survivors) == 2 else f" and put {names.who(target)} out"
    if fate is Fate.MAY_FALL:
        return f", which could put {names.who(target)} out"
    left = {len(kastle.walls) - len(run) for run in runs}
    return f", leaving {'as few as ' * (len(left) > 1)}{number(min(left))} standing"


def defenses(names: Names, state: State, attack: Attack) -> str:
    """What would stop the attack, as anyone can work out."""
    smokes = moves.can_smoke(names.box, state, attack)
    return names.one(moves.ANSWERS[attack.deed]) + " or two Waters" * smokes
