"""From the words in a picture to a piece. A wrong tag spoils every later game, so a doubt is never a name."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from controller.table.tags import kit, titles
from controller.table.tags.registry import COMMAND
from controller.table.tags.sight import Beside, Print, Sight
from controller.table.tags.spelling import letters, words
from controller.table.tags.titles import Title
from engines.catalog import FOLDERS, GAMES
from engines.core.face import Face
from engines.core.game import Game, Piece

_CLOSE_LOOK, _NUMBERS_LOOK = 2, 3


class Doubt(Enum):
    NO_WORDS = auto()
    NO_NAME = auto()
    BACK = auto()
    SEVERAL = auto()
    MISREAD = auto()
    COVERED = auto()
    TEXT = auto()
    TWINS = auto()
    STRANGER = auto()


@dataclass(frozen=True)
class Verdict:
    """The candidates are this game's. With no doubt, there is exactly one."""

    candidates: tuple[Piece, ...] = ()
    doubt: Doubt | None = None
    numbers: tuple[int, ...] = ()
    """The lone digits that were read, lowest first."""
    looks_needed: int = 1
    """What rests on something not being there needs a closer look first."""
    stranger: Piece | None = None
    """The piece of another box that it seems to be."""

    @property
    def piece(self) -> Piece | None:
        return None if self.doubt else self.candidates[0]


def face_of(piece: Piece) -> Face:
    return GAMES[piece.box].faces.get(piece.id, Face()) if piece.box in GAMES else Face()


class Recognizer:
    """For one game's pieces, or its command cards. It holds nothing that changes, so any thread may call."""

    def __init__(self, game: Game, *, commands: bool = False) -> None:
        self.game = game
        self._own = kit.command_pieces(game) if commands else [*game.pieces.values()]
        self._names = _by_name(self._own) if commands else _every_name()

    def has_enough(self, sight: Sight) -> bool:
        verdict = self.judge(sight)
        return verdict.doubt in (None, Doubt.STRANGER) and sight.looks >= verdict.looks_needed

    def judge(self, sight: Sight) -> Verdict:
        found = titles.find(sight.lines, self._names)
        found = [title for title in found if not any(_is_emblem(title, other) for other in found)]
        backs = [title for title in found if not self._names[title.names[0]]]
        named = [title for title in found if title not in backs]
        sure = [title for title in named if title.sure]
        if not sure:
            guesses = [each for title in named for name in title.names for each in self._names[name]]
            guesses += [each for title in named for _, each in self._longer(title, guesses)]
            if near := self._among(guesses):
                return Verdict(near, Doubt.MISREAD)
            has_words = any(len(line.text) > 1 and line.confidence > 0.9 for line in sight.lines)
            return Verdict(doubt=Doubt.BACK if backs else Doubt.NO_NAME if has_words else Doubt.NO_WORDS)
        verdicts = [self._which(title, sight.lines) for title in sure]
        tallest = max(title.height for title in sure)
        others = (title for title in found if title not in sure and title.height > 0.9 * tallest)
        differ = len({_keys(filter(None, (each.stranger, *each.candidates))) for each in verdicts}) > 1
        if differ or any(map(_is_a_word, others)) or all(title.top.aside for title in sure):
            return Verdict(self._among(each for one in verdicts for each in one.candidates), Doubt.SEVERAL)
        return verdicts[0]

    def _among(self, pieces: Iterable[Piece]) -> tuple[Piece, ...]:
        """This game's own, once each."""
        own = {(piece.box, piece.id): piece for piece in self._own}
        return tuple(own[key] for key in dict.fromkeys(_keys(pieces)) if key in own)

    def _is_kin(self, piece: Piece) -> bool:
        return piece.box == COMMAND or FOLDERS[piece.box] == FOLDERS[self.game.id]

    def _which(self, title: Title, lines: Sequence[Print]) -> Verdict:
        bearers = self._names[title.names[0]]
        kin = [piece for piece in bearers if self._is_kin(piece)] or bearers
        text = {word for line in title.text(lines) for word in words(line.text)}
        telling = [piece for piece in kin if (says := face_of(piece).says) and text.issuperset(says)]
        pieces = telling or [*self._among(kin)] or kin
        looks = 1
        if any(face_of(piece).bare for piece in pieces) and len(pieces) > 1:
            pieces, looks = _by_looks(pieces, title, lines), _CLOSE_LOOK
        if not telling and (longer := self._longer(title, kin)):
            looks = _CLOSE_LOOK
            if possible := [piece for name, piece in longer if _could_be(name, piece, title, lines)]:
                return Verdict(self._among([*pieces, *possible]), Doubt.COVERED)
        if not (own := self._among(pieces)):
            namesakes = self._among(piece for piece in kin if piece.name == pieces[0].name)
            return Verdict(namesakes, Doubt.STRANGER, looks_needed=looks, stranger=pieces[0])
        if len(pieces) > 1 or _is_a_token([each for each in bearers if each not in kin], title, lines):
            return Verdict(own, Doubt.TEXT if face_of(own[0]).says else Doubt.TWINS)
        if face_of(own[0]).number or own[0].values:
            looks = _NUMBERS_LOOK
        return Verdict(own, numbers=_numbers(title, lines, 20 if own[0].values else 6), looks_needed=looks)

    def _longer(self, title: Title, but: Sequence[Piece]) -> list[tuple[str, Piece]]:
        """The names that would read as this one, with a part hidden."""
        name = title.names[0]
        return [
            (other, piece)
            for other, pieces in self._names.items()
            for piece in pieces
            if len(other) > len(name) and piece not in but and self._is_kin(piece)
            if _has_ends(other, name) or name in map(letters, piece.name.split())
        ]


@cache
def _every_name() -> dict[str, list[Piece]]:
    """Of all the games, so that a stray piece is known for what it is. A box's name stands for no piece."""
    pieces = {(piece.box, piece.id): piece for game in GAMES.values() for piece in game.pieces.values()}
    boxes = (name for game in GAMES.values() for name in (game.title, game.id))
    return {letters(name): [] for name in boxes} | _by_name(pieces.values())


def _by_name(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    names: dict[str, list[Piece]] = {}
    for piece in pieces:
        for name in {piece.name, face_of(piece).title or piece.name}:
            names.setdefault(letters(name), []).append(piece)
    return names


def _keys(pieces: Iterable[Piece]) -> tuple[tuple[str, str], ...]:
    return tuple((piece.box, piece.id) for piece in pieces)


def _is_a_word(title: Title) -> bool:
    """Artwork can pass for a few letters."""
    return len(title.read) > 4 and title.top.confidence > 0.8


def _is_emblem(title: Title, other: Title) -> bool:
    """A word of a name may come again, in a sign beside it."""
    return (
        title.names[0] != other.names[0] and title.names[0] in other.names[0] and other.is_near(title.top, 2)
    )


def _has_ends(whole: str, part: str) -> bool:
    return any(whole.startswith(part[:n]) and whole.endswith(part[n:]) for n in range(len(part) + 1))


def _could_be(longer: str, piece: Piece, title: Title, lines: Sequence[Print]) -> bool:
    """Whether the rest of a longer name could be there, unread."""
    name, first, last = title.names[0], title.lines[0], title.lines[-1]
    if longer.endswith(name):
        is_a_tail = first.text[0].islower() and piece.name.endswith(first.text)
        is_hidden = is_a_tail or Beside.COVER in (first.before, first.above)
    elif name in longer:
        is_hidden = Beside.COVER in (last.after, last.below)
    else:  # the lines are centered, unless one has lost a word
        is_hidden = any(abs(first.offset(line)[0]) > 0.6 * title.height for line in title.lines)
    return is_hidden or len(title.read) > len(name) or any(_is_stray(line, title) for line in lines)


def _is_stray(line: Print, title: Title) -> bool:
    """Print beside a name that is no part of it, no number, and no small text either."""
    is_text = len(line.text.split()) > 3 and line.height < title.height / 1.25
    is_a_word = line.length > 1.6 * line.height > title.height and not (is_text or line in title.lines)
    return is_a_word and title.is_near(line, 2 if line.confidence > 0.8 else 1.3)


def _by_looks(pieces: Sequence[Piece], title: Title, lines: Sequence[Print]) -> list[Piece]:
    """Between a bare token and one with numbers. It takes good evidence either way."""
    top, numbers = title.top, len(_numbers(title, lines, 6))
    bare = [piece for piece in pieces if face_of(piece).bare]
    numbered = [piece for piece in pieces if piece not in bare]
    if _looks_bare(top):
        return [*pieces] if numbers else bare
    in_picture = (top.before, top.after, top.above, top.below).count(Beside.ART) > 1
    is_pictured = in_picture and all(face_of(piece).pictured for piece in numbered)
    return numbered if numbers > 1 or (not top.pale and (numbers or is_pictured)) else [*pieces]


def _is_a_token(bearers: Sequence[Piece], title: Title, lines: Sequence[Print]) -> bool:
    """Whether it looks like another game's bare token or its twin, and not like this game's card."""
    if not any(face_of(piece).bare for piece in bearers) or any(
        " " in line.text for line in title.text(lines)
    ):
        return False
    return _looks_bare(title.top) or len(_numbers(title, lines, 6)) > 1


def _looks_bare(name: Print) -> bool:
    return name.pale and name.above is name.below is Beside.GROUND


def _numbers(title: Title, lines: Sequence[Print], heights: float) -> tuple[int, ...]:
    near = (line for line in lines if line.confidence > 0.9 and title.is_near(line, heights))
    return tuple(sorted({int(line.text) for line in near if re.fullmatch("[0-9]", line.text)}))
