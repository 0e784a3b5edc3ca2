"""Where each piece goes at set-up."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engines.castle_panic.box import Box
from engines.castle_panic.options.harder import RoughStart
from engines.castle_panic.pieces import Card, MonsterKind, Printed, Task, Token
from engines.castle_panic.rules.play import Play
from engines.castle_panic.words.names import Names
from engines.core.english import counted, listed, number
from engines.core.game import Piece
from engines.core.placing import BOX

STARTERS, CREWS, HARBINGERS = "starting Monsters", "crews", "Harbingers"
LATE, PILE, SUPPLY = "late tokens", "Monster pile", "supply"


def pieces(box: Box[Play]) -> dict[str, Piece]:
    taggable = (piece for piece in box.pieces.values() if not isinstance(piece, Task) or piece.tagged)
    return {
        piece.id: Piece(
            piece.id, piece.name, piece.box, _group(box, piece), piece.count, _pile(box, piece), piece.text
        )
        for piece in taggable
    }


def _group(box: Box[Play], piece: Printed) -> str:
    if isinstance(piece, Card):
        return f"{box.decks[piece.deck].name} cards"
    return (
        "Monsters"
        if isinstance(piece, MonsterKind)
        else "Effect tokens"
        if isinstance(piece, Token)
        else "Equipment"
    )


def _left_out(box: Box[Play]) -> Counter[str]:
    drawn = Counter({token.id: token.count for token in box.tokens.values() if token.drawn})
    return drawn - Counter(box.starting_pile()) - box.crews


def _pile(box: Box[Play], piece: Printed) -> str:
    if isinstance(piece, Card):
        return f"{box.decks[piece.deck].name} deck"
    if not isinstance(piece, Token) or not piece.drawn:
        return "Beside the board"
    if piece.blind:
        return "Harbingers, apart until the starting Monsters are placed"
    if piece.id not in box.starting_pile():
        return "Back in the box"
    apart = {"for the crew container": box.crews, "back in the box": _left_out(box)}
    exceptions = listed(
        f"{number(counts[piece.id])} {where}" for where, counts in apart.items() if counts[piece.id]
    )
    return "Monster pile" + (f", but {exceptions}" if exceptions else "")


def advice(names: Names) -> Iterator[str]:
    """For a real board."""
    box = names.box
    if box.tasks:
        yield "Put the Keep in the center. Stick a tactile arrow on it, so that its facing can be felt."
        yield (
            "Lay the Engineer and the Task tile in one place beside the board. "
            "Give the tile tactile labels if its notch is hard to find. Each task is also announced."
        )
        yield f"Set {counted(box.crews.total(), 'crew Orc')} apart, in a labeled container."
    if names.box.real_cards and box.tasks:
        yield (
            "Take the base game's Brick and Mortar out of the Castle deck. "
            "The Resources are a deck of their own."
        )
    if names.box.real_cards and "wizard" in box.decks:
        yield "Shuffle the new Castle cards into the Castle deck. The Wizard cards are a deck of their own."
    if names.box.real_tokens:
        apart = [token.name for token in box.tokens.values() if not token.drawn and token.count == 1]
        if left_out := _left_out(box):
            yield f"Leave {names.pieces(left_out.elements())} in the box."
        if box.blind:
            later = ["Engines of War tokens"] if box.tasks else []
            waiting = listed(["Imps", "Mega Bosses", "Harbingers", *later])
            yield f"Leave the {waiting} out of the Monster pile for now."
            yield "Mix the Wizard's Tower's other Monster tokens into it."
        elif apart:
            new = [
                each
                for each in Counter(box.starting_pile()).elements()
                if box.tokens[each].box == "engines-of-war"
            ]
            yield f"Leave the {listed(apart)} out of the Monster pile."
            if new:
                yield mix_in(names, new)
            if not box.own_set_up:
                yield "If your rulebook leaves other tokens out, enter them under Box values and start again."


def mix_in(names: Names, tokens: Iterable[str]) -> str:
    return f"Mix these Engines of War tokens into the Monster pile: {names.pieces(tokens)}."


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
