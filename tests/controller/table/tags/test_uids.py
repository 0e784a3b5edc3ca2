import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.table.tags.uids import (
    Spelling,
    from_keyboard,
    has_unrounded_number,
    is_random,
    match,
    parse_uid,
)
from engines.core.errors import InvalidError
from tests.controller.readers.recorder import A, B, C

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)
uids = st.sampled_from([4, 7, 10]).flatmap(lambda size: st.binary(min_size=size, max_size=size))
OTHER = "04FFEEDDCCBB81"


@pytest.mark.parametrize(
    "text",
    [
        " 04a1b2c3d4e580\xa0",
        "04:a1:b2:c3:d4:e5:80",
        "4 A1 B2 C3 D4 E5 80",
        "04-A1-B2-C3-D4-E5-80",
        "0x04, 0xA1, 0xB2, 0xC3, 0xD4, 0xE5, 0x80",
        "0x04A1B2C3D4E580",
        "'04A1B2C3D4E580",
        '="04A1B2C3D4E580"',
        "1303689068602752",
        "1,303,689,068,602,752",
        "1303689068602752.0",
        "36281498998055172",
    ],
)
def test_every_whole_spelling_is_one_uid(text):
    assert parse_uid(text) == A


@pytest.mark.parametrize(
    ("text", "uid"),
    [
        ("956397711138", C),
        ("12345678", "12345678"),
        ("12345E67", "12345E67"),
        ("4112233445566", "04112233445566"),
    ],
)
def test_digits_are_read_by_their_length(text, uid):
    assert parse_uid(text) == uid


def test_eight_digits_from_a_keyboard_reader_may_be_a_number_without_its_leading_zeros():
    assert match(from_keyboard("77705923"), [C, A, OTHER]) == A


@pytest.mark.parametrize("text", ["584193258143", "3283263748", "0077705923", "2996896904", "04A1B2C3"])
def test_a_shortened_id_matches_either_way_round_but_only_if_one_tag_fits(text):
    for short in (parse_uid(text), from_keyboard(text)):
        assert match(short, [C, A, OTHER]) == A
        assert match(A, [C, short]) == short
        assert match(short, [A, "04A1B2C3000000"]) is None
        assert match(short, [C, OTHER]) is None


def test_whole_uids_that_start_alike_never_match():
    assert match(A, [B, A[:-1] + "1"]) is None


@pytest.mark.parametrize(
    "text", ["1.30369E+15", "1,30369e+15", "1E+15", "1303689068602750", "36281498998055100"]
)
def test_a_number_that_a_spreadsheet_rounded_is_refused(text):
    with pytest.raises(InvalidError, match="spreadsheet has rounded"):
        parse_uid(text)


def test_a_number_ending_in_zero_is_trusted_in_a_file_that_no_spreadsheet_rounded():
    assert has_unrounded_number(["1303689068602750", "1303689068602752"])
    assert not has_unrounded_number(["1303689068602750", "04112233445566778899", "584193258143"])
    assert parse_uid("1303689068602750", unrounded=True) == "04A1B2C3D4E57E"


@pytest.mark.parametrize(
    "text", ["", "orc", "04A1B2", "04A1B2C3D4E58", "584193258144", "9" * 5000, "\u0661" * 8]
)
def test_what_is_no_uid_is_refused_briefly(text):
    with pytest.raises(InvalidError, match="UID") as refusal:
        parse_uid(text)
    assert len(str(refusal.value)) < 160


@pytest.mark.parametrize(
    ("typed", "spelling", "uid"),
    [
        ("80E5D4C3B2A104", "auto", A),
        ("36281498998055172", "auto", A),
        ("deadbeef", "auto", "TYPED-DEADBEEF"),
        ("deadbeef", "hex", C),
        ("EFBEADDE", "hex-reversed", C),
        ("3735928559", "decimal", C),
        ("4022250974", "decimal-reversed", C),
        ("DEADBEEF", "decimal", "TYPED-DEADBEEF"),
    ],
)
def test_a_keyboard_reader_gives_the_uid_only_where_it_is_certain(typed, spelling, uid):
    assert from_keyboard(typed, Spelling(spelling)) == uid


def test_only_a_phones_uid_counts_as_random():
    assert [is_random(uid) for uid in ("08A1B2C3", "08A1B2C3D4E580", C)] == [True, False, False]


@seeded
@given(uids, st.sampled_from([":", " ", "-"]))
def test_hex_always_reads_back(data, separator):
    assert parse_uid(data.hex(separator)) == parse_uid(data.hex()) == data.hex().upper()


@seeded
@given(
    uids, st.sampled_from([4, 10]), st.sampled_from(["big", "little"]), st.sampled_from(["{:010}", "{:0{}X}"])
)
def test_whatever_a_keyboard_reader_types_is_one_tag_and_survives_the_tag_file(data, kept, order, form):
    part, uid = data[:kept], data.hex().upper()
    scanned = from_keyboard(form.format(int.from_bytes(part, order), 2 * len(part)))
    assert match(scanned, [uid]) == uid
    assert parse_uid(scanned) == scanned


@seeded
@given(st.text() | st.text("0123456789ABEFx:-+., '", max_size=24) | st.integers(0, 10**25).map(str))
def test_any_text_is_an_id_that_reads_back_or_a_clear_refusal(text):
    for parse in (parse_uid, from_keyboard):
        try:
            uid = parse(text)
        except InvalidError as refusal:
            assert refusal.reasons
        else:
            assert parse_uid(uid) == uid
            assert match(uid, [A, uid]) == uid
