import random

import gpiozero
import pytest

from controller.panel import buttons, controls
from controller.panel.settings import ButtonSettings, KeepDialSettings, PanelSettings
from engines.core.errors import InvalidError
from tests.controller.panel.rig import EVERY_PIN, Heard, Rig


@pytest.fixture
def heard():
    return Heard()


@pytest.fixture
def rig(heard):
    with Rig(heard, shutdown=lambda: heard.press("shutdown")) as rig:
        yield rig


def test_bouncing_taps_and_holds_each_send_exactly_one_command(rig, heard):
    holds = {"next": "stop", "select": "repeat", "back": "undo"}
    chance, expected = random.Random(1), []
    for _ in range(150):
        button, seconds = chance.choice(list(holds)), chance.choice([0.03, 0.2, 0.6, 0.8, 9])
        rig.hold(button, seconds=seconds, bounces=chance.randrange(6))
        expected.append(button if seconds < 0.7 else holds[button])
    assert heard.pressed == expected


def test_a_hold_acts_while_the_button_is_still_down(rig, heard):
    rig.switch("buttons.back", True)
    rig.wait(0.75)
    assert heard.pressed == ["undo"]


def test_a_spike_of_noise_is_no_press(rig, heard):
    rig.hold("select", seconds=0.005)
    assert heard.pressed == []


def test_next_and_back_held_together_shut_down_once_and_undo_nothing(rig, heard):
    rig.switch("buttons.back", True)
    rig.wait(0.3)
    rig.hold("next", "back", seconds=20)
    assert heard.pressed == ["shutdown"]


def test_letting_go_early_calls_off_the_shutdown(rig, heard):
    rig.hold("next", "back", seconds=2.5)
    rig.wait(10)
    assert heard.pressed == []


def test_a_stuck_button_is_reported_and_never_joins_a_shutdown(rig, heard):
    rig.switch("buttons.next", True)
    rig.wait(buttons.STUCK_SECONDS)
    rig.hold("back", seconds=5)
    assert heard.pressed == ["stop", "undo"]
    assert "next button is stuck" in rig.panel.health().detail
    rig.switch("buttons.next", False)
    rig.wait(1)
    assert rig.panel.health().ok


def test_the_panels_own_thread_sends_a_press_in_real_time(heard):
    factory = Rig(heard).factory
    settings = PanelSettings(buttons=ButtonSettings(), hold_ms=300)
    panel = controls.build(settings, heard, hardware=controls.Hardware(factory))
    panel.start()
    factory.pin(settings.buttons.select).drive_low()
    heard.wait_for(lambda: heard.pressed)
    panel.close()
    assert heard.pressed == ["repeat"]


def test_a_pin_in_use_is_named_and_the_other_controls_work(heard):
    rig = Rig(heard)
    with gpiozero.LED(EVERY_PIN.keep_dial.green, pin_factory=rig.factory), rig:
        rig.tap("next")
        assert not rig.panel.health().ok
    assert heard.pressed == ["next"]
    assert [notice[:52] for notice in heard.notices] == [
        "The Keep dial will not work. GPIO 23 would not open."
    ]


def test_with_no_gpio_library_one_notice_says_what_to_install(heard, monkeypatch):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "absent")
    monkeypatch.setattr(gpiozero.Device, "pin_factory", None)
    panel = controls.build(EVERY_PIN, heard)
    panel.start()
    panel.close()
    assert heard.notices == [panel.health().detail]
    assert "python3-lgpio" in heard.notices[0]


def test_the_status_light_is_steady_when_well_and_blinks_when_not(heard):
    well = True

    def watch():
        return {rig.wait(0.5) or bool(rig.pin("status_light.pin").state) for _ in range(4)}

    with Rig(heard, healthy=lambda: well) as rig:
        assert watch() == {True}
        well = False
        assert watch() == {True, False}


def test_a_control_that_raises_is_reported_and_the_buttons_go_on(heard):
    with Rig(heard, healthy=lambda: 1 / 0) as rig:
        rig.tap("next")
        assert "status light stopped working" in rig.panel.health().detail
    assert heard.pressed == ["next"]


def test_the_default_pins_leave_the_buses_free():
    buses = {2, 3, *range(7, 12), 14, 15, *range(16, 22), 25}
    assert len(set(EVERY_PIN.pins.values()) - buses) == 10


def test_every_mistake_in_the_pins_is_named():
    with pytest.raises(InvalidError) as error:
        PanelSettings(buttons=ButtonSettings(next=6), keep_dial=KeepDialSettings(red=5))
    assert [reason.split()[0] for reason in error.value.reasons] == ["buttons.next", "buttons.select"]
