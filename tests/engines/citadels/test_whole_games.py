"""Whole games: by scans at the real table, at random, and by the computer."""

from random import Random

import pytest

from controller.table.origin import Origin
from controller.table.ports import Role
from engines.catalog import GAMES
from engines.citadels.box import EXTRAS, RANKS
from engines.citadels.events import Built, Paid
from engines.core.match import Match
from engines.core.testing.invariants import computer_wins
from engines.core.testing.setups import NAMES, setup_for
from tests.engines.citadels.real_deck import RealTable
from tests.engines.citadels.scene import KIDS
from tests.support.invariants import REAL, play_randomly
from tests.support.table import Rig

SIZES = [(game, players) for game in (KIDS, "citadels") for players in GAMES[game].players]
BONUS = {f"rank-{rank}": cards[1] for rank, cards in RANKS.items() if rank < 9}


def random_options(game, players, random):
    if game == KIDS:
        return {}
    too_few = {"emperor": players < 3, "artist": players < 4, "queen": players < 5}
    picks = {f"rank-{rank}": random.choice(cards) for rank, cards in RANKS.items()}
    options = {rank: card for rank, card in picks.items() if not too_few.get(card)}
    return options | dict.fromkeys(random.sample(EXTRAS, random.randrange(15)), True) | {"short": True}


@pytest.mark.parametrize(("game", "players"), SIZES)
def test_random_play_loses_nothing_words_everything_and_ends(game, players, seed=1):
    random, real = Random(f"{game} {players} {seed}"), (players + seed) % 2
    seats = [random.choice(["tracked", "computer", *["trusted"] * real]) for _ in range(players)]
    request = {"options": random_options(game, players, random), "chance": REAL if real else {}}
    match = play_randomly(game, seats, seed, thorough=0.006, clever=0.7, corrections=0.003, **request)
    assert match.result.winners


@pytest.mark.parametrize(("game", "options"), [(KIDS, {}), ("citadels", {}), ("citadels", BONUS)])
def test_every_transfer_of_gold_is_told(game, options):
    random, purses = Random(1), dict.fromkeys((None, 1, 2, 3, 4), 2)
    match = Match.start(GAMES[game].open(setup_for(game, 4, options=options)).rules, saves=False)
    while match.prompt:
        match.answer(random.choice([*match.prompt.options]))
        for event in match.take_events():
            if isinstance(event, Paid):
                purses[event.giver] -= event.amount
                purses[event.taker] += event.amount
            elif isinstance(event, Built):
                purses[event.seat] -= event.paid
        assert [*purses.values()][1:] == match.rules.view(match.state, None)["gold"]


def test_a_lost_card_or_coin_is_a_fault():
    rules = GAMES[KIDS].open(setup_for(KIDS, 3)).rules
    state = rules.start()
    state.deck.pop()
    state.player(1).gold += 1
    assert len(rules.faults(state)) == 2


@pytest.mark.parametrize("game", [KIDS, "citadels"])
def test_the_computer_clearly_beats_random_seats(game):
    assert computer_wins(GAMES[game], players=4, games=20) >= 13, "a random seat would win about five"


def start(rig, game, kinds, **request):
    players = [{"name": name, "seat": kind} for name, kind in zip(NAMES, kinds, strict=False)]
    return rig.start(game, players, chance={"cards": "table"}, **request)


@pytest.mark.parametrize(
    ("game", "options"), [(KIDS, {}), ("citadels", {"short": True}), ("citadels", {"short": True, **BONUS})]
)
def test_a_whole_game_by_scans_never_refuses_a_real_card(tmp_path, game, options):
    with Rig(tmp_path) as rig:
        start(rig, game, ["tracked", "trusted", "computer", "trusted"], options=options)
        table = RealTable(rig, Random(1))
        while rig.state["prompt"]:
            heard = table.play()
        assert "The game is over." in heard
        assert all(rig.view["cities"])


def test_a_nudged_card_is_not_drawn_twice_and_a_look_is_for_its_holder(tmp_path):
    with Rig(tmp_path) as rig:
        start(rig, KIDS, ["tracked", "trusted", "computer"])
        rig.table.claim(1)
        rig.answer("seat-1")
        tag = rig.table.fresh_tag("palace")
        assert "Palace" not in rig.scan(tag, tag) + rig.lay("palace", role=Role.LOOK)
        assert rig.table.state(Origin(1))["view"]["hands"][0] == ["palace"]
        assert rig.table.speech(Origin(1), 0)[-1]["text"].startswith(
            "Palace, yellow, costs 5 gold. You have one in slot 1."
        )
