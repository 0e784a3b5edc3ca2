"""The topics of one table, and what each carries."""

import json
import re

from engines.core.errors import InvalidError
from engines.core.setup import Json

ROOT = "tablecrier/v1"
STATUS, STATE, TABLE, SPEECH = "status", "state", "table", "speech"
VIEW_PARTS = ("keep", "engineer")
RETAINED = (STATUS, STATE, TABLE, *VIEW_PARTS)

ONLINE, OFFLINE = b"online", b"offline"
CLEARED = b""
"""An empty retained message removes the topic from the broker."""


def check_table_name(name: str) -> str:
    """The name is one level of a topic, so it can hold no separator or wildcard."""
    if not re.fullmatch(r"\w([\w .-]{0,38}[\w.-])?", name):
        raise InvalidError(
            f"{name[:60]!r} cannot name a table. Use 1 to 40 letters, digits, hyphens, dots and spaces, "
            "starting with a letter or digit."
        )
    return name


def payload(document: Json) -> bytes:
    return json.dumps(document, separators=(",", ":")).encode()


def state_payloads(state: Json) -> dict[str, bytes]:
    """The state comes last, so whoever has seen it has seen the parts that go with it."""
    view = state["view"] or {}
    parts = {name: CLEARED if view.get(name) is None else payload(view[name]) for name in VIEW_PARTS}
    return parts | {STATE: payload(state)}
