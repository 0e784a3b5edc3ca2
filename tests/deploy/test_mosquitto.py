"""The shipped access rules, on real Mosquitto. Only the port and the folder differ from the Pi's."""

import getpass
import shutil
import subprocess
from contextlib import closing, contextmanager

import pytest
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from controller.mqtt.publisher import Publisher
from tests.support.mosquitto import HOST, Mosquitto, Subscriber, eventually
from tests.support.process import ROOT
from tests.support.programs import require

PI = ROOT / "deploy/pi"
STATUS, STATE = "tablecrier/v1/table/status", "tablecrier/v1/table/state"


class ShippedMosquitto(Mosquitto):
    def _settings(self):
        shutil.copy(PI / "mosquitto.acl", self._folder / "tablecrier.acl")
        passwords = self._folder / "tablecrier.passwords"
        passwords.write_text(f"{self.address.username}:{self.address.password}\n")
        subprocess.run([require("mosquitto_passwd"), "-U", passwords], check=True, capture_output=True)
        yield f"user {getpass.getuser()}"
        shipped = (PI / "mosquitto.conf").read_text().replace("/etc/mosquitto", str(self._folder))
        assert "\nlistener 1883\n" in shipped
        yield shipped.replace("listener 1883", f"listener {self.address.port} {HOST}")


@pytest.fixture
def broker(tmp_path):
    with ShippedMosquitto(tmp_path, login=("tablecrier", "sesame")) as running:
        yield running


@pytest.fixture
def table(broker, monkeypatch):
    monkeypatch.setattr("controller.mqtt.publisher.RETRY_SECONDS", (0.01, 0.01))
    with closing(Publisher(broker.address, "table", lambda _: None)) as publisher:
        publisher.start()
        publisher.on_state({"revision": 1, "game": None, "view": None})
        yield publisher


@pytest.fixture
def watcher(broker, table):
    with Subscriber(broker.address.port, "#") as subscriber:
        subscriber.wait_for("state", {"revision": 1, "game": None, "view": None})
        yield subscriber


@contextmanager
def phone(broker, client_id="", login=None):
    """Connected, with a forged last will. It drops its connection at the end, which sets the will off."""
    client, codes = Client(CallbackAPIVersion.VERSION2, client_id), []
    client.on_connect = lambda _client, _data, _flags, code, _: codes.append(code)
    client.will_set(STATE, "forged", retain=True)
    if login:
        client.username_pw_set(*login)
    client.connect(HOST, broker.address.port)
    eventually(lambda: client.loop(0.01) is None or codes)
    client.accepted = not codes[0].is_failure
    yield client
    if client.socket():
        client.socket().close()


def forge(client):
    sent = client.publish(STATE, "forged", qos=1, retain=True)
    eventually(lambda: client.loop(0.01) or sent.is_published())


def settle(broker, table, watcher):
    """The payloads that a watcher has seen, and that a newcomer is given, once the broker is idle."""
    eventually(lambda: table.health().ok)
    with Subscriber(broker.address.port) as newcomer:
        newcomer.wait_for("status", "online")
        table.on_state({"revision": 2, "game": None, "view": None})
        for each in (newcomer, watcher):
            each.wait_for("state", {"revision": 2, "game": None, "view": None})
    return [payload for _, payload, _ in watcher.messages + newcomer.messages]


@pytest.mark.parametrize(("login", "gets_through"), [(None, False), (("tablecrier", "sesame"), True)])
@pytest.mark.parametrize("how", ["directly", "by its will"])
def test_only_the_tables_login_can_publish(broker, table, watcher, login, gets_through, how):
    with phone(broker, login=login) as client:
        if how == "directly":
            forge(client)
            client.disconnect()
    assert (b"forged" in settle(broker, table, watcher)) == gets_through


def test_even_a_phone_that_is_told_the_tables_client_id_publishes_nothing(broker, table, watcher):
    with phone(broker, table._client._client_id.decode()) as client:
        forge(client)
    watcher.wait(lambda: watcher.values("status").count("online") > 1)
    assert b"forged" not in settle(broker, table, watcher)


def test_a_wrong_password_is_refused_and_does_not_cut_the_table_off(broker, table, watcher):
    with phone(broker, table._client._client_id.decode(), ("tablecrier", "guess")) as client:
        assert not client.accepted
    assert not {b"forged", b"offline"} & set(settle(broker, table, watcher))


def test_the_brokers_own_topics_which_could_name_the_client_id_are_closed(broker, table):
    with Subscriber(broker.address.port, "$SYS/#") as spy:
        spy.client.subscribe(STATUS)
        spy.wait_for("status", "online")
    assert {topic for topic, _, _ in spy.messages} == {STATUS}
