"""Which of a prompt's options are worth trying, best first."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, NamedTuple

from engines.castle_panic.board import FIELD, Direction, Ring, Space, next_space
from engines.castle_panic.computer import player
from engines.castle_panic.computer.appraisal import Appraisal, Appraiser
from engines.castle_panic.computer.values import prize
from engines.castle_panic.engines_of_war import ammunition
from engines.castle_panic.prompts import REDO, Kind
from engines.castle_panic.rules import damage
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster, Phase, Stage
from engines.core.prompt import DONE, Prompt, seat_option

_AT_ONCE = ("draw-2-cards", "reinforce", "eye-of-the-oracle")
"""Nothing is gained by playing other cards before these."""


class Breadth(NamedTuple):
    """How many of each are tried."""

    swaps: int
    targets: int
    sites: int
    loads: int


class Swap(NamedTuple):
    partner: int
    give: str
    take: str


class Choices:
    """`in_danger`: as things stand, the Monsters' move loses the game."""

    def __init__(self, appraiser: Appraiser, seat: int, breadth: Breadth, *, in_danger: bool) -> None:
        self._appraiser, self._box, self._seat = appraiser, appraiser.box, seat
        self._breadth, self._in_danger = breadth, in_danger
        self._worths: dict[str, float] = {}
        self._swaps: dict[Hashable, list[Swap]] = {}
        self._discards: dict[Hashable, tuple[float, str]] = {}
        self._ways: dict[str, Callable[[Play, Prompt[Any]], Sequence[str]]] = {
            Kind.ACTION: self._actions,
            Kind.DECK: self._deck,
            Kind.DISCARD: self._discard,
            Kind.TARGET: self._targets,
            Kind.FACING: self._facings,
            Kind.TASK: self._tasks,
            Kind.HIT_CARD: self._hit_cards,
            **dict.fromkeys((Kind.PARTNER, Kind.GIVE, Kind.TAKE), self._trades),
            **dict.fromkeys((Kind.AMMUNITION, Kind.PAY), self._cheapest),
            **dict.fromkeys((Kind.SCAVENGE, Kind.ORACLE), self._dearest),
            **dict.fromkeys((Kind.ARC, Kind.RING), self._spaces),
            **dict.fromkeys((Kind.WALL, Kind.FORTIFY), self._walls),
            **dict.fromkeys((Kind.COLOR, Kind.TOWER, Kind.DOUSE), _each),
        }

    def among(self, play: Play, prompt: Prompt[Any]) -> Sequence[str]:
        """Where it has no view, a rule of thumb gives the one answer."""
        way = self._ways.get(prompt.kind) if prompt.seat == self._seat else None
        return (way and way(play, prompt)) or [player.choose(self._box, play.state, prompt)]

    def _actions(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        state, options = play.state, prompt.options
        discards = "discard" in options and self._best_discard(play)[0] > 0
        if discards and not self._in_danger:
            return ["discard"]
        trade = ["trade"] if "trade" in options and self._best_swaps(play) else []
        if draw := next((card for card in _AT_ONCE if card in options), None):
            return [draw, *trade, *["discard"] * discards]
        useless = {
            "show-hand": True,
            "discard": "discard" in options and not (discards or self._in_danger),
            "trade": not trade,
            "rotate": "rotate" in options and not self._loaded_colors(play),
            "task": True,  # a first Resource asks for its task
            "nice-shot": "nice-shot" in options and self._wastes_nice_shot(play),
            "cancel-task": "cancel-task" in options and not self._blocks_resources(play, prompt),
            "mortar": "brick" in options and not state.engineer,
        }
        return [option for option in options if not useless.get(option)]

    def _blocks_resources(self, play: Play, prompt: Prompt[Any]) -> bool:
        """A task that has not been begun is kept if any of them would begin it."""
        held = (card for card in play.hand().cards() if self._box.cards[card].deck == "resource")
        blocked = [card not in prompt.options for card in held]
        is_begun = play.state.engineer and play.state.engineer.committed
        return any(blocked) and bool(is_begun or all(blocked))

    def _tasks(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        return [task for task in prompt.options if play.hand().cards().keys() & self._box.tasks[task].cost]

    # Cards

    def _appraisal(self, play: Play) -> Appraisal:
        return self._appraiser.now(play.state, moved=play.turn.phase in (Phase.MOVE, Phase.DRAW_MONSTERS))

    def _worth(self, play: Play, card: str) -> float:
        """In this seat's hand. It is worked out once a decision, in the first position that asks."""
        if card not in self._worths:
            now, seat = self._appraisal(play), self._seat
            lacking = card not in now.cards(seat)
            other = now.score(hands=now.changed((seat, (), [card]) if lacking else (seat, [card], ())))
            self._worths[card] = (other - now.score()) * (1 if lacking else -1)
        return self._worths[card]

    def _deck(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        if play.turn.seat != self._seat:
            return ["wizard"] if "wizard" in prompt.options else []
        about: Any = prompt.about
        return [max(prompt.options, key=partial(self._appraisal(play).after_drawing, owed=about.left))]

    def _best_discard(self, play: Play) -> tuple[float, str]:
        """For phase 2: what it gains, and the card."""
        key = tuple(play.state.racks[self._seat - 1] or ())
        if key not in self._discards:
            now, decks = self._appraisal(play), [*filter(play.is_open, self._box.decks)]
            kept = now.moment._replace(may_discard=False)
            drawn = kept._replace(owed=1, next_deck="wizard" if "wizard" in decks else "castle")
            hands = {card: now.changed((self._seat, [card], ())) for card in now.cards(self._seat)}
            card = max(hands, key=lambda each: now.score(drawn, hands[each]))
            self._discards[key] = now.best_deck(decks, drawn, hands[card])[0] - now.score(kept), card
        return self._discards[key]

    def _discard(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        about: Any = prompt.about
        if about.cause is None and not about.chosen:
            return [self._best_discard(play)[1]]
        now, chosen = self._appraisal(play), about.chosen
        is_replaced = about.cause is None or about.cause in self._box.cards
        spent = [about.cause] if about.cause in now.cards(self._seat) else []

        def without(option: str) -> float:
            cards = [*chosen, *[option] * (option != DONE)]
            moment = now.moment._replace(owed=len(cards) * is_replaced, may_discard=False)
            return now.score(moment, now.changed((self._seat, [*cards, *spent], ())))

        return [max(prompt.options, key=without)]

    def _cheapest(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        cards = sorted((each for each in prompt.options if each != DONE), key=partial(self._worth, play))
        return cards[: self._breadth.loads if prompt.kind == Kind.AMMUNITION else 1]

    def _dearest(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        if self._box.pooled and prompt.kind == Kind.SCAVENGE:  # only these are known to be among the discards
            return [card for card in prompt.options if card in play.state.seen_discards][:1] or [""]
        cards = sorted(prompt.options, key=lambda card: -self._worth(play, card))
        return cards[: self._breadth.sites if prompt.kind == Kind.SCAVENGE else 1]

    # Trades

    def _trades(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        about: Any = prompt.about
        if prompt.kind == Kind.PARTNER and about:  # to stand together
            return [*prompt.options]
        swaps = self._best_swaps(play) if play.turn.seat == self._seat else []
        if prompt.kind == Kind.PARTNER:
            return [*dict.fromkeys(seat_option(each.partner) for each in swaps)]
        swaps = [each for each in swaps if each.partner == about.partner]
        if prompt.kind == Kind.GIVE:
            return [*dict.fromkeys(each.give for each in swaps)] or self._cheapest(play, prompt)
        takes = [each.take for each in swaps if each.give == about.give]
        return takes or (self._dearest if about.seat == self._seat else self._cheapest)(play, prompt)

    def _best_swaps(self, play: Play) -> list[Swap]:
        state = play.state
        key = (state.turn.trades, Stage.DISCARD in state.turn.stages, *[tuple(r or ()) for r in state.racks])
        if key not in self._swaps:
            self._swaps[key] = self._ranked_swaps(play)
        return self._swaps[key]

    def _ranked_swaps(self, play: Play) -> list[Swap]:
        """Each card that could be taken is tried for the cheapest, and the best few for every other."""
        now, seat, most = self._appraisal(play), self._seat, self._breadth.swaps
        moment = now.moment._replace(may_discard=False, may_trade=play.turn.trades + 1 < self._box.trades)
        gifts = sorted(now.cards(seat), key=partial(self._worth, play))
        scores: dict[Swap, float] = {}

        def score(swap: Swap) -> float:
            if swap not in scores:
                give, take = [swap.give], [swap.take]
                scores[swap] = now.score(moment, now.changed((seat, give, take), (swap.partner, take, give)))
            return scores[swap]

        partners = [each for each in now.seats if each != seat]
        takes = [Swap(partner, gifts[0], card) for partner in partners for card in now.cards(partner)]
        takes.sort(key=score, reverse=True)
        with_next = [each for each in takes if each.partner == partners[0]]  # who can use a gift soonest
        best = dict.fromkeys((*takes[: most + 1], *with_next[:1]))
        swaps = [each._replace(give=give) for each in best for give in gifts if give != each.take]
        swaps.sort(key=score, reverse=True)
        if most < len(takes) or not self._in_danger:
            return swaps[:most]
        by_card: dict[str, Swap] = {}
        for swap in swaps:
            by_card.setdefault(swap.take, swap)
        return [*by_card.values()]

    # Targets and sites

    def _wastes_nice_shot(self, play: Play) -> bool:
        hits = [card for card in play.hand().cards() if self._box.cards[card].role]
        aimed = [card for card in hits if self._box.cards[card].targets(play)]
        return bool(aimed) and all(self._slays_alone(play, card) for card in aimed)

    def _slays_alone(self, play: Play, card: str) -> bool:
        """Whatever it is played on."""
        return {damage.toughness(play, each) for each in self._box.cards[card].targets(play)} == {1}

    def _hit_cards(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        about: Any = prompt.about
        cards = [card for card in prompt.options if card != REDO]
        return [card for card in cards if not ("nice-shot" in about and self._slays_alone(play, card))]

    def _targets(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        about: Any = prompt.about
        monsters = [each for each in prompt.options.values() if isinstance(each, Monster)]
        if about.slays and getattr(self._box.cards.get(about.piece), "role", None):  # with Nice Shot
            monsters = [each for each in monsters if damage.toughness(play, each) > 1] or monsters
        if about.shared and not self._in_danger:
            monsters = [each for each in monsters if each.id in about.shared] or monsters
        monsters.sort(key=lambda each: -prize(play, each, about))
        return [each.id for each in monsters[: 1 if about.shared else self._breadth.targets]]

    def _loaded_colors(self, play: Play) -> list[str]:
        """Those to which the Keep could turn, and then fire."""
        keep = play.state.keep
        if not keep or all(f"fire-{weapon}" in play.turn.used for weapon in keep.weapons):
            return []
        aside = (each for each in play.touchable if each.ring in FIELD and each.color is not keep.facing)
        return [*dict.fromkeys(each.color.value for each in aside if ammunition.can_load(play, each.space))]

    def _facings(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        return [color for color in self._loaded_colors(play) if color in prompt.options]

    def _walls(self, _play: Play, prompt: Prompt[Any]) -> list[str]:
        return [*prompt.options][: self._breadth.sites]

    def _spaces(self, play: Play, prompt: Prompt[Any]) -> list[str]:
        about: Any = prompt.about
        if about.piece in self._box.monsters:  # it is being sent away
            return []
        if about.piece not in self._box.obstacles:
            return [*prompt.options]
        sites = [space for space in _ambushes(play) if space in about.spaces][: self._breadth.sites + 1]
        if about.arc:
            return [space.ring.value for space in sites if space.arc == about.arc]
        return [*dict.fromkeys(str(space.arc) for space in sites)]


def _ambushes(play: Play) -> list[Space]:
    """The spaces that Monsters will enter next, and then those before a gap."""
    coming = (
        next_space(each.space, Direction.FORWARD)
        for each in play.by_urgency(play.state.monsters)
        if not (play.stays(each) or (each.ring is Ring.SWORDSMAN and each.arc in play.state.walls))
    )
    return [*dict.fromkeys((*coming, *(Space(arc, Ring.SWORDSMAN) for arc in play.state.gaps)))]


def _each(_play: Play, prompt: Prompt[Any]) -> list[str]:
    return [*prompt.options]
