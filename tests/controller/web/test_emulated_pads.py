"""An emulated pad can be reached from anywhere, so it never counts as a press at the table."""

import pytest


def post(http, path, key=None, **body):
    reply = http.post(f"/api/{path}", json=body, headers={"Authorization": f"Bearer {key}"} if key else {})
    assert reply.status_code == 200, reply.text
    return reply.json()


def lay(http, *cards, key=None):
    return [post(http, "emulator/pads/play", key, piece=card) for card in cards][-1]


def select_release(http, send, key=None):
    """Opens Phones and earphones, and steps to the release of Ann's seat."""
    post(http, "command", key, command="menu")
    post(http, "menu", key, item="phones")
    items = [item["id"] for item in http.get("/api/table").json()["menu"]["items"]]
    for command in ["next"] * (items.index("release-1") + 1) + ["select"]:
        send(command)


@pytest.fixture
def keys(http):
    post(http, "game", game="citadels", players=["Ann", "Bo"], seed=1)
    return {seat: post(http, f"seats/{seat}/claim")["key"] for seat in (1, 2)}


@pytest.mark.parametrize("thief", [None, 2], ids=["the table code", "another seat"])
def test_command_cards_cannot_free_a_seat_though_the_same_presses_at_the_table_do(http, wired, keys, thief):
    select_release(http, lambda card: lay(http, card, key=keys.get(thief)), keys.get(thief))
    heard = http.get(
        "/api/speech", headers={"Authorization": f"Bearer {keys[thief]}"} if thief else {}
    ).json()
    assert "at the table" in " ".join(line["text"] for line in heard[-3:])
    assert http.post("/api/seats/1/claim").status_code == 409
    assert wired.table.identify(keys[1]).seat == 1

    select_release(http, lambda command: wired.table.press(command).result())
    assert wired.table.identify(keys[1]) is None


def test_the_undo_card_cannot_take_back_a_secret(http, wired, keys):
    state = http.get("/api/state", headers={"Authorization": f"Bearer {keys[1]}"}).json()
    picked = post(http, "answer", keys[1], option=state["prompt"]["options"][0]["id"])
    assert lay(http, "undo", key=keys[1]) == picked
    wired.table.press("undo").result()
    assert http.get("/api/table").json()["can"]["redo"]


def test_each_seat_has_a_pad_that_says_whose_piece_it_is(http):
    players = [{"name": name, "seat": "trusted"} for name in ("Ann", "Bo", "Cy", "Di")]
    position = {"characters": [[]] * 4, "calling": "assassin"}
    post(http, "game", game="citadels", players=players, chance={"cards": "table"}, position=position)
    assert http.get("/api/emulator/pads").json() == ["play", "look", "seat-1", "seat-2", "seat-3", "seat-4"]
    assert post(http, "emulator/pads/seat-3", piece="king")["view"]["shown"] == [[], [], ["king"], []]
    assert http.post("/api/emulator/pads/seat-5", json={"piece": "king"}).status_code == 404
