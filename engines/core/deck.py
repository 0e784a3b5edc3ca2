"""A deck of cards with its discards."""

from collections import Counter
from dataclasses import dataclass, field

from engines.core import pile
from engines.core.pile import Pile


@dataclass(slots=True)
class Deck:
    unseen: Pile = field(default_factory=dict)
    """Every card that a draw could show: the draw pile, and the `missing` cards."""
    discards: list[str] = field(default_factory=list)
    """Bottom first."""
    banished: list[str] = field(default_factory=list)
    """Cards known to have left the game."""
    missing: int = 0
    """How many of the unseen cards have left the game face down."""
    pooled: bool = False
    """Someone draws and discards without telling, so the draw pile, the discards and the untracked hands
    are all `unseen`, and nothing is known to be in `discards` or `banished`."""

    @property
    def size(self) -> int:
        """The cards in the draw pile. For a pooled deck this is only an upper limit."""
        return sum(self.unseen.values()) - self.missing

    def has_cards(self) -> bool:
        """In the draw pile. It seldom needs to count them."""
        return len(self.unseen) > self.missing or self.size != 0

    def discard(self, card: str) -> None:
        if self.pooled:
            pile.put(self.unseen, card)
        else:
            self.discards.append(card)

    def retrievable(self) -> list[str]:
        """The kinds of card that may be among the discards, top first."""
        return sorted(self.unseen) if self.pooled else list(dict.fromkeys(reversed(self.discards)))

    def retrieve(self, card: str) -> None:
        """Take the topmost copy out of the discards."""
        if self.pooled:
            pile.take(self.unseen, card)
        else:
            del self.discards[-1 - self.discards[::-1].index(card)]

    def reshuffle(self, lose: int = 0) -> int:
        """Make the discards the new draw pile, less `lose` unseen cards. Returns how many were lost."""
        if self.size:
            raise ValueError("Only an empty deck is reshuffled")
        self.banished += sorted(Counter(self.unseen).elements())  # never drawn, so these were the missing
        self.unseen = dict(Counter(self.discards))
        self.missing = min(lose, len(self.discards))
        self.discards = []
        return self.missing

    def banish(self, count: int) -> tuple[int, list[str]]:
        """Remove cards from the top of the draw pile, then of the discards: how many, and then which."""
        if self.pooled:
            return count, []
        face_down = min(count, self.size)
        self.missing += face_down
        face_up = [self.discards.pop() for _ in range(min(count - face_down, len(self.discards)))]
        self.banished += face_up
        return face_down, face_up
