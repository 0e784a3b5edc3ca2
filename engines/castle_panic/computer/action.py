"""What to do next in phases 2 to 4, and why."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from engines.castle_panic.board import FIELD, Color, Ring
from engines.castle_panic.computer.values import USEFUL, danger, meets, worth
from engines.castle_panic.engines_of_war import ammunition, engineer
from engines.castle_panic.rules.hits import HitCard, Modifier
from engines.castle_panic.rules.play import Play
from engines.core.prompt import DONE

_DRAWS = ("draw-2-cards", "reinforce", "eye-of-the-oracle", "thalgars-blessing")
_GRAVE = 6.0
"""The danger of a Monster that is about to break something."""
_WORTH_IT = {"barbarian": 5.5, "drive-him-back": 7.0, "wall-of-force": 7.0, "teleport": 7.0, "tar": 0.0}


class Advice(NamedTuple):
    option: str
    why: str


class Swap(NamedTuple):
    partner: int
    give: str
    take: str


def advise(play: Play, options: Collection[str]) -> Advice:
    return next(advice for advice in _wishes(play, options) if advice.option in options)


def _wishes(play: Play, options: Collection[str]) -> Iterator[Advice]:
    hand = play.hand().cards()
    swap = best_swap(play) if "trade" in options else None
    if "discard" in options and (spare := spare_card(play, but=swap.give if swap else None)):
        yield Advice("discard", spare)
    if swap:
        yield Advice("trade", "trade")
    yield from (Advice(card, "draw") for card in _DRAWS)
    if "scavenge" in hand and best_find(play):
        yield Advice("scavenge", "draw")
    yield from (Advice(verb, "attack") for verb in options if verb.startswith("fire-"))
    if "rotate" in options and best_facing(play):
        yield Advice("rotate", "aim")
    yield from _attacks(play, options)
    yield from _rescues(play, options)
    yield from (Advice(card, "build") for card in hand if isinstance(play.box.cards[card], engineer.Resource))
    if "cancel-task" in options and not play.box.tasks[engineer.engineer(play).task or ""].buildable(play):
        yield Advice("cancel-task", "stuck")
    builds = ("place-wall", "mystical-manufacturing", "arcane-assembly", "brick", "douse", "fortify-wall")
    yield from (Advice(each, "build") for each in builds)
    yield Advice("stand-together", "attack")
    if spare_card(play):
        yield Advice("never-lose-hope", "draw")
    yield Advice("missing", "rest")
    yield Advice(DONE, "done")


def _attacks(play: Play, options: Collection[str]) -> Iterator[Advice]:
    cards = [play.box.cards[option] for option in options if option in play.box.cards]
    hits = sorted(
        (card for card in cards if isinstance(card, HitCard)), key=lambda c: len(c.rings) * len(c.colors)
    )
    toughest = max((target.health for hit in hits for target in hit.targets(play)), default=0)
    if hits:
        yield Advice("berserk", "draw")
    for card in cards:
        if isinstance(card, Modifier) and (not hits if card.changes else toughest > 2 * card.slays):
            yield Advice(card.id, "attack")
    yield from (Advice(hit.id, "attack") for hit in hits)
    for card in cards:
        if (
            card.deck == "wizard"
            and card.id not in ("wizard-quake", "teleport", "wall-of-force")
            and card.targets(play)
        ):
            yield Advice(card.id, "attack")
    yield Advice("all-for-one", "attack")


def _rescues(play: Play, options: Collection[str]) -> Iterator[Advice]:
    """A card that is held back also holds back a draw, so only the strongest wait for their moment."""
    for name, least in _WORTH_IT.items():
        targets = play.box.cards[name].targets(play) if name in options else ()
        if any(target.ring is Ring.CASTLE or danger(play, target) >= least for target in targets):
            yield Advice(name, "danger" if least else "delay")
    if sum(danger(play, monster) >= _GRAVE for monster in play.state.monsters) > 1:
        yield from (Advice(name, "danger") for name in ("rain-of-ice", "extinguishing-wind"))


def spare_card(play: Play, but: str | None = None) -> str | None:
    """The card most worth discarding, if any is."""
    cards = [card for card, count in play.hand().cards().items() if card != but or count > 1]
    card = min(cards, key=lambda each: worth(play, each), default=None)
    return card if card and worth(play, card) < USEFUL else None


def best_swap(play: Play) -> Swap | None:
    """A card that works now, for a card that does not. Best is one that will work on the partner's turn."""
    cards = play.box.cards
    idle = [card for card in play.hand().cards() if worth(play, card) < USEFUL]
    best, swap = 0.0, None
    for moves, partner in enumerate([] if play.box.hidden_hands else play.seats[1:], 1):
        wanted = [card for card in play.hand(partner).cards() if _works_now(play, card)]
        for take in wanted if play.hand(partner).known else ():
            for give in idle:
                gain = (
                    2.0
                    + meets(play, cards[give], moves)
                    - 1.5 * meets(play, cards[take], moves)
                    - worth(play, give) / 10
                )
                if gain > best:
                    best, swap = gain, Swap(partner, give, take)
    return swap


def _works_now(play: Play, name: str) -> bool:
    """A card that slays or moves any Monster stays with its owner, who can pick the moment."""
    card = play.box.cards[name]
    return (
        name not in ("scavenge", "wizard-quake")
        and card.playable(play)
        and bool(card.role or not card.targets(play))
    )


def best_find(play: Play) -> str | None:
    """What is worth scavenging."""
    finds = (
        []
        if play.box.pooled
        else [card for card in play.state.decks["castle"].retrievable() if card != "scavenge"]
    )
    card = max(finds, key=lambda each: worth(play, each), default=None)
    return card if card and worth(play, card) >= 8 else None


def best_facing(play: Play) -> Color | None:
    """Another color, in which a weapon that is still loaded could fire."""
    keep = play.state.keep
    if keep is None or all(f"fire-{weapon}" in play.turn.used for weapon in keep.weapons):
        return None
    in_field = (
        each
        for each in play.by_urgency(play.touchable)
        if each.ring in FIELD and each.color is not keep.facing
    )
    target = next((each for each in in_field if ammunition.can_load(play, each.space)), None)
    return target.color if target else None
