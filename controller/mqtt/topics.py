"""The topics of one table, and what each carries."""

import json
import re
import unicodedata

from controller.text import plain_spaces
from engines.catalog import GAMES
from engines.core.errors import InvalidError
from engines.core.setup import Json

ROOT = "tablecrier/v1"
STATUS, STATE, TABLE, SPEECH, PRESENCE = "status", "state", "table", "speech", "presence"
VIEW_PARTS = tuple(dict.fromkeys(topic for game in GAMES.values() for topic in game.mqtt_topics))
"""The topics of all games. Those that the current game lacks are cleared."""
RETAINED = (STATUS, STATE, TABLE, *VIEW_PARTS)

ONLINE, OFFLINE = b"online", b"offline"
CLEARED = b""
"""An empty retained message removes the topic from the broker."""


def check_table_name(written: str) -> str:
    """The name as one level of a topic, which can hold no separator or wildcard."""
    # An accent or a space can be stored in several ways, and topics would tell them apart.
    name = unicodedata.normalize("NFC", plain_spaces(written))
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
    game, view = GAMES.get(state["game"]), state["view"] or {}
    own = [name for name in game.mqtt_topics if view.get(name) is not None] if game else []
    parts = {name: payload(view[name]) if name in own else CLEARED for name in VIEW_PARTS}
    return parts | {STATE: payload(state)}
