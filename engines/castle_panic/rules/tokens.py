"""The base game's Monsters, Bosses and effect tokens."""

from dataclasses import dataclass

from engines.castle_panic.board import Color, Direction
from engines.castle_panic.events import Errand, Source
from engines.castle_panic.pieces import MonsterKind, Token
from engines.castle_panic.rules import arrivals, damage, drawing, exchanges, movement, projectiles
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Monster
from engines.core import pile


class BasicMonster(MonsterKind[Play]):
    """It does only what its traits say. Every Monster with a rule of its own is built on it."""

    async def resolve(self, play: Play) -> None:
        await arrivals.bring_on(play, self)

    async def collide(self, play: Play, monster: Monster, source: Source, flames: int) -> None:
        if flames:
            damage.ignite(play, monster, flames)
        else:
            await damage.deal(play, monster, 1, source)


@dataclass(frozen=True, kw_only=True)
class GoblinKing(BasicMonster):
    draws: int

    async def arrive(self, play: Play, monster: Monster) -> None:
        play.box.horde.more(play, self.draws)


class OrcWarlord(BasicMonster):
    async def arrive(self, play: Play, monster: Monster) -> None:
        await movement.march(play, Direction.FORWARD, monster.color)


class TrollMage(BasicMonster):
    async def arrive(self, play: Play, monster: Monster) -> None:
        await movement.march(play, Direction.FORWARD)


class Healer(BasicMonster):
    async def arrive(self, play: Play, monster: Monster) -> None:
        damage.heal(play, damage.wounded(play, play.state.monsters), self.id)


@dataclass(frozen=True, kw_only=True)
class Boulder(Token[Play]):
    blows: tuple[str, ...] = ("destroy",)
    kills: str = "ground"

    async def resolve(self, play: Play) -> None:
        arc = await play.roll("boulder", self.id)
        await projectiles.launch(play, projectiles.Shot(self.id, self.blows, self.kills), arc)


@dataclass(frozen=True, kw_only=True)
class March(Token[Play]):
    direction: Direction
    color: Color | None = None

    async def resolve(self, play: Play) -> None:
        await movement.march(play, self.direction, self.color)


@dataclass(frozen=True, kw_only=True)
class Plague(Token[Play]):
    role: str

    async def resolve(self, play: Play) -> None:
        drawing.instruct(play, play.seats, Errand.PLAGUE, role=self.role)
        for seat in drawing.tracked(play, play.seats):
            rack = play.state.racks[seat - 1] or []
            exchanges.lose(
                play, seat, [card for card in rack if card and play.box.cards[card].role == self.role]
            )


class AllDiscard(Token[Play]):
    async def resolve(self, play: Play) -> None:
        await exchanges.everyone_discards(play, self.id)


@dataclass(frozen=True, kw_only=True)
class DrawTokens(Token[Play]):
    draws: int

    async def resolve(self, play: Play) -> None:
        play.box.horde.more(play, self.draws)


class Harbinger(Token[Play]):
    """It leaves the game, and its Mega Boss comes instead."""

    @property
    def reinforces(self) -> bool:
        return True

    async def resolve(self, play: Play) -> None:
        pile.take(play.state.token_discards, self.id)
        pile.put(play.state.reserve, self.id)
        for boss in self.brings:
            if boss in play.state.reserve:  # a correction may have put it on the board already
                await arrivals.bring_on(play, play.box.monsters[boss])
