import re
from collections import Counter

import pytest

from controller.table.ports import Role
from controller.table.storage.records import Tag
from controller.table.tags import kit
from engines.catalog import GAMES
from tests.controller.table.tags.bench import (
    names,
    open_tags,
    start_drawing,
    sticker,
    stickers,
    store,
    stored,
)


def guided(rig, game="castle-panic", group="all"):
    return open_tags(rig, "guided", game, group)


def test_a_whole_box_is_tagged_by_ear_with_no_press_between_pieces(rig):
    pieces = {piece.name: piece for piece in GAMES["castle-panic"].pieces.values()}
    said, laid = guided(rig), {}
    assert "needs sight, or a camera app" in said
    while asked := re.search(r"([^.]+): (?:lay \w+|\w+ more)\.$", said):
        laid[uid := sticker()] = pieces[asked[1].strip()].id
        said = rig.scan(uid)
    assert "All 98 are tagged." in said
    assert names(rig) == laid
    assert Counter(laid.values()) == {piece.id: piece.count for piece in pieces.values()}
    assert rig.press("select") == "Tagging is finished."
    assert "Resume" not in open_tags(rig)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_list_of_every_game_has_each_piece_once(game):
    assert sorted(piece.id for piece in kit.pieces(game)) == sorted(game.pieces)
    cards = {piece.id for piece in kit.pieces(game, kit.COMMAND_CARDS)}
    assert cards > {*game.verbs, "select", "hand", "9"}
    assert ("engineer" in cards) == ("rope" in game.pieces)


def test_an_expansion_asks_only_for_what_the_base_game_has_not_tagged(rig):
    base = GAMES["castle-panic"].pieces.values()
    store(rig, *(Tag(sticker(), piece.box, piece.id) for piece in base for _ in range(piece.count)))
    assert guided(rig, "engines-of-war").endswith("Resource cards. Brick: lay four.")
    rig.scan(uid := sticker())
    assert stored(rig.folder)[uid].game == "engines-of-war"


def test_a_repeated_tag_is_caught_on_any_reader_and_a_phone_is_refused(rig):
    guided(rig)
    rig.scan("04A1B2C3D4E580")
    for again in ("04A1B2C3D4E580", "TYPED-0077705923"):
        assert rig.scan(again) == "That one is already tagged, as Red Archer. Red Archer: two more."
    assert "a phone or a bank card" in rig.scan("08123456")
    assert names(rig) == {"04A1B2C3D4E580": "red-archer"}


def test_going_back_undoes_skips_and_tags_in_order_and_never_the_game(rig):
    rig.start("castle-panic")
    rig.answer("done")
    revision = rig.state["revision"]
    guided(rig)
    uids = stickers(3)
    assert rig.scan(*uids).endswith("Done. Green Archer: lay three.")
    assert rig.press("select") == "Blue Archer: lay three."
    assert rig.press("undo") == "Green Archer: lay three."
    assert rig.enter("undo") == "The last tag is forgotten. Red Archer: one more."
    assert list(names(rig)) == uids[:2]
    assert "no step to take back" in rig.press("undo", "undo", "undo")
    assert rig.state["revision"] == revision


def test_a_pause_or_a_power_cut_resumes_at_the_same_piece(rig):
    guided(rig)
    rig.pick("skip")
    rig.scan(sticker())
    assert rig.press("back").startswith("Paused. 1 of 98 tagged.")
    assert rig.scan(sticker()).startswith("Unknown tag.")
    assert open_tags(rig, "resume").endswith("Green Archer: two more.")
    rig.scan(*stickers(2))
    rig.restart()
    assert open_tags(rig, "resume").endswith("Blue Archer: lay three.")


def test_skipped_pieces_are_listed_as_missing_and_can_be_gone_through_again(rig):
    guided(rig, group="monsters")
    rig.scan(*stickers(4))
    rig.pick("skip")
    rig.scan(*stickers(11 + 10 + 3))
    assert "That is the end of the list. 28 of 31 tagged." in rig.pick("skip")
    assert rig.pick("missing").startswith("28 of 31 tagged. Missing: Goblin: two. Healer. That is")
    assert rig.pick("again") == "Goblin: two more."
    assert open_tags(rig, "missing", "castle-panic") == (
        "28 of 98 tagged. Missing: All the Castle cards. Goblin: two. Healer. All the Effect tokens."
    )


def test_a_long_list_of_missing_pieces_comes_in_parts(rig):
    rig.enroll("tar")
    said = open_tags(rig, "missing", "castle-panic")
    while rig.menu:
        said += rig.press("select")
    assert said.count("Select for more.") == 3
    assert "Scavenge." in said
    assert "Tar." not in said


def test_any_order_takes_a_menu_a_repeat_or_a_typed_name(rig):
    assert "needs sight, or a camera app" in open_tags(rig, "any-order", "castle-panic")
    first, second, third, skipped = stickers(4)
    rig.scan(first)
    assert rig.pick("monsters", "orc").endswith("Orc, 1 of 11. Lay a piece.")
    assert rig.scan(first).startswith("That one is already tagged, as Orc.")
    assert rig.scan(second).startswith("What is it? 1, Another Orc.")
    assert rig.scan(third).startswith("Answer this first")
    rig.press("select")
    rig.scan(third)
    assert rig.enter("plague").startswith("Which one: Plague")
    assert rig.enter("47").startswith("This game has no piece of that name.")
    assert rig.enter("done").startswith("This game has no piece of that name.")
    assert rig.enter("next") == "1, Another Orc."
    rig.enter("nice sh")
    rig.scan(skipped)
    assert rig.pick("skip") == "Skipped. Lay a piece."
    assert names(rig) == {first: "orc", second: "orc", third: "nice-shot"}
    rig.pick("undo")
    assert rig.pick("pause").startswith("Paused. 2 of 98 tagged.")
    assert open_tags(rig, "resume").endswith("Lay a piece.")


def test_one_copy_too_many_is_questioned_and_going_back_restores_the_old_tag(rig):
    old, new = rig.enroll("tar"), sticker()
    open_tags(rig, "any-order", "castle-panic")
    rig.scan(new)
    assert rig.enter("tar").startswith("Every Tar already has a tag.")
    assert rig.press("select").startswith("What is it?")
    rig.enter("tar", "torn")
    assert names(rig) == {new: "tar"}
    rig.pick("undo")
    assert names(rig) == {old: "tar"}


def test_a_phone_can_do_all_the_pressing(rig):
    def tap(*items):
        for item in items:
            rig.table.choose(rig.host, item, rig.menu["serial"])

    rig.table.command(rig.host, "menu")
    tap("tags", "any-order", "citadels")
    rig.scan(district := sticker())
    tap("districts", "keep")
    rig.scan(card := sticker())
    tap("command-cards", "card-3")
    assert rig.ears.tables[-1]["menu"]["text"] == "Lay a piece."
    assert stored(rig.folder) == {
        district: Tag(district, "citadels", "keep"),
        card: Tag(card, "command", "3"),
    }
    assert district not in str([rig.ears.tables, rig.ears.lines])


def test_command_cards_are_tagged_without_being_obeyed_and_then_work_the_menus(rig):
    said, cards = guided(rig, group="command-cards"), {}
    while "Menu: lay one." not in said:
        cards[rig.menu["text"].split(". ")[-1].partition(":")[0]] = uid = sticker()
        said = rig.scan(uid)
    assert rig.scan(cards["Back"]) == "That one is already tagged, as Back. Menu: lay one."
    guided(rig)
    assert rig.scan(cards["Select"]) == "Green Archer: lay three."
    assert rig.scan(cards["Done"]).startswith("That one is already tagged, as Done.")
    assert rig.scan(cards["Back"]).startswith("Paused.")


def test_the_look_pad_still_looks_while_a_box_is_tagged(rig):
    guided(rig)
    rig.scan(uid := sticker())
    assert rig.scan(uid, role=Role.LOOK).startswith("Red Archer, from Castle Panic.")
    assert rig.scan(sticker(), role=Role.LOOK).startswith("Unknown tag.")
    assert list(names(rig)) == [uid]


def test_cards_with_values_are_asked_for_them_and_may_outnumber_the_stand_in(rig):
    guided(rig, "kastles")
    first, same, dropped = stickers(3)
    assert rig.scan(first) == "Boulders, from 0 to 8?"
    assert rig.press("3", "1").endswith("Gunpowder: one so far.")
    rig.scan(same)
    rig.press("select", "select")
    rig.scan(dropped)
    assert rig.press("back") == "Gunpowder: two so far."
    assert [tag.values for tag in stored(rig.folder).values()] == [{"boulders": 3, "red_dot": 1}] * 2
    rig.pick("values")
    assert rig.scan(*stickers(12)).endswith("Gunpowder: 14 so far. Select when there are no more.")
    rig.restart()
    assert "Gunpowder: 14 so far." in open_tags(rig, "resume")
    assert rig.press("select").startswith("Flaming Arrow: lay each copy.")


def test_a_game_started_from_a_phone_gets_the_pads_back(rig):
    guided(rig)
    start_drawing(rig, "castle-panic")
    assert "Red Archer" in rig.lay("red-archer")
    assert rig.view["hands"][0] == ["red-archer"]
    assert rig.menu is None
    assert names(rig) == {}
