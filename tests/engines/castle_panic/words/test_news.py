"""What the room, the journal and Undo are told."""

import re
from random import Random

import pytest

from engines.castle_panic.game import GAMES
from engines.core.line import Verbosity
from engines.core.match import Match
from engines.core.testing.speech import misheard, narrate
from tests.engines.castle_panic.scenario import DRAW, base, engines, placed, wizards
from tests.support.invariants import REAL, open_game
from tests.support.process import ROOT

PAGE = (ROOT / "docs" / "castle-panic.md").read_text(encoding="utf-8")


def room(game):
    return " ".join(line.text for line in game.lines() if line.text and line.for_seat is None)


def deed(game):
    return next(line.deed for line in game.lines() if line.deed)


def story(game):
    return " ".join(line.story for line in game.lines() if line.story)


SAMPLES = {
    "A hit": lambda: base("troll 1 knight", hand="red-knight").play("red-knight"),
    "A trade": lambda: base(hand="red-knight", other="brick", cards="table").play("trade"),
    "A Resource": lambda: engines(hand="rope", engineer={"task": "ballista"}).play("rope"),
    "A shot": lambda: engines("troll 1 archer", hand="red-archer rope", weapons="ballista").play(
        "fire-ballista", "red-archer"
    ),
    "The Monsters' move": lambda: base("troll 3 swordsman", "orc 5 knight").play("done"),
    "A new Monster": lambda: base(**DRAW).play("orc").play(5),
}


@pytest.mark.parametrize("when", SAMPLES)
def test_the_manual_s_samples_are_what_the_room_hears(when):
    assert room(SAMPLES[when]()).startswith(re.search(rf"\| {when} \| (.*) \|", PAGE)[1])


@pytest.mark.parametrize(
    ("when", "named"),
    [
        ("A hit", "Ann's play of a Red Knight on the Troll in arc 1"),
        ("A trade", "Ann's trade of a Red Knight for Bo's Brick"),
        ("A Resource", "Ann's Rope for the Ballista"),
        ("A shot", "Ann's shot with the Ballista"),
        ("The Monsters' move", "the end of Ann's play, and the Monsters' move"),
        ("A new Monster", "the roll of five for the new Orc"),
    ],
)
def test_a_deed_is_named_for_undo(when, named):
    assert deed(SAMPLES[when]()) == named


def test_the_ring_is_named_unless_the_card_has_said_it():
    base("troll 1 knight", hand="red-hero").play("red-hero").says("the Troll in the Knight ring of arc 1")
    game = wizards("gargoyle 1 knight", hand="red-archer").play("red-archer")
    game.says("Red Archer hits the Gargoyle in the Knight ring of arc 1")


def test_one_of_two_alike_is_told_by_its_health():
    game = base("troll 1 knight", "troll 1 knight health=2", hand="red-knight").play("red-knight", "m2")
    game.says("the Troll with two health in arc 1. It has one health left.")


def test_a_move_names_those_that_a_color_moves_and_those_inside_the_castle():
    game = base("orc 1 forest", "troll 2 swordsman", "goblin 3 archer", walls=[], towers=[1], **DRAW)
    game.play("red-monsters-move-1").says(
        "In red, an Orc and a Troll advance.", "Now in the Castle ring: a Troll in arc 2."
    )


def test_a_trade_with_a_trusted_seat_names_both_cards_and_tells_the_slot_to_its_owner():
    game = base(hand="tar red-knight", players=["tracked", "trusted"], cards="table")
    game.play("trade", "red-knight", "brick").always_says("Ann trades a Red Knight for Bo's Brick.")
    assert [(line.for_seat, line.text) for line in game.lines()[1:]] == [(1, "Ann, put Brick in slot 2.")]


def test_the_tar_is_taken_off_a_named_monster():
    game = base("troll 6 archer", hand="tar missing").play("tar", "missing", "done")
    game.says("Take the Tar token off the Troll in the Archer ring of arc 6.")
    assert "The Tar wears off the Troll" in story(game) and "Take" not in story(game)


def test_the_journal_names_who_struck_the_blow():
    assert story(SAMPLES["A hit"]()) == "Ann's Red Knight hits the Troll in arc 1. It has two health left."


def test_a_plague_s_loss_matters_to_its_victim_alone():
    game = base(other="red-archer tar", cards="table", **DRAW).play("plague-archers")
    gists = [(line.gist, line.concerns) for line in game.lines() if line.gist]
    assert gists == [("Bo lost a Red Archer.", (2,))]
    game.says("Bo, take Red Archer from slot 1.")


@pytest.mark.parametrize("verbosity", range(len(Verbosity)))
def test_the_keep_and_the_engineer_stay_in_the_room_when_the_player_has_an_earphone(rig, verbosity):
    hands = [["wood", "rope", "rope", "brick"], []]
    rig.start(position={"hands": hands, "monsters": [placed("orc 1 forest")]}, chance=REAL)
    rig.ears.earphones = {1}
    rig.press("menu")
    rig.pick("phones", "earphone-1")
    rig.press(*["verbosity"] * verbosity)
    for answers, facts in (
        (("rotate", "green"), ["The Keep faces green"]),
        (("task", "pit"), ["the Pit", "needs one Wood and one Mortar"]),
        (("cancel-task",), ["The Engineer has no task"]),
        (("wood", "ballista"), ["the Ballista", "needs two Rope"]),
        (("rope",), ["the Ballista", "needs one Rope"]),
        (("rope",), ["The Ballista is built", "The Keep faces green"]),
    ):
        heard = rig.answer(*answers)
        assert all(fact in heard for fact in facts), heard


def test_undo_says_once_what_most_monsters_must_do(rig):
    monsters = ["orc 1 archer", "orc 2 knight", "troll 3 forest", "goblin 4 knight tarred"]
    rig.start(position={"hands": [[], []], "monsters": [*map(placed, monsters)]}, chance=REAL)
    rig.answer("done")
    said = rig.press("undo")
    assert "Except for the Goblin in the Knight ring of arc 4, move every Monster one ring outward." in said
    assert "Orc" not in said


@pytest.mark.parametrize("game", GAMES)
def test_in_a_whole_game_each_deed_and_turn_is_marked_and_nothing_is_misheard(game):
    random, engine = Random(game), open_game(game, ["tracked", "trusted", "tracked"], 1, chance=REAL)
    match, turns = Match.start(engine.rules, saves=False), 0
    match.take_events()
    while match.prompt:
        match.answer(random.choice([*match.prompt.options]))
        lines = narrate(engine, match.take_events())
        assert not lines or any(line.deed for line in lines), lines
        turns += sum(line.opens_turn is not None for line in lines)
        for line in lines:
            assert not any(map(misheard, (*map(line.at, Verbosity), line.story, line.gist, line.deed))), line
            assert not re.search(r"(^|\. )(Put|Take|Turn|Move|Draw|Discard) ", line.story), line
    assert turns == match.state.turns
