"""Threats must be complete and true, so they are checked against really playing the move."""

from random import Random

import pytest

from engines.castle_panic.guide.forecast import Forecast, Loss, in_mid_move, upcoming
from engines.castle_panic.rules.play import Play
from engines.castle_panic.state import Phase
from engines.core.match import Match
from tests.engines.castle_panic.scenario import base, both, engines, without, wizards
from tests.support.invariants import play_randomly

GAMES = ("castle-panic", "engines-of-war", "wizards-tower", "engines-and-wizards")


def standing(state):
    kinds = {"tower": state.towers, "wall": state.walls, "fortify": state.fortified}
    return {Loss(kind, arc) for kind, arcs in kinds.items() for arc in arcs} | {
        Loss(item.kind, item.arc, item.ring) for item in state.equipment
    }


def really_moved(engine, state, random):
    """The state once Done has been chosen and the Monsters have moved. Real tokens stop the game there."""
    match = Match(engine.rules, state.copy(), saves=False)
    match.answer("done")
    while match.prompt and match.state.turn.phase is Phase.MOVE:
        match.answer(random.choice(list(match.prompt.options)))
    return match.state


@pytest.mark.parametrize("game", GAMES)
def test_what_is_called_sure_happens_and_nothing_happens_unforetold(game):
    random, seen = Random(game), []

    def compare(engine, match):
        state = match.state
        if match.prompt.kind != "action" or "missing" in state.turn.used or not state.pile:
            return
        forecast = Forecast(upcoming(Play(engine.rules.box, state)))
        after = really_moved(engine, state, random)
        lost = standing(state) - standing(after)
        sure = {loss for threat in forecast.threats for loss in threat.sure} & standing(state)
        assert sure <= lost <= forecast.losses or not forecast.whole
        assert forecast.will_lose <= (after.winners == []) <= forecast.may_lose or not forecast.whole
        seen.extend(lost)

    for seed in range(3):
        real = {"tokens": "table", "dice": "table"}
        play_randomly(game, 2, seed, chance=real, clever=0.6, thorough=0, watch=compare)
    assert {"tower", "wall"} <= {loss.kind for loss in seen}


def test_the_worst_comes_first_with_its_monster_its_health_and_what_would_stop_it():
    said = base("troll 1 swordsman", "orc 2 swordsman health=1", hand="red-swordsman", walls=without(2))
    assert said.hear("threats", 1).startswith(
        "An Orc with one health, in the Swordsman ring, will destroy the Tower in arc 2. "
        "Your Red Swordsman would slay it. "
        "A Troll with three health, in the Swordsman ring, will break the Wall in arc 1. "
    )


@pytest.mark.parametrize(
    ("game", "fact"),
    [
        (base("troll 1 swordsman tarred"), "Nothing falls at the next move."),
        (base("orc 1 castle", towers=[2]), "The next move will lose the game."),
        (engines("goblin 2 swordsman", walls=[], equipment=["pit 2 castle"]), "will not survive the move"),
        (engines("orc 2 archer", equipment=["barricade 2 knight"]), "break the Barricade in the Knight ring"),
        (engines("goblin-saboteur 2 swordsman health=1"), "cost each deck cards"),
        (wizards("dragon 2 forest"), "may set fire to the Wall"),
        (base("orc 2 swordsman", walls=without(2), hand="brick mortar"), "A Wall in the gap"),
        (base("goblin 2 swordsman", hand="tar", other="red-swordsman"), "Tar would stop it"),
        (base("goblin 2 swordsman", hand="brick", other="red-swordsman"), "By trade, Bo's Red Swordsman"),
    ],
)
def test_threats_allow_for_every_piece(game, fact):
    assert fact in game.hear("threats", 1)


def test_in_mid_move_and_after_the_end_it_says_so():
    game = base("orc 1 swordsman", "troll 1 swordsman").play("done")
    assert in_mid_move(game.state, game.prompt)
    assert game.hear("threats").startswith("The Monsters are still moving.")
    lost = base("orc 1 castle", towers=[2]).play("done")
    assert lost.hear("threats") == "The game is over, so the Monsters move no more."


def test_the_board_names_every_monster_nearest_first_in_fifty_words():
    crowd = [
        f"{kind} {arc} {ring}" for kind, ring in (("orc", "forest"), ("troll", "knight")) for arc in (1, 3, 4)
    ]
    first = both(*crowd, "goblin 6 swordsman", "ogre 2 archer").ask("board").parts[0]
    places = [first.index(name) for name in ("Goblin", "Troll", "Ogre", "Orc")]
    assert places == sorted(places) and len(first.split()) <= 50


def test_what_can_i_play_has_shots_builds_and_trades_with_their_targets():
    hand = "red-archer wood brick mortar"
    said = engines("orc 1 archer", hand=hand, other="red-hero", weapons="ballista", walls=without(4)).hear(
        "plays", 1
    )
    assert "Red Archer can hit the Orc in arc 1 with two health." in said
    assert "The Ballista, loaded with" in said and "can slay the Orc in arc 1" in said
    assert "By trade, Bo's Red Hero can hit" in said


def test_targets_come_with_their_health_and_which_would_be_slain():
    game = base("troll 1 archer", "goblin 2 archer", hand="red-archer").play("red-archer")
    assert [*game.question.labels.values()] == [
        "Goblin in arc 2, with one health, would be slain",
        "Troll in arc 1, with three health",
    ]


def test_a_look_at_a_monster_says_where_its_kind_stands():
    said = " ".join(base("troll 3 knight health=1").look("troll", 1).parts)
    assert "It starts with three health. One is in the Knight ring of arc 3, with one health." in said


def test_tasks_come_with_their_costs_and_who_could_pay():
    question = engines("orc 1 forest", hand="wood rope", other="rope").play("task").question
    assert question.labels["ballista"] == "Ballista, for two Rope and one Wood"
    assert "Together, the hands can pay for the Ballista." in question.cue.text
