"""A seat's phone is its own channel: its menu, its briefing and its Stop are nobody else's."""

from tests.browser.scenes import SIEGE


def test_a_menu_a_briefing_and_stop_belong_to_one_phone(phone, pick_up, table):
    state = table.post("game", **SIEGE)
    bo, watcher = phone.shows(state).sit_as("Bo"), pick_up().shows(state)
    bo.open("table").press("Open the menu")
    bo.wait("#menu-panel .options")
    assert table.get("table")["menu"]["seat"] == 2
    bo.open("play").start_screen_reader()
    state = table.post("answer", option="wood")
    assert watcher.shows(state).texts("#menu-panel") == []

    table.post("answer", option="done")
    bo.wait("#briefing")
    bo.until("() => document.getElementById('announcer').textContent.includes('Danger')")
    commands = bo.posts("command")
    bo.open("log").press("Stop")
    assert (bo.texts("#announcer p"), bo.posts("command")) == ([], commands)
