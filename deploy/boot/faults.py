"""Checks of a table that hangs, or has no room to save."""

from deploy.boot.bench import Bench
from deploy.boot.claims import expect, wait_for
from deploy.boot.room import Room


def watchdog(bench: Bench) -> None:
    """A table that hangs is started again, at the same question."""
    with bench.running() as table:
        state = table.begin_game()
        table.machine.run(f"kill -STOP {table.unit('MainPID')}")
        wait_for("the watchdog", lambda: table.unit("NRestarts") == "1", pause=5)
        log = table.machine.run("journalctl --boot --unit tablecrier")
        expect("the watchdog ends the hung table", "Watchdog timeout" in log, log)
        table.wait_until_started()
        expect("it is back at the same question", table.get("state") == state)
        expect("play goes on", table.answer()["revision"] > state["revision"])


def full_disk(bench: Bench) -> None:
    """A full disk is announced and loses nothing, in play and at power-on."""
    with bench.running() as table:
        table.begin_game()
        table.machine.run("fallocate -l 8G /filler; cat /dev/zero >/rest; sync", check=False)
        for _ in range(20):  # the database may have room of its own for a few
            state = table.get("state")
            if "reason" in (reply := table.answer()):
                break
        expect("an answer is refused, with the cause", "full" in reply.get("reason", ""), reply)
        table.expect_line("That was not saved")
        expect("the game is as it was", table.get("state") == state)
        line = table.last_line()
        table.machine.run("rm /filler /rest")
        table.expect_line("The disk is working again", line)
        state, before = table.answer(), state
        expect("with room again, play goes on", state["revision"] > before["revision"])
        table.machine.run("fallocate -l 8G /filler; cat /dev/zero >/rest; sync", check=False)
    with bench.boot() as table:
        Room(table.machine).expect("full")
        table.machine.run("rm /filler /rest; systemctl reset-failed; systemctl restart tablecrier")
        expect("with room again, the game resumes", table.get("state") == state)
