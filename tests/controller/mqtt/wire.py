"""MQTT byte by byte, for what a well-behaved library would not send."""

import socket

from controller.web.packets import body_length, packet, text
from tests.support.mosquitto import HOST, PATIENCE

ACCEPTED = b"\x20\x02\x00\x00"
PING, PONG = b"\xc0\x00", b"\xd0\x00"


def connect(client_id="phone", *, keep_alive=0, will=None, login=None, clean=True, version=4):
    flags = 0x02 * clean | 0x24 * bool(will) | 0xC0 * bool(login)  # the will is retained
    fields = b"".join(map(text, (client_id, *(will or ()), *(login or ()))))
    return packet(0x10, text("MQTT") + bytes([version, flags]) + keep_alive.to_bytes(2) + fields)


def subscribe(*filters):
    return packet(0x82, b"\x00\x01" + b"".join(text(each) + b"\x00" for each in filters))


def publish(topic, payload, qos=0):
    """Retained."""
    return packet(0x31 | qos << 1, text(topic) + (b"\x00\x01" if qos else b"") + payload)


def game(revision, **view):
    return {"revision": revision, "game": "engines-of-war", "result": None, "prompt": None, "view": view}


class Wire:
    def __init__(self, port):
        self._socket = socket.create_connection((HOST, port), timeout=PATIENCE)
        self._stream = self._socket.makefile("rb")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._stream.close()
        self._socket.close()

    def send(self, data):
        self._socket.sendall(data)

    def ask(self, data):
        """The next packet after sending this, or nothing if the broker hangs up."""
        self.send(data)
        head = self._stream.read(2)
        while head and head[-1] & 0x80:
            head += self._stream.read(1)
        return head + self._stream.read(body_length(head))

    def rest(self):
        """Everything until the broker hangs up."""
        try:
            return self._stream.read()
        except ConnectionResetError:
            return b""
