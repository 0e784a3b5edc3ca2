"""Hit cards, and the cards that change a hit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from engines.castle_panic.board import COLORS, FIELD
from engines.castle_panic.events import Withdrawn
from engines.castle_panic.pieces import Card
from engines.castle_panic.prompts import REDO, Aiming, Kind
from engines.castle_panic.rules import damage
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import LastHit, Monster


@dataclass(frozen=True, kw_only=True)
class HitCard(Card[Play]):
    def targets(self, play: Play) -> list[Monster]:
        targets, arcs = [], self.arcs
        for monster in play.state.monsters:
            if monster.arc in arcs and play.box.monsters[monster.kind].exposed_to(self, monster):
                targets.append(monster)
        return targets

    def playable(self, play: Play) -> bool:
        """The first target is enough, and no card is asked more often."""
        for monster in play.state.monsters:
            if monster.arc in self.arcs and play.box.monsters[monster.kind].exposed_to(self, monster):
                return True
        return False

    async def play(self, play: Play) -> None:
        await self.strike(play, ())

    def changed_by(self, modifiers: Sequence["Modifier"]) -> "HitCard":
        """Nobody is asked for the new color or ring, since the target shows it."""
        card = self
        for modifier in modifiers:
            if modifier.changes:
                card = _changed(card, modifier.changes)
        return card

    async def strike(self, play: Play, modifiers: Sequence["Modifier"]) -> None:
        points, slays = _force(modifiers)
        target = await play.pick_monster(
            self.changed_by(modifiers).targets(play), Aiming(self.id, points, slays)
        )
        play.spend(*[modifier.id for modifier in modifiers], self.id)
        await self.land(play, target, modifiers)
        for addon in play.box.addons_with["hit_played"]:
            addon.hit_played(play)

    async def land(self, play: Play, target: Monster, modifiers: Sequence["Modifier"]) -> None:
        points, slays = _force(modifiers)
        source, before = play.blow(self.id), list(play.state.monsters)
        if slays:
            damage.slay(play, target, source)
        else:
            await damage.deal(play, target, points, source)
        if not modifiers and play.seat == play.turn.seat:
            summoned = tuple([monster.id for monster in play.state.monsters if monster not in before])
            play.turn.last_hit = LastHit(self.id, target.id, summoned)
        for modifier in modifiers:
            if target in play.state.monsters:
                await modifier.follow(play, target)
        if modifiers and any(modifier.repeats for modifier in modifiers):
            await self.again(play)

    async def again(self, play: Play) -> None:
        """A second, plain hit, if anything is left to hit."""
        if targets := self.targets(play):
            target = await play.pick_monster(targets, Aiming(self.id, 1))
            await damage.deal(play, target, 1, play.blow(self.id))


@dataclass(frozen=True, kw_only=True)
class Modifier(Card[Play]):
    """It is laid before its hit card. Laid just after a plain hit, it can redo that hit instead."""

    slays: bool = False
    extra: int = 0
    repeats: bool = False

    async def follow(self, play: Play, target: Monster) -> None:
        """The target has survived the hit."""

    def playable(self, play: Play) -> bool:
        return self._can_redo(play) or any(_next_cards(play, [self]))

    async def play(self, play: Play) -> None:
        modifiers = [self]
        while True:
            redo = [REDO] if len(modifiers) == 1 and self._can_redo(play) else []
            about = tuple(modifier.id for modifier in modifiers)
            answer = await play.pick_card(Kind.HIT_CARD, [*redo, *_next_cards(play, modifiers)], about)
            card = play.box.cards.get(answer)
            if isinstance(card, Modifier):
                modifiers.append(card)
            else:
                await (card.strike(play, modifiers) if isinstance(card, HitCard) else self._redo(play))
                return

    def _can_redo(self, play: Play) -> bool:
        last = play.turn.last_hit
        if last is None or self.changes:
            return False
        return bool(
            play.box.cards[last.card].targets(play) if self.repeats else play.state.monster(last.monster)
        )

    async def _redo(self, play: Play) -> None:
        state, last = play.state, play.turn.last_hit
        assert last is not None
        card, target = play.box.cards[last.card], state.monster(last.monster)
        assert isinstance(card, HitCard)
        play.spend(self.id)
        if self.repeats or target is None:
            await card.again(play)
            return
        if not (self.slays or self.extra):
            await self.follow(play, target)
            return
        dies = self.slays or self.extra >= target.health
        if summoned := [monster for monster in state.monsters if dies and monster.id in last.summoned]:
            play.tell(Withdrawn(play.all_seen(summoned)))
            for monster in summoned:
                state.monsters.remove(monster)
                damage.put_away(play, play.kind(monster))
        source = play.blow(card.id)
        if self.slays:
            damage.slay(play, target, source)
        else:  # the first point has landed already
            await damage.deal(play, target, self.extra, source)


@lru_cache(maxsize=256)
def _changed(card: HitCard, change: str) -> HitCard:
    return replace(card, colors=COLORS) if change == "color" else replace(card, rings=FIELD)


def _force(modifiers: Sequence[Modifier]) -> tuple[int, bool]:
    points, slays = 1, False
    for each in modifiers:
        points, slays = points + each.extra, slays or each.slays
    return points, slays


def _next_cards(play: Play, chosen: Sequence[Modifier]) -> Iterator[str]:
    """The hit cards that have a target now, then the further modifiers that would leave one."""
    held = [play.box.cards[card] for card in play.hand().kinds()]
    hits = [card for card in held if card.role and isinstance(card, HitCard)]
    for hit in hits:
        if hit.changed_by(chosen).playable(play):
            yield hit.id
    others = [card for card in held if not card.role and isinstance(card, Modifier) and card not in chosen]
    if others and any(hit.changed_by([*chosen, *others]).playable(play) for hit in hits):
        yield from (card.id for card in others)
