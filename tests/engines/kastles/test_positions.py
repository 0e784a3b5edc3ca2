"""Starting from a position, and correcting one."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.core.errors import InvalidError
from tests.engines.kastles.scene import Scene, make_setup, scene

BUSY = {
    "walls": [1, 2, 3, 5],
    "gunpowder": [1, 2],
    "saboteurs": [2],
    "jackos": [4],
    "spies": [5],
    "royal": [1, 3],
    "catapults": 2,
    "moat": True,
    "boat": True,
    "exchanged": True,
}


def reasons(position, seats=2, **setup):
    with pytest.raises(InvalidError) as error:
        Scene(make_setup(seats, position=position, **setup))
    return error.value.reasons


def test_a_view_is_a_position():
    turn = {"seat": 2, "fired": 1, "frenzy": True, "discards": ["water", "dragon"]}
    game = scene("moat", "spy jacko", kastles={2: BUSY}, position=turn, rules=["do-or-die"])
    view = game.engine.rules.view(game.state, 2)
    assert view["kastles"][1] == BUSY | {"spare_moats": 0, "spare_boats": 0}
    again = Scene(make_setup(position=view, rules=["do-or-die"]))
    assert again.engine.rules.view(again.state, 2) == view


def test_hands_that_are_left_out_are_dealt():
    game = Scene(make_setup(["tracked", "trusted"], position={"hand_sizes": [2, 3]}))
    game.play("moat", "spy")
    assert ((game.asks, game.asked), game.view["hand_sizes"]) == (("action", 1), [2, 3])


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ([], "must be an object"),
        ({"towers": []}, "no field 'towers'"),
        ({"seat": 3}, "from 1 to 2"),
        ({"seat": True}, "from 1 to 2"),
        ({"phase": "move"}, "draw-up, play or end"),
        ({"phase": "draw-up", "played": True}, "before the draw-up"),
        ({"fired": 100}, "from 0 to 99"),
        ({"kastles": [{"spare_moats": 1}, {}]}, "0 unless moat is true"),
        ({"attack": {}}, "middle of an attack"),
        ({"hands": [[]]}, "one entry for each"),
        ({"hands": [["orc"], []]}, "'orc', and must be a deck card"),
        ({"hands": [["kingster-queenie"], []]}, "must be a deck card"),
        ({"hands": [["dragon"], ["dragon"]]}, "Too many copies of dragon"),
        ({"hands": [["gunpowder"] * 11, []]}, "more than 10"),
        ({"hands": [["spy"], []], "hand_sizes": [2, 0]}, "the number of cards in that hand"),
        ({"discards": [None] * 70}, "needs 92 cards"),
        ({"kastles": [{"walls": [1, 1]}, {}]}, "no number twice"),
        ({"kastles": [{"walls": [1], "gunpowder": [2]}, {}]}, "where no wall stands"),
        ({"kastles": [{"jackos": [2]}, {}]}, "where a wall stands"),
        ({"kastles": [{"royal": [2]}, {}]}, "needs the option"),
        ({"kastles": [{"catapults": 8}, {}]}, "from 0 to 7"),
        ({"kastles": [{"moat": "yes"}, {}]}, "true or false"),
        ({"kastles": [{"wall_cards": {"7": "spy"}}, {}]}, "no ordinary standing wall"),
        ({"kastles": [{}, {"walls": []}]}, "At least two"),
        ({"kastles": [{}, {"walls": [], "moat": True}]}, "can have no cards"),
    ],
)
def test_an_impossible_position_is_refused(position, reason):
    assert reason in " ".join(reasons(position))


def test_every_reason_is_given_at_once():
    position = {"seat": 9, "hands": [["orc"], ["spy"]], "kastles": [{"jackos": [1]}, {"wall_cards": {}}]}
    assert len(reasons(position, ["tracked", "trusted"])) == 5


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 7) | st.sampled_from(["spy", "end", "1", 1.5]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["1", "walls"]), inner, max_size=1)
    ),
    max_leaves=4,
)
KASTLE = st.dictionaries(st.sampled_from([*BUSY, "wall_cards"]), JUNK, max_size=2)
FIELDS = st.sampled_from(["seat", "phase", "fired", "frenzy", "hands", "hand_sizes", "discards", "kastles"])


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(KASTLE, st.dictionaries(FIELDS, JUNK, max_size=1), st.booleans())
def test_any_position_starts_a_sound_game_or_is_refused(kastle, fields, real):
    position = {"kastles": [kastle, {}]} | fields
    try:
        game = Scene(make_setup(position=position, real=real, rules=["do-or-die"]))
    except InvalidError as error:
        assert error.reasons
    else:
        assert game.engine.rules.faults(game.state) == []


@pytest.mark.parametrize(
    ("answers", "field", "value"),
    [
        (("wall", "seat-2", "6"), "walls", [1, 2, 3, 5, 6]),
        (("wall", "seat-2", "2"), "walls", [1, 3, 5]),
        (("gunpowder", "seat-2", "1"), "gunpowder", [2]),
        (("saboteur", "seat-2", "5"), "saboteurs", [2, 5]),
        (("jacko", "seat-2", "6"), "jackos", [4, 6]),
        (("spy", "seat-2", "5"), "spies", []),
        (("catapults", "seat-2", "4"), "catapults", 4),
        (("catapults", "seat-2", "0"), "catapults", 0),
        (("moat", "seat-2"), "moat", False),
        (("boat", "seat-2"), "boat", False),
        (("exchange", "seat-2"), "exchanged", False),
        (("do-or-die", "seat-2"), "royal", []),
    ],
)
def test_a_public_fact_is_corrected_aloud(answers, field, value):
    game = scene(5, 5, kastles={2: BUSY}, rules=["do-or-die"])
    assert game.correct(*answers).said.startswith("Corrected: ")
    assert game.kastle(2)[field] == value
    assert (game.asks, game.asked) == ("action", 1)


def test_the_turn_a_trusted_hand_and_the_deck_can_be_corrected():
    game = scene(5, 5, kastles={1: {"catapults": 1}}, position={"discards": ["spy"]})
    game.correct("fired", "1")
    game.correct("frenzy")
    game.correct("hand", "seat-1", "2")
    game.correct("deck")
    assert [game.view[key] for key in ("fired", "frenzy", "hand_sizes", "discards")] == [1, True, [2, 5], []]
    game.correct("turn", "seat-2")
    assert (game.asks, game.asked) == ("action", 2)


def test_a_tracked_hand_is_corrected_in_private_and_announced():
    game = scene("moat spy", 5)
    game.correct("hand", "seat-1", "replace")
    assert game.prompt.private
    assert game.play("moat", "dragon").said == "Corrected: Ann's hand has changed, and holds two cards."
    assert game.hand(1) == ["dragon", "spy"]


def test_an_attack_ends_if_a_correction_takes_its_target_away():
    game = scene(5, 5, kastles={2: {"gunpowder": [1]}})
    game.play("flaming-arrow")
    game.correct("gunpowder", "seat-2", "1")
    assert ((game.asks, game.asked), len(game.walls(2))) == (("action", 1), 6)


def test_a_finished_game_goes_on_if_the_last_wall_is_put_back():
    game = scene(5, 5, kastles={2: {"walls": [1]}})
    game.play("dragon", "done")
    game.correct("wall", "seat-2", "1")
    assert (game.asks, game.asked) == ("action", 1)
