"""Tagging through the real recognizer, with drawn faces under an emulated USB camera."""

import pytest

from controller.table.api import RefusedError
from controller.table.ports import Fitted, Role
from controller.table.storage.records import Tag
from engines.catalog import GAMES
from engines.core.errors import InvalidError
from tests.controller.table.tags.bench import names, open_tags, sticker, store, stored
from tests.support import faces
from tests.support.camera import CameraRig
from tests.support.process import until

PIECES = GAMES["engines-of-war"].pieces
BARE_TABLE = faces.photo()


@pytest.fixture
def rig(tmp_path):
    with CameraRig(tmp_path) as running:
        yield running


def plain(title):
    """The quickest picture to read."""
    return faces.photo(faces.card(title), angle=0)


def fill_box(rig, *but):
    pieces = (piece for piece in PIECES.values() for _ in range(piece.count - but.count(piece.id)))
    store(rig, *(Tag(sticker(), piece.box, piece.id) for piece in pieces))


def test_laying_is_the_whole_step_and_neither_an_old_frame_nor_a_hand_names_the_next_piece(rig):
    open_tags(rig, "camera", "engines-of-war")
    first, second = sticker(), sticker()
    assert rig.show(plain("Wood"), first) == "Looking. Wood, 1 of 4."
    # The buffers still hold the Wood, which is then slid away under the lens.
    rig.usb.aim_at(*(plain("Wood").rotate(n) for n in range(2, 12, 2)), plain("Rope"))
    assert rig.after_looking(rig.scan(second, role=Role.LOOK)).endswith("Rope, 1 of 4.")
    assert "not tagged" in rig.scan(sticker())  # the play pad is not under the camera
    assert "already tagged, as Wood" in rig.scan(first, role=Role.LOOK)
    assert names(rig) == {first: "wood", second: "rope"}
    rig.press("undo")
    assert names(rig) == {first: "wood"}


def test_with_one_pad_the_camera_is_over_that_one(tmp_path):
    with CameraRig(tmp_path, fitted=Fitted(pads=frozenset([Role.PLAY]))) as rig:
        assert "face up on the play pad" in open_tags(rig, "camera", "engines-of-war")
        rig.usb.aim_at(plain("Wood"))
        assert rig.after_looking(rig.scan(sticker())) == "Looking. Wood, 1 of 4."


def test_a_reading_is_dropped_when_another_piece_is_laid_meanwhile(rig):
    open_tags(rig, "camera", "engines-of-war")
    rig.usb.aim_at(plain("Rope"))
    second = sticker()
    with rig.camera._reading:
        rig.scan(sticker(), second, role=Role.LOOK)
    rig.after_looking()
    assert names(rig) == {second: "rope"}


def test_a_frozen_or_unplugged_camera_is_announced_and_tags_nothing(rig):
    open_tags(rig, "camera", "engines-of-war")
    assert "I see no piece" in rig.show(BARE_TABLE, sticker())
    rig.usb.aim_at(plain("Wood"))  # another piece, which must not get that sticker
    assert rig.after_looking(rig.press("select")).endswith(
        "Wood, face up. Put its sticker on if it has none, and lay it there again."
    )
    assert "not tagged" in rig.scan(sticker())  # only a phone's photo names a piece on the other pad
    rig.usb.is_frozen = True
    assert "frozen" in rig.show(plain("Wood"), sticker())
    rig.usb.unplug()
    until(lambda: "The camera is unplugged." in rig.heard())
    assert not rig.usb.is_open
    assert "not tagged" in rig.scan(sticker(), role=Role.LOOK)
    assert names(rig) == {}


def test_a_photo_names_one_piece_only_and_a_failed_photo_drops_the_last(rig):
    rig.usb.unplug()
    until(lambda: not rig.camera.plugged_in)
    assert open_tags(rig, "camera", "engines-of-war").endswith("press Select for the address.")
    uid = sticker()
    assert "The code is" in rig.press("select")
    assert rig.photograph(plain("Wood")).endswith("Wood. Lay it on the play pad.")
    assert rig.scan(uid) == "Wood, 1 of 4."
    assert "I have not seen that piece" in rig.scan(sticker())
    rig.photograph(plain("Wood"))
    with pytest.raises(InvalidError):
        rig.table.screens.photos.tag().read(b"no picture")
    assert "I have not seen that piece" in rig.scan(sticker())
    assert names(rig) == {uid: "wood"}
    rig.pick("pause")
    with pytest.raises(RefusedError, match="Start tagging"):
        rig.photograph(BARE_TABLE)
    rig.restart()
    assert "I will name the pieces" in open_tags(rig, "resume")


def test_the_counts_check_each_copy_and_name_a_piece_with_no_words_at_the_end(rig):
    fill_box(rig, "pit", "barricade")
    open_tags(rig, "camera", "engines-of-war")
    assert "Every Wood already has a tag" in rig.show(plain("Wood"), extra := sticker())
    assert "It is not tagged" in rig.press("select")
    assert "set it aside" in rig.show(faces.photo(faces.token("")), pit := sticker())
    assert "1, Pit. 2, Barricade." in rig.pick("name")
    assert rig.pick("is-pit") == "Pit, 2 of 2."
    assert rig.pick("finish").startswith("126 of 127 tagged. Missing: Barricade: one.")
    assert (names(rig)[pit], extra in names(rig)) == ("pit", False)


def test_a_stand_in_is_asked_with_the_piece_in_hand_offering_what_was_read(rig):
    def health():
        values = next(game for game in rig.table.games() if game["id"] == "engines-of-war")["box_values"]
        return next(value["value"] for value in values if value["label"] == "Shaman health")

    open_tags(rig, "camera", "engines-of-war")
    shaman = faces.photo(faces.face(PIECES["shaman"], 5), seed=3)
    assert "Shaman health, expected 4: I read 5. Select takes that" in rig.show(shaman, sticker())
    assert (rig.press("select"), health()) == ("Shaman.", 5)
    rig.press("undo")
    assert (names(rig), health()) == ({}, 4)


def test_a_health_that_could_not_be_read_is_asked_again_only_when_it_can(rig):
    open_tags(rig, "camera", "engines-of-war")
    assert "I cannot read that." in rig.show(plain("Goblin Saboteur"), sticker())
    rig.press("select", "undo")
    assert "health" not in rig.show(plain("Goblin Saboteur"), sticker())
    rig.press("undo")
    assert "I read 3." in rig.show(faces.photo(faces.face(PIECES["goblin-saboteur"], 3), seed=3), sticker())


def test_a_brick_that_reads_like_the_base_games_is_set_aside_unless_the_owner_knows_better(rig):
    open_tags(rig, "camera", "engines-of-war")
    brick = faces.photo(faces.card("Brick", "With a Mortar, it makes a Wall."), angle=0)
    assert "Set it aside." in rig.show(brick, uid := sticker()) and names(rig) == {}
    assert rig.pick("is-brick") == "Brick, 1 of 4."
    assert stored(rig.folder)[uid].game == "engines-of-war"


def test_a_camera_changes_no_number_in_the_tags_menu(rig):
    assert open_tags(rig).startswith("Tags. 1, Tag a box, guided.")


def test_a_cards_boulders_are_offered_and_what_cannot_be_read_is_asked_once(rig):
    open_tags(rig, "camera", "kastles")
    water, uids = faces.photo(faces.card("Water", number=3), angle=0), (sticker(), sticker())
    assert "Water. Boulders: I read 3." in rig.show(water, uids[0])
    assert "Red dot: I cannot read that." in rig.press("select")
    assert rig.press("select") == "Water, boulders 3."
    rig.show(water, uids[1])
    assert rig.press("5") == "Water, boulders 5."
    assert [stored(rig.folder)[uid].values for uid in uids] == [{"boulders": 3}, {"boulders": 5}]


def test_a_look_through_the_camera_tells_the_room_nothing_of_a_hidden_card(rig):
    rig.start("citadels", ("Ann", "Bo", "Cy"))
    phone, heard = rig.claim(rig.state["prompt"]["seat"]), []

    def private():
        return [line["text"] for line in rig.table.speech(phone, 0)]

    rig.lay("manor", role=Role.LOOK)
    by_pad = private()[-1]
    for title in ("Manor", "Manxr"):
        rig.usb.aim_at(plain(title))
        heard.append((rig.after_looking(open_tags(rig, "look")), rig.menu["text"]))
    assert heard[0] == heard[1]
    assert private().count(by_pad) == 2
    assert any(text.startswith("I cannot read the name clearly.") for text in private())
    assert "Manor" not in str([rig.ears.lines, rig.ears.tables])
    assert "Everyone will hear" in open_tags(rig, "camera")
