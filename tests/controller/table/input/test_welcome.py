"""The first power-on."""

import pytest

from controller.readers.settings import KeyboardSettings, ReaderSettings, SpiSettings
from controller.table.origin import from_device
from controller.table.ports import Fitted, Role
from tests.support.table import Rig

TWO_PADS = Fitted(buttons=True, pads=ReaderSettings(spi=SpiSettings()).roles)
USB = Fitted(keypad=True, pads=ReaderSettings(keyboards=(KeyboardSettings(device="reader"),)).roles)
STICKER = "04A1B2C3D4E580"
USUAL = "The table is ready. Press Select for the menu, or start a game from a phone."


@pytest.fixture
def new(tmp_path):
    with Rig(tmp_path, fitted=TWO_PADS) as rig:
        yield rig


def keypad(rig, *keys):
    rig.heard()
    for key in keys:
        rig.table.press(key, from_device("keypad")).result()
    return rig.heard()


def test_each_button_and_pad_is_found_and_the_voice_is_set(new):
    said = new.heard()
    assert said.startswith("The table is ready.") and said.endswith("press any button.")
    assert new.press("back").startswith("That is Back.")
    assert new.press("repeat").startswith("That is Back.")
    assert new.press("next").startswith("That is Next.")
    assert "That is Select." in new.press("select")
    assert "Volume 100." in new.press("next", "next", "select", "select")
    assert "150 words a minute" in new.press("next", "select", "next", "next", "next", "select")
    assert "Find the play pad" in new.press("next", "select")
    assert new.ears.settings == {"rate": 150, "volume": 100}
    said = new.scan(STICKER, role=Role.LOOK)
    assert said.startswith("That is the look pad.") and "Find the play pad" in said
    assert "Which game" in new.scan(STICKER)
    assert "0 of 98 tagged" in new.pick("castle-panic")
    assert "a lesson in Castle Panic" in new.pick("on")
    assert "Now for the set-up of Castle Panic" in new.pick("on", "new", "dealt", "1", "tracked", "start")
    assert "introduction" not in new.restart()


def test_a_number_pad_and_one_reader(tmp_path):
    with Rig(tmp_path, fitted=USB) as rig:
        assert rig.heard().endswith("press any key on the number pad.")
        assert "small bump" in keypad(rig, "8")
        said = keypad(rig, "5", "select", "next", "back", "ask", "stop", "done", "select", "select")
        assert said.count("That is") == 7 and "button" not in said
        said += rig.scan(STICKER)
        assert "look pad" not in said and "Look at a piece" in said


def test_a_terminal_alone_has_nothing_to_find_or_to_tag(rig):
    assert "type welcome" in rig.heard()
    said = rig.enter("welcome", "select", "select", "select", "Kastles", "2", "2")
    assert "terminal" in said and "lesson" in said and "pad" not in said and "sticker" not in said
    assert "The introduction is over" in said and rig.menu is None


def test_a_broken_button_or_pad_traps_nobody(new):
    assert "press this one twice more" in new.press("select", "next", "next")
    assert "Going on without Back" in new.press("next", "next")
    assert "Which game" in new.press("select", "select", "select")


def test_a_number_pad_that_is_unplugged_is_passed_with_the_buttons(tmp_path):
    with Rig(tmp_path, fitted=Fitted(buttons=True, keypad=True)) as rig:
        assert "small bump" in rig.press("select", "next", "back")
        assert "Select there goes on without the number pad" in rig.press("next")
        assert "volume" in rig.press("select")


@pytest.mark.parametrize("before", [(), ("next",), ("next", "back", "select", "select", "select")])
def test_holding_back_skips_it_for_good_and_the_menu_has_it_again(new, before):
    assert "The introduction is over" in new.press(*before, "undo")
    assert new.restart() == USUAL
    assert new.press("select").startswith("Menu.")
    assert "Press any one" in new.pick("settings", "welcome")


def test_it_goes_on_after_a_power_cut_even_once_tags_exist(new):
    new.press("next", "back", "select", "select", "select", "select")
    new.pick("kastles")
    new.enroll("moat", "kastles")
    assert new.restart().endswith("To go on with the introduction, press any button.")
    assert "1 tagged, of about 84" in new.press("back")


@pytest.mark.parametrize("use", [lambda rig: rig.enroll("orc"), lambda rig: rig.start()])
def test_a_table_with_tags_or_games_is_not_new(new, use):
    use(new)
    if new.state["game"]:
        new.table.command(new.host, "menu")
        new.pick("game", "end", "yes")
    assert new.restart() == USUAL and new.press("select").startswith("Menu.")


def test_programs_and_phones_find_a_new_table_as_ever(new):
    assert new.menu is None and new.scan(STICKER).startswith("Unknown tag.")
    for _ in range(2):
        new.table.command(new.host, "select")
    assert new.menu["text"] == "Which game?"


def test_a_game_from_a_phone_ends_it(new):
    new.press("next")
    new.start()
    assert new.menu is None and new.press("back").startswith("Menu.")
