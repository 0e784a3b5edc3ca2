"""`tablecrier run`."""

import gc
import os
import select
import shlex
import signal
import sys
from argparse import Namespace

from controller import watchdog
from controller.cli.options import settings_for
from controller.table.origin import Origin
from controller.table.storage.folder import table_code
from controller.web.lan import terminal_qr, why_unreachable
from controller.wiring import WiredTable

_THREAD_TURN_SECONDS = 0.001
"""Speech and the pads would otherwise wait up to 5 ms at a time for a busy thread."""


def run(arguments: Namespace) -> None:
    stopped = StopSignal()
    with WiredTable(settings_for(arguments), greet=greet) as wired:
        gc.freeze()  # or a full collection would walk every library in the middle of an answer
        sys.setswitchinterval(_THREAD_TURN_SECONDS)
        watchdog.tell("READY=1")
        while not stopped.wait(watchdog.interval()):
            wired.table.state(Origin())  # a table that hangs stops the ticks, and systemd restarts it
            watchdog.tell("WATCHDOG=1")
        watchdog.tell("STOPPING=1")


class StopSignal:
    """SIGINT or SIGTERM. Any thread may get it, and only a wake-up pipe then rouses the main one."""

    def __init__(self) -> None:
        self._came, wake = os.pipe()
        os.set_blocking(wake, False)
        signal.set_wakeup_fd(wake)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: None)

    def wait(self, seconds: float | None) -> bool:
        return bool(select.select([self._came], [], [], seconds)[0])


def greet(wired: WiredTable) -> None:
    """The code goes only to a terminal, never to a log or a pipe."""
    if sys.stdout is None:
        return
    address, *others = wired.web.phone_urls() or wired.web.urls()
    folder = wired.settings.data_dir.absolute()
    code = table_code(folder) if sys.stdout.isatty() else None
    # Each data folder has a code of its own, so the bare command could show another table's.
    command = shlex.join(["tablecrier", "code", "--data-dir", str(folder)])
    lines = [f"The dashboard is at {address}", *(f"It is also at {other}" for other in others)]
    if wired.web.phone_urls():
        lines.insert(0, terminal_qr(f"{address}#code={code}" if code else address))
    else:
        lines.append(why_unreachable(wired.web.host))
    lines += [
        f"The table code is {code}" if code else f"For the table code, run: {command}",
        "Type menu to start a game here, or help. Ctrl-C stops the table.",
    ]
    encoding = sys.stdout.encoding
    print("\n".join(lines).encode(encoding, "replace").decode(encoding), flush=True)
