"""What a seat is told of the game: the briefing, threats, what it can do, looks and labels."""

from random import Random

import pytest

from engines.citadels.events import Destroyed, Note, Paid, Traded
from engines.core.game import BRIEFING
from engines.core.testing.speech import check_words, misheard
from tests.engines.citadels.scene import KIDS, SEVEN, SIX, Scene, classic, kids
from tests.engines.citadels.test_whole_games import BONUS

CAST = ("king", "bishop", "merchant", "warlord")


def test_the_briefing_says_who_is_close_what_can_be_paid_for_and_what_can_hit():
    scene = classic(*CAST, hands=[["temple", "palace", "university"]], cities=[["manor"], SEVEN])
    reply = scene.ask(BRIEFING, 1)
    assert reply.private
    assert reply.parts[0] == (
        "Bo needs only one more district to finish. You have 2 gold, and this turn brings 1 more. "
        "You can pay for the Temple. If you take 2 gold, you can also pay for the Palace. "
        "The Warlord could destroy your Manor for 2 gold."
    )
    assert "Bo has the lead, with 12 points, and your city has 3 points." in reply.parts[1]


def test_the_briefing_of_a_trusted_seat_or_of_nobody_is_public():
    settings = {"cards": "table", "seats": ["trusted"] * 4}
    scene = classic("", "", "", "", hands=[3] * 4, cities=[["tavern"], SIX], settings=settings)
    assert not scene.ask(BRIEFING, 1).private and not scene.ask(BRIEFING).private
    assert "Ann has 2 gold and three cards. The Warlord could destroy Ann's Tavern" in scene.hear(BRIEFING, 1)
    assert scene.hear(BRIEFING).startswith("Bo needs only two more districts to finish.")


def test_gold_is_not_promised_once_cards_are_drawn():
    scene = classic(*CAST, hands=[["castle"]]).play("draw")
    assert "You need 2 more gold for the Castle" in scene.hear(BRIEFING, 1)


def test_the_kids_king_counts_his_discount():
    scene = kids("king", "bishop", "warlord", hands=[["palace"]])
    assert "If you take 2 gold, you can pay for the Palace." in scene.hear(BRIEFING, 1)


def test_out_of_turn_plays_says_whose_turn_it_is_and_what_this_hand_could_do():
    scene = classic(*CAST, hands=[["manor"], ["temple", "castle"]])
    assert scene.ask("plays", 2).private
    assert scene.hear("plays", 2).startswith(
        "It is Ann's turn, as the King. You have 2 gold. You can pay for the Temple. "
        "If you take 2 gold in your turn, you can also pay for the Castle. Your Bishop is still to be called."
    )
    assert scene.play("take-gold").hear("plays", 2).startswith("It is Ann's turn, as the King.")


def test_the_warlord_hears_the_targets_that_he_can_pay_for():
    scene = classic(*CAST, cities=[["manor", "palace"], ["temple"]], gold=[2, 2, 2, 0]).skip_to("warlord")
    answer = scene.play("take-gold").hear("plays", 4)
    assert answer.endswith("In Ann's city, the Warlord can destroy the Manor.")


def test_a_seat_hears_what_waits_for_its_own_character():
    scene = classic("thief", *CAST[1:]).play("rob", "merchant")
    assert scene.hear("threats", 3).startswith("Your Merchant will lose all gold to the Thief when called.")
    assert "Merchant" not in scene.hear("threats", 2)
    assert scene.hear("threats").startswith("The Merchant will lose all gold")


def test_the_warlord_is_no_threat_to_the_bishop_to_himself_or_when_he_is_murdered():
    cities = [["tavern"]] * 4
    scene = classic(*CAST, cities=cities)
    assert ["Warlord" in scene.hear("threats", seat) for seat in (1, 2, 3, 4)] == [True, False, True, False]
    scene = classic("assassin", *CAST[1:], cities=cities).play("murder", "warlord")
    assert scene.hear("threats", 3).count("Warlord") == 0


def blow(event):
    """The victim, and a word that the warning must have had."""
    if isinstance(event, Destroyed) and event.owner != event.seat:
        return event.owner, "Warlord"
    if isinstance(event, Traded):
        return event.owner, "Diplomat"
    if isinstance(event, Paid) and event.why in ("robbery", "thief") and event.amount:
        return event.giver, "Thief"
    if isinstance(event, Note) and event.what in ("swapped-racks", "takes-card"):
        return event.other, "Magician" if event.what == "swapped-racks" else "Wizard"
    return None


@pytest.mark.parametrize(("game", "options"), [(KIDS, {}), ("citadels", {}), ("citadels", BONUS)])
def test_every_blow_was_warned_of_and_every_choice_has_its_deed(game, options):
    scene, random, blows = Scene(game, 4, options=options), Random(3), 0
    for _ in range(250):
        if not scene.asks:
            break
        warnings = {seat: scene.hear("threats", seat) for seat in (1, 2, 3, 4)}
        empty_handed = {seat for seat in warnings if not scene.hand(seat)}
        briefing = scene.hear(BRIEFING, scene.asked)
        check_words(briefing)
        assert not misheard(briefing)
        scene.play(random.choice(scene.options))
        for victim, word in filter(None, map(blow, scene.news[0])):
            assert word in warnings[victim] or (word == "Magician" and victim in empty_handed)
            blows += 1
        assert not scene.lines() or any(line.deed for line in scene.lines()), scene.said
    assert blows


def test_the_picture_comes_with_the_pick_of_a_character():
    position = {"round": 2, "gold": [3, 6, 0, 0], "hands": [["manor"], [], [], []]}
    scene = Scene(KIDS, 4, position=position | {"cities": [["tavern", "market"], SIX[:5], [], []]})
    assert scene.prompt.private and scene.question.text == "Ann is picking a character."
    assert scene.question.cue.text == (
        "Bo needs only one more district to finish. Bo has the lead, with 7 points, "
        "and your city has 3 points. "
        "You have 3 gold and one card. You can pay for the Manor. Bo has the fullest purse, with 6 gold. "
        "Which character will you be?"
    )
    assert scene.question.labels["merchant"] == "Merchant, who gets more gold, and earns you 2 gold"


def test_labels_say_what_a_card_would_bring_and_whether_it_can_be_paid_for():
    scene = classic(*CAST, hands=[["keep"]], cities=[[*SIX, "manor"]]).play("take-gold")
    assert scene.question.labels["keep"].endswith("which finishes your city and adds your fifth color")
    scene = classic(*CAST, cities=[["tavern"]], deck=["palace", "tavern"]).play("draw")
    assert [*scene.question.labels.values()] == [
        "Palace, yellow, costs 5 gold, and you need 3 more",
        "Tavern, green, costs 1 gold, which your city already has",
    ]


def test_a_look_says_what_a_card_means_for_its_holder():
    scene = classic(*CAST, hands=[[], ["palace"]], cities=[["palace"], ["temple"]])
    assert scene.look("palace", 2).parts[1:] == [
        "You need 3 more gold to build it.",
        "One stands in Ann's city.",
    ]
    assert scene.look("bishop", 2).parts[-1] == "Your city would earn 1 gold with it."


def test_a_turn_is_opened_and_a_build_is_kept_for_the_journal_undo_and_the_summary():
    scene = classic(*CAST, hands=[["manor"]]).play("take-gold", "manor")
    built = next(line for line in scene.lines() if line.gist)
    assert (built.deed, built.gist) == (
        "Ann's building of a Manor",
        "Ann built a Manor, making one district.",
    )
    assert [line.opens_turn for line in scene.lines() if line.opens_turn] == [2]


def test_instructions_stay_out_of_the_story_and_calls_are_for_the_room():
    settings = {"cards": "table", "seats": ["trusted"] * 4}
    scene = classic("", "", "", "", hands=[3] * 4, settings=settings)
    assert scene.question.to_room
    assert not scene.play("assassin", "seat-1").question.to_room
    assert [(line.text, line.story) for line in scene.play("draw").lines()] == [
        ("Ann, draw two district cards, and keep one.", "Ann draws two cards, and will keep one."),
        (
            "Put the other card that Ann drew under the district deck.",
            "Ann puts the other card under the deck.",
        ),
    ]
