import pytest

from engines.catalog import GAMES
from tests.lessons.learner import Learner, tag_box
from tests.support.table import Rig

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
