"""The search that `port = "/dev/ttyUSB*"` asks for, among PN532s and other serial devices."""

import fcntl
import os
import termios
from argparse import Namespace
from contextlib import ExitStack

import pytest
import serial

from controller.cli.options import settings_for
from controller.readers import adapters
from controller.readers.build import build
from controller.readers.settings import HubSettings, Pn532Pad, ReaderSettings
from controller.table.ports import Role
from controller.wiring import WiredTable
from tests.controller.readers.pn532_rig import Adapter, Pn532Rig
from tests.controller.readers.recorder import A, Recorder

SILENT = "The play pad cannot be used. Its port opens, but no PN532 answers."
BACK = "The play pad is working again."


class Sockets(Pn532Rig):
    """USB sockets in virtual time, all empty at first."""

    def __init__(self, monkeypatch, folder):
        self.heard, self.devices, self.plugged, self.held = Recorder(), [], [], ExitStack()
        super().__init__(self.heard, monkeypatch, folder)
        self.unplug()
        self.heard.scan = lambda role, uid, origin: self.devices.append((role, origin.device))
        self.settings = ReaderSettings(pn532=(Pn532Pad(port=self.pattern),))
        self._folder = folder
        monkeypatch.setattr(adapters, "ANY_ADAPTER", f"{folder}/*-port0")

    @property
    def next_at(self):
        return min(adapter.next_at for adapter in self.plugged)

    def socket(self, number):
        return f"{self._folder}/usb-{number}-port0"

    def add(self, socket, fault=None):
        """With the fault `mute`, it is as good as any device that is no PN532."""
        adapter = Adapter(self._folder, f"ttyUSB{9 - socket}")
        adapter.plug_in()
        adapter.chip.inject(fault)
        for usb in ("usb", "usbv2"):
            (self._folder / f"{usb}-{socket}-port0").symlink_to(adapter.link)
        self.plugged.append(adapter)
        return adapter

    def hold(self, adapter):
        line = os.open(adapter.link, os.O_RDWR | os.O_NOCTTY)
        self.held.callback(os.close, line)
        return line

    def start(self):
        found, self.passed_over = adapters.as_answering(self.settings)
        (self.part,) = build(found, self.heard).values()
        # The reader's waits for a missing port pass in virtual time too.
        self.part._closing.wait = self._sleep
        self.part.prepare()
        self.run(400)

    def lay_on(self, adapter):
        adapter.chip.lay(self.now, A)
        self.run(200)

    def carry(self, now):
        for adapter in self.plugged:
            adapter.carry(now)


@pytest.fixture
def usb(monkeypatch, tmp_path):
    usb = Sockets(monkeypatch, tmp_path)
    with usb.held:
        yield usb
    usb.part.close()
    for adapter in usb.plugged:
        adapter.unplug()


def lock(line):
    fcntl.flock(line, fcntl.LOCK_EX)


def set_as_brltty_does(line, speed):
    control = termios.CREAD | termios.CS8
    keys = termios.tcgetattr(line)[6]
    termios.tcsetattr(
        line, termios.TCSANOW, [termios.IGNPAR | termios.IGNBRK, 0, control, 0, speed, speed, keys]
    )


def test_roles_go_to_the_adapters_that_answer_in_the_order_of_their_sockets(usb):
    for socket, fault in ((5, None), (1, "mute"), (2, None), (3, "mute"), (4, None)):
        usb.add(socket, fault)
    assert [
        (pad.address, pad.role, pad.spoken_name) for pad in adapters.as_answering(usb.settings)[0].pn532
    ] == [
        (usb.socket(2), "play", "play"),
        (usb.socket(4), "look", "look"),
        (usb.socket(5), "play", "number 3"),
    ]


def test_another_device_is_asked_once_and_is_then_left_as_it_was_found(usb):
    display, pad = usb.add(1, "mute"), usb.add(2)
    as_found = termios.tcgetattr(line := usb.hold(display))
    usb.start()
    asked = display.received
    usb.lay_on(pad)
    assert (usb.devices, usb.heard.notices) == ([("play", usb.socket(2))], [])
    assert usb.passed_over == [adapters.PASSED_OVER.format(path=usb.socket(1))]
    pad.unplug()
    usb.run(10_000)
    assert (0 < asked == display.received < 200, termios.tcgetattr(line)) == (True, as_found)


@pytest.mark.parametrize(
    "take",
    [
        lock,
        lambda line: set_as_brltty_does(line, termios.B115200),
        lambda line: serial.Serial(os.ttyname(line), 19200).close(),
    ],
    ids=["locked", "brltty", "another-speed"],
)
def test_a_port_that_another_program_holds_gets_no_byte_even_while_there_is_no_pad(usb, take):
    display = usb.add(1, "mute")
    take(line := usb.hold(display))
    as_found = termios.tcgetattr(line)
    usb.start()
    usb.run(3000)
    pad = usb.add(2)
    usb.run(1000)
    usb.lay_on(pad)
    assert (display.received, termios.tcgetattr(line), len(usb.devices)) == (0, as_found, 1)
    assert ["another program is using its port." in notice for notice in usb.heard.notices] == [True, False]


def test_a_port_that_the_table_itself_has_used_is_not_taken_for_anothers(usb):
    pad = usb.add(1)
    usb.start()
    usb.part.close()
    usb.start()
    usb.lay_on(pad)
    assert (usb.devices, usb.heard.notices) == ([("play", usb.pattern)], [])


@pytest.mark.parametrize("fault", ["mute", "acks-only"])
@pytest.mark.parametrize("alone", [True, False])
def test_a_dead_pad_is_reported_and_comes_back_under_the_name_that_its_seat_is_stored_by(usb, fault, alone):
    pad = usb.add(2, fault)
    if not alone:
        usb.add(1, "mute")
    usb.start()
    usb.run(3000)
    pad.chip.inject(None)
    usb.run(2500)
    usb.lay_on(pad)
    assert [notice[: len(SILENT)] for notice in usb.heard.notices] == [SILENT, BACK]
    assert usb.devices == [("play", usb.pattern if alone else usb.socket(2))]


def test_a_silent_adapter_is_asked_ever_more_rarely_but_at_once_when_it_is_plugged_in_again(usb):
    pad = usb.add(1, "mute")
    usb.start()
    usb.run(30_000)
    early = pad.received
    usb.run(30_000)
    assert 0 < pad.received - early < early / 3
    pad.unplug()
    pad.plug_in()
    pad.chip.inject(None)
    usb.run(500)
    assert usb.part.health().ok


def test_a_board_that_dtr_holds_in_reset_is_found(usb, monkeypatch):
    pad = usb.add(1)
    monkeypatch.setattr(
        serial.Serial,
        "_update_dtr_state",
        lambda port: pad.chip.inject("mute" if port.dtr else "spontaneous-reset"),
    )
    usb.start()
    usb.lay_on(pad)
    assert (len(usb.devices), usb.heard.notices) == (1, [])


def test_neither_named_ports_nor_a_hubs_are_searched(usb):
    first, second = usb.add(1, "mute"), usb.add(2)
    for settings in (
        ReaderSettings(pn532=(Pn532Pad(port=usb.socket(1)),)),
        ReaderSettings(pn532=(Pn532Pad(port=usb.pattern, role=Role.LOOK),)),
        ReaderSettings(pn532=usb.settings.pn532, hubs=(HubSettings(port=usb.socket(1)),)),
    ):
        assert adapters.as_answering(settings) == (settings, [])
    usb.carry(usb.now)
    assert (first.received, second.received) == (0, 0)


def test_only_a_table_with_hardware_searches_and_it_knows_no_look_pad_in_a_display(usb, config):
    display, _ = usb.add(1, "mute"), usb.add(2)
    settings = settings_for(Namespace(config=config(f"[[readers.pn532]]\nport = '{usb.pattern}'")))
    WiredTable(settings, greet=print, hardware=False)
    usb.carry(usb.now)
    assert display.received == 0
    assert WiredTable(settings, greet=print).settings.readers.pn532 == (Pn532Pad(port=usb.socket(2)),)


@pytest.mark.parametrize("held", [False, True])
def test_the_room_hears_of_a_dead_board_beside_a_good_one_but_not_of_a_display_in_use(usb, config, held):
    other, _ = usb.add(1, "mute"), usb.add(2)
    if held:
        lock(usb.hold(other))
    settings = settings_for(Namespace(config=config(f"[[readers.pn532]]\nport = '{usb.pattern}'")))
    wired, said = WiredTable(settings, greet=print), []
    wired.table.notice, wired._start = said.append, lambda *_: None
    wired._start_readers()
    assert ["PN532, so it is not a pad. If it should be" in text for text in said] == [True] * (not held)
