"""Every rule of Kids' Citadels, in the order of its rule sheet."""

from collections import Counter

import pytest

from engines.catalog import GAMES
from engines.citadels.box import DISTRICTS
from engines.citadels.events import Rolled
from tests.engines.citadels.scene import KIDS, SIX, Scene, kids

CAST = ["thief", "magician", "king", "bishop", "merchant", "warlord"]


def test_the_box_loses_the_assassin_the_architect_and_the_purples():
    pieces = GAMES[KIDS].pieces
    assert [card for card in pieces if card not in DISTRICTS] == CAST
    colors = Counter()
    for card in pieces.keys() & DISTRICTS.keys():
        colors[DISTRICTS[card].color] += pieces[card].count
    assert colors == {"yellow": 12, "blue": 11, "green": 20, "red": 11}
    assert list(GAMES[KIDS].players) == [3, 4, 5]


def test_everyone_starts_with_four_cards_and_two_gold():
    view = Scene(KIDS, 4).view
    assert (view["hand_sizes"], view["gold"], view["deck_size"], view["crown"]) == ([4] * 4, [2] * 4, 38, 1)


def test_the_youngest_gets_the_crown_and_picks_first():
    scene = Scene(KIDS, 4, dice="table")
    assert scene.question.text == "Who is the youngest?"
    assert (scene.play("seat-3").view["crown"], scene.prompt.seat) == (3, 3)


@pytest.mark.parametrize(("players", "seen"), [(3, [4, 3, 3]), (4, [5, 4, 3, 3]), (5, [5, 4, 3, 2, 2])])
def test_the_pack_goes_left_and_the_last_player_adds_the_face_down_card(players, seen):
    scene = Scene(KIDS, players, position={"crown": 2})
    face_down, face_up = scene.state.round.face_down, scene.view["face_up"]
    assert len(face_up) == (players == 3)
    for number, size in enumerate(seen):
        assert (scene.prompt.seat, len(scene.options)) == ((number + 1) % players + 1, size)
        assert (face_down in scene.options) == (number == players - 1)
        assert not set(face_up) & set(scene.options)
        scene.play(scene.options[0])
    assert [len(held) for held in scene.view["characters"]] == [1] * players


def test_any_character_can_be_the_face_up_discard():
    assert {Scene(KIDS, 3, seed=seed).view["face_up"][0] for seed in range(40)} == set(CAST)


def test_characters_play_in_their_order_whoever_holds_them():
    scene, order = kids("warlord", "king", "thief", "merchant", "magician"), []
    while scene.view["phase"] == "turns":
        order.append(scene.view["seat"])
        scene.play("take-gold" if "take-gold" in scene.options else "done")
    assert list(dict.fromkeys(order)) == [3, 5, 2, 4, 1]


def test_the_crown_moves_left_each_round_and_the_king_does_not_take_it():
    scene = kids("thief", "king", "bishop", crown=3)
    assert scene.skip_to("bishop").view["crown"] == 3
    assert (scene.finish_round().view["crown"], scene.prompt.seat) == (1, 1)


def test_a_turn_starts_with_two_gold_or_just_one_card():
    assert kids("king", "bishop", "warlord").options == ["take-gold", "draw"]
    assert kids("king", "bishop", "warlord").play("take-gold").gold[0] == 4
    scene = kids("king", "bishop", "warlord", deck=["palace", "temple"]).play("draw")
    assert (scene.hand(1), scene.gold[0], scene.state.deck[0]) == (["palace"], 2, "temple")


def test_an_empty_deck_leaves_only_gold():
    scene = kids("bishop", "merchant", "warlord")
    scene.state.player(3).rack, scene.state.deck = scene.state.deck, []
    assert scene.play("take-gold").options == ["take-gold"]
    assert scene.refusal("draw").startswith("The deck is empty.")


@pytest.mark.parametrize(
    ("character", "earned"),
    [("thief", 0), ("magician", 0), ("king", 1), ("bishop", 2), ("merchant", 3 + 1), ("warlord", 4)],
)
def test_districts_of_the_characters_color_pay_at_step_two(character, earned):
    built = ["manor", *["temple"] * 2, *["tavern"] * 3, *["prison"] * 2, *["fortress"] * 2]
    others = [card for card in CAST if card != character][:2]
    scene = kids(character, *others, cities=[built], hands=[["palace"]], calling=character)
    assert scene.play("take-gold").gold[0] == 4 + earned


def test_the_steps_come_in_order_and_only_one_district_is_built():
    scene = kids("bishop", "merchant", "warlord", hands=[["temple", "tavern"]], cities=[["church"]])
    assert scene.refusal("temple").startswith("You can build after you take gold or cards.")
    assert (scene.play("take-gold").gold[0], scene.prompt.kind) == (5, "player")
    scene.play("done", "temple")
    assert (scene.city(1), scene.gold[0], scene.view["seat"]) == (["church", "temple"], 4, 2)


def test_building_needs_enough_gold_and_is_optional():
    scene = kids("bishop", "merchant", "warlord", hands=[["palace", "castle"]]).play("take-gold")
    assert scene.options == ["castle", "done"]
    assert scene.refusal("palace").startswith("The Palace costs 5 gold, and you have 4 gold.")
    assert scene.play("done").city(1) == []


def test_two_of_a_kind_may_be_built():
    scene = kids("merchant", "warlord", "thief", hands=[["manor"]], cities=[["manor"]], calling="merchant")
    assert scene.play("take-gold", "manor").city(1) == ["manor", "manor"]


@pytest.mark.parametrize("character", ["thief", "magician", "king", "bishop", "warlord"])
def test_a_power_may_be_declined(character):
    others = [card for card in CAST if card != character][:2]
    scene = kids(character, *others, hands=[["temple"]], cities=[[], ["tavern"]], calling=character)
    before = scene.play("take-gold").view
    assert (scene.play("done").view, scene.options) == (before, ["temple", "done"])


def test_the_thief_splits_a_four_sided_roll_as_he_likes():
    scene = kids("thief", "king", "bishop", gold=[0, 1, 5]).play("take-gold", "rob")
    assert scene.options == ["1", "2", "3", "4"]
    assert scene.play("3", "seat-2").options == ["seat-3", "done"]
    assert (scene.play("seat-3", "seat-3").gold, scene.view["character"]) == ([5, 0, 3], "king")


def test_the_thief_may_stop_short_and_cannot_take_coins_from_districts():
    assert kids("thief", "king", "bishop").play("take-gold", "rob", "4", "seat-2", "done").gold == [5, 1, 2]
    scene = kids("thief", "king", "bishop", gold=[0, 1, 0], cities=[[], [{"kind": "temple", "coins": 2}]])
    scene.play("take-gold", "rob", "4", "seat-2")
    assert (scene.gold, scene.view["scores"][1], scene.view["character"]) == ([3, 0, 0], 3, "king")


def test_virtual_dice_have_four_and_six_sides():
    def faces(characters, *answers):
        position = {"characters": characters, "calling": characters[0][0], "cities": [[], ["manor"], []]}
        games = (Scene(KIDS, 3, seed=seed, position=position) for seed in range(40))
        return {
            event.face
            for game in games
            for event in game.play("take-gold", *answers).news[-1]
            if isinstance(event, Rolled)
        }

    assert faces([["thief"], ["king"], ["bishop"]], "rob") == {1, 2, 3, 4}
    assert faces([["warlord"], ["king"], ["bishop"]], "seat-2", "manor") == {1, 2, 3, 4, 5, 6}


def test_the_magician_draws_four_and_puts_any_two_under_the_deck():
    scene = kids("magician", "king", "bishop", hands=[["palace"]], deck=SIX[:4]).play("take-gold", "redraw")
    assert set(scene.options) == {"palace", *SIX[:4]}
    scene.play("palace", "tavern")
    assert (scene.hand(1), scene.state.deck[-2:]) == (["church", "market", "temple"], ["palace", "tavern"])


@pytest.mark.parametrize(("left", "kept"), [(1, 0), (2, 0), (3, 1)])
def test_the_magician_never_discards_more_than_he_drew(left, kept):
    scene = kids("magician", "king", "bishop")
    scene.state.player(3).rack, scene.state.deck = scene.state.deck[left:], scene.state.deck[:left]
    scene.play("take-gold", "redraw")
    while scene.prompt.kind == "discard":
        scene.play(scene.options[0])
    assert len(scene.hand(1)) == kept


def test_the_king_builds_an_extra_district_for_one_less_and_it_scores_in_full():
    scene = kids("king", "bishop", "warlord", hands=[["manor", "castle"]], gold=[4]).play(
        "take-gold", "manor"
    )
    assert scene.gold[0] == 4, "the new Manor pays nothing until a later turn"
    assert (scene.play("castle").gold[0], scene.view["scores"][0]) == (0, 7)


def test_the_king_builds_a_one_gold_district_free():
    scene = kids("king", "bishop", "warlord", gold=[0], deck=["temple"]).play("draw", "temple")
    assert (scene.city(1), scene.gold[0]) == (["temple"], 0)


def test_the_bishop_raises_anyones_district_again_and_again_with_the_banks_coin():
    cities = [["tavern"], [{"kind": "manor", "coins": 1}, "manor"]]
    scene = kids("bishop", "merchant", "warlord", cities=cities).play("take-gold")
    assert scene.options == ["seat-1", "seat-2", "done"]
    assert scene.play("seat-2").options == ["manor-plus-1", "manor"]
    assert (scene.play("manor-plus-1").view["scores"][1], scene.gold) == (8, [4, 2, 2])


def test_the_merchant_gets_an_extra_gold_after_either_action():
    for action, gold in (("take-gold", 5), ("draw", 3)):
        assert kids("merchant", "warlord", "king", calling="merchant").play(action).gold[0] == gold


@pytest.mark.parametrize(
    ("coins", "roll", "falls"), [(0, 4, True), (0, 3, False), (1, 4, False), (1, 5, True), (3, 6, False)]
)
def test_the_warlord_names_a_district_and_must_roll_more_than_its_worth(coins, roll, falls):
    cities = [["tavern"], [{"kind": "manor", "coins": coins}]]
    scene = kids("warlord", "king", "thief", cities=cities, calling="warlord").play("take-gold")
    assert scene.options == ["seat-2", "done"], "only opponents"
    scene.play("seat-2").play(scene.options[0], str(roll))
    assert (scene.city(2), scene.gold) == ([] if falls else ["manor"], [4, 2, 2])
    assert not falls or scene.state.deck[-1] == "manor"


def test_the_warlord_may_hit_the_bishop_and_a_complete_city_and_so_prolong_the_game():
    scene = kids("warlord", "bishop", "thief", cities=[[], SIX], calling="warlord")
    scene.play("take-gold", "seat-2", "temple", "2")
    assert (len(scene.city(2)), scene.match.result, scene.view["round"]) == (5, None, 2)


def test_six_districts_end_the_game_only_when_the_round_is_over():
    scene = kids("bishop", "merchant", "warlord", cities=[SIX[1:]], hands=[["temple"]])
    assert scene.play("take-gold", "done", "temple").match.result is None
    assert scene.finish_round().match.result.winners == (1,)


def test_the_only_bonus_is_three_points_for_each_city_of_six_or_more():
    cities = [SIX, [*SIX, {"kind": "manor", "coins": 1}], ["palace", "cathedral"]]
    scene = kids("king", "bishop", "merchant", cities=cities).finish_round()
    assert scene.match.result.scores == (12, 16, 10)
    assert (
        "Ann's districts add up like this: 1 plus 2 plus 1 plus 2 plus 1 plus 2 makes 9 points. "
        "A big city adds 3 more, which makes 12 points." in scene.said
    )


def test_ties_go_to_districts_then_gold_and_are_then_shared():
    def winners(second, gold):
        scene = kids("thief", "magician", "warlord", cities=[SIX, second], gold=gold)
        return scene.finish_round().match.result.winners

    assert winners(["palace", "castle", "manor"], [9, 0]) == (2,)
    assert winners(SIX, [2, 3]) == (2,)
    assert winners(SIX, [2, 2]) == (1, 2)


def test_sums_are_done_aloud():
    scene = kids("bishop", "merchant", "warlord", hands=[["manor"]])
    assert "Ann takes 2 gold. 2 plus 2 makes 4 gold." in scene.play("take-gold").said
    assert "Ann builds a Manor! 4 gold take away 3 leaves 1 gold." in scene.play("manor").said
