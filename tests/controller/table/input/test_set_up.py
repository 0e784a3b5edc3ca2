"""The steps of set-up: how they wait, and how they get out of the way."""

import pytest

from controller.table.ports import Fitted
from tests.controller.table.positions import REAL
from tests.support.table import Rig

NEW_GAME = ("new", "engines-of-war", "tagged", "2", "tracked", "trusted", "start")
FIRST_QUESTION = "Lay the starting Monster for arc 1"


@pytest.fixture
def offered(rig):
    rig.press("menu")
    rig.pick(*NEW_GAME[:-1])
    said = rig.press("select")
    assert said.endswith("Press Select for the first, or Back if the pieces are set up.")
    assert FIRST_QUESTION not in said
    return rig


def step_to(rig, words):
    while words not in (said := rig.press("select")):
        assert rig.menu, words
    return said


def test_a_step_waits_repeats_goes_back_and_shows_on_the_phone(offered):
    rig, second = offered, step_to(offered, "Step 2.")
    assert rig.wait(600) == "" and rig.menu["text"] == second and rig.menu["for_all"]
    assert rig.press("repeat") == rig.pick("again") == second
    assert rig.press("back").startswith("Step 1.")
    assert "Back if the pieces are set up" in rig.press("back")
    rig.press("select")
    assert FIRST_QUESTION in rig.pick("skip") and rig.menu is None


@pytest.mark.parametrize(
    ("fitted", "repeat"),
    [
        (Fitted(buttons=True), "hold the Select button"),
        (Fitted(keypad=True), "hold Slash on the number pad"),
        (Fitted(), "use Repeat"),
    ],
)
def test_the_key_for_hearing_a_step_again_is_one_that_this_table_has(tmp_path, fitted, repeat):
    with Rig(tmp_path, fitted=fitted) as rig:
        rig.table.start_game(
            rig.host, {"game": "castle-panic", "players": ["Ann"], "chance": REAL, "step_by_step": True}
        )
        assert f"To hear a step again, {repeat}." in rig.press("select")


@pytest.mark.parametrize(
    "act",
    [
        lambda rig: rig.lay("troll"),
        lambda rig: rig.answer("troll"),
        lambda rig: rig.enter("troll"),
        lambda rig: rig.press("select", "select") + rig.answer("troll"),
    ],
)
def test_whoever_just_answers_is_not_held_up_and_misses_no_news(offered, act):
    said = act(offered)
    assert said.index("Defend the Castle") < said.index("Put a Troll") and offered.menu is None
    assert "Nothing is chosen yet" not in offered.press("select") and len(offered.view["monsters"]) == 6


def test_a_program_that_browses_gets_the_prompt(offered):
    for command in ("next", "select"):
        offered.table.command(offered.host, command)
    assert len(offered.view["monsters"]) == 6


def test_a_program_s_game_and_the_same_again_begin_at_once(rig):
    assert "choose Game in the menu, then Set-up" in rig.start(chance=REAL) and rig.menu is None
    said = rig.press("back", "6", "4").partition("The rules.")[2].rpartition("The rules.")[2]
    assert rig.menu is None and FIRST_QUESTION in said and "et-up" not in said


@pytest.mark.parametrize(("item", "monsters"), [("start", 6), ("set-up", 0)])
def test_a_program_in_the_menu_meets_the_steps_only_if_it_picks_them(rig, item, monsters):
    rig.table.command(rig.host, "menu")
    for each in (*NEW_GAME[:-1], item):
        rig.table.choose(rig.host, each, None)
    assert (rig.menu is None) == (item == "start")
    rig.table.command(rig.host, "select")
    assert len(rig.view["monsters"]) == monsters


def test_a_script_at_the_terminal_goes_by_the_numbers_that_it_knows(rig):
    assert "5, Start with the set-up" in rig.enter("menu", "1", "2", "3", "2", "1", "1")
    rig.enter("1", "1")
    assert rig.menu is None and len(rig.view["monsters"]) == 6


def test_a_game_with_no_pieces_has_no_steps(rig):
    assert "et-up" not in rig.start(board="virtual", step_by_step=True) and rig.menu is None


def test_the_menu_has_the_steps_until_the_first_answer_and_they_end_with_the_deal(rig):
    rig.start("kastles", [{"name": "Ann", "seat": "trusted"}, "Bo"], chance=REAL)
    rig.press("menu")
    assert "Step 1." in rig.pick("game", "set-up")
    assert "Ann, draw five cards." in step_to(rig, "That was the last step.")
    rig.lay("moat")
    rig.press("menu")
    assert "Set-up" not in rig.pick("game")


def test_another_menu_does_not_lose_the_first_question(offered):
    offered.press("menu")
    assert FIRST_QUESTION in offered.press("back")


def test_a_power_cut_comes_back_to_the_same_step_unless_it_was_over(offered):
    rig, step = offered, step_to(offered, "Sort the tokens")
    assert "put those pieces together again" in rig.restart()
    assert rig.press("select").endswith(step)
    assert FIRST_QUESTION in rig.pick("skip")
    assert "set-up" not in rig.restart() and rig.menu is None


def test_a_copy_is_sorted_once_however_often_it_is_laid(offered):
    rig, first = offered, offered.enroll("troll")
    step_to(rig, "Sort the tokens")
    assert rig.scan(first).startswith("Troll, starting Monsters.")
    rig.press("back", "select")
    assert rig.scan(first).startswith("Again: Troll, starting Monsters.")
    assert rig.lay("troll").startswith("Troll, Monster pile.")
    assert rig.lay("rope").startswith("That piece does not belong in this step.")
    assert rig.scan(rig.enroll("brick", "castle-panic")).startswith("That piece is not used in this game.")
    assert not rig.view["monsters"]


@pytest.mark.parametrize("other_box", [False, True])
def test_the_last_heap_needs_no_scans_unless_another_box_s_pieces_could_be_in_it(rig, other_box):
    if other_box:
        rig.enroll("berserk", "wizards-tower")
    rig.start("castle-panic", chance=REAL, step_by_step=True)
    step_to(rig, "Sort the tokens")
    assert "others" not in rig.lay(*["goblin"] * 3, "orc", "orc", "healer")
    assert ("All the others are for the Monster pile." in rig.lay("troll")) != other_box
    assert "others" not in rig.lay("troll")
    assert rig.press("select").startswith("Take these" if other_box else "Step 7.")


def test_a_hidden_game_s_cards_are_sorted_without_their_names(rig):
    rig.start("citadels", chance=REAL, step_by_step=True)
    step_to(rig, "Sort the cards")
    assert "Palace" not in rig.lay("palace") and rig.menu["text"].startswith("District deck.")


def test_a_seat_s_own_keypad_works_the_steps(offered):
    assert "Step 1." in offered.press_at(2, "select") and not offered.view["monsters"]


def test_the_sorting_menu_keeps_the_starting_monsters_out_of_the_pile(rig):
    rig.press("menu")
    rig.pick("tags", "sort", "engines-of-war", "set-up")
    heaps = [rig.lay("orc").split(". ")[1] for _ in range(11)]
    assert heaps == ["Starting Monsters."] * 2 + ["Crews."] * 6 + ["Monster pile."] * 3
    rig.press("menu")
    rig.pick("tags", "sort", "engines-and-wizards", "set-up")
    assert "apart until the starting Monsters are placed" in rig.lay("siege-tower")
