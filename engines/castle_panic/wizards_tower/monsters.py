"""The expansion's Monsters, effect tokens and Mega Bosses."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engines.castle_panic.board import RINGS, Direction, Ring, Space
from engines.castle_panic.events import Errand, Harm, Source
from engines.castle_panic.pieces import Stride, Token
from engines.castle_panic.prompts import Kind
from engines.castle_panic.rules import arrivals, damage, drawing, exchanges, horde, movement, projectiles
from engines.castle_panic.rules.play import Death, Play
from engines.castle_panic.rules.tokens import BasicMonster
from engines.castle_panic.state import Monster
from engines.castle_panic.wizards_tower.events import Doubled, Stayed, Summoned
from engines.core import pile
from engines.core.prompt import ask

IMP = "imp"


def summon_imps(play: Play, arcs: Iterable[int]) -> list[int]:
    """As far as their own pile goes. Returns the arc of each that came."""
    placed = list(arcs)[: play.state.reserve.get(IMP, 0)]
    for arc in placed:
        pile.take(play.state.reserve, IMP)
        damage.stand(play, IMP, Space(arc, Ring.FOREST))
    play.tell(Summoned(tuple(placed)))
    return placed


async def _bring_imps(play: Play, arcs: Iterable[int]) -> None:
    """For a token of phase 6."""
    for arc in summon_imps(play, arcs):
        await arrivals.placed(play, arc)


def outward(monster: Monster) -> Space:
    return Space(monster.arc, RINGS[max(RINGS.index(monster.ring) - 1, 0)])


class Conjurer(BasicMonster):
    async def arrive(self, play: Play, monster: Monster) -> None:
        await _bring_imps(play, range(1, await play.roll("imps", self.id) + 1))


class ImpPerTower(Token[Play]):
    async def resolve(self, play: Play) -> None:
        await _bring_imps(play, play.state.towers)


@dataclass(frozen=True, kw_only=True)
class Cavalry(BasicMonster):
    hobbles: bool = False
    """A wound costs it its second step."""

    async def move_on(self, play: Play, monsters: Sequence[Monster], stride: Stride) -> None:
        fit = [each for each in monsters if not (self.hobbles and each.health < self.health)]
        riding = [monster for monster in fit if monster not in stride.hindered]
        await movement.step_apart(play, riding, stride.direction, stride)


class Phoenix(BasicMonster):
    def died(self, play: Play, monster: Monster) -> None:
        for neighbor in play.within(monster.space):
            damage.ignite(play, neighbor)


class Doppelganger(BasicMonster):
    def exposed_to(self, card: object, monster: Monster) -> bool:
        return False

    async def replace(self, play: Play, monster: Monster) -> None:
        """With a Monster that this action killed, which counts as newly drawn."""
        state, kinds = play.state, play.box.monsters
        deaths = {
            death.kind: death for death in play.deaths if kinds[death.kind].drawn and kinds[death.kind].living
        }
        if not deaths:
            return
        death = await ask(Kind.DOUBLE, play.box.monsters_seat or play.seat, deaths)
        play.deaths.remove(death)
        if death.trophy:
            state.trophies[death.trophy - 1].remove(death.kind)
        else:
            pile.take(state.token_discards, death.kind)
        state.monsters.remove(monster)
        damage.put_away(play, self)
        double = damage.stand(play, death.kind, monster.space)
        play.tell(Doubled(play.seen(double)))
        await play.kind(double).arrive(play, double)


@dataclass(frozen=True, kw_only=True)
class Basilisk(BasicMonster):
    leaves: int

    async def arrive(self, play: Play, monster: Monster) -> None:
        drawing.instruct(play, play.seats, Errand.DISCARD_DOWN, self.leaves)
        for seat in drawing.tracked(play, play.seats):
            if (over := drawing.cards_held(play, seat) - self.leaves) > 0:
                exchanges.lose(
                    play, seat, await exchanges.choose_discards(play.acting(seat), self.id, over, over)
                )


class FireBreather(BasicMonster):
    async def arrive(self, play: Play, monster: Monster) -> None:
        await self.breathe(play, monster)

    async def breathe(self, play: Play, monster: Monster) -> None:
        if monster in play.state.monsters and monster.ring is not Ring.CASTLE:
            await projectiles.launch(play, projectiles.Shot(self.id, ("ignite",)), monster.arc, monster.ring)


class Chimera(FireBreather):
    async def move_on(self, play: Play, monsters: Sequence[Monster], stride: Stride) -> None:
        for chimera in monsters:
            for way in (Direction.COUNTER_CLOCKWISE, Direction.FORWARD):
                if movement.can_go_on(play, chimera, stride):
                    await movement.step_apart(play, [chimera], way, stride)
            await self.breathe(play, chimera)


class Dragon(FireBreather):
    async def move_on(self, play: Play, monsters: Sequence[Monster], stride: Stride) -> None:
        ways = {
            1: Direction.CLOCKWISE,
            2: Direction.FORWARD,
            5: Direction.FORWARD,
            6: Direction.COUNTER_CLOCKWISE,
        }
        for dragon in monsters:
            face = await play.roll("flight", self.id)
            if face in ways:
                await movement.step_apart(play, [dragon], ways[face], stride)
            elif face == 4 and dragon.ring is not Ring.FOREST:
                await movement.shift(play, {dragon: outward(dragon)}, None, stride)
            else:
                play.tell(Stayed(play.seen(dragon)))
            await self.breathe(play, dragon)


@dataclass(frozen=True, kw_only=True)
class Hydra(BasicMonster):
    imps: int

    def survived(self, play: Play, monster: Monster, points: int) -> None:
        summon_imps(play, [monster.arc] * self.imps * points)


@dataclass(frozen=True, kw_only=True)
class Necromancer(BasicMonster):
    raises: int
    raises_any: bool = False
    """Any token, and not only a living Monster."""

    async def arrive(self, play: Play, monster: Monster) -> None:
        self._raise(play, self.raises)

    async def collide(self, play: Play, monster: Monster, source: Source, flames: int) -> None:
        damage.slay(play, monster, source)

    def avenge(self, play: Play, death: Death) -> None:
        """Once the whole move is over, so that it can raise those that died with it."""
        if death.source.harm is Harm.STRUCTURE:
            self._raise(play, death.health)

    def _raise(self, play: Play, count: int) -> None:
        kinds, discards = play.box.monsters, play.state.token_discards
        living = {kind: n for kind, n in discards.items() if kind in kinds and kinds[kind].living}
        dead = Counter(discards if self.raises_any else living)
        raised = []
        for _ in range(min(count, dead.total())):
            raised.append(pile.pick(dead, play.chance, self.id))
            dead -= Counter(raised[-1:])
        horde.put_back(play, raised)


class Warlock(BasicMonster):
    async def arrive(self, play: Play, monster: Monster) -> None:
        drawing.instruct(play, play.seats, Errand.DISCARD, 1, ("wizard",))
        for seat in drawing.tracked(play, play.seats):
            hand = play.hand(seat).cards()
            spells = Counter({card: n for card, n in hand.items() if play.box.cards[card].deck == "wizard"})
            exchanges.lose(
                play, seat, await exchanges.choose_discards(play.acting(seat), self.id, 1, 1, spells)
            )

    async def move_on(self, play: Play, monsters: Sequence[Monster], stride: Stride) -> None:
        for warlock in monsters:
            arc = await play.roll("jump", self.id)
            if arc != warlock.arc:
                await movement.shift(play, {warlock: Space(arc, warlock.ring)}, None, stride)
            if movement.can_go_on(play, warlock, stride):
                await movement.step_apart(play, [warlock], Direction.FORWARD, stride)
