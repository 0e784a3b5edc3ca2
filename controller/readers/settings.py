"""Which readers are connected. With none, the pads are emulated."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from controller.readers.hublines import SOCKETS
from controller.readers.rc522 import DEFAULT_GAIN, GAINS
from controller.table.ports import Role
from controller.table.tags.uids import Spelling
from engines.core.errors import InvalidError


class Bus(NamedTuple):
    """GPIO numbers. The selects go by device."""

    mosi: int
    miso: int
    clock: int
    selects: tuple[int, ...]


SPI_BUSES = {0: Bus(10, 9, 11, (8, 7)), 1: Bus(20, 19, 21, (18, 17, 16))}
RESET_PIN = 25
Gain = Annotated[int, *GAINS]
_AS_IN_PATH = "Bus 0 and device 1 are /dev/spidev0.1."
ANY_PICO = "/dev/serial/by-id/usb-MicroPython_Board_in_FS_mode_*-if00"
ANY_ADAPTER = "/dev/serial/by-path/*-port0"


def _require(condition: bool, reason: str) -> None:
    if not condition:
        raise InvalidError(reason)


def _distinct(values: Iterable[Hashable]) -> bool:
    listed = list(values)
    return len(set(listed)) == len(listed)


@dataclass(frozen=True, kw_only=True)
class PadSettings:
    role: Role = Role.PLAY
    name: str = ""
    """What the table calls the pad aloud. By default, its role."""

    @property
    def spoken_name(self) -> str:
        return self.name or str(self.role)

    @property
    def address(self) -> str:
        """Where it is plugged in, by which the table remembers whose it is."""
        return self.spoken_name


@dataclass(frozen=True, kw_only=True)
class Rc522Pad(PadSettings):
    gain: Gain = DEFAULT_GAIN
    """The receiver's gain, in dB."""


@dataclass(frozen=True, kw_only=True)
class SpiPad(Rc522Pad):
    bus: Annotated[int, range(2**15), _AS_IN_PATH] = 0
    device: Annotated[int, range(256), _AS_IN_PATH] = 0

    @property
    def path(self) -> str:
        return f"/dev/spidev{self.bus}.{self.device}"

    @property
    def address(self) -> str:
        return self.path


@dataclass(frozen=True, kw_only=True)
class SpiSettings:
    pads: tuple[SpiPad, ...] = (SpiPad(role=Role.PLAY, device=0), SpiPad(role=Role.LOOK, device=1))
    speed_hz: Annotated[int, range(50_000, 10_000_001)] = 1_000_000
    reset_pin: Annotated[int, range(2, 28), 0, "It is a GPIO number, and 0 means none."] = RESET_PIN
    """The GPIO that all the boards' RST pins share, or 0 if they are tied to 3.3 V."""

    def __post_init__(self) -> None:
        _require(bool(self.pads), "pads is empty. List a pad, or leave the key out for the usual two.")
        _require(_distinct(pad.path for pad in self.pads), "Two pads have the same bus and device.")
        _require(self.reset_pin not in self._bus_pins(), "reset_pin is one of the SPI pins. Choose another.")

    @property
    def pins(self) -> dict[int, str]:
        """What each GPIO is used for, on the buses whose pins are known."""
        return self._bus_pins() | ({self.reset_pin: "reset"} if self.reset_pin else {})

    def _bus_pins(self) -> dict[int, str]:
        pins: dict[int, str] = {}
        for pad in self.pads:
            if bus := SPI_BUSES.get(pad.bus):
                # The kernel holds both of bus 0's selects, and bus 1's up to the last one in use.
                selects = bus.selects[: pad.device + 1] if pad.bus else bus.selects
                pins |= dict.fromkeys((bus.mosi, bus.miso, bus.clock, *selects), f"SPI bus {pad.bus}")
        return pins


@dataclass(frozen=True, kw_only=True)
class HubPad(Rc522Pad):
    socket: Annotated[int, range(1, SOCKETS + 1)] = 1

    @property
    def address(self) -> str:
        return f"socket {self.socket}"


@dataclass(frozen=True, kw_only=True)
class HubSettings:
    port: str = ANY_PICO
    """A path, or a pattern that fits exactly one."""
    pads: tuple[HubPad, ...] = (HubPad(role=Role.PLAY, socket=1), HubPad(role=Role.LOOK, socket=2))

    def __post_init__(self) -> None:
        _require(bool(self.pads), "pads is empty. List a pad, or leave the key out for the usual two.")
        _require(_distinct(pad.socket for pad in self.pads), "Two pads have the same socket.")


@dataclass(frozen=True, kw_only=True)
class Pn532Pad(PadSettings):
    port: str
    """A path or a pattern, as `adapters.py` says. It has no default, since a search writes to ports."""

    @property
    def address(self) -> str:
        return self.port


@dataclass(frozen=True, kw_only=True)
class KeyboardSettings:
    device: str
    """A path under /dev/input, or a pattern that fits exactly one. No default could spare real keyboards."""
    role: Role = Role.PLAY
    spelling: Spelling = Spelling.AUTO


@dataclass(frozen=True, kw_only=True)
class ReaderSettings:
    spi: SpiSettings | None = None
    hubs: tuple[HubSettings, ...] = ()
    pn532: tuple[Pn532Pad, ...] = ()
    keyboards: tuple[KeyboardSettings, ...] = ()

    def __post_init__(self) -> None:
        _require(
            _distinct(hub.port for hub in self.hubs), "Two hubs have the same port. Name each one's own."
        )
        _require(
            _distinct([*(hub.port for hub in self.hubs), *(pad.port for pad in self.pn532)]),
            "A PN532 has the same port as another reader. Name each one's own, from /dev/serial/by-path.",
        )
        _require(_distinct(reader.device for reader in self.keyboards), "Two keyboards have the same device.")

    @property
    def roles(self) -> frozenset[Role]:
        pads = [*(self.spi.pads if self.spi else ()), *(pad for hub in self.hubs for pad in hub.pads)]
        return frozenset(
            [*(pad.role for pad in (*pads, *self.pn532)), *(reader.role for reader in self.keyboards)]
        )
