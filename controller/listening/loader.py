"""The recognizer, loaded on first use. It takes one clip at a time, from any thread but the table's."""

import os
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from controller.listening import model
from controller.listening.clip import Clip
from controller.listening.guesses import Guesses
from controller.table.api import NotInstalledError
from controller.table.ports import Health

if TYPE_CHECKING:
    from controller.listening.recognizer import Recognizer


class Loader:
    def __init__(self, models: Path) -> None:
        self._models = models
        self._recognizer: Recognizer | None = None
        self._fault = ""
        self._loading = threading.Lock()
        self._working = threading.Lock()

    def load(self) -> "Recognizer":
        """Raises `NotInstalledError`, and tries again at the next call."""
        with self._loading:
            try:
                self._recognizer = self._recognizer or _load(model.find(self._models))
            except NotInstalledError as error:
                self._fault = str(error)
                raise
            self._fault = ""
            return self._recognizer

    def guesses(self, clip: Clip, context: str = "", is_number_due: bool = False) -> Guesses:
        recognizer = self.load()
        with self._working:
            return recognizer.guesses(clip, context, is_number_due)

    def health(self) -> Health:
        state = "is ready" if self._recognizer else "is loading"
        return Health(not self._fault, self._fault or f"The recognizer {state}.")


def _load(folder: Path) -> "Recognizer":
    # Read at the import. Threads that spin as they wait take many times as long when a core is busy.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    try:
        from controller.listening.recognizer import Recognizer
    except ImportError as error:
        raise NotInstalledError("The recognizer would not load. Install the listen extra again.") from error
    try:
        return Recognizer(folder)
    except Exception as error:  # CTranslate2's errors and NumPy's share no other base
        raise NotInstalledError(f"The recognizer's model is damaged. {model.MEND}") from error
