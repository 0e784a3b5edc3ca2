from concurrent.futures import ThreadPoolExecutor

TROLL = {"kind": "troll", "arc": 1, "ring": "archer"}
GAME = {
    "game": "castle-panic",
    "players": ["Ann"],
    "position": {"hands": [["red-archer"] * 3], "monsters": [TROLL]},
}


def lay(http, key):
    return http.post(
        "/api/emulator/pads/play", json={"piece": "red-archer"}, headers={"Idempotency-Key": key}
    )


def test_a_repeated_request_acts_once_and_gets_the_same_reply_even_while_the_first_is_running(http):
    http.post("/api/game", json=GAME)
    with ThreadPoolExecutor() as threads:
        replies = list(threads.map(lambda _: lay(http, "one").json(), range(4)))
    assert [reply["view"]["monsters"][0]["health"] for reply in replies] == [2] * 4
    assert lay(http, "two").json()["view"]["monsters"][0]["health"] == 1


def test_a_kept_reply_goes_only_to_the_caller_who_earned_it(http):
    http.post("/api/game", json=GAME)
    headers = {"Idempotency-Key": "claim"}
    first, again = (http.post("/api/seats/1/claim", headers=headers).json() for _ in range(2))
    assert first["key"] == again["key"]
    assert (
        http.post("/api/seats/1/claim", headers=headers | {"Authorization": "Bearer other"}).status_code
        == 401
    )
