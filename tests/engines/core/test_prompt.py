import pytest

from engines.core.prompt import Use, ask, named, seat_of, seated


def value_of(asking, option=None):
    with pytest.raises(StopIteration) as answered:
        asking.send(option)
    return answered.value.value


def test_an_answer_gives_its_option_s_value():
    asking = ask("partner", 1, seated([3, 2]), about="trade")
    prompt = asking.send(None)
    assert (prompt.kind, prompt.seat, prompt.about) == ("partner", 1, "trade")
    assert list(prompt.options) == ["seat-3", "seat-2"] and value_of(asking, "seat-2") == 2


def test_nobody_is_asked_what_the_program_can_work_out():
    assert value_of(ask("arc", 1, named([4]))) == 4


@pytest.mark.parametrize("why", ["private", "real", "waits"])
def test_a_single_option_is_asked_where_skipping_it_would_tell_or_hurry(why):
    assert ask("card", 1, named(["tar"]), **{why: True}).send(None).kind == "card"


def test_an_action_always_waits():
    assert ask("action", 1, named(["done"])).send(None).waits


def test_a_prompt_with_no_options_is_a_bug_that_names_its_kind():
    with pytest.raises(ValueError, match="target"):
        ask("target", 1, {}).send(None)


def test_option_ids_are_plain_strings_in_order_and_copies_merge():
    options = named(["tar", 3, Use.DRAW, "tar"])
    assert list(options.items()) == [("tar", "tar"), ("3", 3), ("draw", Use.DRAW)]
    assert {type(option) for option in options} == {str} and options["draw"] is Use.DRAW


def test_a_seat_is_read_back_from_its_option():
    assert [seat_of(option) for option in (*seated([1, 8]), "done", "3")] == [1, 8, None, None]
