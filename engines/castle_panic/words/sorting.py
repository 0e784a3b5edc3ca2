"""Where each piece goes at set-up."""

from collections import Counter
from collections.abc import Iterable

from engines.castle_panic.box import Box
from engines.castle_panic.options.harder import RoughStart
from engines.castle_panic.pieces import Card, MonsterKind, Printed, Task
from engines.castle_panic.rules.play import Play
from engines.castle_panic.words.names import Names
from engines.core.english import listed, number
from engines.core.game import Piece
from engines.core.placing import BOX, each_copy

STARTERS, CREWS, HARBINGERS = "starting Monsters", "crews", "Harbingers"
LATE, PILE, SUPPLY = "late tokens", "Monster pile", "supply"
_AS_A_PILE = {
    STARTERS: "for the starting Monsters",
    CREWS: "for the crew container",
    HARBINGERS: "Harbingers, apart until the starting Monsters are placed",
    LATE: "Late tokens, apart until the starting Monsters are placed",
    SUPPLY: "Beside the board",
}


def pieces(box: Box[Play]) -> dict[str, Piece]:
    copies: dict[str, list[str]] = {}
    for piece, heap in each_copy(token_heaps(box) | card_heaps(box)):
        copies.setdefault(piece, []).append(heap)
    return {
        each.id: Piece(
            each.id,
            each.name,
            each.box,
            _group(box, each),
            each.count,
            _pile(heaps),
            each.text,
            heaps=heaps if len(set(heaps)) > 1 else (),
        )
        for each in box.pieces.values()
        if (heaps := copies.get(each.id))
    }


def card_heaps(box: Box[Play]) -> dict[str, Counter[str]]:
    return {f"{deck.name} deck": Counter(box.deck_cards(deck.id)) for deck in box.decks.values()}


def token_heaps(box: Box[Play]) -> dict[str, Counter[str]]:
    """Every token, as it lies before the first starting Monster is placed."""
    starters = Counter(box.numbers["rough_start"] if box.has(RoughStart) else box.starters)
    pile = Counter(box.starting_pile()) - starters
    early = box.numbers.get("starting_boxes")
    harbingers = Counter({token: pile[token] for token in box.blind})
    late = Counter({each: n for each, n in pile.items() if early and box.tokens[each].box not in early})
    supply = Counter({token.id: token.count for token in box.tokens.values() if not token.drawn})
    heaps = {
        STARTERS: starters,
        CREWS: box.crews,
        BOX: box.all_tokens() - starters - box.crews - pile - supply,
        SUPPLY: supply + Counter({task.id: task.count for task in box.tasks.values() if task.tagged}),
        HARBINGERS: +harbingers,
        LATE: late - harbingers,
        PILE: pile - harbingers - late,
    }
    return {heap: tokens for heap, tokens in heaps.items() if tokens}


def _group(box: Box[Play], piece: Printed) -> str:
    if isinstance(piece, Card):
        return f"{box.decks[piece.deck].name} cards"
    if isinstance(piece, Task):
        return "Equipment"
    return "Monsters" if isinstance(piece, MonsterKind) else "Effect tokens"


def _pile(heaps: list[str]) -> str:
    *apart, (main, _) = Counter(heaps).items()
    exceptions = listed(f"{number(count)} {_AS_A_PILE.get(heap, heap)}" for heap, count in apart)
    words = _AS_A_PILE.get(main, main)
    return words[0].upper() + words[1:] + (f", but {exceptions}" if exceptions else "")


def mix_in(names: Names, tokens: Iterable[str]) -> str:
    return f"Mix the {LATE} into the Monster pile, face down. They are {names.pieces(tokens)}."
