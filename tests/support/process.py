"""The real program, in a process of its own."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

from tests.support.programs import missing

CODE = "TEST42"
ROOT = Path(__file__).parents[2]


def until(condition, seconds=30, every=0.01):
    """The condition's first true value. The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(every)
    return value


def connect_from(address, port):
    """A connection to our own server from another loopback address, which it takes for another phone's."""
    try:
        socket.create_server((address, 0)).close()
    except OSError:
        missing(f"the loopback address {address}")
    return socket.create_connection(("127.0.0.1", port), 20, (address, 0))


def tablecrier(*arguments, **options):
    command = [sys.executable, "-m", "controller", *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, **options)


class RunningTable:
    """`tablecrier run` on loopback, for use in a `with` block. `http` carries the table code."""

    def __init__(self, folder, *flags, port=0, command=("run",), prefix=(), env=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data_dir = self.folder / "data"
        self._log = self.folder / "output.log"
        config = self.folder / "settings.toml"
        config.touch()
        self._command = [
            *prefix,
            *(sys.executable, "-m", "controller", *command, "--host", "127.0.0.1", "--speech", "none"),
            *("--data-dir", self.data_dir, "--config", config, *flags),
        ]
        self._env = os.environ | {"TABLECRIER_CODE": CODE} | (env or {})
        self.port = port

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        """A restart keeps the port."""
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*map(str, self._command), "--port", str(self.port)],
                cwd=ROOT,
                env=self._env,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=subprocess.STDOUT,
                text=True,
            )
        found = until(self._address)
        self.url, self.port = found[1], int(found[2])
        headers = {"Authorization": f"Bearer {CODE}"}
        self.http = httpx.Client(base_url=self.url, headers=headers, timeout=60, trust_env=False)
        return self

    def stop(self, how=signal.SIGTERM):
        self.http.close()
        self.process.send_signal(how)
        self.process.wait(30)
        self.process.stdin.close()

    @property
    def output(self):
        return self._log.read_text()

    def get(self, path, **params):
        return self.http.get(f"/api/{path}", params=params).raise_for_status().json()

    def post(self, path, **body):
        reply = self.http.post(f"/api/{path}", json=body)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def _address(self):
        ended = self.process.poll() is not None
        found = re.search(r"dashboard is at (http://[\d.]+:(\d+))", self.output)
        assert found or not ended, self.output
        return found
