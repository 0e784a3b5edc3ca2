"""Peek, then undo: each known way to try it, and the moves that a phone must still be able to take back."""

from random import Random

import pytest

from controller.table.api import ForbiddenError, RefusedError
from controller.table.origin import Origin
from tests.controller.table.positions import ORC, TROLL, position
from tests.support.play import game_of

REAL = {"cards": "table"}
FOUR = ["Ann", "Bo", "Cy", "Di"]


def give(rig, *answers):
    """From the phone of whoever is asked."""
    for answer in answers:
        rig.table.answer(Origin(rig.state["prompt"]["seat"]), answer, None)


def offered(rig):
    return [each["id"] for each in rig.table.state(Origin(rig.state["prompt"]["seat"]))["prompt"]["options"]]


def turns(rig, game="citadels", first="magician", **request):
    characters = [[first], ["king"], ["bishop"], ["merchant"]] if game == "citadels" else None
    characters = characters or [["king"], ["bishop"], ["merchant"], ["warlord"]]
    hands = [["tavern"], ["temple", "palace"], [], []]
    rig.start(game, FOUR, position={"characters": characters, "hands": hands, "gold": [2] * 4}, **request)


def draw(rig):
    turns(rig)
    give(rig, "draw")
    assert rig.state["prompt"]["kind"] == "keep"


def real_draw(rig):
    turns(rig, chance=REAL)
    give(rig, "draw")
    assert rig.state["prompt"]["kind"] == "card"


def wizard_s_look(rig):
    turns(rig, first="wizard", options={"rank-3": "wizard"})
    give(rig, "take-card")
    assert offered(rig) == ["palace", "temple"]


def next_pack(rig, game="citadels"):
    rig.start(game, FOUR)
    give(rig, offered(rig)[0])
    assert rig.state["prompt"]["seat"] == 2


def next_kids_pack(rig):
    next_pack(rig, "kids-citadels")


def next_round_s_pack(rig):
    """The answer that leads to it is public, and nobody has been told anything yet."""
    rig.start(
        "citadels",
        FOUR,
        position={"characters": [["king"], ["bishop"], ["merchant"], ["warlord"]], "hands": [[]] * 4},
    )
    while rig.view["phase"] != "draft":
        give(rig, "take-gold" if "take-gold" in offered(rig) else "done")


def wall_after_a_crucible(rig, **request):
    hands = [["spy", "jacko", "moat"], ["crucible"]]
    rig.start("kastles", position={"hands": hands, "kastles": [{"catapults": 1}, {}]}, **request)
    give(rig, "fire", "spy", "jacko", "1", "crucible")
    assert rig.state["prompt"]["options"], "the choice of wall is public"
    give(rig, offered(rig)[0])
    assert len(rig.view["kastles"][0]["walls"]) < 6


def real_wall_after_a_crucible(rig):
    wall_after_a_crucible(rig, chance=REAL)


def hidden_card_named_by_its_target(rig):
    rig.start(position=position(monsters=[TROLL, ORC]), options={"friends-close": True})
    give(rig, "red-archer")
    assert "m2" in rig.options


PEEKS = [
    draw,
    real_draw,
    wizard_s_look,
    next_pack,
    next_kids_pack,
    next_round_s_pack,
    wall_after_a_crucible,
    real_wall_after_a_crucible,
    hidden_card_named_by_its_target,
]


@pytest.mark.parametrize("peek", PEEKS)
def test_no_phone_can_take_back_a_peek_but_a_press_at_the_table_can(rig, peek):
    peek(rig)
    after, table = rig.state, rig.table
    for phone in (Origin(), Origin(1), Origin(2)):
        with pytest.raises(RefusedError, match="at the table"):
            table.undo(phone, None)
        with pytest.raises(RefusedError, match="at the table"):
            table.command(phone, "undo")
        with pytest.raises((RefusedError, ForbiddenError)):
            table.back(phone, None)
    assert rig.state == after
    rig.restart()
    with pytest.raises(RefusedError, match="at the table"):
        rig.table.undo(Origin(1), None)
    rig.press("undo")
    assert rig.table.table()["can"]["redo"]


@pytest.mark.parametrize("peek", [draw, real_draw, wizard_s_look, real_wall_after_a_crucible])
def test_nor_can_a_phone_have_the_action_asked_again_by_a_correction(rig, peek):
    peek(rig)
    after = rig.state
    with pytest.raises(RefusedError, match="at the table"):
        rig.table.command(Origin(after["prompt"]["seat"]), "correct")
    assert rig.state == after
    rig.press("correct")
    assert rig.state["revision"] > after["revision"]


@pytest.mark.parametrize("chance", [{}, REAL], ids=["virtual", "real"])
@pytest.mark.parametrize("game", ["citadels", "kids-citadels"])
def test_a_phone_can_undo_taking_gold(rig, game, chance):
    turns(rig, game, chance=chance)
    before = game_of(rig.table.state(Origin(1)))
    give(rig, "take-gold")
    assert game_of(rig.table.undo(Origin(1), None)) == before


def test_a_phone_can_leave_a_kastles_play_that_it_has_only_begun(rig):
    rig.start("kastles", position={"hands": [["gunpowder", "spy"], ["moat"]]})
    before = game_of(rig.table.state(Origin(1)))
    give(rig, "gunpowder")
    assert game_of(rig.table.back(Origin(1), None)) == before


@pytest.mark.parametrize(
    "chance", [{}, dict.fromkeys(("cards", "tokens", "dice"), "table")], ids=["virtual", "real"]
)
def test_a_phone_can_undo_every_move_of_an_open_castle_panic_game(rig, chance):
    rig.start("engines-and-wizards", ["Ann", "Bo", {"seat": "computer"}], chance=chance)
    random, states, pile = Random(1), [], rig.view["pile_size"]
    while len(states) < 60 and rig.state["prompt"]:
        states.append(game_of(rig.state))
        give(rig, random.choice(rig.options))
    assert rig.view["pile_size"] < pile
    for state in reversed(states):
        assert game_of(rig.table.undo(Origin(), None)) == state
