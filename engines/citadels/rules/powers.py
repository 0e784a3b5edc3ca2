"""The powers of characters and purple districts that a player chooses when to use."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import NamedTuple

from engines.citadels import city
from engines.citadels.box import HIDDEN
from engines.citadels.events import Discarded, Note, Raised
from engines.citadels.prompts import DRAW, INCOME, TAKE_GOLD, About, Kind
from engines.citadels.rules import attacks, building, cards
from engines.citadels.rules.play import Play
from engines.citadels.state import District, Step, Turn
from engines.core.prompt import DONE, ask, named

LAST_ACTS = ("destroy", "trade")


class Power(NamedTuple):
    source: str
    """The character or district that grants it. A source's powers share their uses."""
    possible: Callable[[Play, Turn], object]
    """Judged from public facts alone."""
    use: Callable[[Play, Turn], Awaitable[None]]
    uses: int = 1


def usable(play: Play, turn: Turn) -> list[str]:
    if turn.action_only or turn.character == "witch":
        return []
    sources = [turn.character]
    for district in play.player(turn.seat).city:
        if district.kind in _SOURCES:
            sources.append(district.kind)
    verbs = []
    for verb, power in _granted_by(*sources):
        in_time = verb not in LAST_ACTS or turn.step is Step.BUILD
        if in_time and turn.used.count(power.source) < power.uses and power.possible(play, turn):
            verbs.append(verb)
    return [*verbs, INCOME] if city.income_due(play.state, turn) else verbs


@cache
def _granted_by(*sources: str) -> list[tuple[str, Power]]:
    return [(verb, power) for verb, power in _POWERS.items() if power.source in sources]


async def use(play: Play, turn: Turn, verb: str) -> None:
    if verb == INCOME:
        building.collect_income(play, turn, requested=True)
    else:
        await _POWERS[verb].use(play, turn)
        turn.used.append(_POWERS[verb].source)


def _victims(play: Play, _turn: Turn) -> list[str]:
    """Characters that are still to be called. Those face up may be named, but come last."""
    this_round = play.state.round
    spared = (this_round.murdered, this_round.bewitched)
    later = [card for card in play.box.characters[this_round.calls :] if card not in spared]
    return sorted(later, key=this_round.face_up.__contains__)


async def _name_victim(play: Play, turn: Turn, verb: str) -> str:
    victim = await ask(Kind.VICTIM, turn.seat, named(_victims(play, turn)), about=About(verb))
    play.tell(Note(verb, turn.seat, victim))
    return victim


async def _murder(play: Play, turn: Turn) -> None:
    play.state.round.murdered = await _name_victim(play, turn, "murder")


async def _rob(play: Play, turn: Turn) -> None:
    play.state.round.robbed = await _name_victim(play, turn, "rob")


async def bewitch(play: Play, turn: Turn) -> None:
    if _victims(play, turn):
        play.state.round.bewitched = await _name_victim(play, turn, "bewitch")


async def navigate(play: Play, turn: Turn) -> None:
    verbs = [TAKE_GOLD, *([DRAW] if play.state.deck else []), DONE]
    verb = await ask(Kind.POWER, turn.seat, named(verbs), about=About("navigator"))
    if verb == TAKE_GOLD:
        play.pay(None, turn.seat, 4, "navigator")
    elif verb == DRAW:
        await cards.draw(play, turn.seat, 4, "navigator")
    else:
        play.tell(Note("declines", turn.seat, "navigator"))


def _by_hand_size(play: Play, turn: Turn) -> list[int]:
    return sorted(play.state.others(turn.seat), key=lambda seat: -len(play.player(seat).hand))


def _with_cards(play: Play, turn: Turn) -> list[int]:
    return [seat for seat in _by_hand_size(play, turn) if play.player(seat).hand]


def _has_cards(play: Play, turn: Turn) -> bool:
    return bool(play.player(turn.seat).rack)


async def _swap(play: Play, turn: Turn) -> None:
    other = await play.choose_player(turn.seat, _by_hand_size(play, turn), About("magician"))
    await cards.swap_hands(play, turn.seat, other)


async def _redraw(play: Play, turn: Turn) -> None:
    seat, size = turn.seat, len(play.player(turn.seat).hand)
    trusted, most, count = play.box.is_trusted(seat), size, 0
    if trusted:
        amounts = named(range(1, size + 1))
        most = await ask(Kind.AMOUNT, seat, amounts, about=About("redraw"))
    while count < most and (card := await cards.part_with(play, seat, About("redraw"), may_stop=count > 0)):
        cards.put_under(play, [card])
        count += 1
    play.tell(Discarded(seat, count, "redraw"))
    await cards.draw(play, seat, count, "magician")


async def _take_card(play: Play, turn: Turn) -> None:
    seat, box = turn.seat, play.box
    owner = await play.choose_player(seat, _with_cards(play, turn), About("wizard"))
    play.tell(Note("inspects", seat, other=owner))
    cards.changing_hands(play)
    hand = sorted(play.player(owner).hand)
    row = await cards.look_through(play, seat, hand, "wizard", owner)
    place = await cards.pick_from(play, seat, row, Kind.TAKE, About("wizard", seat=owner))
    cards.remove(play, owner, row[place])
    play.tell(Note("takes-card", seat, other=owner))
    cards.add(play, seat, row[place], place if box.is_trusted(owner) else None)
    if building.might_build(play, turn):
        taken = HIDDEN if box.is_trusted(seat) else row[place]
        await building.offer_build(play, turn, Kind.BUILD, [taken], About("wizard"))


def _plain(play: Play, turn: Turn) -> list[District]:
    player = play.player(turn.seat)
    return [district for district in player.city if not district.coins] if player.gold else []


async def _beautify(play: Play, turn: Turn) -> None:
    about = About("artist", seat=turn.seat)
    district = await building.choose_district(play, turn.seat, _plain(play, turn), about)
    district.coins = 1
    play.pay(turn.seat, None, 1, "artist")
    play.tell(Raised(turn.seat, turn.seat, district.kind, city.worth(play.box, district)))


async def _laboratory(play: Play, turn: Turn) -> None:
    await cards.discard(play, turn.seat, 1, "laboratory")
    play.pay(None, turn.seat, play.box.laboratory_pays, "laboratory")


def _can_forge(play: Play, turn: Turn) -> bool:
    return bool(play.state.deck) and city.budget(play.state, turn) >= play.box.smithy_price


async def _smithy(play: Play, turn: Turn) -> None:
    if play.player(turn.seat).gold < play.box.smithy_price:
        building.collect_income(play, turn)
    play.pay(turn.seat, None, play.box.smithy_price, "smithy")
    await cards.draw(play, turn.seat, 3, "smithy")


async def _museum(play: Play, turn: Turn) -> None:
    museum = next(district for district in play.player(turn.seat).city if district.kind == "museum")
    museum.tucked.append(await cards.part_with(play, turn.seat, About("museum")) or HIDDEN)
    play.tell(Note("tucks", turn.seat))


_POWERS = {
    "murder": Power("assassin", _victims, _murder),
    "rob": Power("thief", _victims, _rob),
    "swap-hands": Power("magician", lambda _play, _turn: True, _swap),
    "redraw": Power("magician", _has_cards, _redraw),
    "take-card": Power("wizard", _with_cards, _take_card),
    "beautify": Power("artist", _plain, _beautify, uses=2),
    "use-laboratory": Power("laboratory", _has_cards, _laboratory),
    "use-smithy": Power("smithy", _can_forge, _smithy),
    "use-museum": Power("museum", _has_cards, _museum),
    "use-armory": Power(
        "armory", lambda play, turn: attacks.armory_targets(play.box, play.state, turn), attacks.armory
    ),
    "destroy": Power("warlord", attacks.can_destroy, attacks.warlord),
    "trade": Power(
        "diplomat", lambda play, turn: attacks.diplomat_targets(play.box, play.state, turn), attacks.diplomat
    ),
}
_SOURCES = {power.source for power in _POWERS.values()}
