"""The lesson and the index of the rules, on a phone."""

from tests.browser.scenes import SIEGE


def test_a_lesson_is_shown_and_read_a_step_at_a_time_with_no_talk_of_keys(phone, table):
    before = table.post("game", **SIEGE | {"board": "virtual"})
    phone.shows(before).open("learn").start_screen_reader().press("Kastles: Medieval Mayhem")
    phone.press("With the buttons alone")
    phone.until_heard("The last player with a wall standing wins.")
    for _ in range(5):
        phone.press("Go on")
    phone.until_heard("Choose Jacko.")
    phone.press("Jacko")
    phone.until_heard("Jacko chases the Saboteur off wall 2")
    phone.until("() => document.querySelector('#menu-text').textContent.endsWith('Choose Gunpowder.')")
    assert not [words for words in phone.heard() if "Select" in words]
    assert phone.axe() == []
    phone.press("Leave the lesson")
    phone.press("Back to the game under way")
    phone.wait("#titles")
    assert table.get("state") == before


def test_the_rules_open_at_the_running_game_and_can_be_searched(phone, table):
    phone.shows(table.post("game", **SIEGE)).open("rules").wait("details")
    assert "The Engineer and the Keep" in phone.texts("summary")
    phone.page.get_by_label("Game").select_option("kastles")
    phone.page.get_by_role("searchbox").fill("ammo")
    phone.wait(".hint + .rule")
    assert phone.texts(".rule h3") == ["Catapult"]
    phone.page.get_by_role("searchbox").fill("(zebra")
    phone.until("() => document.querySelector('#rules-panel .hint').textContent.startsWith('No rule')")
