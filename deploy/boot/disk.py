"""A memory card with a write cache, which loses all that was not flushed when its power goes."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from deploy.boot.claims import wait_for


def copy(image: Path, disk: Path) -> None:
    subprocess.run(["cp", "--sparse=always", image, disk], check=True)


def extract(disk: Path, path: str, folder: Path) -> None:
    """Replays the file system's journal first, as the next start would."""
    subprocess.run(["e2fsck", "-y", "-E", "journal_only", disk], capture_output=True)
    subprocess.run(["debugfs", "-R", f'rdump {path} "{folder}"', disk], capture_output=True, check=True)


@contextmanager
def powered(disk: Path) -> Iterator[Path]:
    """Gives its NBD socket. nbdkit keeps each write out of the file until the machine asks for a flush."""
    socket, ready = disk.with_suffix(".socket"), disk.with_suffix(".pid")
    socket.unlink(missing_ok=True)
    ready.unlink(missing_ok=True)
    serving = ["--foreground", "--exit-with-parent", f"--unix={socket}", f"--pidfile={ready}"]
    cache = ["--filter=cache", "file", str(disk), "cache=writeback", "cache-min-block-size=4096"]
    with subprocess.Popen(["nbdkit", "--log=null", *serving, *cache]) as server:
        try:
            wait_for("nbdkit", ready.exists, 10, 0.05)
            yield socket
        finally:
            server.kill()
