"""Putting a fact right. A real card comes from the deck or goes back to it, so that none is lost."""

from engines.citadels import city
from engines.citadels.box import HIDDEN
from engines.citadels.events import Chose, Corrected
from engines.citadels.prompts import About, Kind
from engines.citadels.rules import building, cards
from engines.citadels.rules.draft import disown
from engines.citadels.rules.play import Play
from engines.citadels.state import District, Phase
from engines.core.prompt import ask, named
from engines.core.rack import by_slot, empty_slot

_MOST_GOLD = 30
_MOST_KIDS_COINS = 9


async def correct(play: Play) -> None:
    facts = {fact: seats for fact, seats in _facts(play).items() if seats}
    fact = await ask(Kind.FACT, play.host, named(facts))
    seat = await play.choose_player(play.host, facts[fact], About("correct", card=fact))
    await _MENDERS[fact](play, seat)


def _facts(play: Play) -> dict[str, list[int]]:
    """Whose each fact could be. The program cannot be wrong about a virtual card that it hides."""
    box, state = play.box, play.state
    seats = [*state.seats]
    built = [seat for seat in seats if play.player(seat).city]
    real = seats if box.real_cards else []
    holding = [seat for seat in real if play.player(seat).hand]
    known = [seat for seat in real if not box.is_trusted(seat)]
    return {
        "gold": seats,
        "crown": [] if state.phase is Phase.DRAFT and state.round.picks else seats,
        "add-district": real if state.deck and city.unbuilt(box, state) else [],
        "remove-district": built,
        "coins": built if box.kids or "artist" in box.characters else [],
        "add-card": real if state.deck else [],
        "remove-card": holding,
        "character": [seat for seat in known if play.player(seat).characters and box.is_tracked(seat)],
    }


async def _amount(play: Play, most: int, about: About) -> int:
    return await ask(Kind.AMOUNT, play.host, named(range(most + 1)), about=about)


async def _gold(play: Play, seat: int) -> None:
    player = play.player(seat)
    gold = await _amount(play, max(_MOST_GOLD, player.gold + 10), About("gold", seat=seat))
    play.state.issued += gold - player.gold
    player.gold = gold
    play.tell(Corrected("gold", seat, amount=player.gold))


async def _crown(play: Play, seat: int) -> None:
    play.state.crown = seat
    play.tell(Corrected("crown", seat))


async def _add_district(play: Play, seat: int) -> None:
    options = named(city.unbuilt(play.box, play.state))
    card = await ask(Kind.TRUE_CARD, play.host, options, about=About("add-district", seat=seat), waits=True)
    play.state.deck.pop()
    play.player(seat).city.append(District(card))
    building.settle_first(play)
    play.tell(Corrected("add-district", seat, card))


async def _district(play: Play, seat: int) -> District:
    return await building.choose_district(
        play, play.host, play.player(seat).city, About("correct", seat=seat)
    )


async def _remove_district(play: Play, seat: int) -> None:
    district = await _district(play, seat)
    play.tell(Corrected("remove-district", seat, district.kind))
    building.take_out(play, seat, district)
    cards.put_under(play, [district.kind])


async def _coins(play: Play, seat: int) -> None:
    district = await _district(play, seat)
    most = max(_MOST_KIDS_COINS, district.coins) if play.box.kids else 1
    district.coins = await _amount(play, most, About("coins", seat=seat, card=district.kind))
    play.tell(Corrected("coins", seat, district.kind, district.coins))


async def _add_card(play: Play, seat: int) -> None:
    cards.changing_hands(play)
    card = await cards.identify(play, seat, HIDDEN, About("correct", 1, 1))
    play.state.deck.pop()
    cards.add(play, seat, card)
    play.tell(Corrected("hand", seat, amount=len(play.player(seat).hand)))


async def _remove_card(play: Play, seat: int) -> None:
    player = play.player(seat)
    if play.box.is_computer(seat):  # nobody may know its cards, so they go by slot
        slots = named(by_slot(player.rack))
        slot = await ask(Kind.AMOUNT, play.host, slots, about=About("slot", seat=seat), waits=True)
        empty_slot(player.rack, slot)
    else:
        await cards.part_with(play, seat, About("correct"))
    cards.put_under(play, [HIDDEN])
    play.tell(Corrected("hand", seat, amount=len(player.hand)))


async def _character(play: Play, seat: int) -> None:
    state, held = play.state, play.player(seat).characters
    public = [*state.round.face_up, *(card for player in state.players for card in player.shown)]
    true: list[str] = []
    for number in range(1, len(held) + 1):
        options = named(card for card in play.box.characters if card not in (*public, *true))
        about = About("character", number, len(held), seat)
        true.append(await ask(Kind.TRUE_CARD, seat, options, about=about, private=True))
    for card in true:
        disown(play, card)
        play.tell(Chose(card, None, audience=(seat,)))
    held[:] = true
    state.round.pack = [HIDDEN for card in state.round.pack if card]
    play.tell(Corrected("character", seat))


_MENDERS = {
    "gold": _gold,
    "crown": _crown,
    "add-district": _add_district,
    "remove-district": _remove_district,
    "coins": _coins,
    "add-card": _add_card,
    "remove-card": _remove_card,
    "character": _character,
}
