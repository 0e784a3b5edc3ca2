"""The thread of a device that may come and go."""

import logging
import threading
from abc import ABC, abstractmethod

from controller.table.ports import Health

log = logging.getLogger(__name__)


class Worker(ABC):
    """A part whose thread calls `step` until it is closed."""

    def __init__(self) -> None:
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, name=type(self).__name__, daemon=True)

    def start(self) -> None:
        self.prepare()
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join()
        self.release()

    @abstractmethod
    def health(self) -> Health: ...

    @abstractmethod
    def prepare(self) -> None:
        """Try the device once, so that `health` is true from the start."""

    @abstractmethod
    def step(self) -> None:
        """Do a moment's work, or wait a moment for some."""

    @abstractmethod
    def release(self) -> None: ...

    def _run(self) -> None:
        while not self._closing.is_set():
            try:
                self.step()
            except Exception:  # a bug must not leave the device dead for the rest of the evening
                log.exception("%s failed, and carries on", self._thread.name)
                self._closing.wait(1)
