"""Questions, commands, menus, whose phrase it is, and what a microphone adds."""

import pytest

from controller.table.origin import TABLE
from controller.table.ports import Fitted
from engines.core.errors import InvalidError
from tests.controller.table.input.phrases.scenes import (
    ANN,
    BO,
    CODE,
    citadels,
    die_due,
    kastles,
    played,
    say,
    siege,
)
from tests.support.table import Rig

QUESTIONS = {
    siege: {
        "what's in arc three?": "Goblin",
        "anything in red": "Orc",
        "what is in the red knight ring": "Troll",
        "where's the troll": "Knight ring of arc 1",
        "what has Bo got": "Bo has Brick",
        "read me my cards": "Ann has",
        "who has a brick?": "Bo has",
        "which way is the keep pointing": "faces red",
        "what does the catapult cost": "two Wood and one Rope",
        "what does tar do": "Holds one Monster",
        "how does trading work": "swap",
        "threats": "Nearest",
    },
    kastles: {
        "what's in my hand": "Spy",
        "how many walls does Bo have": "six walls",
        "what does Bo have in his hand": "hidden",
        "what does the dragon do": "Destroys",
        "how many boulders is a spy worth": "8 boulders",
    },
    citadels: {
        "who am I": "Assassin",
        "what has Bo built": "Manor",
        "how much is the cathedral": "5 gold",
        "what does the warlord do": "destroying",
        "how much gold does Cy have": "2 gold",
    },
}


@pytest.mark.parametrize("scene", QUESTIONS, ids=lambda scene: scene.__name__)
def test_a_question_is_answered_the_same_each_time(rig, scene):
    scene(rig)
    rig.claim(1)
    before = rig.state
    for question, fact in QUESTIONS[scene].items():
        reply = say(rig, question)
        assert (reply["outcome"], fact in reply["text"]) == ("answered", True), (question, reply)
        assert say(rig, question) == reply
    assert rig.state == before


def test_every_topic_can_be_asked_by_its_label(rig):
    for scene in QUESTIONS:
        scene(rig)
        rig.claim(1)
        for topic in rig.table.table()["topics"]:
            if topic["id"] != "hint":
                assert say(rig, f"{topic['label']}?")["text"] == rig.table.ask(ANN, topic["id"])[0], topic


def test_commands_and_menus(rig):
    assert "New game" not in say(rig, "red knight", CODE)["text"]
    assert say(rig, "start a new game", CODE)["outcome"] == "done"
    assert "kastles" in [item["id"] for item in rig.menu["items"]]
    siege(rig)
    rate = rig.ears.settings["rate"]
    say(rig, "could you slow down a bit", CODE)
    assert rig.ears.settings["rate"] < rate
    news = say(rig, "red knight on the troll", CODE)["text"]
    assert say(rig, "say that again?", CODE)["text"] == news
    assert say(rig, "oops, take that back", CODE)["text"].startswith("Undid")
    assert "Bo has" in [say(rig, each, CODE) for each in ("my hand", "tell me more")][1]["text"]
    for phrase in ("open the menu", "the settings please"):
        say(rig, phrase, CODE)
    assert rig.menu["text"] == "Settings."
    say(rig, "go back", CODE)
    assert rig.menu["text"] == "Menu."


def test_each_speech_setting_can_be_said(rig):
    siege(rig)
    for phrase, reply in {
        "be brief": "Brief speech.",
        "keep it short please": "Brief speech.",
        "full detail": "Full speech.",
        "talk normally": "Normal speech.",
        "turn the guide on": "The guide is on",
        "guide off": "The guide is off.",
    }.items():
        assert say(rig, phrase, CODE)["text"].startswith(reply)


def test_only_questions_are_served_while_the_computer_thinks(rig):
    siege(rig, hand=["any-color-knight"])
    looks = {"where is the goblin": True, "say that again": True, "any color knight on the troll": False}
    assert {text: rig.table.phrases.only_looks(TABLE, text)() for text in looks} == looks


def test_a_correction_is_made_by_its_labels(rig):
    siege(rig)
    for phrase in ("make a correction", "a monster on the board", "the troll", "its health", "one"):
        assert say(rig, phrase)["outcome"] == "done", phrase
    assert rig.view["monsters"][0]["health"] == 1


def test_a_key_speaks_for_its_seat_and_the_code_for_whoever_is_asked(rig):
    siege(rig)
    assert say(rig, "done", BO) == {"outcome": "answered", "text": "The table is waiting for Ann."}
    assert say(rig, "what's in my hand", BO)["text"].startswith("Bo has")
    assert say(rig, "what's in my hand", CODE)["text"].startswith("Ann has")
    assert played(rig, "done", origin=CODE) == "done"


def test_the_code_neither_answers_nor_hears_a_private_prompt(rig):
    kastles(rig)
    rig.claim(1)
    for phrase in ("play the catapult", "1", "select", "my hand", "what can I play"):
        before, reply = rig.state, say(rig, phrase, CODE)
        assert (rig.state, "private" in reply["text"]) == (before, True), reply
    citadels(rig)
    assert played(rig, "take gold and build the temple", origin=CODE) is None


def test_a_question_of_the_tables_waits_for_its_own_origin_until_the_game_moves_on(rig):
    siege(rig)
    say(rig, "red knight")
    assert played(rig, "the troll", origin=CODE) is None
    rig.answer("rotate", "green")
    assert played(rig, "the troll") is None
    say(rig, "red knight")
    rig.wait(121)
    assert played(rig, "the troll") is None
    assert played(rig, "red knight", "never mind", "the troll") is None
    assert played(rig, "can I play the hero on the orc?", "pass the salt", "yes") is None


def test_a_phone_takes_back_a_move_that_only_names_a_character(rig):
    citadels(rig)
    assert played(rig, "kill the merchant")
    assert say(rig, "undo")["text"].startswith("Undid")


def test_the_terminal_takes_phrases_beside_its_names(rig):
    siege(rig)
    before = rig.state
    rig.enter("done?", "attack the troll")
    assert rig.state == before
    assert "Red Knight hits the Troll" in rig.enter("red knight")
    rig.enter("red hero")
    assert rig.state["prompt"]["kind"] == "target"


def test_what_is_heard_is_said_back_confirmed_or_dropped(rig):
    die_due(rig)
    phrases, revision = rig.table.phrases, rig.state["revision"]
    assert phrases.hear(TABLE, "five", revision - 1, sure=True)["outcome"] == "unknown"
    assert phrases.hear(TABLE, "eight", revision, sure=False)["outcome"] == "answered"
    assert (
        phrases.hear(TABLE, "five", revision, sure=False)["text"] == "Did you say: Rolled a 5? Say yes or no."
    )
    assert phrases.hear(TABLE, "", revision, sure=False)["text"] == "Nothing was heard."
    assert rig.state["revision"] == revision
    assert phrases.hear(TABLE, "Yes.", revision, sure=True)["outcome"] == "done"
    siege(rig)
    reply = phrases.hear(TABLE, "Red night on the troll.", rig.state["revision"], sure=True)
    assert reply["text"].startswith("Red Knight on the Troll in arc 1. ")
    phrases.hear(TABLE, "hero on the orc", rig.state["revision"], sure=False)
    assert "Red Hero hits the Orc" in rig.press("select")


def test_a_private_prompt_hears_only_numbers(rig):
    kastles(rig)
    rig.give_earphone(1)
    phrases, revision = rig.table.phrases, rig.state["revision"]
    sayable = phrases.sayable(TABLE)
    assert sayable.numbers_only
    assert not any("Spy" in each and "About" not in each for each in sayable.phrases)
    assert "number" in phrases.hear(TABLE, "play the catapult", revision, sure=True)["text"]
    assert rig.state["revision"] == revision
    assert phrases.hear(TABLE, "one", revision, sure=True)["outcome"] == "done"


@pytest.mark.parametrize("microphone", [True, False])
def test_a_character_is_pressed_since_its_number_is_its_rank(tmp_path, microphone):
    with Rig(tmp_path, fitted=Fitted(microphone=microphone)) as rig:
        rig.start("citadels", ["Ann", "Bo", "Cy", "Di"], seed=1)
        assert rig.state["prompt"]["kind"] == "character"
        rig.give_earphone(seat := rig.state["prompt"]["seat"])
        rig.table.enter("").result()
        warned = {line.seat for line in rig.ears.utterances if "would give it away" in line.text}
        assert warned == ({seat} if microphone else set())
        reply = rig.table.phrases.hear(TABLE, "I take the King", rig.state["revision"], sure=True)
        assert "Press your choice" in reply["text"]


def test_all_that_is_sayable_is_understood_and_weighing_does_nothing(rig):
    siege(rig)
    before, phrases = rig.state, rig.table.phrases
    rig.heard()
    sayable = phrases.sayable(TABLE).phrases
    assert "Red Knight on the Troll in arc 1" in sayable
    assert [
        text for text, each in zip(sayable, phrases.weigh(TABLE, sayable), strict=True) if not each.meaning
    ] == []
    one, other = phrases.weigh(TABLE, ["knight the troll", "Red night on the troll."])
    assert (one, rig.state, rig.heard()) == (other, before, "")


def test_odd_text_is_no_fault(rig):
    siege(rig, players=["Will", "<b>\u674e"])
    for text in (
        "",
        "?!",
        "\u00b2",
        "9" * 200,
        "'s",
        "two",
        "for for",
        "red knight " * 25,
        "and, and",
        "\ud800",
    ):
        reply = say(rig, text)
        assert reply["outcome"] != "done"
        assert "fault" not in reply["text"], text
    assert played(rig, "I will trade rope for \u674e's brick") == "trade rope brick"
    with pytest.raises(InvalidError, match="at most 300"):
        say(rig, "x" * 301)
