"""The pieces that a game needs tagged, and how far that has got."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain

from controller.table.storage.records import Tag
from controller.table.tags.registry import COMMAND, QUESTION_CARDS, command_cards
from engines.catalog import GAMES
from engines.core.english import number, sentence
from engines.core.game import CardValue, Game, Piece
from engines.core.setup import Medium, Seat, SeatKind, Setup

COMMAND_CARDS = "Command cards"
_KINDS_A_PART = 8


def command_pieces(game: Game | None) -> list[Piece]:
    """Those that are of use in one game, or in any."""
    cards = command_cards(game.id if game else None)
    for topic in QUESTION_CARDS.keys() - _topics(game.id) if game else ():
        del cards[topic]
    return [
        Piece(card, name, COMMAND, COMMAND_CARDS, 1, "Beside the pads", "") for card, name in cards.items()
    ]


@cache
def _topics(game: str) -> frozenset[str]:
    """With trusted seats, which have the most to ask about."""
    seats = (Seat("", SeatKind.TRUSTED),) * GAMES[game].players[0]
    engine = GAMES[game].open(Setup(game, seats, "", cards=Medium.TABLE))
    return frozenset(topic.id for topic in engine.guide.topics(engine.rules.start()))


def groups(game: Game) -> dict[str, list[Piece]]:
    """By their names, with the command cards last."""
    found: dict[str, list[Piece]] = {}
    for piece in (*game.pieces.values(), *command_pieces(game)):
        found.setdefault(piece.group, []).append(piece)
    return found


def pieces(game: Game, group: str = "") -> list[Piece]:
    """One group, or else all but the command cards, a group at a time."""
    every = groups(game)
    if group in every:
        return every[group]
    return list(chain.from_iterable(each for name, each in every.items() if name != COMMAND_CARDS))


def is_yes_or_no(value: CardValue) -> bool:
    return value.allowed == range(2)


def describe(piece: Piece, values: Mapping[str, int]) -> str:
    """ "Water, boulders 3, no red dot"."""
    words = [piece.name]
    for key, value in piece.values.items():
        label = value.label.lower()
        if key in values:
            words.append(
                f"{'' if values[key] else 'no '}{label}" if is_yes_or_no(value) else f"{label} {values[key]}"
            )
    return ", ".join(words)


class Tally:
    """How many copies of each piece these tags cover."""

    def __init__(self, tags: Iterable[Tag]) -> None:
        self._counts = Counter((tag.game, tag.piece) for tag in tags)

    def has(self, piece: Piece) -> int:
        return self._counts[piece.box, piece.id]

    def lacks(self, piece: Piece) -> int:
        return max(0, piece.count - self.has(piece))

    def is_full(self, piece: Piece) -> bool:
        """Where copies have values, boxes differ, and the tags say how many there are."""
        return not piece.values and not self.lacks(piece)

    def summary(self, among: Sequence[Piece], done: str = "tagged") -> str:
        total = sum(piece.count for piece in among)
        have = sum(self.has(piece) if piece.values else piece.count - self.lacks(piece) for piece in among)
        if any(piece.values for piece in among):
            return f"{have} {done}, of about {total}."
        return f"All {total} are {done}." if have == total else f"{have} of {total} {done}."

    def missing(self, among: Sequence[Piece]) -> list[str]:
        """In parts that are short enough to hold in mind. There are none if nothing is missing."""
        entries = [sentence(entry) for entry in self._entries(among)]
        return [" ".join(entries[n : n + _KINDS_A_PART]) for n in range(0, len(entries), _KINDS_A_PART)]

    def _entries(self, among: Sequence[Piece]) -> Iterator[str]:
        for group in dict.fromkeys(piece.group for piece in among):
            members = [piece for piece in among if piece.group == group]
            if len(members) > 1 and not any(map(self.has, members)):
                yield f"All the {group}"
                continue
            for piece in filter(self.lacks, members):
                copies = f"{'perhaps ' if piece.values else ''}{number(self.lacks(piece))}"
                yield piece.name if piece.count == 1 else f"{piece.name}: {copies}"
