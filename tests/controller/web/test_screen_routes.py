"""The routes behind the phone's screens."""

import pytest

from tests.browser.scenes import ENDINGS, SIEGE
from tests.support.process import CODE

KEY = "k" * 32


@pytest.fixture
def post(http):
    def send(path, status=200, key=CODE, **body):
        reply = http.post(f"/api/{path}", json=body, headers={"Authorization": f"Bearer {key}"})
        assert reply.status_code == status, reply.text
        return reply.json()

    return send


@pytest.fixture
def get(http):
    return lambda path, key=CODE: http.get(f"/api/{path}", headers={"Authorization": f"Bearer {key}"})


def test_a_seat_is_released_by_its_own_key_alone(post, get):
    post("game", **SIEGE)
    ann, bo = (post(f"seats/{n}/claim")["key"] for n in (1, 2))
    for other in (bo, CODE):
        post("seats/1/release", 403, other)
    post("seats/1/release", key=ann)
    assert [get("me", key).status_code for key in (ann, bo)] == [401, 200]
    assert [player["claimed"] for player in get("table").json()["players"]] == [False, True]
    assert "Ann's seat is released" in get("speech").text


def test_a_claim_with_a_key_of_the_callers_own_can_be_repeated(http, post, get):
    post("game", **SIEGE)
    claims = [(1, KEY), (1, KEY), (2, KEY), (1, "j" * 32), (2, "short")]
    replies = [http.post(f"/api/seats/{seat}/claim", json={"key": key}) for seat, key in claims]
    assert [reply.status_code for reply in replies] == [200, 200, 422, 409, 422]
    assert get("me", KEY).json() == {"seat": 1}


def test_saves_come_last_played_first_and_one_is_resumed_with_its_keys(post, get):
    post("game", **SIEGE)
    key, first = post("seats/2/claim")["key"], get("table").json()["number"]
    post("answer", option="done")
    for players in (["Cy", "Di"], ["Ed", "Flo"]):
        post("game", game="kastles", players=players)
    assert get("me", key).status_code == 401
    post(f"saves/{first}/resume")
    post("saves/99999/resume", 409)
    saves = get("saves").json()[:3]
    assert [(save["number"] - first, save["open"]) for save in saves] == [(0, True), (2, False), (1, False)]
    assert [saves[0][name] for name in ("game", "turn", "seat", "finished")] == [
        "engines-of-war",
        2,
        2,
        False,
    ]
    assert saves[1]["players"] == [{"name": name, "seat": "tracked"} for name in ("Ed", "Flo")]
    assert get("me", key).json() == {"seat": 2}


def test_marks_show_what_the_move_then_does_and_what_a_card_reaches(post, get):
    before = post("game", **SIEGE | {"position": SIEGE["position"] | {"fortified": []}})
    marks = get("marks").json()
    assert marks["threats"] == {"monster-m7": "attacker", "wall-5": "sure"}
    assert marks["targets"]["red-knight"] == ["monster-m1"] and "red-swordsman" not in marks["targets"]
    after = post("answer", option="done")
    assert 5 in before["view"]["walls"] and 5 not in after["view"]["walls"]
    assert get("marks").json()["revision"] == after["revision"]


@pytest.mark.parametrize("game", ["citadels", "kids-citadels", "castle-panic"])
def test_the_lines_of_a_score_add_up_to_it(post, get, wired, game):
    state = post("game", **ENDINGS[game])
    table = wired.table
    while not state["result"]:
        table.enter(table.suggestion()[0]).result()
        state = get("state").json()
    marks = get("marks").json()
    assert marks["ending"] and any(state["result"]["scores"])
    assert [sum(line["points"] for line in lines) for lines in marks["scores"]] == state["result"]["scores"]


def test_a_look_tells_a_seat_of_its_own_card_and_nobody_else(post):
    post("game", game="kastles", players=["Ann", "Bo"], position={"hands": [["gunpowder"], ["spy"]]})
    ann, bo = (post(f"seats/{n}/claim")["key"] for n in (1, 2))
    assert post("look", key=ann, piece="gunpowder")["text"].startswith("Gunpowder")
    for key in (bo, CODE):
        assert post("look", key=key, piece="gunpowder") == post("look", key=key, piece="dragon")
    assert "no piece 'teapot'" in post("look", 422, piece="teapot")["reason"]


def test_a_correction_starts_at_a_piece_and_the_room_hears_no_menu(post, get):
    before = post("game", **SIEGE)
    post("correct", 409, answers=["monster", "m2", "health"])  # a Goblin has only one
    post("correct", 409, answers=["wall", "3"], revision=before["revision"] - 1)
    assert get("state").json() == before
    heard = get("speech").json()[-1]["id"]
    state = post("correct", answers=["monster", "m1", "health", "1"])
    assert (state["view"]["monsters"][0]["health"], state["prompt"]["kind"]) == (1, "action")
    assert "Which" not in get(f"speech?after={heard}").text


def test_tagging_is_started_at_a_piece_counted_and_mended(post, get):
    def tagged():
        checklist = get("tags?game=castle-panic").json()
        return checklist["tagged"], {each["id"] for each in checklist["pieces"] if each["tagged"]}

    post("game", **SIEGE)
    post("tags/start", game="castle-panic", piece="brick")
    post("emulator/pads/play", uid="04A1B2C3D4E580")
    assert (tagged(), get("tags?game=castle-panic").json()["next"]) == ((1, {"brick"}), "brick")
    post("game", game="kastles", players=["Ann", "Bo"])
    post("tags/forget", 409, game="castle-panic", piece="brick")
    post("game", **SIEGE)
    post("tags/forget", game="castle-panic", piece="brick")
    assert tagged() == (0, set())


def test_box_values_are_taken_whole_or_not_at_all(post, get):
    def values():
        return next(game for game in get("games").json() if game["id"] == "kastles")["box_values"]

    first, second, *_ = before = values()
    reasons = post("box", 422, game="kastles", values={first["key"]: first["max"], second["key"]: -1, "x": 1})
    assert len(reasons["reasons"]) == 2 and values() == before
    post("box", game="kastles", values={first["key"]: first["max"]})
    assert values()[0] == first | {"value": first["max"], "confirmed": True}


def test_a_seats_verbosity_is_its_own(post, get):
    post("game", **SIEGE | {"players": ["Gus", "Hal"]})
    key = post("seats/1/claim")["key"]
    post("settings", key=key, verbosity="brief")
    assert [get("settings", each).json()["verbosity"] for each in (key, CODE)] == ["brief", "normal"]


def test_only_the_code_gets_an_invitation_that_holds_it(http, post):
    post("game", **SIEGE)
    key, host = post("seats/1/claim")["key"], {"Host": "192.0.2.9:8080"}
    assert http.get("/api/invitation", headers=host).json()["url"] == f"http://192.0.2.9:8080/#code={CODE}"
    for token, status in ((key, 403), ("WRONG", 401)):
        assert (
            http.get("/api/invitation", headers=host | {"Authorization": f"Bearer {token}"}).status_code
            == status
        )
    assert http.get("/api/invitation").status_code == 409  # it listens on loopback alone
