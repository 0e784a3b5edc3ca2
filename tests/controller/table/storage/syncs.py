"""Watch a real table's system calls: is each action on the disk before anyone hears of it?"""

import re
from random import Random

from tests.support.mosquitto import Mosquitto, Subscriber
from tests.support.process import RunningTable, until
from tests.support.programs import require

LOG = r"/games/\d+\.sqlite-wal>"
CALLS = "recvfrom,sendto,pwrite64,fsync,fdatasync"


def trace_play(folder, actions):
    """The lines of strace for a new game, then answers and undos."""
    trace, random = folder / "trace", Random(1)
    strace = (require("strace"), "-D", "-f", "--seccomp-bpf", "-y", "-s", "60", "-e", CALLS, "-o", trace)
    with (
        Mosquitto(folder) as broker,
        Subscriber(broker.address.port) as phone,
        RunningTable(folder / "table", "--mqtt", str(broker.address), prefix=strace) as table,
    ):
        state = table.get("state")
        for number in range(actions):
            phone.wait_for("state", state)  # so that each action's messages are out before the next begins
            if state["prompt"] is None:
                state, began = table.post("game", game="engines-of-war", players=["Ann"], seed=number), number
            elif (number - began) % 5 == 0:
                state = table.post("undo")
            else:
                state = table.post("answer", option=random.choice(state["prompt"]["options"])["id"])
        phone.wait_for("state", state)
    until(lambda: re.search(rf"^{table.process.pid} +\+\+\+ exited", trace.read_text(), re.MULTILINE))
    return trace.read_text().splitlines()


def announcements(trace):
    """Each line spoken, state shown and reply sent, and whether its request's save was synced by then."""
    stage, syncing = None, set()
    for line in trace:
        thread, call = line.split(maxsplit=1)
        if '"POST /api/' in call:
            stage = "asked"
        elif stage and re.match(rf"pwrite64\(.*{LOG}", call):
            stage = "written"
        elif re.match(rf"f(data)?sync\(.*{LOG}", call):
            syncing.add(thread)
        elif stage and call.startswith("sendto") and (sent := re.search("/speech|/state|HTTP/1.1 200", call)):
            yield sent[0], stage == "synced"
        if thread in syncing and not call.endswith("<unfinished ...>"):
            syncing.remove(thread)
            if stage == "written" and call.endswith("= 0"):
                stage = "synced"
