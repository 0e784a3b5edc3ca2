"""Two real tables whose games differ only in a secret. Whatever reaches an outsider must be the same."""

import logging
from contextlib import ExitStack

from controller.table.api import ForbiddenError, RefusedError
from controller.table.origin import Origin
from engines.core.errors import InvalidError
from tests.support.table import Rig


class Twins:
    """`seat` is the one that must learn nothing, like the public. Use it in a `with` block."""

    def __init__(self, folder, seat):
        self.seat = seat
        self.rigs = [Rig(folder / name) for name in ("one", "other")]
        self._open = ExitStack()

    def __enter__(self):
        for rig in self.rigs:
            self._open.enter_context(rig)
        return self

    def __exit__(self, *_):
        self._open.close()

    def do(self, action, other=None):
        """Give the first rig to `action`, and the second to `other` or else `action`. Then compare."""
        first, second = map(self._outcome, self.rigs, (action, other or action))
        for channel, seen in first.items():
            assert seen == second[channel], f"the secret shows in: {channel}"

    def _outcome(self, rig, action):
        ears, table, viewers = rig.ears, rig.table, (Origin(), Origin(self.seat))
        recorded = (ears.utterances, ears.sounds, ears.states, ears.tables, ears.lines)
        for each in recorded:
            each.clear()
        last_ids = [max((line["id"] for line in table.speech(who, 0)), default=0) for who in viewers]
        log = _Log()
        logging.getLogger().addHandler(log)
        try:
            action(rig)
            error = None
        except (ForbiddenError, InvalidError, RefusedError) as refusal:
            # A private refusal's words go to its own seat alone.
            public = getattr(refusal, "seat", None) in (None, self.seat)
            error = (type(refusal), str(refusal) if public else None)
        finally:
            logging.getLogger().removeHandler(log)
        topics = [topic["id"] for topic in table.table()["topics"]]
        return {
            "error": error,
            "log": log.messages,
            "loudspeaker": [each for each in ears.utterances if each.seat in (None, self.seat)],
            "sounds": list(ears.sounds),
            "MQTT": [list(ears.states), list(ears.tables), list(ears.lines)],
            "state": [table.state(who) for who in viewers],
            "speech": [table.speech(who, after) for who, after in zip(viewers, last_ids, strict=True)],
            "journal": [table.journal(who) for who in viewers],
            "questions": [table.ask(who, topic) for who in viewers for topic in topics],
        }


class _Log(logging.Handler):
    def __init__(self):
        super().__init__()
        self.messages = []

    def emit(self, record):
        self.messages.append(record.getMessage())
