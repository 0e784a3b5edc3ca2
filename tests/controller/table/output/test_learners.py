"""The guide follows the player."""

import pytest

from engines.core.errors import InvalidError

HIT, AIM, TIP = "A hit card takes 1 health", "You win together", "Next reads all that you can do"
POSITION = {
    "hands": [["red-archer"] * 2, ["red-archer"]],
    "monsters": [{"kind": "troll", "arc": 1, "ring": "archer"}],
}


def start(rig, *players, earphones=(), seat=1):
    said = rig.start("castle-panic", players, position=POSITION | {"seat": seat})
    for each in earphones:
        rig.give_earphone(each)
    rig.ears.utterances.clear()
    rig._heard = 0
    return said


def taught(rig, words):
    """Where each hearing went: a seat, or None for the room."""
    return [each.seat for each in rig.ears.utterances if words in each.text]


def set_own(rig, seat):
    rig.press("menu")
    return rig.pick("settings", "own-guide", f"seat-{seat}")


@pytest.fixture
def club(rig):
    """Ann and Bo have played before."""
    rig.start("castle-panic", ["Ann", "Bo"])
    return rig


def test_a_newcomer_among_regulars_is_taught_in_their_own_channel_and_nobody_else_is(club):
    opening = start(club, "Ann", "Cy", earphones=(1, 2))
    assert "The guide is on for Cy" in opening and AIM not in opening and TIP not in opening
    club.lay("red-archer", "red-archer")
    club.answer("done")
    assert (taught(club, HIT), taught(club, AIM), taught(club, TIP)) == ([2], [2], [2])


def test_what_they_have_heard_is_remembered_by_name_in_any_seat_and_after_a_restart(club):
    start(club, "Ann", "Cy", earphones=(2,))
    club.lay("red-archer")
    club.restart()
    assert "The guide is on" not in start(club, "Cy", "Bo", earphones=(1,))
    club.lay("red-archer")
    club.answer("done")
    assert (taught(club, HIT), taught(club, "All Monsters move at the same moment")) == ([], [1])


def test_with_no_channel_the_room_hears_it_only_on_the_newcomers_own_go(club):
    start(club, "Ann", "Cy")
    assert HIT not in club.lay("red-archer")
    opening = start(club, "Ann", "Cy", seat=2)
    assert AIM in opening and TIP in opening
    assert HIT in club.lay("red-archer")


@pytest.mark.parametrize("cards", ["table", "virtual"])
def test_only_a_player_with_real_cards_is_told_to_lay_them(club, cards):
    opening = club.start("castle-panic", ["Cy", "Ann"], position=POSITION, chance={"cards": cards})
    assert TIP in opening and ("Lay a card on the play pad" in opening) == (cards == "table")


def test_strangers_together_follow_the_tables_setting(club):
    assert "guide" not in start(club, "Cy", "Di")
    assert HIT not in club.lay("red-archer")


def test_the_tables_guide_tells_the_room_once_but_gives_each_earphone_its_own_tips(club):
    start(club, "Ann", "Bo", earphones=(1, 2))
    club.press("menu")
    club.pick("settings", "guide")
    club.lay("red-archer", "red-archer")
    club.answer("done")
    assert (taught(club, HIT), taught(club, TIP)) == ([None], [1, 2])


def test_what_an_earlier_release_taught_stays_taught_but_not_for_a_newcomer(club):
    club.table._queue.wait_for(
        lambda: club.table._parts.records.prefer(guided=True, taught=("castle-panic:hit",))
    )
    club.restart()
    start(club, "Ann", "Cy", earphones=(1, 2))
    club.lay("red-archer")
    assert taught(club, HIT) == [2]


def test_it_is_turned_on_and_off_for_one_player_from_the_menu_or_their_phone(club):
    start(club, "Ann", "Cy", earphones=(2,))
    assert set_own(club, 2).endswith("The guide is off for Cy.")
    ann, settings = club.claim(1), club.table.screens.listening.settings
    assert settings(ann, own_guide=True)["own_guide"] and not settings(ann)["guide"]
    club.lay("red-archer")
    assert taught(club, HIT) == []
    assert any(HIT in line["text"] for line in club.table.speech(ann, 0))
    with pytest.raises(InvalidError, match="seat key"):
        settings(club.host, own_guide=True)


def test_turning_the_tables_guide_off_silences_a_newcomers_too(club):
    start(club, "Ann", "Cy", earphones=(2,))
    for _ in range(2):
        club.press("menu")
        club.pick("settings", "guide")
    club.lay("red-archer")
    assert taught(club, HIT) == []
