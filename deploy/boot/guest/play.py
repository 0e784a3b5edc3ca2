"""Runs in the machine: answers at random as fast as it can, and prints each reply."""

import json
import random
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

table = HTTPConnection("127.0.0.1", 8080)
code = Path("/var/lib/tablecrier/code").read_text().strip()


def call(path: str, body: object = None) -> Any:
    method, content = ("POST", json.dumps(body)) if body else ("GET", None)
    table.request(method, f"/api/{path}", content, {"Authorization": f"Bearer {code}"})
    return json.load(table.getresponse())


state = call("state")
while True:
    if prompt := state["prompt"]:
        state = call("answer", {"option": random.choice(prompt["options"])["id"]})
    else:
        state = call("game", {"game": "castle-panic", "players": ["Ann", "Bo"]})
    print(json.dumps(state), flush=True)
