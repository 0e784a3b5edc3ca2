"""A classic turn, and the eighteen characters."""

import pytest

from tests.engines.citadels.scene import EIGHT, SIX, classic

LATE = ("merchant", "architect", "warlord")


def test_the_action_is_compulsory_and_comes_before_building():
    scene = classic("bishop", *LATE, hands=[["temple"]])
    assert scene.options == ["take-gold", "draw"]
    assert scene.refusal("done").startswith("A turn must start with gold or cards.")


def test_drawing_keeps_one_of_two_and_puts_the_other_under():
    scene = classic("bishop", *LATE, deck=["palace", "temple"]).play("draw")
    assert scene.options == ["palace", "temple"]
    assert (scene.play("temple").hand(1), scene.state.deck[-1]) == (["temple"], "palace")


def test_one_district_a_turn_and_no_two_of_a_name():
    scene = classic("bishop", *LATE, hands=[["tavern", "market", "prison"]], cities=[["tavern"]]).play(
        "take-gold"
    )
    assert scene.refusal("tavern").startswith("Your city has the Tavern already.")
    assert (scene.play("market").gold[0], scene.view["seat"]) == (2, 2)


def test_income_is_taken_once_early_or_late_and_is_never_lost():
    def bishop():
        return classic("bishop", *LATE, hands=[["church", "cathedral"]], cities=[["temple"]])

    assert bishop().play("income", "take-gold", "church").gold[0] == 2 + 1 + 2 - 2
    assert bishop().play("take-gold", "church").gold[0] == 2 + 2 - 2 + 2
    assert bishop().play("take-gold", "cathedral").gold[0] == 0, "it is collected to pay for the Cathedral"


def test_two_characters_take_two_turns_with_one_purse_and_their_own_powers():
    scene = classic("navigator merchant", "assassin thief", hands=[["temple"]], calling="merchant")
    assert "temple" in scene.play("take-gold").options
    assert scene.play("done", "take-gold", "take-gold").gold[0] == 2 + 3 + 6


def test_the_assassins_victim_loses_the_turn_in_silence():
    scene = classic("assassin", *LATE).play("murder")
    assert "assassin" not in scene.options
    scene.play("merchant", "take-gold")
    assert ("Bo" in scene.said, scene.view["character"], scene.view["shown"][1]) == (False, "architect", [])


def test_the_thief_takes_everything_as_his_victim_is_shown():
    scene = classic("thief", *LATE, gold=[0, 7]).play("rob", "merchant")
    assert scene.gold[:2] == [0, 7]
    assert scene.play("take-gold").gold[:2] == [9, 0]


def test_the_thief_spares_the_assassin_and_the_murdered_but_may_name_a_face_up_card():
    scene = classic(
        "assassin", "thief", "merchant", "warlord", murdered="king", calling="thief", face_up=["bishop"]
    )
    assert scene.play("rob").options == ["magician", "merchant", "architect", "warlord", "bishop"]


def test_robbing_yourself_moves_no_gold():
    scene = classic("thief king", "merchant warlord").play("rob", "king", "take-gold")
    assert (scene.view["character"], scene.gold) == ("king", [4, 2])


def test_the_magician_swaps_even_an_empty_hand_or_redraws_but_not_both():
    scene = classic("magician", *LATE, hands=[[], ["palace", "temple"]]).play("swap-hands", "seat-2")
    assert (scene.hand(1), scene.hand(2), scene.options) == (["palace", "temple"], [], ["take-gold", "draw"])
    scene = classic("magician", *LATE, hands=[SIX[:3]], deck=["palace", "manor"])
    scene.play("redraw", "temple", "tavern", "done")
    assert (scene.hand(1), scene.state.deck[-2:]) == (["church", "manor", "palace"], ["temple", "tavern"])


def test_the_king_takes_the_crown_at_once_or_if_murdered_at_the_end():
    assert classic(*LATE, "king").view["crown"] == 4
    assert classic(*LATE, "bishop", crown=2).finish_round().view["crown"] == 2
    scene = classic("assassin", "king", "merchant", "warlord", murdered="king", calling="king")
    assert (scene.view["crown"], scene.finish_round().view["crown"]) == (1, 2)


def test_the_merchant_and_the_architect_gain_after_either_action():
    scene = classic(*LATE, "king", calling="merchant", deck=SIX).play("draw", "temple")
    assert scene.gold[0] == 3
    assert scene.play("done", "take-gold").hand(2) == ["market", "tavern"]


def test_the_architect_builds_three():
    scene = classic(*LATE, "king", calling="architect", hands=[[], SIX], gold=[0, 9])
    assert scene.play("take-gold", "temple", "church", "tavern").view["character"] == "warlord"


def warlord(*cities, other="king", gold=9, **position):
    scene = classic(
        "warlord", other, "assassin", "magician", cities=cities, gold=[gold], calling="warlord", **position
    )
    assert "destroy" not in scene.options, "it is the turn's last act"
    return scene.play("take-gold")


@pytest.mark.parametrize(("district", "price"), [("tavern", 0), ("palace", 4), ("dragon-gate", 5)])
def test_the_warlord_destroys_for_one_less_than_the_cost_and_so_ends_his_turn(district, price):
    scene = warlord([], [district], hands=[["temple"]]).play("destroy", district)
    assert (scene.city(2), scene.gold[0], scene.state.deck[-1], scene.view["round"]) == (
        [],
        11 - price,
        district,
        2,
    )


def test_the_warlord_may_hit_himself_but_no_finished_city_and_nothing_too_dear():
    assert warlord(["tavern"], EIGHT, ["manor"]).play("destroy").options == ["seat-3", "seat-1"]
    assert warlord([], ["palace", "manor"], gold=0).play("destroy").options == ["manor"]


def test_only_a_living_bishop_protects():
    assert warlord([], ["tavern"], other="bishop").view["round"] == 2
    assert "destroy" in warlord([], ["tavern"], other="bishop", murdered="bishop").options
    assert "destroy" in warlord([], ["tavern"], other="abbot").options


def test_the_witch_stops_and_then_plays_her_victims_turn_with_her_own_city():
    scene = classic("witch", *LATE, hands=[["temple"], ["manor"]], cities=[["tavern"], ["market", "docks"]])
    assert "done" not in scene.play("take-gold").options
    assert (scene.play("merchant").view["seat"], scene.options) == (2, ["take-gold", "draw"])
    scene.play("take-gold", "temple")
    assert (scene.gold[:2], scene.city(1)) == ([2 + 2 + 1 - 1 + 1, 4], ["tavern", "temple"])


def test_a_witch_who_names_nobodys_character_gets_nothing_more():
    scene = classic("witch", *LATE, hands=[["temple"]]).play("take-gold", "king").finish_round()
    assert (scene.gold[0], scene.city(1)) == (4, [])


def test_the_thief_robs_neither_the_witch_nor_her_victim():
    scene = classic("witch", "thief", "king", "warlord").play("take-gold", "king", "rob")
    assert not {"witch", "king"} & set(scene.options)


def test_a_bewitched_king_keeps_the_crown_but_the_witch_gets_the_bishops_peace_and_the_emperors_due():
    assert classic("witch", "king", *LATE[:2]).play("take-gold", "king").finish_round().view["crown"] == 2
    scene = classic("witch", "bishop", "merchant", "warlord", cities=[["tavern"], ["market"]])
    assert scene.play("take-gold", "bishop").skip_to("warlord").play("take-gold", "destroy").options == [
        "market"
    ]
    scene = classic("witch", "emperor", *LATE[:2]).play("take-gold", "emperor", "take-gold", "seat-3")
    assert (scene.view["crown"], scene.gold[:3]) == (3, [5, 4, 1])


def test_the_tax_is_one_gold_from_each_other_builder_who_has_any_left():
    hands = [["temple"], ["tavern"], ["castle"], ["temple", "tavern"]]
    scene = classic("assassin", "tax-collector", "bishop", "architect", hands=hands)
    assert scene.play("take-gold", "temple", "done").gold[:2] == [2, 3], "the Assassin pays as he is shown"
    scene.play("take-gold", "tavern", "take-gold", "castle", "take-gold", "temple", "tavern", "done")
    assert scene.gold == [2, 5, 0, 1]


def test_a_murdered_tax_collector_gets_nothing():
    scene = classic("assassin", "tax-collector", "bishop", "warlord", hands=[["tavern"], [], ["tavern"]])
    scene.play("murder", "tax-collector", "take-gold", "tavern", "take-gold", "tavern").finish_round()
    assert scene.gold[:3] == [3, 2, 3]


def test_the_wizard_takes_a_card_and_may_build_it_as_an_extra_and_duplicates():
    scene = classic("wizard", *LATE, hands=[["tavern"], ["temple", "palace"]], cities=[["temple", "tavern"]])
    assert scene.play("take-card").options == ["palace", "temple"]
    assert scene.play("temple").options == ["temple", "done"]
    scene.play("temple", "take-gold", "tavern")
    assert (scene.city(1), scene.hand(2)) == (["temple", "tavern"] * 2, ["palace"])


def test_the_emperor_moves_the_crown_and_is_paid_as_the_heir_chooses():
    def emperor():
        return classic("emperor", *LATE, hands=[[], [], ["palace"]], gold=[2, 2, 2, 0], crown=2)

    assert emperor().options == ["seat-3", "seat-4", "done"]
    assert emperor().play("seat-3", "pay-gold").gold == [3, 2, 1, 0]
    assert emperor().play("seat-3", "pay-card", "palace").hand(1) == ["palace"]
    poor = emperor().play("seat-4")
    assert (poor.view["crown"], poor.gold) == (4, [2, 2, 2, 0])
    assert emperor().play("done").view["crown"] == 2


@pytest.mark.parametrize(
    ("gold", "after"), [([2, 5, 3], [3, 4, 3]), ([2, 5, 5], [2, 5, 5]), ([6, 5, 3], [6, 5, 3])]
)
def test_the_abbot_is_paid_by_the_one_richest_player(gold, after):
    assert classic("abbot", *LATE, gold=gold).gold[:3] == after


def test_the_alchemist_must_pay_first_and_gets_back_only_what_he_built_with():
    hands = [["castle", "palace"]]
    scene = classic("alchemist", "tax-collector", "architect", "warlord", hands=hands, calling="alchemist")
    assert scene.play("take-gold").options == ["castle", "done"]
    assert scene.play("castle").gold[:2] == [4, 2], "he had no gold when the tax was due"


def test_the_navigator_takes_four_of_either_and_cannot_build():
    def navigator():
        return classic("navigator", "warlord", "king", "thief", hands=[["temple"]], calling="navigator").play(
            "take-gold"
        )

    assert navigator().play("take-gold").gold[0] == 8
    assert len(navigator().play("draw").hand(1)) == 5
    assert navigator().play("done").view["character"] == "warlord"


def diplomat(*cities):
    scene = classic("diplomat", "king", "bishop", "thief", cities=cities, gold=[1], calling="diplomat")
    return scene.play("take-gold")


@pytest.mark.parametrize(
    ("theirs", "paid"), [(["palace"], 2), (["tavern"], 0), (["palace", "great-wall"], 3)]
)
def test_the_diplomat_trades_and_pays_the_owner_any_difference(theirs, paid):
    scene = diplomat(["manor"], theirs).play("trade", theirs[0], "manor")
    assert (scene.city(1), scene.city(2)[-1], scene.gold[:2]) == ([theirs[0]], "manor", [3 - paid, 2 + paid])


@pytest.mark.parametrize(
    "cities",
    [
        (["manor"], ["keep"]),
        (["keep"], ["manor"]),
        (["manor"], [], ["tavern"]),
        (["manor"], EIGHT),
        (EIGHT, ["manor"]),
        (["manor"], ["manor", "tavern"]),
        (["tavern"], ["palace"]),
    ],
)
def test_trades_that_the_diplomat_cannot_make(cities):
    assert diplomat(*cities).view["character"] is None


def test_the_artist_puts_his_own_gold_on_two_districts_once_each():
    scene = classic("artist", "king", "bishop", "thief", cities=[SIX[:3]], calling="artist")
    assert "temple" not in " ".join(scene.play("beautify", "temple", "beautify").options)
    assert "beautify" not in scene.play("church").options
    assert (scene.gold[0], scene.view["scores"][0]) == (0, 6)


def test_an_artists_coin_costs_the_warlord_one_more():
    scene = warlord([], [{"kind": "manor", "coins": 1}], options={"rank-9": "artist"})
    assert scene.play("destroy", "manor-plus-1").gold[0] == 8


@pytest.mark.parametrize("ruler", ["king", "emperor"])
def test_the_queen_gains_beside_the_ruler_even_a_murdered_one(ruler):
    def queen(*others, **position):
        return classic("queen", *others, calling="queen", crown=3, **position)

    assert queen("assassin", "thief", "bishop", ruler).gold[0] == 5
    assert queen("assassin", ruler, "bishop", "thief").gold[0] == 2
    scene = queen(ruler, "assassin", "thief", "bishop", murdered=ruler)
    assert (scene.gold[0], scene.play("take-gold").gold[0]) == (2, 7)
    assert scene.view["crown"] == (2 if ruler == "king" else 3)
