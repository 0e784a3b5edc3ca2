"""Every release's surface is still offered. When a test fails here, mend the program, not the record."""

from dataclasses import make_dataclass
from unittest import mock

import pytest
from fastapi import FastAPI
from pydantic import create_model

from controller.cli.arguments import parser
from controller.table.commands import COMMANDS
from engines.catalog import GAMES
from tests.surface import games
from tests.surface.command_line import describe_command, describe_settings
from tests.surface.facts import Facts
from tests.surface.network import describe_openapi
from tests.surface.record import AREAS, RELEASED, survey

FIRST = RELEASED / "0.1.0"


def described(describe, *arguments):
    describe(facts := Facts(), *arguments)
    return facts


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda path: path.name)
def test_all_that_was_released_is_still_offered(release, area):
    released = Facts.read(release / f"{area}.json")
    assert released.offered
    breaks = survey(area, released).breaks(released)
    assert not breaks, "\n".join(breaks)


def api(request=None, reply=None, path="/answer"):
    fields = {"option": (str, ...), "revision": (int, 0)} | (request or {})
    body = create_model("Body", **{name: field for name, field in fields.items() if field})

    def answer(body: body):
        """Only its description is used."""

    app = FastAPI()
    app.post(path, response_model=create_model("Reply", **(reply or {"seat": (int, ...)})))(answer)
    return described(describe_openapi, app.openapi())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"path": "/reply"}, "routes: POST /answer was released, and is gone"),
        ({"request": {"revision": None}}, "body.revision as integer was released"),
        ({"request": {"option": (int, ...)}}, "body.option as string was released"),
        ({"request": {"revision": (int, ...)}}, "POST /answer body needs: revision is new"),
        ({"request": {"seat": (int, ...)}}, "POST /answer body needs: seat is new"),
        ({"reply": {"player": (int, ...)}}, "seat as integer was released"),
        ({"reply": {"seat": (int, 1)}}, "seat always was released"),
        ({"reply": {"seat": (int | None, ...)}}, "seat may be: null is new"),
    ],
)
def test_a_change_to_a_route_is_caught(change, message):
    assert message in "\n".join(api(**change).breaks(api()))


def test_additions_break_nothing():
    wider = api({"seat": (int, 1), "option": (str | int, "")}, {"seat": (int, ...), "turn": (int, ...)})
    assert wider.breaks(api()) == []


def test_a_changed_default_and_a_needed_flag_or_setting_are_caught():
    old, new = parser(), parser()
    old.add_argument("--pace", default=1)
    new.add_argument("--pace", default=2, required=True)
    assert described(describe_command, new, "it").breaks(described(describe_command, old, "it")) == [
        "it: --pace is 1 by default was released, and is gone or has changed.",
        "it needs: --pace is new, and a user of the release does not allow for it.",
    ]
    old, new = make_dataclass("Old", [("pin", int, 1)]), make_dataclass("New", [("pin", str)])
    assert len(described(describe_settings, new).breaks(described(describe_settings, old))) == 2


def test_a_lost_command_and_a_menu_that_has_moved_are_caught():
    released = Facts.read(FIRST / "menus.json")
    released.offer("with kastles: menu > elsewhere > speech", "faster")
    with mock.patch.dict(COMMANDS):
        del COMMANDS["later"]
        breaks = survey("menus", released).breaks(released)
    subjects = [line.rpartition(": ")[0] for line in breaks if "command-cards" not in line]
    assert subjects == ["commands", "command cards", "with kastles: menu > elsewhere > speech"]


def test_what_play_never_shows_is_caught(monkeypatch):
    monkeypatch.setattr(games, "_MOST_GAMES", 2)
    monkeypatch.setattr(games, "GAMES", {"kastles": GAMES["kastles"]})
    released = Facts({"kastles in play, view": ["deck as number", "deck as array"]})
    assert survey("games", released).breaks(released) == [
        "kastles in play, view: deck as array was released, and is gone or has changed."
    ]
