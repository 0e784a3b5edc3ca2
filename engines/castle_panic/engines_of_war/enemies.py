"""The expansion's Monsters, Encampments, Siege Engines and effect tokens."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.castle_panic.board import Direction, Ring, Space, arcs_of, color_of
from engines.castle_panic.engines_of_war.events import Breached, Equalized, Equalizing, TokenSetAside
from engines.castle_panic.events import Banished, Source
from engines.castle_panic.pieces import Stride, Token
from engines.castle_panic.prompts import Revealing
from engines.castle_panic.rules import damage, horde, movement
from engines.castle_panic.rules.play import Play
from engines.castle_panic.rules.structures import Wall
from engines.castle_panic.rules.tokens import BasicMonster
from engines.castle_panic.state import Monster
from engines.core import pile


class Shaman(BasicMonster):
    def after_move(self, play: Play, monster: Monster, stride: Stride) -> None:
        if monster in stride.moved and movement.can_go_on(play, monster, stride):
            nearby = [each for each in play.state.monsters if each.color is monster.color]
            if wounded := damage.wounded(play, nearby):
                damage.heal(play, wounded, self.id)


class Saboteur(BasicMonster):
    async def collide(self, play: Play, monster: Monster, source: Source, flames: int) -> None:
        if flames:
            await super().collide(play, monster, source, flames)
            return
        damage.slay(play, monster, source)
        for deck in filter(play.is_open, play.state.decks):
            face_down, face_up = play.state.decks[deck].banish(monster.health)
            play.tell(Banished(deck, face_down, tuple(face_up)))
        _forget_top_cards(play, monster.health)


def _forget_top_cards(play: Play, count: int) -> None:
    """Those that the Oracle had shown are known to be among the banished."""
    state, deck = play.state, play.state.decks["castle"]
    for card in state.on_top[:count]:
        if card in deck.unseen and deck.missing:
            pile.take(deck.unseen, card)
            deck.missing -= 1
            deck.banished.append(card)
    del state.on_top[:count]


class BatteringRam(BasicMonster):
    def stopped(self, monster: Monster) -> None:
        monster.halted = True


class WarWagon(BasicMonster):
    async def move_on(self, play: Play, monsters: Sequence[Monster], stride: Stride) -> None:
        for wagon in monsters:
            if stride.direction is not Direction.FORWARD:
                await movement.step_apart(play, [wagon], Direction.FORWARD, stride)
            if movement.can_go_on(play, wagon, stride):
                left = await play.roll("swerve", self.id) <= 3
                way = Direction.COUNTER_CLOCKWISE if left else Direction.CLOCKWISE
                await movement.step_apart(play, [wagon], way, stride)


class SiegeTower(BasicMonster):
    def reach_wall(self, play: Play, monster: Monster) -> Sequence[Monster]:
        state, arc = play.state, monster.arc
        if arc in state.fortified:
            return (monster,)
        play.tell(Breached(play.seen(monster), arc in state.walls, monster.crew))
        state.walls = [wall for wall in state.walls if wall != arc]
        monster.lodged = True
        crew = damage.release_crew(play, monster)
        if flames := state.flames.pop(Wall(arc).id, 0):
            damage.ignite(play, monster, flames)
        return crew


class Barracks(BasicMonster):
    def muster(self, play: Play, monster: Monster) -> int | None:
        if self.id in play.turn.used:
            return None
        play.turn.used.append(self.id)
        return monster.arc


class ForwardCamp(BasicMonster):
    def spaces(self, monster: Monster) -> tuple[Space, ...]:
        return tuple(Space(arc, Ring.FOREST) for arc in arcs_of(monster.color))

    def forwards(self, monster: Monster, arc: int) -> bool:
        return color_of(arc) is monster.color


class RollAndMove(Token[Play]):
    async def resolve(self, play: Play) -> None:
        ways = (Direction.CLOCKWISE, Direction.FORWARD, Direction.COUNTER_CLOCKWISE)
        await movement.march(play, ways[(await play.roll(self.id, self.id) - 1) // 2])


@dataclass(frozen=True, kw_only=True)
class Equalizer(Token[Play]):
    monsters: int
    returns: tuple[str, ...]
    """The Monsters that go back in the pile, like effects and Encampments."""

    async def resolve(self, play: Play) -> None:
        play.tell(Equalizing(self._count(play), self.monsters))
        if self._count(play) < self.monsters:
            play.turn.resolving = self.id

    async def resume(self, play: Play) -> bool:
        state = play.state
        if self._count(play) >= self.monsters or not any(self._takes(play, token) for token in state.pile):
            self._finish(play)
            return False
        token = await horde.blind_draw(play, state.pile, Revealing(0))
        if self._takes(play, token):
            await horde.resolve(play, token)
        else:
            horde.take(play, token)
            state.set_aside.append(token)
            play.tell(TokenSetAside(token))
        return True

    def _finish(self, play: Play) -> None:
        state = play.state
        play.tell(Equalized(tuple(state.set_aside)))
        for token in state.set_aside:
            pile.put(state.pile, token)
            play.recycle(token)
        state.set_aside = []

    def _takes(self, play: Play, token: str) -> bool:
        return play.box.tokens[token].reinforces and token not in self.returns

    def _count(self, play: Play) -> int:
        return sum(play.kind(monster).living + len(monster.crew) for monster in play.state.monsters)
