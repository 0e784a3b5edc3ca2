import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.table.game.names import LONGEST_NAME, name_fault, told_apart
from controller.voice.espeak import phonemes
from controller.voice.pronounce import sentences
from engines.core.setup import Seat


def seated(rig, names):
    rig.start("castle-panic", names)
    return [player["name"] for player in rig.table.table()["players"]]


def by_ear(name):
    """What the real synthesizer says, less stress and the gaps between words."""
    return "".join(phonemes(each) for each in sentences(name)).translate(
        dict.fromkeys(map(ord, "\u02c8\u02cc "))
    )


@pytest.mark.parametrize(
    "names",
    [
        ["Ann", "Ann", "Ann 2"],
        ["Ann 2", "Ann", "Ann", "Ann 3"],
        ["李明", "王芳"],
        ["李明", "王芳", "1", "two"],
        ["Ann", "ann", "Anne", "Ann!", "Ann\u200b"],
        ["Ann 2", "Ann two", "Ann2"],
        ["Jon", "John", "Sara", "Sarah", "Kate", "Cate"],
        ["", "Player 1", "?", "!"],
        ["A" * LONGEST_NAME] * 2,
    ],
    ids=lambda names: ascii(names)[:40],
)
def test_names_are_distinct_in_text_and_by_ear(rig, names):
    given = seated(rig, names)
    assert len(set(given)) == len({by_ear(name) for name in given}) == len(names), given
    assert all(map(by_ear, given)), given


def test_names_that_need_no_help_are_kept_as_they_were_typed(rig):
    names = ["Ann", "Anna", "Zoë", "O'Neil", "Ann 2", "李明"]
    assert seated(rig, names) == names


def test_a_number_that_was_typed_stays_with_its_player(rig):
    assert seated(rig, ["Ann", "Ann", "Ann 2"])[2] == "Ann 2"


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.text("Aan 12李", min_size=1, max_size=4).filter(str.strip), min_size=1, max_size=8))
def test_any_names_come_out_distinct_and_stay_so_for_another_game(names):
    seats = told_apart([Seat(name) for name in names])
    assert len({seat.name.casefold() for seat in seats}) == len(names)
    assert not any(name_fault(seat.name) for seat in seats)
    assert told_apart(seats) == seats
