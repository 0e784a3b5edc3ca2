"""Building and losing districts, in both games."""

from collections.abc import Iterable

from engines.citadels import city
from engines.citadels.box import CHARACTERS, HIDDEN
from engines.citadels.events import Built, Destroyed, Note
from engines.citadels.prompts import INCOME, About, Kind
from engines.citadels.rules import cards
from engines.citadels.rules.play import Play
from engines.citadels.state import District, Turn
from engines.core.prompt import DONE, Use, ask, named


def collect_income(play: Play, turn: Turn, *, requested: bool = False) -> None:
    if amount := city.income_due(play.state, turn):
        turn.used.append(INCOME)
        play.pay(None, turn.seat, amount, CHARACTERS[turn.character].color or "", requested=requested)


def might_build(play: Play, turn: Turn, discount: int = 0) -> bool:
    """As far as an onlooker can tell. Only when this is false may the question be skipped."""
    player = play.player(turn.seat)
    return bool(player.rack) and (player.gold + discount > 0 or city.income_due(play.state, turn) > 0)


def buildable(play: Play, turn: Turn, among: Iterable[str], discount: int = 0) -> list[str]:
    """Dearest first. An unseen card may be any that is not in a city."""
    box, player, budget = play.box, play.player(turn.seat), city.budget(play.state, turn)
    kinds = set(among)
    if HIDDEN in kinds:
        kinds = set(city.unbuilt(box, play.state))
    allowed = []
    for card in kinds:
        if city.price(box, player, card, discount) <= budget and city.has_room_for(
            box, player, card, turn.character
        ):
            allowed.append(card)
    return box.dearest_first(allowed) if len(allowed) > 1 else allowed


async def ask_build(
    play: Play, turn: Turn, kind: Kind, districts: list[str], verbs: Iterable[str], about: About
) -> str:
    """A known hand is offered in private. A trusted seat lays its card, so its verbs come first."""
    trusted = play.box.is_trusted(turn.seat)
    options = named([*verbs, DONE, *districts] if trusted else [*districts, *verbs, DONE])
    return await ask(kind, turn.seat, options, about=about, private=not trusted, waits=True, use=Use.SPEND)


async def offer_build(play: Play, turn: Turn, kind: Kind, among: list[str], about: About) -> bool:
    """One chance to build, at a discount of `about.number`."""
    card = await ask_build(play, turn, kind, buildable(play, turn, among, about.number), (), about)
    if card != DONE:
        await build(play, turn, card, about.number)
    elif kind is Kind.BUILD:
        play.tell(Note("no-extra", turn.seat))
    return card != DONE


async def build(play: Play, turn: Turn, card: str, discount: int = 0) -> None:
    player = play.player(turn.seat)
    price = city.price(play.box, player, card, discount)
    if price > player.gold:
        collect_income(play, turn)
    cards.remove(play, turn.seat, card)
    player.gold -= price
    play.state.issued -= price
    turn.spent += price
    turn.used.append("build")
    player.city.append(District(card, round=play.state.round.number))
    to_go = city.goal(play.box, play.state) - len(player.city)
    play.tell(Built(turn.seat, card, price, player.gold, len(player.city), to_go))
    if not to_go:
        play.tell(Note("finished", turn.seat))
    settle_first(play)
    if card == "lighthouse" and play.state.deck:
        await _search_deck(play, turn.seat)
    elif card == "bell-tower" and city.goal(play.box, play.state) > city.BELL_GOAL:
        await _offer_bell(play, turn.seat)


def settle_first(play: Play) -> None:
    """Keep the claim to have finished first with a city that is in fact finished."""
    state = play.state
    finished = city.finishers(play.box, state)
    state.first = [seat for seat in state.first if seat in finished] or finished


async def _search_deck(play: Play, seat: int) -> None:
    state = play.state
    cards.changing_hands(play)
    play.tell(Note("searches", seat))
    if play.box.real_cards:
        card = await cards.identify(play, seat, HIDDEN, About("lighthouse", 1, 1))
        state.deck.pop()
    else:
        card = await ask(Kind.TAKE, seat, named(sorted(state.deck)), about=About("lighthouse"), private=True)
        state.deck.remove(card)
        state.deck = play.chance.shuffled("lighthouse", state.deck)
    cards.add(play, seat, card)


async def _offer_bell(play: Play, seat: int) -> None:
    state = play.state
    if await ask(Kind.BELL, seat, {"ring": True, DONE: False}):
        state.bell = True
        state.first = city.finishers(play.box, state)
        play.tell(Note("bell-rung", seat))
    else:
        play.tell(Note("declines", seat, "bell-tower"))


async def choose_district(play: Play, seat: int, districts: list[District], about: About) -> District:
    """It waits even for one district, so that nobody's is lost to a guess."""
    options: dict[str, District] = {}
    for each in sorted(districts, key=lambda each: -city.worth(play.box, each)):
        options.setdefault(f"{each.kind}-plus-{each.coins}" if each.coins else each.kind, each)
    return await ask(Kind.DISTRICT, seat, options, about=about, waits=True)


def take_out(play: Play, owner: int, district: District) -> None:
    """Its own card is the caller's to place."""
    play.player(owner).city.remove(district)
    cards.put_under(play, district.tucked)
    if district.kind == "bell-tower" and play.state.bell:
        play.state.bell = False
        play.tell(Note("bell-fell", owner))
    settle_first(play)


def destroy(play: Play, seat: int, owner: int, district: District) -> None:
    play.tell(Destroyed(seat, owner, district.kind, district.coins, len(play.player(owner).city) - 1))
    take_out(play, owner, district)


def bury(play: Play, owner: int, district: District) -> None:
    cards.put_under(play, [district.kind])
    play.tell(Note("buried", owner, district.kind))
