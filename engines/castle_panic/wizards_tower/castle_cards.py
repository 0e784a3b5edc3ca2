"""The new Castle cards, and putting out fires."""

from collections import Counter
from collections.abc import Iterator

from engines.castle_panic.board import Direction, Ring, next_space
from engines.castle_panic.events import Burning, Errand
from engines.castle_panic.pieces import Card, Verb
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import damage, drawing, exchanges, movement
from engines.castle_panic.rules.hits import HitCard, Modifier
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster
from engines.castle_panic.wizards_tower.monsters import outward
from engines.core.prompt import DONE, ask, named


def masonry(play: Play, seat: int | None = None) -> list[str]:
    return [*filter(play.hand(seat).holds, ("brick", "mortar"))]


class Flaming(Modifier):
    async def follow(self, play: Play, target: Monster) -> None:
        damage.ignite(play, target)


class KnockBack(Modifier):
    async def follow(self, play: Play, target: Monster) -> None:
        inside = target.ring is Ring.CASTLE
        goal = next_space(target.space, Direction.COUNTER_CLOCKWISE) if inside else outward(target)
        if not play.stays(target):
            await movement.shift(play, {target: goal}, self.id)


class NeverLoseHope(Card[Play]):
    def playable(self, play: Play) -> bool:
        return len(play.hand().cards()) > 1

    async def play(self, play: Play) -> None:
        if not play.hand().known:
            play.spend(self.id)
            drawing.instruct(play, [play.seat], Errand.REPLACE, 0, ("castle",))
            return
        others = Counter(play.hand().cards()) - Counter([self.id])
        cards = await exchanges.choose_discards(play, self.id, 1, others.total(), others)
        play.spend(self.id)
        exchanges.replace_cards(play, cards, ("castle",))


class Reinforce(Card[Play]):
    async def play(self, play: Play) -> None:
        play.spend(self.id)
        drawing.owe(play, play.seats, 1, ("castle", "wizard"))


class StandTogether(Card[Play]):
    def playable(self, play: Play) -> bool:
        return any(self._allies(play))

    async def play(self, play: Play) -> None:
        ally = play.acting(await play.pick_seat(Kind.PARTNER, self._allies(play), self.id))
        play.spend(self.id)
        card = await ally.pick_card(Kind.ALLY_CARD, self._cards(ally), None, or_done=True)
        if card != DONE:
            await play.box.cards[card].play(ally)

    def _allies(self, play: Play) -> Iterator[int]:
        return (seat for seat in play.seats[1:] if play.box.hidden_hands or self._cards(play.acting(seat)))

    def _cards(self, ally: Play) -> list[str]:
        held = [ally.box.cards[card] for card in ally.hand().kinds()]
        return [
            card.id
            for card in held
            if (isinstance(card, HitCard) or card.deck == "wizard") and card.playable(ally)
        ]


class Douse(Verb[Play]):
    id, name = "douse", "Put out a flame"

    def allowed(self, play: Play) -> bool:
        return bool(play.state.flames) and bool(masonry(play))

    def shortcuts(self, play: Play) -> list[str]:
        return masonry(play)

    async def perform(self, play: Play) -> None:
        flames = play.state.flames
        card = await play.pick_card(Kind.PAY, masonry(play), self.id)
        structure = await ask(Kind.DOUSE, play.seat, named(sorted(flames, key=lambda n: -flames[n])))
        play.spend(card)
        flames[structure] -= 1
        play.tell(Burning(structure, flames[structure], gained=False))
        if not flames[structure]:
            del flames[structure]
