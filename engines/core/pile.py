"""A heap of face-down pieces, as a count of each kind. It has no order, so a save cannot foretell a draw."""

from collections.abc import Mapping

from engines.core.chance import Chance

Pile = dict[str, int]
"""A kind with no copies left has no entry."""


def put(pile: Pile, piece: str, copies: int = 1) -> None:
    if copies:
        pile[piece] = pile.get(piece, 0) + copies


def take(pile: Pile, piece: str, copies: int = 1) -> None:
    left = pile.get(piece, 0) - copies
    if left < 0:
        raise ValueError(f"The pile has too few of {piece}")
    if left:
        pile[piece] = left
    else:
        pile.pop(piece, None)


def size(pile: Mapping[str, int]) -> int:
    return sum(pile.values())


def pick(pile: Mapping[str, int], chance: Chance, source: str) -> str:
    """The piece that a blind draw finds, each copy being equally likely. It stays in the pile."""
    if not pile:
        raise ValueError("The pile is empty")
    index = chance.below(source, sum(pile.values()))
    for piece in sorted(pile):
        index -= pile[piece]
        if index < 0:
            break
    return piece


def draw(pile: Pile, chance: Chance, source: str) -> str:
    piece = pick(pile, chance, source)
    take(pile, piece)
    return piece
