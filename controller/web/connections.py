"""The listening socket, and the limits on connections to it."""

import asyncio
import errno
import json
import socket

from uvicorn.protocols.http.h11_impl import H11Protocol

from controller.web import limits
from engines.core.errors import InvalidError

_SEND_BUFFER_BYTES = 128 * 1024
_UNREAD_MILLISECONDS = 30_000
_REFUSAL_SECONDS = 1.0
_ADVICE = {
    errno.EADDRINUSE: "Another program, perhaps another table, has that port. Choose one with --port.",
    errno.EACCES: "Choose a port above 1023 with --port.",
}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, OverflowError, TypeError, ValueError) as error:
        advice = _ADVICE.get(getattr(error, "errno", 0), "Check --host and --port.")
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise InvalidError(f"The dashboard cannot listen on {host} port {port}: {cause}. {advice}") from error
    # Phones' sockets inherit these. asyncio would not set the first, since it did not make the listener.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # or closing waits for ever on a phone that does not read
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    return listener


class LimitedHttp(H11Protocol):
    """uvicorn lets one address hold every connection, and waits for ever for a request's head."""

    _one_too_many = False
    _watch: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        addresses = [client[0] for other in self.connections if (client := getattr(other, "client", None))]
        from_here = addresses.count(self.client[0]) if self.client else 0
        self._one_too_many = len(addresses) > limits.CONNECTIONS or from_here > limits.CONNECTIONS_PER_ADDRESS
        patience = _REFUSAL_SECONDS if self._one_too_many else limits.REQUEST_SECONDS
        self._watch = self.loop.call_later(patience, self._drop_if_idle, None)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._one_too_many:
            self._refuse("503 Service Unavailable", "The table has too many connections. Try again soon.")
        else:
            super().data_received(data)

    def send_400_response(self, msg: str) -> None:
        reason = f"That is not an HTTP request, or its head is larger than {limits.HEAD_BYTES // 1024} KiB."
        self._refuse("400 Bad Request", reason)

    def _refuse(self, status: str, reason: str) -> None:
        body = json.dumps({"reason": reason})
        head = f"HTTP/1.1 {status}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        self.transport.write(f"{head}Connection: close\r\n\r\n{body}".encode())
        self.transport.close()

    def _drop_if_idle(self, finished_before: object) -> None:
        if self not in self.connections:  # it has become a WebSocket
            return
        busy = self.cycle is not None and not self.cycle.response_complete
        if not busy and self.cycle is finished_before:
            self.transport.abort()
        else:
            finished = None if busy else self.cycle
            self._watch = self.loop.call_later(limits.REQUEST_SECONDS, self._drop_if_idle, finished)
