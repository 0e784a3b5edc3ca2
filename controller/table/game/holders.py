"""Which seat holds which very tag. A look must tell a hand's card from its twin elsewhere."""

from contextlib import suppress
from typing import Any

from controller.table.storage.database import Database, StorageError
from engines.core.event import Viewer
from engines.core.game import Engine
from engines.core.match import Match
from engines.core.setup import Setup

_Held = tuple[int, str]
"""A seat, and a card."""


class TagHolders:
    """A private draw records its tag. The record then follows what the rules say each seat holds."""

    def __init__(self, setup: Setup, engine: Engine[Any], database: Database) -> None:
        self._seats = setup.numbers
        self._holds = engine.holds
        self._database = database
        stored = database.fact("holders", {})
        self._tags: dict[str, _Held] = {uid: (seat, card) for uid, (seat, card) in stored.items()}
        self._saved = dict(self._tags)

    def drew(self, uid: str, seat: int, card: str) -> None:
        self._tags.pop(uid, None)
        self._tags[uid] = (seat, card)

    def laid(self, uid: str) -> None:
        """Of several copies, this is the first to have left the hand."""
        if uid in self._tags:
            self._tags = {uid: self._tags[uid], **self._tags}

    def follow(self, match: Match[Any]) -> None:
        """A card that has left its seat went to one that has a copy unaccounted for, or else away."""
        if match.between_actions:
            for uid, (seat, card) in list(self._tags.items()):
                if self._unaccounted(match, seat, card) < 0:
                    del self._tags[uid]
                    takers = (each for each in self._seats if self._unaccounted(match, each, card) > 0)
                    if taker := next(takers, None):
                        self._tags[uid] = (taker, card)
        if self._tags != self._saved:
            with suppress(StorageError):  # at worst, a look goes by the kind of card after a restart
                self._database.set(holders=self._tags)
                self._saved = dict(self._tags)

    def reader(self, match: Match[Any], uid: str, card: str, asker: Viewer) -> Viewer:
        """The one seat that may be told what this tag is."""
        if uid in self._tags:
            return self._tags[uid][0]
        prompt = match.prompt
        if prompt is None or asker is None:
            return None
        is_offered = prompt.real or (card in prompt.options and not self._holds(match.state, asker, card))
        is_taking = prompt.private and prompt.seat == asker and is_offered
        return asker if is_taking or self._unaccounted(match, asker, card) > 0 else None

    def _unaccounted(self, match: Match[Any], seat: int, card: str) -> int:
        """Copies that came with no scan: from a position, by a key, or from another hand."""
        holds = self._holds(match.state, seat, card)
        return holds - list(self._tags.values()).count((seat, card))
