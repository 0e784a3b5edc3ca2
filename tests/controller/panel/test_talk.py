import pytest

from controller.panel import number_pad
from controller.panel.number_pad import CODES, DOWN, EV_KEY, UP
from controller.panel.settings import PanelSettings, TalkButtonSettings
from tests.controller.panel.rig import Heard, Rig
from tests.support.programs import require_module

ZERO, REPEATING = CODES["0"][0], 2


class Talk:
    def __init__(self):
        self.calls = []

    def __getattr__(self, name):
        return lambda origin: self.calls.append(f"{name} {origin.device}".strip())


@pytest.fixture
def pad(monkeypatch):
    require_module("evdev")
    monkeypatch.setattr(number_pad, "IDLE_SECONDS", 0.01)
    heard, talk = Heard(), Talk()
    with Rig(heard, PanelSettings(number_pad="pad"), talk=talk) as rig:
        yield rig, heard, talk


def test_the_button_reports_one_press_through_its_bounces_and_says_when_it_is_stuck():
    talk = Talk()
    with Rig(Heard(), PanelSettings(talk_button=TalkButtonSettings()), talk=talk) as rig:
        rig.switch("talk_button.pin", True, bounces=3)
        rig.wait(1)
        assert (talk.calls, rig.panel.health().ok) == (["down"], True)
        rig.wait(30)
        assert "talk button is stuck" in rig.panel.health().detail
        rig.switch("talk_button.pin", False, bounces=3)
        rig.wait(1)
        assert (talk.calls, rig.panel.health().ok) == (["down", "up"], True)


def test_a_held_zero_talks_for_its_own_keypad_and_is_no_digit(pad):
    rig, heard, talk = pad
    rig.usb.send((EV_KEY, ZERO, DOWN), (EV_KEY, ZERO, REPEATING))
    rig.now += 0.5
    rig.usb.send((EV_KEY, ZERO, UP))
    assert (talk.calls, heard.pressed) == (["down pad", "up pad"], [])


def test_a_tapped_zero_is_still_the_digit_and_keeps_its_place_when_fingers_overlap(pad):
    rig, heard, talk = pad
    rig.key("0")
    rig.usb.send((EV_KEY, ZERO, DOWN), (EV_KEY, CODES["5"][0], DOWN), (EV_KEY, ZERO, UP))
    assert heard.pressed == ["0", "0", "5"]
    assert talk.calls == ["down pad", "cancel pad", "up pad"] * 2


def test_a_keypad_that_is_unplugged_in_mid_phrase_lets_go(pad):
    rig, heard, talk = pad
    rig.usb.send((EV_KEY, ZERO, DOWN))
    rig.usb.unplug()
    heard.wait_for(lambda: heard.notices)
    assert talk.calls[:2] == ["down pad", "cancel pad"]
