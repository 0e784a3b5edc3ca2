"""The public surface as plain facts, and what counts as breaking it."""

import json
import re
from collections import defaultdict

_KINDS = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}


class Facts:
    """By subject. What is `offered` may only grow. What a user must `allow_for` may only shrink."""

    def __init__(self, offered=(), allow_for=()):
        self.offered = defaultdict(set, {subject: set(facts) for subject, facts in dict(offered).items()})
        self.allow_for = defaultdict(set, {subject: set(facts) for subject, facts in dict(allow_for).items()})

    def offer(self, subject, *facts):
        self.offered[subject].update(map(str, facts))

    def demand(self, subject, *facts):
        self.allow_for[subject].update(map(str, facts))

    def breaks(self, released):
        """A sentence for each thing that would fail a user of that release."""
        gone = [
            f"{subject}: {fact} was released, and is gone or has changed."
            for subject, facts in released.offered.items()
            for fact in sorted(facts - self.offered.get(subject, set()))
        ]
        return gone + [
            f"{subject}: {fact} is new, and a user of the release does not allow for it."
            for subject, facts in released.allow_for.items()
            for fact in sorted(self.allow_for.get(subject, set()) - facts)
        ]

    @classmethod
    def read(cls, path):
        return cls(**json.loads(path.read_text()))

    def write(self, path):
        """A line for each subject."""
        parts = (
            f'"{name}": {{\n'
            + ",\n".join(
                f"{json.dumps(subject)}: {json.dumps(sorted(facts))}" for subject, facts in part.items()
            )
            + "\n}"
            for name, part in vars(self).items()
        )
        path.write_text("{" + ",\n".join(parts) + "}\n")


def shape(value, path="", names=()):
    """Each field of a JSON value, with its type. Keys that are all numbers or `names` count as data."""
    if value is not None:
        yield f"{path or 'the whole'} as {next(_KINDS[kind] for kind in _KINDS if isinstance(value, kind))}"
    if isinstance(value, dict):
        is_data = all(key in names or re.fullmatch(r"m?\d+", str(key)) for key in value)
        for key, inner in value.items():
            yield from shape(inner, f"{path}.{'*' if is_data else key}".lstrip("."), names)
    elif isinstance(value, list):
        for inner in value:
            yield from shape(inner, f"{path}[]", names)
