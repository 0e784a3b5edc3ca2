"""Publishes the public game, and puts the broker right again after any fault."""

import secrets
import socket
import ssl
import sys
import threading
from collections.abc import Callable
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from controller.mqtt import topics
from controller.mqtt.address import BrokerAddress
from controller.mqtt.clash import Clash
from controller.mqtt.outbox import Outbox
from controller.table.ports import Health
from engines.core.setup import Json

KEEPALIVE_SECONDS = 10
RETRY_SECONDS = (1, 5)
_PATIENCE_SECONDS = 0.5
"""How long starting or closing waits for the broker."""
_WINDOW = 32
"""How many messages paho may hold. Its own queue has no limit."""


class Publisher:
    """A `Part` and a `Watcher`. No call waits for the network.

    All goes at QoS 0, and every retained topic is sent afresh on each connection. At QoS 1, paho would
    resend the old connection's messages after the fresh ones, and leave a stale state retained.
    """

    def __init__(self, address: BrokerAddress, table_name: str, notice: Callable[[str], None]) -> None:
        self._address = address
        self._name = topics.check_table_name(table_name)
        self._prefix = f"{topics.ROOT}/{self._name}/"
        self._notice = notice
        self._lock = threading.RLock()
        self._outbox = Outbox()
        self._clash = Clash(self._call, self._on_clash)
        self._client: Client | None = None
        self._connected = False
        self._closing = False
        self._unwritten = 0
        self._trouble: str | None = None
        self._tried = threading.Event()
        self._signed_off = threading.Event()

    def start(self) -> None:
        # A random id cannot be taken over by another client.
        client = Client(CallbackAPIVersion.VERSION2, client_id=f"tablecrier{secrets.token_hex(6)}")
        if self._address.username:
            client.username_pw_set(self._address.username, self._address.password)
        if self._address.tls_context:
            client.tls_set_context(self._address.tls_context)
        client.will_set(self._prefix + topics.STATUS, topics.OFFLINE, retain=True)
        client.reconnect_delay_set(*RETRY_SECONDS)
        client.on_socket_open = _send_at_once
        client.on_connect = self._on_connect
        client.on_connect_fail = self._on_connect_fail
        client.on_disconnect = self._on_disconnect
        client.on_publish = self._on_written
        client.on_message = self._on_message
        self._client = client
        self._retain({topics.STATUS: topics.ONLINE})
        client.connect_async(self._address.host, self._address.port, KEEPALIVE_SECONDS)
        client.loop_start()
        self._tried.wait(_PATIENCE_SECONDS)

    def close(self) -> None:
        if self._client is None or self._closing:
            return
        self._closing = True
        self._retain({topics.STATUS: topics.OFFLINE})
        if self._connected:
            self._signed_off.wait(_PATIENCE_SECONDS)
        self._client.disconnect()
        # paho joins its thread with no time limit, and a stalled broker can hold that thread.
        stopper = threading.Thread(target=self._client.loop_stop, name="mqtt-stop", daemon=True)
        stopper.start()
        stopper.join(_PATIENCE_SECONDS)

    def health(self) -> Health:
        if self._connected and self._clash.found:
            return Health(False, self._clash_words())
        if self._connected:
            return Health(True, f"Publishing to {self._address}, under {self._prefix}")
        return Health(False, f"The broker at {self._address} {self._trouble or 'has not answered yet.'}")

    def on_state(self, state: Json) -> None:
        self._retain(topics.state_payloads(state))

    def on_table(self, table: Json) -> None:
        self._retain({topics.TABLE: topics.payload(table)})

    def on_speech(self, line: Json) -> None:
        with self._lock:
            if self._trouble is None:  # a line that comes minutes late would mislead
                self._outbox.say(topics.payload(line))
                self._send()

    def _retain(self, payloads: dict[str, bytes]) -> None:
        with self._lock:
            for topic, payload in payloads.items():
                self._outbox.retain(topic, payload)
            self._send()

    def _resend_all(self) -> None:
        with self._lock:
            for topic in self._outbox.retained:
                self._outbox.resend(topic)
            self._send()

    def _call(self, payload: bytes) -> None:
        with self._lock:
            if not self._closing:
                self._outbox.replace(topics.PRESENCE, payload)
                self._send()

    def _on_clash(self, found: bool) -> None:
        if found:
            self._notice(self._clash_words())
        else:
            self._resend_all()
            self._notice("The other table with this table's name has left the message broker.")

    def _clash_words(self) -> str:
        return (
            f'Another table on the message broker is also named "{self._name}", so the two overwrite each '
            "other's messages. Give one of them another name in its settings, and restart it."
        )

    def _send(self) -> None:
        while self._client and self._connected and self._outbox and self._unwritten < _WINDOW:
            topic, payload = self._outbox.take()
            self._unwritten += 1
            self._client.publish(self._prefix + topic, payload, retain=topic in topics.RETAINED)

    def _on_written(self, *_: object) -> None:
        with self._lock:
            self._unwritten -= 1
            self._send()

    def _on_connect(self, client: Client, _data: object, _flags: object, code: ReasonCode, _: object) -> None:
        if code.is_failure:
            self._lose(f"refused the login ({code}). Check the user and password in its address.")
            return
        client.subscribe([(self._prefix + topic, 0) for topic in (*topics.RETAINED, topics.PRESENCE)])
        with self._lock:
            recovered, self._trouble = self._trouble is not None, None
            self._clash.call()  # queued ahead of the state, so that another table's phones are warned
            self._connected, self._unwritten = True, 0
            self._resend_all()
        self._tried.set()
        if recovered:
            self._notice("The message broker is connected. Phones are live again.")

    def _on_message(self, _client: Client, _data: object, message: MQTTMessage) -> None:
        if message.retain:  # from before this connection, and already replaced
            return
        topic, payload = message.topic.removeprefix(self._prefix), bytes(message.payload)
        if topic != topics.PRESENCE:
            self._mend(topic, payload)
        elif payload and not self._closing:
            self._clash.hear(payload)

    def _mend(self, topic: str, payload: bytes) -> None:
        """Put back what was wiped, or set to offline by a table of this name or an earlier run's will."""
        offline = (topic, payload) == (topics.STATUS, topics.OFFLINE)
        with self._lock:
            if self._closing:
                if offline:
                    self._signed_off.set()
            elif offline and self._clash.found:
                self._resend_all()
            elif (offline or payload == topics.CLEARED) and self._outbox.retained.get(topic):
                self._outbox.resend(topic)
                self._send()

    def _on_connect_fail(self, *_: object) -> None:
        error = sys.exception()  # paho calls from its except block, but does not pass the error
        if isinstance(error, ssl.SSLCertVerificationError):
            self._lose(
                f"has a certificate that is not trusted ({error.verify_message}). "
                "Set SSL_CERT_FILE to its authority's certificate."
            )
        else:
            cause = getattr(error, "strerror", None) or "no answer"
            self._lose(f"cannot be reached ({cause}). Check that it is running, and its address.")

    def _on_disconnect(self, *_: object) -> None:
        self._lose(self._trouble or "stopped answering. The table keeps trying.")

    def _lose(self, trouble: str) -> None:
        with self._lock:
            is_news = self._trouble is None and not self._closing
            self._connected, self._trouble = False, trouble
        self._tried.set()
        if is_news:
            self._notice("The message broker is not connected, so phones may fall behind. Play goes on.")


def _send_at_once(_client: Client, _data: object, connection: Any) -> None:
    """Without this, the second of two small messages waits 40 ms for the first one's acknowledgment."""
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
