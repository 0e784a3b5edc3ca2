"""Checks of the power coming and going."""

import json
import random
import time
from pathlib import Path
from typing import Any

from deploy.boot.bench import Bench
from deploy.boot.claims import expect, wait_for
from deploy.boot.room import Room
from deploy.boot.table import Table

_UNSEEN_REVISIONS = 5
"""An answer may be saved just before the cut, unannounced. A recovery from a backup skips far more."""


def power_on(bench: Bench) -> None:
    """With a network that never comes, the loudspeaker says that the table is ready."""
    with bench.boot() as table:
        machine, room = table.machine, Room(table.machine)
        room.wait_for_sound()
        heard = float(machine.run("read now _ </proc/uptime; echo $now"))
        room.expect("table is ready")
        begun = int(table.unit("InactiveExitTimestampMonotonic")) / 1e6
        print(f"It spoke {heard - begun:.1f} s after its unit began, and {heard:.1f} s after the kernel did.")
        network = machine.run("systemctl is-active network-online.target", check=False)
        expect("the network has still not come", network == "inactive", network)
        table.expect_health()
        lines = table.get("speech")
        expect("it has said nothing else", len(lines) == 1, lines)
        bench.keep(table)


def power_cuts(bench: Bench) -> None:
    """The power goes at random moments of play, and nothing that was announced is lost."""
    with bench.running() as table:  # a card that only pretends to flush shows that this check can fail
        table.begin_game()
        table.machine.run("sync && mount -o remount,barrier=0 /")
        announced = _play_until_cut(table)
    expect("with flushes turned off, a cut does lose answers", not _is_kept(announced, bench.saved_state()))
    for cut in range(1, bench.cuts + 1):
        with bench.running() as table:
            announced = _play_until_cut(table)
        if cut < bench.cuts:
            state = bench.saved_state()
        else:
            with bench.boot() as table:
                table.wait_until_started()
                state = table.get("state")
        claim = f"cut {cut}: revision {announced['revision']} was announced, and {state['revision']} resumes"
        expect(claim, _is_kept(announced, state), f"{announced}\n{state}")


def _is_kept(announced: Any, state: Any) -> bool:
    return bool(state == announced or 0 < state["revision"] - announced["revision"] <= _UNSEEN_REVISIONS)


def _play_until_cut(table: Table) -> Any:
    """Gives the latest state that left the machine, in a reply or by MQTT."""
    machine = table.machine
    machine.run(
        "mosquitto_sub -t tablecrier/v1/table/state >/dev/virtio-ports/broadcasts &\n"
        "python3 -S /source/deploy/boot/guest/play.py >/dev/virtio-ports/replies &"
    )
    replies, broadcasts = machine.folder / "replies", machine.folder / "broadcasts"
    wait_for("play", lambda: len(_states(replies)) > 2 and _states(broadcasts), pause=0.1)
    time.sleep(random.uniform(0, 3))
    machine.cut_power()
    return max(_states(replies) + _states(broadcasts), key=lambda state: state["revision"])


def _states(file: Path) -> list[Any]:
    return [json.loads(line) for line in file.read_bytes().split(b"\n")[:-1]]
