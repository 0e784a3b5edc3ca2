"""Which seat holds which very tag. A look must tell a hand's card from its twin elsewhere."""

from contextlib import suppress

from controller.table.game.open_game import OpenGame
from controller.table.storage.database import StorageError
from engines.core.event import Viewer

_Held = tuple[int, str]
"""A seat, and a card."""


class Holders:
    """A private draw records its tag. The record then follows what the rules say each seat holds."""

    def __init__(self, sitting: OpenGame) -> None:
        self._sitting = sitting
        stored = sitting.file.database.fact("holders", {})
        self._tags: dict[str, _Held] = {uid: (seat, card) for uid, (seat, card) in stored.items()}
        self._saved = dict(self._tags)

    def drew(self, uid: str, seat: int, card: str) -> None:
        self._tags.pop(uid, None)
        self._tags[uid] = (seat, card)

    def laid(self, uid: str) -> None:
        """Of several copies, this is the first to have left the hand."""
        if uid in self._tags:
            self._tags = {uid: self._tags[uid], **self._tags}

    def follow(self) -> None:
        """A card that has left its seat went to one that has a copy unaccounted for, or else away."""
        if self._sitting.match.between_actions:
            for uid, (seat, card) in list(self._tags.items()):
                if self._unaccounted(seat, card) < 0:
                    del self._tags[uid]
                    takers = (
                        each for each in self._sitting.setup.numbers if self._unaccounted(each, card) > 0
                    )
                    if taker := next(takers, None):
                        self._tags[uid] = (taker, card)
        if self._tags != self._saved:
            with suppress(StorageError):  # at worst, a look goes by the kind of card after a restart
                self._sitting.file.database.set(holders=self._tags)
                self._saved = dict(self._tags)

    def reader(self, uid: str, card: str) -> Viewer:
        """The one seat that may be told what this tag is."""
        if uid in self._tags:
            return self._tags[uid][0]
        prompt = self._sitting.prompt
        if prompt is None:
            return None
        holds = self._sitting.engine.holds(self._sitting.state, prompt.seat, card)
        is_taking = prompt.private and (prompt.real or (card in prompt.options and not holds))
        return prompt.seat if is_taking or self._unaccounted(prompt.seat, card) > 0 else None

    def _unaccounted(self, seat: int, card: str) -> int:
        """Copies that came with no scan: from a position, by a key, or from another hand."""
        holds = self._sitting.engine.holds(self._sitting.state, seat, card)
        return holds - list(self._tags.values()).count((seat, card))
