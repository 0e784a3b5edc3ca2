"""Discarding and trading: phases 2 and 3, and the discards that tokens force."""

from collections import Counter
from collections.abc import Sequence

from engines.castle_panic.events import Discarded, Errand, Traded, TradeDeclined
from engines.castle_panic.pieces import Verb
from engines.castle_panic.prompts import Discarding, Kind, Trading
from engines.castle_panic.rules import drawing
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Draw, DrawReason, Monster, Stage
from engines.core import pile
from engines.core.prompt import DONE, ask, named


def barring(play: Play, stage: Stage) -> Monster | None:
    kinds = play.box.monsters
    for monster in play.state.monsters if stage in play.box.barred else ():
        if kinds[monster.kind].bars is stage:
            return monster
    return None


def lose(play: Play, seat: int, cards: Sequence[str]) -> None:
    if cards:
        play.tell(Discarded(seat, play.give_up(cards, seat)))


def lose_hand(play: Play, seat: int) -> None:
    lose(play, seat, list(Counter(play.hand(seat).cards()).elements()))


async def choose_discards(
    play: Play, cause: str | None, least: int, most: int, among: Counter[str] | None = None
) -> list[str]:
    """From a tracked hand. They stay there until the choice is whole."""
    left = play.hand().cards() if among is None else dict(among)
    if pile.size(left) <= least and not play.box.hidden_hands:
        return list(Counter(left).elements())
    chosen: list[str] = []
    if not left and among is not None and play.box.hidden_hands:  # skipping the question would tell
        await play.pick_card(Kind.DISCARD, (), Discarding(cause), or_done=True)
    while len(chosen) < most and left:
        about = Discarding(cause, tuple(chosen))
        card = await play.pick_card(Kind.DISCARD, left, about, or_done=len(chosen) >= least)
        if card == DONE:
            break
        chosen.append(card)
        pile.take(left, card)
    return chosen


async def everyone_discards(play: Play, cause: str) -> None:
    drawing.instruct(play, play.seats, Errand.DISCARD)
    for seat in drawing.tracked(play, play.seats):
        lose(play, seat, await choose_discards(play.acting(seat), cause, 1, 1))


def replace_cards(play: Play, cards: Sequence[str], decks: tuple[str, ...]) -> None:
    lose(play, play.seat, cards)
    play.state.draws += [Draw(play.seat, DrawReason.REPLACE, decks)] * len(cards)


class Discard(Verb[Play]):
    id, name, stage = "discard", "Discard and draw", Stage.DISCARD

    def allowed(self, play: Play) -> bool:
        return play.hand().has_cards() and not barring(play, self.stage)

    async def perform(self, play: Play) -> None:
        most, decks = play.box.discards, tuple(filter(play.is_open, play.box.decks))
        if play.hand().known:
            replace_cards(play, await choose_discards(play, None, 1, most), decks)
        else:
            drawing.instruct(play, [play.seat], Errand.REPLACE, most, decks)
        play.turn.stages.remove(self.stage)


class Trade(Verb[Play]):
    id, name, stage = "trade", "Trade", Stage.TRADE

    def allowed(self, play: Play) -> bool:
        if play.state.turn.trades >= play.box.trades or barring(play, self.stage):
            return False
        return play.hand().has_cards() and any(play.hand(seat).has_cards() for seat in play.seats[1:])

    async def perform(self, play: Play) -> None:
        seat = play.seat
        partner = await play.pick_seat(
            Kind.PARTNER, [each for each in play.seats[1:] if play.hand(each).has_cards()]
        )
        if not (play.hand().known or play.hand(partner).known):
            play.tell(Traded(seat, partner))
            play.forget_hands(seat, partner)
        elif cards := await self._agree(play, partner):
            self._swap(play, partner, *cards)
        else:
            play.tell(TradeDeclined(partner))
        play.turn.trades += 1

    async def _agree(self, play: Play, partner: int) -> tuple[str, str] | None:
        """People settle a trade by talking, so only a computer needs to ask for consent."""
        seat, hidden = play.seat, play.box.hidden_hands
        give = await _offer(play, Kind.GIVE, seat, Trading(seat, partner))
        own_choice = hidden or not play.hand(partner).known
        about = Trading(seat, partner, None if hidden else give)
        take = await _offer(play.acting(partner if own_choice else seat), Kind.TAKE, partner, about)
        if play.box.is_computer(seat) and not play.box.is_computer(partner) and not own_choice:
            about = Trading(seat, partner, give, take)
            if not await ask(Kind.CONSENT, partner, {"yes": True, "no": False}, about=about):
                return None
        return give, take

    def _swap(self, play: Play, partner: int, give: str, take: str) -> None:
        mine, theirs = play.hand(), play.hand(partner)
        left = mine.take(give), theirs.take(take)
        arrived = theirs.add(give), mine.add(take)
        play.recycle(give)
        play.recycle(take)
        if play.box.hidden_hands:
            play.tell(Traded(play.seat, partner))
        play.tell(Traded(play.seat, partner, left, arrived, audience=play.insiders(play.seat, partner)))


async def _offer(play: Play, kind: str, owner: int, about: Trading) -> str:
    hand = play.hand(owner)
    options = named(hand.kinds())
    return await ask(
        kind, play.seat, options, about=about, waits=not hand.known, private=play.box.hidden_hands
    )
