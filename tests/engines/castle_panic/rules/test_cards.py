"""The 49 Castle cards."""

import pytest

from tests.engines.castle_panic.scenario import ALL, base, without

FIELD = ("archer", "knight", "swordsman")
RINGS = ("forest", *FIELD, "castle")
ARCS = {"red": (1, 2), "green": (3, 4), "blue": (5, 6), "any-color": ALL}


def reach(card):
    """The spaces in which the card can be played, from two boards with one Monster in each of 15 spaces."""
    found = set()
    for arcs in ((1, 3, 5), (2, 4, 6)):
        spaces = [(arc, ring) for arc in arcs for ring in RINGS]
        monsters = [f"{'orc' if n % 2 else 'troll'} {arc} {ring}" for n, (arc, ring) in enumerate(spaces)]
        game = base(*monsters, hand=card).play(card)
        hurt = [f"m{n}" for n, monster in enumerate(game.monsters, 1) if monster != monsters[n - 1]]
        found |= {spaces[int(each[1:]) - 1] for each in hurt or game.options}
    return found


@pytest.mark.parametrize("color", ARCS)
@pytest.mark.parametrize("ring", FIELD)
def test_archers_knights_and_swordsmen_reach_their_ring_in_both_arcs_of_their_color(color, ring):
    assert reach(f"{color}-{ring}") == {(arc, ring) for arc in ARCS[color]}


@pytest.mark.parametrize("color", ["red", "green", "blue"])
def test_a_hero_reaches_the_three_middle_rings_of_his_color(color):
    assert reach(f"{color}-hero") == {(arc, ring) for arc in ARCS[color] for ring in FIELD}


@pytest.mark.parametrize(
    ("card", "rings"), [("barbarian", RINGS[1:]), ("drive-him-back", RINGS[1:]), ("tar", RINGS)]
)
def test_special_cards_reach_the_castle_and_only_tar_reaches_the_forest(card, rings):
    assert reach(card) == {(arc, ring) for arc in ALL for ring in rings}


def test_a_hit_deals_1_damage_and_the_card_is_discarded_at_once():
    game = base("troll 1 knight", hand="red-knight red-hero").play("red-knight").says("Troll", "two health")
    assert game.monsters == ["troll 1 knight health=2"] and game["discards"] == {"castle": ["red-knight"]}
    assert game.play("red-hero").monsters == ["troll 1 knight health=1"]


def test_a_card_with_no_target_is_refused_with_the_reason_and_what_would_work():
    reason = base("orc 1 knight", hand="red-archer red-knight").refusal("red-archer")
    assert "Archer ring" in reason and "Red Knight" in reason


def test_the_barbarian_slays_outright():
    assert base("troll 1 castle", hand="barbarian").play("barbarian").monsters == []


def test_nice_shot_makes_a_hit_slay_and_spends_both_cards():
    game = base("troll 1 archer", hand="nice-shot red-archer red-hero").play("nice-shot", "red-hero")
    assert game.monsters == [] and game.hand(1) == ["red-archer"]


def test_nice_shot_needs_a_legal_hit():
    assert "nice-shot" not in base("troll 1 castle", hand="nice-shot red-hero barbarian").options


def test_nice_shot_laid_just_after_its_hit_offers_to_redo_it():
    game = base("troll 1 archer", hand="nice-shot red-archer red-hero").play("red-archer", "nice-shot")
    assert game.options == ["redo-hit", "red-hero"]
    assert game.play("redo-hit").monsters == [] and game.hand(1) == ["red-hero"]


def test_a_hit_cannot_be_redone_after_another_play():
    game = base("troll 1 archer", hand="nice-shot red-archer tar").play("red-archer", "tar")
    assert "nice-shot" not in game.options


@pytest.mark.parametrize("card", ["brick", "mortar"])
def test_a_brick_or_a_mortar_plays_the_pair_and_builds_a_wall(card):
    game = base(hand="brick mortar", walls=without(2, 5)).play(card)
    assert game.options == ["2", "5"]
    assert game.play(5).says("Wall", "5")["walls"] == without(2) and game.hand(1) == []


@pytest.mark.parametrize(("hand", "walls"), [("brick brick", []), ("brick mortar", ALL)])
def test_a_wall_needs_both_cards_and_an_empty_slot(hand, walls):
    assert "brick" not in base(hand=hand, walls=walls).options


def test_a_wall_may_be_built_with_its_tower_gone_and_monsters_on_both_sides():
    game = base("orc 1 castle", "orc 1 swordsman", hand="brick mortar", walls=without(1)).play("brick")
    assert game["walls"] == ALL and game["towers"] == without(1)


def test_tar_holds_a_monster_through_phases_5_and_6_and_comes_off_next_turn():
    game = base("orc 1 swordsman", hand="tar").play("tar", "done", "red-monsters-move-1")
    assert game.monsters == ["orc 1 swordsman tarred"] and game["walls"] == ALL
    assert game.play("monsters-move-clockwise").says("Tar").monsters == ["orc 1 swordsman"]


def test_tar_replayed_through_scavenge_holds_both_monsters():
    game = base("orc 1 archer", "troll 2 forest", hand="tar scavenge").play(
        "tar", "m1", "scavenge", "tar", "done"
    )
    assert game.monsters == ["orc 1 archer tarred", "troll 2 forest tarred"]


def test_a_driven_back_monster_passes_the_wall_unharmed_and_still_advances():
    game = base("orc 3 castle", hand="drive-him-back", fortified=[3]).play("drive-him-back")
    assert game.monsters == ["orc 3 forest"] and (game["walls"], game["fortified"]) == (ALL, [3])
    assert game.play("done").monsters == ["orc 3 archer"]


def test_tar_goes_along_with_a_driven_back_monster():
    game = base("orc 3 knight", hand="tar drive-him-back").play("tar", "drive-him-back", "done")
    assert game.monsters == ["orc 3 forest tarred"]


def test_fortify_goes_on_a_standing_wall_that_has_no_token():
    game = base(hand="fortify-wall", walls=[1, 2, 3], fortified=[2]).play("fortify-wall")
    assert game.options == ["1", "3"] and game.play(3)["fortified"] == [2, 3]


def test_there_is_no_third_fortify_token():
    assert "fortify-wall" not in base(hand="fortify-wall", fortified=[1, 2]).options


def test_missing_cancels_phase_6_and_not_phase_5():
    game = base("orc 1 archer", hand="missing").play("missing", "done")
    assert (game.monsters, game.asks, game.asked) == (["orc 1 knight"], "action", 2)
    assert game.play("done").asks == "token"


def test_missing_is_refused_with_nothing_to_cancel():
    assert "missing" not in base("orc 1 archer", hand="missing", pile={}).options


def test_draw_2_cards_goes_beyond_the_hand_size_and_the_cards_work_at_once():
    game = base("orc 1 archer", hand="draw-2-cards brick brick brick brick missing", cards="table")
    game.play("draw-2-cards", "tar", "red-archer")
    assert len(game.hand(1)) == 7 and {"tar", "red-archer"} <= set(game.options)


def test_a_card_may_be_played_scavenged_and_replayed_in_one_turn():
    game = base("orc 1 archer", hand="red-archer scavenge", discards={"castle": ["tar"]})
    assert game.play("red-archer", "scavenge").options == ["red-archer", "tar"]
    assert game.play("red-archer", "red-archer").monsters == []


def test_scavenge_cannot_take_itself():
    assert "scavenge" not in base(hand="scavenge").options
