import re

import pytest

from controller.cli import main
from controller.table.ports import Role
from controller.table.storage.records import Tag
from controller.table.tags import pictures, tag_file
from controller.table.tags.registry import command_cards
from tests.controller.table.tags.bench import names, open_tags, start_drawing, sticker, store, stored
from tests.support.process import ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "tags-1.csv"
UID = "04A1B2C3D4E580"


@pytest.fixture
def tags(tmp_path, capsys):
    """Runs `tablecrier tags` on the rig's folder, and gives the exit status and the output."""

    def run(action, file):
        if isinstance(file, str):
            (tmp_path / "in.csv").write_text(f"uid,game,piece\n{file}")
            file = tmp_path / "in.csv"
        status = main(["tags", action, str(file), "--data-dir", str(tmp_path / "data")])
        return status, "".join(capsys.readouterr())

    return run


def test_an_import_is_exported_as_it_came(tags, tmp_path):
    assert tags("import", FIXTURE) == (0, "Imported 10 tags: 10 new, 0 changed, 0 the same.\n")
    assert tags("import", FIXTURE) == (0, "Imported 10 tags: 0 new, 0 changed, 10 the same.\n")
    assert tags("export", tmp_path / "out.csv")[0] == 0
    assert (tmp_path / "out.csv").read_text() == FIXTURE.read_text()


def test_an_import_reaches_a_running_table_and_base_tags_work_in_an_expansion(rig, tags):
    start_drawing(rig, "engines-of-war")
    tags("import", FIXTURE)
    rig.scan("TYPED-4711")
    assert rig.view["hands"][0] == ["red-archer"]
    assert "It is not used in Engines of War." in rig.scan(UID)


def test_a_bad_file_changes_nothing(rig, tags):
    store(rig, Tag(UID, "castle-panic", "orc"))
    status, said = tags("import", f"{UID},castle-panic,tar\n1.30369E+15,castle-panic,orc\nx,y,z")
    assert status == 1
    assert re.fullmatch(r".*Row 3: .*rounded.*\n.*Row 4: .*\n.*Nothing was imported.\n", said)
    assert names(rig) == {UID: "orc"}


@pytest.mark.parametrize(
    ("old", "row", "new"),
    [
        (Tag(UID, "castle-panic", "orc"), "0077705923,castle-panic,tar", Tag(UID, "castle-panic", "tar")),
        (
            Tag("TYPED-0077705923", "castle-panic", "orc"),
            f"{UID},castle-panic,tar",
            Tag(UID, "castle-panic", "tar"),
        ),
        (
            Tag(UID, "castle-panic", "orc", aliases=("TYPED-4711",)),
            "TYPED-4711,castle-panic,tar",
            Tag(UID, "castle-panic", "tar", aliases=("TYPED-4711",)),
        ),
        (
            Tag(UID, "kastles", "water", {"boulders": 2}, ("TYPED-4711",)),
            f"{UID},kastles,water",
            Tag(UID, "kastles", "water", {"boulders": 2}, ("TYPED-4711",)),
        ),
        (Tag(UID, "kastles", "water", {"boulders": 2}), f"{UID},kastles,spy", Tag(UID, "kastles", "spy")),
    ],
)
def test_a_known_sticker_stays_one_piece_and_keeps_what_the_file_leaves_out(rig, tags, old, row, new):
    store(rig, old)
    assert "0 new" in tags("import", row)[1]
    assert stored(rig.folder) == {UID: new}


def test_an_import_points_out_what_looks_wrong(tags, tmp_path):
    rows = f"uid,game,piece,bolders\n{UID},castle-panic,tar,\n08123456,castle-panic,tar,"
    (tmp_path / "odd.csv").write_text(rows)
    assert tags("import", tmp_path / "odd.csv")[1].splitlines()[1:] == [
        "Ignored columns: 'bolders'.",
        "Tar has 2 tags, and its box holds 1.",
        "0x08123456 looks like a phone or a bank card, whose UID keeps changing.",
    ]


def test_imports_cannot_add_up_to_more_than_one_file_holds(rig, tags):
    store(rig, *(Tag(sticker(), "castle-panic", "orc") for _ in range(tag_file.MOST_TAGS)))
    assert "more than 5,000 tags" in tags("import", f"{UID},castle-panic,tar")[1]


def test_an_export_says_when_a_torn_sticker_is_not_yet_found(rig, tags, tmp_path):
    alive, _ = rig.enroll("brick"), rig.enroll("brick")
    open_tags(rig, "replace", "dead")
    rig.scan(sticker())
    rig.enter("engines-of-war", "brick")
    assert "A torn sticker of Brick is still listed." in tags("export", tmp_path / "out.csv")[1]
    rig.scan(alive, role=Role.LOOK)
    assert tags("export", tmp_path / "out.csv")[1] == f"Exported 2 tags to {tmp_path / 'out.csv'}.\n"


def test_the_wrong_folder_or_file_gets_a_plain_error_and_loses_nothing(tags, tmp_path):
    (backup := tmp_path / "backup.csv").write_bytes(FIXTURE.read_bytes())
    assert "has no tags" in tags("export", backup)[1]
    assert backup.read_bytes() == FIXTURE.read_bytes()
    assert "cannot be read: No such file" in tags("import", tmp_path / "absent.csv")[1]
    assert "cannot be written: No such file" in tags("export", tmp_path / "absent" / "out.csv")[1]


def test_the_sheet_of_one_game_has_its_cards_piles_and_names(tmp_path):
    page = tmp_path / "sheet.html"
    assert main(["tags", "print", str(page), "--game", "kastles"]) == 0
    printed = re.findall("<b>(.*?)</b>", page.read_text())
    assert {"Select", "Do or die", "Play pad", "Draw deck"} <= set(printed)
    assert (printed.count("Water"), printed.count("Kingster &amp; Queenie")) == (8, 1)
    assert not {"The Keep", "Trade", "Orc"} & set(printed)


def test_every_command_card_has_a_picture():
    assert set(pictures.CARDS) == set(command_cards())
