"""Drawing cards: from which deck, which card, and the reshuffle."""

from collections.abc import Sequence

from engines.castle_panic.events import CardDrawn, Errand, HeldAlready, Instructed, NothingToDraw, Reshuffled
from engines.castle_panic.prompts import Drawing, Kind
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Draw, DrawReason
from engines.core import pile
from engines.core.event import unheard
from engines.core.prompt import Use, ask, named


def instruct(
    play: Play,
    seats: Sequence[int],
    errand: Errand,
    count: int = 1,
    decks: tuple[str, ...] = (),
    role: str | None = None,
) -> None:
    """The trusted ones of these seats handle cards unseen, so any card that was used may come back."""
    if play.box.pooled and (trusted := tuple(seat for seat in seats if not play.hand(seat).known)):
        play.tell(Instructed(trusted, errand, count, decks, role))
        play.forget_hands(*trusted)
        for deck in play.state.decks:
            play.recycle(deck)


def tracked(play: Play, seats: Sequence[int]) -> list[int]:
    return [seat for seat in seats if play.state.racks[seat - 1] is not None]


def cards_held(play: Play, seat: int) -> int:
    """For a tracked seat."""
    rack = play.state.racks[seat - 1] or []
    return len(rack) - rack.count(None)


def owe(play: Play, seats: Sequence[int], count: int, decks: Sequence[str]) -> None:
    """A card lets each of these seats draw."""
    decks = tuple(filter(play.is_open, decks))
    for seat in tracked(play, seats):
        play.state.draws += [Draw(seat, DrawReason.CARD, decks)] * count
    instruct(play, seats, Errand.DRAW, count, decks)


def stocked(play: Play, decks: Sequence[str]) -> list[str]:
    """Those that have a card to draw, or discards to reshuffle."""
    found = []
    for name in decks:
        deck = play.state.decks[name]
        if (deck.discards or deck.has_cards()) and play.is_open(name):
            found.append(name)
    return found


async def deal(play: Play, deck: str, count: int) -> None:
    """Each real card is scanned in an action of its own. Virtual ones need no question."""
    if play.box.real_cards:
        play.state.draws += [Draw(play.seat, DrawReason.DEAL, (deck,))] * count
        return
    for left in range(count, 0, -1):
        await draw(play, DrawReason.DEAL, (deck,), left)


async def draw_owed(play: Play) -> None:
    """A person who scans a starting hand may do so in any order."""
    draws = play.state.draws
    first = draws[0]
    owed = [each for each in draws if each.seat == first.seat and each.reason is first.reason]
    any_order = play.box.real_cards and not play.box.is_computer(first.seat)
    decks = dict.fromkeys(deck for each in (owed if any_order else [first]) for deck in each.decks)
    deck = await draw(play.acting(first.seat), first.reason, list(decks), len(owed))
    draws.remove(next((each for each in owed if deck in each.decks), first))


async def draw(play: Play, reason: DrawReason, decks: Sequence[str], left: int) -> str | None:
    """One card for a tracked seat. Returns its deck, or None if there was nothing to draw."""
    box = play.box
    while choice := stocked(play, decks):
        wanted = choice
        if len(choice) > 1 and (not box.real_cards or box.is_computer(play.seat)):
            wanted = [await ask(Kind.DECK, play.seat, named(choice), about=Drawing(reason, left, (*choice,)))]
        if len(wanted) == 1 and not _refill(play, wanted[0]):
            continue
        if box.real_cards:
            card = await _real_card(play, Drawing(reason, left, (*choice,)), (*wanted,))
        else:
            card = _top_card(play, wanted[0])
        if card:
            take_from_deck(play, card, reason)
            return box.cards[card].deck
    play.tell(NothingToDraw(play.seat))
    return None


def take_from_deck(play: Play, card: str, reason: DrawReason) -> None:
    pile.take(play.state.decks[play.box.cards[card].deck].unseen, card)
    if play.box.pooled:
        play.notice_reshuffle(card)
    held = play.hand().add(card)
    if play.tell is not unheard:
        play.tell(CardDrawn(play.seat, held, reason, audience=play.insiders(play.seat)))


def reshuffle(play: Play, deck: str, *, done: bool = False) -> None:
    for addon in play.box.addons_with["reshuffling"]:
        addon.reshuffling(play, deck)
    lost = play.state.decks[deck].reshuffle(play.box.decks[deck].reshuffle_loses)
    play.recycle(deck)
    play.tell(Reshuffled(deck, lost, done))


def _refill(play: Play, name: str) -> bool:
    """Reshuffle the deck if it is empty, and tell whether it then has a card."""
    deck = play.state.decks[name]
    if deck.has_cards():
        return True
    reshuffle(play, name)
    return deck.has_cards()


def _top_card(play: Play, deck: str) -> str:
    on_top, unseen = play.state.on_top, play.state.decks[deck].unseen
    while on_top and deck == "castle":
        if (card := on_top.pop(0)) in unseen:  # a correction may have moved it
            return card
    return pile.pick(unseen, play.chance, f"deck:{deck}")


def _hidden_cards(play: Play, private: bool) -> set[str]:
    """Those in hands that whoever sees this draw may not see. To leave them off its options would tell."""
    if not play.box.hidden_hands:
        return set()
    seats = [seat for seat in tracked(play, play.seats) if seat != play.seat or not private]
    return {card for seat in seats for card in play.hand(seat).cards()}


async def _real_card(play: Play, about: Drawing, wanted: tuple[str, ...]) -> str | None:
    """A card from the discards of an empty deck shows that people have reshuffled it.

    None if the deck was only reshuffled, or a wrong card was laid, so that the draw is asked again.
    """
    decks = {name: play.state.decks[name] for name in about.decks}
    empty = tuple(name for name, deck in decks.items() if not deck.size)
    possible: set[str] = set()
    for name, deck in decks.items():
        if deck.size:
            possible.update(deck.unseen)
        elif len(deck.discards) > play.box.decks[name].reshuffle_loses:
            possible.update(deck.discards)
    private = play.box.hidden_hands and not play.box.is_computer(play.seat)
    decoys = {card for card in _hidden_cards(play, private) if play.box.cards[card].deck in decks} - possible
    options = named([*filter((possible | decoys).__contains__, play.box.cards), *empty])
    facts = Drawing(about.reason, about.left, wanted, empty)
    answer = await ask(Kind.CARD, play.seat, options, about=facts, real=True, private=private, use=Use.DRAW)
    if answer in decoys:
        play.tell(HeldAlready(audience=(play.seat,) if private else None))
        return None
    name = answer if answer in empty else play.box.cards[answer].deck
    if name in empty:
        reshuffle(play, name, done=answer != name)
    return answer if answer in decks[name].unseen else None
