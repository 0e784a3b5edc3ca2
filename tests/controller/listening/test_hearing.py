"""From sound to a move: the real recognizer, through the talk button and `POST /api/hear`."""

import json
import logging
import re
import subprocess
import sys

import httpx
import pytest

from controller.listening.clip import from_wav
from controller.listening.context import context
from controller.listening.guesses import NO_GUESS, Guess, Guesses, choose
from controller.listening.hearing import Hearing
from controller.listening.loader import Loader
from controller.table.origin import ANYONE, TABLE
from controller.web import hear
from tests.controller.listening.rig import DIE, rattle, spoken, wav
from tests.controller.listening.table import ENGINES_OF_WAR, ListeningTable
from tests.support.process import CODE


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TABLECRIER_CODE", CODE)
        patch.setenv("OMP_NUM_THREADS", "1")  # other tests have the other cores
        with ListeningTable(tmp_path_factory.mktemp("data")) as running:
            yield running


@pytest.fixture
def post(room):
    def post(body, code=CODE):
        headers = {"Authorization": f"Bearer {code}", "Content-Type": "audio/wav"}
        url = f"{room.wired.web.urls()[0].rstrip('/')}/api/hear"
        return httpx.post(url, content=body, headers=headers, timeout=120, trust_env=False)

    return post


def ask_for_a_die(table):
    table.start_game(ANYONE, json.loads(DIE["game"]))
    return table.answer(ANYONE, "troll", None)["revision"]


def arcs(table):
    return [
        monster["arc"] for monster in table.state(ANYONE)["view"]["monsters"] if monster["kind"] == "troll"
    ]


def test_a_turn_of_engines_of_war_is_played_with_the_talk_button(room):
    room.table.start_game(ANYONE, ENGINES_OF_WAR)
    counts = room.play([spoken], most=4)
    assert (counts["moves"], counts["misheard"], counts["by key"]) == (4, 0, 0)


def test_a_posted_die_is_said_back_and_neither_words_nor_sound_are_kept(room, post, caplog):
    ask_for_a_die(room.table)
    with caplog.at_level(logging.DEBUG, "controller"):
        reply = post(spoken("I rolled a four.")).json()
    assert (reply["heard"], "Rolled a 4" in reply["text"]) == ("I rolled a 4.", True)
    if reply["outcome"] == "asked":  # eSpeak NG's voice is near the threshold
        assert post(spoken("Yes.")).json()["outcome"] == "done"
    assert arcs(room.table) == [4]
    assert "rolled" not in caplog.text
    assert not [path for path in room.settings.data_dir.rglob("*.*") if b"WAVE" in path.read_bytes()]


@pytest.mark.parametrize(
    "sound",
    [lambda: wav(bytes(20000)), lambda: wav(b"\1\1"), rattle, lambda: spoken("I hope it is not a four.")],
    ids=["silence", "one sample", "dice", "talk"],
)
def test_what_is_no_phrase_does_nothing(room, post, sound):
    revision = ask_for_a_die(room.table)
    assert (post(sound()).json()["outcome"], room.state["revision"]) == ("unknown", revision)


def test_refusals_name_their_cause(post, monkeypatch):
    replies = [post(spoken("Four."), "wrong"), post(b""), post(b"OggS"), post(wav(bytes(16 * 16000), 8000))]
    assert [reply.status_code for reply in replies] == [401, 422, 422, 422]
    assert "too long" in replies[-1].json()["reason"]
    monkeypatch.setattr(hear._places, "_value", 0)
    assert (post(b"").status_code, post(b"").headers["Retry-After"]) == (503, "2")


def test_without_its_model_the_route_says_how_to_get_it(room, post, monkeypatch, tmp_path):
    monkeypatch.setattr(room.wired._hearing, "_loader", Loader(tmp_path))
    reply = post(spoken("Four."))
    assert (reply.status_code, "tablecrier listen" in reply.json()["reason"]) == (501, True)


def test_a_table_loads_none_of_the_extra_until_it_is_asked():
    check = "import sys, controller.wiring; sys.exit(bool({'ctranslate2', 'numpy'} & {*sys.modules}))"
    subprocess.run([sys.executable, "-c", check], check=True)


class Guessing:
    """A recognizer whose guesses are given, since no sound brings a chosen chance."""

    def __init__(self, rig, *free, digit=NO_GUESS):
        self.guesses = lambda *_: Guesses([Guess(*each) for each in free], Guess(*digit))
        self.hear = Hearing(self, lambda: rig.table.phrases).begin(TABLE)


def test_an_unsure_phrase_is_asked_about_and_a_yes_plays_it(rig):
    ask_for_a_die(rig.table)
    assert Guessing(rig, ("5.", 0.4), ("Fine.", 0.3)).hear(None)["text"].startswith("Did you say")
    assert arcs(rig.table) == []
    assert (Guessing(rig, ("Yes.", 0.9)).hear(None)["outcome"], arcs(rig.table)) == ("done", [5])


@pytest.mark.parametrize(
    ("free", "digit", "outcome", "heard"),
    [
        (("Bye.", 0.5), ("5", 0.99), "asked", "5"),
        (("Next.", 0.4), ("6", 0.5), "asked", "6"),
        (("Free.", 0.9), ("3", 0.99), "asked", "Free."),
        (("Three.", 0.9), ("3", 0.99), "done", "Three."),
        (("Door.", 0.8), ("4", 0.9), "unknown", "Door."),
        (("You", 0.05), ("1", 0.2), "unknown", ""),
    ],
)
def test_a_word_that_is_only_like_a_digit_is_at_most_asked_about(rig, free, digit, outcome, heard):
    ask_for_a_die(rig.table)
    reply = Guessing(rig, free, digit=digit).hear(None)
    assert (reply["outcome"], reply["heard"], bool(arcs(rig.table))) == (outcome, heard, outcome == "done")


def test_the_nearest_digit_need_be_no_face_of_a_die(room):
    digit = room.wired._recognizer.guesses(from_wav(spoken("Seven.")), is_number_due=True).digit
    assert (digit.text, 0.5 < digit.chance <= 1) == ("7", True)


def test_a_phrase_is_dropped_if_the_game_moves_on_while_it_is_spoken(rig):
    ask_for_a_die(rig.table)
    speaking = Guessing(rig, ("5.", 0.99))
    rig.answer("2", "troll")
    assert ("moved on" in speaking.hear(None)["text"], arcs(rig.table)) == (True, [2])


def test_a_private_prompt_takes_a_number_and_repeats_no_name(rig):
    rig.start("citadels", ("Ann", "Bo", "Cy", "Di"))
    ann, before, name = rig.claim(1), rig.state, "King"
    told = " ".join(line["text"] for line in rig.table.speech(ann, 0))
    number = re.findall(r"Choice (\d+), King", told)[-1]
    assert name not in context(rig.table.phrases.sayable(TABLE).phrases)
    reply = Guessing(rig, (name, 0.99)).hear(None)
    assert (reply["heard"], name in reply["text"], rig.state["revision"]) == ("", False, before["revision"])
    reply = Guessing(rig, (number, 0.99)).hear(None)
    assert (reply["outcome"], name in reply["text"]) == ("done", False)


@pytest.mark.parametrize(
    ("guesses", "chosen"),
    [
        ([("5", 0.35, "five"), ("Five", 0.3, "five")], ("5", True)),
        ([("5", 0.35, "five"), ("4", 0.3, "four")], ("5", False)),
        ([("Not the Orc", 0.7, ""), ("Now the Orc", 0.2, "orc")], ("Now the Orc", False)),
        ([("Tar on the Healer", 0.9, ""), ("5", 0.01, "five")], ("Tar on the Healer", False)),
        ([("5", 0.05, "five")], ("", False)),
        ([], ("", False)),
    ],
)
def test_guesses_that_mean_the_same_add_up_against_two_thresholds(guesses, chosen):
    free = [Guess(text, chance) for text, chance, _ in guesses]
    assert choose(Guesses(free), {text: meaning for text, _, meaning in guesses}) == chosen
