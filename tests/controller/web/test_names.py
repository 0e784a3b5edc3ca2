"""The names by which a table may be opened, and the one that it gives."""

import socket
from contextlib import closing
from unittest.mock import Mock

import httpx
import pytest

from controller.mqtt.address import BrokerAddress
from controller.table.api import TableApi
from controller.web import lan, server
from controller.web.connections import listen
from controller.web.server import WebServer


@pytest.fixture
def avahi(tmp_path, monkeypatch):
    """Sets what `busctl` prints. The real Avahi needs root, and would announce itself on the network."""
    monkeypatch.setenv("PATH", str(tmp_path))

    def answers(script):
        (tmp_path / "busctl").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "busctl").chmod(0o755)

    return answers


@pytest.fixture
def web(request, monkeypatch, avahi):
    """It believes that it serves a network, but listens on loopback."""
    monkeypatch.setattr(socket, "gethostname", lambda: getattr(request, "param", "Games"))
    monkeypatch.setattr(server, "listen", lambda _, port: listen("127.0.0.1", port))
    monkeypatch.setattr(lan, "lan_addresses", lambda: ["192.0.2.9"])
    broker = BrokerAddress("127.0.0.1", 0)
    with closing(
        WebServer(Mock(TableApi), host="", port=0, broker=broker, table_name="den", health=dict)
    ) as web:
        web.start()
        web.host = "0.0.0.0"
        yield web


def get(web, path="health", **headers):
    return httpx.get(f"http://127.0.0.1:{web.port}/api/{path}", headers=headers, trust_env=False)


def admitted(web, *names):
    return [name for name in names if get(web, Host=f"{name}:{web.port}").status_code == 200]


@pytest.mark.parametrize("web", ["Games", "games-1"], indirect=True)
def test_a_name_that_avahi_could_choose_works_at_once_and_no_other_does(web):
    ours = ["games-2.local", "GAMES-13.local."]
    others = ["games-2.local.example", "games-2.example", "mygames-2.local", "games-x.local", "games-2xlocal"]
    assert admitted(web, *ours, *others) == ours
    assert get(web, Host="games-3.local", Origin="http://games-3.local").status_code == 200
    assert get(web, Host="games-3.local", Origin="http://games-2.local").status_code == 403


def test_the_table_gives_and_takes_the_name_that_avahi_has_now(web, avahi):
    for name in ("den.local", "games-2.local"):
        avahi(f"echo 's \"{name}\"'")
        web.follow_name()
        assert get(web).json()["urls"] == [f"http://{host}:{web.port}/" for host in ("192.0.2.9", name)]
        assert admitted(web, name) == [name]
    assert admitted(web, "den.local") == []


@pytest.mark.parametrize("script", [None, "echo 'Call failed' >&2; exit 1", "echo 's \"a/b\"'"])
def test_without_avahi_no_name_is_given(web, avahi, script):
    if script:
        avahi(script)
    web.follow_name()
    assert web.phone_urls() == [f"http://192.0.2.9:{web.port}/"]


def test_the_qr_code_never_leads_a_phone_to_itself(web, monkeypatch):
    for host in ("localhost", "127.0.0.1", "0.0.0.0", "[::1]"):
        assert get(web, "qr.svg", Host=host).content == lan.svg_qr(f"http://192.0.2.9:{web.port}/")
    assert get(web, "qr.svg", Host="games-2.local").content == lan.svg_qr("http://games-2.local/")
    monkeypatch.setattr(lan, "lan_addresses", list)
    picture = get(web, "qr.svg")
    assert picture.headers["content-type"] == "image/svg+xml" and "Phones cannot reach" in picture.text
    assert get(web).json()["urls"] == []
