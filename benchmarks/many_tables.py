"""A club's worth of tables and subscribers on one local Mosquitto.

Every table plays a real game. Each subscriber must end on its table's last state, and so must an overview
of all the tables that watches through the relay. Then the broker dies, play goes on, and it comes back.
"""

import json
import selectors
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import cycle, islice

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from benchmarks.report import Row, spread
from benchmarks.tables import scratch
from controller.mqtt.publisher import Publisher
from controller.web.server import WebServer
from engines.catalog import GAMES
from tests.support.mosquitto import HOST, PATIENCE, Mosquitto, Subscriber
from tests.support.play import play, players_for
from tests.support.table import Rig

TABLES = 50
SUBSCRIBERS = 300
ANSWERS = 10
SECONDS_APART = 0.5


class Watching:
    """Keeps each table's latest state, and when it came."""

    def __init__(self, client: Client, table: str) -> None:
        self.client, self.table = client, table
        self.latest: dict[str, bytes] = {}
        self.arrivals: list[tuple[float, bytes]] = []
        client.on_connect = lambda *_: client.subscribe(f"tablecrier/v1/{table}/state")
        client.on_message = self._note

    def _note(self, _client, _data, message) -> None:
        self.arrivals.append((time.monotonic(), message.payload))
        self.latest[message.topic.split("/")[2]] = message.payload


@contextmanager
def connected(subscribers: list[Watching], port: int) -> Iterator[None]:
    """All on one thread: paho's own loop takes three descriptors each, and fails past 1,024."""
    done = threading.Event()

    def read() -> None:
        while not done.is_set():
            for key, _ in selector.select(0.1):
                key.data.loop_read()
                key.data.loop_write()

    with selectors.DefaultSelector() as selector:
        for subscriber in subscribers:
            subscriber.client.connect(HOST, port, keepalive=600)
            selector.register(subscriber.client.socket(), selectors.EVENT_READ, subscriber.client)
        (reader := threading.Thread(target=read)).start()
        try:
            yield
        finally:
            done.set()
            reader.join()


def play_all(tables: dict[str, Rig], answers: int) -> dict[tuple[str, int], float]:
    """When each table's each revision was answered for."""
    answered = {}
    for _ in range(answers):
        for name, rig in tables.items():
            answered.setdefault((name, rig.state["revision"] + 1), time.monotonic())
            play(rig, 1)
            time.sleep(SECONDS_APART / len(tables))
    return answered


def count_right(tables: dict[str, Rig], subscribers: list[Watching]) -> int:
    states = {name: rig.state for name, rig in tables.items()}

    def is_right(subscriber: Watching) -> bool:
        names = tables if subscriber.table == "+" else [subscriber.table]
        return all(json.loads(subscriber.latest.get(name, "null")) == states[name] for name in names)

    deadline = time.monotonic() + PATIENCE
    while (right := sum(map(is_right, subscribers))) < len(subscribers) and time.monotonic() < deadline:
        time.sleep(0.2)
    return right


def outcome(when: str, tables: dict[str, Rig], subscribers: list[Watching], overview: Watching) -> Row:
    right, seen = count_right(tables, subscribers), count_right(tables, [overview])
    figure = (
        f"{right} of {SUBSCRIBERS}; the overview is {'right' if seen else 'wrong'} on its {TABLES} tables"
    )
    return Row(f"Subscribers on the right state {when}", "all", figure, right == SUBSCRIBERS and bool(seen))


def started(stack: ExitStack, part):
    stack.enter_context(closing(part)).start()
    return part


def measure() -> Iterator[Row]:
    with scratch() as folder, Mosquitto(folder) as broker, ExitStack() as stack:
        address, names = broker.address, [f"table-{number}" for number in range(1, TABLES + 1)]
        publishers = {name: started(stack, Publisher(address, name, lambda _: None)) for name in names}
        watched = islice(cycle(names), SUBSCRIBERS)
        subscribers = [Watching(Client(CallbackAPIVersion.VERSION2), name) for name in watched]
        tables = {name: stack.enter_context(Rig(folder / name, [publishers[name]])) for name in names}
        first = tables[names[0]].table
        web = WebServer(first, host=HOST, port=0, broker=address, table_name=names[0], health=dict)
        phone = stack.enter_context(Subscriber(started(stack, web).port, "tablecrier/v1/+/state", relay=True))
        overview = Watching(phone.client, "+")
        for (name, rig), game in zip(tables.items(), cycle(GAMES)):
            rig.start(game, players_for(game), seed=name)

        with connected(subscribers, address.port):
            count_right(tables, subscribers)
            answered = play_all(tables, ANSWERS)
            yield outcome(f"of {TABLES} tables", tables, subscribers, overview)
        delays = [
            (at - answered[key]) * 1000
            for subscriber in subscribers
            for at, state in subscriber.arrivals
            if (key := (subscriber.table, json.loads(state)["revision"])) in answered
        ]
        yield Row(f"Answer to state at a subscriber, {len(delays):,} deliveries", "", spread(delays))
        broker.stop()
        play_all(tables, 2)
        broker.start()
        with connected(subscribers, address.port):
            yield outcome("after the broker was killed in play", tables, subscribers, overview)
