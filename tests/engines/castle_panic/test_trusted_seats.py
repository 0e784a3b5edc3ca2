import pytest

from engines.castle_panic.game import GAMES
from engines.core.match import Match
from tests.engines.castle_panic.real_box import CHANCE, answers
from tests.support.invariants import open_game


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "seats", [["trusted"], ["trusted", "tracked"], ["trusted", "trusted", "tracked", "trusted"]], ids=len
)
def test_a_card_that_someone_really_holds_is_never_refused(game, seats):
    for seed in range(3):
        given = answers(game, seats, seed, clever=0.9)
        match = Match.start(open_game(game, seats, seed, chance=CHANCE).rules, saves=False)
        for option in given:
            match.answer(option)
        assert match.result is not None


def test_a_card_is_refused_only_when_every_copy_is_known_to_be_elsewhere():
    monster = {"kind": "troll", "arc": 1, "ring": "archer"}
    position = {"hands": [None, ["barbarian", "red-archer", "red-archer"]], "monsters": [monster]}
    engine = open_game("castle-panic", ["trusted", "tracked"], 0, chance=CHANCE, position=position)
    options = Match.start(engine.rules).prompt.options
    assert "red-archer" in options and "barbarian" not in options
