"""From an answer sent over HTTP to its first speech sample, and to its state on eight phones."""

import json
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random

from benchmarks.report import Row, p95, spread
from benchmarks.speech import RATE
from benchmarks.tables import FIRST_SAMPLES, scratch, table_process
from controller.voice.audio import SAMPLE_BYTES
from controller.voice.espeak import EspeakCommand
from tests.support.mosquitto import HOST, Subscriber
from tests.support.process import CODE, RunningTable

ANSWERS = 400
PHONES = 8
REST_SECONDS = 0.02
STALL_MS = 40
COMMIT_BYTES = 3 * 4096
WAV_HEADER_BYTES = 44


class Phone(Subscriber):
    """It only notes each state's arrival, so that it takes little from the table."""

    def __init__(self, port: int) -> None:
        super().__init__(port, relay=True)
        self.states: list[tuple[float, bytes]] = []
        self.client.message_callback_add("tablecrier/v1/+/state", self._note)
        self.client.on_message = None

    def _note(self, _client, _data, message) -> None:
        self.states.append((time.monotonic(), message.payload))


def first_command_sample() -> float:
    began, command = time.perf_counter(), EspeakCommand().arguments(RATE)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        run.stdin.write(b"Red Knight hits the Troll in arc 1.")
        run.stdin.close()
        run.stdout.read(WAV_HEADER_BYTES + SAMPLE_BYTES)
        elapsed = time.perf_counter() - began
        run.stdout.read()
    return elapsed


def play(table: RunningTable) -> tuple[dict[int, tuple[float, float, bool]], list[float]]:
    """By revision: when it was sent, the next Stop, and whether it spoke. Then the command's times."""
    random, spans, command = Random(1), {}, []
    state, last_line = table.get("state"), 1
    with closing(HTTPConnection(HOST, table.port)) as http:
        while len(spans) < ANSWERS:
            if state["prompt"] is None:
                state = table.post("game", game="engines-of-war", players=[*"ABCD"], seed=len(spans))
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
        for _ in range(200):
            time.sleep(0.005)
            began = time.monotonic()
            file.write(bytes(COMMIT_BYTES))
            os.fdatasync(file.fileno())
            yield (time.monotonic() - began) * 1000


def measure() -> Iterator[Row]:
    with scratch() as folder:
        with table_process(folder) as table, ExitStack() as stack:
            phones = [stack.enter_context(Phone(table.port)) for _ in range(PHONES)]
            spans, command = play(table)
            time.sleep(0.5)
        samples, syncs = json.loads((folder / FIRST_SAMPLES).read_text()), [*sync_times(folder / "sync")]
    # An answer whose speech had not begun by the next Stop counts as lasting until then.
    spoken = [(sent, end) for sent, end, speaks in spans.values() if speaks]
    speech = [(min([end, *(at for at in samples if at > sent)]) - sent) * 1000 for sent, end in spoken]
    arrivals = [{json.loads(state)["revision"]: at for at, state in phone.states} for phone in phones]
    shown = [
        (max(each[revision] for each in arrivals) - sent) * 1000 for revision, (sent, *_) in spans.items()
    ]
    stalls = sum(delay >= STALL_MS for delay in shown)
    yield Row(
        f"Answer to first speech sample, {len(speech)} answers",
        "p95 10 ms",
        spread(speech),
        p95(speech) <= 10,
    )
    yield Row(
        "The `espeak-ng` command alone to its first sample",
        "slower than the row above",
        spread(command),
        p95(speech) < p95(command),
    )
    yield Row(f"Answer to state on the last of {PHONES} phones", "p95 20 ms", spread(shown), p95(shown) <= 20)
    yield Row(f"Of those, {STALL_MS} ms or longer", "0", f"{stalls} of {len(shown)}", not stalls)
    yield Row("The disk's sync alone, which those times include", "", spread(syncs))
