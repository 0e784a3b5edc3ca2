"""Where a broker is, and how to log in to it."""

import re
import ssl
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self
from urllib.parse import unquote, urlsplit

from engines.core.errors import InvalidError

_PORTS = {"mqtt": 1883, "mqtts": 8883}
_HOST = re.compile(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?|[0-9a-f.:]*:[0-9a-f.:]*(%\w+)?", re.ASCII)
_FORM = (
    "Write it as mqtt://HOST:PORT or mqtts://USER:PASSWORD@HOST:PORT. "
    "In a password, write / as %2F, ? as %3F, # as %23 and % as %25."
)


@dataclass(frozen=True)
class BrokerAddress:
    host: str
    port: int
    username: str | None = None
    password: str | None = field(default=None, repr=False)
    tls: bool = False

    @classmethod
    def parse(cls, url: str) -> Self:
        """Raises `InvalidError`, which never quotes the URL, since that may hold a password."""
        try:
            parts = urlsplit(url.strip())
            port = parts.port
        except ValueError:
            raise _invalid("has a host or port that cannot be read") from None
        if parts.scheme not in _PORTS:
            raise _invalid("does not begin with mqtt:// or mqtts://")
        if not parts.hostname or not _HOST.fullmatch(parts.hostname) or port == 0:
            raise _invalid("has a host or port that cannot be read")
        if parts.path.strip("/") or parts.query or parts.fragment:
            raise _invalid("goes on after the port")
        if parts.password and not parts.username:
            raise _invalid("has a password but no user")
        username, password = (unquote(part) if part else None for part in (parts.username, parts.password))
        return cls(parts.hostname, port or _PORTS[parts.scheme], username, password, parts.scheme == "mqtts")

    def __str__(self) -> str:
        """The public URL, with no login."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return f"{'mqtts' if self.tls else 'mqtt'}://{host}:{self.port}"

    @cached_property
    def tls_context(self) -> ssl.SSLContext | None:
        """Trusts the system's authorities, or those in the file that SSL_CERT_FILE names."""
        return ssl.create_default_context() if self.tls else None


def _invalid(fault: str) -> InvalidError:
    return InvalidError(f"The broker's address {fault}. {_FORM}")
