import pytest

from controller.table.api import RefusedError
from controller.table.origin import Origin
from engines.core.errors import InvalidError
from tests.controller.table.positions import position


def test_before_any_game_the_state_is_empty(rig):
    assert rig.state == {"revision": 0, "game": None, "result": None, "prompt": None, "view": None}


def test_a_faulty_request_gives_every_reason_and_keeps_the_running_game(rig):
    rig.start(position=position())
    before = rig.state
    players = [{"name": "x" * 41, "seat": "trusted"}, "Bo\x1b[2J", *"ABCDE"]
    with pytest.raises(InvalidError) as refusal:
        rig.start(players=players, options={"master-slayer": "yes", "speed": True})
    assert [reason.split(". It has")[0] for reason in refusal.value.reasons][1:] == [
        "The name of seat 1 is longer than 40 characters.",
        "Seat 1 is trusted, which needs table cards.",
        "The name of seat 2 has a control character.",
        "The option master-slayer is true or false.",
        "Engines of War has no option 'speed'",
    ]
    assert "1 to 6 players, not 7" in refusal.value.reasons[0]
    assert rig.state == before


def test_an_impossible_position_leaves_no_trace(rig):
    with pytest.raises(InvalidError, match="9"):
        rig.start(position={"towers": [9]})
    assert not list(rig.folder.glob("games/*"))


def test_games_differ_unless_they_are_seeded(rig):
    def deal(seed):
        rig.start(seed=seed)
        return rig.view["hands"]

    assert deal(7) == deal(7) != deal(8)
    assert deal(None) != deal(None)


def test_computer_seats_play_until_a_person_is_asked(rig):
    rig.start(players=[{"seat": "computer"}, "Bo"])
    assert rig.state["prompt"]["seat"] == 2
    rig.start(players=[{"seat": "computer"}])
    assert rig.state["result"] is not None


def test_a_seat_is_claimed_once_and_its_key_lasts_for_that_game(rig):
    rig.start(players=["Ann", {"seat": "computer"}])
    key = rig.table.claim(1)
    assert "Ann" in rig.heard()
    for seat, reason in [(1, "taken"), (2, "computer"), (3, "no seat 3")]:
        with pytest.raises(RefusedError, match=reason):
            rig.table.claim(seat)
    rig.restart()
    assert rig.table.identify(key) == Origin(1)
    rig.start()
    assert rig.table.identify(key) is None


def test_a_seat_is_released_only_by_a_press_at_the_table(rig):
    rig.start()
    key = rig.table.claim(1)
    rig.press("menu")
    rig.pick("phones")
    with pytest.raises(RefusedError, match="press at the table"):
        rig.table.choose(rig.host, "release-1", None)
    rig.press("menu")
    assert "released" in rig.pick("phones", "release-1")
    assert rig.table.identify(key) is None


def test_players_of_one_name_are_told_apart_by_their_seats(rig):
    assert "Ann 1's turn" in rig.start(players=["Ann", "Bo", "ann"])
    assert [player["name"] for player in rig.table.table()["players"]] == ["Ann 1", "Bo", "ann 3"]
