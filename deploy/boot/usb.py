"""Checks by way of the emulated USB devices. No setting names their sockets."""

import time
from typing import Any

from deploy.boot import pad
from deploy.boot.bench import Bench
from deploy.boot.claims import expect, wait_for
from deploy.boot.room import Room
from deploy.boot.table import GAME, Table

_SETTLING_SECONDS = 3
_LOST_AND_BACK = {
    "reader": ("The play reader is not answering", "The play reader is working again"),
    "keypad": ("The number pad is not connected", "The number pad is connected"),
    "loudspeaker": ("There is no loudspeaker", "The loudspeaker is connected"),
    "pad": ("The play pad is not answering", "The play pad is working again"),
}


def game(bench: Bench) -> None:
    """A whole game by keypad and reader, with each device unplugged and plugged back."""
    with bench.running() as table:
        state, tags = _begin_with_cards(table)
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
                Room(table.machine).expect("loudspeaker is connected")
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
        _choose(table, "settings", "shut-down")
        yes = _menu_keys(table, "yes")
        _plug(table, "loudspeaker")
        _hush(table, room := Room(machine))
        machine.type("keypad", f"kp_{yes}")
        wait_for("the power to go off", machine.is_off)
        expect("the machine powers off", "Power down" in machine.console(), machine.console())
        room.expect("Every move is saved")
    expect("the game is kept", bench.saved_state() == state)


def earphone(bench: Bench) -> None:
    """Twin sound cards are told apart by ear, and stay so when ALSA's numbers for them trade places."""
    with bench.running() as table:
        machine = table.machine
        table.begin_game()
        _plug(table, "loudspeaker")
        _plug_earphone(table, card=1)
        room, ear = Room(machine), Room(machine, "earphone")
        machine.type("keypad", "kp_subtract")
        _choose(table, "settings", "devices", "loudspeaker", "yes")
        table.expect_line("That is the loudspeaker")
        _hush(table, ear)
        machine.type("keypad", "kp_subtract")
        _choose(table, "settings", "devices", "earphones")
        ear.expect_sound()
        machine.type("keypad", "kp_1", "kp_enter")
        _choose(table, "yes")
        table.expect_line("That earphone is now for seat 1")
        machine.unplug("earphone")
        _unplug(table, "loudspeaker")
        _plug_earphone(table, card=0)
        _plug(table, "loudspeaker")
        _hush(table, room, ear)
        machine.type("keypad", "kp_subtract")
        room.expect_sound()
        ear.expect_silence()
        _choose(table, "phones", "earphone-1")
        _hush(table, room, ear)
        machine.type("keypad", "kp_subtract")  # the menu now goes to the asked seat
        ear.expect_sound()
        room.expect_silence()


def pn532(bench: Bench) -> None:
    """A PN532 on a USB serial adapter reads cards, and outlasts being unplugged."""
    with bench.running() as table, pad.emulated(table.machine) as lay:
        state, tags = _begin_with_cards(table)
        table.machine.plug("pad")
        table.machine.run(
            "sed '/^\\[panel\\]/,$d' /source/deploy/pi/builds/pn532.toml >>/etc/tablecrier/settings.toml && "
            "systemctl restart tablecrier"
        )
        for draw, (uid, card) in enumerate([*tags.items()][:3]):
            if draw == 2:
                _unplug(table, "pad")
                _plug(table, "pad")
                time.sleep(_SETTLING_SECONDS)  # a tag that is there as the pad returns does not count
            lay(uid)
            state = _changed(table, state, "the scan")
            expect(f"{card} is drawn", card in state["view"]["hands"][0], state)
            lay()


def _plug_earphone(table: Table, card: int) -> None:
    table.machine.plug("earphone")
    link = f"ls -l /dev/snd/by-path/*:4:* | grep controlC{card}"
    wait_for(
        f"the earphone to be card {card}", lambda: table.machine.run(link, check=False).endswith(f"C{card}")
    )
    status = f"cat /proc/asound/card{card}/pcm0p/sub0/status"
    wait_for("the table to open it", lambda: "RUNNING" in table.machine.run(status, check=False))


def _hush(table: Table, *outputs: Room) -> None:
    for _ in range(2):  # the reply to the last key may come after the first
        table.post("command", {"command": "stop"})
        time.sleep(_SETTLING_SECONDS)
    for output in outputs:
        output.forget()


def _choose(table: Table, *items: str) -> None:
    for item in items:
        table.machine.type("keypad", *(f"kp_{digit}" for digit in _menu_keys(table, item)))


def _begin_with_cards(table: Table) -> tuple[Any, dict[str, str]]:
    """Gives the state at the first draw, and each tag's card."""
    state = table.post("game", {**GAME, "chance": {"cards": "table"}})
    state = _act(table, state, "keypad", ["kp_decimal"])  # the usual starting Monsters
    return state, _enroll(table, [card["id"] for card in state["prompt"]["options"]])


def _menu_keys(table: Table, item: str) -> str:
    return str(wait_for(item, lambda: (table.get("table")["menu"] or {}).get("keys", {}).get(item), 30, 0.2))


def _enroll(table: Table, cards: list[str]) -> dict[str, str]:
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
    return _changed(table, state, f"the {device}'s {keys}")


def _changed(table: Table, state: Any, cause: str) -> Any:
    return wait_for(cause, lambda: (new := table.get("state")) != state and new, 30, 0.2)


def _unplug(table: Table, device: str) -> None:
    line = table.last_line()
    table.machine.unplug(device)
    table.expect_line(_LOST_AND_BACK[device][0], line)


def _plug(table: Table, device: str) -> None:
    line = table.last_line()
    table.machine.plug(device)
    table.expect_line(_LOST_AND_BACK[device][1], line)
