from contextlib import closing

from controller.table.ports import Role
from controller.table.storage.records import Records, Tag
from tests.controller.table.tags.bench import (
    names,
    open_tags,
    start_drawing,
    sticker,
    stickers,
    store,
    stored,
)


def counted(rig):
    with closing(Records(rig.folder, recover=False)) as records:
        return len(records.tags())


def replace_dead(rig, name):
    open_tags(rig, "replace", "dead")
    rig.scan(new := sticker())
    return new, rig.enter(name)


def test_an_unknown_tag_is_taught_in_the_middle_of_a_game(rig):
    start_drawing(rig)
    question = rig.state["prompt"]["text"]
    uid = sticker()
    assert "choose Tags" in rig.scan(uid)
    assert open_tags(rig).startswith("Tags. 1, Name the unknown tag.")
    rig.press("select")
    assert f"Tagged as Tar. Lay it again to use it. {question}" in rig.pick("castle-cards", "tar")
    rig.scan(uid)
    assert rig.view["hands"][0] == ["tar"]
    assert "unknown" not in open_tags(rig)


def test_a_sticker_that_still_reads_hands_on_its_meaning(rig):
    old, new = stickers(2)
    store(rig, Tag(old, "kastles", "water", {"boulders": 2}, ("TYPED-4711",)))
    open_tags(rig, "replace", "reads")
    assert rig.scan(new).startswith("I do not know that tag.")
    assert rig.scan(old, new).endswith("The sticker is replaced.")
    assert stored(rig.folder) == {new: Tag(new, "kastles", "water", {"boulders": 2})}
    assert rig.scan("TYPED-4711").startswith("Unknown tag.")


def test_the_dead_sticker_of_an_only_copy_goes_at_once(rig):
    rig.enroll("tar")
    start_drawing(rig)
    new, said = replace_dead(rig, "Tar")
    assert said.startswith("The sticker of Tar is replaced.")
    assert names(rig) == {new: "tar"}


def test_a_dead_sticker_among_twins_is_found_as_the_others_are_scanned(rig):
    for dead in range(3):
        twins = [rig.enroll(piece := ("red-archer", "blue-archer", "red-knight")[dead]) for _ in range(3)]
        start_drawing(rig)
        new, _ = replace_dead(rig, piece)
        assert counted(rig) == 3 * (dead + 1)
        rig.restart()
        del twins[dead]
        rig.scan(*twins)
        assert rig.view["hands"][0] == [piece] * 2
        assert {uid for uid, name in names(rig).items() if name == piece} == {*twins, new}


def test_two_dead_stickers_of_one_piece_are_both_found(rig):
    alive, *_ = (rig.enroll("red-archer") for _ in range(3))
    start_drawing(rig)
    new = [replace_dead(rig, "red archer")[0] for _ in range(2)]
    assert counted(rig) == 3
    rig.scan(alive, *new, role=Role.LOOK)
    assert set(names(rig)) == {alive, *new}


def test_replacing_a_card_with_values_keeps_the_deck_as_it_was(rig):
    tags = [Tag(sticker(), "kastles", "water", {"boulders": boulders}) for boulders in (1, 2, 2)]
    store(rig, *tags)
    open_tags(rig, "replace", "dead")
    rig.scan(new := sticker())
    assert rig.enter("kastles", "water").endswith("Choice 1, Water, boulders 1. Choice 2, Water, boulders 2.")
    rig.press("2")
    assert stored(rig.folder)[new].values == {"boulders": 2}
    assert "Only three cards had tags" in rig.start("kastles")


def test_a_learned_alias_is_the_same_physical_piece(rig):
    uid = rig.enroll("red-archer")
    open_tags(rig, "alias")
    assert "knows it already" in rig.scan(uid, uid)
    rig.scan(uid)
    assert rig.scan("TYPED-4711", role=Role.LOOK).startswith("Both readers know it now.")
    rig.restart()
    start_drawing(rig)
    rig.scan("TYPED-4711")
    assert rig.scan(uid).startswith("That very piece has just been used.")
    assert rig.view["hands"][0] == ["red-archer"]
    assert counted(rig) == 1


def test_an_unknown_number_can_be_taught_as_an_alias_but_another_piece_cannot(rig):
    tar, orc = rig.enroll("tar"), rig.enroll("orc")
    rig.scan("TYPED-4711")
    open_tags(rig, "teach", "castle-panic", "alias")
    rig.scan(tar)
    open_tags(rig, "alias")
    assert "already tagged, as Tar" in rig.scan(orc, "TYPED-4711")
    assert {tag.piece: tag.aliases for tag in stored(rig.folder).values()} == {
        "tar": ("TYPED-4711",),
        "orc": (),
    }


def test_a_misnamed_tag_is_renamed_or_forgotten(rig):
    store(rig, Tag(uid := sticker(), "castle-panic", "orc", aliases=("TYPED-4711",)))
    open_tags(rig, "rename")
    assert rig.scan("TYPED-4711").startswith("Orc.")
    assert rig.enter("rename", "castle-panic", "troll").endswith("Tagged as Troll.")
    assert stored(rig.folder) == {uid: Tag(uid, "castle-panic", "troll", aliases=("TYPED-4711",))}
    open_tags(rig, "rename")
    rig.scan(uid)
    rig.pick("forget")
    assert rig.scan(uid, "TYPED-4711").count("Unknown tag.") == 2


def test_sorting_names_the_pile_counts_copies_and_leaves_the_game_alone(rig):
    orcs, brick = [rig.enroll("orc") for _ in range(2)], rig.enroll("brick", "castle-panic")
    start_drawing(rig)
    revision = rig.state["revision"]
    open_tags(rig, "sort", "engines-of-war", "set-up")
    assert rig.scan(orcs[0]) == "Orc, 1 of 11. Starting Monsters."
    assert rig.scan(orcs[0]).startswith("Again: Orc, 1 of 11.")
    assert rig.scan(orcs[1], role=Role.LOOK).startswith("Orc, 2 of 11.")
    assert rig.scan(brick) == "Brick, from Castle Panic. Not used: back in the box."
    assert rig.lay("undo") == "Command card: Undo. Beside the pads."
    assert rig.scan(sticker()).startswith("Unknown tag. Set it aside")
    assert rig.press("select").startswith("2 of 127 sorted. Missing: All the Castle cards.")
    rig.press("back")
    assert rig.lay("back").startswith("2 of 127 sorted.")
    assert (rig.state["revision"], rig.menu) == (revision, None)


def test_packing_away_names_each_piece_its_box(rig):
    open_tags(rig, "sort", "engines-of-war", "pack")
    assert rig.lay("rope") == "Rope. Resource cards, in the box of Engines of War."
    assert rig.lay("orc") == "Orc. Monsters, in the box of Castle Panic."
