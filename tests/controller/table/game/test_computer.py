"""Computer seats at the table."""

from threading import Event

import pytest

from controller.table.ports import Role
from engines.core import player
from tests.support.play import game_of

PAIR = ["Ann", {"seat": "computer", "level": "strong"}]


def levels(rig):
    return [seat.level for seat in rig.table._parts.games.game.setup.seats[1:]]


@pytest.mark.parametrize(("game", "usual"), [("kastles", "strong"), ("kids-citadels", "easy")])
def test_each_computer_seat_has_a_level_which_same_again_keeps(rig, game, usual):
    rig.start(game, ["Ann", {"seat": "computer", "level": None}, {"seat": "computer", "level": "normal"}])
    assert levels(rig) == [usual, "normal"]
    rig.table.again(rig.host)
    assert levels(rig) == [usual, "normal"]


def test_new_game_offers_the_level_by_ear(rig):
    rig.press("menu")
    assert "Computer 2's level: strong" in rig.pick("new", "kastles", "by-ear", "2", "tracked", "computer")
    rig.pick("level-2", "easy", "start")
    assert levels(rig) == ["easy"]


def test_stop_looks_and_questions_are_answered_while_it_thinks_and_moves_wait_their_turn(rig, monkeypatch):
    rig.start(players=PAIR)
    troll, thinking, go_on, search = rig.table.fresh_tag("troll"), Event(), Event(), player.search

    def slowly(*what, **how):
        thinking.set()
        assert go_on.wait(60)
        return search(*what, **how)

    monkeypatch.setattr(player, "search", slowly)
    ended = rig.table.press("done")
    assert thinking.wait(60)
    undone = rig.table.press("undo")
    assert rig.press("ask", "1", "select").endswith(
        "Ann's turn. Play a card, or choose Done. For more, ask the same again."
    )
    assert rig.scan(troll, role=Role.LOOK).startswith("Troll.")
    assert rig.table.ask(rig.host, "keep")[0] == "The Keep faces red."
    rig.press("stop")
    assert rig.ears.stops and not ended.done() and not undone.done()
    go_on.set()
    undone.result()
    assert rig.view["turn_number"] == 1 and rig.table.table()["can"]["redo"]


def test_a_stored_game_resumes_and_undoes_though_the_player_has_changed(rig, monkeypatch):
    rig.start(players=PAIR)
    states = [game_of(rig.state)]
    for _ in range(3):
        rig.answer(rig.options[0])
        states.append(game_of(rig.state))
    monkeypatch.setattr(player, "search", lambda *_, **__: None)
    assert "corrected" not in rig.restart()
    for state in reversed(states):
        assert game_of(rig.state) == state
        rig.press("undo")
