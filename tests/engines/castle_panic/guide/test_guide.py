"""What a player hears on asking, and on undoing."""

from controller.table.ports import Role

REAL = {"cards": "table", "tokens": "table"}


def monster(kind, arc, ring, **more):
    return {"kind": kind, "arc": arc, "ring": ring, **more}


def start(rig, *monsters, hand=(), other=(), game="engines-and-wizards", seed=1, **position):
    position = {"hands": [list(hand), list(other)], "monsters": list(monsters), **position}
    return rig.start(game, seed=seed, chance=REAL, position=position)


def ask(rig, topic):
    return rig.table.ask(rig.host, topic)


def test_the_hand_and_its_plays_come_with_slots_and_targets(rig):
    start(rig, monster("troll", 1, "knight"), hand=["blue-archer", "red-knight"])
    assert ask(rig, "hand")[0] == "Ann has Blue Archer in slot 1 and Red Knight in slot 2."
    assert ask(rig, "plays")[0].startswith(
        "Red Knight in slot 2 can hit the Troll in arc 1 with three health."
    )


def test_a_hint_is_given_only_when_asked_for(rig):
    said = start(rig, monster("goblin", 1, "swordsman"), hand=["red-hero"], game="castle-panic")
    assert "lay the Goblin in arc 1 with Red Hero" in ask(rig, "hint")[0] and "with Red Hero" not in said


def test_one_arc_ring_color_or_monster_can_be_asked_for(rig):
    start(rig, monster("war-wagon", 3, "knight", health=2), fortified=[3])
    wagon = "a War Wagon with two health and a crew of two Orcs."
    assert ask(rig, "arc-3") == [f"Arc 3 is green. Tower. Fortified Wall. Knight ring: {wagon}"]
    assert ask(rig, "ring-knight") == [f"Knight ring. In arc 3: {wagon}"]
    assert ask(rig, "color-red")[0] == "No Monsters in red."
    assert "swerves" in ask(rig, "monster-m1")[1]


def test_a_look_gives_the_name_then_the_effect_then_the_targets(rig):
    start(rig, monster("troll", 1, "knight"))
    assert rig.lay("red-knight", role=Role.LOOK) == (
        "Red Knight. Deals 1 damage to a Monster in the red Knight ring. "
        "It can hit the Troll in arc 1 with three health."
    )


def test_undo_says_which_real_pieces_to_put_back(rig):
    start(rig, monster("goblin", 1, "swordsman"), monster("orc", 2, "knight"), hand=["tar", "red-knight"])
    rig.lay("red-knight")
    said = rig.press("undo")
    assert "Turn the Orc in the Knight ring of arc 2 to show two health." in said
    assert "Ann, put Red Knight in slot 2." in said
    rig.press("done")
    said = rig.press("undo")
    for piece in (
        "Put a Goblin in the Swordsman ring of arc 1",
        "Move the Orc in the Swordsman ring of arc 2 to the Knight ring of arc 2",
        "Put up the Wall in arc 1",
    ):
        assert piece in said


def test_nobody_is_told_to_move_a_piece_on_a_virtual_board(rig):
    said = rig.start(players=[{"seat": "computer"}] * 2, board="virtual")
    assert rig.state["result"] is not None
    assert not [word for word in ("Put ", "put ", "Remove ", "Turn ", "Take ", "Stand ") if word in said]
