"""Laying a piece says everything that it implies, and one Undo takes it all back."""

import pytest

from controller.table.api import RefusedError
from controller.table.origin import Origin
from engines.core.line import Sound
from tests.controller.table.positions import ORC, REAL, TROLL
from tests.support.play import game_of

PAIR = [{"name": "Ann", "seat": "tracked"}, {"name": "Bo", "seat": "trusted"}]
FRIENDS = [{"name": name, "seat": "trusted"} for name in ("Ann", "Bo", "Cy")]
AT_WALL = [{"kind": kind, "arc": 1, "ring": "swordsman"} for kind in ("troll", "orc")]


def castle(rig, hand=("red-archer",), players=PAIR, game="engines-of-war", **position):
    hands = [list(hand) if each["seat"] == "tracked" else None for each in players]
    return rig.start(game, players, chance=REAL, position={"hands": hands, "monsters": [TROLL], **position})


def asked(rig):
    return rig.state["prompt"]["kind"], rig.state["prompt"]["seat"]


def kinds(rig):
    return [monster["kind"] for monster in rig.view["monsters"]]


def refused(rig, give):
    before = rig.state
    said = give()
    assert rig.state == before and rig.ears.sounds[-1] in (Sound.REFUSED, Sound.TICK)
    return said


def test_a_token_ends_the_turn_and_is_drawn_and_one_undo_takes_both_back(rig):
    castle(rig)
    before = game_of(rig.state)
    assert rig.lay("orc").startswith("That ends Ann's turn. A Troll advances.")
    assert (kinds(rig), asked(rig)) == (["troll", "orc"], ("token", 1))
    after = game_of(rig.state)
    said = rig.press("undo")
    assert game_of(rig.state) == before and "end of" in said and "Orc" in said
    rig.press("redo")
    assert game_of(rig.state) == after


def test_a_program_must_still_give_each_answer(rig):
    castle(rig)
    with pytest.raises(RefusedError):
        rig.answer("orc")
    rig.answer("done", "orc")
    assert kinds(rig) == ["troll", "orc"]


def test_a_token_waits_for_a_question_of_the_move_even_through_a_restart(rig):
    castle(rig, monsters=AT_WALL)
    uid = rig.enroll("goblin")
    assert "The Goblin token waits" in rig.scan(uid)
    assert "already waiting" in refused(rig, lambda: rig.scan(uid))
    rig.restart()
    rig.answer(rig.options[0])
    assert kinds(rig).count("goblin") == 1
    assert "just been used" in refused(rig, lambda: rig.scan(uid))


def test_a_nudged_token_ends_no_turn_even_if_it_would_have_to_wait(rig):
    castle(rig, players=FRIENDS, monsters=[each | {"ring": "knight"} for each in AT_WALL])
    uid = rig.enroll("goblin")
    rig.lay("orc")
    assert "Bo's turn" in rig.scan(uid)
    assert "just been used" in refused(rig, lambda: rig.scan(uid))


def test_a_correction_says_that_a_waiting_piece_must_be_laid_again(rig):
    castle(rig, monsters=AT_WALL)
    uid = rig.enroll("goblin")
    rig.scan(uid)
    assert "Lay it again" in rig.press("correct")
    assert "Draw two tokens" in rig.answer("monster", "m1", "tar")
    assert "A Goblin" in rig.scan(uid)


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ({"pile": {"troll": 3}}, "should have no Orc"),
        ({"this_turn": {"used": ["missing"]}}, "Thanks to Missing"),
    ],
)
def test_a_token_that_could_not_be_drawn_ends_no_turn(rig, position, why):
    castle(rig, **position)
    assert why in refused(rig, lambda: rig.lay("orc"))


def test_a_card_on_a_friends_pad_is_a_trade_with_that_friend(rig):
    castle(rig, ["red-archer", "wood"], [*PAIR, {"name": "Cy", "seat": "trusted"}])
    assert "Cy offers Tar for a trade." in rig.lay_at(3, "tar")
    assert "Ann trades a Red Archer for Cy's Tar." in rig.lay_at(1, "red-archer")
    assert (rig.view["hands"][0], asked(rig)) == (["tar", "wood"], ("action", 1))


def test_a_friends_pad_never_plays_in_anothers_turn(rig):
    castle(rig, players=FRIENDS)
    assert "just swap" in refused(rig, lambda: rig.lay_at(2, "red-archer"))
    castle(rig, this_turn={"open": ["play"]})
    assert "waiting for Ann" in refused(rig, lambda: rig.lay_at(2, "red-archer"))


def test_a_brick_that_only_one_task_can_take_asks_first(rig):
    castle(rig, hand=["brick"])
    assert "Only a Barricade can take Brick now." in rig.lay("brick")
    assert (asked(rig), rig.view["engineer"]["task"]) == (("task", 1), None)
    rig.press("back")
    assert (asked(rig), rig.view["hands"][0]) == (("action", 1), ["brick"])
    rig.lay("brick")
    rig.press("select")
    assert rig.view["engineer"] == {"task": "barricade", "committed": ["brick"]}


def test_a_brick_stays_in_the_hand_if_another_task_is_chosen(rig):
    castle(rig, hand=["brick"])
    rig.lay("brick")
    assert "stays in the hand" in rig.lay("ballista")
    assert (rig.view["engineer"]["task"], rig.view["hands"][0]) == ("ballista", ["brick"])


@pytest.mark.parametrize("leave", ["back", "catapult"])
def test_a_resource_of_a_hidden_hand_is_not_told_until_it_is_paid(rig, leave):
    def public(card):
        position = {"hands": [[card, "tar"], None], "monsters": [TROLL]}
        rig.start(players=PAIR, chance=REAL, options={"friends-close": True}, position=position)
        rig.claim(1)
        rig.now += 60  # the phone sleeps, so the seat's public lines go to the room
        shown = rig.lay(card), rig.state["prompt"]
        return shown, rig.press(leave)

    (said, _), after = public("brick")
    assert "Brick" not in said + after and "Barricade" not in said
    if leave == "back":
        assert public("wood") == public("rope")


def test_a_trusted_seat_plays_with_hidden_hands_and_no_channel(rig):
    position = {"monsters": [TROLL, {"kind": "orc", "arc": 1, "ring": "archer"}]}
    rig.start(players=FRIENDS, chance=REAL, options={"friends-close": True}, position=position)
    assert "Which Monster?" in rig.lay("red-archer")
    assert "Red Archer hits" in rig.press("2")
    assert "Only a Barricade" in rig.lay("brick")
    rig.press("back")
    assert "Which task" in rig.press("7")


def test_a_shown_hand_serves_questions_and_trades_until_it_may_have_changed(rig):
    orc = ORC | {"health": 1, "ring": "swordsman"}  # Bo's own turn would come too late for the Wall
    castle(rig, hand=["blue-archer"], monsters=[orc], this_turn={"open": ["trade", "play"]})
    assert "does not know Bo's cards" in rig.table.ask(rig.host, "hand")[1]
    rig.press("show-hand")
    rig.lay("red-hero", "tar")
    assert "Bo holds a Red Hero and Tar." in rig.press("select")
    assert rig.table.ask(rig.host, "hand")[1] == "Bo showed Red Hero and Tar."
    assert "By trade, Bo's Red Hero can slay the Orc" in " ".join(rig.table.ask(rig.host, "plays"))
    assert rig.table.ask(rig.host, "hint")[0].startswith("Trade your Blue Archer for Bo's ")
    assert "trade" in rig.options
    rig.answer("trade", "red-hero")
    assert rig.table.ask(rig.host, "hand")[1] == "Bo showed Tar and Blue Archer."
    rig.lay("goblin", "goblin")
    assert "does not know Bo's cards" in rig.table.ask(Origin(1), "hand")[1]


def test_scavenge_offers_what_was_seen_discarded_first_and_takes_any_card(rig):
    castle(rig, hand=["tar", "red-archer", "scavenge"])
    rig.lay("red-archer", "tar")
    assert rig.lay("scavenge").endswith("The table saw these go there: Tar and Red Archer.")
    labels = [option["label"] for option in rig.state["prompt"]["options"]]
    assert labels[:2] == ["Tar", "Red Archer"] and all(each.endswith("if it is there") for each in labels[2:])
    rig.lay("barbarian")
    assert rig.view["hands"][0] == ["barbarian"]


def citadels(rig, characters, kinds=("trusted",) * 4, game="citadels", options=None, **position):
    players = [{"name": n, "seat": kind} for n, kind in zip(("Ann", "Bo", "Cy", "Di"), kinds, strict=False)]
    hands = [4 if kind == "trusted" else ["manor", "palace"] for kind in kinds]
    calling = "thief" if game != "citadels" else "assassin"
    position = {"hands": hands, "characters": characters, "calling": calling, **position}
    return rig.start(game, players, chance={"cards": "table"}, position=position, options=options)


UNSEEN = [[]] * 4
ONE_TRACKED = ("tracked", "trusted", "trusted", "trusted")


def test_a_character_means_nobody_before_it_and_its_pad_says_who(rig):
    citadels(rig, UNSEEN)
    before = game_of(rig.state)
    said = rig.lay_at(3, "king")
    assert "Nobody answers as the Assassin, the Thief or the Magician. Cy's turn, as the King" in said
    rig.press("undo")
    assert game_of(rig.state) == before
    rig.lay("king")
    assert asked(rig)[0] == "claimant"


def test_a_district_means_gold_and_the_next_character_ends_the_turn(rig):
    citadels(rig, UNSEEN)
    rig.lay_at(3, "magician")
    assert rig.lay_at(3, "castle").startswith("Assuming gold. Cy takes 2 gold")
    assert (rig.view["gold"][2], asked(rig)) == (0, ("action", 3))
    rig.lay_at(2, "bishop")
    rig.lay_at(4, "warlord")
    assert (rig.view["gold"][1], rig.view["seat"], rig.view["shown"]) == (
        4,
        4,
        [[], ["bishop"], ["magician"], ["warlord"]],
    )


def test_a_district_that_cannot_be_paid_for_takes_no_gold(rig):
    citadels(rig, UNSEEN)
    rig.lay_at(3, "magician")
    assert "even with the 2 gold" in refused(rig, lambda: rig.lay_at(3, "palace"))


def test_a_tracked_seat_with_an_earlier_character_still_plays_first(rig):
    citadels(rig, [["thief"], [], [], []], ONE_TRACKED)
    said = rig.lay_at(2, "king")
    assert asked(rig) == ("action", 1) and "King" not in said
    assert "turn is not over" in refused(rig, lambda: rig.lay_at(3, "bishop"))
    rig.press("take-gold", "done")
    assert (rig.view["seat"], rig.view["character"]) == (2, "king")


def test_the_murdered_character_skips_no_call(rig):
    citadels(rig, [["assassin"], [], [], []], ONE_TRACKED, murdered="king", calling="thief")
    assert "Keep it hidden" in refused(rig, lambda: rig.lay_at(2, "king"))


def test_a_district_takes_no_gold_for_the_witch_or_the_bewitched_and_says_why(rig):
    citadels(rig, UNSEEN, options={"rank-1": "witch"}, calling="witch")
    rig.lay_at(1, "witch")
    assert "only in the bewitched turn" in refused(rig, lambda: rig.lay_at(1, "temple"))
    rig.press("take-gold", "king")
    rig.lay_at(2, "king")
    assert "Nothing can be built" in refused(rig, lambda: rig.lay_at(2, "temple"))
    rig.press("take-gold")
    assert "Ann builds a Temple" in rig.lay_at(1, "temple")


def test_a_childs_power_is_never_skipped_unheard_of(rig):
    citadels(rig, [[]] * 3, ("trusted",) * 3, "kids-citadels")
    rig.lay_at(1, "thief")
    assert "turn is not over" in refused(rig, lambda: rig.lay_at(2, "king"))
    assert "will be built" in rig.lay_at(1, "manor")
    rig.press("done")
    assert rig.view["cities"][0][0]["kind"] == "manor"


def test_a_laid_district_names_its_owner_as_a_target(rig):
    cities = [[], ["temple"], ["manor"]]
    citadels(rig, [[]] * 3, ("trusted",) * 3, "kids-citadels", cities=cities)
    rig.lay_at(1, "bishop")
    rig.press("take-gold")
    rig.lay("manor")
    assert rig.view["cities"][2][0]["coins"] == 1


def test_steady_calls_go_on_by_themselves_and_undo_stops_them(rig):
    citadels(rig, UNSEEN, options={"steady-calls": True})
    rig.lay_at(3, "thief")
    before = game_of(rig.state)
    rig.press("take-gold", "done")
    assert rig.wait(1) == ""
    assert rig.wait(2) == "Calling the King."
    assert rig.wait(3) == "Calling the Bishop."
    assert "missed the call" in rig.lay_at(1, "magician")
    rig.press("undo", "undo", "undo")
    assert game_of(rig.state) == before
    rig.press("redo", "redo")
    assert rig.wait(5) == ""


def test_calls_wait_for_nobody_unless_steady_ones_are_asked_for(rig):
    citadels(rig, UNSEEN)
    assert rig.wait(10) == ""


def test_a_tracked_seat_may_stop_scanning_the_row_at_a_card_that_it_likes(rig):
    players = [
        {"name": n, "seat": kind} for n, kind in zip(("Ann", "Bo", "Cy", "Di"), ONE_TRACKED, strict=True)
    ]
    rig.start("citadels", players, chance={"cards": "table"}, position={"hands": [["manor"], 4, 4, 4]})
    rig.give_earphone(1)
    rig.lay("thief", "bishop")
    room = rig.lay("king", "warlord") + rig.press("select")
    own = " ".join(each.text for each in rig.ears.utterances if each.seat == 1)
    assert "You are the Warlord. Take the card at position 2 of the row." in own
    assert "King" not in room and "Warlord" not in room
    assert rig.table.state(Origin(1))["view"]["characters"][0] == ["warlord"]


def kastles(rig):
    rig.start("kastles", FRIENDS, chance={"cards": "table"})
    rig.answer("seat-1")


def test_in_kastles_the_next_players_card_ends_the_turn(rig):
    kastles(rig)
    assert "waiting for Ann" in refused(rig, lambda: rig.lay_at(3, "moat"))
    assert rig.lay_at(2, "moat").startswith("That ends Ann's turn.")
    assert [kastle["moat"] for kastle in rig.view["kastles"]] == [False, True, False]


def test_in_kastles_the_fallen_wall_means_no_defense_but_a_wrong_defense_does_not(rig):
    kastles(rig)
    rig.answer("gunpowder", "seat-2", "3", "flaming-arrow")
    while asked(rig)[0] != "defend":
        rig.answer(rig.options[0])
    refused(rig, lambda: rig.lay_at(2, "crucible"))
    assert "wall 3 was a Catapult" in rig.lay_at(2, "catapult")
    assert asked(rig) == ("action", 1)


def test_in_kastles_a_deed_against_a_player_has_that_players_number(rig):
    kastles(rig)
    rig.answer("moat", "done", "done")
    rig.answer("moat", "done", "done")
    assert "Choice 3, Fill in Cy's Moat" in rig.lay("jacko")
    assert rig.table.table()["keys"] == {"moat-3": "3", "moat-1": "1"}
