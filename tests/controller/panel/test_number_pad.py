import errno
import re

import pytest

from controller.panel import controls, number_pad
from controller.panel.keys import BUTTONS, NUMBER_PAD
from controller.panel.settings import PanelSettings
from controller.table.commands import COMMANDS
from tests.controller.panel.rig import Heard, Rig
from tests.support.process import ROOT
from tests.support.programs import require_module

PAD = PanelSettings(number_pad="pad")


@pytest.fixture
def heard(monkeypatch):
    require_module("evdev")
    monkeypatch.setattr(number_pad, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(number_pad, "IDLE_SECONDS", 0.01)
    return Heard()


@pytest.fixture
def rig(heard):
    with Rig(heard, PAD) as rig:
        yield rig


def strike(rig, names, values=(1, 0)):
    from evdev import ecodes

    for name in names.split():
        rig.usb.send(*[(ecodes.EV_KEY, ecodes.ecodes[f"KEY_{name}"], value) for value in values])


@pytest.mark.parametrize(
    ("names", "digits"),
    [
        ("KP0 KP1 KP2 KP3 KP4 KP5 KP6 KP7 KP8 KP9", "0123456789"),
        ("0 1 2 3 4 5 6 7 8 9", "0123456789"),
        ("INSERT END DOWN PAGEDOWN LEFT RIGHT HOME UP PAGEUP", "012346789"),
        ("NUMLOCK KP7 NUMLOCK A", "7"),
    ],
)
def test_digits_are_digits_however_the_pad_sends_them(rig, heard, names, digits):
    strike(rig, names)
    assert heard.pressed == list(digits)
    assert rig.usb.grabbed


def test_the_keys_round_the_digits_are_commands(rig, heard):
    strike(rig, "KPPLUS KPENTER KPMINUS KPASTERISK KPSLASH KPDOT BACKSPACE")
    assert heard.pressed == ["next", "select", "back", "ask", "stop", "done", "back"]


def test_a_hold_sends_the_second_meaning_alone(rig, heard):
    for name in ("Plus", "Enter", "Minus", "Star", "Dot"):
        rig.key(name, seconds=1)
    assert heard.pressed == ["earlier", "walk", "undo", "help", "look"]


def test_stop_does_not_wait_for_the_release_and_held_goes_on_to_repeat(rig, heard):
    strike(rig, "KPSLASH", values=[1])
    assert heard.pressed == ["stop"]
    rig.now += 1
    heard.wait_for(lambda: heard.pressed == ["stop", "repeat"])


def test_auto_repeat_never_doubles_a_digit(rig, heard):
    strike(rig, "KP3", values=[1, 2, 2, 2, 0])
    assert heard.pressed == ["3"]


def test_lost_events_never_turn_a_tap_into_a_hold(rig, heard):
    strike(rig, "KPMINUS", values=[1])
    rig.usb.send((number_pad.EV_SYN, number_pad.SYN_DROPPED, 0))
    rig.now += 5
    rig.key("1")
    assert heard.pressed == ["1"]


def test_a_pad_unplugged_in_mid_press_sends_nothing_and_works_when_it_returns(rig, heard):
    strike(rig, "KPMINUS", values=[1])
    rig.usb.unplug()
    heard.wait_for(lambda: heard.notices)
    assert not rig.panel.health().ok
    rig.now += 5
    rig.usb.error = None
    heard.wait_for(lambda: len(heard.notices) == 2)
    rig.key("2")
    assert heard.pressed == ["2"]
    assert heard.notices[1] == "The number pad is connected."


def test_a_pad_that_may_not_be_opened_says_which_group_is_needed(heard):
    rig = Rig(heard, PAD)
    rig.usb.error = errno.EACCES
    with rig:
        assert "input group" in rig.panel.health().detail


@pytest.mark.parametrize(("name", "mend"), [("absent", "Plug it in"), ("plain", "must name an event device")])
def test_a_wrong_path_is_explained(heard, tmp_path, name, mend):
    (tmp_path / "plain").touch()
    panel = controls.build(PanelSettings(number_pad=str(tmp_path / name)), heard)
    panel.start()
    panel.close()
    assert len(heard.notices) == 1
    assert mend in heard.notices[0]


def test_the_manual_gives_every_key_its_real_commands():
    manual = (ROOT / "docs/controls.md").read_text(encoding="utf-8")
    labels = {"done": "Done"} | {name: command.label for name, command in COMMANDS.items()}
    for name, key in (BUTTONS | NUMBER_PAD).items():
        if not name.isdigit():
            assert re.search(
                rf"\| {name.title()}\b[^|]*\| {labels[key.tap]} \| {labels[key.hold]} \|", manual
            )
