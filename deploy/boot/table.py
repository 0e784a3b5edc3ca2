"""The table in the machine, reached as a program on the Pi would reach it."""

import json
import shlex
from contextlib import suppress
from typing import Any

from deploy.boot.claims import FailedError, expect, wait_for
from deploy.boot.machine import Machine

GAME = {"game": "castle-panic", "players": ["Ann"], "seed": 1}


class Table:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine

    def wait_until_started(self) -> None:
        """Starting a unit that is already on its way only waits for it."""
        self.machine.run("systemctl is-enabled tablecrier && systemctl start --job-mode=fail tablecrier")

    def unit(self, name: str) -> str:
        return self.machine.run(f"systemctl show --value --property={name} tablecrier")

    def get(self, path: str) -> Any:
        return self._request(path, "")

    def post(self, path: str, body: object) -> Any:
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.machine.write("/run/body", content)
        code = '--header "Authorization: Bearer $(cat /var/lib/tablecrier/code)"'
        return self._request(path, f"{code} --data-binary @/run/body")

    def answer(self) -> Any:
        """Ends the turn, or else takes the first option."""
        options = [option["id"] for option in self.get("state")["prompt"]["options"]]
        return self.post("answer", {"option": "done" if "done" in options else options[0]})

    def begin_game(self) -> Any:
        """Gives its state, a turn in."""
        self.post("game", GAME)
        return self.answer()

    def last_line(self) -> int:
        return max((int(line["id"]) for line in self.get("speech")), default=0)

    def expect_line(self, words: str, after: int = 0) -> None:
        lines: list[Any] = []

        def is_said() -> bool:
            lines.extend(self.get(f"speech?after={lines[-1]['id'] if lines else after}&wait=10"))
            return any(words in line["text"] for line in lines)

        with suppress(FailedError):
            wait_for(words, is_said, 40)
        said = [line["text"] for line in lines]
        expect(f'it announces "{words}"', any(words in text for text in said), said)

    def expect_health(self) -> None:
        health = self.get("health")
        expect("every part is in good health", all(part["ok"] for part in health["parts"].values()), health)

    def _request(self, path: str, options: str) -> Any:
        url = shlex.quote(f"http://127.0.0.1:8080/api/{path}")
        return json.loads(self.machine.run(f"curl --silent --show-error {options} {url}"))
