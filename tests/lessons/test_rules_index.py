import pytest

from controller.table.game.rules_index import index_of
from engines.catalog import GAMES
from engines.core.rulebook import by_chapter, find
from engines.core.testing.speech import check_words
from tests.support.table import Rig


def index(game):
    return index_of(GAMES[game], None, {})


@pytest.mark.parametrize("game", GAMES)
def test_it_has_every_piece_and_option_once_under_a_title_of_its_own(game):
    entries, title = index(game), GAMES[game]
    ids = [entry.id for entry in entries]
    assert len(set(ids)) == len(ids)
    assert set(ids) >= {*title.pieces, *(name for name in title.options if "rank-" not in name)}
    for chapter in by_chapter(entries).values():
        assert len({entry.title for entry in chapter}) == len(chapter)
    for entry in entries:
        check_words(entry.text)


@pytest.mark.parametrize(
    "games", [["kastles"], ["kids-citadels"], ["citadels"], ["castle-panic", "engines-and-wizards"]]
)
def test_it_has_every_rule_that_explain_can_give(games, tmp_path):
    with Rig(tmp_path) as rig:
        rig.start(games[-1], ["Ann", "Bo", "Cy"])
        rules = rig.table._parts.games.game.engine.guide.rules
    assert {entry.id for game in games for entry in index(game)} >= set(rules)


def test_a_title_has_nothing_from_a_box_that_it_lacks():
    text = " ".join(entry.text for entry in index("castle-panic") if entry.chapter != "Optional rules")
    assert not [word for word in ("Resource", "Keep", "Wizard", "flame") if word in text]


@pytest.mark.parametrize(
    ("game", "question", "rule"),
    [
        ("castle-panic", "how do we win?", "goal"),
        ("castle-panic", "what does tar do", "tar"),
        ("castle-panic", "what is a troll", "troll"),
        ("castle-panic", "explain the troll mage", "troll-mage"),
        ("castle-panic", "how do I rebuild a wall", "rebuild"),
        ("castle-panic", "how do walls work", "wall"),
        ("castle-panic", "how many cards do I draw", "hand"),
        ("castle-panic", "how do monsters move", "move"),
        ("engines-of-war", "how do I fire the ballista", "weapons"),
        ("engines-of-war", "what is the ballista", "ballista"),
        ("wizards-tower", "how does fire work", "fire"),
        ("kastles", "how does a catapult work", "catapult"),
        ("citadels", "how does scoring work", "scoring"),
        ("citadels", "what does the Warlord do", "warlord"),
        ("citadels", "pass me the salt and pepper", None),
        ("citadels", "what is it", None),
    ],
)
def test_a_question_finds_its_rule(game, question, rule):
    found = find(index(game), question)
    assert (found and found.id) == rule


def test_it_is_browsed_by_ear_with_or_without_a_game(tmp_path):
    with Rig(tmp_path) as rig:
        rig.press("select", "5")
        assert "1, The basics." in rig.pick("kastles")
        rig.press("select")
        assert rig.press("select").startswith("Winning. Knock down")
        assert rig.press("select").startswith("Setting up.")
        assert rig.press("next") == "3, Walls."
        assert rig.press("back").startswith("Rules of Kastles")
        rig.start("engines-of-war")
        before = rig.state
        rig.press("ask")
        assert "Ballista: two Rope and one Wood." in rig.pick("rules", "the-engineer-and-the-keep", "costs")
        assert rig.state == before
