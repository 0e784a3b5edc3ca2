"""From a first look at the page to a first move."""

from urllib.parse import unquote

from tests.browser.scenes import SIEGE
from tests.support.browser import Phone
from tests.support.process import CODE


def put_the_game_away(table):
    table.post("game", **SIEGE)
    table.post("command", command="menu")
    for item in ("game", "end", "yes"):
        table.post("menu", item=item)
    assert table.get("state")["game"] is None


def test_a_newcomer_watches_joins_starts_a_game_lays_a_piece_and_undoes_it(browser, table):
    put_the_game_away(table)
    with Phone(browser, table.url, path="") as phone:
        page = phone.page
        phone.wait("#welcome-panel")
        phone.press("Enter code")
        page.get_by_label("Table code").fill("WRONG")
        phone.press("Join")
        phone.wait(".problem")
        assert "not this table's code" in phone.texts(".problem")[0]
        assert phone.axe() == []
        page.get_by_label("Table code").fill(f" {CODE} ")
        phone.press("Join")

        page.get_by_role("link", name="Start a game").click()
        page.get_by_label("Castle Panic").check()
        page.get_by_label("Name of player 1").fill("Ann")
        page.get_by_label("Who plays seat 2").select_option("The computer")
        page.get_by_text("Another mix").click()
        page.locator("input[name=cards][value=table]").check()
        page.get_by_text("Optional rules").click()
        page.get_by_label("The King's Tower").check()
        phone.press("Start the game")
        phone.wait(".problem")
        assert "needs My Home Is My Castle" in phone.texts(".problem")[0]
        page.get_by_label("My Home Is My Castle").check()
        phone.press("Start the game")
        phone.wait("main.play .board .crown")
        assert [player["seat"] for player in table.get("table")["players"]] == ["tracked", "computer"]

        while (state := table.get("state"))["prompt"]["kind"] != "card":
            phone.shows(state).choose(state["prompt"]["options"][0]["id"])
            phone.wait(f"main:not([data-revision='{state['revision']}'])")
        page.get_by_label("Piece", exact=True).select_option("barbarian")
        phone.press("Lay on play")
        phone.wait("[data-card=barbarian]")
        assert table.get("state")["view"]["hands"][0] == ["barbarian"]
        phone.press("Undo")
        phone.wait("main:not(:has([data-card=barbarian]))")
        assert table.get("state")["view"]["hands"][0] == []


def test_the_invitation_gives_only_an_address_that_a_phone_can_use(browser, table):
    with Phone(browser, table.url) as phone:
        phone.open("table").page.get_by_text("Phones cannot reach this table").wait_for()
        assert phone.texts(".qr") == []
        health = table.get("health") | {"urls": ["http://192.0.2.9:8080/"]}
        phone.page.route("**/api/health", lambda route: route.fulfill(json=health))
        phone.open("play").open("table").until("document.querySelector('.qr')?.naturalWidth > 0")
        assert phone.texts("#join-panel strong") == ["192.0.2.9:8080"]

        # This table listens on loopback alone, so the request is given that address as its host.
        asked = []

        def from_afar(route):
            asked.append(route.request.headers["authorization"])
            headers = {"Authorization": asked[-1], "Host": "192.0.2.9:8080"}
            route.fulfill(json=table.http.get("/api/invitation", headers=headers).json())

        phone.page.route("**/api/invitation", from_afar)
        assert CODE not in phone.page.content()
        phone.press("Show the code, so a friend can play")
        phone.until("document.querySelector('.sheet .qr')?.naturalWidth > 0")
        assert f"http://192.0.2.9:8080/#code={CODE}" in unquote(phone.values("src", ".sheet")[0])
        assert (len(asked), phone.axe()) == (1, [])


def test_the_code_of_a_scanned_link_is_used_and_leaves_the_address(phone, table):
    phone.page.evaluate(f"location.hash = 'code={CODE}'")
    phone.page.locator("#announcer").get_by_text("Code accepted").first.wait_for(state="attached")
    phone.until("location.hash === ''")
