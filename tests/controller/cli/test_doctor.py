import socket
from types import SimpleNamespace

import pytest

from controller.cli import checkup, doctor, main
from controller.panel import dial
from controller.readers import hub
from controller.settings import load
from controller.voice import speaker
from controller.wiring import WiredTable
from tests.controller.readers.recorder import A, Recorder, wait_until
from tests.firmware.hub_rig import PATIENT, HubRig
from tests.support.mosquitto import Mosquitto


@pytest.fixture
def check(capsys):
    def run(path, *flags):
        return main(["doctor", "--config", str(path), *flags]), capsys.readouterr().out

    return run


@pytest.fixture
def said(monkeypatch):
    """All that is sent to the loudspeaker. It is still spoken."""
    lines, say = [], speaker.Speaker.say
    monkeypatch.setattr(speaker.Speaker, "say", lambda self, line: lines.append(line.text) or say(self, line))
    return lines


def test_a_sound_table_is_well_and_the_check_leaves_nothing_behind(check, config, tmp_path):
    status, output = check(config())
    assert (status, output.splitlines()[-1]) == (0, "All is well.")
    assert "The embedded broker starts." in output
    assert not (tmp_path / "data").exists()


def test_each_broken_part_is_named_with_its_mend(check, config, tmp_path, pins, monkeypatch):
    monkeypatch.setattr(checkup, "BROKER_SECONDS", 0)
    (tmp_path / "data").touch()
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        Mosquitto(tmp_path, login=("ann", "right")) as broker,
    ):
        broken = f"""
            [mqtt]
            url = "mqtt://ann:wrong@127.0.0.1:{broker.address.port}"
            [[readers.hubs]]
            port = "{tmp_path}/pico"
            [[readers.pn532]]
            port = "{tmp_path}/adapter"
            [[readers.keyboards]]
            device = "{tmp_path}/data"
        """
        speech = "device = 'No Such Speaker'\npiper = 'absent.onnx'"
        status, output = check(config(broken, speech, taken.getsockname()[1]))
    lines = dict(line.split(": needs mending. ") for line in output.splitlines() if "needs mending" in line)
    mends = {
        "Data folder": "choose another data_dir",
        "Reader hub 1": "Plug it in",
        "PN532 reader 1": "The play pad cannot be used. It was not found",
        "USB reader 1": "not an input device",
        "Broker": "Check the user and password",
        "Dashboard": "cannot listen",
        "Natural voice": "tablecrier voice",
        "Sound": "no sound output is named No Such Speaker",
    }
    assert {title: mend for title, mend in mends.items() if mend in lines[title]} == mends
    assert (status, output.splitlines()[-1]) == (1, "8 parts need mending.")
    assert "wrong" not in output


def test_it_speaks_what_needs_mending_without_the_paths(check, config, tmp_path, said):
    check(config(f"[[readers.hubs]]\nport = '{tmp_path}/pico'", f"output = 'wav:{tmp_path}/wav'"), "--speak")
    assert [line[:42] for line in said] == [
        "Reader hub 1: needs mending. The reader hu",
        "One part needs mending.",
    ]
    assert "/" not in said[0]
    assert len(list((tmp_path / "wav").glob("*.wav"))) == 2


def test_a_mistake_in_the_settings_is_spoken_and_good_settings_are_not(check, config, tmp_path, said):
    speech = f"output = 'wav:{tmp_path}/wav'"
    assert (check(config("", speech), "--speak", "--settings-only")[0], said) == (0, [])
    assert check(config("[panel]\nhold = 3", speech), "--speak", "--settings-only")[0] == 1
    assert said == [
        "The table cannot start until its settings are mended.",
        "panel.hold is not a setting. Did you mean hold_ms?",
    ]
    assert len(list((tmp_path / "wav").glob("*.wav"))) == 2


def test_a_running_table_is_asked_since_it_holds_the_devices(check, config, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    path = config(f"[[readers.hubs]]\nport = '{tmp_path}/pico'")
    with WiredTable(load(path), greet=lambda _: None) as wired:
        status, output = check(path, "--port", str(wired.web.port), "--listen", "1")
    assert status == 1
    assert "Reader hub 1: needs mending. The reader hub cannot be used. It was not found" in output
    assert "Broker connection: good." in output
    assert "The table has the pads and buttons. Stop it first." in output


def test_listening_names_each_tag_and_the_dials_color(check, config, tmp_path, pins, monkeypatch, said):
    monkeypatch.setattr(hub, "Patience", lambda: PATIENT)
    monkeypatch.setattr(dial, "SETTLE_SECONDS", 0.01)
    rig = HubRig(Recorder(), tmp_path)

    def try_things(_):
        rig.pico.run(1000)
        rig.put("look", A)
        wait_until(lambda: len(said) == 3)
        pins.pin(24).drive_low()
        wait_until(lambda: len(said) == 4)

    monkeypatch.setattr(doctor, "time", SimpleNamespace(sleep=try_things))
    rig.plug_in()
    try:
        path = config(f"[[readers.hubs]]\nport = '{rig.settings.port}'\n[panel.keep_dial]")
        status, output = check(path, "--listen", "30", "--speak")
    finally:
        rig.unplug()
    assert (status, output.splitlines()[-2:]) == (0, [f"A tag on the look pad ({A}).", "Blue."])
    assert "The play pad answers at the hub's socket 1." in output
