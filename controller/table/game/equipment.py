"""What is plugged in, and what the players have taught the table about it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from controller.table.ports import KEYPAD, LOUDSPEAKER, Fitted, Role
from controller.table.storage.database import Database, StorageError

_OUTPUTS, _KEYBOARDS = "sound outputs", "keyboards"


class Equipment:
    def __init__(
        self, database: Database, fitted: Fitted, later: Callable[[Callable[[], None]], None]
    ) -> None:
        """`later` runs work on the table's thread."""
        self._database = database
        self._fitted = fitted
        self.outputs = self._stored(_OUTPUTS)
        """Each sound output's use."""
        if fitted.outputs:
            fitted.outputs.use(self.outputs).result()  # so that a resumed game finds its earphones open
        if fitted.keyboards:
            fitted.keyboards.restore(
                self._stored(_KEYBOARDS), lambda known: later(partial(self._keep, known))
            )

    @property
    def fitted(self) -> Fitted:
        """An unused device may be a reader, or the number pad of a table with no buttons."""
        fitted = self._fitted
        uses = fitted.keyboards.plugged_in() if fitted.keyboards else []
        keypad = self.has_keypad or (None in uses and not fitted.buttons)
        pads = fitted.pads | {role for role in Role if role in uses}
        return replace(fitted, keypad=keypad, pads=pads or frozenset([Role.PLAY] * (None in uses)))

    @property
    def has_keypad(self) -> bool:
        keyboards = self._fitted.keyboards
        return self._fitted.keypad or bool(keyboards and KEYPAD in keyboards.plugged_in())

    def give_output(self, output: str, use: str | None) -> None:
        """Whichever had that use loses it. With None, this one has no use."""
        others = {each: its for each, its in self.outputs.items() if each != output and its != use}
        self._keep_outputs(others | ({output: use} if use else {}))

    def take_earphones_back(self) -> None:
        self._keep_outputs({each: use for each, use in self.outputs.items() if use == LOUDSPEAKER})

    def _keep_outputs(self, outputs: dict[str, str]) -> None:
        self._store(_OUTPUTS, outputs)
        self.outputs = outputs
        if self._fitted.outputs:
            self._fitted.outputs.use(outputs)

    def _keep(self, keyboards: Mapping[str, str]) -> None:
        with suppress(StorageError):  # at worst each is told apart again, at its next use
            self._store(_KEYBOARDS, keyboards)

    def _store(self, fact: str, uses: Mapping[str, str]) -> None:
        self._database.set(**{fact: uses})
        self._database.back_up()

    def _stored(self, fact: str) -> dict[str, str]:
        uses = self._database.fact(fact)
        return (
            {name: use for name, use in uses.items() if isinstance(use, str)}
            if isinstance(uses, dict)
            else {}
        )
