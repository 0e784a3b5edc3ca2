"""Hands are open, but a blind player cannot see a trusted seat's. So that seat may show it to the table."""

from collections import Counter

from engines.castle_panic.events import HandShown
from engines.castle_panic.pieces import Verb
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules.play import Play
from engines.core import pile
from engines.core.prompt import DONE, Use, ask, named


class ShowHand(Verb[Play]):
    id, name, is_free = "show-hand", "Show a hand", True

    def allowed(self, play: Play) -> bool:
        return play.box.pooled and not play.box.hidden_hands and bool({*play.box.trusted} & {*play.seats})

    async def perform(self, play: Play) -> None:
        seat = await play.pick_seat(Kind.SHOWER, [each for each in play.seats if each in play.box.trusted])
        for deck in play.state.decks:  # the same cards may be shown twice
            play.recycle(deck)
        left, shown = Counter(play.hand(seat).cards()), list[str]()
        while (
            card := await ask(Kind.SHOW, seat, named([DONE, *left]), about=len(shown), use=Use.DRAW)
        ) != DONE:
            shown.append(card)
            left -= Counter([card])
        play.state.shown[seat] = shown
        play.tell(HandShown(seat, tuple(shown)))


def with_shown_hands(play: Play, but: int | None = None) -> Play:
    """A copy in which the hands that were shown are tracked, for questions and advice."""
    if not play.state.shown:
        return play
    seeing = Play(play.box, play.state.copy(), seat=play.seat)
    for seat, cards in play.state.shown.items():
        if seat == but:
            continue
        rack = seeing.state.racks[seat - 1] = []
        for card in cards:
            if card in (unseen := seeing.state.decks[play.box.cards[card].deck].unseen):
                pile.take(unseen, card)
                rack.append(card)
    return seeing
