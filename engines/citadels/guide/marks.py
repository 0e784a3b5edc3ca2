"""What the drawn cities point out. Their places are `seat-N` and `district-N-KIND`."""

from engines.citadels import city
from engines.citadels.box import Box, name
from engines.citadels.guide.dangers import is_spent
from engines.citadels.rules.attacks import warlord_targets
from engines.citadels.state import Phase, State, Step
from engines.citadels.words import sums
from engines.citadels.words.names import Names, points
from engines.core.marks import Danger, Marks, ScoreLine


def marks(names: Names, state: State) -> Marks:
    box, turn = names.box, state.turn
    if state.phase is Phase.OVER:
        scores = city.scores(box, state)
        return Marks(ending=_ending(names, scores), scores=[_lines(box, state, each) for each in scores])
    nearly = city.goal(box, state) - 1
    threats = {
        f"seat-{seat}": Danger.ATTACKER for seat in state.seats if len(state.player(seat).city) >= nearly
    }
    if turn is None:
        return Marks(threats)
    targets = {card: [f"seat-{turn.seat}"] for card in box.copies}
    armed = turn.character == "warlord" and turn.step is Step.BUILD and not is_spent(state, kids=box.kids)
    for seat, districts in warlord_targets(box, state, turn).items() if armed else ():
        if seat != turn.seat:
            threats |= {f"district-{seat}-{each.kind}": Danger.POSSIBLE for each in districts}
    return Marks(threats, targets)


def _ending(names: Names, scores: tuple[city.Score, ...]) -> str:
    winners, best = city.winners(scores), max(scores, key=lambda each: each.standing)
    most = f"{names.all_of(winners)} scored the most: {points(best.total)}."
    return f"{most} {sums.tie_break(scores, winners)}".strip()


def _lines(box: Box, state: State, score: city.Score) -> list[ScoreLine]:
    built = state.player(score.seat).city
    return [
        *(ScoreLine(name(district.kind), city.worth(box, district)) for district in built),
        *(ScoreLine(f"Bonus for {sums.bonus_name(why)}", amount) for why, amount in score.bonuses.items()),
    ]
