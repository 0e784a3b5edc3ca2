"""What is in each box, and how a game begins."""

from collections import Counter

import pytest

from engines.catalog import GAMES
from tests.engines.castle_panic.scenario import ALL, Scenario
from tests.support.invariants import REAL

COLORS = ("red", "green", "blue")
ROLES = ("archer", "knight", "swordsman")
FOUR = ("castle-panic", "engines-of-war", "wizards-tower", "engines-and-wizards")
RESOURCES = {"brick", "mortar", "rope", "wood"}


def once(names):
    return dict.fromkeys(names.split(), 1)


CASTLE_CARDS = {
    **{f"{color}-{role}": 3 for color in COLORS for role in ROLES},
    **once("any-color-archer any-color-knight any-color-swordsman red-hero green-hero blue-hero"),
    **once("barbarian nice-shot tar drive-him-back fortify-wall missing draw-2-cards scavenge"),
    "brick": 4,
    "mortar": 4,
}
TOKENS = {
    "goblin": 6,
    "orc": 11,
    "troll": 10,
    "giant-boulder": 4,
    **{f"{color}-monsters-move-1": 2 for color in COLORS},
    **once("goblin-king orc-warlord troll-mage healer plague-archers plague-knights plague-swordsmen"),
    **once("monsters-move-clockwise monsters-move-counter-clockwise all-players-discard-1-card"),
    **once("draw-3-monster-tokens draw-4-monster-tokens"),
}
ENGINE_TOKENS = {
    **once("breathtaker-harbinger shaman-harbinger siege-tower war-wagon battering-ram"),
    **once("barracks forward-camp equalizer roll-and-move"),
    "goblin-saboteur": 2,
}
WIZARD_TOKENS = {
    **once("centaur cyclops golem conjurer doppelganger 1-imp-per-tower flaming-boulder trebuchet"),
    "climbing-troll": 2,
    "gargoyle": 2,
    "goblin-cavalry": 2,
    "phoenix": 2,
    "ogre": 3,
}
MEGA_BOSSES = {"basilisk": 5, "chimera": 5, "dragon": 5, "hydra": 4, "necromancer": 4, "warlock": 4}


def in_play(game):
    return Counter(game["pile"]) + Counter(monster["kind"] for monster in game["monsters"])


def test_the_base_box_has_49_cards_and_49_tokens():
    pieces = GAMES["castle-panic"].pieces
    assert sum(CASTLE_CARDS.values()) == sum(TOKENS.values()) == 49
    assert {piece.id: piece.count for piece in pieces.values()} == CASTLE_CARDS | TOKENS


def test_monsters_have_their_printed_health():
    printed = {
        "goblin": 1,
        "orc": 2,
        "troll": 3,
        "goblin-king": 2,
        "orc-warlord": 3,
        "troll-mage": 3,
        "healer": 2,
        "centaur": 3,
        "cyclops": 3,
        "golem": 3,
        "climbing-troll": 3,
        "conjurer": 2,
        "gargoyle": 2,
        "goblin-cavalry": 2,
        "ogre": 4,
        "phoenix": 1,
        "imp": 1,
        **MEGA_BOSSES,
    }
    assert printed.items() <= Scenario("wizards-tower")["max_health"].items()


@pytest.mark.parametrize("name", FOUR)
def test_an_all_virtual_set_up_asks_nothing_and_seat_1_starts(name):
    game = Scenario(name, 3)
    assert (game.asks, game.asked, game["phase"]) == ("action", 1, "play")
    assert game["towers"] == game["walls"] == ALL and game["fortified"] == []
    assert sorted((each["arc"], each["ring"]) for each in game["monsters"]) == [(n, "archer") for n in ALL]
    assert all(len(monster.split()) == 3 for monster in game.monsters)


@pytest.mark.parametrize("name", FOUR[:2])
def test_three_goblins_two_orcs_and_a_troll_start(name):
    assert Counter(each["kind"] for each in Scenario(name)["monsters"]) == {"goblin": 3, "orc": 2, "troll": 1}


def test_the_other_43_tokens_are_the_pile():
    game = Scenario("castle-panic")
    assert game["pile_size"] == 43 and in_play(game) == TOKENS


@pytest.mark.parametrize(("players", "size"), [(1, 6), (2, 6), (3, 5), (4, 5), (5, 5), (6, 4)])
def test_hands_are_dealt_by_the_number_of_players(players, size):
    for name in FOUR:
        game = Scenario(name, players)
        assert [len(hand) for hand in game["hands"]] == [size] * players
        if "engines" in name:
            assert [sum(card in RESOURCES for card in hand) for hand in game["hands"]] == [1] * players
        assert game["deck_sizes"].get("wizard", 22) == 22


def test_real_set_up_lets_players_arrange_the_monsters_and_pick_who_starts():
    game = Scenario("castle-panic", ["trusted"] * 2, chance=REAL).play("troll", "orc", "orc")
    assert game.monsters[:4] == ["troll 1 archer", "orc 2 archer", "orc 3 archer", "goblin 4 archer"]
    assert (game.asks, game.options) == ("first-player", ["seat-1", "seat-2"])
    assert game.play("seat-2").asked == 2


def test_a_tracked_seat_scans_its_deal_in_any_order():
    game = Scenario("engines-of-war", 1, chance=REAL).play("done", "green", "wood")
    game.says("Wood", "slot 1")
    assert game.asks == "card" and "tar" in game.options and "rope" not in game.options


def test_engines_of_war_swaps_brick_and_mortar_for_a_resource_deck_of_16():
    game = Scenario("engines-of-war", position={"hands": [[], []]})
    assert game["deck_sizes"] == {"castle": 41, "resource": 16}
    pieces = GAMES["engines-of-war"].pieces
    assert {(pieces[card].count, pieces[card].box) for card in RESOURCES} == {(4, "engines-of-war")}


def test_engines_of_war_sets_aside_six_orcs_and_both_mega_bosses():
    game = Scenario("engines-of-war")
    assert game["pile_size"] == 48 and in_play(game) == TOKENS | ENGINE_TOKENS | {"orc": 5}


def test_solo_play_leaves_out_the_breathtaker():
    game = Scenario("engines-of-war", 1)
    assert game["pile_size"] == 47 and "breathtaker-harbinger" not in game["pile"]


def test_the_keep_starts_facing_red_with_an_idle_engineer():
    game = Scenario("engines-of-war").always_says("Keep faces red")
    assert game["keep"] == {"standing": True, "facing": "red", "weapons": []}
    assert game["engineer"] == {"task": None, "committed": []}


def test_at_a_real_table_the_players_pick_the_keep_s_color():
    game = Scenario("engines-of-war", chance=REAL).play("done", "blue").always_says("Keep faces blue")
    assert game["keep"]["facing"] == "blue"


def test_spoken_set_up_gives_the_accessibility_advice():
    game = Scenario("engines-of-war", chance=REAL)
    steps = " ".join(step.text for step in game.engine.guide.setting_up(game.state))
    assert all(words in steps for words in ("Task tile", "crews in a container", "feel its facing"))


def test_unknown_values_are_stand_ins_that_the_owner_can_replace():
    unknown = "breathtaker shaman goblin-saboteur siege-tower war-wagon battering-ram barracks forward-camp"
    values = GAMES["engines-of-war"].box_values
    assert not any(values[f"engines-of-war.monsters.{kind}.health"].confirmed for kind in unknown.split())
    assert not GAMES["castle-panic"].box_values and not GAMES["wizards-tower"].box_values


def test_the_wizard_s_tower_swaps_22_tokens_for_19_and_three_harbingers():
    game = Scenario("wizards-tower")
    removed = {"goblin": 6, "orc": 6, "troll": 5, "giant-boulder": 2}
    left = Counter(TOKENS) - Counter(removed | {f"{color}-monsters-move-1": 1 for color in COLORS})
    harbingers = {f"{boss}-harbinger": 1 for boss in MEGA_BOSSES}
    assert in_play(game) == left | Counter(WIZARD_TOKENS | harbingers)
    assert (game["pile_size"], game["absent"]) == (43, 3)
    assert game["deck_sizes"] == {"castle": 59 - 12, "wizard": 22}


def test_effects_bosses_and_the_doppelganger_cannot_start_and_are_redrawn():
    game = Scenario("wizards-tower", chance=REAL).play("trebuchet", "conjurer", "doppelganger", "ogre")
    assert game.monsters == ["ogre 1 archer"] and game["pile"]["conjurer"] == 1
    assert "dragon-harbinger" not in game.options


def test_the_wizard_s_tower_is_chosen_at_a_real_table_and_else_rolled():
    game = Scenario("wizards-tower", chance=REAL).play(*["orc"] * 5, "ogre", 4).says("Wizard's Tower", "4")
    assert game["wizards_tower"] == 4
    assert len({Scenario("wizards-tower", seed=seed)["wizards_tower"] for seed in range(4)}) > 1


def test_the_combined_game_is_announced_as_a_house_set_up():
    game = Scenario("engines-and-wizards").says("house set-up")
    assert in_play(game) == in_play(Scenario("wizards-tower")) + Counter(ENGINE_TOKENS)
    assert game["deck_sizes"] == {"castle": 51 - 10, "wizard": 22, "resource": 16 - 2}


def test_engines_of_war_tokens_join_the_combined_pile_after_the_starting_monsters():
    assert not set(Scenario("engines-and-wizards", chance=REAL).options) & set(ENGINE_TOKENS)
