"""Both Citadels games' part in the search.

A pick or a victim is judged by playing the round out in several imagined worlds, and a turn by its end.
"""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from engines.citadels import city
from engines.citadels.box import Box
from engines.citadels.computer import imagining
from engines.citadels.computer.player import imagined_choice
from engines.citadels.prompts import INCOME, About, Kind
from engines.citadels.rules.referee import Referee
from engines.citadels.state import Phase, State, Step
from engines.core.prompt import Prompt
from engines.core.search import Acting, Effort, Outlook, play_action
from engines.core.setup import Level

_ROUND = {Level.NORMAL: 3, Level.STRONG: 7}
_TURN = {Level.NORMAL: 1, Level.STRONG: 3}
"""How many worlds are imagined."""
_FOR_THE_ROUND = (Kind.CHARACTER, Kind.VICTIM)
_IN_A_TURN = (Kind.ACTION, Kind.BUILD, Kind.PLAYER, Kind.DISTRICT)
_ALWAYS = ("murder", "rob", "take-card")
# What each is worth in points, while there is time to use it. A child's Thief takes gold that is saved.
GOLD, KIDS_GOLD, CARD, DISTRICT, COLOR, CROWN, WIN = 0.7, 0.42, 0.85, 0.9, 0.6, 0.5, 8.0
LEADER = 0.4
"""The share of the rivals' weight that goes to the best of them."""


def judge(box: Box, state: State, prompt: Prompt[Any], level: Level) -> "Judge | None":
    if box.is_trusted(prompt.seat) or prompt.real:
        return None
    if prompt.kind == Kind.CHARACTER:
        return Judge(box, state, prompt, level) if len(prompt.options) > 1 else None
    own_turn = state.turn is not None and state.turn.seat == prompt.seat and state.turn.step is not Step.BEGIN
    about = prompt.about if isinstance(prompt.about, About) else About()
    is_plain = about.why not in ("thief", "wizard") and not any(verb in prompt.options for verb in _ALWAYS)
    plans = prompt.kind == Kind.VICTIM or (prompt.kind in _IN_A_TURN and is_plain)
    return Judge(box, state, prompt, level) if own_turn and plans else None


class Judge:
    searches = True

    def __init__(self, box: Box, state: State, prompt: Prompt[Any], level: Level) -> None:
        self.seat = prompt.seat
        self._kind = prompt.kind
        self._whole_round = prompt.kind in _FOR_THE_ROUND
        self.effort = Effort(2, 40, (_ROUND if self._whole_round else _TURN)[level])
        self._real_box = box
        self._box = box.imagined("")
        pack = [*prompt.options] if prompt.kind == Kind.CHARACTER else []
        self._known = imagining.known_to(state, self.seat, pack)
        self._round, self._turn = state.round.number, state.turns
        is_last = state.round.picks + 1 == len(state.players) * box.characters_each
        self._took_face_down = bool(pack) and is_last and state.round.face_down is None

    def imagine(self, world: int) -> tuple[Acting[State], State]:
        seed = f"{self._round} {self._turn} {world}"
        state = imagining.imagined(self._box, self._known, self.seat, Random(seed))
        if self._took_face_down:
            state.round.face_down = state.round.pack.pop()
        return Referee(self._real_box.imagined(seed)), state

    def try_harder(self) -> bool:
        return False

    def worth_trying(self, state: State, prompt: Prompt[Any]) -> Sequence[str]:
        usual = imagined_choice(self._box, state, prompt)
        if prompt.seat != self.seat or prompt.kind not in (
            (self._kind,) if self._whole_round else _IN_A_TURN
        ):
            return [usual]
        if prompt.kind == Kind.VICTIM:
            safe = (*state.round.face_up, *state.player(self.seat).characters)
            return [card for card in prompt.options if card not in safe] or [usual]
        if usual in _ALWAYS or (isinstance(prompt.about, About) and prompt.about.why == "thief"):
            return [usual]
        return [
            *dict.fromkeys((usual, *(each for each in prompt.options if each != INCOME)))
        ]  # it is never lost

    def settle(self, rules: Acting[State], state: State) -> Outlook:
        choose = partial(imagined_choice, self._box, state)
        while self._whole_round and state.round.number == self._round and state.phase is not Phase.OVER:
            play_action(rules, state, choose)
        turn = state.turn
        is_over = self._whole_round or turn is None or turn.seat != self.seat
        return Outlook(self._score(state), is_over, is_sure=False)

    def _score(self, state: State) -> float:
        """In points, against the rivals and above all the best of them."""
        scores = city.scores(self._box, state)
        worths = [self._worth(state, seat, scores[seat - 1].total) for seat in state.seats]
        own = worths.pop(self.seat - 1)
        lead = own - LEADER * max(worths) - (1 - LEADER) * sum(worths) / len(worths)
        return lead + WIN * (state.phase is Phase.OVER and self.seat in city.winners(scores))

    def _worth(self, state: State, seat: int, points: int) -> float:
        """Gold and cards count only as far as there is time to turn them into districts."""
        box, player = self._box, state.player(seat)
        to_go = city.goal(box, state) - max(len(each.city) for each in state.players)
        if state.phase is Phase.OVER or (to_go <= 0 and not player.characters and state.phase is Phase.TURNS):
            return points
        time = min(1.0, 0.45 + 0.2 * to_go)
        costs = sorted(
            {card: box.cost(card) for card in player.hand if city.has_room_for(box, player, card)}.values()
        )
        cards = sum((0.6 + 0.1 * cost) * 0.65**place for place, cost in enumerate(reversed(costs)))
        gold = min(player.gold, 6) + 0.5 * max(player.gold - 6, 0)
        colors = 0 if box.kids else (0, 0, 0.3, 0.8, 1.8, 0)[5 - len(city.missing_colors(player))]
        income = max(city.income(player, card) for card in ("king", "bishop", "merchant", "warlord"))
        prospects = (
            (KIDS_GOLD if box.kids else GOLD) * gold
            + CARD * cards
            + COLOR * colors
            + 0.1 * income * to_go
            + CROWN * (seat == state.crown)
        )
        return points + DISTRICT * len(player.city) + time * prospects
