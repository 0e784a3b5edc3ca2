"""Which controls are fitted, and on which pins. Pins are GPIO numbers, not places on the header.

The defaults leave both SPI buses, I2S, I2C, the serial port and the readers' reset line free. The buttons
take the pins that are pulled up at power-on, where a light would glow. That leaves none for the talk
button, which takes the second SPI bus's last select.
"""

from dataclasses import dataclass, fields
from typing import Annotated, ClassVar

from engines.core.errors import InvalidError

HEADER_PINS = range(2, 28)
Pin = Annotated[int, HEADER_PINS, "It is a GPIO number, not a place on the header."]


@dataclass(frozen=True)
class Wired:
    title: ClassVar[str]

    @property
    def pins(self) -> dict[str, int]:
        return {field.name: getattr(self, field.name) for field in fields(self) if field.type is Pin}


@dataclass(frozen=True)
class ButtonSettings(Wired):
    """Each button joins its pin to ground."""

    title = "buttons"
    next: Pin = 4
    select: Pin = 5
    back: Pin = 6


@dataclass(frozen=True)
class TalkButtonSettings(Wired):
    title = "talk button"
    pin: Pin = 16


@dataclass(frozen=True)
class StatusLightSettings(Wired):
    title = "status light"
    pin: Pin = 12


@dataclass(frozen=True)
class KeepLightSettings(Wired):
    title = "Keep light"
    red: Pin = 13
    green: Pin = 26
    blue: Pin = 27
    common_anode: bool = False


@dataclass(frozen=True)
class KeepDialSettings(Wired):
    """The switch under the Keep's magnet joins its pin to ground."""

    title = "Keep dial"
    red: Pin = 22
    green: Pin = 23
    blue: Pin = 24


@dataclass(frozen=True)
class PanelSettings:
    """A control that is None is not fitted."""

    buttons: ButtonSettings | None = None
    status_light: StatusLightSettings | None = None
    keep_light: KeepLightSettings | None = None
    keep_dial: KeepDialSettings | None = None
    talk_button: TalkButtonSettings | None = None
    number_pad: str | None = None
    """Its event device, such as /dev/input/by-id/usb-Keypad-event-kbd."""
    number_pads: tuple[str, ...] = ()
    """Further ones, such as one for each player."""
    by_ear: bool = False
    """Whether further USB number pads, and readers that type, are found by using them."""
    hold_ms: Annotated[int, range(300, 2001)] = 700
    """How long a press lasts before it is a hold."""

    def __post_init__(self) -> None:
        if reasons := self._mistakes():
            raise InvalidError(*reasons)

    @property
    def fitted(self) -> bool:
        return bool(self.pins or self.keypads)

    @property
    def keypads(self) -> list[str]:
        return [*filter(None, (self.number_pad, *self.number_pads))]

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
        if len({*self.keypads}) < len(self.keypads):
            reasons.append("Two number pads have the same device. Name each one's own.")
        owners: dict[int, str] = {}
        for key, pin in self.pins.items():
            if owners.setdefault(pin, key) != key:
                reasons.append(f"{owners[pin]} and {key} are both on GPIO {pin}. Give each its own pin.")
        return reasons
