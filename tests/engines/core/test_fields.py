import pytest
from hypothesis import given
from hypothesis import strategies as st

from engines.core.errors import InvalidError
from engines.core.fields import Field
from engines.core.setup import Medium

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


def field(value):
    return Field(value, "it", [])


def test_good_input_is_read_with_its_defaults():
    whole = field({"seat": 2, "arcs": [3, 1], "cards": ["tar"], "dice": "table"})
    whole.record("seat", "arcs", "cards", "dice", "round")
    assert (whole["seat"].number(1, 4), whole["round"].number(1, 9, 5), whole["bell"].flag()) == (2, 5, False)
    assert (whole["arcs"].numbers(1, 6), whole["cards"].names(["tar"], "a card")) == ([1, 3], ["tar"])
    assert whole["dice"].member(Medium) is Medium.TABLE
    assert whole["board"].member(Medium, Medium.VIRTUAL) is Medium.VIRTUAL
    whole.check()


@pytest.mark.parametrize(
    ("value", "read", "reason"),
    [
        (None, lambda it: it.number(1, 6), "it is missing, and must be a whole number from 1 to 6."),
        (True, lambda it: it.number(1, 6), "it is True, and must be a whole number from 1 to 6."),
        ([1, 7], lambda it: it.numbers(1, 6), "it[1] is 7, and must be a whole number from 1 to 6."),
        ([2, 2], lambda it: it.numbers(1, 6), "it is [2, 2], and must be a list with no number twice."),
        ({"a": 1}, lambda it: it["a"].flag(), "it.a is 1, and must be true or false."),
        ({"b": 1}, lambda it: it.record("a"), "it has no field 'b'."),
        ([], lambda it: it.record("a"), "it is [], and must be an object."),
        ("a", lambda it: it.items(), "it is 'a', and must be a list."),
        ("x", lambda it: it.member(Medium), "it is 'x', and must be table or virtual."),
        ("x", lambda it: it.name([*"abcdefghi"], "a card"), "it is 'x', and must be a card of this game."),
    ],
)
def test_a_mistake_names_its_place_and_what_would_do(value, read, reason):
    it = field(value)
    read(it)
    assert it.reasons == [reason]


def test_every_reason_is_raised_together_and_once():
    whole = field({"seat": 9})
    assert [whole["seat"].number(1, 4) for _ in range(2)] == [1, 1]
    assert whole.need(True, "Unsaid.") and not whole["seat"].need([], "A Tower must stand.")
    with pytest.raises(InvalidError) as refused:
        whole.check()
    reasons = ["it.seat is 9, and must be a whole number from 1 to 4.", "A Tower must stand."]
    assert (refused.value.reasons, str(refused.value)) == (reasons, " ".join(reasons))


def test_a_huge_list_gets_one_short_reason():
    it = field([0] * 501)
    assert it.numbers(1, 6) == []
    (reason,) = it.reasons
    assert reason.endswith("a list of at most 500.") and len(reason) < 120


@given(JSON)
def test_any_json_reads_as_something_harmless(value):
    it = field(value).record("a")
    assert 1 <= it.number(1, 6) <= 6 and set(it.numbers(1, 6)) <= {1, 2, 3, 4, 5, 6}
    assert type(it["a"].flag()) is bool and type(it.member(Medium)) is Medium
    assert set(it.names({"tar"}, "a card")) <= {"tar"}
