"""Positions and corrections."""

from random import Random

import pytest

from engines.core.errors import InvalidError
from tests.engines.citadels.scene import KIDS, SEVEN, Scene, classic, kids

CAST = [["assassin"], ["thief"], ["king"], ["warlord"]]
FULL = {
    "round": 3,
    "crown": 2,
    "gold": [1, 2, 3, 4],
    "hands": [["temple"], [], None, ["palace"]],
    "cities": [["tavern"], [{"kind": "museum", "tucked": 2}], [], [*SEVEN, "manor"]],
    "deck": ["castle"],
    "characters": CAST,
    "calling": "king",
    "face_up": ["bishop"],
    "murdered": "merchant",
    "robbed": "king",
    "first": [4],
    "bell": False,
    "removed": ["keep"],
}


def start(position):
    return Scene("citadels", 4, position=position, options={"museum": True})


def test_play_resumes_at_the_call_with_earlier_characters_shown():
    view = start(FULL).view
    assert (view["seat"], view["gold"], view["hand_sizes"]) == (3, [1, 5, 0, 4], [1, 0, 4, 1])
    assert view["shown"] == [["assassin"], ["thief"], ["king"], []]


def test_every_reason_is_given():
    position = {
        "crown": 5,
        "gold": [1],
        "hands": [["cathedral"] * 3, ["orc"], [], []],
        "calling": "king",
        "x": 1,
    }
    with pytest.raises(InvalidError) as error:
        start(position)
    assert len(error.value.reasons) == 6


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"characters": [["king"], *CAST[1:]]}, "The King is in two places"),
        ({"characters": [[], *CAST[1:]]}, "must number 1"),
        ({"face_up": ["king"]}, "never face up"),
        ({"calling": "assassin"}, "to have been called"),
        ({"robbed": "merchant"}, "cannot be robbed"),
        ({"first": [1]}, "finished"),
        ({"bell": True}, "needs a Bell Tower"),
        ({"cities": [[{"kind": "tavern", "coins": 1}], [], [], []]}, "coins is 1, and must be"),
        ({"cities": [[{"kind": "museum", "tucked": 67}], [], [], []]}, "more cards than the box"),
    ],
)
def test_impossible_positions(change, reason):
    with pytest.raises(InvalidError, match=reason):
        start(FULL | change)


def test_kids_have_no_purple_and_no_murder():
    with pytest.raises(InvalidError) as error:
        Scene(KIDS, 3, position={"cities": [["keep"], [], []], "murdered": "king"})
    assert len(error.value.reasons) == 2


def test_rubbish_anywhere_in_a_position_is_refused_or_plays():
    random, refused = Random(1), 0
    rubbish = [
        None,
        True,
        -1,
        1.5,
        10**30,
        "",
        "king",
        [],
        {},
        [[]],
        [{}],
        {"kind": []},
        [None] * 4,
        [[[]]] * 4,
    ]

    def spoil(value):
        if not value or not isinstance(value, list | dict) or random.random() < 0.3:
            return random.choice(rubbish)
        copy = value.copy()
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy[key] = spoil(value[key])
        return copy

    for _ in range(400):
        try:
            assert start(spoil(FULL)).prompt
        except InvalidError:
            refused += 1
    assert refused > 200


def test_public_facts_can_be_corrected_and_the_question_comes_back():
    scene = kids("king", "bishop", "warlord", cities=[["manor", "temple"]])
    assert scene.correct("gold", "seat-2", "7").said == "Corrected: Bo has 7 gold."
    scene.correct("crown", "seat-3").correct("coins", "manor", "2").correct("remove-district", "temple")
    view = scene.view
    assert (view["gold"], view["crown"], view["scores"][0], scene.options) == (
        [2, 7, 2],
        3,
        5,
        ["take-gold", "draw"],
    )


def real(**more):
    settings = {"cards": "table", "seats": ["tracked", "tracked", "trusted", "computer"]}
    hands = [[], ["temple"], 2, ["manor", "castle"]]
    return classic("assassin", "king", "", "warlord", hands=hands, settings=settings, **more)


def test_hidden_facts_are_corrected_in_private_and_announced_without_their_cards():
    scene = real()
    for *path, answer in (
        ("add-card", "seat-2", "palace"),
        ("remove-card", "seat-2", "temple"),
        ("character", "bishop"),
    ):
        assert scene.correct(*path).prompt.private
        assert scene.play(answer).said.startswith("Corrected: Bo's hidden")
        assert answer not in scene.said.lower()
    assert (scene.hand(2), scene.state.player(2).characters) == (["palace"], ["bishop"])


def test_unseen_hands_and_cities_are_corrected_without_losing_a_card():
    scene = real().correct("add-card", "seat-3").correct("remove-card", "seat-4", "2")
    scene.correct("add-district", "seat-1", "library")
    assert (scene.view["hand_sizes"], scene.city(1), scene.state.player(4).rack) == (
        [0, 1, 3, 1],
        ["library"],
        ["manor"],
    )


def test_virtual_secrets_cannot_be_reached_through_a_correction():
    assert kids("king", "bishop", "warlord", hands=[["temple"]]).correct().options == ["gold", "crown"]


def test_undo_says_how_to_put_the_table_back():
    before, after = (
        kids("bishop", "merchant", "warlord", hands=[["manor"]]).play("take-gold") for _ in range(2)
    )
    lines = before.engine.narrator.changes(after.play("manor").state, before.state)
    assert [line.text for line in lines] == [
        "Ann's city no longer has the Manor.",
        "Ann now has 4 gold.",
        "Ann now holds one card.",
    ]
