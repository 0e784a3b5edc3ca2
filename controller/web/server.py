"""The web server, on a thread of its own."""

import threading
from collections.abc import Callable, Iterable, Mapping
from typing import NoReturn

import uvicorn

from controller.table.api import NotInstalledError
from controller.table.origin import Origin
from controller.table.ports import EmulatedPads, Health
from controller.web import avahi, lan, limits
from controller.web.access import CodeChecker
from controller.web.app import make_app
from controller.web.connections import LimitedHttp, listen
from controller.web.relay import Broker, Relay
from controller.web.site import Hear, ServedTable, Site
from controller.web.waiters import Waiters

_SHUTDOWN_SECONDS = 2


def _deaf(_: Origin) -> NoReturn:
    raise NotInstalledError("This server has no recognizer.")


class WebServer:
    """A `Part`. Start it last and close it first, since it calls on the others."""

    def __init__(
        self,
        table: ServedTable,
        *,
        host: str,
        port: int,
        broker: Broker,
        table_name: str,
        health: Callable[[], Mapping[str, Health]],
        hear: Hear = _deaf,
        pads: EmulatedPads | None = None,
        allowed_hosts: Iterable[str] = (),
    ) -> None:
        self.port = port
        """After `start`, the port in use, even if 0 was asked for."""
        self.host = host
        """After `start`, the address in use, even if a name was given."""
        self._published_name: str | None = None
        self._allowed_hosts = (host, *allowed_hosts)
        self._relay = Relay(broker)
        self._site = Site(
            table=table,
            pads=pads,
            health=health,
            hear=hear,
            name=table_name,
            broker_url=str(broker),
            phone_urls=self.phone_urls,
            code_checker=CodeChecker(table.identify),
            waiters=Waiters(),
            closing=threading.Event(),
        )
        self._server: uvicorn.Server | None = None
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        """Connections are taken from here on. Raises `InvalidError` if the port cannot be had."""
        self._server = uvicorn.Server(self._config())
        listener = listen(self.host, self.port)
        self.host, self.port = listener.getsockname()[:2]
        self._thread = threading.Thread(target=self._server.run, args=([listener],), name="web", daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._server and self._thread:
            self._site.closing.set()
            self._server.should_exit = True
            self._thread.join(_SHUTDOWN_SECONDS + 1)

    def health(self) -> Health:
        if self._thread and self._thread.is_alive():
            return Health(True, f"The dashboard is on port {self.port}. Watching now: {self._relay.phones}.")
        return Health(False, "The dashboard is not running. Restart the table.")

    def urls(self) -> list[str]:
        """Where the dashboard can be opened, best first."""
        return lan.urls(self.host, self.port)

    def phone_urls(self) -> list[str]:
        return lan.phone_urls(self.host, self.port, self._published_name)

    def follow_name(self) -> None:
        """Ask Avahi what this machine is called now. That may wait, so it is not for the server's thread."""
        if self.host in lan.EVERY_INTERFACE:
            self._published_name = avahi.published_name()

    def _names(self) -> list[str]:
        return [*self._allowed_hosts, *filter(None, [self._published_name])]

    def _config(self) -> uvicorn.Config:
        config = uvicorn.Config(
            make_app(self._site, self._relay, self._names),
            loop="asyncio",
            http=LimitedHttp,
            ws="websockets-sansio",
            lifespan="off",
            log_config=None,
            log_level="error",  # its lower levels show headers, which hold the codes
            access_log=False,
            proxy_headers=False,  # or a caller could choose the address that its wrong codes count against
            server_header=False,
            ws_max_size=limits.BODY_BYTES,
            ws_ping_interval=None,  # paho answers a ping unmasked, and is cut off. MQTT has its own.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        config.load()
        return config
