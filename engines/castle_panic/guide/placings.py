"""Packing the real pieces away, and setting them up again."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engines.castle_panic.board import ARCS
from engines.castle_panic.guide.survey import Survey
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import State
from engines.castle_panic.words.names import Names, ring
from engines.core.english import article, counted, listed
from engines.core.game import Placing, racked
from engines.core.rack import cards_in


def packing(names: Names, state: State) -> Iterator[Placing]:
    box = names.box
    if box.real_cards:
        for seat in box.defenders:
            yield Placing(f"Put {names.who(seat)}'s cards in a bag of their own.")
        for deck in box.decks.values():
            yield Placing(f"Put the {deck.name} deck in one bag, and its discards in another.")
    if box.real_tokens:
        yield Placing("Put the Monster pile in a bag, face down.")
        if state.overlord:
            yield Placing("Put the Overlord's tokens in a bag of their own.")
    yield Placing("Everything else goes in the box. The table remembers the board.")


def rebuilding(names: Names, state: State) -> Iterator[Placing]:
    if names.box.real_board:
        yield from _board(names, state)
    if names.box.real_tokens:
        yield from _tokens(names, state)
    if names.box.real_cards:
        yield from _cards(names, state)


def _anywhere(pieces: Iterable[str]) -> list[tuple[str, str]]:
    return [(piece, "") for piece in pieces]


def _board(names: Names, state: State) -> Iterator[Placing]:
    survey = Survey(names, Play(names.box, state))
    yield Placing(f"Start with the Castle. {survey.structures()}")
    if state.keep:
        yield Placing(names.keep(state), _anywhere(state.keep.weapons))
    if work := state.engineer:
        paid = f" Lay {names.amounts(work.committed)} beside the Engineer." * bool(work.committed)
        yield Placing(names.engineer(state) + paid, _anywhere(work.committed))
    for arc in ARCS:
        here = [each for each in state.monsters if each.arc == arc]
        things = [(each.kind, f"{ring(each.ring)}, {names.state_of(each)}") for each in here]
        things += [(each.kind, ring(each.ring)) for each in state.equipment if each.arc == arc]
        if things:
            said = (f"Put {article(names.piece(kind))} in {where}." for kind, where in things)
            yield Placing(f"Now for arc {arc}. {' '.join(said)}", things)


def _tokens(names: Names, state: State) -> Iterator[Placing]:
    # The Overlord's tokens are still counted in the pile, and so are Harbingers that were left out unseen.
    if state.overlord or state.absent:
        yield Placing("Take the Monster pile out of its bag, and mix it face down.")
    elif tokens := [*Counter(state.pile).elements()]:
        pile = f"The Monster pile has {counted(len(tokens), 'token')}: {names.pieces(tokens)}."
        yield Placing(f"{pile} Mix them face down.", _anywhere(tokens))
    if state.overlord:
        yield Placing("The Overlord takes their tokens out of their bag.")
    for seat, trophies in enumerate(state.trophies, 1):
        if trophies:
            yield Placing(f"{names.who(seat)}'s trophies are {names.pieces(trophies)}.", _anywhere(trophies))


def _cards(names: Names, state: State) -> Iterator[Placing]:
    box = names.box
    for seat in box.defenders:
        who, rack = names.who(seat), state.racks[seat - 1]
        if rack is None:
            yield Placing(f"{who}, take your cards out of their bag.")
        elif box.hidden_hands:
            yield Placing(f"Lay each of {who}'s cards face down, to hear its slot.", racked(rack), seat)
        elif cards_in(rack):
            slots = listed(f"{names.piece(card)} in {slot}" for card, slot in racked(rack))
            yield Placing(f"{who}'s rack has {slots}.", racked(rack))
    for name, deck in state.decks.items():
        title = box.decks[name].name
        if deck.pooled or box.hidden_hands:
            yield Placing(f"Take the {title} deck and its discards out of their bags. Keep them apart.")
            continue
        if deck.discards:
            yield Placing(f"The {title} discards are {names.cards(deck.discards)}.", _anywhere(deck.discards))
        if deck.banished:
            yield Placing(f"These stay in the box: {names.cards(deck.banished)}.", _anywhere(deck.banished))
        yield Placing(f"The {title} deck has {counted(deck.size, 'card')}. Shuffle it.")
