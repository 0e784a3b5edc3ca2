import socket
from types import SimpleNamespace

import psutil
import pytest
import segno

from controller.web import lan


@pytest.fixture
def interfaces(monkeypatch):
    def plug(down=(), **addresses):
        entries = {name: [SimpleNamespace(family=socket.AF_INET, address=a)] for name, a in addresses.items()}
        stats = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)

    return plug


def test_the_rooms_network_comes_first_and_containers_are_left_out(interfaces):
    interfaces(
        lo="127.0.0.1",
        docker0="172.17.0.1",
        wg0="10.8.0.2",
        usb0="169.254.3.4",
        eth0="10.0.0.5",
        wlan0="192.168.1.9",
        down=["eth0"],
    )
    hosts = ["192.168.1.9", "169.254.3.4", "10.8.0.2", "games.local"]
    assert lan.phone_urls("0.0.0.0", 80, "games.local") == [f"http://{host}:80/" for host in hosts]


def test_a_table_with_no_network_has_an_address_but_none_for_phones(interfaces):
    interfaces(lo="127.0.0.1", docker0="172.17.0.1")
    assert lan.phone_urls("::", 80, "games.local") == []
    assert lan.urls("::", 80) == ["http://127.0.0.1:80/"]


def test_a_server_on_one_address_offers_only_that():
    assert lan.urls("::1", 80) == ["http://[::1]:80/"]
    assert lan.phone_urls("::1", 80) == lan.phone_urls("127.0.1.1", 80) == []
    assert lan.phone_urls("192.0.2.9", 80) == ["http://192.0.2.9:80/"]


def test_the_terminal_code_draws_every_module_of_the_address():
    url = "http://192.168.1.9:8080/"
    lines = lan.terminal_qr(url).splitlines()
    dark = [[int(sign not in "█" + half) for sign in line] for line in lines for half in "▀▄"]
    assert [row[2:-2] for row in dark[2:-3]] == [list(row) for row in segno.make_qr(url).matrix]
