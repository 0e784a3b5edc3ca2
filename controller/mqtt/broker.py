"""The broker that runs inside the program when the owner names no other."""

import asyncio
import logging
import secrets
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING

from controller.mqtt.address import BrokerAddress
from controller.table.ports import Health
from engines.core.errors import InvalidError

if TYPE_CHECKING:
    from controller.mqtt.hardened import HardenedBroker

_HOST = "127.0.0.1"
_SHUTDOWN_SECONDS = 2


class EmbeddedBroker:
    """A `Part`. It listens on loopback only, and phones reach it through the web server's relay."""

    address: BrokerAddress
    """Set by `start`. It holds the only login that may publish."""

    def __init__(self, port: int = 0) -> None:
        self._port = port
        self._thread: threading.Thread | None = None
        self._stop: Future[None] = Future()

    def start(self) -> None:
        """Raises `InvalidError` if the port cannot be had."""
        # amqtt warns of every dropped connection, and its debug lines hold passwords.
        for library in ("amqtt", "transitions"):
            logging.getLogger(library).setLevel(logging.ERROR)
        from controller.mqtt.hardened import HardenedBroker  # slow to import, and not needed with Mosquitto

        listener = self._listen()
        password = secrets.token_urlsafe(24)
        self.address = BrokerAddress(_HOST, listener.getsockname()[1], "controller", password)
        serving = self._serve(listener, lambda: HardenedBroker(password))
        self._thread = threading.Thread(target=asyncio.run, args=(serving,), name="broker", daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._thread and not self._stop.done():
            self._stop.set_result(None)
            self._thread.join(_SHUTDOWN_SECONDS + 1)

    def health(self) -> Health:
        if self._thread and self._thread.is_alive():
            return Health(True, f"The embedded broker is at {self.address}.")
        return Health(False, "The embedded broker is not running. Restart the table.")

    def _listen(self) -> socket.socket:
        try:
            listener = socket.create_server((_HOST, self._port))
        except (OSError, OverflowError) as error:
            raise InvalidError(
                f"The embedded broker cannot use port {self._port}: {error}. "
                "Choose another with --mqtt-port, or name a running broker with --mqtt."
            ) from error
        # Clients' sockets inherit this. asyncio would not set it, since it did not make the listener.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener

    async def _serve(self, listener: socket.socket, make: Callable[[], "HardenedBroker"]) -> None:
        with listener:
            broker = make()
            await broker.start()
            server = await asyncio.start_server(broker.serve, sock=listener)
            await asyncio.wrap_future(self._stop)
            server.close()
        with suppress(TimeoutError):
            async with asyncio.timeout(_SHUTDOWN_SECONDS):
                while broker.links:  # amqtt's own shutdown waits for a socket that never logged in
                    for link in broker.links:
                        link.cut()
                    await asyncio.sleep(0.005)
                await broker.shutdown()
