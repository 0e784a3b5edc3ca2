"""One action's hold on the game: the state, the hands, the deck, and the ways of asking."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from engines.core import pile
from engines.core.chance import Chance
from engines.core.event import Tell
from engines.core.pile import Pile
from engines.core.prompt import Use, ask, named
from engines.core.rack import put_in, take_from
from engines.kastles import events, view
from engines.kastles.box import Box, Run
from engines.kastles.cards import ROYAL
from engines.kastles.prompts import Aiming, Ask, Drawing, Pairing, Source
from engines.kastles.state import Aim, State

T = TypeVar("T")


class Play:
    def __init__(self, box: Box, state: State, tell: Tell) -> None:
        self.box = box
        self.state = state
        self.kastles = state.kastles
        self.tell = tell
        self.chance = Chance(box.setup, state.counters)

    def holding(self, seat: int) -> Pile:
        return view.holding(self.box, self.state, seat)

    def is_known(self, seat: int) -> bool:
        """Whether the program knows the hand, so that whatever depends on it is private."""
        return self.kastles[seat].rack is not None

    def give(self, seat: int, card: str | None) -> None:
        """Put a card in a hand. Only a trusted hand takes an unknown one."""
        kastle = self.kastles[seat]
        if kastle.rack is None or card is None:
            kastle.unseen += 1
            return
        held = put_in(kastle.rack, card)
        self.tell(events.Gained(held, audience=(seat,)))
        if self.box.real_cards and self.box.is_computer(seat):
            self.tell(events.Racked(seat, (held.slot or 0,), arriving=True))

    def take(self, seat: int, cards: Sequence[str | None], *, unasked: bool = False) -> None:
        """Take cards out of a hand. Only a trusted hand gives up unknown ones.

        unasked: no public news names them, so their owner is told even where there is no rack.
        """
        kastle = self.kastles[seat]
        if kastle.rack is None:
            kastle.unseen -= len(cards)
            return
        held = tuple(take_from(kastle.rack, card) for card in cards if card)
        if self.box.real_cards and self.box.is_computer(seat):
            self.tell(events.Racked(seat, tuple(sorted(each.slot or 0 for each in held)), arriving=False))
        elif self.box.real_cards or unasked:
            self.tell(events.Lost(held, unasked, audience=(seat,)))

    def discard(self, cards: Iterable[str | None]) -> None:
        self.state.discards += [card for card in cards if card != ROYAL]

    def bury(self, cards: Iterable[str | None]) -> None:
        """Discard them face down."""
        hidden = [card for card in cards if card != ROYAL]
        self.state.discards += [None] * len(hidden)
        if not self.box.real_cards:
            self.state.buried += filter(None, hidden)

    def reshuffle_if_empty(self) -> None:
        state = self.state
        if state.deck or not state.discards:
            return
        if not self.box.real_cards:
            state.stock = dict(Counter(filter(None, [*state.discards, *state.buried])))
        state.deck, state.discards, state.buried = len(state.discards), [], []
        state.shuffles += 1
        self.tell(events.Reshuffled())

    def top_card(self, source: str = "deck") -> str | None:
        """Take the deck's top card, which is unknown if it is real."""
        self.reshuffle_if_empty()
        self.state.deck -= 1
        return None if self.box.real_cards else pile.draw(self.state.stock, self.chance, source)

    async def scan(self, seat: int, drawing: Drawing, *, may_be_royal: bool = False) -> str:
        """Ask what a real card is. The options must not show what any other seat holds."""
        private = drawing.source is not Source.FALLEN_WALL
        cards = [*view.unseen(self.box, self.state, seat if private else None), *[ROYAL] * may_be_royal]
        # A wall is turned over just after a card was played, so a nudge of that card must not pass for it.
        use = Use.DRAW if drawing.source is Source.DECK else Use.SPEND
        return await ask(
            Ask.CARD,
            seat,
            named(cards),
            about=drawing,
            private=private,
            real=True,
            use=use,
            shortcuts=self.box.shortcuts(cards),
        )

    async def ask_hand(self, kind: Ask, seat: int, ids: Sequence[str], about: object = None) -> str:
        """Ask for a card of the hand, or a verb. A single option is asked too: skipping it would tell."""
        return await ask(
            kind,
            seat,
            named(ids),
            about=about,
            private=self.is_known(seat),
            waits=True,
            use=Use.SPEND,
            shortcuts=self.box.shortcuts(ids),
        )

    async def choose(self, seat: int, options: Mapping[str, T], about: object, *, secret: bool = True) -> T:
        """Ask for a detail that anyone could list. It is `secret` while Back can still leave the play."""
        private = secret and self.is_known(seat) and len(options) > 1
        return await ask(Ask.CHOICE, seat, options, about=about, private=private)

    async def choose_walls(
        self, seat: int, runs: Iterable[Run], about: Aiming, *, secret: bool = True
    ) -> Run:
        self.state.aim = Aim(about.owner, seat if secret and self.is_known(seat) else None)
        run = await self.choose(seat, {"-".join(map(str, run)): run for run in runs}, about, secret=secret)
        self.state.aim = None
        return run

    async def complete_set(self, seat: int, first: str, copies: int) -> list[str]:
        """The cards of a pair or a three. A known hand is asked only where copies differ."""
        kind = self.box.kind(first)
        if self.is_known(seat) and len(self.box.of_kind(kind)) == 1:
            return [first] * copies
        cards = [first]
        while len(cards) < copies:
            left = Counter(self.holding(seat)) - Counter(cards)
            cards.append(await self.ask_hand(Ask.CHOICE, seat, self.box.of_kind(kind, left), Pairing(kind)))
        return cards
