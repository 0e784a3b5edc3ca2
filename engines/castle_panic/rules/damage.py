"""Wounds, deaths, healing and burning."""

from collections.abc import Iterable, Mapping, Sequence

from engines.castle_panic.board import Space
from engines.castle_panic.events import Damaged, Harm, Healed, Ignited, Slain, Source
from engines.castle_panic.pieces import MonsterKind
from engines.castle_panic.prompts import Aiming
from engines.castle_panic.rules.play import Death, Play
from engines.castle_panic.state import Monster
from engines.core import pile


def toughness(play: Play, monster: Monster) -> int:
    """The least damage that slays it where it stands."""
    return 1 if monster.ring is play.kind(monster).fatal_ring else monster.health


async def deal(play: Play, monster: Monster, points: int, source: Source) -> None:
    needed = toughness(play, monster)
    if points < needed:
        play.tell(Damaged(play.seen(monster), monster.health - points, source))
        monster.health -= points
        play.kind(monster).survived(play, monster, points)
    elif crew := slay(play, monster, source):
        await share(play, crew, points - needed, source)


async def share(play: Play, monsters: Sequence[Monster], points: int, source: Source) -> None:
    """The players hand out each point, and then each Monster takes its share as one blow."""
    room = {monster.id: toughness(play, monster) + sum(monster.crew) for monster in monsters}
    shares = room
    if sum(room.values()) > points:
        shares = {}
        for left in range(points, 0, -1):
            open_to = [monster for monster in monsters if shares.get(monster.id, 0) < room[monster.id]]
            chosen = await play.pick_monster(open_to, Aiming(source.piece, left, shared=dict(shares)))
            shares[chosen.id] = shares.get(chosen.id, 0) + 1
    for monster in monsters:
        if monster.id in shares:
            await deal(play, monster, shares[monster.id], source)


def slay(play: Play, monster: Monster, source: Source) -> list[Monster]:
    """Returns the crew that it leaves behind."""
    state, kind = play.state, play.kind(monster)
    trophy = source.seat if play.box.keeps_trophies and kind.worth else None
    play.tell(Slain(play.seen(monster), source, trophy, monster.crew))
    crew = release_crew(play, monster)
    state.monsters.remove(monster)
    if trophy:
        state.trophies[trophy - 1].append(kind.id)
    else:
        put_away(play, kind)
    play.deaths.append(Death(kind.id, monster.health, source, trophy))
    kind.died(play, monster)
    return crew


def put_away(play: Play, kind: MonsterKind[Play]) -> None:
    pile.put(play.state.token_discards if kind.drawn else play.state.reserve, kind.id)


def stand(play: Play, kind: str, space: Space, health: int | None = None) -> Monster:
    """Put a token on the board. The caller has taken it from where it was."""
    state = play.state
    while state.monster(name := f"m{state.next_monster}"):  # a position names its own
        state.next_monster += 1
    monster = Monster(name, kind, health or play.box.monsters[kind].health, space.arc, space.ring)
    state.next_monster += 1
    state.monsters.append(monster)
    return monster


def release_crew(play: Play, engine: Monster) -> list[Monster]:
    """Engine and crew were one piece, so its Tar holds them too."""
    if not engine.crew:
        return []
    members = zip(play.kind(engine).crew, engine.crew, strict=False)
    crew, engine.crew = [stand(play, kind, engine.space, health) for kind, health in members], ()
    for member in crew:
        member.tarred = engine.tarred
    return crew


def wounded(play: Play, monsters: Iterable[Monster]) -> list[Monster]:
    return [each for each in monsters if play.kind(each).living and each.health < play.kind(each).health]


def heal(play: Play, monsters: Sequence[Monster], by: str) -> None:
    play.tell(Healed(by, play.all_seen(monsters)))
    for monster in monsters:
        monster.health += 1


def ignite(play: Play, monster: Monster, flames: int = 1) -> None:
    play.tell(Ignited(play.seen(monster), flames))
    monster.flames += flames
    if monster.tarred and monster.flames == flames:
        tar_caught(play, monster)


def tar_caught(play: Play, monster: Monster) -> None:
    for addon in play.box.addons_with["tar_caught"]:
        addon.tar_caught(play, monster)


async def burn(play: Play, flames: Mapping[Monster, int]) -> None:
    for monster, points in flames.items():
        if monster in play.state.monsters:
            await deal(play, monster, points, Source(Harm.FIRE, "fire"))
