# ruff: noqa: RUF001 - the International Phonetic Alphabet looks like other letters
import re
from pathlib import Path

import pytest

from controller.voice.espeak import phonemes
from controller.voice.pronounce import LONGEST_SENTENCE, RESPELLINGS, sentences
from engines.catalog import GAMES

_LINES = Path(__file__).with_name("phonemes.txt").read_text(encoding="utf-8").splitlines()
CHECKED = dict(line.split(" ", 1) for line in _LINES if not line.startswith("#"))


def said(text):
    return " ".join(phonemes(sentence) for sentence in sentences(text))


def test_each_checked_word_is_still_said_that_way():
    assert {word: said(word.capitalize()) for word in CHECKED} == CHECKED


def test_every_word_of_every_piece_name_has_been_checked():
    names = " ".join(piece.name for game in GAMES.values() for piece in game.pieces.values())
    words = set(re.findall(r"[^\W\d_]+(?:'s)?", names.lower().replace("\u2019", "'")))
    unchecked = [f"{word} {said(word.capitalize())}" for word in sorted(words - CHECKED.keys())]
    assert words
    assert not unchecked, "If these are right, add them to phonemes.txt:\n" + "\n".join(unchecked)


@pytest.mark.parametrize(
    ("text", "sounds"),
    [
        ("1 red Knight", "wˈʌn ɹˈɛd nˈaɪt"),
        ("Master Slayer", "mˈæstɚ slˈeɪɚ"),
        ("Use Tar", "jˈuːz tˈɑːɹ"),
        ("Close it", "klˈoʊz ɪt"),
        ("two Resources", "tˈuː ɹˈiːsˈɔːɹsᵻz"),
        ("Shaman's", "ʃˈeɪmənz"),
        ("Wall 2", "wˈɔːl nˈʌmbɚ tˈuː"),
    ],
)
def test_phrases_are_said_as_at_the_table(text, sounds):
    assert said(text) == sounds


def test_each_respelling_makes_a_difference():
    assert [word for word in RESPELLINGS if said(word) == phonemes(f"{word}.")] == []


def test_no_game_changes_how_anothers_word_is_said():
    assert all(game.respellings.items() <= RESPELLINGS.items() for game in GAMES.values())


def test_a_name_that_only_contains_a_respelled_word_is_left_alone():
    assert sentences("Shamanda and Druid.") == ["Shamanda and Druid."]


def test_the_end_of_one_line_is_not_carried_into_the_next():
    assert said("Slots 5, 3").endswith("θɹˈiː")
    assert said("Orc") == CHECKED["orc"]


def test_endless_text_is_made_in_bounded_parts_and_none_is_lost():
    parts = sentences("word " * 1000)
    assert max(map(len, parts)) <= LONGEST_SENTENCE + 1
    assert " ".join(parts).count("word") == 1000
