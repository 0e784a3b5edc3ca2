"""How an expansion or an optional rule joins in. The base rules call every hook, and know no addon."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from engines.castle_panic.state import Monster, Stage, State
from engines.core.box import BoxFile

if TYPE_CHECKING:
    from engines.castle_panic.box import Box
    from engines.castle_panic.pieces import Printed
    from engines.castle_panic.rules.play import Play
    from engines.castle_panic.rules.structures import Structure

Chore = Callable[["Play"], Awaitable[None]]


class Verb(ABC):
    """Something to do in phases 2 to 4 that does not start with a card."""

    id: str
    name: str
    stage = Stage.PLAY

    @abstractmethod
    def allowed(self, play: Play) -> bool: ...

    def shortcuts(self, play: Play) -> Sequence[str]:
        """Answers to its first question that may be given in place of the verb."""
        return ()

    @abstractmethod
    async def perform(self, play: Play) -> None: ...


class Addon:
    verbs: Sequence[Verb] = ()

    def adjust(self, box: Box) -> None:
        """Change the box's numbers, pieces or chores, once. An impossible mix raises `InvalidError`."""

    def furnish(self, box: Box, state: State) -> None:
        """Add its own parts to a new state, as a position has them by default."""

    def closes(self, state: State, deck: str) -> bool:
        """Whether it has taken this deck out of the game."""
        return False

    def holds(self, play: Play, monster: Monster) -> bool:
        """Whether it keeps this Monster from marching."""
        return False

    def center(self, play: Play) -> Structure | None:
        """What stands in the middle of the board."""
        return None

    def refills(self, state: State) -> bool:
        """Whether it would find tokens for phase 6 if the pile were empty."""
        return False

    def reshuffling(self, play: Play, deck: str) -> None:
        """The discards are about to become the deck."""

    def hit_played(self, play: Play) -> None: ...

    async def turn_begins(self, play: Play) -> None: ...

    async def tower_fell(self, play: Play, arc: int) -> None:
        """Another still stands."""

    async def monsters_moved(self, play: Play) -> None:
        """Phase 5 is over."""

    async def settle(self, play: Play) -> None:
        """An action is over, and the game is about to be judged. `Play.deaths` has whom it killed."""

    def turn_ends(self, play: Play) -> None: ...


class Expansion(Addon):
    """One box: its file, and the class for each `rule` named there. The base game is the first."""

    file: BoxFile
    rules: Mapping[str, type[Printed]]
