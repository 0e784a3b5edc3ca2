"""Prompts, positions and chance, as an outside program meets them."""

from collections import Counter

import pytest

from engines.core.chance import Chance
from engines.core.errors import InvalidError
from tests.engines.castle_panic.scenario import ALL, DRAW, Scenario, base, engines, placed, without
from tests.support.table import Rig

EXAMPLE = {
    "seat": 1,
    "phase": "play",
    "hands": [["red-archer", "rope"], ["tar"]],
    "monsters": [{"id": "m1", "kind": "orc", "health": 2, "arc": 1, "ring": "archer"}],
    "towers": ALL,
    "walls": [1, 2, 4],
    "fortified": [2],
    "pile": {"goblin": 2, "giant-boulder": 1},
    "keep": {"standing": True, "facing": "red", "weapons": ["ballista"]},
    "engineer": {"task": "pit", "committed": ["wood"]},
    "equipment": [{"kind": "barricade", "arc": 3, "ring": "knight"}],
}


def test_the_view_gives_back_every_field_of_a_position():
    game = Scenario("engines-of-war", position=EXAMPLE)
    assert {field: game[field] for field in EXAMPLE} == EXAMPLE


def test_the_action_prompt_offers_piece_ids_and_the_fixed_verbs():
    position = EXAMPLE | {"keep": {"weapons": ["ballista", "catapult"]}, "engineer": {"task": "pit"}}
    verbs = {"done", "discard", "trade", "task", "cancel-task", "rotate", "fire-ballista", "fire-catapult"}
    game = Scenario("engines-of-war", position=position)
    assert game.asks == "action" and set(game.options) == {"red-archer", *verbs}


def test_the_action_prompt_and_real_draws_and_rolls_wait_even_with_one_option():
    game = base(pile={"orc": 1})
    assert (game.asks, game.options) == ("action", ["done"])
    assert (game.play("done").asks, game.options) == ("token", ["orc"])
    assert (game.play("orc").asks, game.options) == ("die", ["1", "2", "3", "4", "5", "6"])


def test_a_question_with_one_answer_is_settled_and_announced():
    game = base(hand="brick mortar", walls=without(4)).play("brick").says("Wall", "4")
    assert game.asks == "action"


def test_monsters_that_differ_in_nothing_are_one_option():
    game = base("orc 1 archer", "orc 1 archer", hand="red-archer red-archer").play("red-archer")
    assert game.asks == "action" and len(game.play("red-archer").options) == 2


def test_copies_of_a_card_are_one_option():
    assert base(hand="brick tar brick").play("discard").options == ["brick", "tar"]


def test_targets_come_by_id_with_the_most_urgent_first():
    game = base(
        "orc 1 archer", "orc 2 castle", "orc 3 swordsman", "orc 4 swordsman", hand="barbarian", walls=[3]
    )
    assert game.play("barbarian").options == ["m2", "m4", "m3", "m1"]


def test_an_equipment_token_or_a_color_is_a_shortcut_at_the_table(tmp_path):
    with Rig(tmp_path) as rig:
        rig.start(position={"hands": [[], []]})
        assert "Catapult" in rig.lay("catapult") and rig.view["engineer"]["task"] == "catapult"
        rig.answer("rotate", "blue")
        assert "Keep faces blue" in rig.restart()
        assert "Keep faces red" in rig.press("undo")


def test_an_empty_position_has_the_defaults():
    game = Scenario("engines-of-war", position={})
    assert (game["seat"], game["phase"], game.asks, game.monsters) == (1, "play", "action", [])
    assert (
        game["towers"] == game["walls"] == ALL and game["keep"]["standing"] and game["hand_sizes"] == [6, 6]
    )
    assert game["pile_size"] == 54 and game["token_discards"] == {}


def test_cards_not_placed_are_in_their_decks():
    assert Scenario("engines-of-war", position=EXAMPLE)["deck_sizes"] == {"castle": 39, "resource": 14}


def test_tokens_not_placed_are_in_the_pile_or_discarded_if_the_pile_is_given():
    assert base("troll 1 archer")["pile"]["troll"] == 9
    game = base("troll 1 archer", pile={"troll": 2})
    assert game["token_discards"]["troll"] == 7 and sum(game["token_discards"].values()) == 46


def test_a_siege_engine_s_crew_defaults_to_full_health_and_may_be_given():
    assert engines("war-wagon 1 archer")["monsters"][0]["crew"] == [2, 2]
    hurt = {"monsters": [placed("war-wagon 1 archer") | {"crew": [1, 2]}], "hands": [["barbarian"], []]}
    assert Scenario("engines-of-war", position=hurt).play("barbarian").monsters == [
        "orc 1 archer health=1",
        "orc 1 archer",
    ]


@pytest.mark.parametrize(
    ("phase", "asks", "ring"),
    [
        ("draw-up", "card", "archer"),
        ("play", "action", "archer"),
        ("move", "token", "knight"),
        ("draw-monsters", "token", "archer"),
    ],
)
def test_play_starts_at_the_beginning_of_the_position_s_phase(phase, asks, ring):
    game = base("orc 1 archer", phase=phase, seat=2, cards="table")
    assert (game.asks, game.asked, game.monsters) == (asks, 2, [f"orc 1 {ring}"])


def test_a_new_monster_never_takes_an_id_that_the_position_used():
    position = {"monsters": [placed("orc 1 archer") | {"id": "m2"}], "pile": {"troll": 3}, **DRAW}
    assert len({monster["id"] for monster in Scenario("castle-panic", position=position)["monsters"]}) == 3


def monsters(*written, **fields):
    return {"monsters": [placed(each) | fields for each in written]}


def lying(*written):
    return {"equipment": [placed(each) for each in written]}


IMPOSSIBLE = [
    ({"colour": 1}, "no field 'colour'"),
    ({"seat": 3}, "position.seat"),
    ({"seat": True}, "position.seat"),
    ({"phase": "lunch"}, "position.phase"),
    ({"hands": [[]]}, "one hand for each"),
    ({"hands": [None, []]}, "not trusted"),
    ({"hands": [["ace"], []]}, "hands[0][0]"),
    ({"hands": [["tar"], ["tar"]]}, "2 of tar"),
    ({"hands": [["tar"], []], "discards": {"castle": ["tar"]}}, "2 of tar"),
    ({"hands": [["tar"], []], "slots": [[1, 2], []]}, "slot number for each card"),
    ({"hands": [["wood"] * 4, []], "engineer": {"task": "pit", "committed": ["wood"]}}, "5 of wood"),
    ({"discards": {"castle": ["rope"]}}, "discards.castle[0]"),
    ({"discards": {"tarot": []}}, "no field 'tarot'"),
    ({"missing": {"resource": 17}}, "missing.resource"),
    ({"monsters": "orc"}, "a list"),
    ({"monsters": [{"kind": "orc"}]}, "monsters[0].arc is missing"),
    (monsters("yeti 1 archer"), "monsters[0].kind"),
    (monsters("orc 7 archer"), "monsters[0].arc"),
    (monsters("orc 1 moat"), "monsters[0].ring"),
    (monsters("orc 1 archer health=3"), "from 1 to 2"),
    (monsters("orc 1 archer health=0"), "from 1 to 2"),
    (monsters("orc 1 archer", "orc 2 archer", id="same"), "no other Monster has"),
    (monsters("healer 1 archer", "healer 2 archer"), "2 of healer"),
    (monsters("orc 1 archer", crew=[2]), "crew"),
    (monsters("war-wagon 1 archer", crew=[2, 2, 2]), "at most 2 Orcs"),
    (monsters("war-wagon 1 archer", crew=[3]), "crew[0]"),
    (monsters("barracks 1 archer"), "must be in the Forest"),
    (monsters("orc 1 swordsman lodged"), "cannot be lodged"),
    (monsters("siege-tower 1 swordsman lodged") | {"walls": [1]}, "no Wall can stand"),
    (monsters("orc 1 castle") | {"towers": [1]}, "Tower cannot stand"),
    (monsters("orc 1 knight") | lying("pit 1 knight"), "cannot share a space"),
    ({"towers": []}, "At least one Tower"),
    ({"towers": [1, 1]}, "no number twice"),
    ({"walls": [0]}, "walls[0]"),
    ({"walls": [1], "fortified": [2]}, "no Wall"),
    ({"fortified": [1, 2, 3]}, "only 2 Fortify"),
    ({"flames": {"wall-1": 3}}, "flames.wall-1"),
    ({"flames": {"wall-1": 1}, "walls": []}, "can be burning"),
    ({"flames": {"keep": 1}, "keep": {"weapons": ["ballista"]}}, "can be burning"),
    ({"pile": {"goblin": 7}}, "7 of goblin"),
    ({"pile": {"goblin": -1}}, "pile.goblin"),
    ({"pile": {"shaman": 1}}, "no field 'shaman'"),
    ({"trophies": [[], [], []]}, "one list for each player"),
    ({"trophies": [["healer"], ["healer"]]}, "2 of healer"),
    ({"set_aside": ["barracks"]}, "Equalizer"),
    ({"this_turn": {"trades": 2}}, "this_turn.trades"),
    ({"this_turn": {"used": ["luck"]}}, "this_turn.used[0]"),
    ({"keep": {"facing": "pink"}}, "keep.facing"),
    ({"keep": {"weapons": ["pit"]}}, "keep.weapons[0]"),
    ({"keep": {"weapons": ["ballista", "ballista"]}}, "2 of ballista"),
    ({"keep": {"standing": False, "weapons": ["ballista"]}}, "fallen Keep"),
    ({"engineer": {"task": "moat"}}, "engineer.task"),
    ({"engineer": {"task": None, "committed": ["wood"]}}, "committed Resources"),
    ({"engineer": {"task": "pit", "committed": ["rope"]}}, "committed Resources"),
    ({"engineer": {"task": "pit", "committed": ["wood", "mortar"]}}, "but not all"),
    (lying("ballista 1 knight"), "equipment[0].kind"),
    (lying("pit 1 forest"), "cannot be in the Forest"),
    (lying("pit 1 knight", "barricade 1 knight"), "Only one piece"),
    (lying("pit 1 knight", "pit 2 knight", "pit 3 knight"), "3 of pit"),
    ({"homes": [1, 2]}, "null in this game"),
]


def reasons(game, position, **request):
    with pytest.raises(InvalidError) as refusal:
        Scenario(game, position=position, **request)
    return refusal.value.reasons


@pytest.mark.parametrize(("position", "reason"), IMPOSSIBLE, ids=[reason for _, reason in IMPOSSIBLE])
def test_an_impossible_position_is_refused_with_its_reason(position, reason):
    assert reason in " ".join(reasons("engines-and-wizards", position))


@pytest.mark.parametrize(
    "position",
    [
        {"keep": {"facing": "red"}},
        {"engineer": {"task": "pit"}},
        {"wizards_tower": 1},
        {"hands": [["rope"], []]},
        {"flames": {"wall-1": 1}},
        {"spare_walls": [1]},
        monsters("orc 1 archer flames=1"),
        lying("pit 1 knight"),
    ],
    ids=str,
)
def test_the_base_game_refuses_what_belongs_to_an_expansion_or_an_option(position):
    (reason,) = reasons("castle-panic", position)
    assert f"position.{next(iter(position))}" in reason


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ({"homes": [2, 2]}, "a different Tower"),
        ({"homes": [1]}, "a different Tower"),
        ({"homes": [1, 2], "kings_tower": 2}, "nobody's home"),
        ({"towers": [5]}, "home Tower must stand"),
    ],
)
def test_impossible_homes_are_refused(position, reason):
    assert reason in " ".join(
        reasons("castle-panic", position, options={"my-home": True, "kings-tower": True})
    )


def test_a_trusted_hand_must_be_null():
    request = {"players": ["trusted", "tracked"], "chance": {"cards": "table"}}
    assert "null for a trusted seat" in reasons("castle-panic", {"hands": [["tar"], []]}, **request)[0]


def test_every_reason_is_given_at_once():
    assert (
        len(reasons("castle-panic", {"seat": 9, "towers": [], "pile": {"orc": 12}, "fortified": [1, 2, 3]}))
        == 4
    )


def test_virtual_dice_are_fair_and_one_roll_tells_nothing_of_the_next():
    game = Scenario("castle-panic")
    play = game.engine.rules.box.setup, game.match.state.counters
    rolls = [_roll(*play) for _ in range(7200)]
    faces, pairs = Counter(rolls), Counter(zip(rolls[::2], rolls[1::2], strict=True))
    # Chi-squared at the 0.1% level, for 5 and 35 degrees of freedom.
    assert sorted(faces) == ALL and sum((n - 1200) ** 2 / 1200 for n in faces.values()) < 20.5
    assert len(pairs) == 36 and sum((n - 100) ** 2 / 100 for n in pairs.values()) < 66.6


def _roll(setup, counters):
    with pytest.raises(StopIteration) as done:
        Chance(setup, counters).roll("placement", 1).send(None)
    return done.value.value


def arrivals(seed):
    position = {"pile": {"goblin": 6, "draw-4-monster-tokens": 1, "draw-3-monster-tokens": 1, "orc": 9}}
    return Scenario("castle-panic", seed=seed, position=position).play(*["done"] * 4)


def test_a_seed_repeats_a_game_and_no_seed_does_not():
    assert arrivals(7).said == arrivals(7).said
    assert arrivals(None).said != arrivals(None).said


def test_a_virtual_roll_is_announced_with_its_meaning():
    game = Scenario("castle-panic", position={"pile": {"troll": 1}, **DRAW})
    arc = game["monsters"][0]["arc"]
    game.says(
        "A Troll with three health appears",
        f"the Forest of arc {arc}",
        ("red", "green", "blue")[(arc - 1) // 2],
    )


def test_choosing_differently_changes_no_virtual_token_or_roll():
    games = [Scenario("castle-panic", position={"hands": [["tar"], []]}) for _ in range(2)]
    games[0].play("discard")
    assert (
        games[0].play("done")["pile"] == games[1].play("done")["pile"]
        and games[0].monsters == games[1].monsters
    )
