"""The WebSocket at /mqtt. Mosquitto is open to all here, so only the relay stands in a phone's way."""

import socket
from contextlib import ExitStack, closing
from dataclasses import replace
from unittest.mock import Mock

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from controller.mqtt.broker import EmbeddedBroker
from controller.mqtt.hardened import MAX_CLIENTS
from controller.mqtt.publisher import Publisher
from controller.table.api import TableApi
from controller.web import limits
from controller.web.packets import packet, text
from controller.web.server import WebServer
from tests.controller.mqtt import wire
from tests.controller.mqtt.wire import ACCEPTED, PING, PONG, Wire, game
from tests.support.mosquitto import HOST, PATIENCE, Mosquitto, Subscriber, eventually
from tests.support.process import connect_from

STATE = "tablecrier/v1/den/state"
GRANTED, REFUSED = b"\x90\x03\x00\x01\x00", b"\x90\x03\x00\x01\x80"


class Club:
    """A broker, with a table called den that publishes to it and relays it."""

    def __init__(self, stack, address):
        self.stack, self.address = stack, address
        self.table = self.add_table("den")
        self.web = self.start(
            WebServer(Mock(TableApi), host=HOST, port=0, broker=address, table_name="den", health=dict)
        )

    def start(self, part):
        self.stack.enter_context(closing(part)).start()
        return part

    def add_table(self, name):
        table = self.start(Publisher(self.address, name, lambda _: None))
        table.on_state(game(1))
        return table

    def phone(self, topic="tablecrier/v1/#"):
        return Subscriber(self.web.port, topic, relay=True)

    def socket(self, **options):
        return connect(f"ws://{HOST}:{self.web.port}/mqtt", subprotocols=["mqtt"], proxy=None, **options)

    def watching(self):
        return int(self.web.health().detail.rstrip(".").rpartition(" ")[2])


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    with ExitStack() as stack:
        yield Club(stack, stack.enter_context(Mosquitto(tmp_path_factory.mktemp("broker"))).address)


@pytest.fixture(scope="module")
def home():
    with ExitStack() as stack:
        broker = stack.enter_context(closing(EmbeddedBroker()))
        broker.start()
        yield Club(stack, broker.address)


@pytest.fixture(params=["home", "club"])
def either(request):
    return request.getfixturevalue(request.param)


def ask(phone, data):
    phone.send(data)
    return phone.recv(PATIENCE)


def farewell(phone):
    with pytest.raises(ConnectionClosed) as caught:
        while True:
            phone.recv(PATIENCE)
    return caught.value.rcvd.code, caught.value.rcvd.reason


def assert_nothing_forged(place):
    eventually(lambda: place.watching() == 0)
    with Subscriber(place.address.port) as witness:
        witness.wait(lambda: witness.values("state"))
        assert "forged" not in witness.values("state")


def test_a_phone_follows_the_game_however_large_its_state(either):
    with either.phone() as phone:
        either.table.on_state(large := game(2, board="x" * 200_000))
        either.table.on_speech({"id": 7, "text": "Bo's turn."})
        phone.wait_for("speech", {"id": 7, "text": "Bo's turn."})
        phone.wait_for("state", large)
        phone.wait_for("status", "online")
    either.table.on_state(game(1))


def test_one_relay_shows_every_table_on_the_broker(club):
    club.add_table("attic")
    with club.phone("tablecrier/v1/+/status") as overview:
        overview.wait_for("attic/status", "online")
        overview.wait_for("den/status", "online")


@pytest.mark.parametrize("qos", [0, 1, 2])
def test_a_phone_cannot_publish(either, qos):
    with either.socket() as phone:
        assert ask(phone, wire.connect()) == ACCEPTED
        phone.send(PING + wire.publish(STATE, b"forged", qos))
        assert farewell(phone) == (1008, "Phones may only subscribe. Actions go by HTTP.")
    assert_nothing_forged(either)


def test_a_phone_leaves_no_will(either):
    with either.socket() as phone:
        assert ask(phone, wire.connect(will=(STATE, "forged"))) == ACCEPTED
    assert_nothing_forged(either)


def test_a_phone_cannot_take_a_client_id(club):
    with Wire(club.address.port) as owner, club.socket() as phone:
        assert owner.ask(wire.connect("controller")) == ACCEPTED
        assert ask(phone, wire.connect("controller", clean=False)) == ACCEPTED
        assert owner.ask(PING) == PONG


def test_a_phone_sees_nothing_else_that_the_broker_carries(club):
    with Wire(club.address.port) as house:
        house.ask(wire.connect())
        house.ask(wire.publish("home/front/door", b"unlocked", qos=1))
    for wide in ("#", "+/+/#"):
        with club.phone(wide) as phone:
            club.table.on_speech({"id": 1, "text": wide})
            phone.wait_for("speech", {"id": 1, "text": wide})
        assert {topic[:14] for topic, *_ in phone.messages} == {"tablecrier/v1/"}
    with club.socket() as phone:
        ask(phone, wire.connect())
        for outside in ("home/#", "$SYS/#", "$share/all/#", "+/front/door", "tablecrier/v2/#"):
            assert ask(phone, wire.subscribe(outside)) == REFUSED


def test_subscriptions_are_limited_and_unsubscribing_makes_room(either):
    filters = [f"tablecrier/v1/{number}" for number in range(limits.SUBSCRIPTIONS)]
    with either.socket() as phone:
        ask(phone, wire.connect())
        assert ask(phone, wire.subscribe(*filters)).endswith(bytes(len(filters)))
        assert ask(phone, wire.subscribe("tablecrier/v1/more")) == REFUSED
        assert ask(phone, packet(0xA2, b"\x00\x02" + text(filters[0]))) == b"\xb0\x02\x00\x02"
        assert ask(phone, wire.subscribe("tablecrier/v1/more")) == GRANTED


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        (wire.publish(STATE, b"forged"), "The first packet must be CONNECT."),
        (wire.connect() * 2, "Phones may only subscribe. Actions go by HTTP."),
        (wire.connect(version=5), "The relay speaks MQTT 3.1.1."),
        (wire.connect() + packet(0x82, b"\x00\x01\x00\x09short"), "That is not a well-formed MQTT packet."),
        (b"\x10\xff\xff\xff\x7f", "A packet may hold 4096 bytes at most."),
        ("hello", "MQTT goes in binary messages, not text."),
    ],
)
def test_anything_else_ends_the_connection_with_a_reason(club, message, reason, caplog):
    with club.socket() as phone:
        phone.send(message)
        assert farewell(phone) == (1008, reason)
    assert caplog.text == ""


def test_another_sites_page_cannot_open_the_relay(club):
    with club.socket(origin=f"http://{HOST}:{club.web.port}") as ours:
        assert ask(ours, wire.connect()) == ACCEPTED
    with pytest.raises(InvalidStatus, match="403"):
        club.socket(origin="http://elsewhere.example")


def test_a_phone_that_never_logs_in_is_dropped(club, monkeypatch):
    monkeypatch.setattr(limits, "STALL_SECONDS", 0.05)
    with club.socket() as phone:
        assert farewell(phone)[0] == 1013


def test_phones_past_the_limit_are_told_to_try_later(club, monkeypatch):
    eventually(lambda: club.watching() == 0)
    monkeypatch.setattr(limits, "RELAYS", 1)
    with club.phone(), club.socket() as extra:
        assert farewell(extra)[0] == 1013


def test_one_address_gets_room_for_a_household_and_cannot_keep_other_phones_out(home, stack):
    def phone_at(address):
        return stack.enter_context(home.socket(sock=connect_from(address, home.web.port)))

    for _ in range(limits.RELAYS_PER_ADDRESS):
        last = phone_at("127.0.0.2")
        assert ask(last, wire.connect()) == ACCEPTED
    for _ in range(limits.RELAYS - limits.RELAYS_PER_ADDRESS):
        assert farewell(phone_at("127.0.0.2")) == (1013, "50 phones at this address are watching already.")
    assert ask(phone_at("127.0.0.3"), wire.connect()) == ACCEPTED
    last.close()
    eventually(lambda: home.watching() == limits.RELAYS_PER_ADDRESS)
    assert ask(phone_at("127.0.0.2"), wire.connect()) == ACCEPTED


def test_a_full_relay_leaves_the_embedded_broker_room_for_the_table():
    assert limits.RELAYS < MAX_CLIENTS


def test_a_phone_that_stops_reading_is_dropped_while_the_others_carry_on(club, monkeypatch):
    eventually(lambda: club.watching() == 0)
    narrow = socket.create_connection((HOST, club.web.port))
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
    with (
        Subscriber(club.address.port) as awake,
        club.socket(sock=narrow, max_queue=1, close_timeout=0) as asleep,
    ):
        ask(asleep, wire.connect())
        ask(asleep, wire.subscribe(STATE))
        monkeypatch.setattr(limits, "STALL_SECONDS", 0.2)
        for revision in range(12):
            club.table.on_state(state := game(revision, board="x" * 200_000))
            awake.wait_for("state", state)
        eventually(lambda: club.watching() == 0)
    club.table.on_state(game(1))


def test_a_phone_is_told_when_the_broker_goes_and_gets_in_when_it_is_back(tmp_path, stack, monkeypatch):
    broker = stack.enter_context(Mosquitto(tmp_path))
    club = Club(stack, broker.address)
    with club.socket() as phone:
        ask(phone, wire.connect())
        broker.stop()
        assert farewell(phone)[0] == 1013
    with club.socket() as phone:
        assert ask(phone, wire.connect()) == b"\x20\x02\x00\x03"  # server unavailable
    broker.start().stall()
    with monkeypatch.context() as hurry, club.socket() as phone:
        hurry.setattr(limits, "STALL_SECONDS", 0.1)
        phone.send(wire.connect())
        assert farewell(phone)[0] == 1013
    broker.resume()
    with club.phone() as phone:
        phone.wait_for("state", game(1))


def test_a_phone_needs_no_login_for_a_broker_with_a_password_and_tls(tmp_path, stack, monkeypatch):
    broker = stack.enter_context(Mosquitto(tmp_path, login=("club", "sésame"), tls=True))
    monkeypatch.setenv("SSL_CERT_FILE", str(broker.certificate))
    with Club(stack, replace(broker.address)).phone() as phone:
        phone.wait_for("state", game(1))


def test_closing_the_server_lets_its_phones_go(club, stack, caplog):
    other = Club(stack, club.address)
    with other.socket() as phone:
        ask(phone, wire.connect())
        other.web.close()
        assert farewell(phone)[0] == 1012
    assert not other.web.health().ok
    assert caplog.text == ""


def test_the_relay_sends_no_websocket_ping_since_pahos_answer_would_end_the_connection(club):
    assert club.web._server.config.ws_ping_interval is None
