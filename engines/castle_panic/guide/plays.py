"""Every way in which a hand can act, with its targets."""

from collections import Counter
from collections.abc import Iterator

from engines.castle_panic.board import FIELD, Color
from engines.castle_panic.engines_of_war import ammunition
from engines.castle_panic.engines_of_war.engineer import Resource
from engines.castle_panic.guide.hands import Holder
from engines.castle_panic.guide.remedies import on_offer
from engines.castle_panic.pieces import Card
from engines.castle_panic.rules import turn
from engines.castle_panic.rules.cards import Masonry
from engines.castle_panic.rules.hits import HitCard, Modifier
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster, Phase, Stage, Turn
from engines.castle_panic.words.aims import Aims, aim_of, is_fatal
from engines.castle_panic.words.budget import a_task, open_tasks
from engines.castle_panic.words.names import Names
from engines.core.english import in_parts, listed, sentence
from engines.core.event import Viewer


def plays(names: Names, play: Play, seat: int, viewer: Viewer) -> list[str]:
    """Out of turn, it is what the hand could do if its turn began now."""
    if play.state.winners is not None:
        return ["The game is over."]
    if seat in play.state.out:
        return [f"{names.who(seat)} is out of the game, and has no turn."]
    lead, now = "", play.turn
    if seat != now.seat or now.phase not in (Phase.DRAW_UP, Phase.PLAY):
        whose = f"It is {names.who(now.seat)}'s turn." if seat != now.seat else "This turn's plays are over."
        lead = f"{'The game is being set up.' if play.state.chores else whose} As the board stands:"
        play = Play(play.box, play.state.copy())
        play.state.turn = Turn(seat, Phase.PLAY)
    first, *rest = filter(None, _Plays(names, play.acting(seat), viewer).sentences())
    return in_parts([f"{lead} {first}".strip(), *rest])


class _Plays:
    def __init__(self, names: Names, play: Play, viewer: Viewer) -> None:
        self._names, self._play, self._viewer = names, play, viewer
        self._aims, self._holder = Aims(names, play), Holder(names, play.seat, viewer)
        self._hand = Counter(play.hand().cards())

    def sentences(self) -> list[str]:
        play = self._play
        if Stage.PLAY not in play.turn.stages:
            return ["No card can be played this turn.", self._verbs()]
        if not play.hand().known:
            return [self._any_hits(), *self._shots(), self._names.engineer(play.state), self._verbs()]
        cards = [play.box.cards[card] for card in turn.playable_cards(play)]
        aimed = sorted((card for card in cards if card.targets(play)), key=self._worth)
        ways = [
            *(self._aimed(card, self._held(card.id)) for card in aimed),
            *(self._changed(card) for card in cards if isinstance(card, Modifier)),
            *self._shots(),
            *self._builds(cards),
        ]
        told = (Modifier, Masonry, Resource)
        if others := [card.id for card in cards if card not in aimed and not isinstance(card, told)]:
            ways.append(sentence(f"{self._holder.who} can play {self._held(*others)}"))
        return [*(ways or ["No card can be played."]), *self._trades(), self._verbs()]

    def _held(self, *cards: str) -> str:
        return self._holder.held(self._holder.find(self._play, cards))

    def _worth(self, card: Card[Play]) -> tuple[bool, bool]:
        play = self._play
        return not card.role, not any(
            is_fatal(play, each, aim_of(play, card.id)) for each in card.targets(play)
        )

    def _aimed(self, card: Card[Play], name: str) -> str:
        play = self._play
        return sentence(f"{name} can {self._aims.effect(card.targets(play), aim_of(play, card.id))}")

    def _changed(self, modifier: Modifier) -> str:
        play = self._play
        hits = (card for name in self._hand if isinstance(card := play.box.cards[name], HitCard))
        reach = {hit.id: found for hit in hits if (found := hit.changed_by([modifier]).targets(play))}
        if not reach:
            way = "redo the last hit" if play.turn.last_hit else "join another card that changes a hit"
            return f"{self._held(modifier.id)} can {way}."
        aim = aim_of(play, next(iter(reach)))._replace(
            points=1 + modifier.extra + modifier.repeats, slays=modifier.slays
        )
        effect = self._aims.effect([each for found in reach.values() for each in found], aim)
        return f"{self._held(modifier.id)}, laid before {self._names.cards([*reach], 'or')}, can {effect}."

    def _any_hits(self) -> str:
        play = self._play
        hits = [card.id for card in play.box.cards.values() if card.role and card.targets(play)]
        found = f"These would hit: {self._names.cards(hits)}." if hits else "No hit card has a target."
        return f"The table does not know {self._holder.whose} cards. {found}"

    def _shots(self) -> Iterator[str]:
        """A sentence for each load. Those that need no turn of the Keep come first."""
        play, keep = self._play, self._play.state.keep
        if keep is None:
            return
        ready = [weapon for weapon in keep.weapons if f"fire-{weapon}" not in play.turn.used]
        turns, known = play.box.verbs["rotate"].allowed(play), play.hand().known
        shots: dict[tuple[Color, tuple[str, ...]], list[Monster]] = {}
        for monster in play.by_urgency(play.touchable) if ready else ():
            if monster.ring in FIELD and (turns or monster.color is keep.facing):
                loads = ammunition.loads(play, monster.space) if known else [Counter[str]()]
                if (load := min(loads, key=Counter.total, default=None)) is not None:
                    shots.setdefault((monster.color, tuple(load.elements())), []).append(monster)
        for (color, cards), monsters in sorted(shots.items(), key=lambda shot: shot[0][0] is not keep.facing):
            how = [f"turned to {color}"] * (color is not keep.facing)
            how.append(f"loaded with {self._held(*cards) if known else 'two cards that fit'}")
            for weapon in ready:
                effect = self._aims.effect(monsters, aim_of(play, weapon))
                yield f"The {self._names.piece(weapon)}, {listed(how)}, can {effect}."

    def _builds(self, cards: list[Card[Play]]) -> Iterator[str]:
        play, names = self._play, self._names
        gaps = listed((f"arc {arc}" for arc in play.state.gaps), "or")
        if any(isinstance(card, Masonry) for card in cards):
            yield f"{self._held('brick', 'mortar')} can build a Wall in {gaps}."
        whole = {task: needs for task, needs in open_tasks(play).items() if needs <= self._hand}
        for task, needs in whole.items():
            built = a_task(names, task) + f" in {gaps}" * (task == "wall")
            yield f"{self._held(*needs.elements())} can build {built}."
        used = {card for needs in whole.values() for card in needs}
        if spare := [card.id for card in cards if isinstance(card, Resource) and card.id not in used]:
            current = play.state.engineer.task if play.state.engineer else None
            needed = names.amounts(play.box.task_needs(play.state))
            goal = f"go to {names.task(current)}, which needs {needed}" if current else "start a task"
            yield f"{self._held(*spare)} can {goal}."

    def _trades(self) -> Iterator[str]:
        """For a card that would have a target, or complete something."""
        play, names = self._play, self._names
        costs = open_tasks(play)
        if isinstance(play.box.cards["brick"], Masonry) and play.state.gaps:
            costs = {"wall": Counter(("brick", "mortar"))}
        offers = [(seat, play.box.cards[card]) for seat, card in on_offer(play)]
        for seat, card in sorted(offers, key=lambda offer: self._worth(offer[1])):
            lead = f"by trade, {Holder(names, seat, self._viewer).whose} {card.name}"
            completed = [task for task, needs in costs.items() if needs - self._hand == Counter([card.id])]
            if completed:
                yield sentence(f"{lead} would complete {listed((a_task(names, t) for t in completed), 'or')}")
            elif card.targets(play):
                yield self._aimed(card, lead)

    def _verbs(self) -> str:
        play = self._play
        verbs = [
            verb.name[0].lower() + verb.name[1:] if verb.id != "all-for-one" else f"play {verb.name}"
            for verb in play.box.verbs.values()
            if verb.stage in play.turn.stages
            and not (verb.is_free or verb.id.startswith("fire-"))
            and verb.allowed(play)
        ]
        return sentence(f"{self._holder.who} may {listed(verbs, 'or')}") if verbs else ""
