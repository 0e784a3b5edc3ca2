import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.core.english import article, counted, grouped, in_parts, listed, number, plural, sentence, slug


def test_small_counts_are_words():
    assert [number(count) for count in (0, 1, 10, 11, -1)] == ["no", "one", "ten", "11", "-1"]


@pytest.mark.parametrize(
    "pair",
    ["Orc Orcs", "Swordsman Swordsmen", "Shaman Shamans", "city cities", "key keys", "Hero Heroes"],
)
def test_plurals(pair):
    one, many = pair.split()
    assert plural(one) == many


def test_counts_take_their_noun():
    assert [counted(count, "Church") for count in range(3)] == ["no Churches", "one Church", "two Churches"]
    assert counted(2, "Rope", "Rope") == "two Rope"


def test_lists():
    assert [listed(range(count)) for count in range(4)] == ["", "0", "0 and 1", "0, 1 and 2"]
    assert listed(map(article, ["Orc", "Troll"]), "or") == "an Orc or a Troll"
    assert grouped(["Orc", "Troll", "Orc"]) == "two Orcs and a Troll"


def test_a_sentence_keeps_its_own_ending_and_capitals():
    texts = ("", "the Orc falls", "who?", "Drive Him Back!")
    assert [sentence(text) for text in texts] == ["", "The Orc falls.", "Who?", "Drive Him Back!"]


def test_a_printed_name_as_an_id():
    names = ("Drive Him Back!", "Wizard's Tower", "Wizard\u2019s  tower", "red_archer")
    assert [slug(name) for name in names] == ["drive-him-back", *["wizards-tower"] * 2, "red-archer"]


@given(st.text(st.characters(codec="latin-1")))
def test_an_id_is_its_own_slug(name):
    assert slug(slug(name)) == slug(name)


def test_an_answer_is_cut_into_parts_only_between_sentences():
    assert in_parts(["One two.", "", "Three.", "Four five six seven."], 3) == [
        "One two. Three.",
        "Four five six seven.",
    ]
