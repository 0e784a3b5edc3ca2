"""Which controls are fitted, and on which pins. Pins are GPIO numbers, not places on the header.

The defaults leave both SPI buses, I2S, I2C, the serial port and the readers' reset line free. The buttons
take the pins that are pulled up at power-on, where a light would glow.
"""

from dataclasses import dataclass, fields
from typing import ClassVar

from engines.core.errors import InvalidError

HEADER_PINS = range(2, 28)
HOLD_MS = range(300, 2001)


@dataclass(frozen=True)
class Wired:
    title: ClassVar[str]

    @property
    def pins(self) -> dict[str, int]:
        return {field.name: getattr(self, field.name) for field in fields(self) if field.type is int}


@dataclass(frozen=True)
class ButtonSettings(Wired):
    """Each button joins its pin to ground."""

    title = "buttons"
    next: int = 4
    select: int = 5
    back: int = 6


@dataclass(frozen=True)
class StatusLightSettings(Wired):
    title = "status light"
    pin: int = 12


@dataclass(frozen=True)
class KeepLightSettings(Wired):
    title = "Keep light"
    red: int = 13
    green: int = 26
    blue: int = 27
    common_anode: bool = False


@dataclass(frozen=True)
class KeepDialSettings(Wired):
    """The switch under the Keep's magnet joins its pin to ground."""

    title = "Keep dial"
    red: int = 22
    green: int = 23
    blue: int = 24


@dataclass(frozen=True)
class PanelSettings:
    """A control that is None is not fitted."""

    buttons: ButtonSettings | None = None
    status_light: StatusLightSettings | None = None
    keep_light: KeepLightSettings | None = None
    keep_dial: KeepDialSettings | None = None
    number_pad: str | None = None
    """Its event device, such as /dev/input/by-id/usb-Keypad-event-kbd."""
    hold_ms: int = 700
    """How long a press lasts before it is a hold."""

    def __post_init__(self) -> None:
        if reasons := self._mistakes():
            raise InvalidError(*reasons)

    @property
    def fitted(self) -> bool:
        return bool(self.pins or self.number_pad)

    @property
    def pins(self) -> dict[str, int]:
        """Every pin in use, by its key: buttons.next"""
        controls = {field.name: getattr(self, field.name) for field in fields(self)}
        return {
            f"{key}.{name}": pin
            for key, control in controls.items()
            if isinstance(control, Wired)
            for name, pin in control.pins.items()
        }

    def _mistakes(self) -> list[str]:
        reasons = []
        owners: dict[int, str] = {}
        for key, pin in self.pins.items():
            if pin not in HEADER_PINS:
                reasons.append(f"{key} is {pin}. Use a GPIO number from 2 to 27.")
            elif owners.setdefault(pin, key) != key:
                reasons.append(f"{owners[pin]} and {key} are both on GPIO {pin}. Give each its own pin.")
        if self.hold_ms not in HOLD_MS:
            reasons.append(f"hold_ms is {self.hold_ms}. Use {HOLD_MS[0]} to {HOLD_MS[-1]}.")
        return reasons
