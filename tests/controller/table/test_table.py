"""The table's front door: its queue, its watchers, and those who cannot hear it."""

from threading import Event

import pytest

from controller.table.origin import Origin
from controller.table.ports import Role
from tests.controller.table.positions import health, position
from tests.support.table import Ears, Rig

STOPS = {
    "key": lambda table, _: table.press("stop"),
    "typed": lambda table, _: table.enter(" Stop "),
    "card": lambda table, uid: table.scan(Role.PLAY, uid),
}


@pytest.mark.parametrize("way", STOPS)
def test_stop_does_not_wait_for_a_busy_table_and_also_cuts_what_was_queued_before_it(rig, way):
    rig.start(position=position())
    card, busy, free = rig.enroll("stop"), Event(), Event()
    rig.restart()
    rig.ears.say = lambda _: (busy.set(), free.wait())
    try:
        rig.table.press("repeat")
        assert busy.wait(30)
        stop = STOPS[way](rig.table, card)
        assert rig.ears.stops == 1 and not stop.done()
    finally:
        free.set()
    stop.result()
    assert rig.ears.stops == 2


@pytest.mark.parametrize("method", ["on_speech", "on_state", "on_table"])
def test_a_watcher_s_exception_is_logged_and_the_other_watchers_and_the_game_go_on(tmp_path, caplog, method):
    broken, later = Ears(), Ears()
    setattr(broken, method, lambda _: 1 / 0)
    with Rig(tmp_path, [broken, later]) as rig:
        rig.start(position=position())
        rig.answer("red-archer")
        assert health(rig) == [2] and later.states[-1] == rig.state
        assert (later.lines, later.states, later.tables) == (rig.ears.lines, rig.ears.states, rig.ears.tables)
    assert "ZeroDivisionError" in caplog.text


def test_a_loudspeaker_that_comes_late_hears_where_the_game_stands_and_what_is_asked(rig):
    rig.start(position=position())
    rig.answer("green")
    before = rig.state
    rig.heard()
    rig.table.recap()
    assert rig.state == before
    said = rig.heard()
    assert "Ann" in said and "Keep" in said and "green" in said and before["prompt"]["text"] in said


def test_a_loudspeaker_that_comes_late_is_spoken_to_even_with_no_game(rig):
    rig.heard()
    rig.table.recap()
    assert rig.state["prompt"] is None and rig.heard()


@pytest.mark.parametrize("keys", [["select"], ["next"], ["previous"], ["1"], ["2"], ["next", "select"] * 3])
def test_keys_do_nothing_at_a_private_prompt_that_nobody_can_hear_and_say_what_is_missing(rig, keys):
    rig.start("kastles", position={"hands": [["water", "spy"], ["moat"]]})
    before = rig.table.state(Origin(1))
    for key in keys:
        said = rig.press(key)
        assert "Ann" in said and "phone" in said and "earphone" in said
    assert rig.table.state(Origin(1)) == before
    rig.table.claim(1)
    rig.press("select")
    assert rig.state["revision"] > before["revision"]


def test_nor_do_they_act_once_the_seat_s_earphone_is_unplugged(rig):
    rig.start("kastles", position={"hands": [["water", "spy"], ["moat"]]})
    rig.ears.earphones.add(1)
    rig.press("menu")
    rig.pick("phones", "earphone-1")
    rig.ears.earphones.clear()
    before = rig.state
    assert "earphone" in rig.press("select")
    assert rig.state == before


def test_nobody_is_told_to_give_a_computer_an_earphone(rig):
    rig.start("citadels", [{"name": "Cog", "seat": "computer"}, "Bo"], chance={"cards": "table"})
    while not rig.table._parts.games.game.private_to:
        rig.answer(rig.options[0])
    for said in (rig.press("next"), rig.lay("king")):
        assert "Cog is a computer" in said and "earphone" not in said


def test_a_card_that_is_laid_needs_no_earphone(rig):
    rig.start("kastles", position={"hands": [["moat", "spy"], ["moat"]]})
    rig.lay("moat")
    assert rig.view["kastles"][0]["moat"]
