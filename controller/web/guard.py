"""What every request must pass before it reaches a route."""

import ipaddress
import json
import math
import re
import socket
from collections.abc import Callable, Iterable

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from controller.web import avahi, limits, uploads
from controller.web.errors import invalid, refusal
from engines.core.errors import InvalidError

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]+))(?::\d{1,5})?", re.ASCII)
_HOME_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
"""Nobody on the internet can own a name under these."""
_TOO_DEEP = f"The body is nested more than {limits.NESTING} levels deep."


class SameSite:
    """Keeps other sites' pages out: by Origin, and by Host for one that points its own name at the table."""

    def __init__(self, app: ASGIApp, extra_hosts: Callable[[], Iterable[str]]) -> None:
        self._app = app
        self._machine = socket.gethostname().partition(".")[0].lower()
        self._own_names = ("localhost", *(self._machine + domain for domain in _HOME_DOMAINS))
        self._extra_hosts = extra_hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._is_ours(host):
            reason = (
                "The table does not go by that name. Use its IP address, or allow the name in its settings."
            )
        elif origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            reason = "A page from another site cannot use the table."
        else:
            await self._app(scope, receive, _with_page_rules(send, host))
            return
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})  # before the handshake, this is a 403
        else:
            await refusal(403, reason)(scope, receive, send)

    def _is_ours(self, host: str) -> bool:
        if not (match := _HOST.fullmatch(host)):
            return False
        name = match["v6"] or match["name"].rstrip(".")
        try:
            ipaddress.ip_address(name)
        except ValueError:
            names = {each.lower().rstrip(".") for each in (*self._own_names, *self._extra_hosts())}
            return name in names or avahi.is_renaming(name, self._machine)
        return True


def _with_page_rules(send: Send, host: str) -> Send:
    """Browsers then load nothing from elsewhere, run no handler that came in as text, and keep no secret."""
    rules = {
        "Content-Security-Policy": (
            "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; script-src-attr 'none'; "
            f"connect-src 'self' ws://{host} wss://{host}; frame-src 'none'; object-src 'none'; "
            "base-uri 'none'; frame-ancestors 'none'"
        ),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
    }

    async def send_with_rules(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.update(rules)
            headers["Cache-Control"] = "no-cache" if "etag" in headers else "no-store"
        await send(message)

    return send_with_rules


class SmallJson:
    """Reads each POST's body within the limits. Any content type is taken as JSON, as `curl -d` needs."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or scope["path"] in uploads.PATHS:
            await self._app(scope, receive, send)
            return
        try:
            body = _checked(await uploads.read(Request(scope, receive), limits.BODY_BYTES))
        except HTTPException as error:
            await refusal(error.status_code, error.detail, error.headers)(scope, receive, send)
            return
        except InvalidError as error:
            await invalid(*error.reasons)(scope, receive, send)
            return
        MutableHeaders(scope=scope)["content-type"] = "application/json"
        unread = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, replay, send)


def _checked(body: bytes) -> bytes:
    if not body.strip():
        return b""
    try:
        document = json.loads(body)
    except RecursionError:
        raise InvalidError(_TOO_DEEP) from None
    except ValueError as error:
        raise InvalidError(f"The body is not JSON: {error}.") from None
    _check_value(document, limits.NESTING)
    return body


def _check_value(value: object, levels: int) -> None:
    """Python reads some things that it could not then save, speak or send back."""
    if isinstance(value, dict | list):
        if not levels:
            raise InvalidError(_TOO_DEEP)
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_value(item, levels - 1)
    elif isinstance(value, float) and not math.isfinite(value):
        raise InvalidError("The body holds a number that is not finite.")
    elif isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        raise InvalidError("The body holds text with half of a Unicode character.")
