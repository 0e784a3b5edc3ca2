import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.table.storage.records import Tag
from controller.table.tags import kit, tag_file
from controller.table.tags.rows import LARGEST_FILE
from engines.catalog import GAMES
from engines.core.errors import InvalidError
from tests.support.process import ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "tags-1.csv"
UID = "04A1B2C3D4E580"
HEAD = "uid,game,piece\n"
CLEAN = f"{HEAD}{UID},castle-panic,drive-him-back\nDEADBEEF,wizards-tower,doppelganger\n"
CLEAN_TAGS = [Tag(UID, "castle-panic", "drive-him-back"), Tag("DEADBEEF", "wizards-tower", "doppelganger")]
PIECES = [piece for game in GAMES.values() for piece in (*game.pieces.values(), *kit.command_pieces(game))]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def read(text):
    return tag_file.read(text if isinstance(text, bytes) else text.encode()).tags


def faults(text):
    with pytest.raises(InvalidError) as caught:
        read(text)
    return caught.value.reasons


def test_version_1_still_opens():
    assert read(FIXTURE.read_bytes()) == [
        Tag(UID, "castle-panic", "brick"),
        Tag("04123456789012", "castle-panic", "drive-him-back"),
        Tag("DEADBEEF", "castle-panic", "red-archer", aliases=("0102030A", "TYPED-4711")),
        Tag("12345607", "citadels", "keep"),
        Tag("041000000000E1", "command", "3"),
        Tag("042000000000A2", "command", "keep"),
        Tag("04301122334455667788", "engines-of-war", "brick"),
        Tag("044000000000A3", "kastles", "water", {"boulders": 3, "red_dot": 1}),
        Tag("045000000000A4", "kastles", "water", {"boulders": 0}),
        Tag("TYPED-0055501234", "wizards-tower", "doppelganger"),
    ]


SAVED = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs in UTF-16": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "capitals": CLEAN.upper(),
    "titles": f'sep=,\n"My tags; 2 boxes\n20260102,,\n\n{CLEAN}',
    "empty rows": CLEAN.replace("\n", "\n,,\n\n"),
    "padding": CLEAN.replace(",", " ,\u00a0 ").replace("\n", " ,,\n"),
    "padded quotes": '"' + CLEAN.replace(",", '" , "').replace("\n", '" \n"')[:-1],
    "comments": CLEAN + "# bought in May\n",
    "no headings": CLEAN.removeprefix(HEAD),
    "joined files": CLEAN + "\ufeff" + CLEAN,
    "printed names in Windows-1252": (
        f"{HEAD}{UID},Castle Panic,Drive Him Back!\nDEADBEEF,Wizard\u2019s Tower,Doppelgänger"
    ).encode("cp1252"),
    "an expansion for its base game": CLEAN.replace("castle-panic", "engines-of-war"),
    "other order, with notes": (
        f',Piece,Notes,UID,Game\n,drive-him-back,"torn,\nmended",{UID},castle-panic\n'
        ",doppelganger,,DEADBEEF,wizards-tower"
    ),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_file_reads_the_same_however_it_was_saved(text):
    assert read(text) == CLEAN_TAGS


def test_every_piece_is_known_by_its_printed_name():
    text = io.StringIO()
    csv.writer(text).writerows((f"04{n:012X}", piece.box, piece.name) for n, piece in enumerate(PIECES))
    tags = read(HEAD + text.getvalue())
    assert [(tag.game, tag.piece) for tag in tags] == [(piece.box, piece.id) for piece in PIECES]


def test_one_sticker_in_every_spelling_is_one_tag():
    whole = ["04:a1:b2:c3:d4:e5:80", "04 A1 B2 C3 D4 E5 80", "04-A1-B2-C3-D4-E5-80", "1303689068602752"]
    other = ["36281498998055172", "584193258143", "3283263748", "0077705923", "2996896904"]
    rows = "".join(f"{spelling},castle-panic,tar\n" for spelling in (*other, *whole))
    assert read(HEAD + rows) == [Tag(UID, "castle-panic", "tar")]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("1.30369E+15,castle-panic,tar", "a spreadsheet has rounded"),
        ("1303689068602750,castle-panic,tar", "a spreadsheet has rounded"),
        (",castle-panic,tar", "The UID is empty."),
        ("04A1,castle-panic,tar", "is not a UID"),
        ("0A0B0C0D,chess,tar", "There is no game 'chess'. Use castle-panic,"),
        ("0A0B0C0D,castle-panic", "The piece is empty."),
        ("0A0B0C0D,castle-panic,red-acher", "Did you mean red-archer?"),
        ("0A0B0C0D,castle-panic,rope", "Its game is engines-of-war."),
        ("0A0B0C0D,castle-panic,done", "Its game is command."),
        ("0A0B0C0D,castle-panic,\x1b[2J", r"'\x1b[2J'"),
        ("0A0B\0,castle-panic,tar", r"'0A0B\x00' is not a UID"),
        ("0A0B0C0D,castle-panic,tar,2", "Tar has no boulders."),
        ("0A0B0C0D,kastles,water,9", "boulders is a number from 0 to 8, not '9'."),
        ("0A0B0C0D,kastles,water,2.5", "not '2.5'"),
        ("0A0B0C0D,kastles,water,,maybe", "red_dot is yes or no"),
        ("0A0B0C0D,kastles,water,,,,old", "The version is 1"),
        ("0A0B0C0D,kastles,water,,,,1,more", "more cells than there are columns"),
        (f"{UID.lower()},castle-panic,tar", "The same tag is in row 3"),
        ("0077705923,castle-panic,tar", "The same tag is in row 3"),
        (f"0A0B0C0D,castle-panic,orc,,,{UID}", "The same tag is in row 3"),
        ('0A0B0C0D,castle-panic,"tar\n0A0B0C0E,castle-panic,orc', "A quote is out of place"),
    ],
)
def test_a_fault_is_refused_by_its_row(row, reason):
    [fault] = faults(
        f"Our tags\nuid,game,piece,boulders,Red dot,alias,version\n{UID},castle-panic,orc\n\n{row}"
    )
    assert fault.startswith("Row 5: ")
    assert reason in fault


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ("", "needs a row with the headings"),
        (f"uid,piece\n{UID},tar", "needs a row with the headings"),
        (f"04A1,castle-panic,orc\n{UID},castle-panic,tar", "needs a row with the headings"),
        ("uid,game,piece,UID\n", "The column uid is there twice."),
        (b"PK\x03\x04", "Save it as CSV"),
        (f"uid,game,piece,version\n{UID},a-later-game,pawn,2", "a newer tablecrier"),
        (CLEAN.ljust(LARGEST_FILE + 1), "larger than 2 MB"),
        (HEAD + "a,b,c\n" * 5001, "the most is 5,000"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_cannot_be_used_says_why(data, reason):
    [fault] = faults(data)
    assert reason in fault


def test_many_faults_are_cut_short():
    assert faults(HEAD + "a,b,c\n" * 30)[-1] == "Rows with faults after those: 10."


@pytest.mark.parametrize("three", ["3", "3,0", "3.00", "3.00E+00", "\uff13"])
def test_values_are_read_as_people_write_them(three):
    rows = f"uid;game;piece;Boulders;Red Dot\n{UID};Kastles;Water;{three};TRUE\nDEADBEEF;kastles;spy;;no"
    assert [tag.values for tag in read(rows)] == [{"boulders": 3, "red_dot": 1}, {"red_dot": 0}]


def test_no_exported_cell_is_a_formula_and_no_uid_is_a_number_or_a_time():
    tags = [Tag("12345607", "=cmd|x", "+1"), Tag("041234567890E1", "@a", "-2"), Tag("1234E567", "\t=1", "a")]
    assert list(csv.reader(io.StringIO(tag_file.write(tags))))[1:] == [
        ["0x12345607", "'=cmd|x", "'+1", "1"],
        ["04:12:34:56:78:90:E1", "'@a", "'-2", "1"],
        ["12:34:E5:67", "'\t=1", "a", "1"],
    ]


@st.composite
def boxes(draw):
    """Each UID starts with a byte of its own, so that none is short for another."""
    tags = []
    for n, piece in enumerate(draw(st.lists(st.sampled_from(PIECES[::7] + PIECES[-60:]), max_size=6))):
        size = draw(st.sampled_from((3, 6, 9)))
        uid = f"{n:02X}" + draw(st.text("0123456789E", min_size=2 * size, max_size=2 * size))
        values = {key: st.sampled_from(value.allowed) for key, value in piece.values.items()}
        aliases = draw(st.sampled_from([(), (f"TYPED-{n}",), (f"F{n}000000", f"TYPED-{n}")]))
        tags.append(Tag(uid, piece.box, piece.id, draw(st.fixed_dictionaries({}, optional=values)), aliases))
    return tags


@seeded
@given(
    boxes(),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"]),
    st.sampled_from([str, str.upper, str.lower, str.title]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from([[], [["Tags, of 2026"], []]]),
)
def test_an_export_comes_back_whole_however_it_is_saved_again(
    tags, separator, encoding, case, end, quoting, title
):
    text = io.StringIO()
    rows = [*title, *csv.reader(io.StringIO(tag_file.write(tags)))]
    csv.writer(text, delimiter=separator, lineterminator=end, quoting=quoting).writerows(rows)
    assert read(case(text.getvalue()).encode(encoding)) == tags


@settings(seeded, max_examples=200)
@given(
    st.integers(0, 520), st.integers(0, 12), st.binary(max_size=6) | st.text('",;\t\n\0/=²E9').map(str.encode)
)
def test_a_damaged_file_is_refused_in_plain_words_or_gives_tags_that_can_be_exported(place, cut, noise):
    data = FIXTURE.read_bytes()
    try:
        tags = read(data[:place] + noise + data[place + cut :])
    except InvalidError as error:
        assert all(reason.isprintable() and len(reason) < 400 for reason in error.reasons)
    else:
        assert read(tag_file.write(tags)) == tags
