"""The listening socket, and the limits on connections to it."""

import asyncio
import errno
import json
import re
import socket
from contextlib import suppress

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from controller.web import limits
from engines.core.errors import InvalidError

_SEND_BUFFER_BYTES = 128 * 1024
_UNREAD_MILLISECONDS = 30_000
_REFUSAL_SECONDS = 1.0
_HEAD_END = re.compile(rb"\n\r?\n")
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


class _MeasuredHeads(h11.Connection):
    """h11 limits only a head that is still incomplete, so one that arrives at once can be any size."""

    def __init__(self) -> None:
        super().__init__(h11.SERVER, limits.HEAD_BYTES)
        self.too_large = False

    def next_event(self) -> h11.Event | type[h11.NEED_DATA] | type[h11.PAUSED]:
        if self.their_state is not h11.IDLE:
            return super().next_event()
        received = self.trailing_data[0]
        if len(received) >= limits.HEAD_BYTES and not _HEAD_END.search(received, 0, limits.HEAD_BYTES):
            self.too_large = True
            raise h11.RemoteProtocolError("The head is too large.")
        return super().next_event()


class LimitedHttp(H11Protocol):
    """uvicorn lets one address hold every connection, and waits for ever for a request's head."""

    conn: _MeasuredHeads
    _one_too_many = False
    _refused = False
    _watch: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.conn = _MeasuredHeads()
        # Those that only wait to be refused take no room, or one address could fill the table with them.
        admitted = {other for other in self.connections if not getattr(other, "_one_too_many", False)}
        from_here = {other for other in self.connections if _address(other) == _address(self)}
        self._one_too_many = (
            len(admitted) > limits.CONNECTIONS or len(admitted & from_here) > limits.CONNECTIONS_PER_ADDRESS
        )
        patience = _REFUSAL_SECONDS if self._one_too_many else limits.REQUEST_SECONDS
        self._watch = self.loop.call_later(patience, self._drop_if_idle, None)
        if self._one_too_many and len(from_here - admitted) >= limits.REFUSALS_PER_ADDRESS:
            transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._refused:
            return
        if self._one_too_many:
            self._refuse("503 Service Unavailable", "The table has too many connections. Try again soon.")
        else:
            super().data_received(data)

    def send_400_response(self, msg: str) -> None:
        too_large = f"The request's address and headers are larger than {limits.HEAD_BYTES // 1024} KiB."
        self._refuse("400 Bad Request", too_large if self.conn.too_large else "That is not an HTTP request.")

    def _refuse(self, status: str, reason: str) -> None:
        body = json.dumps({"reason": reason})
        head = f"HTTP/1.1 {status}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n"
        self.transport.write(f"{head}Connection: close\r\n\r\n{body}".encode())
        self._refused = True
        if self.conn.our_state is h11.IDLE:
            # Closing on a caller who is still sending would reset the connection, and lose the reason.
            with suppress(OSError):
                self.transport.write_eof()
        else:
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


def _address(connection: object) -> str:
    client = getattr(connection, "client", None)
    return str(client[0]) if client else ""
