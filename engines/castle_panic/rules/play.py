"""One action's hold on the game: what every rule needs in order to look, ask and tell."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import filterfalse
from typing import NamedTuple

from engines.castle_panic.board import DEPTH, Ring, Space
from engines.castle_panic.box import Box
from engines.castle_panic.events import Harm, Played, Rolled, Seen, Source
from engines.castle_panic.pieces import MonsterKind
from engines.castle_panic.prompts import Aiming, Kind, Rolling, Siting
from engines.castle_panic.state import Monster, State, Turn
from engines.core.chance import Chance
from engines.core.event import Event, Tell, unheard
from engines.core.hand import Hand, TrackedHand, TrustedHand
from engines.core.prompt import DONE, Use, ask, named, seated
from engines.core.rack import Held

_UNSEEN = Seen("", 0, 0, Ring.FOREST, 0, False, False)


class GameLost(Exception):
    """The players lose on the spot, whatever was still to be resolved."""


class Death(NamedTuple):
    kind: str
    health: int
    """Before the blow."""
    source: Source
    trophy: int | None


def _silence(_: Event) -> None:
    """For a look at the game that changes nothing."""


@cache
def _round_from(first: int, players: int) -> tuple[int, ...]:
    return (*range(first, players + 1), *range(1, min(first, players + 1)))


class Play:
    __slots__ = ("box", "deaths", "seat", "state", "tell")

    def __init__(
        self, box: Box["Play"], state: State, tell: Tell = _silence, seat: int | None = None
    ) -> None:
        self.box = box
        self.state = state
        self.tell = tell
        self.seat = seat or state.turn.seat
        """Who acts: the player whose turn it is, unless a card lets another."""
        self.deaths: list[Death] = []

    def acting(self, seat: int) -> "Play":
        other = Play(self.box, self.state, self.tell, seat)
        other.deaths = self.deaths
        return other

    @property
    def turn(self) -> Turn:
        return self.state.turn

    @property
    def chance(self) -> Chance:
        return Chance(self.box.setup, self.state.counters)

    def recycle(self, key: str) -> None:
        """Used copies of this piece, deck or pile can be laid again."""
        self.state.recycled[key] = self.state.recycled.get(key, 0) + 1

    # Players and cards

    @property
    def seats(self) -> list[int]:
        """The defenders who are still in the game, in turn order from the one who acts."""
        seats = _round_from(self.seat, len(self.box.defenders))
        return [*filterfalse(self.state.out.__contains__, seats)] if self.state.out else [*seats]

    @property
    def hand_size(self) -> int:
        return self.box.hand_size + self.state.extra_cards

    def hand(self, seat: int | None = None) -> Hand:
        rack = self.state.racks[(seat or self.seat) - 1]
        if rack is not None:
            return TrackedHand(rack)
        return self._trusted_hand(seat or self.seat)

    def _trusted_hand(self, seat: int) -> Hand:
        deck_of = {card.id: self.state.decks[card.deck] for card in self.box.cards.values()}
        return TrustedHand(deck_of, self.state.shown.get(seat))

    def forget_hands(self, *seats: int) -> None:
        """These seats may change their cards unseen."""
        for seat in seats:
            self.state.shown.pop(seat, None)

    def is_open(self, deck: str) -> bool:
        for addon in self.box.addons_with["closes"]:  # noqa: SIM110 - `any` is three times as slow
            if addon.closes(self.state, deck):
                return False
        return True

    def insiders(self, *seats: int) -> tuple[int, ...] | None:
        """The audience for a fact about these seats' hands."""
        return seats if self.box.hidden_hands else None

    def discard(self, card: str) -> None:
        """It has left its hand already."""
        name = self.box.cards[card].deck
        deck = self.state.decks[name]
        if deck.pooled or self.is_open(name):
            deck.discard(card)
        else:
            deck.banished.append(card)
        if deck.pooled and name == "castle":
            self.state.seen_discards.append(card)
            self.notice_reshuffle(card)

    def notice_reshuffle(self, card: str) -> None:
        """With a trusted seat, the only sign of one is a discarded card that has come round again."""
        seen = self.state.seen_discards
        if seen and seen.count(card) > self.state.decks["castle"].unseen.get(card, 0):
            del seen[: len(seen) - (seen[-1] == card and card in self.state.decks["castle"].unseen)]

    def give_up(self, cards: Iterable[str], seat: int | None = None) -> tuple[Held, ...]:
        """From a hand to the discards."""
        held = tuple(map(self.hand(seat).take, cards))
        for each in held:
            self.discard(each.card)
        return held

    def spend(self, *cards: str) -> None:
        self.tell(Played(self.seat, self.give_up(cards)))

    def blow(self, card: str) -> Source:
        return Source(Harm.CARD, card, self.seat)

    # Monsters

    def kind(self, monster: Monster) -> MonsterKind["Play"]:
        return self.box.monsters[monster.kind]

    def stays(self, monster: Monster) -> bool:
        return self.box.monsters[monster.kind].stays(monster)

    def seen(self, monster: Monster) -> Seen:
        if self.tell is unheard:
            return _UNSEEN
        kind, arc, ring = monster.kind, monster.arc, monster.ring
        confusable = False
        for other in self.state.monsters:
            if other.arc == arc and other.ring is ring and other is not monster and other.kind == kind:
                confusable = confusable or other.likeness != monster.likeness
        return Seen(kind, monster.health, arc, ring, monster.flames, monster.tarred, confusable)

    def all_seen(self, monsters: Iterable[Monster]) -> tuple[Seen, ...]:
        return () if self.tell is unheard else tuple(map(self.seen, monsters))

    @property
    def touchable(self) -> list[Monster]:
        kinds = self.box.monsters
        return [monster for monster in self.state.monsters if not kinds[monster.kind].untouchable]

    def within(self, space: Space) -> list[Monster]:
        """Those that can be attacked in this space."""
        found = []
        for monster in self.state.monsters:
            if monster.ring is space.ring or monster.lodged:
                kind = self.kind(monster)
                if not kind.untouchable and space in kind.spaces(monster):
                    found.append(monster)
        return found

    def by_urgency(self, monsters: Iterable[Monster]) -> list[Monster]:
        """Nearest the Towers first; then those with no Wall before them; then the easiest to slay."""
        kinds, walls, castle = self.box.monsters, self.state.walls, Ring.CASTLE

        def calm(monster: Monster) -> tuple[bool, int, bool, int, int]:
            arc, ring = monster.arc, monster.ring
            walled = ring is not castle and arc in walls
            return kinds[monster.kind].stays(monster), -DEPTH[ring], walled, monster.health, arc

        return sorted(monsters, key=calm)

    # Questions

    async def roll(self, purpose: str, piece: str) -> int:
        seat = (piece in self.box.tokens and self.box.monsters_seat) or self.turn.seat
        face = await self.chance.roll(purpose, seat, about=Rolling(purpose, piece))
        self.tell(Rolled(face, purpose, piece))
        return face

    def distinct(
        self, monsters: Iterable[Monster], had: Mapping[str, int] | None = None
    ) -> dict[str, Monster]:
        """As options: most urgent first, and one of each that are alike."""
        unlike: dict[object, tuple[str, Monster]] = {}
        for monster in self.by_urgency(monsters):
            likeness = (monster.likeness, had.get(monster.id)) if had else monster.likeness
            unlike.setdefault(likeness, (monster.id, monster))
        return dict(unlike.values())

    @property
    def hides_play(self) -> bool:
        """Whether a card stays secret until its play is whole. A trusted seat has shown it by laying it."""
        return self.box.hidden_hands and self.hand().known

    async def pick_monster(
        self, monsters: Sequence[Monster], about: Aiming, kind: str = Kind.TARGET
    ) -> Monster:
        private = about.by_hand and self.hides_play
        if len(monsters) == 1 and not private:
            return monsters[0]
        return await ask(kind, self.seat, self.distinct(monsters, about.shared), about=about, private=private)

    async def pick_card(
        self, kind: str, cards: Iterable[str], about: object, *, or_done: bool = False
    ) -> str:
        """A card from the hand of the one who acts, or DONE. A trusted seat must always show it."""
        options = named([DONE, *cards] if or_done else cards)
        waits, private = not self.hand().known, self.box.hidden_hands
        return await ask(kind, self.seat, options, about=about, private=private, waits=waits, use=Use.SPEND)

    async def pick_arc(self, kind: str, arcs: Iterable[int], about: object = None) -> int:
        return await ask(kind, self.seat, named(arcs), about=about)

    async def pick_space(self, piece: str, spaces: Sequence[Space], *, by_hand: bool = False) -> Space:
        """`by_hand` is as in `Aiming`."""
        private = by_hand and self.hides_play
        arcs = named(space.arc for space in spaces)
        arc = await ask(Kind.ARC, self.seat, arcs, about=Siting(piece, tuple(spaces)), private=private)
        rings = {space.ring.value: space for space in spaces if space.arc == arc}
        return await ask(
            Kind.RING, self.seat, rings, about=Siting(piece, tuple(spaces), arc), private=private
        )

    async def pick_seat(self, kind: str, seats: Iterable[int], about: object = None) -> int:
        return await ask(kind, self.seat, seated(seats), about=about)
