"""New games, saved games, tagging and box values."""

import pytest

from tests.browser.scenes import ENDINGS, SIEGE


@pytest.fixture(autouse=True)
def plain_table(table):
    """The other tests share this table, and expect no guide."""
    yield
    table.post("settings", guide=False)


def test_a_new_game_adds_the_seats_it_needs_offers_known_players_and_keeps_the_last_game(phone, table):
    table.post("game", **SIEGE | {"players": ["Grandma", "Bo"]})
    table.post("settings", guide=True)
    phone.shows(table.post("game", **SIEGE)).open("new").page.get_by_label("Kids' Citadels").check()
    phone.wait("[name=guide]:checked")
    page = phone.page
    assert page.get_by_label("Who plays seat 3").input_value() == "computer"
    assert "Engines of War with Ann and Bo is not finished. It will be kept" in phone.texts("#kept")[0]
    for way in page.locator("[name=way]").all():
        way.check()
        assert not {"tracked", "trusted", "chance", "virtual"} & set(phone.texts("main")[0].lower().split())
    phone.press("Add Grandma")
    page.get_by_label("Guide for new players").uncheck()
    phone.press("Start the game")
    phone.wait("main.play .cit-city")
    assert [(each["name"], each["seat"]) for each in table.get("table")["players"]] == [
        (name, "tracked") for name in ("Ann", "Bo", "Grandma")
    ]
    assert not table.get("settings")["guide"]
    phone.open("saves").wait("[data-save]")
    assert phone.texts("[data-save] .words")[1] == "Engines of War Ann and Bo Turn 1, Ann's move."


def test_the_end_gives_each_line_of_the_score_and_starts_the_same_game_again(phone, table):
    phone.shows(table.post("game", **ENDINGS["castle-panic"])).sit_as("Bo")
    for option in ("red-archer", "red-archer", "done", "green-knight"):
        state = table.post("answer", option=option)
    phone.shows(state).wait(".score tbody tr")
    assert phone.texts(".score :is(th, td)") == [
        "Ann",
        "2 points",
        "an Orc",
        "2",
        "Bo",
        "1 point",
        "a Goblin",
        "1",
    ]
    assert phone.texts(".outcome") == ["Ann wins!"]
    before = table.get("table")
    phone.press("Same again")
    phone.wait("#app:has(#now-panel):has(.seated)")
    after = table.get("table")
    assert (after["number"], after["players"]) == (before["number"] + 1, before["players"])


def test_tagging_is_followed_on_a_checklist_and_a_box_half_tagged_is_warned_of(phone, table):
    page = phone.shows(table.post("game", **SIEGE)).open("tags").page
    page.get_by_label("Game", exact=False).first.select_option("kastles")
    page.get_by_text("Cards 0 of").first.click()
    phone.tap("[data-piece=moat]")
    phone.press("Tag this piece")
    phone.wait("[data-piece=moat].chosen")
    for _ in range(2):  # the same sticker twice
        table.post("emulator/pads/play")
        table.post("emulator/pads/play", uid="04A1B2C3D4E580")
        if "Boulders" in table.get("table")["menu"]["text"]:
            phone.press("2")
            phone.press("No")
            page.get_by_text("1 of").first.wait_for()
    page.locator(".job .reply").get_by_text("already tagged, as Moat").wait_for()
    phone.press("Pause")

    phone.open("new").page.get_by_label("Kastles").check()
    phone.press("Start the game")
    page.locator(".sheet").get_by_text("Only 1 of about").wait_for()
    phone.press("Not yet")
    assert table.get("state")["game"] == SIEGE["game"]

    phone.open("tags").page.get_by_label("Game", exact=False).first.select_option("kastles")
    page.get_by_text("Cards 1 of").first.click()
    phone.tap("[data-piece=moat]")
    phone.press("Forget 1 tag")
    phone.press("Yes, forget")
    page.get_by_text("Cards 0 of").first.wait_for()
    assert table.get("tags", game="kastles")["tagged"] == 0


def test_box_values_are_entered_in_a_form_and_a_blank_stays_a_stand_in(phone, table):
    def values():
        return next(game for game in table.get("games") if game["id"] == SIEGE["game"])["box_values"]

    before = values()
    first = next(value for value in before if not value["confirmed"])
    phone.shows(table.post("game", **SIEGE)).open("box").page.get_by_label(first["label"]).fill(
        str(first["value"])
    )
    phone.press("Save")
    phone.wait(".footer .reply")
    assert values() == [value | {"confirmed": True} if value == first else value for value in before]


def test_the_table_screen_shows_the_menus_replies(phone, table):
    phone.shows(table.post("game", **SIEGE)).open("table").press("Open the menu")
    for item in ("Questions", "The Keep"):
        phone.press(item)
    phone.page.locator("#menu-panel .reply").get_by_text(table.post("ask", topic="keep")["text"]).wait_for()
