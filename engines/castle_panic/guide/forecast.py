"""What the Monsters' next move will do, found by playing it on copies, through the real rules."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import count as count_from
from itertools import islice
from typing import Any, NamedTuple

from engines.castle_panic import events
from engines.castle_panic.board import DEPTH, Ring
from engines.castle_panic.engines_of_war import events as engines
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import turn
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.referee import Referee
from engines.castle_panic.state import Monster, Phase, State
from engines.castle_panic.wizards_tower import events as wizards
from engines.core.event import Event, Tell
from engines.core.prompt import Prompt
from engines.core.setup import Medium

DANGERS = (
    *("tower", "keep", "wall", "weapon", "inside", "lodged", "cards", "fortify"),
    *("tower-fire", "keep-fire", "wall-fire"),
)
"""What a move can cost, worst first."""
_KINDS = (*DANGERS, "barricade", "pit", "spring-trap")
_FORKS = (Kind.DIE, Kind.VICTIM, Kind.TARGET, Kind.DOUBLE)
_FACES = {"swerve": "14", "flight": "12346", "imps": "1"}
"""Where several faces of a die do the same to the Castle, one of each."""
_MOST_OUTCOMES = 120


class Loss(NamedTuple):
    kind: str
    arc: int = 0
    ring: Ring | None = None
    """For Field Equipment."""

    @property
    def rank(self) -> int:
        return _KINDS.index(self.kind)


@dataclass
class Outcome:
    """One way in which the move can go. Monsters are named by the ids that they have now."""

    losses: dict[Loss, set[str]] = field(default_factory=dict)
    slain: set[str] = field(default_factory=set)
    lost: bool = False


class Threat(NamedTuple):
    attackers: Sequence[Monster]
    sure: Sequence[Loss]
    possible: Sequence[Loss]
    """These depend on a roll, or on whom the players let a structure hurt."""

    @property
    def worst(self) -> Loss:
        return min((*self.sure, *self.possible), key=lambda loss: loss.rank)

    @property
    def dangerous(self) -> bool:
        """Field Equipment is there to be run into."""
        return self.worst.kind in DANGERS


class Forecast:
    """`play` is from `upcoming`."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self._outcomes = found = list(outcomes(play))
        self.whole = len(found) < _MOST_OUTCOMES
        """Whether every way was tried. If not, nothing is called sure."""
        self.losses = {loss for each in found for loss in each.losses}
        self.may_lose = any(each.lost for each in found)
        self.will_lose = self.whole and all(each.lost for each in found)
        self.slain = self._monsters(set.intersection(*(each.slain for each in found))) if self.whole else []
        self.threats = self._threats()

    def _threats(self) -> list[Threat]:
        """Worst first, with all that the same Monsters do as one threat."""
        groups: dict[tuple[Monster, ...], tuple[list[Loss], list[Loss]]] = {}
        for loss in sorted(self.losses):
            causes = [each.losses[loss] for each in self._outcomes if loss in each.losses]
            attackers = self._monsters(set.intersection(*causes) or set.union(*causes))
            sure, possible = groups.setdefault(tuple(attackers), ([], []))
            (sure if self.whole and len(causes) == len(self._outcomes) else possible).append(loss)
        threats = [Threat(attackers, *losses) for attackers, losses in groups.items()]
        return sorted(threats, key=lambda each: (each.worst.rank, each.worst not in each.sure, each.worst))

    def _monsters(self, ids: set[str]) -> list[Monster]:
        return self.play.by_urgency(each for each in self.play.state.monsters if each.id in ids)


def upcoming(play: Play) -> Play:
    """A copy, as cards can next be played: once the Monsters have moved, that is in the next turn.

    It has no seed and its dice are asked for, so nothing that is played on it can foretell a roll or a draw.
    """
    box = copy(play.box)
    box.setup = replace(box.setup, dice=Medium.TABLE, seed="")
    state = play.state.copy()
    if state.turn.phase is Phase.DRAW_MONSTERS:
        turn.end_turn(Play(box, state))
    return Play(box, state)


def in_mid_move(state: State, prompt: Prompt[Any] | None) -> bool:
    """Some Monsters have struck and others have not, which the state alone does not tell apart."""
    if prompt is None or prompt.kind == Kind.FIX or state.chores:
        return False
    cause = getattr(prompt.about, "purpose", None) or getattr(prompt.about, "cause", prompt.about)
    return (
        state.turn.phase is Phase.MOVE
        or prompt.kind in (Kind.VICTIM, Kind.WEAPON)
        or cause in ("swerve", "flight", "jump", "roll-and-move", "my-home", "kings-tower")
    )


def rehearse(play: Play, choose: Callable[[Prompt[Any]], str], tell: Tell = lambda _: None) -> None:
    """One action of the turn's phase, on a copy. Cards and tokens that are owed stay undrawn."""
    state = play.state
    state.chores, state.draws, state.turn.tokens_owed, state.turn.resolving = [], [], 0, None
    action, answer = Referee(play.box).act(state, tell), None
    try:
        with suppress(StopIteration):
            while True:
                answer = choose(action.send(answer))
    finally:
        action.close()


def outcomes(play: Play) -> Iterator[Outcome]:
    """For each roll and each choice of victim. Those that differ least from the first come first."""
    scripts: deque[tuple[str, ...]] = deque([()])
    for _ in range(_MOST_OUTCOMES):
        if not scripts:
            return
        move = _Move(play, scripts.popleft())
        yield move.run()
        scripts += move.forks


class _Move:
    """It gives the answers of its script, then the first of each. It notes the others as forks."""

    def __init__(self, play: Play, script: tuple[str, ...]) -> None:
        self.forks: list[tuple[str, ...]] = []
        self._play = Play(play.box, play.state.copy())
        self._before: Mapping[str, Monster] = {each.id: each for each in play.state.monsters}
        self._script = script
        self._given: list[str] = []
        self._origins = {name: name for name in self._before}
        """A crew is put down to its Siege Engine, and a double to its Doppelgänger."""
        self._source: set[str] = set()
        """Who last breathed fire, or died."""
        self._outcome = Outcome()

    def run(self) -> Outcome:
        state, outcome = self._play.state, self._outcome
        if state.turn.phase is not Phase.MOVE:
            state.turn.phase, state.turn.begun = Phase.MOVE, False
        while state.turn.phase is Phase.MOVE and state.winners is None:
            rehearse(self._play, self._choose, self._note)
        named = {name for loss, names in outcome.losses.items() if loss.kind == "tower" for name in names}
        for monster in state.monsters:
            origin = self._origins.get(monster.id)
            if origin is None:
                continue
            outcome.slain.discard(origin)
            entered = monster.ring is Ring.CASTLE and self._before[origin].ring is not Ring.CASTLE
            if entered and origin not in named:
                self._add(Loss("inside", monster.arc), {origin})
        for loss in list(outcome.losses):
            outcome.losses.pop(Loss(f"{loss.kind}-fire", loss.arc), None)
        return outcome

    def _choose(self, prompt: Prompt[Any]) -> str:
        if prompt.kind not in _FORKS:
            return next(iter(prompt.options))
        first, *others = list(_FACES.get(getattr(prompt.about, "purpose", ""), prompt.options))
        if len(self._given) < len(self._script):
            first = self._script[len(self._given)]
        else:
            self.forks += [(*self._given, other) for other in others]
        self._given.append(first)
        return first

    def _note(self, event: Event) -> None:
        match event:
            case events.Launched(piece=kind):
                self._source = self._named([each for each in self._play.state.monsters if each.kind == kind])
            case events.Slain(monster=seen, crew=crew):
                self._source = self._who([seen])
                self._outcome.slain |= self._source
                self._expect_crew(len(crew))
            case engines.Breached(monster=seen, wall=wall, crew=crew):
                self._source = self._who([seen])
                self._add(Loss("wall" if wall else "lodged", seen.arc), self._source)
                self._expect_crew(len(crew))
            case wizards.Doubled():
                gone = [name for name, each in self._before.items() if self._play.kind(each).untouchable]
                self._origins[self._play.state.monsters[-1].id] = gone[0]
            case events.Destroyed(structure=kind, space=space, attackers=attackers):
                ring = space.ring if kind in self._play.box.obstacles else None
                self._add(Loss(kind, space.arc, ring), self._who(attackers) or self._source)
            case events.Burning(structure=structure, gained=True):
                kind, _, arc = structure.partition("-")
                self._add(Loss(f"{kind}-fire", int(arc or 0)), self._source)
            case events.Banished():
                self._add(Loss("cards"), self._source)
            case engines.WeaponBurned():
                self._add(Loss("weapon"), self._source)
            case engines.KeepDestroyed():
                self._add(Loss("keep"), self._source)
            case events.GameEnded(won=False):
                self._outcome.lost = True

    def _add(self, loss: Loss, names: set[str]) -> None:
        self._outcome.losses.setdefault(loss, set()).update(names)

    def _expect_crew(self, count: int) -> None:
        state = self._play.state
        free = (name for n in count_from(state.next_monster) if not state.monster(name := f"m{n}"))
        self._origins |= {name: origin for name in islice(free, count) for origin in self._source}

    def _who(self, all_seen: Sequence[events.Seen]) -> set[str]:
        """Of two that now look alike, it is the one that began nearer: the other has only just come up."""
        left = sorted(self._play.state.monsters, key=self._nearness, reverse=True)
        found = []
        for seen in all_seen:
            found.append(next(each for each in left if self._play.seen(each) == seen))
            left.remove(found[-1])
        return self._named(found)

    def _nearness(self, monster: Monster) -> int:
        return DEPTH[self._before.get(self._origins.get(monster.id, ""), monster).ring]

    def _named(self, monsters: Sequence[Monster]) -> set[str]:
        return {self._origins[each.id] for each in monsters if each.id in self._origins}
