"""What a card, a Monster or a space is worth to the defenders."""

from engines.castle_panic.board import DEPTH, RINGS, Direction, Ring, Space, next_space
from engines.castle_panic.engines_of_war import engineer
from engines.castle_panic.pieces import Card
from engines.castle_panic.prompts import Aiming
from engines.castle_panic.rules import damage
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster

USEFUL = 4.0
"""A card worth less than this is better discarded."""

_SPECIALS = {"barbarian": 9.0, "draw-2-cards": 9.0, "nice-shot": 8.0, "scavenge": 8.0, "wizard-quake": 0.0}


def meets(play: Play, card: Card[Play], moves: int) -> bool:
    """Whether a hit card will have a target after so many moves, if nobody stops the Monsters."""
    for monster in play.state.monsters:
        depth = DEPTH[monster.ring] + moves
        depth -= (
            depth > DEPTH[Ring.SWORDSMAN]
            and monster.ring is not Ring.CASTLE
            and monster.arc in play.state.walls
        )
        if depth < len(RINGS) and RINGS[depth] in card.rings and monster.color in card.colors:
            return play.kind(monster).needed
    return False


def worth(play: Play, name: str) -> float:
    card, state = play.box.cards[name], play.state
    if card.role:
        if card.targets(play):
            return 5.0
        soon = any(meets(play, card, moves) for moves in (1, 2))
        return (3.0 if soon else 1.0) + len(card.rings) * len(card.colors) / 2 - 0.5
    if isinstance(card, engineer.Resource):
        return 4.5 if card.playable(play) else 0.5
    if name in ("brick", "mortar"):
        twin = play.hand().cards().get(name, 0) > 1
        return 0.5 if twin or not (state.gaps or state.flames) else 4.5
    if name == "scavenge" and play.box.pooled:  # it cannot see what is really in the discards
        return 0.0
    return _SPECIALS.get(name, 6.0 if card.playable(play) else 3.0)


def danger(play: Play, monster: Monster) -> float:
    kind = play.kind(monster)
    if kind.stays(monster) or monster.tarred:
        return 0.0
    unwalled = monster.ring is Ring.SWORDSMAN and monster.arc not in play.state.walls
    return DEPTH[monster.ring] ** 2 / 2 + 2 * unwalled + monster.health + sum(monster.crew) / 2


def prize(play: Play, monster: Monster, aim: Aiming) -> float:
    """How good a target it is."""
    if aim.slays:
        return 2.0 * monster.health + DEPTH[monster.ring] + 4 * (monster.ring is Ring.CASTLE)
    if not aim.points:
        return danger(play, monster)
    left = damage.toughness(play, monster) - (aim.shared or {}).get(monster.id, 0)
    wasted = max(aim.points - left, 0) if aim.shared is None else 0
    return 3.0 * (left <= aim.points) + DEPTH[monster.ring] - wasted - left / 4 - 9 * play.stays(monster)


def ambush(play: Play, space: Space) -> float:
    """How soon, and against what, Field Equipment there would work."""
    coming = [each for each in play.state.monsters if next_space(each.space, Direction.FORWARD) == space]
    in_line = [
        each for each in play.state.monsters if each.arc == space.arc and DEPTH[each.ring] < DEPTH[space.ring]
    ]
    return max((danger(play, each) for each in coming), default=0) + len(in_line) + DEPTH[space.ring] / 10
