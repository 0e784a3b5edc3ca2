import logging
import socket
from dataclasses import replace

import pytest

from controller.mqtt import outbox, publisher
from controller.mqtt.publisher import Publisher
from engines.core.errors import InvalidError
from tests.controller.mqtt import wire
from tests.controller.mqtt.wire import Wire, game
from tests.support.mosquitto import Mosquitto, Subscriber, eventually

KEEP, ENGINEER = {"facing": "red"}, {"task": "pit", "committed": ["wood"]}
LOST = "The message broker is not connected, so phones may fall behind. Play goes on."
BACK = "The message broker is connected. Phones are live again."


def retained(broker, table):
    """What a newcomer is given. A line spoken afterwards marks the end of it."""
    with Subscriber(broker.address.port) as late:
        table.on_speech({"id": 0, "text": "End."})
        late.wait_for("speech", {"id": 0, "text": "End."})
    return {topic: late.values(topic.rpartition("/")[2])[0] for topic, _, kept in late.messages if kept}


def test_a_newcomer_gets_every_topic_but_speech(broker, publish_to):
    table = publish_to(broker.address)
    state = game(1, keep=KEEP, engineer=ENGINEER)
    with Subscriber(broker.address.port) as early:
        table.on_table({"players": [{"name": "Zoë/#+"}]})
        table.on_speech({"id": 1, "text": "Zoë's turn."})
        table.on_state(state)
        early.wait_for("state", state)
        assert early.values("speech") == [{"id": 1, "text": "Zoë's turn."}]
    assert retained(broker, table) == {
        "tablecrier/v1/den/status": "online",
        "tablecrier/v1/den/table": {"players": [{"name": "Zoë/#+"}]},
        "tablecrier/v1/den/state": state,
        "tablecrier/v1/den/keep": KEEP,
        "tablecrier/v1/den/engineer": ENGINEER,
    }


@pytest.mark.parametrize(
    "state",
    [
        {"game": None, "view": None},
        game(2),
        game(2, keep=None, engineer=None),
        game(2, keep=KEEP, engineer=ENGINEER) | {"game": "citadels"},
    ],
)
def test_a_game_with_no_keep_clears_what_an_earlier_run_left(mosquitto, publish_to, state):
    earlier = publish_to(mosquitto.address)
    earlier.on_state(game(1, keep=KEEP, engineer=ENGINEER))
    earlier.close()
    table = publish_to(mosquitto.address)
    with Subscriber(mosquitto.address.port) as lamp:
        lamp.wait_for("keep", KEEP)
        table.on_state(state)
        lamp.wait_for("engineer", "")
    assert set(retained(mosquitto, table)) == {"tablecrier/v1/den/status", "tablecrier/v1/den/state"}


def test_a_lamp_hears_of_the_keep_only_when_it_changes(broker, publish_to):
    table = publish_to(broker.address)
    with Subscriber(broker.address.port) as lamp:
        for revision, facing in enumerate(["red", "red", "blue"]):
            table.on_state(state := game(revision, keep={"facing": facing}))
            lamp.wait_for("state", state)
        assert lamp.values("keep") == [{"facing": "red"}, {"facing": "blue"}]


def test_closing_says_offline_and_raises_no_alarm(broker, publish_to, notices):
    table = publish_to(broker.address)
    with Subscriber(broker.address.port) as phone:
        table.close()
        phone.wait_for("status", "offline")
    assert notices == []


def test_a_cut_connection_leaves_offline_as_its_will_then_comes_back(broker, publish_to, monkeypatch):
    monkeypatch.setattr(publisher, "RETRY_SECONDS", (0.2, 0.2))
    table = publish_to(broker.address)
    with Subscriber(broker.address.port) as phone:
        phone.wait_for("status", "online")
        table._client.socket().shutdown(socket.SHUT_RDWR)
        phone.wait(lambda: "offline" in phone.values("status"))
        phone.wait_for("status", "online")


def test_small_messages_are_not_held_back(embedded, publish_to):
    connection = publish_to(embedded.address)._client.socket()
    assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_bad_table_name_is_refused_before_anything_starts(embedded):
    with pytest.raises(InvalidError, match="cannot name a table"):
        Publisher(embedded.address, "a/#", print)


def test_a_broker_that_comes_late_gets_the_latest_state_and_no_old_speech(tmp_path, publish_to, notices):
    broker = Mosquitto(tmp_path)
    table = publish_to(broker.address, connects=False)
    assert "cannot be reached (Connection refused)" in table.health().detail
    for revision in range(100):
        table.on_state(game(revision))
        table.on_speech({"id": revision, "text": "Old news."})
    assert len(table._outbox) <= 4
    with broker, Subscriber(broker.address.port) as phone:
        phone.wait_for("state", game(99))
        assert (phone.values("state"), phone.values("speech")) == ([game(99)], [])
        assert eventually(lambda: notices[1:] and notices[:]) == [LOST, BACK]


def test_a_restarted_broker_gets_its_retained_messages_back(mosquitto, publish_to, notices):
    table = publish_to(mosquitto.address)
    table.on_state(game(1, keep=KEEP))
    table.on_table({"menu": None})
    before = retained(mosquitto, table)
    mosquitto.stop()
    eventually(lambda: notices == [LOST] and not table.health().ok)
    mosquitto.start()
    eventually(lambda: notices == [LOST, BACK])
    with Subscriber(mosquitto.address.port) as phone:
        phone.wait_for("table", {"menu": None})
    assert len(retained(mosquitto, table)) == 4
    assert retained(mosquitto, table).items() >= before.items()


@pytest.mark.parametrize(
    ("topic", "damage", "mended"), [("state", "", game(1)), ("status", "offline", "online")]
)
def test_a_wiped_topic_or_an_earlier_runs_late_will_is_put_right(
    mosquitto, publish_to, topic, damage, mended
):
    publish_to(mosquitto.address).on_state(game(1))
    with Subscriber(mosquitto.address.port) as phone, Wire(mosquitto.address.port) as other:
        phone.wait_for("state", game(1))
        other.ask(wire.connect())
        other.send(wire.publish(f"tablecrier/v1/den/{topic}", damage.encode()))
        phone.wait(lambda: phone.values(topic)[-2:] == [damage, mended])


def test_a_stalled_broker_holds_up_nothing_and_ends_on_the_right_state(mosquitto, publish_to):
    table = publish_to(mosquitto.address)
    mosquitto.stall()
    for revision in range(600):  # 30 MB, which is more than the sockets hold
        table.on_state(last := game(revision, board="x" * 50_000))
        table.on_speech({"id": revision, "text": "News."})
    assert len(table._client._out_packet) <= 40
    assert len(table._outbox) <= outbox.MAX_LINES + 1
    mosquitto.resume()
    with Subscriber(mosquitto.address.port) as phone:
        phone.wait_for("state", last)


def test_a_long_stall_is_noticed_and_so_is_its_end(mosquitto, publish_to, notices, monkeypatch):
    monkeypatch.setattr(publisher, "KEEPALIVE_SECONDS", 1)
    table = publish_to(mosquitto.address)
    mosquitto.stall()
    eventually(lambda: notices == [LOST])
    assert "stopped answering" in table.health().detail
    table.on_state(game(2))
    mosquitto.resume()
    with Subscriber(mosquitto.address.port) as phone:
        phone.wait_for("state", game(2))
        phone.wait_for("status", "online")
    eventually(lambda: notices == [LOST, BACK])


def test_a_password_lets_the_table_in_and_is_never_shown(tmp_path, publish_to, notices, caplog):
    caplog.set_level(logging.DEBUG)
    with Mosquitto(tmp_path, login=("club", "open sesame")) as broker:
        refused = publish_to(replace(broker.address, password="open barley"), connects=False)
        admitted = publish_to(broker.address)
        assert "refused the login" in refused.health().detail
        assert notices == [LOST]
        assert "open " not in f"{refused.health()}{admitted.health()}{caplog.text}"


def test_tls_works_only_with_a_trusted_certificate(tmp_path, publish_to, monkeypatch):
    with Mosquitto(tmp_path, tls=True) as broker:
        doubter = publish_to(broker.address, connects=False)
        assert "certificate that is not trusted" in doubter.health().detail
        monkeypatch.setenv("SSL_CERT_FILE", str(broker.certificate))
        assert publish_to(replace(broker.address)).health().detail.startswith("Publishing to mqtts://")
