"""Checks by way of the emulated USB keypad, keyboard-style reader and loudspeaker. No setting names them."""

from typing import Any

from deploy.boot.bench import Bench
from deploy.boot.claims import expect, wait_for
from deploy.boot.room import Room
from deploy.boot.table import GAME, Table

_LOST_AND_BACK = {
    "reader": ("The play reader is not answering", "The play reader is working again"),
    "keypad": ("The number pad is not connected", "The number pad is connected"),
    "loudspeaker": ("There is no loudspeaker", "The loudspeaker is connected"),
}


def game(bench: Bench) -> None:
    """A whole game by keypad and reader, with each device unplugged and plugged back."""
    with bench.running() as table:
        state = table.post("game", {**GAME, "chance": {"cards": "table"}})
        state = _act(table, state, "keypad", ["kp_decimal"])  # the usual starting Monsters
        tags = _enroll(table, [card["id"] for card in state["prompt"]["options"]])
        _plug(table, "loudspeaker")
        moves = {"reader": 0, "keypad": 1}
        while state["prompt"]:
            device, keys = _move(state["prompt"], tags)
            if moves[device] == 2:
                _unplug(table, device)
                _plug(table, device)
            if (device, moves[device]) == ("keypad", 3):
                _unplug(table, "loudspeaker")
                _plug(table, "loudspeaker")
                Room(table.machine).expect("The loudspeaker is connected")
            state = _act(table, state, device, keys)
            moves[device] += 1
        claim = f"the game ends, after {moves['reader']} scans and {moves['keypad']} presses"
        expect(claim, state["result"] and min(moves.values()) > 3, state)
        table.expect_health()


def shutdown(bench: Bench) -> None:
    """Shut down, chosen on the keypad, says so, powers off and keeps the game."""
    with bench.running() as table:
        machine = table.machine
        state = table.begin_game()
        machine.type("keypad", "kp_subtract")
        for item in ("settings", "shut-down"):
            machine.type("keypad", *(f"kp_{digit}" for digit in _menu_keys(table, item)))
        yes = _menu_keys(table, "yes")
        _plug(table, "loudspeaker")
        table.post("command", {"command": "stop"})
        room = Room(machine)
        room.forget()
        machine.type("keypad", f"kp_{yes}")
        wait_for("the power to go off", machine.is_off)
        expect("the machine powers off", "Power down" in machine.console(), machine.console())
        room.expect("Every move is saved")
    expect("the game is kept", bench.saved_state() == state)


def _menu_keys(table: Table, item: str) -> str:
    return str(wait_for(item, lambda: (table.get("table")["menu"] or {}).get("keys", {}).get(item), 30, 0.2))


def _enroll(table: Table, cards: list[str]) -> dict[str, str]:
    """Gives each tag's card."""
    tags = {f"04A1B2C3D4{number:02}80": card for number, card in enumerate(cards)}
    rows = [f"{uid},castle-panic,{card}" for uid, card in tags.items()]
    table.machine.write("/run/tags.csv", "\n".join(["uid,game,piece", *rows]).encode())
    table.machine.run("tablecrier tags import /run/tags.csv")
    return tags


def _move(prompt: Any, tags: dict[str, str]) -> tuple[str, list[str]]:
    """Draws any card that it is asked for, and otherwise lets the Monsters win."""
    options = [option["id"] for option in prompt["options"]]
    if prompt["kind"] != "card":
        return "keypad", ["kp_decimal" if "done" in options else "kp_enter"]
    uid = next(uid for uid, card in tags.items() if card in options)
    del tags[uid]
    return "reader", [*uid.lower(), "ret"]


def _act(table: Table, state: Any, device: str, keys: list[str]) -> Any:
    table.machine.type(device, *keys)
    return wait_for(f"the {device}'s {keys}", lambda: (new := table.get("state")) != state and new, 30, 0.2)


def _unplug(table: Table, device: str) -> None:
    line = table.last_line()
    table.machine.unplug(device)
    table.expect_line(_LOST_AND_BACK[device][0], line)


def _plug(table: Table, device: str) -> None:
    line = table.last_line()
    table.machine.plug(device)
    table.expect_line(_LOST_AND_BACK[device][1], line)
