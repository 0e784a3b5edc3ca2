"""What the drawn board points out. Its places are `monster-ID`, `wall-ARC`, `tower-ARC` and `keep`."""

from collections import Counter
from typing import Any

from engines.castle_panic.guide.forecast import Forecast, in_mid_move, upcoming
from engines.castle_panic.rules.play import Play
from engines.castle_panic.words.names import Names, towers_standing
from engines.core.english import counted
from engines.core.marks import Danger, Marks, ScoreLine
from engines.core.prompt import Prompt


def marks(names: Names, play: Play, prompt: Prompt[Any] | None) -> Marks:
    if prompt is None:
        return Marks(ending=_ending(play), scores=_scores(names, play))
    targets = {
        card.id: [f"monster-{monster.id}" for monster in found]
        for card in play.box.cards.values()
        if (found := card.targets(play))
    }
    unsettled = play.state.chores or in_mid_move(play.state, prompt)
    return Marks({} if unsettled else _threats(play), targets)


def _threats(play: Play) -> dict[str, Danger]:
    found: dict[str, Danger] = {}
    for threat in Forecast(upcoming(play)).threats:
        if threat.dangerous:
            found |= {f"monster-{monster.id}": Danger.ATTACKER for monster in threat.attackers}
        for danger, losses in ((Danger.POSSIBLE, threat.possible), (Danger.SURE, threat.sure)):
            for loss in losses:
                if loss.kind in ("wall", "tower", "keep"):
                    found["keep" if loss.kind == "keep" else f"{loss.kind}-{loss.arc}"] = danger
    return found


def _is_won(play: Play) -> bool:
    return any(seat in play.box.defenders for seat in play.state.winners or ())


def _ending(play: Play) -> str:
    state = play.state
    after = f"after {counted(state.turns, 'turn')}"
    if not _is_won(play):
        return f"{'Every player lost their home' if state.towers else 'The last Tower fell'} {after}."
    won = f"The Monsters were beaten {after}. {towers_standing(len(state.towers))}"
    return won + " The most points win, and then the most Monsters slain." * play.box.keeps_trophies


def _scores(names: Names, play: Play) -> list[list[ScoreLine]]:
    if not (play.box.keeps_trophies and _is_won(play)):
        return []
    return [
        [
            ScoreLine(names.pieces([kind] * count), count * play.box.monsters[kind].worth)
            for kind, count in Counter(trophies).items()
        ]
        for trophies in play.state.trophies
    ]
