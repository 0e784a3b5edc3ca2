"""The embedded broker, with a test for each fault of amqtt's that it mends."""

import logging
import socket
import time
from contextlib import ExitStack, closing

import pytest
from paho.mqtt import publish

from controller.mqtt import hardened
from controller.mqtt.broker import EmbeddedBroker
from engines.core.errors import InvalidError
from tests.controller.mqtt import wire
from tests.controller.mqtt.wire import ACCEPTED, PING, PONG, Wire, game
from tests.support.mosquitto import Subscriber

STATE = "tablecrier/v1/den/state"


@pytest.fixture
def port(embedded):
    return embedded.address.port


@pytest.fixture
def table(embedded, publish_to):
    return publish_to(embedded.address)


@pytest.fixture
def phone(port, table):
    table.on_state(game(1))
    with Subscriber(port) as subscriber:
        subscriber.wait_for("state", game(1))
        yield subscriber


def assert_undisturbed(port, table, phone):
    with Subscriber(port) as late:
        late.wait(lambda: late.values("state"))
        table.on_state(game(2))
        for subscriber in (phone, late):
            subscriber.wait_for("state", game(2))
            assert "forged" not in subscriber.values("state")
            assert set(subscriber.values("status")) == {"online"}


def test_it_listens_on_loopback_with_a_fresh_password_each_time(embedded):
    with closing(EmbeddedBroker()) as other:
        other.start()
        assert other.address.password != embedded.address.password
    assert str(embedded.address) == f"mqtt://127.0.0.1:{embedded.address.port}"
    assert (embedded.health().ok, other.health().ok) == (True, False)


def test_a_busy_port_is_explained(port):
    with pytest.raises(InvalidError, match=f"cannot use port {port}.*--mqtt-port"):
        EmbeddedBroker(port).start()


@pytest.mark.parametrize("login", [None, ("controller", "")])
def test_a_client_without_the_password_cannot_publish(port, table, phone, login):
    with Wire(port) as stranger:
        assert stranger.ask(wire.connect(login=login)) == ACCEPTED
        stranger.ask(wire.publish(STATE, b"forged", qos=1))
    assert_undisturbed(port, table, phone)


def test_a_newcomer_is_not_sent_what_others_subscribed_to(port, phone):
    with Wire(port) as newcomer:
        assert newcomer.ask(wire.connect()) == ACCEPTED
        assert newcomer.ask(wire.subscribe("other")) == b"\x90\x03\x00\x01\x00"
        assert newcomer.ask(PING) == PONG


def test_a_will_is_no_way_to_publish(port, table, phone):
    with Wire(port) as stranger:
        assert stranger.ask(wire.connect(will=(STATE, "forged"))) == ACCEPTED
        assert stranger.ask(PING) == PONG
    assert_undisturbed(port, table, phone)


def test_a_refused_login_does_not_cut_off_the_client_with_that_id(port, table):
    with Wire(port) as first, Wire(port) as second:
        first.ask(wire.connect("same"))
        first.ask(wire.subscribe("tablecrier/v1/den/speech"))
        assert second.ask(wire.connect("same", login=("controller", "guess"))) == b"\x20\x02\x00\x05"
        table.on_speech({"id": 1, "text": "Still here."})
        assert b"Still here." in first.ask(b"")


@pytest.mark.parametrize("clean", [True, False])
def test_taking_the_controllers_client_id_gains_nothing(port, table, phone, notices, clean):
    with Wire(port) as stranger:
        assert stranger.ask(wire.connect(table._client._client_id.decode(), clean=clean)) == ACCEPTED
        stranger.ask(wire.publish(STATE, b"forged", qos=1))
    assert_undisturbed(port, table, phone)
    assert notices == []


def test_a_controller_that_falls_silent_is_dropped_and_its_will_is_sent(embedded, port):
    login = (embedded.address.username, embedded.address.password)
    with Subscriber(port) as phone, Wire(port) as silent:
        silent.ask(wire.connect(keep_alive=1, login=login, will=("tablecrier/v1/den/status", "offline")))
        assert silent.rest() == b""
        phone.wait_for("status", "offline")


def test_a_client_that_keeps_talking_outlasts_its_keep_alive(port):
    with Wire(port) as talker:
        talker.ask(wire.connect(keep_alive=1))
        for _ in range(8):
            time.sleep(0.21)
            assert talker.ask(PING) == PONG


@pytest.mark.parametrize("qos", [0, 1])
def test_the_controller_can_retain_at_either_quality(embedded, port, phone, qos):
    login = {"username": embedded.address.username, "password": embedded.address.password}
    publish.single(STATE, "new", qos, retain=True, hostname="127.0.0.1", port=port, auth=login)
    phone.wait_for("state", "new")
    with Subscriber(port) as late:
        late.wait_for("state", "new")


def test_a_socket_that_never_logs_in_does_not_hold_up_shutdown(embedded, port, caplog):
    with Wire(port) as mute, Wire(port) as talker:
        talker.ask(wire.connect())
        embedded.close()
        assert not embedded.health().ok
        assert mute.rest() == talker.rest() == b""
    assert caplog.text == ""


def test_a_socket_that_never_logs_in_is_dropped(port, monkeypatch):
    monkeypatch.setattr(hardened, "CONNECT_SECONDS", 0.05)
    with Wire(port) as mute:
        assert mute.rest() == b""


@pytest.mark.parametrize(
    "rubbish",
    [
        b"GET / HTTP/1.1\r\n\r\n",
        b"\x10\xff\xff\xff\xff\xff",
        wire.connect(version=5),
        wire.connect() + b"\x30\xff\xff\xff\x7f\x00\x01a",  # promises 256 MB
    ],
)
def test_rubbish_costs_only_its_sender_the_connection(port, table, phone, rubbish, caplog, monkeypatch):
    monkeypatch.setattr(hardened, "CONNECT_SECONDS", 0.2)
    with Wire(port) as sender:
        sender.send(rubbish)
        sender.rest()
    monkeypatch.undo()
    assert_undisturbed(port, table, phone)
    assert caplog.text == ""


def test_a_client_that_stops_reading_is_dropped_and_others_carry_on(port, table, phone):
    with Wire(port) as asleep:
        asleep._socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)
        asleep.ask(wire.connect())
        asleep.ask(wire.subscribe(STATE))
        for revision in range(40):
            table.on_state(state := game(revision, board="x" * 300_000))
            phone.wait_for("state", state)
            phone.messages.clear()
        assert len(asleep.rest()) < 40 * 300_000


def test_clients_past_the_limit_are_turned_away(port, monkeypatch):
    monkeypatch.setattr(hardened, "MAX_CLIENTS", 3)
    with ExitStack() as stack:
        for _ in range(3):
            assert stack.enter_context(Wire(port)).ask(wire.connect()) == ACCEPTED
        with Wire(port) as extra:
            assert extra.rest() == b""


def test_the_password_stays_out_of_the_fullest_log(publish_to, caplog):
    caplog.set_level(logging.DEBUG)
    with closing(EmbeddedBroker()) as broker:
        broker.start()
        publish_to(broker.address).close()
    assert broker.address.password not in caplog.text + repr(broker.address) + broker.health().detail
