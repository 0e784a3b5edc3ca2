"""A data folder that a later release has used, and that this one only partly understands."""

import json
import shutil
import zlib
from contextlib import closing

import pytest

from controller.table.ports import Role
from controller.table.storage.database import reading
from controller.table.storage.players import Player, Players
from controller.table.storage.records import Records, Tag
from tests.controller.table.storage.files import GAME, RECORDS, change
from tests.support.play import contents, game_of, play
from tests.support.table import Rig


def set_fact(path, name, value):
    change(path, "REPLACE INTO facts VALUES (?, ?)", name, json.dumps(value))


def fact(path, name):
    with reading(path) as reader:
        return reader.fact(name)


def in_setup(**fields):
    return lambda data: set_fact(data / GAME, "setup", fact(data / GAME, "setup") | fields)


def in_step(edit):
    def rewrite(data):
        number = fact(data / GAME, "current")
        with reading(data / GAME) as reader:
            [(packed,)] = reader.rows("SELECT step FROM steps WHERE number = ?", number)
        edit(step := json.loads(zlib.decompress(packed)))
        change(
            data / GAME, "REPLACE INTO steps VALUES (?, ?)", number, zlib.compress(json.dumps(step).encode())
        )

    return rewrite


NEWER = {
    "format": lambda data: change(data / GAME, "PRAGMA user_version = 99"),
    "backup's format": lambda data: change(data / "games/1.backup", "PRAGMA user_version = 99"),
    "game": in_setup(game="chess"),
    "option": in_setup(options={"dragons": True}),
    "field of the setup": in_setup(weather="rain"),
    "kind of seat": in_setup(seats=[{"name": "Ann", "kind": "remote"}]),
    "field of a step": in_step(lambda step: step.update(mood="grim")),
    "state": in_step(lambda step: step["save"]["checkpoint"].update(version=99)),
}


@pytest.mark.parametrize("newer", NEWER)
def test_a_newer_game_is_named_and_left_untouched_and_resumes_after_an_upgrade(
    stopped, played, states, newer
):
    NEWER[newer](stopped)
    before = contents(stopped / "games")
    with Rig(stopped) as rig:
        said = rig.heard()
        assert "Engines of War with Ann and Bo, needs a newer" in said and "The table is ready" in said
        resting = rig.state["revision"]
    assert contents(stopped / "games") == before
    shutil.copytree(played[0] / "stopped/games", stopped / "games", dirs_exist_ok=True)
    with Rig(stopped) as rig:
        assert game_of(rig.state) == game_of(states[-1])
        assert rig.state["revision"] > resting > states[-1]["revision"]


@pytest.mark.parametrize("list_is_lost", [False, True])
def test_other_games_are_played_beside_a_newer_one(stopped, list_is_lost):
    NEWER["game"](stopped)
    before = contents(stopped / "games")
    for name in (RECORDS, "table.backup") if list_is_lost else ():
        (stopped / name).unlink()
    with Rig(stopped) as rig:
        rig.start("castle-panic")
        play(rig, 1)
        rig.press("menu")
        assert "needs a newer tablecrier" in rig.pick("game", "resume", "game-1")
        assert rig.restart().startswith("Resuming Castle Panic")
    assert contents(stopped / "games").items() > before.items()


@pytest.mark.parametrize(
    "unknown",
    [
        {"pitch": 3},
        {"verbosity": "chatty"},
        {"volume": "loud"},
        {"volume": -1},
        {"taught": [1]},
        {"guided": None},
    ],
    ids=str,
)
def test_an_unknown_preference_is_named_once_and_kept(stopped, states, unknown):
    set_fact(stopped / RECORDS, "preferences", {"rate": 200, **unknown})
    with Rig(stopped) as rig:
        assert f"does not understand what is saved for {next(iter(unknown))}," in rig.heard()
        assert rig.state == states[-1]
        assert (rig.ears.settings["rate"], rig.ears.settings["volume"]) == (200, 80)
        rig.press("faster")
        assert rig.restart().startswith("Resuming")
    assert fact(stopped / RECORDS, "preferences").items() >= {"rate": 230, **unknown}.items()


def test_setting_a_preference_replaces_its_unknown_value(stopped):
    set_fact(stopped / RECORDS, "preferences", {"volume": "loud"})
    with Rig(stopped) as rig:
        rig.press("louder")
        rig.restart()
        assert rig.ears.settings["volume"] == 90


def test_a_players_unknown_preferences_are_kept_beside_the_known_ones(stopped):
    stored = {"verbosity": "chatty", "pitch": 3, "volume": "loud", "rate": 200}
    set_fact(stopped / RECORDS, "players", {"Ann": stored})
    with closing(Records(stopped)) as records:
        players = Players(records.database)
        assert players.named("Ann") == Player(rate=200)
        players.remember("Ann", rate=230)
    assert fact(stopped / RECORDS, "players") == {"Ann": stored | {"rate": 230}}


def test_the_tags_and_tagging_of_an_unknown_game_are_kept_and_do_no_harm(stopped):
    pawn = Tag("04AABBCCDDEEFF", "chess", "pawn")
    with closing(Records(stopped)) as records:
        records.change_tags([pawn])
    set_fact(stopped / RECORDS, "tagging", {"game": "chess", "guided": True, "side": "white"})
    set_fact(
        stopped / RECORDS, "torn", [{"game": "chess", "piece": "x", "dead": 1, "suspects": [], "age": 1}]
    )
    with Rig(stopped) as rig:
        assert "chess" in rig.scan(pawn.uid, role=Role.LOOK)
        rig.start("kastles")
        rig.press("menu")
        assert "fault" not in rig.pick("tags")
    with closing(Records(stopped)) as records:
        assert records.tag(pawn.uid) == pawn
