"""How the screens' jobs reach the table's thread."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar

from controller.table.input.conversation import Conversations
from controller.table.input.parts import Parts
from controller.table.origin import Origin
from engines.core.setup import Json

T = TypeVar("T")


class Run(Protocol):
    def __call__(self, work: Callable[[], T]) -> T: ...


@dataclass(frozen=True)
class TableAccess:
    parts: Parts
    conversations: Conversations
    clock: Callable[[], float]
    run: Run
    """Waits its turn in the queue, and does the work."""
    publish: Callable[[], None]
    act: Callable[[Origin, Callable[[object], None], int | None], Json]
    """As for any input from a phone: a stale revision is refused, and a refusal is spoken."""

    def change(self, work: Callable[[], T]) -> T:
        """For what is no move of the game. A refusal goes to the caller alone."""

        def then_publish() -> T:
            try:
                return work()
            finally:
                self.publish()

        return self.run(then_publish)
