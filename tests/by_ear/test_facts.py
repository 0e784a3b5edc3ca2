"""The scorer of the `understood` benchmark."""

import pytest

from benchmarks.understood.facts import Scorer

SCORER = Scorer(["Red Knight", "Orc", "Troll", "Wood", "Town Hall", "Watchtower"], ["Tom", "Player 2"])
HIT = "Tom's Red Knight would hit the Orc in the Knight ring of arc 2, with four health."


def wrong(said, heard):
    return [(fact.kind, fact.words) for fact in SCORER.score(said, heard) if not fact.right]


def test_a_lines_facts_are_found_with_their_kinds():
    assert [(fact.kind, fact.words) for fact in SCORER.score(HIT, HIT) if fact.right] == [
        ("player", "Tom's"),
        ("piece", "Red Knight"),
        ("piece", "Orc"),
        ("ring or color", "Knight ring"),
        ("arc", "arc 2"),
        ("number", "four"),
    ]


def test_spelling_and_other_words_do_not_count():
    assert wrong(HIT, "Toms red night would sit a ork in the night ring of ark two with 4 help") == []
    assert wrong("A Town Hall and a Watchtower.", "A townhall and a watch tower") == []


@pytest.mark.parametrize(
    ("words", "heard_as", "mistake"),
    [
        ("arc 2", "arc to", ("arc", "arc 2")),
        ("arc 2", "Orc 2", ("arc", "arc 2")),
        ("four", "for", ("number", "four")),
        ("four", "5", ("number", "four")),
        ("Red", "Blue", ("piece", "Red Knight")),
        ("Orc", "awk", ("piece", "Orc")),
        ("Tom's", "Don's", ("player", "Tom's")),
        ("health", "health and a Troll", ("invented", "troll")),
    ],
)
def test_each_misheard_fact_counts_once(words, heard_as, mistake):
    assert wrong(HIT, HIT.replace(words, heard_as)) == [mistake]


def test_facts_that_change_places_or_are_not_heard_are_wrong():
    assert wrong("Orc in arc 1, Troll in arc 2.", "Orc in arc 2, Troll in arc 1.")
    assert len(wrong(HIT, "")) == 6
