"""District cards on their way between the deck and the hands, whether real or virtual, seen or unseen.

What a prompt offers depends only on what its seat knows. A card is never refused because another hand is
thought to hold it, since the refusal would give that hand away.
"""

from collections import Counter
from collections.abc import Sequence

from engines.citadels import city
from engines.citadels.box import HIDDEN
from engines.citadels.events import Discarded, Drew, Gave, Got, Note, Racked, Unracked
from engines.citadels.prompts import About, Kind
from engines.citadels.rules.play import Play
from engines.core.prompt import DONE, Use, ask, named
from engines.core.rack import Held, Rack, by_slot, cards_in, put_in, take_from


def add(play: Play, seat: int, card: str, place: int | None = None) -> None:
    box = play.box
    held = put_in(play.player(seat).rack, HIDDEN if box.is_trusted(seat) else card)
    if box.is_tracked(seat):
        play.tell(Got(held, place, audience=(seat,)))
    elif box.is_computer(seat) and box.real_cards:
        play.tell(Racked(seat, held.slot or 0, place))


def remove(play: Play, seat: int, card: str) -> None:
    box = play.box
    held = take_from(play.player(seat).rack, HIDDEN if box.is_trusted(seat) else card)
    if box.is_tracked(seat):
        play.tell(Gave(held, audience=(seat,)))
    elif box.is_computer(seat) and box.real_cards:
        play.tell(Unracked(seat, held.slot or 0))


def put_under(play: Play, cards: Sequence[str]) -> None:
    play.state.deck += [HIDDEN] * len(cards) if play.box.real_cards else cards
    play.state.cards_moved += len(cards)


def start_lap(play: Play) -> None:
    """A card that was scanned before may rightly be scanned again, if any have come free since."""
    play.state.districts_recycled = play.state.cards_moved


def changing_hands(play: Play) -> None:
    play.state.cards_moved += 1
    start_lap(play)


async def identify(play: Play, seat: int, card: str, about: About, seen: Sequence[str] = ()) -> str:
    """Have an unseen card scanned for the seat that is getting it, unless that seat is trusted."""
    if card != HIDDEN or play.box.is_trusted(seat):
        return card
    possible = city.unbuilt(play.box, play.state) - Counter([*play.player(seat).hand, *seen])
    options = named(possible or play.box.copies)
    return await ask(Kind.CARD, seat, options, about=about, private=True, real=True, use=Use.DRAW)


async def draw(play: Play, seat: int, count: int, why: str) -> int:
    """As many as the deck has. Returns how many that was."""
    deck = play.state.deck
    count = min(count, len(deck))
    start_lap(play)
    play.tell(Drew(seat, count, why))
    for number in range(1, count + 1):
        card = deck[0]
        if card == HIDDEN:
            card = await identify(play, seat, card, About("deck", number, count))
        del deck[0]
        add(play, seat, card)
    return count


async def draw_and_keep(play: Play, seat: int, count: int, keeps: int) -> None:
    deck = play.state.deck
    count = min(count, len(deck))
    if count <= keeps:
        await draw(play, seat, count, "action")
        return
    start_lap(play)
    play.tell(Drew(seat, count, "action", keeps))
    row = await look_through(play, seat, deck[:count], "choice")
    del deck[:count]
    for _ in range(keeps):
        place = await pick_from(play, seat, row, Kind.KEEP, About())
        add(play, seat, row.pop(place), place)
    put_under(play, [*row.values()])
    play.tell(Discarded(seat, len(row), "rest"))


async def look_through(play: Play, seat: int, cards: list[str], why: str, owner: int = 0) -> dict[int, str]:
    """The cards by their position in a row, from 1."""
    if HIDDEN not in cards:
        return dict(enumerate(cards, 1))
    row: dict[int, str] = {}
    for place, card in enumerate(cards, 1):
        row[place] = await identify(play, seat, card, About(why, place, len(cards), owner), [*row.values()])
    return row


async def pick_from(play: Play, seat: int, row: dict[int, str], kind: Kind, about: About) -> int:
    if HIDDEN in row.values():
        return next(iter(row))
    places = {card: place for place, card in reversed(row.items())}
    options = dict(reversed(places.items()))
    # Counted as a draw, so that a nudge of the card just scanned does not choose it.
    return await ask(kind, seat, options, about=about, private=True, use=Use.DRAW)


async def part_with(play: Play, seat: int, about: About, *, may_stop: bool = False) -> str | None:
    """Take a card of the seat's own choice out of its hand. A trusted seat does not say which."""
    hand = sorted(play.player(seat).hand)
    options: dict[str, str | None] = {**named(hand)}
    if may_stop:
        options[DONE] = None
    card: str | None = HIDDEN
    if not play.box.is_trusted(seat):
        card = await ask(Kind.DISCARD, seat, options, about=about, private=True, use=Use.SPEND)
    if card:
        remove(play, seat, card)
    return card


async def discard(play: Play, seat: int, count: int, why: str) -> None:
    for number in range(1, count + 1):
        put_under(play, [await part_with(play, seat, About(why, number, count)) or HIDDEN])
    play.tell(Discarded(seat, count, why))


async def swap_hands(play: Play, seat: int, other: int) -> None:
    hands = {seat: play.player(other).rack, other: play.player(seat).rack}
    play.player(seat).rack, play.player(other).rack = [], []
    changing_hands(play)
    racked = not (play.box.is_trusted(seat) or play.box.is_trusted(other))
    play.tell(Note("swapped-racks" if racked else "swapped", seat, other=other))
    for taker, giver in ((seat, other), (other, seat)):
        if racked:
            _take_rack(play, taker, hands[taker])
            continue
        cards = cards_in(hands[taker])
        for number, card in enumerate(cards, 1):
            add(play, taker, await identify(play, taker, card, About("hand", number, len(cards), giver)))


def _take_rack(play: Play, seat: int, rack: Rack) -> None:
    """Real racks change places whole, so every card keeps its slot."""
    play.player(seat).rack = rack
    if play.box.is_tracked(seat):
        for slot, card in by_slot(rack).items():
            play.tell(Got(Held(card, slot), audience=(seat,)))
