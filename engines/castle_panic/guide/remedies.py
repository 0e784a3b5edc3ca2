"""The fewest plays that would avert a threat, found by making them on copies."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engines.castle_panic.board import FIELD, Color, Ring, Space
from engines.castle_panic.engines_of_war import ammunition
from engines.castle_panic.guide.forecast import Forecast, Loss, Threat, outcomes, rehearse
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules.cards import Masonry
from engines.castle_panic.rules.hits import HitCard, Modifier
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster, Phase, Stage
from engines.castle_panic.wizards_tower.castle_cards import masonry
from engines.castle_panic.words.budget import open_tasks
from engines.core.prompt import DONE, Prompt
from engines.core.rack import Held, by_slot

_MOST_TRIES = 40
_MOST_STEPS = 4
_UNAIMED = ("rain-of-ice", "extinguishing-wind")


class Step(NamedTuple):
    actions: tuple[str, ...]
    """Answers to the main question."""
    answers: tuple[str, ...] = ()
    """For the questions that follow, where they are on offer."""
    builds: str | None = None
    site: Space | None = None
    fires: str | None = None
    turns_to: Color | None = None


class Remedy(NamedTuple):
    steps: Sequence[tuple[Step, Sequence[Held]]]
    """Each with the cards that it spends."""
    slays: bool
    bought: tuple[int, str] | None = None
    """A partner, and the card that must first be had from them. It has no slot."""


class _Refused(Exception):
    """The rules do not offer the step, or it would take a roll."""


def remedy(forecast: Forecast, threat: Threat) -> Remedy | None:
    """For the tracked seat whose turn it is. It may miss a long way round, and counts on no draw."""
    play = forecast.play
    if Stage.PLAY not in play.turn.stages or play.turn.phase is Phase.MOVE or not play.hand().known:
        return None
    search = _Search(forecast, threat)
    if found := search.run(play):
        return found
    own = set(search.steps(play))
    for partner, card in on_offer(play):
        richer = with_card(play, partner, card)
        if (set(search.steps(richer)) - own or card in _spent(own)) and (found := search.run(richer)):
            size = len(play.state.racks[play.seat - 1] or ())
            steps = [
                (step, [Held(each.card) if (each.slot or 0) > size else each for each in cards])
                for step, cards in found.steps
            ]
            if sum(len(cards) for _, cards in steps) <= sum(play.hand().cards().values()):  # one to give
                return Remedy(steps, found.slays, (partner, card))
    return None


def on_offer(play: Play) -> list[tuple[int, str]]:
    """Each kind of card that a trade could bring now, with its first holder. Hidden hands offer none."""
    trade = play.box.verbs["trade"]
    if play.box.hidden_hands or trade.stage not in play.turn.stages or not trade.allowed(play):
        return []
    holders: dict[str, int] = {}
    for seat in play.seats[1:]:
        for card in play.hand(seat).cards() if play.hand(seat).known else ():
            holders.setdefault(card, seat)
    return [(seat, card) for card, seat in holders.items()]


def with_card(play: Play, partner: int, card: str) -> Play:
    """A copy in which the partner's card is at the end of this seat's rack."""
    richer = Play(play.box, play.state.copy(), seat=play.seat)
    rack = richer.state.racks[play.seat - 1]
    assert rack is not None
    rack.append(richer.hand(partner).take(card).card)
    return richer


def _spent(steps: set[Step]) -> set[str]:
    return {action for step in steps for action in step.actions}


class _Search:
    def __init__(self, forecast: Forecast, threat: Threat) -> None:
        play = forecast.play
        self._loss = threat.worst
        self._known = forecast.losses
        self._spaces = {each.space for each in threat.attackers}
        self._bystanders = {each.id for each in play.state.monsters if each not in threat.attackers}
        self._tries = 0

    def run(self, start: Play) -> Remedy | None:
        """Breadth first. The order of the same steps is taken to make no difference."""
        queue: deque[tuple[Play, list[tuple[Step, Sequence[Held]]]]] = deque([(start, [])])
        tried: set[frozenset[tuple[Step, int]]] = set()
        while queue:
            play, done = queue.popleft()
            for step in self.steps(play):
                key = frozenset(Counter([step, *(each for each, _ in done)]).items())
                if key in tried or self._tries >= _MOST_TRIES:
                    continue
                tried.add(key)
                self._tries += 1
                try:
                    after = self._take(play, step)
                except _Refused:
                    continue
                steps = [*done, (step, _gone(play, after))]
                if not any(each.lost or any(map(self._as_bad, each.losses)) for each in outcomes(after)):
                    return Remedy(steps, slays=self._slain(start, after))
                if len(steps) < _MOST_STEPS:
                    queue.append((after, steps))
        return None

    def steps(self, play: Play) -> Iterator[Step]:
        """The cheapest first: hit cards, then other cards, shots and builds."""
        attackers = self._attackers(play)
        held = [play.box.cards[card] for card in play.hand().cards()]
        hits = [card for card in held if isinstance(card, HitCard)]
        for card in sorted(held, key=lambda each: (not each.role, len(each.rings) * len(each.colors))):
            aimed = card.id != "wizard-quake" and set(card.targets(play)) & set(attackers)
            if aimed or card.id in _UNAIMED:
                yield Step((card.id,), (Ring.FOREST,) * (card.id == "teleport"))
            elif isinstance(card, Modifier):
                fitting = (hit for hit in hits if set(hit.changed_by([card]).targets(play)) & set(attackers))
                yield from (Step((card.id,), (hit.id,)) for hit in fitting)
        if "all-for-one" in play.box.verbs:
            yield Step(("all-for-one",))
        yield from self._shots(play, attackers)
        yield from self._builds(play)

    def _shots(self, play: Play, attackers: Sequence[Monster]) -> Iterator[Step]:
        keep = play.state.keep
        for monster in attackers[:1]:
            if keep and keep.weapons and monster.ring in FIELD and ammunition.can_load(play, monster.space):
                color = None if monster.color is keep.facing else monster.color
                for weapon in keep.weapons:
                    yield Step((*["rotate"] * bool(color), f"fire-{weapon}"), fires=weapon, turns_to=color)

    def _builds(self, play: Play) -> Iterator[Step]:
        box, state, loss, hand = play.box, play.state, self._loss, Counter(play.hand().cards())
        at, inside = (str(loss.arc), Ring.CASTLE), Space(loss.arc, Ring.CASTLE)
        if "fortify-wall" in hand and loss.arc in state.walls:
            yield Step(("fortify-wall",), at)
        if loss.kind in ("wall", "tower") and (burning := f"{loss.kind}-{loss.arc}") in state.flames:
            yield Step(("douse",), (burning,))
        if (
            loss.arc in state.gaps
            and isinstance(box.cards["brick"], Masonry)
            and {"brick", "mortar"} <= {*hand}
        ):
            yield Step(("brick",), at, "wall", inside)
        if loss.arc in state.gaps and "arcane-assembly" in hand and masonry(play):
            yield Step(("arcane-assembly",), (masonry(play)[0], *at), "wall", inside)
        if loss.arc in state.gaps and play.seat in state.spare_walls:
            yield Step(("place-wall",), at, "wall", inside)
        for task, needs in open_tasks(play).items():
            if not needs <= hand or task == "keep":
                continue
            assert state.engineer is not None
            actions = (*["task"] * (task != state.engineer.task), *needs.elements())
            if task in box.weapons:
                yield Step(actions, (task,), task)
            elif loss.arc in state.gaps if task == "wall" else loss.kind in ("tower", "inside"):
                yield Step(actions, (task, *at), task, inside)

    def _take(self, play: Play, step: Step) -> Play:
        after = Play(play.box, play.state.copy())
        after.turn.phase, actions = Phase.PLAY, list(step.actions)

        def choose(prompt: Prompt[Any]) -> str:
            if prompt.kind == Kind.ACTION:
                wanted = [actions.pop(0)]
            elif DONE in prompt.options and (prompt.seat != play.seat or self._loss.arc in after.state.walls):
                wanted = [DONE]  # one Wall, from this hand, is all that an Assembly is asked for
            else:
                attackers = self._attackers(after)
                places = (str(part) for each in attackers for part in (*each.space, each.color))
                wanted = [*step.answers, *(each.id for each in attackers), *places, *prompt.options]
            answer = next((each for each in wanted if each in prompt.options), None)
            if answer is None or prompt.real:
                raise _Refused
            return str(answer)

        while actions and after.state.winners is None:
            rehearse(after, choose)
        built = after.state.equipment_at(step.site) if step.site else None
        if step.builds in play.box.obstacles and not (built and built.kind == step.builds):
            raise _Refused
        return after

    def _attackers(self, play: Play) -> list[Monster]:
        """With the crew of one that has been wrecked. One that is held is dealt with."""
        return play.by_urgency(
            each
            for each in play.state.monsters
            if each.id not in self._bystanders and each.space in self._spaces and not each.tarred
        )

    def _slain(self, start: Play, after: Play) -> bool:
        left = (each for each in after.state.monsters if each.id not in self._bystanders)
        return not any(each.space in self._spaces or start.state.monster(each.id) for each in left)

    def _as_bad(self, loss: Loss) -> bool:
        return loss == self._loss or (loss not in self._known and loss.rank <= self._loss.rank)


def _gone(before: Play, after: Play) -> list[Held]:
    old, new = (by_slot(each.state.racks[before.seat - 1]) for each in (before, after))
    return [Held(card, slot) for slot, card in old.items() if slot not in new]
