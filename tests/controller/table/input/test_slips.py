"""A slip of the finger costs nothing, and each thing has one number."""

import pytest

from tests.controller.table.positions import ORC, REAL, TROLL, position

PIT = {"task": "pit", "committed": ["wood"]}


def test_one_select_too_many_after_read_back_ends_no_turn(rig):
    rig.start(position=position())
    before = rig.state
    rig.press("menu")
    rig.pick("mend", "read-back")
    while rig.menu:
        rig.press("select")
    assert rig.press("select") == "Nothing is chosen yet. Select again takes Done."
    assert rig.state == before
    rig.press("select")
    assert rig.view["seat"] == 2


@pytest.mark.parametrize("presses", [("ask", "select"), ("ask", "4"), ("menu", "2"), ("menu", "7", "2")])
def test_nor_after_any_other_menu(rig, presses):
    rig.start(position=position())
    rig.lay("red-archer")
    rig.press(*presses, "select")
    assert rig.view["seat"] == 1


def test_nor_after_a_phone_has_closed_the_menu_by_moving(rig):
    rig.start(position=position())
    rig.press("menu")
    rig.answer("red-archer")
    rig.press("select")
    assert rig.view["seat"] == 1


def test_a_double_press_on_a_target_ends_no_turn_but_a_second_press_does(rig):
    rig.start(position=position(monsters=[TROLL, ORC]))
    rig.lay("red-archer")
    rig.press("select", "select")
    assert rig.view["seat"] == 1
    rig.lay("red-archer")
    rig.press("select")
    rig.wait(1)
    rig.press("select")
    assert rig.view["seat"] == 2


def test_the_key_8_cancels_the_task_only_when_select_confirms(rig):
    rig.start(position=position(engineer=PIT))
    assert "That gives up the Pit, and the Wood paid for it. Select confirms." in rig.press("8", "8")
    assert rig.view["engineer"] == PIT
    rig.press("select")
    assert rig.view["engineer"]["task"] is None


@pytest.mark.parametrize("phase", ["draw-up", "draw-monsters"])
@pytest.mark.parametrize("digit", "0159")
def test_a_stray_digit_is_never_a_real_draw(rig, phase, digit):
    rig.start(position=position(hand=[], phase=phase), chance=REAL)
    before = rig.state
    assert rig.press(digit)
    assert rig.state == before


def test_a_forgotten_done_gets_one_gentle_reminder(rig):
    rig.start(position=position(), chance=REAL)
    rig.lay("red-archer")
    assert rig.wait(20) == ""
    assert rig.wait(15) == "Ann, when you have finished, lay a Monster token, or choose Done."
    assert rig.wait(100) == ""


def test_a_card_has_its_slots_number_in_every_list_and_a_pressed_number_is_said_back(rig):
    rig.start(position=position(hands=[["tar", "wood", "red-archer"], ["rope"]], slots=[[2, 4, 5], [1]]))
    assert rig.table.table()["keys"]["red-archer"] == "15"
    assert rig.press("2").startswith(
        "Choice 2, Discard and draw. Discard which card? Choice 2, Tar. Choice 4, Wood."
    )
    assert rig.press("5").startswith("Choice 5, Red Archer. Ann discards a Red Archer.")


def test_a_seat_has_its_own_number_in_every_list(rig):
    rig.start(players=["Ann", "Bo", "Cy"], position={"seat": 2})
    assert rig.press("trade").endswith("Choice 3, Cy. Choice 1, Ann.")


def test_the_numbers_of_a_private_prompt_stay_private(rig):
    rig.start("citadels", ["Ann", "Bo"])
    rig.give_earphone(1)
    assert rig.table.table()["keys"] == {}
    assert not any(f"Choice {digit}," in rig.press(digit) for digit in "12345678")


def test_an_answer_that_brings_no_news_still_says_whose_go_it_is(rig):
    players = [{"name": name, "seat": "trusted"} for name in ("Ann", "Bo")]
    rig.start("wizards-tower", players, chance=REAL, position={"monsters": [TROLL]})
    assert "Bo, play one" in rig.lay("stand-together")
    assert "Ann's turn" in rig.press("done")
