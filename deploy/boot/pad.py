"""The tests' emulated PN532, behind the machine's USB serial adapter."""

import select
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module

from deploy.boot.machine import Machine


@contextmanager
def emulated(machine: Machine) -> Iterator[Callable[..., None]]:
    """Gives a function that takes the UIDs which now lie on the pad."""
    chip = import_module("tests.controller.readers.pn532_chip").Pn532Chip()  # by name, as it has no types
    over = threading.Event()

    def serve() -> None:
        while not over.is_set():
            if select.select([line], [], [], min(0.1, max(0, chip.next_at - time.monotonic())))[0]:
                chip.hear(time.monotonic(), line.recv(4096))
            line.sendall(b"".join(chip.speak(time.monotonic())))

    with socket.socket(socket.AF_UNIX) as line:
        line.connect(str(machine.folder / "pad"))
        (thread := threading.Thread(target=serve)).start()
        try:
            yield lambda *uids: chip.lay(time.monotonic(), *uids)
        finally:
            over.set()
            thread.join()
