from dataclasses import replace

import pytest

from controller.panel.settings import KeepLightSettings
from tests.controller.panel.rig import EVERY_PIN, Heard, Rig

TURN_TO_RED = "Turn the Keep to face red."


def state(facing="red", standing=True, options=("done",), seat=1):
    prompt = {"seat": seat, "options": [{"id": option} for option in options]}
    return {
        "game": "engines-of-war",
        "prompt": prompt,
        "view": {"keep": {"standing": standing, "facing": facing}},
    }


@pytest.fixture
def heard():
    return Heard()


@pytest.fixture
def rig(heard):
    with Rig(heard) as rig:
        rig.turn_keep("red")
        rig.panel.on_state(state())
        rig.wait(5)
        yield rig


def test_a_turn_past_one_color_sends_only_the_color_where_it_settles(rig, heard):
    heard.on_press = lambda color: rig.panel.on_state(state(color))
    rig.turn_keep("green", rest=0.4)
    rig.turn_keep("blue")
    rig.wait(5)
    assert (heard.pressed, heard.notices, rig.keep_light()) == (["blue"], [], ["blue"])


def test_a_forbidden_turn_is_told_to_go_back_and_confirmed_when_it_does(rig, heard):
    rig.turn_keep("green")
    rig.wait(30)
    assert (heard.notices, rig.keep_light()) == ([TURN_TO_RED], ["red"])
    rig.turn_keep("red")
    assert heard.pressed == ["green"]
    assert heard.notices[1:] == ["That is right. The Keep faces red."]


def test_after_an_undo_a_resting_dial_does_not_act_and_is_mentioned_once_a_turn(rig, heard):
    for seat in (1, 1, 2):
        rig.panel.on_state(state("blue", seat=seat))
        rig.wait(5)
    assert (heard.pressed, heard.notices) == ([], ["Turn the Keep to face blue."] * 2)


def test_a_game_that_starts_facing_another_way_says_where_to_turn(heard):
    with Rig(heard) as rig:
        rig.turn_keep("green")
        rig.panel.on_state(state())
        rig.wait(5)
    assert (heard.pressed, heard.notices) == ([], [TURN_TO_RED])


def test_following_a_command_card_promptly_needs_no_reminder(rig, heard):
    rig.panel.on_state(state("blue"))
    rig.wait(1.5)
    rig.turn_keep("blue")
    rig.wait(5)
    assert heard.pressed == heard.notices == []


def test_lifting_the_keep_and_putting_it_back_does_nothing(rig, heard):
    rig.turn_keep(rest=10)
    rig.turn_keep("red")
    assert heard.pressed == heard.notices == []


def test_a_keep_between_two_colors_is_no_turn(rig, heard):
    rig.turn_keep("red", "green")
    assert (heard.pressed, heard.notices) == ([], [TURN_TO_RED])
    assert "weaker magnet" in rig.panel.health().detail


def test_the_dial_answers_which_way_a_rebuilt_keep_faces(rig, heard):
    rig.panel.on_state(state(standing=False, options=("red", "green", "blue")))
    rig.turn_keep(rest=10)
    rig.turn_keep("red")
    assert (heard.pressed, heard.notices) == (["red"], [])


@pytest.mark.parametrize(
    "other",
    [
        state(standing=False),
        {**state(), "prompt": None},
        {**state(), "view": {}},
        {"view": None, "prompt": None},
    ],
)
def test_with_no_keep_in_play_the_dial_is_idle_and_the_light_dark(rig, heard, other):
    rig.panel.on_state(other)
    rig.turn_keep("green", rest=5)
    assert heard.pressed == heard.notices == rig.keep_light() == []


def test_with_a_virtual_board_nobody_is_told_to_turn_anything(rig, heard):
    rig.panel.on_table({"board": "virtual"})
    rig.panel.on_state(state("blue"))
    rig.wait(5)
    assert (heard.notices, rig.keep_light()) == ([], ["blue"])


def test_a_common_anode_light_is_lit_by_a_low_pin(heard):
    with Rig(heard, replace(EVERY_PIN, keep_light=KeepLightSettings(common_anode=True))) as rig:
        rig.panel.on_state(state("green"))
        rig.wait(0)
        assert [bool(rig.pin(f"keep_light.{color}").state) for color in ("red", "green")] == [True, False]
