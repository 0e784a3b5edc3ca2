"""The whole wired, built from a settings file, on emulated chips and mock pins."""

import io
import sys
import time
from argparse import Namespace
from contextlib import contextmanager

import httpx
import pytest

from controller import wiring
from controller.cli.options import settings_for
from controller.panel import buttons, controls, lights
from controller.readers import presence
from controller.settings import load
from controller.table.origin import Origin
from controller.table.storage.folder import table_code
from controller.voice import speaker
from controller.web import avahi, lan
from controller.wiring import WiredTable
from tests.controller.readers.recorder import A, Recorder, wait_until
from tests.controller.readers.spi_rig import SpiRig
from tests.support.usb import SoundSystem

FITTED = "[readers.spi]\n[panel]\nhold_ms = 2000\n[panel.buttons]\n[panel.status_light]"
NEXT, SELECT, BACK, STATUS = 4, 5, 6, 12


@pytest.fixture
def spi(pins, monkeypatch, tmp_path):
    """Emulated chips behind spidev. The wired brings its own driver."""
    monkeypatch.setattr(presence, "LIFT_MS", 0)
    monkeypatch.setattr(presence, "DEAD_MS", 0)
    return SpiRig(Recorder(), monkeypatch, tmp_path, clock=RunningClock())


class RunningClock:
    """The driver sleeps in real time, so the chips must find that time has passed whenever they look."""

    _now = 0

    @property
    def now(self):
        self._now += 5000
        return self._now

    @now.setter
    def now(self, _):
        pass


@pytest.fixture
def wired(config, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())

    @contextmanager
    def start(more, **options):
        with WiredTable(load(config(more)), greet=lambda _: None, **options) as running:
            yield running

    return start


def hear(wired, words):
    wait_until(lambda: any(words in line["text"] for line in wired.table.speech(Origin(), 0)))


def lay_by_http(wired):
    headers = {"Authorization": f"Bearer {table_code(wired.settings.data_dir)}"}
    url = f"{wired.web.urls()[0]}api/emulator/pads/play"
    return httpx.post(url, json={"uid": A}, headers=headers, trust_env=False).status_code


def test_real_pads_and_buttons_reach_the_table_and_the_emulator_route_is_gone(wired, spi, pins):
    with wired(FITTED) as table:
        hear(table, "The table is ready")
        assert lay_by_http(table) == 404
        wait_until(lambda: all(pad.presence.settled for pad in table._parts["spi"].pads))
        spi.chips["play"].lay(A)
        wait_until(lambda: len(table.table.speech(Origin(), 0)) > 1)
        assert "tag" in table.table.speech(Origin(), 0)[1]["text"]
        pins.pin(SELECT).drive_low()
        time.sleep(2 * buttons.BOUNCE_SECONDS)
        pins.pin(SELECT).drive_high()
        wait_until(lambda: table.table.table()["menu"])
        assert {"spi", "panel"} <= {name for name, health in table.health().items() if health.ok}
    assert not any(chip.field_is_on for chip in spi.chips.values())


def test_the_demo_touches_no_hardware_whatever_the_settings_say(wired, spi, pins):
    with wired(FITTED, hardware=False) as table:
        assert lay_by_http(table) == 200
        assert not {"spi", "panel"} & set(table.health())
    assert [chip.transfers for chip in spi.chips.values()] == [0, 0]
    assert pins.pin(STATUS).function == "input"


def test_a_fault_at_power_on_is_spoken_and_blinks_the_light_until_it_is_mended(wired, spi, pins, monkeypatch):
    monkeypatch.setattr(lights, "BLINK_SECONDS", 0.01)
    monkeypatch.setattr(controls, "BLINK_SECONDS", 0.01)
    spi.inject("look", "all-ff")
    with wired(FITTED) as table:
        hear(table, "The look pad is not answering")
        light = pins.pin(STATUS)
        wait_until(lambda: len(light.states) > 4)
        spi.inject("look", None)
        hear(table, "The look pad is working again")
        wait_until(lambda: light.state)
        light.clear_states()
        steps = []
        monkeypatch.setattr(table.table, "health", lambda: steps.append(1) or table.voice.health())
        wait_until(lambda: len(steps) > 5)
        assert [each.state for each in light.states] == [True]


@pytest.mark.parametrize(
    ("switch", "words"),
    [("off", "Shutting down"), ("absent/off", "shutdown failed"), (None, "Shut this computer down")],
)
def test_holding_next_and_back_asks_for_the_shutdown(wired, pins, monkeypatch, tmp_path, switch, words):
    monkeypatch.setattr(buttons, "SHUTDOWN_SECONDS", 0.01)
    monkeypatch.setenv("TABLECRIER_POWER_SWITCH", str(tmp_path / switch) if switch else "")
    with wired("[panel.buttons]") as table:
        pins.pin(NEXT).drive_low()
        pins.pin(BACK).drive_low()
        hear(table, words)
        wait_until(lambda: (tmp_path / "off").exists() == (switch == "off"))


def how_to_join(wired):
    """What "Address and code" says."""
    last = wired.table.speech(Origin(), 0)[-1]["id"]
    wired.table.press("menu").result()
    for item in ("phones", "join"):
        wired.table.choose(Origin(), item, None)
    return " ".join(line["text"] for line in wired.table.speech(Origin(), last))


def test_the_spoken_address_is_never_loopback_and_follows_a_late_network_and_a_new_name(wired, monkeypatch):
    monkeypatch.setattr(wiring, "_ADDRESS_SECONDS", 0.01)
    monkeypatch.setattr(lan, "lan_addresses", list)
    monkeypatch.setattr(avahi, "published_name", lambda: "games.local")
    with wired("") as table:
        said = how_to_join(table)
        assert "cannot reach" in said and "127" not in said
        table.web.host = "0.0.0.0"  # it believes that it serves a network, but listens on loopback
        assert "cannot reach" in how_to_join(table)
        monkeypatch.setattr(lan, "lan_addresses", lambda: ["192.0.2.9", "192.0.2.77"])
        wait_until(lambda: "games dot local" in how_to_join(table))
        monkeypatch.setattr(avahi, "published_name", lambda: "games-2.local")
        wait_until(lambda: "games-2 dot local" in how_to_join(table))
        said = how_to_join(table)
        assert "192 dot 0 dot 2 dot 9" in said and "dot 77" not in said and "cannot reach" not in said


def test_the_voice_s_call_for_a_recap_reaches_the_table(wired, monkeypatch):
    recaps, build = [], speaker.build

    def keep_recap(*arguments, recap):
        recaps.append(recap)
        return build(*arguments, recap=recap)

    monkeypatch.setattr(speaker, "build", keep_recap)
    with wired("") as table:
        table.table.start_game(Origin(), {"game": "engines-of-war", "players": ["Ann"], "seed": 1})
        last = table.table.speech(Origin(), 0)[-1]["id"]
        recaps[0](None)
        wait_until(lambda: any("Keep" in line["text"] for line in table.table.speech(Origin(), last)))


def test_the_first_line_is_made_but_not_spoken_until_the_rest_has_started(config, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    usb = SoundSystem(tmp_path / "snd", monkeypatch)
    usb.plug(1)

    def greet(table):
        channel = table.voice._room.lines
        wait_until(lambda: channel.head and channel._made_ahead() > 0.5)
        assert not usb.pull(8000)

    with WiredTable(settings_for(Namespace(config=config(""), speech="speaker")), greet=greet):
        assert usb.pull(8000) == {1}
