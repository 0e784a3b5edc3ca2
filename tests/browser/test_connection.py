"""Phones that lose the table, and taps that must arrive once."""

import pytest

from tests.browser.scenes import LAST_STAND, SIEGE
from tests.support.browser import Narration, Phone, Wifi
from tests.support.process import CODE, until

LOST, FOUND = "This phone is out of date. Looking for the table.", "Up to date again."
NOT_SENT = "This phone is out of date, so that was not sent."


@pytest.fixture
def wifi(table):
    with Wifi(table.port) as running:
        yield running


@pytest.fixture
def far_phone(browser, wifi):
    """It is on the Wi-Fi that drops, and joins by keyboard."""
    with Phone(browser, wifi.url, path="") as phone:
        phone.wait("main.live:not(.loading)")
        phone.enter("#enter-code")
        phone.page.keyboard.type(f"{CODE}\n")
        phone.wait("header:not(:has(#enter-code))")
        yield phone


def test_a_phone_that_drops_off_sends_nothing_and_then_reads_what_it_missed(far_phone, wifi, table):
    state = table.post("game", **LAST_STAND)
    bo = far_phone.shows(state).sit_as("Bo").start_screen_reader()
    said = Narration(table, bo.seat_key())

    wifi.drop()
    for option in ("red-archer", "done"):
        state = table.post("answer", option=option)
    bo.wait("main.stale")
    assert (bo.texts(".status"), bo.texts("#now-title")) == (["Out of date"], ["Ann's move"])
    bo.enter("#undo")
    bo.hears([LOST, NOT_SENT])

    wifi.restore()
    assert bo.shows(state).texts("#now-title") == ["Your move, Bo"]
    bo.hears([LOST, NOT_SENT, *said.lines, FOUND])
    assert bo.posts("undo") == 0


def test_a_tap_whose_reply_is_lost_is_not_sent_again(far_phone, wifi, table):
    before = table.post("game", **SIEGE)
    phone = far_phone.open("play").shows(before)
    wifi.drop(only_replies=True)
    phone.choose("wood")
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
    assert phone.open("log").texts("#spoken-panel li")[: len(said.lines)] == said.lines[::-1]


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
