"""Past each limit comes a clear refusal, and the table goes on."""

import re
import socket
from contextlib import ExitStack

import pytest

from controller.web import limits
from tests.support.process import ROOT, connect_from, until

STATE = b"GET /api/state HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"


def connect(wired, address="127.0.0.1"):
    return connect_from(address, wired.web.port)


def reply_to(connection, request):
    connection.sendall(request)
    return read(connection)


def read(connection):
    return b"".join(iter(lambda: connection.recv(4096), b"")).decode()


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (b" " * (limits.BODY_BYTES + 1), 413, "larger than 64 KiB"),
        (b"[" * 17 + b"]" * 17, 422, "nested more than 16"),
        (b"[" * 60_000, 422, "nested more than 16"),
        (b'{"game": "castle-panic", "players": ["Ann"], "seed": NaN}', 422, "not finite"),
        (b'{"game": "castle-panic", "players": ["\\ud800"]}', 422, "half of a Unicode character"),
        (b'{"seed": ' + b"9" * 5000 + b"}", 422, "not JSON"),
        (b"\xff\xfe\xfd", 422, "not JSON"),
        (b"", 422, "body"),
        (b'{"game": "castle-panic", "players": [' + b'"A",' * 16 + b'"A"]}', 422, "at most 16"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_body_past_a_limit_is_refused(http, body, status, reason):
    reply = http.post("/api/game", content=body)
    assert reply.status_code == status and reason in reply.json()["reason"]


def test_a_body_with_no_stated_length_is_limited_too(http):
    assert http.post("/api/game", content=iter([b" " * 40_000] * 2)).status_code == 413


def test_a_body_is_read_as_json_however_it_was_saved_or_labeled(http):
    body = '{"game": "castle-panic",\r\n"players": ["Zoë"]}'.encode("utf-8-sig")
    assert http.post("/api/game", content=body, headers={"Content-Type": "text/plain"}).status_code == 200
    assert http.get("/api/table").json()["players"][0]["name"] == "Zoë"


def test_an_endless_head_is_refused(wired):
    with connect(wired) as connection:
        reply = reply_to(connection, b"GET / HTTP/1.1\r\nX: " + b"x" * limits.HEAD_BYTES)
    assert reply.startswith("HTTP/1.1 400") and "larger than 16 KiB" in reply


@pytest.mark.parametrize("packet", [500, 9_000, 1_000_000])
@pytest.mark.parametrize("size", [limits.HEAD_BYTES, limits.HEAD_BYTES + 1, 60_000, 600_000])
@pytest.mark.parametrize("padded", [b"localhost\r\nX: %s", b"%slocalhost"], ids=["value", "blanks"])
def test_the_limit_on_a_head_is_exact_however_it_is_split(wired, padded, size, packet):
    form = STATE.replace(b"localhost", padded)
    head = form % ((b"x" if b"X" in padded else b" ") * (size - len(form) + 2))
    with connect(wired) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for start in range(0, size, packet):
            connection.sendall(head[start : start + packet])
        reply = read(connection)
    fits = size <= limits.HEAD_BYTES
    assert reply.startswith("HTTP/1.1 200" if fits else "HTTP/1.1 400")
    assert ("larger than 16 KiB" in reply) != fits


def test_each_head_on_a_connection_is_measured_alone_and_without_its_body(wired):
    body = b"{}".ljust(40_000)
    first = b"POST /api/absent HTTP/1.1\r\nHost: localhost\r\nContent-Length: 40000\r\n\r\n" + body
    upgrade = (
        b"GET /mqtt HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nHost: localhost\r\nX: %s\r\n\r\n"
    )
    with connect(wired) as connection:
        reply = reply_to(connection, first * 2 + upgrade % (b"x" * 20_000))
    assert re.findall(r"HTTP/1.1 (\d+)", reply) == ["404", "404", "400"] and "larger than 16 KiB" in reply


def test_an_address_that_is_being_refused_takes_no_room_from_others(wired, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 20)
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 5)
    with ExitStack() as stack:
        crowd = [
            stack.enter_context(connect(wired, "127.0.0.2")) for _ in range(10 + limits.REFUSALS_PER_ADDRESS)
        ]
        assert reply_to(stack.enter_context(connect(wired, "127.0.0.3")), STATE).startswith("HTTP/1.1 200")
        assert read(crowd[-1]) == ""


def test_a_request_that_never_finishes_is_dropped(wired, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_SECONDS", 0.5)
    with connect(wired) as head:
        assert reply_to(head, b"GET / HT") == ""
    with connect(wired) as body:
        assert " 408 " in reply_to(
            body, b"POST /api/ask HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{"
        )


def test_connections_past_the_limit_are_told_and_room_returns(wired, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 5)

    def status():
        with connect(wired) as one_more:
            return reply_to(one_more, STATE)

    with ExitStack() as stack:
        for _ in range(5):
            stack.enter_context(connect(wired))
        assert "too many connections" in status()
    until(lambda: status().startswith("HTTP/1.1 200"))


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Host": "other.example", "Origin": "http://other.example"},
    ],
)
def test_another_sites_page_can_neither_act_nor_read(http, headers):
    before = http.get("/api/state").json()
    assert (
        http.post("/api/game", json={"game": "kastles", "players": ["A", "B"]}, headers=headers).status_code
        == 403
    )
    assert http.get("/api/state", headers=headers).status_code == 403
    assert http.get("/api/state", headers={"Origin": str(http.base_url).rstrip("/")}).json() == before


def test_wrong_codes_are_braked_whatever_address_the_caller_claims(http, wired, monkeypatch):
    monkeypatch.setattr(wired.web._site.code_checker, "_tries", {})
    guesses = ({"Authorization": f"Bearer G{n}", "X-Forwarded-For": f"192.0.2.{n}"} for n in range(21))
    *wrong, last = (http.get("/api/me", headers=headers) for headers in guesses)
    assert {reply.status_code for reply in wrong} == {401}
    assert last.status_code == 429 and int(last.headers["Retry-After"]) <= limits.WRONG_CODE_SECONDS


def test_the_manual_gives_each_limit():
    manual = (ROOT / "docs/limits.md").read_text()
    for name in filter(str.isupper, dir(limits)):
        value = getattr(limits, name)
        words = f"{value // 1024} KiB" if name.endswith("BYTES") else f"{value:g}"
        words = f"{value >> 20} MiB" if name.endswith("BYTES") and value >> 20 else words
        assert f" {words} " in manual, name
