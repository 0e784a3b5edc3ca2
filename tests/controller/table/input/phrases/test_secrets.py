"""No reply, and no outcome, tells of a hidden card or of chance to come."""

from functools import partial

import pytest

from tests.controller.table.input.phrases.scenes import ANN, BO, CODE, citadels, draw_due, kastles, say, siege
from tests.support.twins import Twins

friends = partial(siege, options={"friends-close": True})
wizard = partial(citadels, first="wizard", **{"rank-3": "wizard"})
HANDS = [["tar", "rope"], ["brick", "barbarian"]], [["tar", "rope"], ["wood", "missing"]]
# The two games, who speaks, and the seat that must learn nothing.
CASES = {
    "another hand": (
        (partial(kastles, theirs=["dragon", "water"]), kastles),
        [ANN, CODE],
        [
            "wizard on Bo and play the catapult",
            "does Bo have the dragon",
            "where's the dragon",
            "dragon on Cy",
        ],
    ),
    "the hand that is asked": (
        (kastles, partial(kastles, own=["dragon", "water", "moat", "boat", "spy"])),
        [BO, CODE],
        [
            "play the dragon",
            "can I play the moat?",
            "fire",
            "12",
            "what does Ann have",
            "what does the wizard do",
        ],
    ),
    "the deck": (
        (citadels, partial(citadels, deck=["market", "church"])),
        [ANN, CODE],
        ["draw and keep the harbor", "draw, keep the market and build it", "where is the harbor"],
    ),
    "the wizard's look": (
        (wizard, partial(wizard, theirs=["market"])),
        [ANN, CODE],
        ["take the docks from Bo", "look at Bo's hand and take the market", "what is in Bo's hand"],
    ),
    "a trade": (
        tuple(partial(friends, position={"hands": hands}) for hands in HANDS),
        [ANN, CODE],
        ["trade my tar for Bo's brick", "swap rope for wood", "who has the barbarian", "what has Bo got"],
    ),
    "the next draw": (
        (draw_due, partial(draw_due, seed=2)),
        [ANN],
        [f"two resources and then play a {card}" for card in ("brick", "mortar")],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_phrase_gets_the_same_reply_whatever_is_hidden(tmp_path, case):
    scenes, origins, phrases = CASES[case]
    with Twins(tmp_path, origins[0].seat) as twins:
        for rig, scene in zip(twins.rigs, scenes, strict=True):
            scene(rig)
            rig.claim(origins[0].seat)
        replies = []

        def speak(rig):
            replies.append([say(rig, phrase, origin) for origin in origins for phrase in phrases])

        twins.do(speak)
    assert replies[0] == replies[1]
    assert {reply["outcome"] for reply in replies[0]} <= {"answered", "asked", "unknown"}


def test_others_learn_nothing_from_what_a_player_says_to_their_own_phone(tmp_path):
    with Twins(tmp_path, 2) as twins:
        for rig, own in zip(twins.rigs, (["spy", "moat"], ["water", "boat"]), strict=True):
            kastles(rig, own=own)
            rig.claim(1)
        outcomes = []
        twins.do(lambda rig: outcomes.append(say(rig, "spy on Bo")["outcome"]))
        twins.do(lambda rig: rig.enter("put the spy on Cy"))
    assert outcomes == ["asked", "answered"]
