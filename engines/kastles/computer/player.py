"""The computer player, which also gives hints. It reads its own hand and public facts, and nothing else."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from engines.core.prompt import Prompt
from engines.kastles.box import Box
from engines.kastles.cards import Kind
from engines.kastles.prompts import Ask, Discarding, Loading, Pairing, Using, Verb
from engines.kastles.rules import ammo, moves
from engines.kastles.rules.moves import Move
from engines.kastles.state import Deed, State

_WORTH = {
    Kind.DRAGON: 30,
    Kind.CRUCIBLE: 9,
    Kind.SABOTEUR: 7,
    Kind.JACKO: 7,
    Kind.WIZARD: 5,
    Kind.FLAMING_ARROW: 4,
    Kind.GUNPOWDER: 4,
    Kind.WATER: 4,
    Kind.CATAPULT: 3,
    Kind.SPY: 3,
    Kind.THIEVES: 2,
    Kind.MOAT: 1,
    Kind.BOAT: 1,
}
"""What it costs to give up a card. A destroyed wall is worth `_WALL`."""
_WALL = 14
_URGENCY = {
    Deed.HUNT: 100,
    Deed.DRAGON: 90,
    Deed.IGNITE: 80,
    Deed.DIG_MOAT: 75,
    Deed.LAUNCH_BOAT: 74,
    Deed.STEAL_CATAPULT: 70,
    Deed.SABOTAGE: 55,
    Deed.REBUILD: 54,
    Deed.PLANT: 50,
    Deed.FILL_MOAT: 45,
    Deed.SET_CATAPULT: 35,
    Deed.STEAL_BOAT: 32,
    Deed.SNATCH: 31,
    Deed.SPY: 30,
    Deed.DOUSE: 25,
    Deed.MELT: 20,
    Deed.BURN_BOAT: 15,
    Deed.SEEK_DRAGON: 0,
}
"""The order of plays. The hand is refilled every turn, so nearly any play beats keeping the card."""
_GOOD_SHOT, _ANY_SHOT, _SPARE = 65, 33, 10


class Why(StrEnum):
    """The reason for advice that is not a `Deed`."""

    DEFEND = "defend"
    NO_DEFENSE = "no-defense"
    STUCK = "stuck"
    FINISHED = "finished"
    LAST_STAND = "last-stand"
    CHEAPEST = "cheapest"
    LOADED = "loaded"
    FIRST = "first"
    SPARE = "spare"


@dataclass(frozen=True)
class Advice:
    option: str
    why: Deed | Why


def _is_about_a_spare(state: State, seat: int, move: Move) -> bool:
    """Whether the seat would gain only a spare Moat or Boat, or its target lose only one."""
    own, target = state.kastles[seat], state.kastles[move.target]
    spares = {
        Deed.DIG_MOAT: own.moats,
        Deed.LAUNCH_BOAT: own.boats,
        Deed.FILL_MOAT: target.moats[1:],
        Deed.BURN_BOAT: target.boats[1:],
        Deed.STEAL_BOAT: own.boats and target.boats[1:],
    }
    return bool(spares.get(move.deed))


def _why(state: State, seat: int, move: Move) -> Deed | Why:
    return Why.SPARE if _is_about_a_spare(state, seat, move) else move.deed


class Computer:
    def __init__(self, box: Box) -> None:
        self._box = box

    def __call__(self, state: State, prompt: Prompt[Any]) -> str:
        return str(self.advise(state, prompt).option)

    def advise(self, state: State, prompt: Prompt[Any]) -> Advice:
        options, about = [*prompt.options], prompt.about
        if prompt.kind == Ask.ACTION:
            return self._action(state, prompt)
        if prompt.kind == Ask.DEFEND:
            return Advice(options[1], Why.DEFEND) if options[1:] else Advice(Verb.DONE, Why.NO_DEFENSE)
        if isinstance(about, Using):
            move = max(prompt.options.values(), key=lambda move: self._urgency(state, prompt.seat, move))
            return Advice(move.id, _why(state, prompt.seat, move))
        if isinstance(about, Loading):
            return self._next_ammo(state, prompt, about)
        if isinstance(about, Discarding | Pairing):
            return Advice(min(options, key=lambda card: self._keep(state, prompt.seat, card)), Why.CHEAPEST)
        return Advice(options[0], Why.FIRST)

    def _action(self, state: State, prompt: Prompt[Any]) -> Advice:
        seat, kastle = prompt.seat, state.kastles[prompt.seat]
        plans = [
            (self._urgency(state, seat, move), Advice(card, _why(state, seat, move)))
            for card, uses in moves.playable(self._box, state, seat, Counter(kastle.hand)).items()
            for move in uses
        ]
        if Verb.FIRE in prompt.options and (load := self._best_load(state, seat)):
            plans.append((_GOOD_SHOT if load[0] > _WALL / 3 else _ANY_SHOT, Advice(Verb.FIRE, Deed.STRIKE)))
        urgency, advice = max(plans, key=lambda plan: plan[0], default=(0, Advice(Verb.DONE, Why.FINISHED)))
        if urgency > 0:
            return advice
        if Verb.DO_OR_DIE in prompt.options and self._box.royal_is_wall:
            return Advice(Verb.DO_OR_DIE, Why.LAST_STAND)
        for verb in (Verb.DISCARD_ALL, Verb.DISCARD):
            if verb in prompt.options:
                return Advice(verb, Why.STUCK)
        return Advice(Verb.DONE, Why.FINISHED)

    def _urgency(self, state: State, seat: int, move: Move) -> int:
        kastle = state.kastles[seat]
        if move.deed is Deed.SPY and move.target == seat and kastle.royal:
            return 0
        if move.deed is Deed.SPY and all(state.kastles[move.target].places[wall].spy for wall in move.walls):
            return 0  # one Spy for another, for ever
        if move.deed is Deed.SET_CATAPULT and not kastle.catapults:
            return _GOOD_SHOT + 1
        if _is_about_a_spare(state, seat, move):
            return _SPARE
        if move.deed is Deed.PLANT and self._box.of_kind(Kind.FLAMING_ARROW, kastle.hand):
            return _URGENCY[Deed.IGNITE] - 1
        if move.deed is Deed.SEEK_DRAGON and kastle.hand_size == 1 and not state.turn.frenzy:
            return 1  # for the Frenzy
        return _URGENCY[move.deed]

    def _best_load(
        self, state: State, seat: int, loaded: tuple[str, ...] = ()
    ) -> tuple[int, list[str]] | None:
        """The gain of the best shot with the loaded cards, counting a second one, and what it lacks."""
        box, best = self._box, None
        strikes = ammo.strikes(box, state, seat)
        hand = Counter(state.kastles[seat].hand)
        gains = {
            load: _WALL * strikes[box.boulders(load)].walls - sum(_WORTH[box.kind(card)] for card in load)
            for load in ammo.loads(box, state.kastles[seat].hand, strikes)
        }
        for load, gain in gains.items():
            left = hand - Counter(load)
            gain += max([0, *(more for second, more in gains.items() if Counter(second) <= left)])
            if Counter(loaded) <= Counter(load) and (best is None or gain > best[0]):
                best = (gain, [*(Counter(load) - Counter(loaded)).elements()])
        return best

    def _next_ammo(self, state: State, prompt: Prompt[Any], about: Loading) -> Advice:
        load = self._best_load(state, prompt.seat, about.loaded)
        if load is None:  # a trusted hand
            return Advice(next(iter(prompt.options)), Why.FIRST)
        return Advice(load[1][0], Why.CHEAPEST) if load[1] else Advice(Verb.FIRE, Why.LOADED)

    def _keep(self, state: State, seat: int, card: str) -> float:
        """A second copy of a card that cannot be played is the first to go."""
        copies = len(self._box.of_kind(self._box.kind(card), state.kastles[seat].hand))
        return _WORTH[self._box.kind(card)] / max(copies, 1)
