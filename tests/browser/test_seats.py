"""The ordinary evenings that must not lock anyone out."""

from tests.browser.scenes import SIEGE
from tests.support.browser import Narration
from tests.support.process import until

KASTLES = {
    "game": "kastles",
    "players": ["Ann", "Bo"],
    "seed": 1,
    "position": {"hands": [["gunpowder", "moat"], ["spy", "boat"]]},
}


def claimed(table):
    return [player["claimed"] for player in table.get("table")["players"]]


def key_of(phone):
    return {"Authorization": f"Bearer {phone.seat_key()}"}


def hand(phone):
    return phone.values("data-card", ".own-hand")


def test_a_phone_sits_down_again_in_a_resumed_game_and_shows_each_games_hand(phone, table):
    phone.shows(table.post("game", **KASTLES)).sit_as("Bo")
    number = table.get("table")["number"]
    for players in (["Cy", "Di", "Ed", "Flo"], ["Ed", "Flo"], ["Di", "Ed", "Flo"]):
        phone.shows(table.post("game", game="citadels", players=players, seed=1)).sit_as("Flo")
        view = table.http.get("/api/state", headers=key_of(phone)).json()["view"]
        assert hand(phone) == view["hands"][-1] != []
    phone.open("saves").tap(f"[data-save='{number}'] button")
    assert "will be kept" in phone.texts(".sheet")[0]
    phone.press("Yes, change games")
    phone.wait("main.play [data-card=spy]")
    assert (phone.texts(".seated"), hand(phone)) == (["Bo's seat"], ["spy", "boat"])


def test_sitting_asks_first_and_leaving_frees_the_seat(phone, table):
    phone.shows(table.post("game", **SIEGE)).open("table").press("Sit as Ann")
    phone.press("Cancel")
    assert (claimed(table), phone.texts(":focus")) == ([False, False], ["Sit as Ann"])
    phone.sit_as("Ann").open("table").press("Leave seat")
    phone.press("Yes, leave")
    phone.wait("header:not(:has(.seated), [inert])")
    assert (claimed(table), phone.posts("seats/1/release")) == ([False, False], 1)


def test_a_claim_whose_reply_is_lost_keeps_the_seat_and_another_tab_shares_it(phone, table):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    phone.shows(table.post("game", **SIEGE)).sit_as("Bo")
    old_tab = phone.context.new_page()
    phone.page.route("**/claim", lose_the_reply)
    try:
        old_tab.goto(phone.url)
        old_tab.get_by_text("Bo's seat", exact=True).wait_for()
        phone.shows(table.post("game", **KASTLES)).sit_as("Ann")
        old_tab.locator("[data-card=moat]").wait_for()
    finally:
        phone.page.unroute("**/claim")
        old_tab.close()
    phone.page.reload()
    phone.wait("[data-card=moat]")


def test_a_new_phone_gets_a_dead_phones_seat_only_when_the_table_agrees(phone, pick_up, table):
    state = table.post("game", **KASTLES)
    old, new = phone.shows(state).sit_as("Ann"), pick_up().shows(state)
    for reply, outcome in (("back", ".problem"), ("select", "[data-card=moat]")):
        new.tap(".waiting button")
        new.press("Ask the table")
        new.page.get_by_text("The table is asking").wait_for()
        assert (hand(new), hand(old)) == ([], ["gunpowder", "moat"])
        table.type(reply)
        new.wait(outcome)
    old.wait("main:not(:has([data-card]))")
    assert "no longer has Ann's seat" in " ".join(old.texts("#announcer p"))


def test_a_shared_phone_covers_one_hand_before_it_shows_the_next(phone, table):
    phone.shows(table.post("game", **KASTLES)).sit_as("Ann").sit_as("Bo")
    assert hand(phone) == ["gunpowder", "moat"]
    anns = Narration(table, phone.seat_key())
    phone.choose("moat")
    phone.wait("main:not(:has([data-card=moat]))")
    phone.choose("done")
    phone.wait("main:not(.loading) .cover")
    secrets = set(anns.lines) - {line["text"] for line in table.get("speech")}
    assert secrets and phone.texts(".cover p") == ["Pass the phone to Bo"]
    for screen in ("log", "ask", "play"):
        page = phone.open(screen).texts("body")[0]
        assert [secret for secret in secrets if secret in page] == phone.values("data-card") == [], screen
    phone.press("I am Bo")
    phone.wait("[data-card=spy]")
    assert phone.values("data-card") == hand(phone) and hand(phone)[:2] == ["spy", "boat"]
    briefing = table.http.post("/api/ask", json={"topic": "briefing"}, headers=key_of(phone)).json()["text"]
    phone.until("(words) => document.getElementById('announcer').textContent.includes(words)", briefing)


def test_a_hand_covered_while_the_phone_catches_up_can_be_shown_again(phone, table):
    phone.shows(table.post("game", **KASTLES)).sit_as("Ann").sit_as("Bo")
    held = []
    phone.page.route("**/api/speech", lambda route: held.append(route), times=1)
    phone.page.evaluate("import('/static/js/feed.js').then(({ catchUp }) => { catchUp() })")
    until(lambda: phone.texts("h1") and held)
    phone.press("Cover")
    held[0].continue_()
    phone.press("I am Ann")
    phone.wait("main.live [data-card=moat]")
