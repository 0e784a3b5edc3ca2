"""Any position, in any game, is either refused with reasons or plays on."""

import json
import os
from functools import cache
from random import Random

import pytest
from hypothesis import HealthCheck, given, note, settings
from hypothesis import strategies as st

from engines.catalog import GAMES
from engines.core.errors import InvalidError
from engines.core.match import Match
from engines.core.testing.speech import narrate
from tests.controller.table.game.mutations import mutated, places
from tests.support.invariants import REAL, open_game

SEATS = 3
SEEDED = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("TABLECRIER_TEST_POSITIONS", 60)),
    suppress_health_check=list(HealthCheck),
)
KIDS = {
    "round": 3,
    "crown": 2,
    "gold": [2, 0, 5],
    "hands": [["tavern"], ["temple", "manor"], []],
    "cities": [["tavern", {"kind": "temple", "coins": 0}], ["manor"], []],
    "deck": ["tavern"],
}
CALLED = {
    "characters": [["assassin", "king"], ["thief", "bishop"], ["merchant", "warlord"]],
    "calling": "king",
}
CLASSIC = KIDS | CALLED | {"murdered": "merchant", "robbed": "bishop", "first": [], "removed": ["keep"]}
KIDS_CALLED = KIDS | {"characters": [["king"], ["thief"], ["merchant"]], "calling": "king", "face_up": []}
WRITTEN = {"citadels": [KIDS, CLASSIC], "kids-citadels": [KIDS, KIDS_CALLED]}
"""For the games whose view is not a position."""


def opens(game, position):
    try:
        return bool(open_game(game, SEATS, 1, position=position).rules.start())
    except InvalidError:
        return False


@cache
def sound_positions(game):
    found = [*WRITTEN.get(game, ())]
    for seed in range(0 if found else 3):
        engine, random = open_game(game, SEATS, seed), Random(seed)
        match = Match.start(engine.rules, saves=False)
        while match.prompt and len(found) < 8 * (seed + 1):
            if match.between_actions and random.random() < 0.2:
                found.append(json.loads(json.dumps(engine.rules.view(match.state, match.prompt.seat))))
            match.answer(random.choice([*match.prompt.options]))
    sound = [position for position in found if opens(game, position)]
    assert sound and sound == WRITTEN.get(game, sound), "WRITTEN needs sound positions of this game."
    return sound


def refused_or_plays_on(game, position, chance):
    note(json.dumps(position))
    try:
        engine = open_game(game, SEATS, 1, position=position, chance=chance)
        match = Match.start(engine.rules)
    except InvalidError as error:
        assert error.reasons and all(isinstance(reason, str) and reason for reason in error.reasons)
        return
    random = Random(1)
    for topic in engine.guide.topics(match.state):
        assert engine.guide.answer(match.state, match.prompt, topic.id, 1).parts
    engine.narrator.recap(match.state)
    match = Match.restore(engine.rules, match.save())
    for _ in range(25):
        narrate(engine, match.take_events())
        json.dumps(engine.rules.view(match.state, None))
        if match.prompt is None:
            assert match.result is not None
            return
        engine.narrator.question(match.state, match.prompt)
        clever = not match.prompt.real and random.random() < 0.2
        options = [engine.computer(match.state, match.prompt)] if clever else [*match.prompt.options]
        match.answer(random.choice(options))


@pytest.mark.parametrize("game", GAMES)
@SEEDED
@given(st.data(), st.sampled_from([{}, REAL]))
def test_a_nearly_right_position_is_refused_or_plays_on(game, data, chance):
    sound = sound_positions(game)
    position = data.draw(st.sampled_from(sound))
    refused_or_plays_on(game, data.draw(mutated(position, GAMES[game].pieces, sound[::5])), chance)


@pytest.mark.parametrize("game", GAMES)
@settings(SEEDED, max_examples=SEEDED.max_examples // 3)
@given(st.data())
def test_any_json_under_the_right_names_is_refused_or_plays_on(game, data):
    refused_or_plays_on(game, data.draw(any_json(game)), {})


@cache
def any_json(game):
    keys = {key for each in sound_positions(game) for _, key in places(each) if isinstance(key, str)}
    names = st.sampled_from(sorted(keys))
    leaves = (
        st.none()
        | st.booleans()
        | st.integers(-1, 7)
        | st.floats(-9, 9)
        | st.sampled_from([*GAMES[game].pieces])
    )
    values = st.recursive(
        leaves,
        lambda each: st.lists(each, max_size=4) | st.dictionaries(names, each, max_size=4),
        max_leaves=8,
    )
    return st.dictionaries(st.sampled_from([*sound_positions(game)[-1]]), values, max_size=3)
