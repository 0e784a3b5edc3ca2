"""Pairs of games that differ only in a secret must sound and look the same to Ann, and to the public."""

import pytest

from controller.table.origin import Origin
from controller.table.ports import Role
from tests.engines.castle_panic.scenario import DRAW, base, placed, wizards
from tests.support.invariants import REAL
from tests.support.twins import Twins

ANN = 1
HIDDEN = {"friends-close": True}


@pytest.fixture
def twins(tmp_path):
    with Twins(tmp_path, ANN) as pair:
        yield pair


def give(*answers):
    def act(rig):
        for answer in answers:
            rig.table.answer(Origin(rig.state["prompt"]["seat"]), answer, None)

    return act


def start(twins, game, hands, *monsters, ann=("tar",), options=HIDDEN, **position):
    """`hands` has Bo's in each of the two games. It is his turn."""

    def begin(hand):
        cards = {"hands": [list(ann), hand.split()], "monsters": [placed(each) for each in monsters]}
        return lambda rig: rig.start(
            game, position={"seat": 2, **cards, **position}, options=options, chance=REAL
        )

    twins.do(*map(begin, hands))


def test_the_overlord_s_draws_looks_refusals_trades_and_undo_show_nothing(twins):
    start(
        twins,
        "castle-panic",
        ["", ""],
        "orc 1 forest",
        seat=1,
        options={"overlord": True, "monstrous-choices": True},
    )
    twins.do(give("done"))
    twins.do(give("troll", "healer", "giant-boulder"), give("troll", "goblin", "goblin"))
    twins.do(lambda rig: rig.lay("healer", role=Role.LOOK), lambda rig: rig.lay("goblin", role=Role.LOOK))
    twins.do(lambda rig: rig.lay("goblin"), lambda rig: rig.lay("healer"))
    twins.do(give("healer", "orc"), give("goblin", "troll-mage"))
    twins.do(lambda rig: rig.press("next", "hint", "hand", "repeat"))
    twins.do(give("troll", "roll", "3"))
    twins.do(lambda rig: rig.press("undo"))
    twins.do(give("4", "done"))
    assert [monster["kind"] for monster in twins.rigs[0].view["monsters"]] == ["orc", "troll"]


def test_a_hidden_hand_shows_nothing_through_draws_looks_refusals_plays_and_undo(twins):
    hands = ["red-archer barbarian brick mortar missing", "red-archer blue-hero blue-knight wood rope"]
    start(twins, "engines-of-war", hands, "troll 1 archer", phase="draw-up")
    twins.do(give("nice-shot"), give("scavenge"))
    twins.do(lambda rig: rig.lay("brick", role=Role.LOOK), lambda rig: rig.lay("rope", role=Role.LOOK))
    twins.do(lambda rig: rig.lay("blue-hero"), lambda rig: rig.lay("barbarian"))
    twins.do(lambda rig: rig.press("next", "plays", "hint", "hand", "repeat"))
    twins.do(give("red-archer"))
    twins.do(lambda rig: rig.press("undo"))
    twins.do(give("done", "plague-swordsmen"))
    assert twins.rigs[0].view["monsters"][0]["ring"] == "knight"


def test_the_cards_offered_for_ann_s_own_draw_do_not_show_what_bo_holds(twins):
    start(twins, "castle-panic", ["barbarian", "missing"], seat=1, phase="draw-up")
    twins.do(give("red-hero"))
    assert twins.rigs[0].state["prompt"]["kind"] == "card"


def test_a_drawn_card_that_another_hidden_hand_holds_is_asked_for_again():
    game = base(other="barbarian", phase="draw-up", cards="table", options=HIDDEN).play("barbarian")
    assert game.asks == "card" and game["hand_sizes"] == [0, 1] and "Barbarian" not in game.said


@pytest.mark.parametrize("weapon", ["ballista", "catapult"])
def test_aiming_a_weapon_does_not_show_which_targets_the_hand_can_load(twins, weapon):
    hands = ["red-archer rope red-knight", "red-archer rope missing"]
    start(twins, "engines-of-war", hands, "troll 1 archer", "troll 2 knight", keep={"weapons": [weapon]})
    twins.do(give(f"fire-{weapon}"))
    twins.do(give("m1") if weapon == "ballista" else give("1", "archer"))
    twins.do(give("red-archer", "rope"))
    assert twins.rigs[0].view["this_turn"]["used"] == [f"fire-{weapon}"]


def test_all_for_one_does_not_show_which_colors_the_hand_can_slay(twins):
    hands = [f"any-color-archer any-color-knight {third}-swordsman" for third in ("red", "any-color")]
    start(
        twins,
        "castle-panic",
        hands,
        "troll 1 archer",
        "troll 3 knight",
        options=HIDDEN | {"all-for-one": True},
    )
    twins.do(give("all-for-one"))
    twins.do(give("m1"))


def test_the_warlock_asks_a_hidden_hand_even_if_it_has_no_wizard_card():
    game = wizards(hand="tar", options=HIDDEN, **DRAW).play("warlock-harbinger", 1)
    assert (game.asks, game.options) == ("discard", ["done"]) and game.match.prompt.private


def test_a_hidden_trade_is_heard_only_by_its_two_players():
    game = base(hand="tar", other="barbarian", players=3, options=HIDDEN).play("trade", "tar", "barbarian")
    assert (
        game.seen_by(1)["hands"][0] == ["barbarian"]
        and "Barbarian" not in game.said
        and "Tar" not in game.said
    )
