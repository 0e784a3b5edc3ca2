import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.readers.pn532frames import decode, encode, reading_of
from controller.readers.rc522 import CROWDED, GARBLED, SILENCE
from tests.controller.readers.recorder import LONG, A, B, C

ACK, DONE = "0000ff00ff00", "0000ff02fed5151600"


def test_commands_match_known_frames():
    assert encode(b"\x02").hex() == "0000ff02fed4022a00"
    assert encode(b"\x14\x01\x00\x00").hex() == "0000ff05fbd4140100001700"


@pytest.mark.parametrize(
    ("data", "bodies"),
    [
        (ACK + DONE, ["", "d515"]),
        ("00ff00ff 00ff02fed51516", ["", "d515"]),  # with neither preamble nor postamble
        ("55aa 000000" + DONE + "aaaa", ["d515"]),
        ("0000ffffff0002fed5151600", ["d515"]),  # an extended frame
        ("0000ff01ff7f8100", ["7f"]),
        (DONE[:-4], [None]),
        (DONE.replace("16", "17"), [None]),
        (DONE.replace("fe", "fd"), [None]),
        ("0000ff0cf4d54b" + DONE, [None, "d515"]),
        ("0000ff06fad54b00ff00ffe200", ["d54b00ff00ff"]),  # a UID may look like an ACK
    ],
)
def test_frames_are_found_among_noise(data, bodies):
    assert [None if body is None else body.hex() for body in decode(bytes.fromhex(data))] == bodies


@pytest.mark.parametrize(
    ("targets", "reading"),
    [
        ("00", SILENCE),
        (f"01 01 0004 08 04 {C}", C),
        (f"01 01 0344 20 07 {A} 06 7577810280", A),  # with an ATS
        (f"01 01 0084 00 0a {LONG}", LONG),
        (f"01 01 0044 00 08 88{A}", A),
        (f"01 01 0084 00 0c 88{LONG[:6]} 88{LONG[6:]}", LONG),
        ("01 01 0004 08 04 88123456", "88123456"),
        (f"02 01 0044 00 07 {A} 02 0044 00 07 {B}", CROWDED),
        (f"02 01 0044 00 07 {A} 02 0044 00 07 {A}", A),
        (f"01 01 0044 00 07 {C}", GARBLED),
        (f"01 01 0044 00 05 {C}00", GARBLED),
        (f"01 01 0044 00 08 00{A}", GARBLED),
        ("01", GARBLED),
        ("", GARBLED),
    ],
)
def test_a_list_of_tags_is_one_reading(targets, reading):
    assert reading_of(bytes.fromhex(targets)) == reading


@settings(max_examples=50)
@given(
    st.lists(st.sampled_from([b"\x00\xff", b"\xff", b"\x00", b"\x01"]) | st.binary(max_size=8)).map(b"".join)
)
def test_no_bytes_raise_an_error_or_give_part_of_a_uid(data):
    for body in [data, *filter(None, decode(data))]:
        assert len(reading_of(body)) in (1, 8, 14, 20)
