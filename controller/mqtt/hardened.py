"""amqtt with its faults mended. This overrides private methods, so amqtt's version is pinned."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from amqtt.adapters import StreamReaderAdapter, StreamWriterAdapter
from amqtt.broker import Broker
from amqtt.contexts import Action, BrokerConfig, ListenerConfig, ListenerType
from amqtt.mqtt.protocol.broker_handler import BrokerProtocolHandler
from amqtt.mqtt.publish import PublishPacket
from amqtt.session import Session

from controller.mqtt.topics import STATE

CONNECT_SECONDS = 10.0
GATHER_SECONDS = 0.003
"""An answer's messages end with its state. Sent as one, they cost the relay and the Wi-Fi less."""
MAX_CLIENTS = 200
MAX_BYTES = 1 << 20
"""The most that one packet may hold, and that a client may leave unread."""


class Link(StreamReaderAdapter, StreamWriterAdapter):  # type: ignore[misc]
    """One client's socket. It is cut if the client falls silent, stops reading or sends too much."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        StreamReaderAdapter.__init__(self, reader)
        StreamWriterAdapter.__init__(self, writer)
        self.client_id = secrets.token_hex(8)
        self._transport = writer.transport
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._gathered = bytearray()
        self.allow_silence(CONNECT_SECONDS)

    def allow_silence(self, seconds: float) -> None:
        """Zero allows any."""
        self._silence, self._heard = seconds, self._loop.time()
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, self._check_silence) if seconds else None

    def _check_silence(self) -> None:
        """A packet takes several reads, so they only note the time, and do not each set a timer."""
        if (left := self._heard + self._silence - self._loop.time()) > 0:
            self._timer = self._loop.call_later(left, self._check_silence)
        else:
            self.cut()

    def cut(self) -> None:
        self.allow_silence(0)
        self.flush()
        self._transport.abort()

    async def read(self, n: int = -1) -> bytes:
        if n > MAX_BYTES:
            self.cut()
        data: bytes = await super().read(n)
        self._heard = self._loop.time()
        return data

    def write(self, data: bytes) -> None:
        self.gather(data)
        self.flush()

    def gather(self, data: bytes) -> None:
        self._gathered += data

    def flush(self) -> None:
        data, self._gathered = self._gathered, bytearray()
        if self._transport.get_write_buffer_size() > MAX_BYTES:
            self._transport.abort()
        if data and not self._transport.is_closing():
            self._transport.write(data)

    async def drain(self) -> None:
        """Never wait: amqtt would pile up a task for each message to a client that has stopped reading."""

    async def close(self) -> None:
        self.cut()


class HardenedBroker(Broker):  # type: ignore[misc]
    """Anyone may subscribe, with no login. Only the holder of the password may publish."""

    def __init__(self, password: str) -> None:
        listener = ListenerConfig(type=ListenerType.EXTERNAL)
        super().__init__(BrokerConfig(listeners={"default": listener}, plugins={}))
        self._password = password.encode()
        self.links: set[Link] = set()
        self._flushing: asyncio.TimerHandle | None = None

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        link = Link(reader, writer)
        self.links.add(link)
        try:
            if len(self.links) <= MAX_CLIENTS:
                await self.external_connected(link, link, "default")
        except Exception:  # amqtt lets all kinds escape on a broken packet, and they concern one client
            self.logger.debug("Dropped a client", exc_info=True)
        finally:
            link.cut()
            await self._cleanup_session(link.client_id)
            self.links.discard(link)

    def _is_controller(self, session: Session) -> bool:
        return secrets.compare_digest((session.password or "").encode(), self._password)

    async def _initialize_client_session(self, link: Link, *_: object) -> tuple[Any, Session]:
        handler, session = await BrokerProtocolHandler.init_from_connect(link, link, self.plugins_manager)
        # amqtt hands over a client id's session before it checks the login, so nobody picks an id.
        session.client_id, session.clean_session, session.parent = link.client_id, True, 0
        # It sends a will without asking who may publish.
        session.will_flag = session.will_flag and self._is_controller(session)
        # It does not enforce the keep-alive, and its timer can lose half a packet.
        link.allow_silence(session.keep_alive * 1.5)
        session.keep_alive = 0
        if self._is_controller(session):
            handler.handle_publish = partial(self._pass_on, session, handler.handle_publish)
        return handler, session

    async def _pass_on(
        self, session: Session, usual: Callable[[PublishPacket], Awaitable[None]], packet: PublishPacket
    ) -> None:
        """amqtt takes each message through a queue and three tasks. At QoS 0, the table's need none."""
        if packet.qos:
            await usual(packet)
            return
        await self._broadcast_message(session, packet.topic_name, packet.data)
        if packet.retain_flag:
            await self.retain_message(session, packet.topic_name, packet.data, 0)

    async def _authenticate(self, session: Session, _: object) -> bool:
        return not session.password or self._is_controller(session)

    async def _topic_filtering(self, session: Session, topic: str, action: Action) -> bool:
        return action is not Action.PUBLISH or self._is_controller(session)

    async def _broadcast_message(self, _: object, topic: str, data: bytes, _qos: object = None) -> None:
        """amqtt makes a task and a packet for each subscriber. At QoS 0, the same bytes serve them all."""
        packet = PublishPacket.build(topic, data, None, False, 0, False).to_bytes()
        listeners = {
            session.client_id
            for topic_filter, subscribers in self.subscriptions.items()
            if self._matches(topic, topic_filter)
            for session, _ in subscribers
        }
        for link in self.links:
            if link.client_id in listeners:
                link.gather(packet)
        if topic.endswith(f"/{STATE}"):
            self._flush()
        elif not self._flushing:
            self._flushing = asyncio.get_running_loop().call_later(GATHER_SECONDS, self._flush)

    def _flush(self) -> None:
        if self._flushing:
            self._flushing.cancel()
        self._flushing = None
        for link in self.links:
            link.flush()

    async def add_subscription(self, subscription: tuple[str, int], session: Session) -> int:
        granted: int = await super().add_subscription((subscription[0], 0), session)
        return granted

    async def _publish_retained_messages_for_subscription(
        self, subscription: tuple[str, int], session: Session
    ) -> None:
        """amqtt calls this on each login for everyone's subscriptions, not only the newcomer's."""
        topic_filter = subscription[0]
        if any(owner is session for owner, _ in self.subscriptions.get(topic_filter, ())):
            await super()._publish_retained_messages_for_subscription((topic_filter, 0), session)
