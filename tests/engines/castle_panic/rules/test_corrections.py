"""Each kind of correction. The scenario checks after each that no piece was lost or made."""

import pytest

from tests.engines.castle_panic.scenario import ALL, DRAW, SLAYER, base, both, engines, without, wizards


@pytest.mark.parametrize(
    ("answers", "after"),
    [
        (["place", 4, "knight"], "troll 4 knight"),
        (["health", 1], "troll 1 archer health=1"),
        (["tar"], "troll 1 archer tarred"),
        (["flames", 2], "troll 1 archer flames=2"),
    ],
)
def test_a_monster_s_details_are_corrected_and_the_change_is_spoken(answers, after):
    game = wizards("troll 1 archer").correct("monster", *answers).says("Corrected", "Troll")
    assert game.monsters == [after] and game.asks == "action"


def test_tar_is_taken_off():
    assert base("orc 1 archer tarred").correct("monster", "untar").monsters == ["orc 1 archer"]


@pytest.mark.parametrize(("fate", "heap"), [("pile", "pile"), ("discards", "token_discards")])
def test_a_monster_is_removed_to_the_pile_or_the_discards(fate, heap):
    game = base("healer 1 archer").correct("monster", "remove", fate)
    assert game.monsters == [] and game[heap]["healer"] == 1


def test_a_missing_monster_is_added_without_its_arrival_power():
    game = base().correct("add-monster", "troll-mage", 2, "knight", 2)
    assert game.monsters == ["troll-mage 2 knight health=2"] and "troll-mage" not in game["pile"]


def test_an_added_engine_has_its_crew_and_a_discarded_one_leaves_it():
    game = engines().correct("add-monster", "war-wagon", 2, "knight", 3)
    assert game["monsters"][0]["crew"] == [2, 2]
    assert game.correct("monster", "remove", "discards").monsters == ["orc 2 knight"] * 2


def test_a_siege_tower_is_marked_as_lodged():
    game = engines("siege-tower 1 swordsman", walls=[]).correct("monster", "lodge")
    assert game.monsters[0] == "siege-tower 1 swordsman lodged"


def test_a_correction_offers_no_impossible_place():
    assert "castle" not in base("orc 1 archer").correct("monster", "place", 2).options


@pytest.mark.parametrize(
    ("arc", "way", "walls", "fortified"),
    [(1, "fallen", [], []), (1, "standing", [1], []), (2, "fortified", [1, 2], [1, 2])],
)
def test_a_wall_is_corrected(arc, way, walls, fortified):
    game = base(walls=[1], fortified=[1]).correct("wall", arc, way)
    assert (game["walls"], game["fortified"]) == (walls, fortified)


def test_a_tower_is_taken_down_or_put_back():
    game = base().correct("tower", 3).says("Tower", "3")
    assert game["towers"] == without(3) and game.correct("tower", 3)["towers"] == ALL


def test_a_correction_can_end_the_game_and_reopen_it():
    game = base(towers=[3]).correct("tower", 3)
    assert game.winners == [] and game.correct("tower", 4).asks == "action"


def test_the_keep_s_facing_weapons_and_fall_are_corrected_and_announced():
    game = engines().correct("keep", "green").always_says("Keep faces green")
    assert game.correct("keep", "catapult")["keep"] == {
        "standing": True,
        "facing": "green",
        "weapons": ["catapult"],
    }
    assert game.correct("keep", "fallen")["keep"] == {"standing": False, "facing": "green", "weapons": []}


def test_the_engineer_is_corrected_and_announced():
    game = engines(engineer={"task": "pit", "committed": ["mortar"]}).correct(
        "engineer", "ballista", "rope", "done"
    )
    assert game.always_says("Ballista", "Wood")["engineer"] == {"task": "ballista", "committed": ["rope"]}
    assert game.correct("engineer", "none")["discards"]["resource"] == ["mortar", "rope"]


def test_field_equipment_is_added_and_removed():
    game = engines().correct("equipment", 2, "knight", "pit")
    assert (
        game.equipment == ["pit 2 knight"] and game.correct("equipment", 2, "knight", "none").equipment == []
    )


def test_flames_on_a_structure_are_corrected():
    game = both().correct("flames", "keep", 2)
    assert game["flames"] == {"keep": 2} and game.correct("flames", "keep", 0)["flames"] == {}


def test_the_arc_of_the_wizard_s_tower_is_corrected():
    assert wizards().correct("wizards-tower", 4).says("Wizard's Tower", "4")["wizards_tower"] == 4


def test_a_corrected_home_brings_its_player_back_in():
    game = base(towers=[1, 5], options={"my-home": True})
    assert game["out"] == [2]
    assert game.correct("home", "seat-2").says("Bo", "5")["homes"] == [1, 5] and game["out"] == []


def test_a_card_is_added_to_a_hand_or_taken_from_it():
    game = base(other="brick").correct("hand", "seat-2", "add", "tar").says("Bo", "Tar")
    assert game["hands"][1] == ["brick", "tar"]
    assert game.correct("hand", "seat-2", "remove", "brick", "discards")["discards"] == {"castle": ["brick"]}


def test_the_discards_are_corrected():
    game = base().correct("discards", "tar")
    assert game["discards"] == {"castle": ["tar"]} and game.correct("discards", "remove")["deck_sizes"] == {
        "castle": 49
    }


def test_the_pile_is_corrected():
    game = base().correct("pile", "healer")
    assert "healer" not in game["pile"] and game.correct("pile", "add")["pile"]["healer"] == 1


def test_trophies_are_corrected():
    game = base(trophies=[["troll"]], options=SLAYER).correct("trophies")
    assert game.correct("trophies", "seat-2")["trophies"] == [[], ["troll"]]


def test_the_turn_and_the_tokens_owed_are_corrected():
    game = base().correct("turn", "seat-2", "draw-monsters", 1)
    assert (game.asks, game.asked) == ("token", 2) and game.play("orc", 1)["seat"] == 1


def test_a_correction_in_mid_action_asks_that_action_again():
    game = base(**DRAW).play("troll").correct("wall", 1, "fallen")
    assert game.asks == "token" and game["pile"]["troll"] == 10


def test_each_game_offers_only_its_own_facts():
    assert base().correct().options == ["add-monster", "wall", "tower", "hand", "discards", "pile", "turn"]
