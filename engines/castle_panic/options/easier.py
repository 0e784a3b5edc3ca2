"""Master Slayer, and the options that make the game easier."""

from dataclasses import replace

from engines.castle_panic.board import FIELD, Color, Ring
from engines.castle_panic.box import Addon, Box
from engines.castle_panic.events import Errand
from engines.castle_panic.pieces import Verb
from engines.castle_panic.prompts import Aiming, Kind
from engines.castle_panic.rules import damage, drawing, exchanges
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster, Stage
from engines.core.prompt import ask


class MasterSlayer(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        box.keeps_trophies = True


class EasierBattles(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        box.left_out.update(box.numbers["easier_battles"])


class LighterSiege(Addon[Play]):
    """Our own easier set-up for both expansions."""

    def adjust(self, box: Box[Play]) -> None:
        box.left_out.update(box.numbers["lighter_siege"])
        box.harbingers = min(box.harbingers, 2)


class HeroicPowers(Addon[Play]):
    def adjust(self, box: Box[Play]) -> None:
        heroes = [card for card in box.cards.values() if card.role == "hero"]
        box.cards |= {hero.id: replace(hero, rings=(*hero.rings, Ring.CASTLE)) for hero in heroes}


class Unite(Verb[Play]):
    id, name = "all-for-one", "All for One"

    def allowed(self, play: Play) -> bool:
        return bool(self._targets(play))

    async def perform(self, play: Play) -> None:
        target = await play.pick_monster(self._targets(play), Aiming(self.id, slays=True, by_hand=True))
        cards = [
            await play.pick_card(Kind.PAY, self._cards(play, target.color, role), self.id) for role in FIELD
        ]
        play.spend(*cards)
        damage.slay(play, target, play.blow(self.id))

    def _cards(self, play: Play, color: Color, role: str) -> list[str]:
        held = (play.box.cards[card] for card in play.hand().cards())
        return [card.id for card in held if card.role == role and color in card.colors]

    def _targets(self, play: Play) -> list[Monster]:
        in_field = [monster for monster in play.touchable if monster.ring in FIELD]
        return [
            monster for monster in in_field if all(self._cards(play, monster.color, role) for role in FIELD)
        ]


class AllForOne(Addon[Play]):
    verbs = (Unite(),)


class DesperateTimes(Addon[Play]):
    async def turn_begins(self, play: Play) -> None:
        if not play.hand().cards():
            return
        if not await ask(Kind.SWAP_HAND, play.seat, {"no": False, "yes": True}):
            return
        play.turn.stages = [Stage.DISCARD]
        if play.hand().known:
            exchanges.lose_hand(play, play.seat)
        else:
            drawing.instruct(play, [play.seat], Errand.DISCARD_DOWN, 0)
            drawing.instruct(play, [play.seat], Errand.DRAW_UP, play.hand_size)
