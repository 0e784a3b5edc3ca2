import os
from contextlib import closing

import pytest

from controller.readers import keyboard
from controller.readers.keyboard import EVIOCGRAB, INPUT_EVENT, KeyboardReader
from controller.readers.settings import KeyboardSettings
from tests.controller.readers.recorder import A, Recorder

CODES = {**dict(zip("1234567890", range(2, 12), strict=True)), "\n": 28, ":": 39, "^": 42}
CODES |= {"A": 30, "B": 48, "C": 46, "D": 32, "E": 18, "F": 33}


class Device:
    """A pipe that carries the kernel's input events."""

    def __init__(self, path):
        self.path = path
        self.heard = Recorder()
        self.reader = KeyboardReader(KeyboardSettings(device=str(path)), self.heard, patience=0)

    def plug_in(self):
        os.mkfifo(self.path)
        self.file = os.open(self.path, os.O_RDWR)

    def unplug(self):
        self.path.unlink()
        os.close(self.file)

    def type(self, text, at_ms):
        for key in text:
            events = [(4, 4, 1), (1, CODES[key], 1), (1, CODES[key], 2), (1, CODES[key], 0), (0, 0, 0)]
            stamp = at_ms // 1000, at_ms % 1000 * 1000
            os.write(self.file, b"".join(INPUT_EVENT.pack(*stamp, *event) for event in events))
            self.reader.step()


@pytest.fixture
def device(tmp_path, monkeypatch):
    device = Device(tmp_path / "event-kbd")
    device.requests = []
    monkeypatch.setattr(keyboard.fcntl, "ioctl", lambda _, *request: device.requests.append(request))
    device.plug_in()
    with closing(device.reader):
        device.reader.prepare()
        yield device
    device.unplug()


def test_a_tap_is_a_whole_uid_where_it_can_be_and_otherwise_an_alias(device):
    device.type("04:^A1:^B2:^C3:^D4:^E5:80\n\n", 1000)
    device.type("0077705923\n", 1100)
    assert device.heard.scans == [("play", A), ("play", "TYPED-0077705923")]
    assert (device.heard.touches, device.requests) == (2, [(EVIOCGRAB, 1)])


def test_a_resting_tag_typed_again_and_again_is_one_placement(device):
    for at_ms in (1000, 1600, 2200, 2800, 4000):
        device.type("0077705923\n", at_ms)
    assert len(device.heard.scans) == 2


@pytest.mark.parametrize(
    "spell",
    [
        lambda uid: uid.hex().upper(),
        lambda uid: uid[::-1].hex().upper(),
        lambda uid: f"{int.from_bytes(uid):010}",
        lambda uid: f"{int.from_bytes(uid[::-1]):010}",
    ],
)
def test_a_resting_phone_ticks_once_and_is_explained_once_in_any_spelling(device, spell, monkeypatch):
    monkeypatch.setattr(keyboard, "REPEAT_GAP", 600)
    for number in range(10):
        last = 0x04 if number == 5 else 0x10 + number  # backwards, that one could be a sticker's
        device.type(spell(bytes([8, 0xA1, 0xB2, last])) + "\n", 1000 + 400 * number)
    device.type(f"{A}\n", 5000)
    assert (device.heard.touches, device.heard.uids, len(device.heard.notices)) == (2, [A], 1)
    assert device.heard.notices[0].startswith("A phone or a bank card is on the play reader.")


def test_a_sticker_whose_fixed_number_looks_random_still_acts(device, monkeypatch):
    monkeypatch.setattr(keyboard, "REPEAT_GAP", 0)
    device.type("08A1B2C3\n", 1000)
    device.reader.step()
    assert (device.heard.uids, device.heard.notices) == (["TYPED-08A1B2C3"], [])


def test_a_fragment_is_not_joined_to_the_next_tap(device):
    device.type("007", 1000)
    device.type(f"{A}\n", 3000)
    assert device.heard.uids == [A]


@pytest.mark.parametrize("text", ["23\n", "1" * 200 + "\n"])
def test_what_cannot_be_a_tag_is_explained(device, text):
    device.type(text, 1000)
    assert device.heard.scans == []
    assert device.heard.notices == ["The play reader did not catch that. Lift the piece, and try again."]


def test_unplugging_is_announced_once_and_the_reader_comes_back(device):
    device.unplug()
    device.reader.step()
    device.reader.step()
    assert "Plug it in" in device.reader.health().detail
    device.plug_in()
    device.reader.step()
    device.type(f"{A}\n", 1000)
    assert (device.heard.uids, len(device.heard.notices), device.reader.health().ok) == ([A], 2, True)


def test_a_reader_that_is_missing_at_power_on_is_announced_with_the_cause(tmp_path):
    device = Device(tmp_path / "gone (for now)")
    device.reader.prepare()
    device.reader.step()
    assert device.heard.notices == [
        "The play reader cannot be used. It was not found. Plug it in, or correct its path in the settings."
    ]


def test_health_names_a_path_that_is_no_input_device(tmp_path):
    (tmp_path / "notes").touch()
    reader = Device(tmp_path / "notes").reader
    reader.prepare()
    assert "not an input device" in reader.health().detail
