"""A seed gives the game that it always gave, or else a stored game would not resume as it was left."""

from hashlib import sha256
from random import Random

import pytest

from engines.catalog import GAMES
from engines.core.match import Match
from engines.core.testing.setups import setup_for

EVERY_PLAYER_COUNT = {
    "castle-panic": "e07493b99e18",
    "engines-of-war": "d61a24d431e3",
    "wizards-tower": "570c2f0cb123",
    "engines-and-wizards": "04444f798f39",
    "kids-citadels": "2901541e34c6",
    "citadels": "59bd11240747",
    "kastles": "3ed49c67e6be",
}


def digest(game, events):
    """Of every question and result. The order of the options is only advice, so it may change."""
    story = []
    for players in GAMES[game].players:
        rules, random = GAMES[game].open(setup_for(game, players, players)).rules, Random(players)
        match = Match.start(rules, saves=False, events=events)
        while prompt := match.prompt:
            story.append((str(prompt.kind), prompt.seat, options := sorted(prompt.options)))
            match.answer(random.choice(options))
        story.append((match.result.winners, match.result.scores, rules.chances_taken(match.state)))
    return sha256(repr(story).encode()).hexdigest()[:12]


@pytest.mark.parametrize("events", [True, False], ids=["heard", "unheard"])
@pytest.mark.parametrize("game", EVERY_PLAYER_COUNT)
def test_a_seed_gives_the_same_game_as_before(game, events):
    assert digest(game, events) == EVERY_PLAYER_COUNT[game]
