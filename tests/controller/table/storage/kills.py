"""Kill a table in the middle of play, and hold each restart against a twin that was never killed."""

import signal
import threading
from collections import Counter
from contextlib import suppress
from itertools import zip_longest
from random import Random

import httpx

from controller.table.api import RefusedError
from tests.support.mosquitto import Mosquitto, Subscriber
from tests.support.play import game_of
from tests.support.process import RunningTable
from tests.support.table import HOST, Rig

GAMES = ("castle-panic", "engines-of-war", "wizards-tower", "engines-and-wizards")
NO_ACTION = ("Some numbers are stand-ins.", "There is nothing to undo.")
"""Lines that tell of no action, so that a kill may leave the twin without them, or with them later."""


def kill_at_random(folder, kills, seed):
    """Counts of what was seen. A lost or doubled action raises `AssertionError`."""
    random, seen = Random(seed), Counter()
    with (
        Mosquitto(folder) as broker,
        Subscriber(broker.address.port) as phone,
        Rig(folder / "twin") as twin,
        RunningTable(folder / "table", "--mqtt", str(broker.address)) as table,
    ):
        for _ in range(kills):
            last_line, twins_lines = table.get("speech")[-1]["id"], len(twin.ears.lines)
            phone.wait_for("status", "online")
            answered = _play_until_killed(table, random.uniform(0.01, 0.2))
            phone.wait_for("status", "offline")  # the will comes after all that was sent
            announced = [line for line in phone.values("speech") if line["id"] > last_line]
            shown = max((state["revision"] for state in phone.values("state")), default=0)
            phone.messages.clear()

            resumed = table.start().get("state")
            assert max(answered, shown) <= resumed["revision"] <= answered + 1
            while twin.state["revision"] < resumed["revision"]:
                _move(twin.state, lambda route, body: _send_to_twin(twin, route, body))
                seen["actions"] += 1
            assert resumed == twin.state
            heard = _texts(announced)
            for pair in zip_longest(heard, _texts(twin.ears.lines[twins_lines:])[: len(heard)]):
                assert pair[0] == pair[1], pair
            seen.update(
                kills=1,
                lines=len(heard),
                saved_but_unanswered=resumed["revision"] - answered,
                undone=_undo_and_redo(table, twin),
            )
    return seen


def _play_until_killed(table, seconds):
    """The revision of the last reply."""

    def send(route, body):
        reply = table.http.post(f"/api/{route}", json=body)
        return None if (route, reply.status_code) == ("undo", 409) else reply.raise_for_status().json()

    state = table.get("state")
    killer = threading.Timer(seconds, table.process.kill)
    killer.start()
    with suppress(httpx.TransportError):
        while True:
            state = _move(state, send)
    killer.join()
    table.stop(signal.SIGKILL)
    assert table.process.returncode == -signal.SIGKILL
    return state["revision"]


def _move(state, send):
    """The revision settles the move, so both tables play alike."""
    random = Random(state["revision"])
    if state["prompt"] is None:
        players = ["Ann", "Bo", {"name": "Cog", "seat": "computer"}]
        return send("game", {"game": random.choice(GAMES), "players": players, "seed": state["revision"]})
    undone = random.random() < 0.1 and send("undo", {})
    return undone or send("answer", {"option": random.choice(state["prompt"]["options"])["id"]})


def _send_to_twin(twin, route, body):
    if route == "game":
        return twin.table.start_game(HOST, body)
    if route == "answer":
        return twin.table.answer(HOST, body["option"], None)
    with suppress(RefusedError):
        return twin.table.undo(HOST, None)


def _undo_and_redo(table, twin):
    can_undo = twin.table.table()["can"]["undo"]
    if can_undo:
        before = twin.state
        assert table.post("undo") == twin.table.undo(HOST, None)
        assert table.post("redo") == twin.table.redo(HOST, None)
        assert game_of(twin.state) == game_of(before)
    return int(can_undo)


def _texts(lines):
    return [line["text"] for line in lines if not line["text"].startswith(NO_ACTION)]
