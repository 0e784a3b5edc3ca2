"""Phones that lose the table, and taps that must arrive once."""

import pytest

from engines.catalog import GAMES
from tests.browser.scenes import LAST_STAND, SIEGE
from tests.support.browser import Narration, Phone, Wifi
from tests.support.process import CODE, until

LOST, FOUND = "This phone is out of date. Looking for the table.", "Up to date again."
NOT_SENT = "This phone is out of date, so that was not sent."
MOST_TABS = 40


def tab_to(phone, selector, key):
    for _ in range(MOST_TABS):
        if phone.page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        phone.page.keyboard.press(key)
    raise AssertionError(f"Tab never reaches {selector}")


def enter(phone, selector, key="Tab"):
    tab_to(phone, selector, key)
    phone.page.keyboard.press("Enter")


@pytest.fixture
def wifi(table):
    with Wifi(table.port) as running:
        yield running


@pytest.fixture
def far_phone(browser, wifi):
    """It is on the Wi-Fi that drops, and joins by keyboard."""
    with Phone(browser, wifi.url, path="") as phone:
        phone.wait("main.live:not(.loading)")
        enter(phone, "header button")
        phone.page.keyboard.type(f"{CODE}\n")
        phone.wait("header:not(:has(button))")
        yield phone


def sit_by_keyboard(phone, seat):
    enter(phone, "a[href='#table']", key="Shift+Tab")
    phone.wait("#seats-title:focus")
    enter(phone, f".seats li:nth-child({seat}) button")
    phone.wait("main.play #now-title:focus")
    return phone


def move_by_keyboard(table, phones):
    """The seat that is asked plays a card if it can, and otherwise takes the first choice."""
    state = table.get("state")
    phone = phones[state["prompt"]["seat"]].shows(state)
    shown = phone.values("data-option")
    option = next((each for each in shown if each in GAMES[state["game"]].pieces), shown[0])
    enter(phone, f"[data-option='{option}']")
    phone.wait(f"main:not([data-revision='{state['revision']}'])")
    assert phone.texts("#now-panel :focus"), "The focus left the choices."
    return table.get("state")


def test_two_phones_play_a_game_by_keyboard_while_one_drops_off_and_returns(phone, far_phone, wifi, table):
    state = table.post("game", **LAST_STAND)
    ann, bo = sit_by_keyboard(phone.shows(state), 1), sit_by_keyboard(far_phone.shows(state), 2)
    phones = {1: ann, 2: bo}
    assert bo.texts("main h2")[0] == "Ann's move"
    assert bo.values("data-card", "#now-panel") == LAST_STAND["position"]["hands"][1]
    assert not bo.page.is_visible("[data-option=done]")  # Ann's choices are folded away
    bo.start_screen_reader()
    said = Narration(table, bo.seat_key())

    wifi.drop()
    while state["prompt"]["seat"] == 1:
        state = move_by_keyboard(table, phones)
    bo.wait("main.stale")
    assert (bo.texts(".status"), bo.texts("#now-title")) == (["Out of date"], ["Ann's move"])
    enter(bo, ".steps :nth-child(2)")  # Undo
    bo.hears([LOST, NOT_SENT])

    wifi.restore()
    bo.shows(state)
    assert bo.texts("#now-title") == ["Your move, Bo"]
    bo.hears([LOST, NOT_SENT, *said.lines, FOUND])
    bo.page.evaluate("reader.stop()")  # it reads the whole page again at every Tab, which is slow
    while not state["result"]:
        state = move_by_keyboard(table, phones)
    for phone in (ann, bo):
        assert phone.shows(state).texts("#now-title") == ["Game over"]
        phone.says(table.get("speech")[-1]["text"])
    assert bo.posts("undo") == 0


def test_a_double_tap_or_a_held_key_sends_one_answer(phone, table):
    phone.shows(table.post("game", **SIEGE))
    phone.page.dblclick("[data-option=done]")
    phone.wait("main:not(.busy) .player.current:nth-of-type(2)")
    assert phone.posts("answer") == 1

    phone.shows(table.post("game", **SIEGE)).page.focus("[data-option=wood]")
    phone.page.keyboard.down("Enter")
    phone.wait("main:not(.busy):not(:has([data-option=wood]))")
    phone.page.focus("[data-option=done]")
    phone.page.keyboard.down("Enter")  # still held, so it repeats
    assert phone.shows(table.get("state")).posts("answer") == 2


def test_a_tap_whose_reply_is_lost_is_not_sent_again(far_phone, wifi, table):
    before = table.post("game", **SIEGE)
    phone = far_phone.open("play").shows(before)
    wifi.drop(only_replies=True)
    phone.press("Wood")
    phone.wait("main.stale")
    wifi.restore()
    state = table.get("state")
    phone.shows(state)
    assert (phone.posts("answer"), state["revision"]) == (1, before["revision"] + 1)
    assert phone.texts("#engineer p") == ["Needs 1 Rope"]
    assert "did not reply" in phone.texts(".problem")[0]


def test_a_phone_that_missed_many_lines_reads_the_latest_and_logs_them_all(phone, table):
    phone.shows(table.post("game", **SIEGE)).start_screen_reader()
    said = Narration(table)
    phone.context.set_offline(True)
    try:
        phone.wait("main.stale")
        while len(said.lines) < 50:
            table.post("command", command="repeat")
    finally:
        phone.context.set_offline(False)
    skipped = "This phone missed a lot. The older lines are in the Log."
    phone.hears([LOST, skipped, *said.lines[-40:], FOUND])
    assert phone.open("log").texts("#log-panel li")[: len(said.lines)] == said.lines[::-1]


def test_an_answer_that_the_browser_itself_sends_again_is_taken_once(far_phone, wifi, table):
    """Chromium repeats a request whose reused connection closes before any reply."""
    before = table.post("game", **SIEGE)
    far_phone.open("play").shows(before)
    wifi.drop(only_replies=True)
    far_phone.press("Done")
    after = until(lambda: (state := table.get("state")) != before and state)
    wifi.restore()
    wifi.hang_up()
    far_phone.wait("main.live:not(.busy)")
    assert table.get("state") == after
    assert far_phone.shows(after).texts("#now-title") == ["Bo's move"]
