from random import Random

import pytest

from engines.castle_panic.game import GAMES
from engines.core.match import Match
from engines.core.testing.speech import narrate
from tests.by_ear.listener import Listener, board_of
from tests.support.invariants import REAL, open_game


def follow(game, seed, deaf_to=None):
    """Plays a game, and compares the listener's board with the real one before each action of a turn.

    Returns how often it did.
    """
    random = Random(seed)
    kinds = ["tracked", "computer", "trusted"] if seed % 2 else ["tracked", "computer"]
    seats = [random.choice(kinds) for _ in range(random.randint(1, 5))]
    engine = open_game(game, seats, seed, chance=REAL if seed % 2 else {})
    match, listener, heard = Match.start(engine.rules, saves=False), Listener(engine.rules.box.monsters), []
    compared = 0
    while True:
        for line in narrate(engine, match.take_events()):
            heard.append(line.text)
            if line.for_seat is None and not (deaf_to and deaf_to in line.text):
                listener.hear(line.text)
        if match.prompt is None or match.prompt.kind == "action":
            if match.prompt is None and not match.result.winners:
                return compared  # the last Tower ends the game in the middle of a move
            assert listener.board() == board_of(engine.rules.view(match.state, None)), heard[-12:]
            compared += 1
        if match.prompt is None:
            return compared
        known = seats[match.prompt.seat - 1] != "trusted"
        clever = known and not match.prompt.real and random.random() < 0.85
        match.answer(
            engine.computer(match.state, match.prompt) if clever else random.choice([*match.prompt.options])
        )


@pytest.mark.parametrize("game", GAMES)
def test_what_the_room_hears_is_enough_to_keep_the_board(game):
    for seed in range(6):
        assert follow(game, seed)


@pytest.mark.parametrize("missed", ["advance", "health left", "appears", "Keep faces", "still needs"])
def test_a_listener_who_misses_a_line_is_caught(missed):
    with pytest.raises(AssertionError):
        follow("engines-of-war", 0, deaf_to=missed)
