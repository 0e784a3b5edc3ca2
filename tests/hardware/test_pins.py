"""The diagrams, default settings and firmware agree with the one pin table, in hardware/README.md."""

import re

import pytest
import yaml
from gpiozero.pins.mock import MockFactory

from controller.readers.settings import SPI_BUSES
from controller.settings import load
from firmware import pins as firmware
from tests.support.process import ROOT

HARDWARE = ROOT / "hardware"
PAGE = (HARDWARE / "README.md").read_text("utf-8")
ROWS = [
    (board, signal, [int(pin) for pin in pins.split(", ")], name, ends.split(", "))
    for board, signal, pins, name, ends in re.findall(
        r"^\| (Pi|Pico)" + r" \| (.+)" * 4 + r" \|$", PAGE, re.M
    )
]


def numbers(board):
    """Each signal's GPIO number."""
    return {
        signal: int(name.lstrip("GPIO"))
        for each, signal, _, name, _ in ROWS
        if each == board and name.startswith("GP")
    }


def drawn(path):
    """Each wire from a Pi or a Pico, as the table would list it."""
    diagram = yaml.safe_load(path.read_text("utf-8"))
    for connection in diagram["connections"]:
        (board, pins), (cable, wires), (_, ends) = (next(iter(step.items())) for step in connection)
        if board in ("Pi", "Pico"):
            header = diagram["connectors"][board]
            names = dict(zip(header["pins"], header["pinlabels"], strict=True))
            for pin, wire, end in zip(pins, wires, ends, strict=True):
                yield board, diagram["cables"][cable]["wirelabels"][wire - 1], pin, names[pin], end


def test_the_diagrams_draw_every_row_and_nothing_else():
    wires = {wire for path in HARDWARE.glob("wiring/*.yml") for wire in drawn(path)}
    ends = {(board, signal): ends for board, signal, _, _, ends in ROWS}
    assert {wire[:4] for wire in wires} == {
        (board, signal, pin, name) for board, signal, pins, name, _ in ROWS for pin in pins
    }
    assert [wire for wire in wires if wire[4] not in ends[wire[:2]]] == []


def test_the_default_settings_use_the_tables_pins(tmp_path):
    controls = ("buttons", "status_light", "keep_light", "keep_dial", "talk_button")
    tables = ("readers.spi", "listening.microphone", *(f"panel.{each}" for each in controls))
    (tmp_path / "all.toml").write_text("".join(f"[{table}]\n" for table in tables))
    settings = load(tmp_path / "all.toml")
    spi, panel = settings.readers.spi, settings.panel
    bus = SPI_BUSES[spi.pads[0].bus]
    assert numbers("Pi") == {
        "MOSI": bus.mosi,
        "MISO": bus.miso,
        "Clock": bus.clock,
        "Reset": spi.reset_pin,
        **{f"{pad.role.title()} select": SPI_BUSES[pad.bus].selects[pad.device] for pad in spi.pads},
        **{f"{name.title()} button": pin for name, pin in panel.buttons.pins.items()},
        **{f"{color.title()} light": pin for color, pin in panel.keep_light.pins.items()},
        **{f"{color.title()} switch": pin for color, pin in panel.keep_dial.pins.items()},
        "Talk button": panel.talk_button.pin,
        "Status light": panel.status_light.pin,
    }


def test_the_firmware_uses_the_tables_pins():
    assert numbers("Pico") == {
        "MOSI": firmware.MOSI,
        "MISO": firmware.MISO,
        "Clock": firmware.CLOCK,
        "Reset": firmware.RESET,
        **{f"Socket {socket}": pin for socket, pin in enumerate(firmware.SELECTS, 1)},
    }


@pytest.mark.parametrize(
    "revision", ["a02082", "c03111", "d04170", "902120"], ids=["3", "4", "5", "Zero 2 W"]
)
def test_each_place_on_the_pis_header_has_that_name_according_to_gpiozero(revision):
    header = MockFactory(revision).board_info.headers["J8"].pins
    listed = {pin: name for board, _, pins, name, _ in ROWS if board == "Pi" for pin in pins}
    assert listed == {pin: header[pin].name for pin in listed}


def test_each_place_on_the_pico_has_that_name():
    """GP0 to GP22 run in order from pin 1, past a ground at every fifth place."""
    places = [place for place in range(1, 30) if place % 5 != 3]
    listed = {signal: pins for board, signal, pins, _, _ in ROWS if board == "Pico"}
    assert all(listed[signal] == [places[number]] for signal, number in numbers("Pico").items())


def test_every_drawing_has_a_picture_on_a_page():
    sources = {path.stem for path in (*HARDWARE.glob("wiring/*.yml"), *HARDWARE.glob("printing/*.scad"))}
    pages = "".join(path.read_text("utf-8") for path in HARDWARE.glob("*.md"))
    assert sources == set(re.findall(r"!\[.+\]\(pictures/(.+)\.png\)", pages))
    assert sources == {path.stem for path in HARDWARE.glob("pictures/*.png")}
