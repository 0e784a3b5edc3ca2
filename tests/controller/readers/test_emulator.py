"""The emulator, checked by drivers and frames that we did not write."""

import pytest

from controller.readers.emulator.chip import Chip, Clock
from controller.readers.emulator.tag import Tag
from controller.readers.rc522 import SILENCE, Rc522
from tests.controller.readers.outside import load
from tests.controller.readers.recorder import A, B, C

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


@pytest.fixture
def chip():
    return Chip(Clock())


def settle(chip, *uids):
    chip.lay(*uids)
    chip.clock.sleep_us(5000)


@pytest.mark.parametrize("uid", [A, C])
def test_pi_rc522_reads_the_whole_uid(chip, uid):
    reader = load("pirc522", chip).RFID()
    assert reader.read_id() is None
    settle(chip, uid)
    assert bytes(reader.read_id()).hex().upper() == uid


def test_pi_rc522_sees_a_collision_where_two_uids_first_differ(chip):
    reader = load("pirc522", chip).RFID()
    settle(chip, "DEADBEEF", "DEACBEEF")
    assert reader.read_id() is None
    assert (reader.dev_read(0x06), reader.dev_read(0x0E) & 0x3F) == (0x08, 9)


@pytest.mark.parametrize(("uid", "number"), [(A, 584193258143), (B, 584193258143), (C, 956397711138)])
def test_simple_mfrc522_shows_its_known_habits_of_short_uids_and_alternating(chip, uid, number):
    reader = load("mfrc522", chip).SimpleMFRC522()
    settle(chip, uid)
    assert [reader.read_id_no_block() for _ in range(4)] == [number, None, number, None]


@pytest.mark.parametrize("register", [0x14, 0x15])
def test_tags_are_silent_without_the_field_or_full_modulation(chip, register):
    reader = load("pirc522", chip).RFID()
    settle(chip, A)
    reader.dev_write(register, 0)
    assert reader.read_id() is None


def test_a_tag_answers_the_standards_frames_and_once_halted_hears_only_wupa():
    tag = Tag(A)
    for sent, last_bits, expected in [
        ("26", 7, "4400"),
        ("9320", 0, "8804a1b29f"),
        ("933088", 0, "04a1b29f"),
        ("933089", 0, None),
        ("93708804a1b29fae4b", 0, "04da17"),
        ("9520", 0, "c3d4e58072"),
        ("9570c3d4e580723bb1", 0, "00fe51"),
        ("500057cd", 0, None),
        ("26", 7, None),
        ("52", 7, "4400"),
    ]:
        reply = tag.hear(bytes.fromhex(sent), last_bits)
        assert (reply and reply[0].to_bytes(reply[1] // 8, "little").hex()) == expected, sent


def test_our_empty_poll_takes_under_a_fiftieth_of_simple_mfrc522s_transfers(chip):
    simple = load("mfrc522", chip).SimpleMFRC522()
    chip.transfers = 0
    simple.read_id_no_block()
    theirs = chip.transfers
    driver = Rc522(chip.read, chip.write, chip.clock.sleep_us)
    driver.reset()
    chip.transfers = 0
    assert driver.scan() == SILENCE
    assert 0 < chip.transfers <= theirs / 50
