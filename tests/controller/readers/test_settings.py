import pytest

from controller.readers.build import build
from controller.readers.settings import (
    HubPad,
    HubSettings,
    KeyboardSettings,
    Pn532Pad,
    ReaderSettings,
    SpiPad,
    SpiSettings,
)
from engines.core.errors import InvalidError
from tests.controller.readers.recorder import Recorder


def kinds(settings):
    return {name: type(part).__name__ for name, part in build(settings, Recorder()).items()}


def test_only_the_configured_readers_are_built():
    assert kinds(ReaderSettings()) == {}
    every = ReaderSettings(
        spi=SpiSettings(), hubs=(HubSettings(),), keyboards=(KeyboardSettings(device="x"),)
    )
    assert kinds(every) == {"spi": "SpiReaders", "hub 1": "SerialHub", "keyboard 1": "KeyboardReader"}


@pytest.mark.parametrize(
    ("kind", "values", "reason"),
    [
        (SpiSettings, {"pads": (SpiPad(), SpiPad())}, "same bus and device"),
        (SpiSettings, {"pads": ()}, "pads is empty"),
        (SpiSettings, {"reset_pin": 8}, "reset_pin is one of the SPI pins"),
        (HubSettings, {"pads": (HubPad(), HubPad())}, "same socket"),
        (ReaderSettings, {"pn532": (Pn532Pad(port="x"), Pn532Pad(port="x"))}, "same port.*by-path"),
        (ReaderSettings, {"hubs": (HubSettings(port="x"),), "pn532": (Pn532Pad(port="x"),)}, "same port"),
        (ReaderSettings, {"hubs": (HubSettings(), HubSettings())}, "same port"),
    ],
)
def test_a_mistake_names_its_key(kind, values, reason):
    with pytest.raises(InvalidError, match=reason):
        kind(**values)
