"""The base game's easier and harder options, and Overlord mode."""

from collections import Counter

import pytest

from engines.core.errors import InvalidError
from tests.engines.castle_panic.scenario import ALL, DRAW, Scenario, base, cards_of, without, wizards

DICE = {"dice": "table"}


def on(*names):
    return dict.fromkeys(names, True)


def test_easier_battles_leaves_out_eleven_tokens():
    gone = Counter(Scenario("castle-panic")["pile"]) - Counter(
        Scenario("castle-panic", options=on("easier-battles"))["pile"]
    )
    singles = "draw-4-monster-tokens orc-warlord troll-mage plague-knights plague-swordsmen"
    moves = [f"{color}-monsters-move-1" for color in ("red", "green", "blue")]
    assert gone == Counter([*singles.split(), *moves, *["giant-boulder"] * 3])


@pytest.mark.parametrize(
    ("place", "third", "slays"),
    [
        ("1 knight", "red-swordsman", True),
        ("2 archer", "any-color-swordsman", True),
        ("1 knight", "blue-swordsman", False),
        ("1 knight", "red-hero", False),
        ("3 knight", "red-swordsman", False),
        ("1 forest", "red-swordsman", False),
        ("1 castle", "red-swordsman", False),
    ],
)
def test_all_for_one_slays_with_an_archer_a_knight_and_a_swordsman_of_the_monster_s_color(
    place, third, slays
):
    game = base(f"troll {place}", hand=f"red-archer red-knight {third}", options=on("all-for-one"))
    assert ("all-for-one" in game.options) == slays
    if slays:
        assert game.play("all-for-one").monsters == game.hand(1) == []


def test_heroic_powers_reach_the_castle_ring_of_the_hero_s_color():
    game = base("orc 1 castle", hand="red-hero blue-hero red-swordsman", options=on("heroic-powers"))
    assert game.options == ["done", "red-hero", "discard"] and game.play("red-hero").monsters == [
        "orc 1 castle health=1"
    ]


def test_desperate_times_swaps_the_hand_and_forfeits_phases_3_and_4():
    position = {"hand": "tar brick", "other": "mortar", "phase": "draw-up", "options": on("desperate-times")}
    game = base("orc 1 archer", **position).play("yes")
    assert game["discards"] == {"castle": ["tar", "brick"]} and len(game.hand(1)) == 6
    assert game.options == ["done", "discard"]
    assert {"tar", "trade"} <= set(base("orc 1 archer", **position).play("no").options)


def test_each_player_picks_a_home_and_one_spare_tower_is_the_king_s():
    game = Scenario("castle-panic", options=on("my-home", "kings-tower")).play(3)
    assert game.asked == 2 and "3" not in game.options
    assert game.play(5).options == ["1", "2", "4", "6"]
    assert (game.play(1)["homes"], game["kings_tower"], game.asks) == ([3, 5], 1, "action")


def test_a_player_who_loses_their_home_claims_a_spare_that_is_not_the_king_s():
    game = base("orc 1 castle", homes=[3, 2], kings_tower=6, options=on("my-home", "kings-tower")).play(
        "done"
    )
    assert (game.asked, game.options) == (2, ["4", "5"]) and game.play(5)["homes"] == [3, 5]


def test_with_no_spare_tower_the_player_is_out_and_takes_no_turn():
    game = base(
        "orc 1 castle",
        hand="missing",
        other="tar",
        players=3,
        towers=[2, 3, 4],
        homes=[4, 2, 3],
        options=on("my-home"),
    )
    game.play("missing", "done").says("Bo is out")
    assert game["out"] == [2] and game.asked == 3 and game["hands"][1] == []


def test_only_survivors_can_be_master_slayer():
    position = {"towers": [1], "homes": [1, 2], "trophies": [[], ["troll"]], "pile": {}}
    game = base("goblin 3 archer", hand="green-archer", options=on("my-home", "master-slayer"), **position)
    assert game.play("green-archer").winners == [1]


def test_the_game_is_lost_when_every_player_is_out():
    game = base("orc 1 castle", players=1, towers=[2, 6], homes=[2], options=on("my-home", "kings-tower"))
    assert game.play("done").winners == []


def test_the_fall_of_the_king_s_tower_costs_everyone_a_card_and_a_hand_slot_for_good():
    game = base("orc 5 castle", hand="tar brick", other="mortar", options=on("my-home", "kings-tower"))
    assert game.play("done", "tar")["hands"] == [["brick"], []]
    assert game.play("goblin", 1, "goblin", 1)["hand_sizes"] == [1, 5]


def test_dwindling_resources_removes_a_brick_and_a_mortar_at_each_reshuffle():
    discards = {"castle": cards_of("castle-panic", "castle")}
    game = base(discards=discards, phase="draw-up", options=on("dwindling-resources")).says("Brick", "Mortar")
    assert game["banished"] == {"castle": ["brick", "mortar"]} and game["deck_sizes"] == {
        "castle": 49 - 2 - 6
    }


def test_under_construction_starts_with_no_walls():
    assert Scenario("castle-panic", options={"under-construction": "no-walls"})["walls"] == []


def test_random_walls_rolls_their_number_then_each_arc_rerolling_repeats():
    game = Scenario("castle-panic", options={"under-construction": "random-walls"}, chance=DICE)
    assert game.play("done", 2, 5, 5, 1)["walls"] == [1, 5] and game.asks == "first-player"


def test_player_walls_gives_each_player_one_free_wall_in_phase_4():
    game = base(hand="missing tar", options={"under-construction": "player-walls"}).play("place-wall", 4)
    assert game["walls"] == [4] and game.options == ["done", "missing"]
    assert "place-wall" in game.play("missing", "done").options


def test_rough_start_rolls_three_orcs_and_three_trolls_into_the_archer_ring():
    game = Scenario("castle-panic", options=on("rough-start"), chance=DICE).play(1, 1, 2, 6, 6, 6)
    assert game.monsters == [*(f"orc {arc} archer" for arc in (1, 1, 2)), *["troll 6 archer"] * 3]
    assert game["pile_size"] == 43 and game["pile"]["goblin"] == 6


def test_friends_close_shows_each_hand_only_to_its_owner():
    game = base(hand="tar", other="brick", options=on("friends-close"))
    assert game["hands"] == [None, None] and game.seen_by(2)["hands"] == [None, ["brick"]]
    assert game.match.prompt.private and game["hand_sizes"] == [1, 1]


def test_not_over_yet_finishes_one_short_phase_6_from_the_discards():
    game = base(pile={"orc": 1}, token_discards={"troll": 3}, options=on("not-over-yet"), **DRAW)
    game.play("orc", 1, "troll", 2)
    assert game["pile"] == {} and game["token_discards"] == {"troll": 2}
    assert (game.play("done").asks, game.asked) == ("action", 1)


def test_missing_still_cancels_a_phase_6_that_not_over_yet_would_fill():
    game = base("orc 1 forest", hand="missing", pile={}, options=on("not-over-yet")).play("missing", "done")
    assert game.asked == 2 and game.play("done").asks == "token"


def test_monster_recycling_returns_those_killed_by_boulder_wall_or_tower_and_not_by_cards():
    monsters = ("goblin 1 swordsman", "orc 3 castle health=1", "troll 6 forest", "healer 2 knight")
    game = base(*monsters, hand="barbarian", pile={"giant-boulder": 1}, options=on("monster-recycling"))
    game.play("barbarian", "m4", "done", "giant-boulder", 6)
    assert game["pile"] == {"goblin": 1, "orc": 1, "troll": 1}


def test_a_recycled_monster_becomes_the_pile_so_phase_6_resumes_and_the_final_charge_waits():
    game = base(
        "goblin 1 swordsman", "orc 3 forest", pile={}, options=on("monster-recycling", "final-charge")
    )
    assert (game.play("done").asks, game.options) == ("token", ["goblin"])


@pytest.mark.parametrize(("way", "trades"), [("full", 1), ("mild", 2)])
def test_the_charging_horde_draws_three_tokens_and_its_mild_form_allows_two_trades(way, trades):
    game = base(hand="tar", other="brick", options={"charging-horde": way}).play(*["trade"] * trades)
    assert "trade" not in game.options
    assert game.play("done", "orc", 1, "orc", 1)["seat"] == 1 and game.play("orc", 1)["seat"] == 2


@pytest.mark.parametrize(
    ("face", "after"),
    [
        (1, "1 knight,3 archer,5 archer"),
        (2, "1 archer,3 knight,5 archer"),
        (3, "1 archer,3 archer,5 knight"),
        (4, "2 archer,4 archer,6 archer"),
        (5, "1 knight,3 knight,5 knight"),
        (6, "6 archer,2 archer,4 archer"),
    ],
)
def test_final_charge_adds_a_rolled_move_once_the_pile_is_empty(face, after):
    game = base("orc 1 forest", "orc 3 forest", "orc 5 forest", pile={}, options=on("final-charge"))
    assert game.play("done", face).monsters == [f"orc {place}" for place in after.split(",")]


def test_final_charge_waits_while_tokens_remain():
    assert base("orc 1 forest", options=on("final-charge")).play("done").asks == "token"


@pytest.mark.parametrize(
    ("game", "players", "options", "reason"),
    [
        ("castle-panic", 2, ["kings-tower"], "My Home"),
        ("castle-panic", 6, ["my-home", "kings-tower"], "fewer than six"),
        ("castle-panic", 2, ["more-minions"], "Overlord"),
        ("castle-panic", 1, ["overlord"], "two players"),
        ("castle-panic", 2, ["overlord", "not-over-yet"], "cannot be used"),
        ("engines-of-war", 2, ["dwindling-resources"], "no option"),
        ("engines-and-wizards", 2, ["overlord"], "no option"),
    ],
)
def test_an_impossible_mix_of_options_is_refused(game, players, options, reason):
    with pytest.raises(InvalidError, match=reason):
        Scenario(game, players, options=on(*options))


def overlord(*tokens, monsters=("goblin 6 forest",), more=(), **position):
    """Bo is the Overlord, has drawn these tokens, and is about to play."""
    return base(*monsters, options=on("overlord", *more), **position, **DRAW).play(*tokens)


def test_the_overlord_has_no_cards_starts_with_three_tokens_and_is_not_counted():
    game = Scenario("castle-panic", 3, options=on("overlord"))
    assert game["hand_sizes"] == [6, 6, 0] and len(game.seen_by(3)["overlord"]["hand"]) == 3
    assert game["overlord"] == game.seen_by(1)["overlord"] == {"seat": 3, "hand": None}


def test_the_overlord_moves_the_monsters_refills_to_three_and_then_plays():
    game = overlord("orc", "troll", "healer").play("troll", 2, "done")
    assert game.monsters == ["goblin 6 archer", "troll 2 archer"] and (game.asks, game.asked) == ("token", 2)
    assert game.play("goblin").options == ["done", "goblin", "orc", "healer"]


def test_one_monster_in_a_chosen_arc_is_the_overlord_s_whole_play():
    game = overlord("orc", "troll", "healer").play("orc", 4)
    assert game.monsters[1:] == ["orc 4 forest"] and (game.asks, game.asked) == ("action", 1)


def test_the_overlord_may_play_two_tokens_with_rolled_arcs():
    game = overlord("orc", "troll", "healer").play("orc", "roll", 4, "troll")
    assert game.asks == "die" and game.play(1).asks == "action"


def test_a_boulder_s_arc_is_always_rolled():
    assert overlord("orc", "troll", "giant-boulder").play("giant-boulder").asks == "die"


def test_the_overlord_may_pass_unless_the_board_is_empty():
    assert overlord("orc", "troll", "healer").play("done").asks == "action"
    assert "done" not in overlord("orc", "troll", "healer", monsters=()).options


@pytest.mark.parametrize(
    ("answers", "plays"),
    [(["draw-3-monster-tokens"], 4), (["goblin-king", "roll", 1], 4), (["goblin-king", 1], 3)],
)
def test_extra_draws_join_the_overlord_s_hand_and_allow_that_many_more_plays(answers, plays):
    game = overlord(answers[0], "orc", "orc").play(*answers, "orc", "orc", "orc")
    assert game.seen_by(2)["overlord"]["hand"] == ["orc"] * 5
    assert game.play(*["orc", 1] * plays).asks == "action"


def test_missing_skips_the_overlord_s_refill_and_play():
    game = base("orc 1 forest", hand="missing", options=on("overlord")).play("missing", "done")
    assert (
        game.monsters == ["orc 1 archer"]
        and game.asks == "action"
        and game.seen_by(2)["overlord"]["hand"] == []
    )


def test_the_overlord_wins_when_the_last_tower_falls():
    assert overlord("orc", "orc", "giant-boulder", towers=[1], walls=[]).play("giant-boulder", 1).winners == [
        2
    ]


def test_tokens_in_the_overlord_s_hand_must_be_beaten_too():
    game = overlord("orc", pile={"orc": 1}, monsters=["goblin 1 archer"], hand="red-archer").play(
        "done", "red-archer"
    )
    assert game.winners is None


def test_more_minions_holds_four_tokens_and_plays_no_more():
    game = overlord("orc", "orc", "orc", "orc", more=["more-minions"])
    assert game.play("orc", "roll", 1, "orc", 2).asks == "action"


def test_secret_forces_reserves_a_chosen_token_outside_the_limit():
    game = Scenario("castle-panic", options=on("overlord", "secret-forces")).play("troll-mage")
    assert "Troll Mage" not in game.said and len(game.seen_by(2)["overlord"]["hand"]) == 4
    assert "troll-mage" in game.play("done").options


def test_monstrous_choices_draws_the_replacement_before_the_token_goes_back():
    game = overlord("orc", "orc", "healer", more=["monstrous-choices"]).play("healer")
    assert game.asks == "token" and "healer" not in game.options
    assert game.play("troll").options == ["done", "orc", "troll"] and game["pile"]["healer"] == 1


def test_a_trusted_overlord_shows_only_what_is_played():
    game = base(players=["tracked", "trusted"], cards="table", options=on("overlord"))
    game.play("done").says("draw up to three")
    assert game.play("giant-boulder", 2)["walls"] == without(2) and game["towers"] == ALL


def test_easier_battles_leaves_the_wizard_s_tower_no_giant_boulder_or_color_token():
    pile = Scenario("wizards-tower", options=on("easier-battles"))["pile"]
    assert "flaming-boulder" in pile and not {"giant-boulder", "red-monsters-move-1"} & set(pile)


@pytest.mark.parametrize("kind", ["gargoyle", "golem"])
def test_all_for_one_is_no_hit_so_it_slays_flyers_and_the_immune(kind):
    game = wizards(f"{kind} 1 knight", hand="red-archer red-knight red-swordsman", options=on("all-for-one"))
    assert game.play("all-for-one").monsters == []


def test_imps_and_mega_bosses_are_not_recycled():
    dying = ("imp 1 swordsman", "hydra 2 swordsman health=1")
    game = wizards(*dying, pile={"orc": 1}, options=on("monster-recycling")).play("done")
    assert game.monsters == [] and game["pile"] == {"orc": 1}
