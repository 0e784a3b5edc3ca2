import pytest

from controller.table.commands import COMMANDS
from tests.controller.table.positions import ORC, REAL, TROLL, health, position


@pytest.fixture
def aiming(rig):
    """A Red Archer is laid, with two targets."""
    rig.start(position=position(monsters=[TROLL, ORC]))
    rig.said = rig.lay("red-archer")
    return rig


def test_targets_are_a_numbered_list_and_select_takes_the_first(aiming):
    first = aiming.options[0]
    assert "1, " in aiming.said and "2, " in aiming.said
    aiming.press("select")
    assert health(aiming) == ([2, 2] if first == "m1" else [3, 1])


def test_next_reads_each_choice_and_select_takes_the_one_read(aiming):
    second = aiming.options[1]
    assert aiming.press("next").startswith("Choice 1, ")
    assert aiming.press("next").startswith("Choice 2, ")
    aiming.press("select")
    assert health(aiming) == ([2, 2] if second == "m1" else [3, 1])


def test_back_leaves_a_half_made_choice_and_keeps_the_card(aiming):
    assert aiming.press("back").startswith("Canceled.")
    assert aiming.view["hands"][0].count("red-archer") == 2
    assert aiming.press("back").startswith("Menu.")


def test_a_number_that_is_no_choice_is_refused(aiming):
    assert aiming.press("7").startswith("There is no choice 7.")
    assert health(aiming) == [3, 2]


def test_select_never_guesses_a_real_draw(rig):
    rig.start(position=position(phase="draw-monsters"), chance=REAL)
    before = rig.state
    assert rig.press("select").startswith("Choice 1, ")
    assert rig.state == before


def test_a_long_list_takes_two_digits(rig):
    rig.start(position=position(phase="draw-up"), chance=REAL)
    twelfth = rig.options[11]
    assert "another digit" in rig.press("1")
    assert rig.press("2").endswith("Select takes it.")
    rig.press("select")
    assert twelfth in rig.view["hands"][0][5:] or rig.view["hands"][0].count(twelfth) == 3


def test_a_digit_is_the_face_of_a_real_die(rig):
    rig.start(position=position(phase="draw-monsters", monsters=[]), chance={**REAL, "dice": "table"})
    rig.lay("troll")
    rig.press("5")
    assert rig.view["monsters"][0]["arc"] == 5


@pytest.mark.parametrize("typed", ["Red Archer", "red-archer", "  RED archer ", "red ar"])
def test_a_piece_can_be_typed_by_name(rig, typed):
    rig.start(position=position())
    rig.enter(typed)
    assert health(rig) == [2]


@pytest.mark.parametrize("typed", ["xyzzy", "99", "?!", "\u00b2", "\u0663\u0663"])
def test_nonsense_gets_a_reply_and_changes_nothing(rig, typed):
    rig.start(position=position())
    before = rig.state
    said = rig.enter(typed)
    assert said and "fault" not in said
    assert rig.state == before


@pytest.mark.parametrize("command", [*COMMANDS, "0", "1", "done", "keep"])
@pytest.mark.parametrize("playing", [False, True])
def test_no_key_is_met_with_silence(rig, command, playing):
    if playing:
        rig.start(position=position())
    said = rig.press(command)
    assert rig.ears.sounds
    assert (said and "fault" not in said) or rig.ears.stops


def test_help_mode_names_keys_without_acting(rig):
    rig.start(position=position())
    before = rig.state
    rig.press("help")
    assert rig.press("undo").startswith("Undo. Takes back")
    assert rig.press("done").startswith("Done.")
    rig.lay("red-archer")
    assert rig.state == before
    rig.press("help", "done")
    assert rig.state != before


def test_repeat_says_the_last_reply_again_and_history_steps_through_the_news(rig):
    rig.start(position=position())
    hit = rig.lay("red-archer")
    assert rig.press("repeat") == rig.press("repeat") == hit
    rig.lay("green")
    assert (turn := rig.press("earlier")) == "Ann rotates the Keep to face green."
    assert rig.press("earlier") == f"Ann's {hit}"
    assert rig.press("later") == turn


def test_news_queues_but_replies_give_way(rig):
    rig.start(position=position())
    rig.lay("red-archer")
    assert rig.ears.utterances[-1].news
    rig.press("keep")
    assert not rig.ears.utterances[-1].news


def test_a_question_is_two_presses_away_and_asking_again_gives_more(rig):
    rig.start()
    number = str([topic["id"] for topic in rig.table.table()["topics"]].index("hand") + 1)
    rig.press("ask")
    short = rig.press(number)
    rig.press("ask")
    first, second, *_ = rig.table.ask(rig.host, "hand")
    assert [short, rig.press("select")] == [f"2, My hand. {first} For more, ask the same again.", second]


def test_explain_gives_the_rule_behind_a_refusal(rig):
    rig.start(position=position())
    rig.lay("blue-knight")
    assert "ring" in rig.press("explain")


def test_a_laid_card_closes_a_menu_and_is_played(rig):
    rig.start(position=position())
    rig.press("menu")
    rig.lay("red-archer")
    assert (rig.menu, health(rig)) == (None, [2])


def test_each_verb_keeps_its_number_and_says_why_when_it_is_not_on_offer(rig):
    rig.start(position=position())
    assert "no Ballista" in rig.press("4")
    rig.lay("red-archer")
    assert "part of the turn is over" in rig.press("2")
    rig.press("6", "2")
    assert rig.view["keep"]["facing"] == "green"


def test_a_run_of_draws_is_announced_once(rig):
    assert rig.start(position=position(hand=[], phase="draw-up"), chance=REAL).endswith("Draw six cards.")
    assert rig.lay("rope") == "Rope, slot 1. Five more cards."
