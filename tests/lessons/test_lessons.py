import pytest

from engines.catalog import GAMES
from tests.lessons.learner import Learner, tag_box
from tests.support.table import Rig

ORC = {"kind": "orc", "arc": 1, "ring": "knight"}
OUTCOMES = {
    "castle-panic": "A Troll breaks the Wall in arc 4",
    "engines-of-war": "The Ballista hits the Troll in the Archer ring of arc 4",
    "wizards-tower": "Fire burns the Troll",
    "engines-and-wizards": "The Ballista is built",
    "kids-citadels": "Robin builds a Market!",
    "citadels": "Robin earns 1 gold from a yellow district",
    "kastles": "Robin's Water puts out Sam's Flaming Arrow",
}


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path) as rig:
        yield rig


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("pieces", [True, False], ids=["pieces", "buttons"])
def test_a_listener_who_does_only_what_it_says_gets_through(rig, game, pieces):
    learner = Learner(rig, tag_box(rig, game) if pieces else None).open(GAMES[game].title).follow()

    assert OUTCOMES[game] in learner.heard
    assert "Not this time" not in learner.heard
    assert ("on the play pad" in learner.heard) == pieces
    assert rig.state["game"] is None
    assert not list((rig.folder / "games").iterdir())
    assert "How will you play?" in rig.press("select")


@pytest.mark.parametrize("game", GAMES)
def test_select_alone_gets_through_too(rig, game):
    learner = Learner(rig, tag_box(rig, game)).open(GAMES[game].title)
    while "The lesson is over." not in learner.said:
        assert len(learner.log) < 60
        learner.press("select")
    assert OUTCOMES[game] in learner.heard


@pytest.fixture
def learner(rig):
    return Learner(rig, tag_box(rig, "engines-of-war")).open("Engines of War")


def test_a_wrong_piece_is_named_and_changes_nothing(rig, learner):
    learner.follow(until="Lay the Red Knight")
    assert rig.lay("green-archer").startswith(
        "Green Archer. Not this time, but no harm done. Lay the Red Knight"
    )
    assert rig.lay("jacko").startswith("Jacko, from Kastles")
    assert rig.scan("04DEADBEEF0000").startswith("Unknown tag.")
    assert "hits the Orc in arc 1. It has one health left." in rig.lay("red-knight")


def test_the_search_keeps_a_piece_that_comes_early_and_tells_the_boxes_apart(rig, learner):
    learner.follow(until="to find the Orc and the Troll")
    assert rig.lay("wood") == "Wood. Keep it for later. Still to find: the Orc and the Troll."
    assert rig.lay("orc", "orc").endswith("Orc. You have one already.")
    assert rig.scan(rig.enroll("brick", "castle-panic")) == "Brick, from Castle Panic. Try another."
    said = rig.lay("troll", "red-knight", "green-archer")
    assert "Resource cards" not in said and "Now a practice turn" in said


def test_a_step_can_be_repeated_taken_back_and_left(rig, learner):
    learner.follow(until="Lay the Wood")
    assert learner.said.endswith(rig.pick("again"))
    assert rig.press("back").endswith("Lay the Red Knight on the play pad.")
    assert "It has one health left." in rig.lay("red-knight")
    assert "The lesson is over." in rig.pick("skip")
    assert rig.pick("not-now").startswith("No game is running.")


def test_a_game_under_way_is_untouched_even_by_a_power_cut(rig):
    rig.start("castle-panic", position={"hands": [["red-knight"], []], "monsters": [ORC]})
    rig.answer("discard")
    before = rig.state, rig.table.screens.saves.listed(), rig.table.players()
    rig.press("menu")
    said = rig.pick("game", "learn", "castle-panic")
    assert "The pieces are in use, so we will practice with the buttons." in said
    learner = Learner(rig)
    learner.log.append(("", said))
    learner.follow(until="Red Knight, then Select")
    rig.press("undo")
    assert "Robin trades" in rig.lay("blue-archer")
    assert "hits the Orc" in rig.lay("red-knight")
    assert (rig.state, rig.table.screens.saves.listed(), rig.table.players()) == before
    rig.restart()
    assert (rig.state, rig.table.screens.saves.listed(), rig.table.players()) == before


def test_it_is_no_way_to_read_a_hidden_card(rig):
    rig.start("kastles", chance={"cards": "table"})
    rig.press("menu")
    rig.pick("game", "learn", "kastles")
    assert rig.lay("jacko") == rig.lay("dragon")
    assert "Jacko" not in rig.lay("jacko")


def test_one_players_lesson_stays_on_their_phone_while_the_others_play_on(rig):
    rig.start("castle-panic", position={"hands": [["red-knight"], []], "monsters": [ORC]})
    bo = rig.claim(2)
    rig.heard()
    rig.table.screens.learning.start_lesson(bo, "kastles")
    assert rig.heard() == ""
    assert "Red Knight hits the Orc" in rig.lay("red-knight")
    assert rig.table.table(bo)["menu"]["text"].startswith("The aim.")
