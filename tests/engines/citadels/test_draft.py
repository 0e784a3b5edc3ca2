"""The classic set-up, the draft and the calls, with virtual and real cards."""

import pytest

from engines.core.errors import InvalidError
from tests.engines.citadels.scene import KIDS, Scene, classic

REAL = {"cards": "table"}


def test_the_deck_has_66_districts_and_the_oldest_starts():
    scene = Scene("citadels", 4, dice="table")
    assert (scene.view["deck_size"], scene.question.text) == (66, "Who is the oldest?")
    assert (scene.play("seat-2").view["hand_sizes"], scene.gold, scene.prompt.seat) == ([4] * 4, [2] * 4, 2)


def test_each_extra_after_the_third_replaces_a_purple():
    extras = dict.fromkeys(("armory", "museum", "park"), True)
    assert Scene("citadels", 4, options=extras).view["deck_size"] == 69 - 16
    scene = Scene("citadels", 4, options=extras | {"quarry": True, "factory": True})
    assert "library" not in scene.play("library").options
    assert scene.play("keep").view["deck_size"] == 69 - 16


def test_the_diplomat_takes_the_graveyard_out():
    assert "graveyard" not in Scene("citadels", 4, options={"rank-8": "diplomat"}).view["districts"]


@pytest.mark.parametrize(
    ("players", "options"), [(2, {"rank-4": "emperor"}), (3, {"rank-9": "artist"}), (4, {"rank-9": "queen"})]
)
def test_some_characters_need_more_players(players, options):
    with pytest.raises(InvalidError, match=f"needs at least {players + 1} players"):
        Scene("citadels", players, options=options)


@pytest.mark.parametrize(
    ("players", "ninth", "face_up", "seen"),
    [
        (3, "none", 0, [7, 6, 5, 4, 3, 2]),
        (4, "none", 2, [5, 4, 3, 2]),
        (5, "none", 1, [6, 5, 4, 3, 2]),
        (6, "none", 0, [7, 6, 5, 4, 3, 2]),
        (7, "none", 0, [7, 6, 5, 4, 3, 2, 2]),
        (4, "artist", 3, [5, 4, 3, 2]),
        (5, "queen", 2, [6, 5, 4, 3, 2]),
        (6, "queen", 1, [7, 6, 5, 4, 3, 2]),
        (7, "queen", 0, [8, 7, 6, 5, 4, 3, 2]),
        (8, "none", 0, [8, 7, 6, 5, 4, 3, 2, 2]),
    ],
)
def test_every_draft_size(players, ninth, face_up, seen):
    scene = Scene("citadels", players, options={"rank-9": ninth})
    assert len(scene.view["face_up"]) == face_up
    for number, size in enumerate(seen):
        assert (scene.prompt.kind, scene.prompt.seat, len(scene.options)) == (
            "character",
            number % players + 1,
            size,
        )
        scene.play(scene.options[-1])
    assert scene.view["phase"] == "turns"


def test_two_players_each_bury_as_they_pick():
    scene, asked = Scene("citadels", 2), []
    while scene.view["phase"] == "draft":
        asked.append((scene.prompt.kind, scene.prompt.seat, len(scene.options)))
        scene.play(scene.options[0])
    picks = [("character", 1, 7), ("character", 2, 6), ("bury", 2, 5), ("character", 1, 4), ("bury", 1, 3)]
    assert asked == [*picks, ("character", 2, 2)]


def test_the_king_is_never_face_up_but_may_be_face_down():
    rounds = [Scene("citadels", 4, seed=seed).state.round for seed in range(40)]
    assert not any("king" in each.face_up for each in rounds)
    assert any(each.face_down == "king" for each in rounds)


def real_draft(game, seats):
    hands = [0 if kind == "trusted" else [] for kind in seats]
    return Scene(game, seats, position={"hands": hands}, **REAL)


def test_a_real_king_that_is_turned_up_goes_back():
    scene = real_draft("citadels", ["trusted"] * 5)
    assert "shuffle the King back" in scene.play("king").said
    assert scene.play("thief").view["face_up"] == ["thief"]


def test_the_pack_is_scanned_into_a_row_and_the_picker_takes_a_position():
    scene = real_draft(KIDS, ["trusted", "tracked", "trusted"]).play("king")
    assert "Ann, pick a character in secret." in scene.said
    assert "scan its three cards face down" in scene.question.text
    assert scene.prompt.private and scene.prompt.real
    assert scene.play("warlord", "thief", "bishop").options == ["thief", "bishop", "warlord"]
    assert scene.play("bishop").told(2) == "You are the Bishop. Take the card at position 3 of the row."
    assert scene.said.startswith("Bo has picked a character. Once Bo has taken a card from the row, shuffle")


def test_a_row_is_scanned_again_after_a_person_has_seen_it_but_not_after_a_computer():
    scene = real_draft(KIDS, ["computer", "tracked", "computer", "trusted"])
    scene.play("thief", "magician", "king", "bishop", "merchant", "king")
    assert "Ann picks the card at position 3 of the row." in scene.said
    assert scene.play("bishop").told(2) == "You are the Bishop. Take the card at position 4 of the row."
    assert "For Cy: shuffle the character pack" in scene.question.text


def test_a_seat_that_took_the_wrong_position_claims_the_card_that_it_has():
    scene = real_draft(KIDS, ["tracked", "tracked", "trusted"]).play("king")
    scene.play("thief", "magician", "bishop", "merchant", "thief")
    scene.play("thief", "bishop", "merchant", "merchant")
    assert scene.play("nobody", "magician", "seat-1").view["seat"] == 1


def mixed(*characters, **position):
    kinds = ["tracked" if each else "trusted" for each in characters]
    hands = [[] if each else 0 for each in characters]
    return classic(*characters, hands=hands, settings=REAL | {"seats": kinds}, **position)


def test_each_call_waits_for_its_card_or_nobody():
    scene = mixed("magician", "", "", "warlord")
    assert scene.options == ["nobody", "assassin"]
    assert scene.play("nobody", "thief").options == ["seat-2", "seat-3"]
    assert (scene.play("seat-3").view["seat"], scene.view["character"]) == (3, "thief")


def test_a_late_claim_is_accepted_and_the_call_is_then_made_again():
    scene = mixed("merchant", "", "", "warlord").play("nobody", "nobody", "thief", "seat-2")
    assert "Bo missed the call, and plays now. Bo's turn, as the Thief" in scene.said
    assert scene.play("take-gold", "done").question.cue.text == "Calling the Magician."


def test_the_last_call_catches_whoever_has_not_played():
    scene = mixed("bishop", "", "warlord", "merchant").play(*["nobody"] * 4)
    scene.play("take-gold", "take-gold", "nobody", "take-gold")
    assert scene.question.text.startswith("Last call for Bo.")
    assert scene.play("king").view["crown"] == 2


def test_the_murdered_are_passed_over_unasked_and_a_murdered_king_claims_the_crown_at_the_end():
    scene = mixed("assassin", "", "bishop", "merchant", murdered="king", calling="king")
    assert scene.view["character"] == "bishop"
    scene.play("take-gold", "take-gold", "nobody", "nobody", "king")
    assert "Bo was the murdered King. Bo takes the crown" in scene.said
