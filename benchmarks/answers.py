"""From an answer sent over HTTP to its first speech sample, and to its state on eight phones."""

import json
import os
import re
import selectors
import socket
import subprocess
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from itertools import accumulate
from pathlib import Path
from random import Random
from threading import Event

from benchmarks import release
from benchmarks.report import Row, p95, spread
from benchmarks.speech import RATE
from benchmarks.tables import FIRST_SAMPLES, scratch, table_process
from controller.voice.audio import SAMPLE_BYTES
from controller.voice.espeak import EspeakCommand
from tests.support.mosquitto import HOST, Subscriber
from tests.support.process import CODE, RunningTable

ANSWERS, ROUNDS = 200, 14
PHONES = 8
REST_SECONDS = 0.02
STALL_MS = 40
STATE_SHARE = 0.7
COMMIT_BYTES = 3 * 4096
WAV_HEADER_BYTES = 44

Received = list[tuple[bytes, float]]


@contextmanager
def phones(port: int) -> Iterator[list[Received]]:
    """Real phones have processors of their own. These only note what comes, and it is read afterwards."""
    over, selector = Event(), selectors.DefaultSelector()

    def note() -> None:
        while not over.is_set():
            for ready, _ in selector.select(0.1):
                ready.data.append((ready.fileobj.recv(1 << 20), time.monotonic()))

    with ExitStack() as stack:
        for _ in range(PHONES):
            client = stack.enter_context(Subscriber(port, relay=True)).client
            client.loop_stop()
            connection = stack.enter_context(socket.socket(fileno=os.dup(client.socket().fileno())))
            selector.register(connection, selectors.EVENT_READ, [])
        noting = stack.enter_context(ThreadPoolExecutor()).submit(note)
        stack.callback(over.set)
        yield [each.data for each in selector.get_map().values()]
    noting.result()


def arrivals(received: Received) -> dict[int, float]:
    """When each revision's state had come whole. The relay never splits a packet between frames."""
    stream = b"".join(data for data, _ in received).decode("latin-1")
    ends, times = [*accumulate(len(data) for data, _ in received)], {}
    for topic in re.finditer(r"/state(?=\{)", stream):
        state, end = json.JSONDecoder().raw_decode(stream, topic.end())
        times[state["revision"]] = received[bisect_left(ends, end)][1]
    return times


def first_command_sample() -> float:
    began, command = time.perf_counter(), EspeakCommand().arguments(RATE)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        run.stdin.write(b"Red Knight hits the Troll in arc 1.")
        run.stdin.close()
        run.stdout.read(WAV_HEADER_BYTES + SAMPLE_BYTES)
        elapsed = time.perf_counter() - began
        run.stdout.read()
    return elapsed


def play(table: RunningTable, seed: int) -> tuple[dict[int, tuple[float, float, bool]], list[float]]:
    """By revision: when it was sent, the next Stop, and whether it spoke. Then the command's times."""
    random, spans, command = Random(seed), {}, []
    state, last_line = table.get("state"), 1
    with closing(HTTPConnection(HOST, table.port)) as http:
        while len(spans) < ANSWERS:
            if state["prompt"] is None:
                state = table.post("game", game="engines-of-war", players=[*"ABCD"], seed=seed + len(spans))
            body = json.dumps({"option": random.choice(state["prompt"]["options"])["id"]}).encode()
            last_line = table.get("speech", after=last_line - 1)[-1]["id"]
            table.post("command", command="stop")
            time.sleep(REST_SECONDS)
            sent = time.monotonic()
            http.request("POST", "/api/answer", body, {"Authorization": f"Bearer {CODE}"})
            reply = http.getresponse().read()
            time.sleep(REST_SECONDS)
            state = json.loads(reply)
            if len(spans) % 4 == 0:
                command.append(first_command_sample() * 1000)
            spans[state["revision"]] = sent, time.monotonic(), bool(table.get("speech", after=last_line))
    return spans, command


def sync_times(path: Path) -> Iterator[float]:
    with path.open("wb", buffering=0) as file:
        for _ in range(50):
            time.sleep(0.005)
            began = time.monotonic()
            file.write(bytes(COMMIT_BYTES))
            os.fdatasync(file.fileno())
            yield (time.monotonic() - began) * 1000


def delays(seed: int) -> dict[str, list[float]]:
    """One round's milliseconds, on a table that has just started."""
    with scratch() as folder:
        with table_process(folder) as table, phones(table.port) as received:
            spans, command = play(table, seed)
            time.sleep(0.5)
        samples, syncs = json.loads((folder / FIRST_SAMPLES).read_text()), [*sync_times(folder / "sync")]
    # An answer whose speech had not begun by the next Stop counts as lasting until then.
    spoken = [(sent, end) for sent, end, speaks in spans.values() if speaks]
    speech = [(min([end, *(at for at in samples if at > sent)]) - sent) * 1000 for sent, end in spoken]
    arrived = [*map(arrivals, received)]
    shown = [
        (max(each[revision] for each in arrived) - sent) * 1000 for revision, (sent, *_) in spans.items()
    ]
    return {"speech": speech, "shown": shown, "command": command, "syncs": syncs}


def measure() -> Iterator[Row]:
    today, released = defaultdict(list), defaultdict(list)
    for seed in range(0, ROUNDS * ANSWERS, ANSWERS):  # by turns, so that both meet the same machine
        for kept, measured in ((today, delays(seed)), (released, release.measured(delays, seed) or {})):
            for name, times in measured.items():
                kept[name] += times

    def beside_release(measure: str, name: str, share: float) -> Row:
        target, figure = f"p95 {share:g} times the release's", spread(today[name])
        if not released:
            return Row(measure, target, figure)
        times = p95(today[name]) / p95(released[name])
        return Row(measure, target, f"{figure}: {times:.2f} times", times <= share, spread(released[name]))

    def stalls(times: list[float]) -> str:
        return f"{sum(delay >= STALL_MS for delay in times)} of {len(times)}" if times else ""

    speech, shown, command = today["speech"], today["shown"], today["command"]
    yield beside_release("Answer to first speech sample", "speech", 1)
    alone = "The `espeak-ng` command alone to its first sample"
    yield Row(alone, "slower than the row above", spread(command), p95(speech) < p95(command))
    yield beside_release(f"Answer to state on the last of {PHONES} phones", "shown", STATE_SHARE)
    slow = f"Of those, {STALL_MS} ms or longer"
    yield Row(slow, "0", stalls(shown), max(shown) < STALL_MS, stalls(released["shown"]))
    yield Row("The disk's sync alone, which those times include", "", spread(today["syncs"]))
