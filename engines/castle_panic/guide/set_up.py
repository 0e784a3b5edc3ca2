"""From a full box to the first question. The rules then ask for the starting Monsters and the deal."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from engines.castle_panic.options.harder import UnderConstruction
from engines.castle_panic.state import State
from engines.castle_panic.words import sorting
from engines.castle_panic.words.names import Names
from engines.core.english import counted, in_parts, listed
from engines.core.game import Placing
from engines.core.placing import BOX, FACE_DOWN, each_copy, into_heaps, seating

_KINDS_A_STEP = 6
_FIND = "To find a token by ear, use the look pad, or Look in the menu."


def steps(names: Names, state: State) -> Iterator[Placing]:
    box = names.box
    if box.real_board or box.real_cards:
        hands = "Keep your cards hidden from each other." if box.hidden_hands else "Hands are no secret."
        if seats := [*seating(box, box.defenders), *[hands] * box.real_cards]:
            yield Placing(" ".join(seats))
    if box.real_board:
        yield from map(Placing, _castle(names, state))
    if box.real_tokens:
        yield from _tokens(names)
    elif box.real_board:
        yield Placing(
            "Lay all the Monster tokens face up beside the board. I will draw them, and name each that "
            f"you need. {_FIND}"
        )
    if box.real_cards:
        yield from _cards(names)


def _castle(names: Names, state: State) -> Iterator[str]:
    box = names.box
    yield (
        "Lay out the board. It has five rings: from the edge, the Forest, Archer, Knight, Swordsman and "
        "Castle rings. Six arcs cut across them, numbered clockwise. Arcs 1 and 2 are red, arcs 3 and 4 "
        "are green, and arcs 5 and 6 are blue. If you have the tactile overlay, put it on: it has each "
        "arc's number on its rim."
    )
    yield "The Towers are the tall pieces. Stand a Tower in the Castle ring of each arc."
    if state.wizards_tower:
        yield (
            "Keep the Wizard's Tower by you. It will soon take the place of one of those Towers. "
            "A bump dot on its top lets you find it."
        )
    walls = "The Walls are the long, low pieces."
    if not box.has(UnderConstruction):
        yield f"{walls} Stand a Wall in each arc, on the outer edge of the Castle ring."
    elif spare := [*box.defenders] * ("place-wall" in box.verbs):
        each = "each of " * (len(spare) > 1)
        yield f"{walls} Give a Wall to {each}{box.who(*spare)}. Put none on the board."
    else:
        yield f"{walls} Keep the Walls beside the board for now."
    if box.tasks:
        yield "Stand the Keep in the center. A bump dot on its front lets you feel its facing."
        yield (
            "Lay the Engineer and the Task tile in one place beside the board. "
            "The tile is only a reminder, since I announce each task."
        )
    small = ["the Tar token", "the Fortify tokens", *["the flames"] * bool(box.numbers.get("fire"))]
    yield f"Keep {listed(small)} beside the board. They have no stickers."


def _tokens(names: Names) -> Iterator[Placing]:
    heaps = sorting.token_heaps(names.box)
    lists = [words for heap in heaps if heap != sorting.PILE for words in _lists(names, heap, heaps[heap])]
    lists.append(f"The other {counted(heaps[sorting.PILE].total(), 'token')} are the Monster pile.")
    yield Placing(into_heaps("the tokens", heaps), each_copy(heaps), by_sight=lists)
    kept = {
        sorting.STARTERS: "Keep the starting Monsters by the pad, until I ask for them.",
        sorting.CREWS: "Keep the crews in a container of their own.",
        sorting.SUPPLY: f"Keep the supply beside the board, face up. {_FIND}",
        sorting.HARBINGERS: "Mix the Harbingers face down, and keep them apart for now.",
        sorting.LATE: "Keep the late tokens apart for now.",
    }
    advice = [words for heap, words in kept.items() if heap in heaps]
    if names.box.tasks and not names.box.own_set_up:
        advice.append(
            "If your rulebook leaves other tokens out, enter them under Box values and start again."
        )
    yield from map(Placing, in_parts(advice, 60))
    yield Placing(
        "Turn the Monster pile face down, and mix it well. A token is face down when its sticker is on top. "
        "A bag serves even better."
    )


def _lists(names: Names, heap: str, tokens: Counter[str]) -> Iterator[str]:
    """In even parts, each short enough to hold in mind."""
    kinds, where = [*tokens], f"Put these {BOX}" if heap == BOX else f"Take these for the {heap}"
    size = ceil(len(kinds) / ceil(len(kinds) / _KINDS_A_STEP))
    for first in range(0, len(kinds), size):
        some = names.pieces(each for each in tokens.elements() if each in kinds[first : first + size])
        yield f"{where}{' too' * bool(first)}: {some}."


def _cards(names: Names) -> Iterator[Placing]:
    box, heaps = names.box, sorting.card_heaps(names.box)
    lists = [f"Put the base game's Brick and Mortar {BOX}. Use those of Engines of War."] * bool(box.tasks)
    for deck, cards in zip(box.decks.values(), heaps.values(), strict=True):
        new = "wizard" in box.decks and deck.id == "castle"
        also = ", with the new ones of The Wizard's Tower," * new
        lists.append(f"The {cards.total()} {deck.name} cards{also} are the {deck.name} deck.")
    yield Placing(into_heaps("the cards", heaps), each_copy(heaps), by_sight=in_parts(lists))
    for place, heap in enumerate(heaps):
        how = "" if place else f" {FACE_DOWN}"
        yield Placing(f"Shuffle the {heap}, and lay it face down, with room beside it for discards.{how}")
