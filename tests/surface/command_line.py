"""Commands and flags, the settings file, and the tag file."""

import csv
import dataclasses
import json
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints

from controller.cli.arguments import parser
from controller.settings import Settings
from tests.fixtures.showing import command_line
from tests.support.process import tablecrier
from tests.surface.facts import shape

_FLAG_DEFAULTS = ("table", "web.host", "web.port", "mqtt.url", "mqtt.port", "speech.output")
_TAG_FILES = (
    "uid,game,piece\n04A1B2C3D4E580,castle-panic,orc",
    "uid,game,piece,boulders,red_dot,alias,version\n04A1B2C3D4E581,kastles,water,3,yes,04A1B2C3D4E582,1",
)


def survey(facts, folder, _released):
    describe_command(facts, parser(), "tablecrier")
    describe_settings(facts, Settings)
    results = json.loads(tablecrier("simulate", "kids-citadels", "--games", 1, "--json").stdout)
    facts.offer("simulate --json", *shape(results))
    for text in _TAG_FILES:
        (folder / "in.csv").write_text(text)
        command_line(folder / "data", "tags", "import", folder / "in.csv")
    command_line(folder / "data", "tags", "export", folder / "out.csv")
    facts.offer("tag file", *next(csv.reader((folder / "out.csv").read_text("utf-8-sig").splitlines())))


def describe_command(facts, command, name):
    facts.demand(f"{name} needs")
    place = 0
    for action in command._actions:
        if action.nargs == "A...":
            facts.offer(name, *action.choices)
            for word, inner in action.choices.items():
                describe_command(facts, inner, f"{name} {word}")
            continue
        place += not action.option_strings
        for flag in action.option_strings or [f"argument {place}"]:
            facts.offer(name, f"{flag} {'alone' if action.nargs == 0 else 'with a value'}")
            facts.offer(name, *(f"{flag} {choice}" for choice in action.choices or ()))
            if action.nargs != 0 and action.default is not None:
                facts.offer(name, f"{flag} is {action.default} by default")
            if action.required:
                facts.demand(f"{name} needs", flag)


def describe_settings(facts, section, prefix=""):
    subject, hints = f"settings [{prefix.rstrip('.')}]", get_type_hints(section)
    facts.demand(f"{subject} needs")
    for field in dataclasses.fields(section):
        if field.default is field.default_factory is dataclasses.MISSING:
            facts.demand(f"{subject} needs", field.name)
        if prefix + field.name in _FLAG_DEFAULTS:
            facts.offer(subject, f"{field.name} is {field.default!r} by default")
        for kind in _written_as(facts, hints[field.name], prefix + field.name):
            facts.offer(subject, f"{field.name} as {kind}")


def _written_as(facts, hint, key):
    if get_origin(hint) in (Union, UnionType):
        return [
            kind for each in get_args(hint) if each is not NoneType for kind in _written_as(facts, each, key)
        ]
    if get_origin(hint) is tuple:
        return [f"list of {kind}" for kind in _written_as(facts, get_args(hint)[0], key)]
    if dataclasses.is_dataclass(hint):
        describe_settings(facts, hint, f"{key}.")
        return ["section"]
    if issubclass(hint, Enum):
        return [repr(choice.value) for choice in hint]
    return {Path: ["str"], float: ["float", "int"]}.get(hint, [hint.__name__])
