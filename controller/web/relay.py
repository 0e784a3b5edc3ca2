"""MQTT over the WebSocket at /mqtt, for watching only.

The relay logs in to the broker itself, and passes on nothing from a phone but subscriptions and pings. So
no phone can publish, leave a will or take a client id, however open the broker is.
"""

import asyncio
import secrets
import ssl
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Protocol

from starlette.websockets import WebSocket, WebSocketDisconnect

from controller.web import limits, packets
from controller.web.packets import Kind, PacketError

_WRONG_VERSION, _UNAVAILABLE = b"\x00\x01", b"\x00\x03"
_REFUSED_FILTER = b"\x80"
_READ_BYTES = 64 * 1024
_NORMAL, _POLICY, _TRY_LATER = 1000, 1008, 1013

_Packets = AsyncIterator[tuple[int, bytes]]


class Broker(Protocol):
    """How to reach the broker. Its `str` is the public URL, with no login."""

    @property
    def host(self) -> str: ...

    @property
    def port(self) -> int: ...

    @property
    def username(self) -> str | None: ...

    @property
    def password(self) -> str | None: ...

    @property
    def tls_context(self) -> ssl.SSLContext | None: ...


class Relay:
    def __init__(self, broker: Broker) -> None:
        self._broker = broker
        self._addresses: list[str] = []

    @property
    def phones(self) -> int:
        return len(self._addresses)

    async def serve(self, phone: WebSocket) -> None:
        await phone.accept("mqtt" if "mqtt" in phone.scope["subprotocols"] else None)
        address = phone.client.host if phone.client else ""
        self._addresses.append(address)
        try:
            code, reason = await self._outcome(phone, address)
        finally:
            self._addresses.remove(address)
        with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # the phone may be gone already
            await asyncio.wait_for(phone.close(code, reason), 1)

    async def _outcome(self, phone: WebSocket, address: str) -> tuple[int, str]:
        if self._addresses.count(address) > limits.RELAYS_PER_ADDRESS:
            return _TRY_LATER, f"{limits.RELAYS_PER_ADDRESS} phones at this address are watching already."
        if self.phones > limits.RELAYS:
            return _TRY_LATER, f"{limits.RELAYS} phones are watching already."
        try:
            await self._carry(phone)
        except PacketError as error:
            return _POLICY, str(error)
        except OSError:  # which includes every timeout
            return _TRY_LATER, "The broker or the phone stopped answering."
        except WebSocketDisconnect:
            pass
        return _NORMAL, ""

    async def _carry(self, phone: WebSocket) -> None:
        incoming = _packets(phone)
        keep_alive = await _greeting(phone, incoming)
        broker = self._broker
        try:
            async with asyncio.timeout(limits.STALL_SECONDS):
                reader, writer = await asyncio.open_connection(
                    broker.host, broker.port, ssl=broker.tls_context
                )
        except OSError:
            await _send(phone, packets.packet(Kind.CONNACK, _UNAVAILABLE))
            raise
        try:
            client_id = f"phone{secrets.token_hex(8)}"
            writer.write(packets.connect(client_id, keep_alive, broker.username, broker.password))
            await _Session(phone, reader, writer).run(incoming, keep_alive)
        finally:
            writer.transport.abort()


class _Session:
    """One phone's connection to the broker."""

    def __init__(self, phone: WebSocket, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._phone = phone
        self._reader = reader
        self._writer = writer
        self._filters: set[str] = set()
        self._unsent = bytearray()

    async def run(self, incoming: _Packets, keep_alive: int) -> None:
        await _send(self._phone, await asyncio.wait_for(self._from_broker(), limits.STALL_SECONDS))
        tasks = [asyncio.create_task(way) for way in (self._up(incoming, keep_alive), self._down())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _down(self) -> None:
        while True:
            await _send(self._phone, await self._from_broker())

    async def _from_broker(self) -> bytes:
        """Every whole packet that has come: one message is quicker, and the relay's replies go between."""
        while not (end := packets.whole_length(self._unsent)):
            if not (data := await self._reader.read(_READ_BYTES)):
                raise ConnectionResetError
            self._unsent += data
        whole = bytes(self._unsent[:end])
        del self._unsent[:end]
        return whole

    async def _up(self, incoming: _Packets, keep_alive: int) -> None:
        while True:
            async with asyncio.timeout(keep_alive * 1.5 or None):
                kind, body = await anext(incoming)
            if kind == Kind.DISCONNECT:
                self._writer.write(packets.packet(kind))
                return
            if kind == Kind.PINGREQ:
                self._writer.write(packets.packet(kind))
            elif kind in (Kind.SUBSCRIBE, Kind.UNSUBSCRIBE):
                await self._change_filters(kind, body)
            else:
                raise PacketError("Phones may only subscribe. Actions go by HTTP.")
            await asyncio.wait_for(self._writer.drain(), limits.STALL_SECONDS)

    async def _change_filters(self, kind: int, body: bytes) -> None:
        packet_id, asked = body[:2], packets.filters(kind, body)
        ours = [narrow for each in asked if (narrow := packets.narrowed(each))]
        if kind == Kind.UNSUBSCRIBE:
            self._filters.difference_update(ours)
            self._writer.write(packets.with_filters(kind, packet_id, ours or asked))
        elif len(ours) < len(asked) or len(self._filters.union(ours)) > limits.SUBSCRIPTIONS:
            await _send(self._phone, packets.packet(Kind.SUBACK, packet_id + _REFUSED_FILTER * len(asked)))
        else:
            self._filters.update(ours)
            self._writer.write(packets.with_filters(kind, packet_id, ours))


async def _packets(phone: WebSocket) -> _Packets:
    splitter = packets.Splitter()
    while (message := await phone.receive())["type"] == "websocket.receive":
        if message.get("bytes") is None:
            raise PacketError("MQTT goes in binary messages, not text.")
        for packet in splitter.feed(message["bytes"]):
            yield packet
    raise WebSocketDisconnect


async def _greeting(phone: WebSocket, incoming: _Packets) -> int:
    """The keep-alive that the phone's CONNECT asks for."""
    async with asyncio.timeout(limits.STALL_SECONDS):
        kind, body = await anext(incoming)
    if kind != Kind.CONNECT:
        raise PacketError("The first packet must be CONNECT.")
    keep_alive = packets.keep_alive(body)
    if keep_alive is None:
        await _send(phone, packets.packet(Kind.CONNACK, _WRONG_VERSION))
        raise PacketError("The relay speaks MQTT 3.1.1.")
    return keep_alive


async def _send(phone: WebSocket, data: bytes) -> None:
    async with asyncio.timeout(limits.STALL_SECONDS):
        await phone.send_bytes(data)
