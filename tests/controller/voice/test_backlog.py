from controller.voice.backlog import MOST_LINES, Backlog
from tests.controller.voice.rig import news, prompt

LONG = "word " * 20


def spoken(*steps, rate=175):
    """None stands for an input at the table."""
    backlog = Backlog()
    for step in steps:
        if step:
            backlog.add(step)
        else:
            backlog.note_input()
            backlog.drop(lambda line: not line.news)
    return [line.text for line in iter(lambda: backlog.take(rate), None)]


def test_an_input_drops_prompts_and_keeps_news_in_order():
    assert spoken(news("a"), prompt("b"), None, news("c"), prompt("d")) == ["a", "c", "d"]


def test_a_long_set_up_is_said_in_full_even_if_someone_presses_a_key():
    assert spoken(*[news(LONG)] * 10, None, prompt("Menu.")) == [LONG] * 10 + ["Menu."]


def test_news_that_the_players_have_overtaken_turns_brief_until_it_catches_up():
    old = [news(LONG, "The Keep faces red."), news(LONG, ""), news(LONG, "Orc.")]
    assert spoken(*old, None, news(LONG, "Troll.")) == ["The Keep faces red.", "Orc.", LONG]


def test_a_fast_voice_is_not_behind_where_a_slow_one_is():
    steps = (news(LONG, "Orc."), None, news(LONG))
    assert (spoken(*steps, rate=450)[0], spoken(*steps, rate=175)[0]) == (LONG, "Orc.")


def test_news_with_no_input_between_turns_brief_once_it_is_minutes_behind():
    said = spoken(*[news(LONG, "Orc.")] * 40)
    assert (len(said), said[0], said[-1]) == (40, "Orc.", LONG)


def test_a_full_queue_first_drops_what_need_not_be_said():
    said = spoken(news("Keep", "Keep"), *[news(str(number)) for number in range(5000)])
    assert (len(said), said[0], said[-1]) == (MOST_LINES, "Keep", "4999")


def test_a_queue_full_of_needed_lines_keeps_the_newest():
    said = spoken(*[news(str(number), "brief") for number in range(500)], prompt("What now?"))
    assert (len(said), said[-2:]) == (MOST_LINES, ["499", "What now?"])
