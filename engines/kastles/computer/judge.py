"""Kastles' part in the search. The unit of a score is one of the seat's own walls."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import comb, tanh
from random import Random
from typing import Any

from engines.core import pile
from engines.core.copying import copied
from engines.core.prompt import DONE, Prompt
from engines.core.search import LOST, Acting, Effort, Outlook, play_action
from engines.core.setup import Level
from engines.kastles import view
from engines.kastles.box import Box
from engines.kastles.cards import ROYAL, Kind
from engines.kastles.computer.player import Computer
from engines.kastles.prompts import Aiming, Ask, Loading, Using
from engines.kastles.rules import moves
from engines.kastles.rules.moves import Move
from engines.kastles.rules.referee import Referee
from engines.kastles.state import Kastle, Phase, State

_EFFORTS = {Level.NORMAL: Effort(1, 30), Level.STRONG: Effort(3, 110)}
_RISK = "risk"
"""A note in an imagined state's counters: what the rivals' defenses are likely to cost, in thousandths."""
KEPT = {
    Kind.JACKO: 0.65,
    Kind.CRUCIBLE: 0.6,
    Kind.DRAGON: 0.5,
    Kind.WATER: 0.3,
    Kind.WIZARD: 0.2,
    Kind.SABOTEUR: 0.15,
    Kind.FLAMING_ARROW: 0.15,
    Kind.GUNPOWDER: 0.08,
}
FRESH = 0.42
"""A card that is kept is one fewer drawn."""
MOAT, CATAPULT, FRENZY, SABOTEUR, GUNPOWDER = 0.5, 0.06, 0.8, 0.75, 0.4
LEADER = 0.3
"""The share of the rivals' weight that goes to the strongest."""
SAFE, OUT = 1.15, 0.2
"""For being ahead of every rival, and for each that is put out."""


def judge(box: Box, state: State, prompt: Prompt[Any], level: Level) -> "Judge | None":
    own_move = prompt.kind in (Ask.ACTION, Ask.CHOICE) and prompt.seat == state.turn.seat and not state.attack
    return Judge(box, state, prompt.seat, level) if own_move and not box.is_trusted(prompt.seat) else None


class Judge:
    searches = True

    def __init__(self, box: Box, state: State, seat: int, level: Level) -> None:
        self.effort, self.seat = _EFFORTS[level], seat
        self._box = box.imagined(f"turn {state.turns}")
        self._rules, self._usual = Referee(self._box), Computer(self._box)
        self._unseen = view.unseen(box, state, seat)
        self._start = self._imagined(state)

    def imagine(self, world: int) -> tuple[Acting[State], State]:
        return self._rules, copied(self._start)

    def try_harder(self) -> bool:
        return False

    def worth_trying(self, state: State, prompt: Prompt[Any]) -> Sequence[str]:
        if prompt.seat != self.seat or isinstance(prompt.about, Loading):
            return [self._usual(state, prompt)]
        if isinstance(prompt.about, Using) and prompt.about.kind is Kind.SPY:
            return [option for option, move in prompt.options.items() if self._is_fresh(state, move)][:1]
        # The walls come soundest first, and differ in little else.
        return [*prompt.options][: 1 if isinstance(prompt.about, Aiming) else None]

    def settle(self, rules: Acting[State], state: State) -> Outlook:
        is_sure = not state.attack and state.recycled == self._start.recycled
        if state.attack:
            self._resolve(state)
        if self.seat not in state.survivors or len(state.survivors) == 1:
            won = self.seat in state.survivors
            return Outlook(8.0 + state.counters.get(_RISK, 0) / 1000 if won else LOST, True, is_sure)
        is_empty = state.turn.played and not state.kastles[self.seat].hand_size
        frenzy = FRENZY * (is_empty and not state.turn.frenzy)
        is_over = is_empty or state.turn.phase is not Phase.PLAY
        return Outlook(
            self._score(state) + frenzy + state.counters.get(_RISK, 0) / 1000, is_over, is_sure and not frenzy
        )

    def _is_fresh(self, state: State, move: Move) -> bool:
        """One Spy for another could go on for ever."""
        kastle = state.kastles[move.target]
        return not (kastle.places[move.walls[0]].spy or (move.target == self.seat and kastle.royal))

    def _imagined(self, real: State) -> State:
        state, random = copied(real), Random(real.turns)
        unseen = sorted(Counter(self._unseen).elements())
        deal = partial(random.choice, unseen or sorted(self._box.deck))
        state.counters, state.buried, state.stock, state.aim = {}, [], dict(self._unseen), None
        state.discards, state.deck = [], pile.size(self._unseen)
        for seat, kastle in state.kastles.items():
            if seat != self.seat:
                kastle.rack, kastle.unseen = [deal() for _ in range(kastle.hand_size)], 0
            for wall, place in kastle.places.items():
                if place.standing and not place.spy:
                    place.card = ROYAL if kastle.royal[:1] == [wall] else deal()
        return state

    def _resolve(self, state: State) -> None:
        """The attack lands. What a defense would change is noted, weighed by the chance that there is one."""
        attack = state.attack
        assert attack is not None
        held = state.kastles[attack.target].hand_size
        defenses = moves.defenses(self._box, state, attack, self._unseen) if held else []
        stopped = copied(state) if defenses else None
        play_action(
            self._rules, state, lambda prompt: DONE if DONE in prompt.options else next(iter(prompt.options))
        )
        if stopped:
            stopped.kastles[attack.target].rack = [defenses[0]] * max(held, 2)
            play_action(self._rules, stopped, partial(self._usual, stopped))
            total, count = pile.size(self._unseen), sum(self._unseen[card] for card in defenses)
            drawn = min(held + 3, total)  # defenses are kept, so a hand has seen more cards than it holds
            chance = 1 - comb(total - count, drawn) / comb(total, drawn)
            cost = chance * (self._score(stopped) - self._score(state))
            state.counters[_RISK] = state.counters.get(_RISK, 0) + round(1000 * cost)

    def _score(self, state: State) -> float:
        own, rivals = state.kastles[self.seat], [state.kastles[seat] for seat in state.opponents(self.seat)]
        if not own.walls or not rivals:
            return 8.0 if own.walls else -8.0
        walls, theirs = self._strength(own), [self._strength(each) for each in rivals]
        ever = len(self._start.opponents(self.seat))
        threat = (1 - LEADER) * sum(theirs) / ever + LEADER * max(theirs)
        kinds = Counter(map(self._box.kind, own.hand))
        hand = sum(
            KEPT.get(kind, 0.03) * (1 + 0.5 * (count - 1)) - FRESH * count for kind, count in kinds.items()
        )
        # Rivals pick on the weakest kastle, so each one that is weaker is a shield.
        safety = SAFE * sum(tanh(walls - each) for each in theirs) / ever + SAFE * (ever - len(rivals)) / ever
        doomed = len(own.saboteurs) * (1 - SABOTEUR) + 6.0 * (len(own.saboteurs) >= len(own.walls))
        return walls - doomed - threat + hand + safety + OUT * (ever - len(rivals))

    def _strength(self, kastle: Kastle) -> float:
        walls = len(kastle.walls) + 0.9 * len(kastle.jackos)
        dangers = SABOTEUR * len(kastle.saboteurs) + GUNPOWDER * len(
            {*kastle.gunpowder} - {*kastle.saboteurs}
        )
        arms = CATAPULT * (0, 2, 3, 3.5)[min(len(kastle.catapults), 3)]
        return walls - dangers + arms + MOAT * bool(kastle.moats) + 0.3 * MOAT * bool(kastle.boats)
