"""The real table, finder and drivers, on emulated input devices."""

from contextlib import closing
from functools import partial

import pytest

from controller import keyboards
from controller.keyboards import KeyboardFinder
from controller.panel import number_pad
from controller.panel.settings import PanelSettings
from controller.settings import Settings
from controller.table.ports import Fitted
from controller.table.table import Table
from tests.support import process
from tests.support.programs import require_module
from tests.support.table import Rig
from tests.support.usb import InputSystem

until = partial(process.until, every=0.002)
FIVE, ENTER, NUM_LOCK, P, MAIN_ENTER = 76, 96, 69, 25, 28
TAG = (11, 11, 8, 8, 8, 11, 6, 10, 3, 4, MAIN_ENTER)
PAD, READER = "SIGMACHIP USB Keyboard", "Sycreader USB Reader"


class UsbTable(Rig):
    finder = None

    def power_on(self, **panel):
        self.close()
        self.finder = KeyboardFinder(Settings(panel=PanelSettings(by_ear=True, **panel)), lambda: self.table)
        self.table = Table(self.folder, self.ears, [], fitted=Fitted(keyboards=self.finder))
        self.table.start()
        self.finder.start()
        return self.heard()

    def close(self):
        if self.finder:
            self.finder.close()
        self.table.close()

    def until_heard(self, words):
        said = []
        until(lambda: said.append(self.heard()) or words in " ".join(said))
        return " ".join(filter(None, said))


@pytest.fixture
def usb(tmp_path, monkeypatch):
    require_module("evdev")
    for module, name in ((keyboards, "PAUSE"), (keyboards, "LOOK_EVERY"), (number_pad, "IDLE_SECONDS")):
        monkeypatch.setattr(module, name, 0.01)
    monkeypatch.setattr(number_pad, "RETRY_SECONDS", 0.01)
    usb = InputSystem(tmp_path / "input", monkeypatch)
    usb.plug(1, PAD)
    usb.plug(2, READER)
    yield usb
    for socket in list(usb.files):
        usb.unplug(socket)


@pytest.fixture
def rig(tmp_path, usb):
    with closing(UsbTable(tmp_path / "data")) as rig:
        yield rig


def use_both(rig, usb, pad=1, reader=2):
    usb.type(pad, FIVE)
    rig.until_heard("new number pad")
    usb.type(reader, *TAG)
    return rig.until_heard("Unknown tag")


def test_the_very_first_press_finds_the_number_pad_and_opens_the_introduction(rig, usb):
    assert rig.power_on().endswith("press any key on the number pad.")
    assert (usb.grabbed, rig.finder.plugged_in()) == (set(), [None, None])
    usb.type(1, NUM_LOCK, FIVE, NUM_LOCK)
    assert "That is a new number pad. That is the digit 5." in rig.until_heard("Press Enter")
    usb.type(1, ENTER)
    rig.until_heard("That is Select.")
    rig.pick("on")
    assert "Find the play pad." in rig.pick("on", "on")
    usb.type(2, *TAG)
    assert "That is a new play reader." in rig.until_heard("That is the play pad.")
    assert usb.grabbed == {1, 2}


def test_both_are_known_after_a_restart_and_told_apart_again_when_they_change_sockets(rig, usb):
    rig.power_on()
    use_both(rig, usb)
    usb.grabbed.clear()
    rig.power_on()
    assert (usb.grabbed, rig.finder.plugged_in()) == ({1, 2}, ["keypad", "play"])
    usb.unplug(1)
    usb.unplug(2)
    usb.plug(1, READER)
    usb.plug(2, PAD)
    until(lambda: len(rig.finder._strangers) == 2)
    assert usb.grabbed == set()
    assert "new play reader" in use_both(rig, usb, pad=2, reader=1)
    until(lambda: rig.finder.health().ok)


def test_a_second_reader_looks_until_the_menu_says_otherwise_and_all_can_be_forgotten(rig, usb):
    usb.plug(3, READER)
    rig.power_on()
    rig.start()
    use_both(rig, usb)
    usb.type(3, *TAG)
    rig.until_heard("new look reader")
    rig.enter("menu")
    rig.pick("settings", "devices", "readers")
    usb.type(3, *TAG)
    rig.until_heard("What should it do?")
    rig.pick("play")
    until(lambda: "look reader" not in rig.finder.health().detail)
    assert rig.finder.plugged_in() == ["keypad", "play", "play"]
    rig.enter("menu")
    rig.pick("settings", "devices", "forget", "yes")
    rig.power_on()
    assert rig.finder.plugged_in() == [None] * 3


def test_a_keyboard_that_someone_logs_in_with_is_left_alone(rig, usb):
    rig.power_on()
    usb.type(1, MAIN_ENTER)
    rig.until_heard("I could not tell")
    usb.type(1, *[P] * 8, MAIN_ENTER, gap=0.12)
    until(lambda: rig.finder.plugged_in() == [None])
    usb.type(1, FIVE)
    usb.type(2, *TAG[:4])
    rig.until_heard("I could not tell")
    assert usb.grabbed == set()


def test_a_device_that_the_settings_name_by_either_path_is_not_touched(rig, usb):
    rig.power_on(number_pad=usb.path(2).replace("-usb-", "-usbv2-"))
    assert [stranger.path for stranger in rig.finder._strangers.values()] == [usb.path(1)]


def test_a_pad_that_udev_calls_no_keyboard_is_found_by_its_keys_but_volume_buttons_are_not(usb):
    usb.LINK = usb.LINK.removesuffix("-kbd")
    for socket, keys in {3: f"{1 << FIVE - 64:x} 0", 4: "e000000000000 0"}.items():
        usb.plug(socket, "Keys")
        (folder := usb.folder / f"sys/event{socket}/device/capabilities").mkdir()
        (folder / "key").write_text(f"{keys}\n")
    assert keyboards.keyboard_paths()[2:] == [usb.path(3)]
    for socket in (3, 4):
        usb.unplug(socket)
    del usb.LINK
