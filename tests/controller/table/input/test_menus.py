import pytest

from engines.catalog import GAMES
from tests.controller.table.positions import health, position
from tests.support.process import CODE


def test_a_game_is_chosen_with_its_seats_and_options_from_the_menu(rig):
    rig.press("select")
    rig.pick("new", "engines-of-war", "tagged", "3", "tracked", "trusted", "computer")
    rig.pick("options", "master-slayer")
    rig.press("back")
    rig.pick("names")
    rig.enter("Ann", "skip", "skip")
    rig.press("select")
    table = rig.table.table()
    assert [(each["name"], each["seat"]) for each in table["players"]] == [
        ("Ann", "tracked"),
        ("Player 2", "trusted"),
        ("Computer 3", "computer"),
    ]
    assert table["chance"] == {"cards": "table", "tokens": "table", "dice": "virtual"}
    assert table["menu"]["for_all"], "The set-up is offered."


def test_back_goes_one_step_back_in_a_new_game(rig):
    rig.press("menu")
    rig.pick("new", "castle-panic", "dealt")
    assert rig.press("back").startswith("How will you play?")
    assert rig.press("back").startswith("Which game?")
    assert rig.press("back").startswith("Menu.")


def test_an_ended_game_can_be_resumed_and_the_revision_only_rises(rig):
    rig.start(position=position())
    rig.lay("red-archer")
    played = rig.state
    rig.press("menu")
    rig.pick("game", "end", "yes")
    ended = rig.state
    rig.start("castle-panic")
    other = rig.state
    rig.press("menu")
    assert "Keep faces red" in rig.pick("game", "resume", "game-1")
    assert ended["game"] is None
    assert rig.view == played["view"]
    assert played["revision"] < ended["revision"] < other["revision"] < rig.state["revision"]


def test_speech_settings_are_remembered_and_stop_at_their_limits(rig):
    assert rig.press(*["faster"] * 12).endswith("450 words a minute.")
    assert rig.press(*["quieter"] * 12).endswith("Volume 10.")
    assert rig.press("verbosity", "verbosity").endswith("Brief speech.")
    rig.ears.settings = {}
    rig.restart()
    assert rig.ears.settings == {"rate": 450, "volume": 10}
    assert rig.press("verbosity") == "Normal speech."


def test_stand_ins_are_mentioned_once_and_an_entered_value_counts_from_the_next_game(rig):
    shaman = position(monsters=[{"id": "m1", "kind": "shaman", "arc": 1, "ring": "archer"}])
    assert "stand-ins" in rig.start(position=shaman)
    rig.press("menu")
    rig.pick("settings", "box")
    rig.enter("Shaman health")
    assert "is 6" in rig.press("6")
    rig.restart()
    assert rig.view["max_health"]["shaman"] == 4
    assert "stand-ins" not in rig.start(position=shaman)
    assert health(rig) == [6]


def test_a_set_up_is_entered_in_a_list_of_its_own(rig):
    assert "stand-ins" in rig.start("engines-of-war")
    rig.press("menu")
    rig.pick("settings", "box", "tokens-left-out-at-set-up")
    rig.enter("Healer tokens left out")
    assert "Healer tokens left out is 1" in rig.pick("1")
    rig.restart()
    assert "healer" in rig.view["pile"]
    rig.start("engines-of-war")
    assert "healer" not in rig.view["pile"]


def test_new_game_warns_of_both_expansions_and_offers_the_easier_set_up(rig):
    rig.press("menu")
    assert "very hard" in rig.pick("new", "engines-and-wizards", "by-ear", "1", "tracked")
    rig.pick("lighter-siege", "start")
    assert "goblin-king" not in rig.view["pile"]


def test_the_guide_teaches_each_rule_once(rig):
    rig.press("menu")
    rig.pick("settings", "guide")
    rig.start(position=position())
    first, second = rig.lay("red-archer"), rig.lay("red-archer")
    rule = rig.press("explain")
    assert rule in first and rule not in second


def test_the_cursor_walks_the_board_by_arc_and_ring(rig):
    rig.start(position=position())
    assert "Troll" not in rig.press("walk")
    assert rig.press("8").startswith("Edge.")
    assert "Troll" in rig.press("2")
    assert "Troll" not in rig.press("4")
    assert "Troll" in rig.press("6")


def test_read_back_leads_to_a_correction_that_can_be_undone(rig):
    rig.start(position=position())
    rig.press("menu")
    assert "Troll" in rig.pick("mend", "read-back")
    rig.press("2")
    rig.answer("monster", "health", "1")
    assert (health(rig), rig.state["prompt"]["kind"]) == ([1], "action")
    rig.press("undo", "back")
    assert (health(rig), rig.state["prompt"]["kind"]) == ([3], "action")


def test_the_code_is_spoken_but_never_recorded(rig, monkeypatch):
    monkeypatch.setenv("TABLECRIER_CODE", CODE)
    rig.press("menu")
    assert "T, E, S, T, 4, 2" in rig.pick("phones", "join")
    rig.press("repeat", "earlier")
    assert "T, E, S" not in str([rig.ears.lines, rig.ears.tables, rig.table.speech(rig.host, 0)])


def test_the_oldest_of_many_games_can_be_resumed(rig):
    rig.start("castle-panic", players=("Zoe",))
    first = rig.view
    for _ in range(21):
        rig.start("kastles")
    rig.press("menu")
    rig.pick("game", "resume", "older", "game-1")
    assert rig.view == first


@pytest.mark.parametrize("game", GAMES)
def test_the_usual_questions_have_the_same_numbers_in_every_game(rig, game):
    rig.start(game, players=("Ann", "Bo", "Cy"))
    rig.press("ask")
    items = [item["id"] for item in rig.table.table()["menu"]["items"]]
    assert items[:6] == ["turn", "hand", "plays", "threats", "board", "hint"]
