"""Setting the real cards up, packing them away, and setting them up again."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from engines.core.english import counted, listed
from engines.core.game import Placing, racked
from engines.core.placing import BOX, FACE_DOWN, each_copy, seating
from engines.kastles.box import Box, Option
from engines.kastles.cards import ROYAL, Kind
from engines.kastles.state import State
from engines.kastles.words.names import Names, walls


def setting_up(names: Names) -> Iterator[Placing]:
    box = names.box
    if not box.real_cards:
        return
    yield Placing(" ".join([*seating(box, box.setup.numbers), "Keep your cards hidden from each other."]))
    heaps, find = {"royal cards": Counter({ROYAL: box.royal["count"]})}, ""
    if Option.NO_MOATS in box.options:
        whole = Box(replace(box.setup, options={})).copies
        heaps[BOX] = Counter({kind.value: whole[kind] for kind in (Kind.MOAT, Kind.BOAT)})
        find = f" Put the Moats and Boats {BOX}."
    yield Placing(
        f"Take out the {counted(box.royal['count'], 'royal card')}, which show Kingster and Queenie.{find} "
        "The rest are the deck. To find them by ear, lay the cards on the pad, one by one.",
        each_copy(heaps),
        others="deck",
    )
    spare = f" Put the spare ones {BOX}." * (len(box.setup.seats) < box.royal["count"])
    yield Placing(f"Lay a royal card face up in front of each player.{spare}")
    yield Placing(f"Shuffle the deck, and lay it face down, with room beside it for discards. {FACE_DOWN}")
    yield Placing(
        "Deal six cards face down round each royal card, as its walls. Nobody may look at them, or scan "
        "them. Wall 1 is the farthest from its owner, and the numbers go clockwise."
    )


def packing(names: Names, state: State) -> Iterator[Placing]:
    if not names.box.real_cards:
        return
    for seat in state.survivors:
        standing, whose = state.kastles[seat].walls, names.whose(seat)
        order = f", with wall {standing[0]} on top and the rest in order" * bool(standing[1:])
        yield Placing(
            f"Stack {whose} walls face down{order}. Put them in one bag, and {whose} hand in another."
        )
    yield Placing("Put the deck in one bag, and the discards in another.")
    yield Placing("Everything else goes in the box. The table remembers the cards that lie face up.")


def rebuilding(names: Names, state: State) -> Iterator[Placing]:
    if not names.box.real_cards:
        return
    for seat in state.survivors:
        yield from _kastle(names, state, seat)
    if state.attack and state.attack.cards:
        attack = state.attack.cards
        yield Placing(
            f"An attack is under way, with {names.several(attack)}.", [(card, "") for card in attack]
        )
    deck, discards = counted(state.deck, "card"), counted(len(state.discards), "card")
    yield Placing(
        f"Take out the bags of the deck, which has {deck}, and of the discards, which have {discards}."
    )


def _kastle(names: Names, state: State, seat: int) -> Iterator[Placing]:
    kastle, who = state.kastles[seat], names.who(seat)
    middle = "" if kastle.royal else f"Lay a Kingster and Queenie for {who}. "
    spies = f" Turn {walls(kastle.spies)} face up." if kastle.spies else ""
    deal = f"Deal {who}'s stack of walls face down, from the top, as {walls(kastle.walls)}."
    yield Placing(middle + deal + spies)
    laid = [(card, f"on wall {wall}") for wall, place in kastle.places.items() for card in place.laid]
    cards = [f"{names.one(names.box.kind(card))} {where}" for card, where in laid]
    cards += [f"{names.grounds(kastle)} in front"] if kastle.grounds else []
    laid += [(card, "in front") for card in kastle.grounds]
    if laid:
        yield Placing(f"At {who}'s kastle, lay {listed(cards)}.", laid)
    if kastle.hand:
        yield Placing(
            f"Lay each card of {who}'s hand face down, to hear its slot.", racked(kastle.rack), seat
        )
    else:
        yield Placing(f"{who}'s bag has a hand of {counted(kastle.hand_size, 'card')}.")
