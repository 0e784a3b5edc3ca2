"""A turn of Kids' Citadels: take, earn, use the power, build."""

from collections import Counter

from engines.citadels import city
from engines.citadels.events import Looted, Note, Raised, Rolled
from engines.citadels.prompts import DRAW, INCOME, TAKE_GOLD, About, Kind
from engines.citadels.rules import building, cards
from engines.citadels.rules.play import Play
from engines.citadels.state import District, Step, Turn
from engines.core.prompt import DONE, ask, named


async def step(play: Play, turn: Turn) -> None:
    if turn.step is Step.POWER:
        await _POWERS[turn.character](play, turn)
        turn.step = Step.BUILD
    elif turn.step is Step.BUILD:
        await _build(play, turn)
        play.state.turn = None
    else:
        await _gather(play, turn)
        building.collect_income(play, turn)
        turn.used.append(INCOME)  # even if there was none: what is built now pays on a later turn
        turn.step = Step.POWER


async def _gather(play: Play, turn: Turn) -> None:
    verbs = [TAKE_GOLD, DRAW] if play.state.deck else [TAKE_GOLD]
    if await ask(Kind.ACTION, turn.seat, named(verbs), about=About("gather")) == DRAW:
        await cards.draw(play, turn.seat, 1, "action")
    else:
        play.pay(None, turn.seat, 2, "action")


async def _build(play: Play, turn: Turn) -> None:
    hand = play.player(turn.seat).hand
    if not building.might_build(play, turn):
        play.tell(Note("no-gold" if hand else "no-cards", turn.seat))
    elif not await building.offer_build(play, turn, Kind.ACTION, hand, About("build")):
        play.tell(Note("saves", turn.seat))


async def _wants(play: Play, turn: Turn, verb: str) -> bool:
    wants = await ask(Kind.POWER, turn.seat, {verb: True, DONE: False}, about=About(turn.character))
    if not wants:
        play.tell(Note("declines", turn.seat, turn.character))
    return wants


async def _thief(play: Play, turn: Turn) -> None:
    def with_gold() -> list[int]:
        seats = (seat for seat in play.state.others(turn.seat) if play.player(seat).gold)
        return sorted(seats, key=lambda seat: -play.player(seat).gold)

    if not with_gold():
        play.tell(Note("nothing-to-steal", turn.seat))
    elif await _wants(play, turn, "rob"):
        face = await play.chance.roll("thief", turn.seat, sides=4, about=About("thief"))
        play.tell(Rolled(turn.seat, face))
        loot: Counter[int] = Counter()
        for coin in range(1, face + 1):
            victim = await play.choose_player_or_none(turn.seat, with_gold(), About("thief", coin, face))
            if not victim:
                play.tell(Note("stops-stealing", turn.seat))
                break
            play.pay(victim, turn.seat, 1, "thief")
            loot[victim] += 1
        for victim, amount in loot.items():
            play.tell(Looted(turn.seat, victim, amount, play.player(victim).gold))


async def _magician(play: Play, turn: Turn) -> None:
    if play.state.deck and await _wants(play, turn, "redraw"):
        drawn = await cards.draw(play, turn.seat, 4, "magician")
        await cards.discard(play, turn.seat, min(drawn, 2), "magician")


async def _king(play: Play, turn: Turn) -> None:
    if building.might_build(play, turn, discount=1):
        await building.offer_build(play, turn, Kind.BUILD, play.player(turn.seat).hand, About("king", 1))


async def _target(play: Play, turn: Turn, seats: list[int]) -> tuple[int, District] | None:
    built = [seat for seat in seats if play.player(seat).city]
    if not built:
        play.tell(Note("no-target", turn.seat, turn.character))
    elif owner := await play.choose_player_or_none(turn.seat, built, About(turn.character)):
        about = About(turn.character, seat=owner)
        return owner, await building.choose_district(play, turn.seat, play.player(owner).city, about)
    else:
        play.tell(Note("declines", turn.seat, turn.character))
    return None


async def _bishop(play: Play, turn: Turn) -> None:
    if target := await _target(play, turn, [turn.seat, *play.state.others(turn.seat)]):
        owner, district = target
        district.coins += 1
        play.tell(Raised(turn.seat, owner, district.kind, city.worth(play.box, district)))


async def _merchant(play: Play, turn: Turn) -> None:
    play.pay(None, turn.seat, 1, "merchant")


async def _warlord(play: Play, turn: Turn) -> None:
    if target := await _target(play, turn, play.state.others(turn.seat)):
        owner, district = target
        worth = city.worth(play.box, district)
        play.tell(Note("aims", turn.seat, district.kind, owner))
        face = await play.chance.roll("warlord", turn.seat, about=About("warlord", worth))
        play.tell(Rolled(turn.seat, face, district.kind, worth))
        if face > worth:
            building.destroy(play, turn.seat, owner, district)
            building.bury(play, owner, district)


_POWERS = {
    "thief": _thief,
    "magician": _magician,
    "king": _king,
    "bishop": _bishop,
    "merchant": _merchant,
    "warlord": _warlord,
}
