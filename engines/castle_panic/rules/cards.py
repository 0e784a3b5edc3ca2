"""The base game's special cards."""

from dataclasses import dataclass

from engines.castle_panic.board import Ring
from engines.castle_panic.events import Errand, InForce, Scavenged, Tarred
from engines.castle_panic.pieces import Card
from engines.castle_panic.prompts import Aiming, Kind
from engines.castle_panic.rules import damage, drawing, movement
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.structures import Fortify, Wall, by_need
from engines.castle_panic.state import Monster
from engines.core.prompt import ask, named


@dataclass(frozen=True, kw_only=True)
class Masonry(Card[Play]):
    """A Brick or a Mortar plays the pair."""

    partner: str

    def playable(self, play: Play) -> bool:
        return play.hand().holds(self.partner) and bool(play.state.gaps)

    async def play(self, play: Play) -> None:
        arc = await play.pick_arc(Kind.WALL, by_need(play, play.state.gaps))
        play.spend(self.id, self.partner)
        Wall(arc).build(play)


class Barbarian(Card[Play]):
    def targets(self, play: Play) -> list[Monster]:
        return [monster for monster in play.touchable if monster.ring is not Ring.FOREST]

    async def play(self, play: Play) -> None:
        target = await play.pick_monster(self.targets(play), Aiming(self.id, slays=True))
        play.spend(self.id)
        damage.slay(play, target, play.blow(self.id))


def _on_foot(play: Play) -> list[Monster]:
    kinds = play.box.monsters
    return [
        each for each in play.state.monsters if not ((kind := kinds[each.kind]).flying or kind.stays(each))
    ]


class Tar(Card[Play]):
    def targets(self, play: Play) -> list[Monster]:
        return [monster for monster in _on_foot(play) if not monster.tarred]

    async def play(self, play: Play) -> None:
        target = await play.pick_monster(self.targets(play), Aiming(self.id))
        play.spend(self.id)
        play.tell(Tarred(play.seen(target)))
        target.tarred = True
        if target.flames:
            damage.tar_caught(play, target)


class DriveHimBack(Card[Play]):
    def targets(self, play: Play) -> list[Monster]:
        return [monster for monster in _on_foot(play) if monster.ring is not Ring.FOREST]

    async def play(self, play: Play) -> None:
        target = await play.pick_monster(self.targets(play), Aiming(self.id))
        play.spend(self.id)
        movement.send_to_forest(play, target, self.id)


class FortifyWall(Card[Play]):
    def playable(self, play: Play) -> bool:
        state = play.state
        return len(state.fortified) < play.box.fortify_tokens and bool({*state.walls} - {*state.fortified})

    async def play(self, play: Play) -> None:
        arc = await play.pick_arc(Kind.FORTIFY, plain_walls(play))
        play.spend(self.id)
        Fortify(arc).build(play)


def plain_walls(play: Play) -> list[int]:
    return by_need(play, [arc for arc in play.state.walls if arc not in play.state.fortified])


class Lasting(Card[Play]):
    """Its effect holds for the rest of the turn, and the rule that it changes looks for it in `Turn.used`."""

    def playable(self, play: Play) -> bool:
        return self.id not in play.turn.used

    async def play(self, play: Play) -> None:
        play.spend(self.id)
        play.turn.used.append(self.id)
        play.tell(InForce(self.id))


class Missing(Lasting):
    def playable(self, play: Play) -> bool:
        due = bool(play.state.pile) or any(
            addon.refills(play.state) for addon in play.box.addons_with["refills"]
        )
        return due and super().playable(play)


@dataclass(frozen=True, kw_only=True)
class DrawCards(Card[Play]):
    draws: int

    async def play(self, play: Play) -> None:
        play.spend(self.id)
        drawing.owe(play, [play.seat], self.draws, play.box.plain_decks)


class Scavenge(Card[Play]):
    def playable(self, play: Play) -> bool:
        return any(card != self.id for card in play.state.decks[self.deck].retrievable())

    async def play(self, play: Play) -> None:
        if not play.hand().known:
            play.spend(self.id)
            drawing.instruct(play, [play.seat], Errand.SCAVENGE)
            return
        deck = play.state.decks[self.deck]
        card = await ask(Kind.SCAVENGE, play.seat, named(self._finds(play)))
        deck.retrieve(card)
        if card in play.state.seen_discards:
            play.state.seen_discards.remove(card)
        play.spend(self.id)
        play.recycle(card)
        play.tell(Scavenged(play.seat, play.hand().add(card)))

    def _finds(self, play: Play) -> list[str]:
        """With a trusted seat any card may be there, and those known to be there come first."""
        possible = play.state.decks[self.deck].retrievable()
        known = (card for card in reversed(play.state.seen_discards) if card in possible)
        return [card for card in dict.fromkeys((*known, *possible)) if card != self.id]
