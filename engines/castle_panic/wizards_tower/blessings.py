"""The Wizard cards that build and draw."""

from collections import Counter
from dataclasses import dataclass

from engines.castle_panic.board import ARCS, Ring, Space
from engines.castle_panic.events import Errand
from engines.castle_panic.pieces import Card
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import drawing
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.structures import Tower, Wall, by_need
from engines.castle_panic.state import Draw, DrawReason
from engines.castle_panic.wizards_tower.castle_cards import masonry
from engines.castle_panic.wizards_tower.events import Foreseen, WizardDeck
from engines.core import pile
from engines.core.prompt import DONE, ask, named

_CASTLE = ("castle",)


class ArcaneAssembly(Card[Play]):
    def playable(self, play: Play) -> bool:
        can_pay = play.box.hidden_hands or any(masonry(play, seat) for seat in play.seats)
        return can_pay and bool(play.state.gaps)

    async def play(self, play: Play) -> None:
        play.spend(self.id)
        for builder in map(play.acting, play.seats):
            while play.state.gaps:
                card = await builder.pick_card(Kind.PAY, masonry(builder), self.id, or_done=True)
                if card == DONE:
                    break
                arc = await builder.pick_arc(Kind.WALL, by_need(play, play.state.gaps))
                builder.spend(card)
                Wall(arc).build(play)


class MysticalManufacturing(Card[Play]):
    def playable(self, play: Play) -> bool:
        return bool(masonry(play) and self._ruins(play))

    async def play(self, play: Play) -> None:
        card = await play.pick_card(Kind.PAY, masonry(play), self.id)
        arc = await play.pick_arc(Kind.TOWER, self._ruins(play), self.id)
        play.spend(self.id, card)
        Tower(arc).build(play)
        if arc == play.state.wizards_tower:
            play.tell(WizardDeck(open=True))

    def _ruins(self, play: Play) -> list[int]:
        return [
            arc for arc in ARCS if arc not in play.state.towers and not play.within(Space(arc, Ring.CASTLE))
        ]


class ThalgarsBlessing(Card[Play]):
    async def play(self, play: Play) -> None:
        play.spend(self.id)
        drawing.instruct(play, play.seats, Errand.DRAW_UP, play.hand_size, _CASTLE)
        for seat in drawing.tracked(play, play.seats):
            drawing.owe(play, [seat], play.hand_size - drawing.cards_held(play, seat), _CASTLE)


@dataclass(frozen=True, kw_only=True)
class EyeOfTheOracle(Card[Play]):
    looks: int

    def playable(self, play: Play) -> bool:
        return bool(drawing.stocked(play, _CASTLE))

    async def play(self, play: Play) -> None:
        """With real cards people do the looking and ordering, and only the card that is kept is scanned."""
        play.spend(self.id)
        if not play.hand().known:
            drawing.instruct(play, [play.seat], Errand.ORACLE, self.looks)
        elif play.box.real_cards:
            reason = DrawReason.CARD if play.box.is_computer(play.seat) else DrawReason.ORACLE
            play.state.draws.append(Draw(play.seat, reason, _CASTLE))
        else:
            await self._look(play)

    async def _look(self, play: Play) -> None:
        state, deck, private = play.state, play.state.decks["castle"], play.box.hidden_hands
        if not deck.size:
            drawing.reshuffle(play, "castle")
        top = list((Counter(state.on_top) & Counter(deck.unseen)).elements())
        while len(top) < min(self.looks, deck.size):
            top.append(pile.pick(Counter(deck.unseen) - Counter(top), play.chance, "deck:castle"))
        if not top:
            return
        kept = await ask(Kind.ORACLE, play.seat, named(top), private=private)
        top.remove(kept)
        drawing.take_from_deck(play, kept, DrawReason.CARD)
        ordered: list[str] = []
        while len(set(top)) > 1 or (private and len(top) > 1):
            card = await ask(Kind.ORDER, play.seat, named([DONE, *top]), private=private)
            if card == DONE:
                break
            top.remove(card)
            ordered.append(card)
        state.on_top = ordered + top
        play.tell(Foreseen(tuple(state.on_top), audience=play.insiders(play.seat)))
