"""What a viewer can know. Nothing here reads a wall, the deck, or another seat's hand."""

from collections import Counter

from engines.core.event import Viewer
from engines.core.pile import Pile
from engines.core.rack import by_slot, cards_in
from engines.core.setup import Json
from engines.kastles.box import Box
from engines.kastles.state import Kastle, State


def unseen(box: Box, state: State, viewer: Viewer) -> Pile:
    """The most copies of each card that could be hidden from this viewer.

    Discards count, since people reshuffle when they please. Copies are counted by kind, since a bare
    piece id leaves open which of them was meant.
    """
    seen = [*state.face_up(), *(state.kastles[viewer].hand if viewer else ())]
    for kastle in state.kastles.values():
        seen += [place.card for place in kastle.places.values() if place.spy and place.card]
    left = box.copies - Counter(map(box.kind, seen))
    return {
        card: min(count, left[box.kind(card)]) for card, count in box.deck.items() if box.kind(card) in left
    }


def holding(box: Box, state: State, seat: int) -> Pile:
    """How many of each card a seat holds, or for all that the public knows may hold."""
    kastle = state.kastles[seat]
    if kastle.rack is not None:
        return Counter(kastle.hand)
    return unseen(box, state, None) if kastle.unseen else {}


def view(box: Box, state: State, viewer: Viewer) -> Json:
    turn, attack, aim = state.turn, state.attack, state.aim
    racks = [kastle.rack if seat == viewer else None for seat, kastle in state.kastles.items()]
    return {
        "seat": turn.seat,
        "phase": turn.phase.value,
        "played": turn.played,
        "frenzy": turn.frenzy,
        "fired": turn.fired,
        "kastles": [kastle_view(kastle) for kastle in state.kastles.values()],
        "hands": [None if rack is None else cards_in(rack) for rack in racks],
        "slots": [None if rack is None else [*by_slot(rack)] for rack in racks],
        "hand_sizes": [kastle.hand_size for kastle in state.kastles.values()],
        "deck": state.deck,
        "discards": list(state.discards),
        "attack": attack and {"kind": attack.deed.value, "target": attack.target, "walls": [*attack.walls]},
        "aim": aim.kastle if aim and aim.secret_of in (None, viewer) else None,
        "cards": {
            card.id: {"piece": card.kind.value, "boulders": card.boulders, "red_dot": card.red_dot}
            for card in box.cards.values()
        },
    }


def kastle_view(kastle: Kastle) -> Json:
    return {
        "walls": [*kastle.walls],
        "gunpowder": [*kastle.gunpowder],
        "saboteurs": [*kastle.saboteurs],
        "jackos": [*kastle.jackos],
        "spies": [*kastle.spies],
        "royal": [*kastle.royal],
        "catapults": len(kastle.catapults),
        "moat": bool(kastle.moats),
        "boat": bool(kastle.boats),
        "spare_moats": len(kastle.moats[1:]),
        "spare_boats": len(kastle.boats[1:]),
        "exchanged": kastle.exchanged,
    }
