"""What the drawn kastles point out. Their places are `seat-N` and `wall-N-NUMBER`."""

from engines.core.english import counted
from engines.core.marks import Danger, Marks
from engines.kastles.guide.threats import threats_to
from engines.kastles.rules.moves import Move, moves
from engines.kastles.state import Deed, State
from engines.kastles.words.names import Names


def marks(names: Names, state: State) -> Marks:
    box = names.box
    if len(state.survivors) == 1:
        winner = state.survivors[0]
        left = counted(len(state.kastles[winner].walls), "wall")
        return Marks(ending=f"{names.whose(winner)} kastle is the last one standing, with {left}.")
    seat = state.turn.seat
    targets = {
        card: [place for move in moves(box, state, seat, box.kind(card)) for place in _places(move)]
        for card in (box.cards if seat in state.survivors else ())
    }
    return Marks(_threats(names, state), {card: places for card, places in targets.items() if places})


def _places(move: Move) -> list[str]:
    return [f"wall-{move.target}-{wall}" for wall in move.walls] or [f"seat-{move.target}"]


def _threats(names: Names, state: State) -> dict[str, Danger]:
    """A Catapult could hit any wall, so its owner is marked instead."""
    found: dict[str, Danger] = {}
    for seat in state.survivors:
        for threat in threats_to(names.box, state, seat):
            if threat.by and not threat.under_way:
                found[f"seat-{threat.by}"] = Danger.ATTACKER
                continue
            danger = Danger.SURE if threat.under_way or threat.deed is Deed.SABOTAGE else Danger.POSSIBLE
            for wall in {wall for run in threat.runs for wall in run}:
                found.setdefault(f"wall-{seat}-{wall}", danger)
    return found
