"""The name that this machine has on the local network."""

import re
import subprocess

_ASK = (
    *("busctl", "--system", "--auto-start=no", "call"),
    *("org.freedesktop.Avahi", "/", "org.freedesktop.Avahi.Server", "GetHostNameFqdn"),
)
_PATIENCE_SECONDS = 2


def published_name() -> str | None:
    """Only Avahi knows it: where another machine has NAME.local, it takes NAME-2.local."""
    try:
        reply = subprocess.run(_ASK, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return None
    found = re.fullmatch(rb's "([\w.-]+)"\s*', reply.stdout)
    return found[1].decode().lower() if found else None


def is_renaming(name: str, machine: str) -> bool:
    """Whether Avahi could give the machine this name. It counts on from a number that ends the old one."""
    stem = re.sub(r"-[1-9][0-9]*$", "", machine)
    return re.fullmatch(rf"{re.escape(stem)}-[1-9][0-9]*\.local", name) is not None
