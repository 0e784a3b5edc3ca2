"""A game is saved, the program changes, and the game is opened again."""

import json
import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace

import pytest

from controller.cli import main
from engines.castle_panic.rules.referee import Referee
from engines.castle_panic.state import UPGRADES
from engines.catalog import GAMES
from engines.core.prompt import DONE, ask, named
from engines.core.versions import renamed
from tests.controller.table.positions import ORC, TROLL, health, position
from tests.fixtures import showing
from tests.support.play import game_of

TODAY = Referee.act


async def wounds_first(self, state, tell):
    """The same questions, with another result."""
    state.monsters[0].health = 1
    await TODAY(self, state, tell)


async def asks_first(self, state, tell):
    """Other questions, so the stored answers no longer fit."""
    await ask("action", state.turn.seat, named([DONE]))
    await TODAY(self, state, tell)


@pytest.fixture
def change(rig, monkeypatch):
    """Installs other rules. Returns what the table says as it starts."""

    def install(act):
        monkeypatch.setattr(Referee, "act", act)
        return rig.restart()

    return install


@pytest.fixture
def archer(rig):
    """The tag of a Red Archer, which has been laid and waits for its target."""
    rig.start(position=position(monsters=[TROLL, ORC]))
    rig.scan(uid := rig.enroll("red-archer"))
    assert "m2" in rig.options
    return uid


def resume(rig, change, act):
    return change(act)


def resume_from_the_menu(rig, change, act):
    waiting = rig.state
    rig.start("kastles")
    change(act)
    rig.press("menu")
    said = rig.pick("game", "resume")
    return said if rig.state["game"] == waiting["game"] else rig.pick(rig.menu["items"][0]["id"])


def undo(rig, change, act):
    rig.answer("m2")
    change(act)
    return rig.press("undo")


def redo(rig, change, act):
    rig.press("undo")
    change(act)
    return rig.press("redo")


each_way = pytest.mark.parametrize("reach", [resume, resume_from_the_menu, undo, redo])


def warns(said):
    return "rules have" in said


@each_way
def test_nothing_is_said_of_the_rules_while_they_are_the_same(rig, change, archer, reach):
    before = game_of(rig.state)
    assert not warns(reach(rig, change, TODAY))
    assert game_of(rig.state) == before


@each_way
def test_an_action_that_comes_out_differently_is_told_once_with_what_differs(rig, change, archer, reach):
    said = reach(rig, change, wounds_first)
    assert warns(said) and "differently" in said and "Troll" in said
    assert health(rig) == [1, 2] and "m2" in rig.options
    assert not warns(rig.restart())


@each_way
def test_an_action_that_must_start_again_is_told_once_and_takes_the_same_card(rig, change, archer, reach):
    said = reach(rig, change, asks_first)
    assert warns(said) and "again" in said
    assert rig.options == [DONE] and not rig.table.table()["can"]["back"]
    assert not warns(rig.restart())
    rig.answer(DONE)
    rig.scan(archer)
    assert "m2" in rig.options


def test_an_action_that_a_correction_asks_again_takes_the_same_card(rig, archer):
    rig.press("correct", "hand", "seat-2", "add", "brick")
    assert rig.state["prompt"]["kind"] == "action"
    rig.scan(archer)
    assert "m2" in rig.options


def test_a_change_is_told_even_if_the_action_has_had_no_answer_yet(rig, change):
    rig.start(position=position())
    assert warns(change(wounds_first))


def test_a_new_question_between_actions_is_simply_asked(rig, change):
    rig.start(position=position())
    assert not warns(change(asks_first))
    assert rig.options == [DONE]


def test_a_changed_hidden_hand_is_told_to_its_holder_alone(rig, change):
    async def swaps_a_card(self, state, tell):
        state.racks[1][0] = "barbarian"
        await TODAY(self, state, tell)

    rig.start(position=position(monsters=[TROLL, ORC]), options={"friends-close": True})
    rig.lay("red-archer")
    said = change(swaps_a_card)
    ann, bo = (str(rig.table.speech(replace(rig.host, seat=seat), 0)) for seat in (1, 2))
    assert warns(said) and "Barbarian" in bo and "Barbarian" not in ann + said


def replayed(rig, tmp_path, capsys):
    showing.command_line(rig.folder, "export", tmp_path / "game.json")
    assert main(["replay", str(tmp_path / "game.json"), "--config", "/dev/null"]) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize("act", [TODAY, wounds_first, asks_first])
def test_a_replay_points_out_what_plays_differently(rig, archer, act, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(Referee, "act", act)
    assert ("differently" in replayed(rig, tmp_path, capsys)) == (act is not TODAY)


def rewrite_saves(rig, edit):
    with closing(sqlite3.connect(rig.folder / "games/1.sqlite")) as database, database:
        for number, packed in database.execute("SELECT number, step FROM steps").fetchall():
            step = json.loads(zlib.decompress(packed))
            edit(step["save"])
            packed = zlib.compress(json.dumps(step).encode())
            database.execute("UPDATE steps SET step = ? WHERE number = ?", (packed, number))


def test_a_save_that_does_not_hold_what_was_announced_still_shows_an_action_that_now_ends_early(
    rig, change, archer
):
    """The first release stored only the answers."""

    async def slays_the_orc_first(self, state, tell):
        del state.monsters[1:]
        await TODAY(self, state, tell)

    rewrite_saves(rig, lambda save: save.pop("reached"))
    assert not warns(change(TODAY))
    said = change(slays_the_orc_first)
    assert warns(said) and health(rig) == [2] and "Troll" in said


def test_resume_undo_redo_and_replay_all_upgrade_the_state(rig, archer, monkeypatch, tmp_path, capsys):
    def as_last_version(save):
        for state in filter(None, (save["checkpoint"], (save["reached"] or {}).get("state"))):
            state["enemies"] = state.pop("monsters")
            state["version"] -= 1

    aiming = game_of(rig.state)
    rig.answer("m2")
    hit = game_of(rig.state)
    rewrite_saves(rig, as_last_version)
    monkeypatch.setattr(Referee, "upgrades", (*UPGRADES[:-1], renamed(enemies="monsters")))
    for act, expected in (
        (rig.restart, hit),
        (lambda: rig.press("undo"), aiming),
        (lambda: rig.press("redo"), hit),
    ):
        assert not warns(act())
        assert game_of(rig.state) == expected
    printed = replayed(rig, tmp_path, capsys)
    assert "Orc" in printed and "differently" not in printed


def test_a_state_of_a_later_release_is_refused_and_kept(rig, archer):
    rewrite_saves(rig, lambda save: save["checkpoint"].update(version=len(UPGRADES) + 2))
    assert "needs a newer tablecrier" in rig.restart()
    rewrite_saves(rig, lambda save: save["checkpoint"].update(version=len(UPGRADES) + 1))
    rig.restart()
    assert "m2" in rig.options


def test_a_new_default_for_an_option_is_for_new_games_alone(rig, monkeypatch):
    def make_short_the_default(short):
        options = GAMES["citadels"].options
        monkeypatch.setitem(options, "short", replace(options["short"], default=short))

    for before, after in ((False, True), (True, False)):
        make_short_the_default(before)
        rig.start("citadels")
        make_short_the_default(after)
        rig.restart()
        assert rig.view["goal"] == (7 if before else 8)
