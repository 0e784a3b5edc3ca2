"""A real Mosquitto on loopback, and a subscriber that works with any broker or the relay."""

import getpass
import json
import signal
import socket
import subprocess
import threading
from functools import partial

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from controller.mqtt.address import BrokerAddress
from tests.support import process
from tests.support.programs import require

HOST = "127.0.0.1"
PATIENCE = 20


def free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


eventually = partial(process.until, seconds=PATIENCE, every=0.005)


class Mosquitto:
    """Open to all, unless given a login or an access file. Only its port outlasts a restart."""

    def __init__(self, folder, *, login=(None, None), tls=False, acl=None):
        self.address = BrokerAddress(HOST, free_port(), *login, tls=tls)
        self.certificate = folder / "broker.crt"
        self._folder = folder
        self._acl = acl
        self._process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        config = self._folder / "mosquitto.conf"
        config.write_text("\n".join(self._settings()) + "\n")
        log = self._folder / "mosquitto.log"
        with log.open("w") as output:
            self._process = subprocess.Popen([require("mosquitto"), "-c", config], stderr=output)
        eventually(lambda: self._process.poll() is not None or " running" in log.read_text())
        assert self._process.poll() is None, log.read_text()
        return self

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def stall(self):
        self._process.send_signal(signal.SIGSTOP)

    def resume(self):
        self._process.send_signal(signal.SIGCONT)

    def _settings(self):
        yield f"user {getpass.getuser()}"  # as root it would become a user who cannot read the folder
        yield "set_tcp_nodelay true"
        yield f"listener {self.address.port} {HOST}"
        yield f"allow_anonymous {'false' if self.address.username and not self._acl else 'true'}"
        if self._acl:
            yield f"acl_file {self._acl}"
        if self.address.username:
            passwords = self._folder / "passwords"
            _run("mosquitto_passwd", "-b", "-c", passwords, self.address.username, self.address.password)
            yield f"password_file {passwords}"
        if self.address.tls:
            key = self._folder / "broker.key"
            _run(
                *("openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"),
                *("-nodes", "-subj", "/CN=broker", "-addext", f"subjectAltName=IP:{HOST}"),
                *("-keyout", key, "-out", self.certificate),
            )
            yield from (f"certfile {self.certificate}", f"keyfile {key}")


def _run(program, *arguments):
    subprocess.run([require(program), *arguments], check=True, capture_output=True)


class Subscriber:
    """Records each message as (topic, payload, retained). It is subscribed once its `with` block begins."""

    def __init__(self, port, topic="tablecrier/v1/#", *, relay=False):
        self.messages = []
        self.granted = None
        self.client = Client(CallbackAPIVersion.VERSION2, transport="websockets" if relay else "tcp")
        self.client.on_connect = lambda client, *_: client.subscribe(topic, qos=1)
        self.client.on_subscribe = self._on_subscribe
        self.client.on_message = self._on_message
        self._port = port
        self._changed = threading.Condition()

    def __enter__(self):
        self.client.connect(HOST, self._port)
        self.client.loop_start()
        self.wait(lambda: self.granted is not None)
        return self

    def __exit__(self, *_):
        self.client.disconnect()
        self.client.loop_stop()

    def wait(self, condition):
        with self._changed:
            assert self._changed.wait_for(condition, PATIENCE), self.messages[-10:]

    def wait_for(self, ending, value):
        """Until the latest message on the topic with this ending is `value`."""
        self.wait(lambda: self.values(ending)[-1:] == [value])

    def values(self, ending):
        """The payloads so far on topics with this ending: JSON as values, and others as text."""
        payloads = [payload for topic, payload, _ in self.messages if topic.endswith(f"/{ending}")]
        return [json.loads(each) if each.startswith(b"{") else each.decode() for each in payloads]

    def _on_subscribe(self, _client, _data, _id, codes, _properties):
        with self._changed:
            self.granted = not codes[0].is_failure
            self._changed.notify_all()

    def _on_message(self, _client, _data, message):
        with self._changed:
            self.messages.append((message.topic, message.payload, message.retain))
            self._changed.notify_all()
