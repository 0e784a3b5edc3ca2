"""The Wizard cards that aim at Monsters."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.castle_panic.board import ARCS, RINGS, SPACES, Ring, Space
from engines.castle_panic.events import Source
from engines.castle_panic.pieces import Card
from engines.castle_panic.prompts import Aiming, Kind, Siting
from engines.castle_panic.rules import damage, movement
from engines.castle_panic.rules.cards import Lasting, plain_walls
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.structures import Fortify, Tower
from engines.castle_panic.state import Monster
from engines.castle_panic.wizards_tower.events import Doused, FortifyMoved
from engines.castle_panic.wizards_tower.monsters import outward
from engines.core.prompt import ask


def bewitchable(play: Play) -> list[Monster]:
    kinds = play.box.monsters
    return [
        each
        for each in play.state.monsters
        if not ((kind := kinds[each.kind]).untouchable or kind.spell_proof)
    ]


@dataclass(frozen=True, kw_only=True)
class Spell(Card[Play]):
    """It hits one Monster, or all in a space, arc or color, or all in its reach."""

    deck: str = "wizard"
    reach: tuple[str, ...] = tuple(RINGS)
    color: str | None = None
    area: str = "monster"
    damage: int = 0
    shares: bool = False
    flames: int = 0
    slays: bool = False
    banishes: bool = False
    """It sends its targets to the Forest."""

    def targets(self, play: Play) -> list[Monster]:
        only_moves = self.banishes and not self.damage
        return [
            monster
            for monster in bewitchable(play)
            if (monster.ring in self.reach or (monster.lodged and Ring.CASTLE in self.reach))
            and (self.color is None or self.color == monster.color)
            and not (only_moves and play.stays(monster))
        ]

    async def play(self, play: Play) -> None:
        targets = await self._aim(play, play.by_urgency(self.targets(play)))
        arc = None
        survives = 0 < self.damage < damage.toughness(play, targets[0])
        if self.banishes and survives and not play.stays(targets[0]):
            arc = await play.pick_arc(Kind.ARC, ARCS, Siting(targets[0].kind))
        play.spend(self.id)
        source = play.blow(self.id)
        if self.shares:
            await damage.share(play, targets, self.damage, source)
            return
        for target in targets:
            await self._affect(play, target, source, arc)

    def _spaces(self, play: Play, monster: Monster) -> list[Space]:
        return [space for space in play.kind(monster).spaces(monster) if space.ring in self.reach]

    async def _aim(self, play: Play, targets: Sequence[Monster]) -> Sequence[Monster]:
        spaces = list(dict.fromkeys(space for target in targets for space in self._spaces(play, target)))
        if self.area == "monster":
            return [await play.pick_monster(targets, Aiming(self.id, self.damage, self.slays))]
        if self.area == "space":
            spaces = [await play.pick_space(self.id, spaces)]
        elif self.area == "arc":
            arc = await play.pick_arc(
                Kind.ARC, dict.fromkeys(s.arc for s in spaces), Siting(self.id, tuple(spaces))
            )
            spaces = [space for space in spaces if space.arc == arc]
        elif self.area == "color":
            colors = {target.color.value: target.color for target in targets}
            color = await ask(Kind.COLOR, play.seat, colors, about=self.id)
            return [target for target in targets if target.color is color]
        return [target for target in targets if set(self._spaces(play, target)) & set(spaces)]

    async def _affect(self, play: Play, target: Monster, source: Source, arc: int | None) -> None:
        if self.slays:
            damage.slay(play, target, source)
        elif self.damage:
            await damage.deal(play, target, self.damage, source)
        if target in play.state.monsters and self.flames:
            damage.ignite(play, target, self.flames)
        if target in play.state.monsters and self.banishes and not play.stays(target):
            movement.send_to_forest(play, target, self.id, arc)


class Hypnotize(Spell):
    def targets(self, play: Play) -> list[Monster]:
        living = [monster for monster in super().targets(play) if not monster.lodged]
        spaces = [monster.space for monster in living]
        return [monster for monster in living if spaces.count(monster.space) > 1]

    async def play(self, play: Play) -> None:
        crowds: dict[Space, list[Monster]] = {}
        for monster in self.targets(play):
            crowds.setdefault(monster.space, []).append(monster)
        # Of two alone in a space, either one names the pair.
        firsts = [each for crowd in crowds.values() for each in (crowd if len(crowd) > 2 else crowd[:1])]
        one = await play.pick_monster(firsts, Aiming(self.id))
        rivals = [other for other in crowds[one.space] if other is not one]
        other = await play.pick_monster(rivals, Aiming(self.id))
        play.spend(self.id)
        for target, points in ((one, other.health), (other, one.health)):
            await damage.deal(play, target, points, play.blow(self.id))


class Teleport(Spell):
    def targets(self, play: Play) -> list[Monster]:
        return [monster for monster in super().targets(play) if not play.stays(monster)]

    def playable(self, play: Play) -> bool:
        return bool(self.targets(play) or (play.state.fortified and plain_walls(play)))

    async def play(self, play: Play) -> None:
        tokens = {Fortify(arc).id: Fortify(arc) for arc in play.state.fortified if plain_walls(play)}
        options: dict[str, Monster | Fortify] = {**play.distinct(self.targets(play)), **tokens}
        target = await ask(Kind.TARGET, play.seat, options, about=Aiming(self.id))
        if isinstance(target, Monster):
            spaces = [space for space in SPACES if space != target.space]
            goal = await play.pick_space(target.kind, spaces)
            play.spend(self.id)
            await movement.shift(play, {target: goal}, self.id)
        else:
            arc = await play.pick_arc(Kind.FORTIFY, plain_walls(play))
            play.spend(self.id)
            play.state.fortified.remove(target.arc)
            play.tell(FortifyMoved(target.arc))
            Fortify(arc).build(play)


class WizardQuake(Spell):
    def playable(self, play: Play) -> bool:
        """The last Tower's fall would end the game before anything was slain."""
        return len(play.state.towers) > 1

    async def play(self, play: Play) -> None:
        arc = await play.pick_arc(Kind.TOWER, play.state.towers, self.id)
        play.spend(self.id)
        await Tower(arc).destroy(play)
        for monster in self.targets(play):
            if any(space.arc == arc for space in self._spaces(play, monster)):
                damage.slay(play, monster, play.blow(self.id))


def _douse_monsters(play: Play, *, structures: bool) -> None:
    burning = [monster for monster in bewitchable(play) if monster.flames]
    if burning or (structures and play.state.flames):
        play.tell(Doused(structures))
    for monster in burning:
        monster.flames = 0
    if structures:
        play.state.flames = {}


class ExtinguishingWind(Spell):
    def playable(self, play: Play) -> bool:
        return bool(
            play.state.flames or any(each.flames or self._blows(play, each) for each in bewitchable(play))
        )

    async def play(self, play: Play) -> None:
        play.spend(self.id)
        _douse_monsters(play, structures=True)
        await movement.shift(play, {monster: outward(monster) for monster in self._blown(play)}, self.id)

    def _blown(self, play: Play) -> list[Monster]:
        """Outermost first, so that no two are ever told of in one space."""
        return play.by_urgency([each for each in bewitchable(play) if self._blows(play, each)])[::-1]

    def _blows(self, play: Play, monster: Monster) -> bool:
        return monster.ring is not Ring.FOREST and not play.stays(monster)


class RainOfIce(Lasting):
    async def play(self, play: Play) -> None:
        await super().play(play)
        _douse_monsters(play, structures=False)
