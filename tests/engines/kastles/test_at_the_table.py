"""Kastles on the real table, with tagged cards."""

import pytest

from tests.engines.kastles.friends import PLAYERS, Friends
from tests.support.table import Rig


def play_by_scans(folder, seed):
    with Rig(folder) as rig:
        friends = Friends(rig, seed)
        for _ in range(3000):
            if rig.state["result"]:
                break
            friends.step()
            if not rig.table.table()["can"]["back"]:
                real = [len(hand) for hand in friends.cards.hands.values()]
                assert real == rig.view["hand_sizes"]
        assert len(rig.state["result"]["winners"]) == 1
        return friends.cards.shuffles


def test_a_whole_game_by_scans_refuses_no_card_that_is_really_there(tmp_path):
    assert play_by_scans(tmp_path, seed=2), "the game should outlast the deck"


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path) as rig:
        yield rig


def test_a_nudged_card_is_neither_more_ammo_nor_the_fallen_wall(rig):
    position = {"kastles": [{"catapults": 1}, {"walls": [1, 2]}]}
    rig.start("kastles", [PLAYERS[1], PLAYERS[1]], chance={"cards": "table"}, position=position)
    first, second = rig.enroll("saboteur", "kastles"), rig.enroll("saboteur", "kastles")
    rig.press("fire")
    assert "that makes 5" in rig.scan(first)
    assert "just been used" in rig.scan(first)
    rig.scan(second)
    assert "Turn over" in rig.press("2", "select")
    assert "just been used" in rig.scan(second)


def test_a_game_resumes_in_the_middle_of_an_attack(rig):
    position = {"hands": [["dragon", "moat"], ["wizard"]], "kastles": [{}, {"walls": [1, 2]}]}
    rig.start("kastles", position=position)
    rig.lay("dragon")
    assert "Ann's Dragon is flying at Bo's walls 1 and 2." in rig.restart()
    assert "Bo's Wizard turns Ann's Dragon away" in rig.lay("wizard")


def test_undo_does_not_change_what_a_virtual_wall_was(rig):
    rig.start(
        "kastles", position={"hands": [["flaming-arrow", "moat"], []], "kastles": [{}, {"gunpowder": [1]}]}
    )
    rig.lay("flaming-arrow")
    before, fell = rig.view, rig.press("done")
    rig.press("undo")
    assert rig.view == before
    assert rig.press("done") == fell and "Bo's wall 1 was" in fell
