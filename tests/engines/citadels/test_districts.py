"""The purple districts, the end of the game and the score."""

import pytest

from engines.citadels.box import EXTRAS, PURPLES
from tests.engines.citadels.scene import EIGHT, SEVEN, SIX, classic

OTHERS = ("merchant", "architect", "warlord")
FOUR_COLORS = ["manor", "temple", "tavern", "prison"]


def owner(*built, hand=(), gold=2, character="bishop", **position):
    return classic(character, *OTHERS, cities=[list(built)], hands=[list(hand)], gold=[gold], **position)


def attack(*cities, gold=(9,), **position):
    return classic(
        "warlord", "king", "thief", "magician", cities=cities, gold=gold, calling="warlord", **position
    ).play("take-gold")


def test_the_box_has_eleven_kinds_of_purple_and_fourteen_extras():
    assert (len(PURPLES), len(EXTRAS)) == (11, 14)


def test_the_keep_is_safe_and_the_great_wall_guards_all_but_itself():
    scene = attack([], ["keep", "great-wall", "manor"]).play("destroy")
    assert list(scene.question.labels.values()) == [
        "Great Wall, worth 6 points, costs 5 gold to destroy",
        "Manor, worth 3 points, costs 3 gold to destroy",
    ]
    assert scene.play("manor").gold[0] == 8


def test_the_laboratory_works_once_even_in_the_turn_it_is_built():
    scene = owner(hand=["laboratory", "temple", "tavern"], gold=3).play(
        "take-gold", "laboratory", "use-laboratory", "temple"
    )
    assert (scene.gold[0], scene.hand(1), scene.view["seat"]) == (1, ["tavern"], 2)


def test_the_smithy_sells_three_cards_at_the_printed_price():
    scene = owner("smithy").play("use-smithy")
    assert (scene.gold[0], len(scene.hand(1)), scene.options) == (0, 3, ["take-gold", "draw"])
    assert "use-smithy" not in owner("smithy", settings={"box": {"citadels.purples.smithy.price": 3}}).options


@pytest.mark.parametrize(
    ("built", "seen", "kept"),
    [(["observatory"], 3, 1), (["library"], 2, 2), (["observatory", "library"], 3, 2)],
)
def test_the_observatory_and_the_library(built, seen, kept):
    scene = owner(*built, deck=SIX).play("draw")
    while scene.prompt.kind == "keep":
        scene.play(scene.options[0])
    assert (len(scene.hand(1)), scene.state.deck[0]) == (kept, SIX[seen])


def test_the_graveyard_buys_anyones_loss():
    scene = attack([], ["manor"], ["graveyard"]).play("destroy", "seat-2", "manor")
    assert (scene.prompt.seat, scene.play("buy").hand(3), scene.gold[2]) == (3, ["manor"], 1)


def test_the_graveyard_cannot_save_itself_or_serve_the_warlord_or_the_penniless():
    assert attack([], ["graveyard"]).play("destroy", "graveyard").prompt.kind == "character"
    assert attack(["graveyard"], ["manor"]).play("destroy", "seat-2", "manor").prompt.kind == "character"
    assert attack([], ["manor", "graveyard"], gold=[9, 0]).play("destroy", "manor").prompt.kind == "character"


def test_the_school_of_magic_earns_only_for_a_character_with_a_color():
    assert owner("school-of-magic").play("income").gold[0] == 3
    assert "income" not in owner("school-of-magic", character="magician").options


def test_the_armory_is_given_up_to_destroy_a_district_in_an_unfinished_city():
    scene = classic("bishop", *OTHERS, cities=[["armory"], EIGHT, ["palace"]]).play("use-armory", "palace")
    assert (scene.city(1), scene.city(3), scene.gold[0]) == ([], [], 2)


def test_the_lighthouse_finds_any_card_and_shuffles_the_deck():
    scene = owner(hand=["lighthouse"], deck=SIX).play("take-gold", "lighthouse", "university")
    assert scene.hand(1) == ["university"]
    assert scene.state.deck[:6] != SIX


def test_the_museum_hides_one_card_a_turn_and_loses_them_when_it_falls():
    scene = owner("museum", hand=["temple", "tavern"], character="king").play("use-museum", "temple")
    assert (scene.view["scores"][0], "use-museum" in scene.options) == (5, False)
    assert "temple" not in str(scene.view["cities"])
    scene.skip_to("warlord").play("take-gold", "destroy", "museum")
    assert scene.state.deck[-2:] == ["temple", "museum"]


def test_the_quarry_allows_pairs_but_no_third():
    scene = owner("quarry", "tavern", "tavern", "prison", hand=["tavern", "prison"]).play("take-gold")
    assert scene.options == ["prison", "done"]


def test_the_factory_makes_only_purples_cheaper():
    assert owner("factory", hand=["smithy", "palace"]).play("take-gold").options == ["smithy", "done"]


def test_the_poor_house_and_the_park_refill_at_the_end_of_the_turn():
    scene = owner("poor-house", "park", hand=["castle"]).play("take-gold", "castle")
    assert (scene.gold[0], len(scene.hand(1))) == (1, 2)
    scene = owner("poor-house", "park", hand=["castle"]).play("take-gold", "done")
    assert (scene.gold[0], len(scene.hand(1))) == (4, 1)


def test_the_hospital_gives_the_murdered_their_action_and_no_more():
    cities, hands = [[], ["hospital", "manor"]], [[], ["temple"]]
    scene = classic(
        "assassin", "king", *OTHERS[:2], cities=cities, hands=hands, murdered="king", calling="king"
    )
    assert (scene.options, scene.view["crown"]) == (["take-gold", "draw"], 1)
    assert (scene.play("take-gold").gold[1], scene.view["seat"]) == (4, 3)
    assert scene.finish_round().view["crown"] == 2


def test_the_throne_room_pays_only_when_the_crown_changes_hands():
    for crown, gold in ((1, 3), (2, 2)):
        assert classic("bishop", "king", *OTHERS[:2], cities=[["throne-room"]], crown=crown).gold[0] == gold


def test_the_ball_room_costs_the_ungrateful_their_turn():
    scene = owner("ball-room").play("take-gold", "forgot")
    assert (scene.gold[1], scene.prompt.seat) == (2, 3)
    assert scene.play("thanks").options == ["take-gold", "draw"]
    assert owner("ball-room", crown=2).play("take-gold").prompt.kind == "action"


def bonus(scene, seat=1):
    costs = scene.view["districts"]
    return scene.view["scores"][seat - 1] - sum(costs[card]["cost"] for card in scene.city(seat))


@pytest.mark.parametrize(
    ("built", "points"),
    [
        (["dragon-gate", "university"], 4),
        (["imperial-treasury"], 7),
        (["map-room"], 2),
        (["wishing-well", "keep", "library"], 2),
        ([*FOUR_COLORS, "keep"], 3),
        (FOUR_COLORS, 0),
        ([*FOUR_COLORS[1:], "keep", "haunted-city"], 3),
        ([*FOUR_COLORS[1:], "haunted-city"], 0),
        ([*FOUR_COLORS[1:], "wishing-well", "haunted-city"], 3),
    ],
)
def test_bonuses(built, points):
    assert bonus(owner(*built, hand=["palace", "castle"], gold=7)) == points


def test_a_haunted_city_built_in_the_last_round_stays_purple():
    assert (
        bonus(owner(*FOUR_COLORS[1:], "keep", hand=["haunted-city"]).play("take-gold", "haunted-city")) == 0
    )


def test_the_first_finished_city_gets_four_and_later_ones_two_when_the_round_is_over():
    scene = classic(
        "bishop",
        *OTHERS,
        cities=[SEVEN, [], SEVEN],
        hands=[["manor"], [], ["manor", "castle"]],
        gold=[2, 2, 9],
    )
    assert scene.play("take-gold", "manor").match.result is None
    scene.skip_to("architect").play("take-gold", "manor", "castle").finish_round()
    assert (bonus(scene, 1), bonus(scene, 3), scene.match.result.winners) == (4, 2, (3,))


def test_the_short_game_ends_at_seven():
    assert owner(*SEVEN).finish_round().match.result is None
    assert bonus(owner(*SEVEN, options={"short": True}).finish_round()) == 4


def test_the_bell_tower_gives_four_to_everyone_with_seven_and_two_to_those_who_follow():
    def built():
        cities, hands = [SIX, SIX, SEVEN], [["bell-tower"], ["manor"]]
        return classic("bishop", *OTHERS, cities=cities, hands=hands, gold=[3]).play(
            "take-gold", "bell-tower"
        )

    scene = built().play("ring", "take-gold", "manor").finish_round()
    assert scene.match.result and [bonus(scene, seat) for seat in (1, 2, 3)] == [4, 2, 4]
    assert built().play("done").finish_round().match.result is None


def test_the_finish_goes_back_to_eight_when_the_bell_tower_falls():
    scene = attack([], ["bell-tower"], SEVEN, bell=True).play("destroy", "bell-tower")
    assert (scene.match.result, scene.view["goal"], scene.view["first"]) == (None, 8, [])


def test_ties_go_to_printed_costs_then_to_gold():
    def winners(second, gold):
        cities = [EIGHT, second, []]
        return (
            classic("assassin", "thief", "magician", "architect", cities=cities, gold=gold)
            .finish_round()
            .match.result
        )

    result = winners(["dragon-gate", "palace", "castle", "manor"], [9, 0])
    assert (result.scores[:2], result.winners) == ((20, 20), (2,))
    level = ["dragon-gate", "university", "castle"]
    assert [winners(level, gold).winners for gold in ([3, 2], [2, 3], [2, 2])] == [(1,), (2,), (1, 2)]
