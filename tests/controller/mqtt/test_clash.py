"""Two tables with one name, on a Mosquitto with the installer's access rules."""

import json
import socket
from contextlib import ExitStack, closing

import pytest

from controller.mqtt import clash, publisher
from controller.mqtt.publisher import Publisher
from tests.controller.mqtt import wire
from tests.controller.mqtt.wire import Wire, game
from tests.support.mosquitto import Mosquitto, Subscriber, eventually
from tests.support.process import ROOT

LOGIN = ("tablecrier", "sesame")
CLASH, OVER = 'is also named "den"', "has left the message broker"


class Table(Publisher):
    def __init__(self, address, name):
        self.said = []
        super().__init__(address, name, self.said.append)

    def told(self):
        return [words for line in self.said for words in (CLASH, OVER) if words in line]

    def cut_off(self):
        """As when its process is killed: the broker sends the will."""
        self._client.loop_stop()
        self._client.socket().shutdown(socket.SHUT_RDWR)


@pytest.fixture
def broker(tmp_path):
    with Mosquitto(tmp_path, login=LOGIN, acl=ROOT / "deploy/pi/mosquitto.acl") as running:
        yield running


@pytest.fixture
def start(broker, monkeypatch):
    monkeypatch.setattr(clash, "CALL_SECONDS", 0.1)
    monkeypatch.setattr(publisher, "RETRY_SECONDS", (0.02, 0.02))
    with ExitStack() as stack:

        def start(name="den", revision=1):
            table = stack.enter_context(closing(Table(broker.address, name)))
            table.on_state(game(revision))
            table.start()
            return table

        yield start


def let_it_catch_up(broker, table):
    """It mends a wiped topic only after reading all that the broker sent it before."""
    with Subscriber(broker.address.port, f"{table._prefix}#") as phone, Wire(broker.address.port) as other:
        state = eventually(lambda: phone.values("state"))[-1]
        other.ask(wire.connect(login=LOGIN))
        other.send(wire.publish(f"{table._prefix}state", b""))
        phone.wait(lambda: phone.values("state")[-2:] == ["", state])


@pytest.mark.parametrize("leave", [Table.close, Table.cut_off])
def test_both_tables_tell_of_a_clash_and_the_one_that_stays_is_put_right(broker, start, leave):
    first, second = start(revision=1), start(revision=2)
    for table in (first, second):
        eventually(table.told)
        assert not table.health().ok and CLASH in table.health().detail
    with Subscriber(broker.address.port) as phone:
        phone.wait(lambda: len(phone.values("presence")) > 4 * clash.UNANSWERED_CALLS)
        assert first.told() == second.told() == [CLASH]
        leave(second)
        eventually(lambda: first.told() == [CLASH, OVER])
        assert first.health().ok and "offline" in phone.values("status")
        phone.wait_for("status", "online")
        phone.wait_for("state", game(1))
        assert first._client._client_id.decode() not in json.dumps(phone.values("presence"))


def test_a_clash_lasts_while_any_other_table_is_left(broker, start):
    *staying, third = start(), start(), start()
    eventually(third.told)
    third.close()
    with Subscriber(broker.address.port) as phone:
        phone.wait(lambda: len(phone.values("presence")) > 4 * clash.UNANSWERED_CALLS)
    assert [table.told() for table in staying] == [[CLASH], [CLASH]]


def test_a_clash_ends_even_if_the_other_table_left_while_the_broker_was_down(broker, start):
    first, second = start(), start()
    eventually(first.told)
    broker.stop()
    second.close()
    broker.start()
    eventually(lambda: first.told() == [CLASH, OVER] and first.health().ok)


@pytest.mark.parametrize("end", [Table.close, Table.cut_off, lambda table: table._client.loop_stop()])
def test_a_restart_is_no_clash_however_the_last_run_ended(broker, start, end):
    """The last way is a power cut: the broker still holds the connection, and the status is `online`."""
    earlier = start()
    let_it_catch_up(broker, earlier)
    end(earlier)
    table = start()
    let_it_catch_up(broker, table)
    assert table.health().ok and table.said == []


def test_nor_is_a_new_connection_another_name_or_a_retained_call(broker, start):
    with Wire(broker.address.port) as other:
        other.ask(wire.connect(login=LOGIN))
        other.ask(wire.publish("tablecrier/v1/den/presence", b'{"run":"old"}', qos=1))
    table, neighbor = start(), start("attic")
    let_it_catch_up(broker, table)
    table._client.socket().shutdown(socket.SHUT_RDWR)
    eventually(lambda: len(table.said) == 2)
    for each in (table, neighbor):
        let_it_catch_up(broker, each)
        assert each.health().ok and each.told() == []
