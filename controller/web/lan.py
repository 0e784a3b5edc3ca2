"""How a phone finds the table. The addresses come from the network interfaces, so nothing is sent."""

import io
import socket
from ipaddress import ip_address
from typing import TYPE_CHECKING

import psutil

if TYPE_CHECKING:
    from segno import QRCode

EVERY_INTERFACE = ("", "0.0.0.0", "::")
_CONTAINERS = ("docker", "br-", "veth", "virbr", "vmnet")
"""Networks that exist only inside this machine."""
_TUNNELS = ("tun", "utun", "tailscale", "wg")

NO_QR = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="264" height="264" font-family="sans-serif" '
    'font-size="18" text-anchor="middle"><rect width="264" height="264" fill="white"/>'
    '<text x="132" y="125">Phones cannot reach</text> <text x="132" y="150">this table.</text></svg>'
)


def is_local(host: str) -> bool:
    """Whether this leads each device to itself, and so no phone to the table."""
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".") == "localhost"
    return address.is_loopback or address.is_unspecified


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses that a phone could reach, the likeliest first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    ranked = sorted(
        (name.startswith(_TUNNELS), ip_address(entry.address).is_link_local, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        if name.partition(":")[0] in up and not name.startswith(_CONTAINERS)
        for entry in entries
        if entry.family == socket.AF_INET and not is_local(entry.address)
    )
    return [address for *_, address in ranked]


def phone_urls(host: str, port: int, name: str | None = None) -> list[str]:
    """Where a phone can open a server that listens on the address `host`, best first."""
    if host not in EVERY_INTERFACE:
        return [] if is_local(host) else [_url(host, port)]
    hosts = lan_addresses()
    return [_url(each, port) for each in ([*hosts, name] if hosts and name else hosts)]


def urls(host: str, port: int) -> list[str]:
    """Where it can be opened at all, if only on this machine. Never empty."""
    return phone_urls(host, port) or [_url("127.0.0.1" if host in EVERY_INTERFACE else host, port)]


def why_unreachable(host: str) -> str:
    if host in EVERY_INTERFACE:
        return "Phones cannot reach it, because this computer is on no network. Connect it to one."
    return "Phones cannot reach it, because it listens only on this computer. Start it with --host 0.0.0.0."


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def terminal_qr(url: str) -> str:
    """In block characters, for a terminal with a dark background."""
    text = io.StringIO()
    _qr(url).terminal(text, compact=True, border=2)
    return text.getvalue()


def svg_qr(url: str) -> bytes:
    image = io.BytesIO()
    _qr(url).save(image, kind="svg", scale=8, light="white", title=url)
    return image.getvalue()


def _qr(url: str) -> "QRCode":
    import segno  # many tables never show a code

    return segno.make_qr(url)
