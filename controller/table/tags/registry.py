"""What a UID stands for."""

import secrets
from collections import OrderedDict
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from controller.table.commands import COMMANDS
from controller.table.storage.database import StorageError
from controller.table.storage.records import Records, Tag, Torn
from controller.table.tags import uids
from engines.catalog import GAMES
from engines.core.errors import InvalidError
from engines.core.game import FIRST_TOPICS, Piece

COMMAND = "command"
"""The `game` of a command card."""

QUESTION_CARDS = {
    **FIRST_TOPICS,
    "briefing": "Briefing",
    "since": "Since my last turn",
    "keep": "The Keep",
    "engineer": "The Engineer",
    "deck-empty": "Deck Empty",
}
_FRESH_KEPT = 1000


def command_cards(game: str | None = None) -> dict[str, str]:
    """Their names by id: the table's own, questions, numbers, and the verbs of one game or of all."""
    games = [GAMES[game]] if game else GAMES.values()
    verbs: dict[str, str] = {}
    for verb, name in (pair for each in games for pair in each.verbs.items()):
        verbs[verb] = min(verbs.get(verb, name), name, key=len)  # the plainest name suits every game
    return {
        **verbs,
        **{command: meaning.label for command, meaning in COMMANDS.items()},
        **QUESTION_CARDS,
        **{str(digit): f"Number {digit}" for digit in range(1, 10)},
    }


def piece_of(tag: Tag) -> Piece | None:
    game = GAMES.get(tag.game)
    return game.pieces.get(tag.piece) if game else None


def name_of(tag: Tag) -> str:
    piece = piece_of(tag)
    return piece.name if piece else command_cards().get(tag.piece, tag.piece)


def box_of(piece: str, game: str | None) -> str | None:
    """The `game` for a tag on this piece, as it is used in that game."""
    if game in GAMES and piece in GAMES[game].pieces:
        return GAMES[game].pieces[piece].box
    return COMMAND if piece in command_cards() else None


def _is_stop(tag: Tag) -> bool:
    return (tag.game, tag.piece) == (COMMAND, "stop")


class Tags:
    """The enrolled tags, and fresh ones for the emulated pads, which last only while the table runs."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self.unknown_uid: str | None = None
        """The latest tag that was laid and meant nothing."""
        self._fresh: OrderedDict[str, Tag] = OrderedDict()
        self.stop_cards = {tag.uid for tag in records.every_tag() if _is_stop(tag)}
        """Any thread may look here, so that a Stop card need not wait for the table's."""

    def find(self, uid: str) -> Tag | None:
        """Whichever id a reader gives, the tag comes back under its one UID."""
        tag = self._records.tag(uid) or self._fresh.get(uid) or self.enrolled(uid)
        (self.stop_cards.add if tag and _is_stop(tag) else self.stop_cards.discard)(uid)
        return tag

    def is_fresh(self, tag: Tag) -> bool:
        """A fresh tag stands for any copy of its piece."""
        return tag.uid in self._fresh

    def enrolled(self, uid: str) -> Tag | None:
        """A shortened UID, as keyboard readers give, counts if it fits exactly one enrolled tag."""
        if tag := self._records.tag(uid):
            return tag
        enrolled = {tag.uid: tag for tag in self._records.every_tag()}
        return enrolled.get(uids.match(uid, enrolled) or "")

    def replace_torn(self, new: Tag, suspects: Collection[str]) -> None:
        """Enroll a sticker in place of one of these. Which one comes out as the others are scanned."""
        torn = self._records.torn()
        earlier = [each for each in torn if not set(each.suspects).isdisjoint(suspects)]
        among = {*suspects, *(uid for each in earlier for uid in each.suspects)}
        joined = Torn(new.game, new.piece, 1 + sum(each.dead for each in earlier), tuple(sorted(among)))
        self._settle([*(each for each in torn if each not in earlier), joined], new)

    def note_scan(self, tag: Tag) -> None:
        """A tag that reads is not the torn one."""
        torn = self._records.torn()
        left = [
            replace(each, suspects=tuple(uid for uid in each.suspects if uid != tag.uid)) for each in torn
        ]
        if left != torn:
            with suppress(StorageError):  # a full disk must not stop a look, and the next scan tells again
                self._settle(left)

    def _settle(self, torn: list[Torn], *add: Tag) -> None:
        dead = [uid for each in torn if len(each.suspects) <= each.dead for uid in each.suspects]
        self._records.change_tags(add, dead, [each for each in torn if len(each.suspects) > each.dead])

    def fresh(self, piece: str, game: str | None, playing: str | None) -> str:
        boxes = (box_of(piece, each) for each in ([game] if game else [playing, *GAMES]))
        box = next(filter(None, boxes), None)
        if box is None:
            raise InvalidError(
                f"There is no piece or command card {piece[:40]!r}{' in that game' if game else ''}."
            )
        uid = f"04{secrets.token_hex(6).upper()}"
        self._fresh[uid] = Tag(uid, box, piece)
        if len(self._fresh) > _FRESH_KEPT:
            self._fresh.popitem(last=False)
        return uid
