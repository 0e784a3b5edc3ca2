"""The facts that the network is told about the hands: what each coming player could do to a board."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engines.castle_panic.board import DEPTH, RINGS
from engines.castle_panic.box import Box
from engines.castle_panic.computer.facts import AHEAD, RESOURCES, RING_NAMES, Board, spots
from engines.castle_panic.computer.network import Fact
from engines.castle_panic.pieces import Card
from engines.castle_panic.rules.hits import Modifier
from engines.castle_panic.rules.play import Play
from engines.castle_panic.wizards_tower.spells import Spell

Hit = tuple[int, bool, str]
"""A hit card's `spots`, whether it has more than one, and its role or "any-color"."""
_ALL_RINGS = (1 << len(RINGS)) - 1


class Moment(NamedTuple):
    """How the turn stands. After the Monsters' move, only `missing` and the last two count."""

    may_discard: bool = False
    may_trade: bool = False
    missing: bool = False
    berserk: bool = False
    fired: int = 0
    """As `weapon_bits`."""
    facing: int | None = None
    """The Keep's color, once it cannot turn again."""
    owed: int = 0
    next_deck: str = "castle"
    """Of the cards owed. The rest are taken to be Castle cards."""
    owed_to_others: tuple[bool, ...] = ()
    """For each card, whether it may be a Wizard card."""
    hand_size: int = 0
    barbarian_discarded: bool = False


class Sorter:
    """Makes each different hand once."""

    def __init__(self, box: Box[Play]) -> None:
        self._cards = box.cards
        hits = [card for card in box.cards.values() if card.role]
        hits.sort(key=lambda card: len(card.colors) * len(card.rings))
        self._hits = {card.id: (place, _hit(card)) for place, card in enumerate(hits)}
        self._hands: dict[tuple[str, ...], Hand] = {}

    def hand(self, names: Sequence[str]) -> "Hand":
        key = tuple(sorted(names))
        if key not in self._hands:
            hits = [hit for _, hit in sorted([self._hits[name] for name in key if name in self._hits])]
            others = [self._cards[name] for name in key if name not in self._hits]
            twins: list[Fact] = [("twin", one in self._hits) for one, other in pairwise(key) if one == other]
            self._hands[key] = Hand(key, hits, others, twins, [*map(key.count, RESOURCES)])
        return self._hands[key]


def _hit(card: Card[Play]) -> Hit:
    bits = spots(card)
    return bits, bits.bit_count() > 1, "any-color" if len(card.colors) > 1 else card.role or ""


class Hand(NamedTuple):
    names: tuple[str, ...]
    hits: list[Hit]
    """The narrowest first."""
    others: list[Card[Play]]
    twins: list[Fact]
    resources: list[int]
    """How many of each of `RESOURCES`."""


class Holdings:
    """`hands` are in the order that they will play."""

    def __init__(self, board: Board, hands: Sequence[Hand], moment: Moment, has_engines: bool) -> None:
        self._board, self._hands, self._moment = board, hands, moment
        self.facts: list[Fact] = []
        self._idle = [hand.hits for hand in hands]
        self._struck: list[list[int]] = [[] for _ in hands]
        """The health of each Monster that a hand will hit in its next turn."""
        self._spare(self._aim())
        for who, hand in enumerate(hands):
            self._others(who, hand)
        self._stores(has_engines)
        for turn in (0, 1) if board.weapons else ():
            self._shot(turn, hands[turn % len(hands)])
        self._turn()

    def _aim(self) -> list[int]:
        """Hit cards go to the most urgent Monsters. Returns the health that each is left with."""
        foes, say, players = self._board.foes, self.facts.append, len(self._hands)
        left = [foe.need for foe in foes]
        for turn in range(AHEAD):
            who, idle = turn % players, []
            for hit in self._idle[who]:
                reach = hit[0]
                for place, foe in enumerate(foes):
                    if foe.spots[turn] & reach and left[place]:
                        depth, fatal = foe.depths[turn], foe.kind.fatal_ring
                        left[place] = 0 if fatal and DEPTH[fatal] == depth else left[place] - 1
                        say(("hit", turn, RING_NAMES[depth], hit[1]))
                        self._struck[who] += [foe.health] * (turn < players)
                        break
                else:
                    idle.append(hit)
            self._idle[who] = idle
            for foe, health in zip(foes, left, strict=True) if not turn else ():
                if foe.depths[0]:
                    say(("left-now", RING_NAMES[foe.depth], foe.walled, health if health < 4 else 4))
        return left

    def _spare(self, left: list[int]) -> None:
        """The Monsters that remain, and the hit cards that a trade could bring to bear on them."""
        say, now, then = self.facts.append, 0, 0
        for foe, health in zip(self._board.foes, left, strict=True):
            if foe.depth < len(RINGS) - 1:
                say(("left", RING_NAMES[foe.depth], foe.walled, health if health < 4 else 4))
            if health:
                now, then = now | foe.spots[0], then | foe.spots[1]
        for_now = for_then = 0
        for who, idle in enumerate(self._idle):
            place = who if who < 3 else 3
            for reach, _, sort in idle:
                say(("idle", sort, place, 1 if reach & now else 2 if reach & then else 0))
                for_now, for_then = for_now or (who and reach & now), for_then or (who != 1 and reach & then)
        if for_now:
            say(("by-trade", 0, self._board.moved or self._moment.may_trade))
        if for_then:
            say(("by-trade", 1, True))

    def _others(self, who: int, hand: Hand) -> None:
        room = min(max(self._moment.hand_size - len(hand.names) + 1, 0), 7)
        self.facts += ("room", self._board.moved, min(who, 3), room), *hand.twins
        for card in hand.others:
            power = self._power(card, who, hand)
            self.facts += ("card", card.id, who if who < 2 else 2), ("power", card.id, power, not who)

    def _power(self, card: Card[Play], who: int, hand: Hand) -> int:
        """A small number, with a meaning for each card, that says how much use it has now."""
        board, name = self._board, card.id
        if card.deck == "resource":
            return 4 if board.needs is None else 5 if name in board.needs else 6
        if name in ("brick", "mortar"):
            return (hand.resources[name == "brick"] > 0) + 2 * board.has_gaps
        if name == "barbarian" or Spell in type(card).__mro__:
            return board.power(card)
        if Modifier in type(card).__mro__:
            return min(len(self._idle[who]), 2) if card.changes else min(max(self._struck[who], default=0), 4)
        if name in ("arcane-assembly", "mystical-manufacturing"):
            has_site = board.has_gaps if name == "arcane-assembly" else board.has_ruins
            return any(hand.resources[:2]) + 2 * has_site
        if name == "berserk":
            return min(len(self._struck[who]), 3)
        return name == "scavenge" and self._moment.barbarian_discarded

    def _stores(self, has_engines: bool) -> None:
        board, own = self._board, self._hands[0].resources
        brick, mortar, rope, wood = map(sum, zip(*[hand.resources for hand in self._hands], strict=True))
        self.facts.append(("own-masonry", own[0] > 0, own[1] > 0, board.has_gaps))
        self.facts.append(("masonry", min(brick, 2), min(mortar, 2), board.has_gaps))
        if has_engines:
            self.facts.append(("own-arms", min(own[2], 2), min(own[3], 2), board.weapons))
            self.facts.append(("arms", min(rope, 2), min(wood, 2), board.weapons))

    def _shot(self, turn: int, hand: Hand) -> None:
        """The health in the best space that this hand has ammunition for."""
        is_now = not (turn or self._board.moved)
        weapons, facing = self._board.weapons & ~(is_now * self._moment.fired), self._moment.facing
        reach, best, sums = 0, (0, 0), dict[tuple[int, int], int]()
        for hit in hand.hits if len(hand.names) > 1 else ():
            reach |= hit[0]
        by_color = [reach >> len(RINGS) * color & _ALL_RINGS for color in range(3)]
        rings = by_color[0] | by_color[1] | by_color[2]
        for foe in self._board.foes:
            depth = foe.depths[turn]
            if by_color[foe.color] and rings >> depth & 1 and (not is_now or facing in (None, foe.color)):
                health = sums[foe.monster.arc, depth] = sums.get((foe.monster.arc, depth), 0) + foe.health
                best = max(best, (min(health, 3), depth))
        if weapons:
            self.facts.append(("shot", turn, weapons, best[0], RING_NAMES[best[1]]))

    def _turn(self) -> None:
        moment, say = self._moment, self.facts.append
        if self._board.moved:
            say(("tokens-due", not moment.missing))
            return
        say(("open", moment.may_discard, moment.may_trade))
        if moment.missing:
            say(("in-force", "missing"))
        if moment.berserk:
            self.facts += ("in-force", "berserk"), ("berserk-hits", min(len(self._struck[0]), 3))
        is_other = moment.next_deck != "castle"
        if moment.owed and is_other:
            say(("owed", moment.next_deck, 1))
        if moment.owed > is_other:
            say(("owed", "castle", min(moment.owed - is_other, 6)))
        self.facts += [("owed-to-others", is_wizard) for is_wizard in moment.owed_to_others]
