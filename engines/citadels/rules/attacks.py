"""The Warlord, the Diplomat and the Armory."""

from engines.citadels import city
from engines.citadels.box import Box
from engines.citadels.city import Targets
from engines.citadels.events import Note, Traded
from engines.citadels.prompts import About, Kind
from engines.citadels.rules import building, cards
from engines.citadels.rules.play import Play
from engines.citadels.state import District, State, Turn
from engines.core.prompt import DONE, ask


def _by_threat(state: State, seat: int) -> list[int]:
    return sorted(state.others(seat), key=lambda other: -len(state.player(other).city))


def _reachable(targets: Targets) -> Targets:
    return {seat: districts for seat, districts in targets.items() if districts}


async def _aim(play: Play, seat: int, targets: Targets, why: str) -> tuple[int, District]:
    owner = await play.choose_player(seat, targets, About(why))
    return owner, await building.choose_district(play, seat, targets[owner], About(why, seat=owner))


def warlord_price(box: Box, state: State, owner: int, district: District) -> int:
    return city.toll(box, state.player(owner), district) - 1


def _affordable(box: Box, state: State, seat: int, budget: int) -> list[District]:
    return [
        each for each in city.exposed(box, state, seat) if warlord_price(box, state, seat, each) <= budget
    ]


def warlord_targets(box: Box, state: State, turn: Turn) -> Targets:
    budget, seats = city.budget(state, turn), [*_by_threat(state, turn.seat), turn.seat]
    return _reachable({seat: _affordable(box, state, seat, budget) for seat in seats})


def can_destroy(play: Play, turn: Turn) -> bool:
    budget = city.budget(play.state, turn)
    return any(_affordable(play.box, play.state, seat, budget) for seat in play.state.seats)


async def warlord(play: Play, turn: Turn) -> None:
    owner, district = await _aim(play, turn.seat, warlord_targets(play.box, play.state, turn), "warlord")
    building.collect_income(play, turn)
    if price := warlord_price(play.box, play.state, owner, district):
        play.pay(turn.seat, None, price, "warlord")
    building.destroy(play, turn.seat, owner, district)
    if not await _graveyard_buys(play, turn, district.kind):
        building.bury(play, owner, district)


async def _graveyard_buys(play: Play, turn: Turn, card: str) -> bool:
    state = play.state
    seat = next((seat for seat in state.seats if play.player(seat).owns("graveyard")), None)
    if seat is None or seat in (turn.seat, state.shown_by("warlord")) or not play.player(seat).gold:
        return False
    if not await ask(Kind.GRAVEYARD, seat, {"buy": True, DONE: False}, about=About(card=card)):
        play.tell(Note("declines", seat, "graveyard"))
        return False
    play.pay(seat, None, 1, "graveyard")
    play.tell(Note("recovers", seat, card))
    cards.changing_hands(play)
    cards.add(play, seat, card)
    return True


def armory_targets(box: Box, state: State, turn: Turn) -> Targets:
    if city.is_finished(box, state, turn.seat):
        return {}
    unfinished = (seat for seat in _by_threat(state, turn.seat) if not city.is_finished(box, state, seat))
    return _reachable({seat: state.player(seat).city for seat in unfinished})


async def armory(play: Play, turn: Turn) -> None:
    owner, district = await _aim(play, turn.seat, armory_targets(play.box, play.state, turn), "armory")
    own = next(each for each in play.player(turn.seat).city if each.kind == "armory")
    play.tell(Note("gives-up", turn.seat, own.kind))
    building.take_out(play, turn.seat, own)
    building.bury(play, turn.seat, own)
    building.destroy(play, turn.seat, owner, district)
    building.bury(play, owner, district)


def diplomat_price(box: Box, state: State, owner: int, taken: District, given: District) -> int:
    return max(0, city.toll(box, state.player(owner), taken) - city.worth(box, given))


def offers(box: Box, state: State, turn: Turn, owner: int, taken: District) -> list[District]:
    """The Diplomat's own districts that he could give for this one."""
    if state.player(turn.seat).owns(taken.kind):
        return []
    budget = city.budget(state, turn)
    return [
        given
        for given in city.exposed(box, state, turn.seat)
        if not state.player(owner).owns(given.kind)
        and diplomat_price(box, state, owner, taken, given) <= budget
    ]


def diplomat_targets(box: Box, state: State, turn: Turn) -> Targets:
    def tradable(seat: int) -> list[District]:
        return [each for each in city.exposed(box, state, seat) if offers(box, state, turn, seat, each)]

    return _reachable({seat: tradable(seat) for seat in _by_threat(state, turn.seat)})


async def diplomat(play: Play, turn: Turn) -> None:
    box, state, seat = play.box, play.state, turn.seat
    owner, taken = await _aim(play, seat, diplomat_targets(box, state, turn), "diplomat")
    about = About("offer", city.toll(box, play.player(owner), taken), seat=seat, card=taken.kind)
    given = await building.choose_district(play, seat, offers(box, state, turn, owner, taken), about)
    building.collect_income(play, turn)
    price = diplomat_price(box, state, owner, taken, given)
    for giver, district, taker in ((seat, given, owner), (owner, taken, seat)):
        play.player(giver).city.remove(district)
        play.player(taker).city.append(district)
    play.tell(Traded(seat, owner, given.kind, taken.kind))
    if price:
        play.pay(seat, owner, price, "diplomat")
