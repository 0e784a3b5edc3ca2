"""The Pi's files, read by the programs that will use them. deploy/check-install runs the installer itself."""

import re
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest

from controller.cli.arguments import parser
from controller.readers.flash import MODULES
from controller.readers.registers import REQUIREMENT
from controller.settings import SYSTEM_FILE, WebSettings, load
from controller.voice.piper import MODEL
from tests.support.process import ROOT
from tests.support.programs import require, require_module

DEPLOY = ROOT / "deploy"
PI = DEPLOY / "pi"
SERVICE = (PI / "tablecrier.service").read_text()


def run(*command):
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_shellcheck_passes_every_script():
    files = [path for path in (*DEPLOY.rglob("*"), ROOT / "hardware/render") if path.is_file()]
    files = [path for path in files if path.suffix != ".pyc"]
    scripts = [path for path in files if path.read_text().startswith(("#!/bin/sh", "# shellcheck"))]
    assert {"install", "uninstall", "check-install", "check-boot", "hotspot"} <= {
        path.name for path in scripts
    }
    done = run(require("shellcheck"), "--external-sources", *scripts)
    assert (done.returncode, done.stdout) == (0, "")


def test_systemd_accepts_the_units(tmp_path):
    """It only warns of a misspelled key, so the output must be empty too."""
    for unit in [*PI.glob("tablecrier*.service"), *PI.glob("*.path")]:
        text = unit.read_text().replace("/opt/tablecrier/current/bin/tablecrier", sys.executable)
        (tmp_path / unit.name).write_text(text)
    done = run(require("systemd-analyze"), "verify", "--recursive-errors=no", *tmp_path.iterdir())
    ours = [line for line in done.stderr.splitlines() if "tablecrier" in line]
    assert (done.returncode, ours) == (0, [])


def test_the_units_commands_parse_and_its_power_switch_is_the_watched_one():
    commands = re.findall(r"^Exec\w+=\S+ (.*)", SERVICE, re.MULTILINE)
    assert [parser().parse_args(words.split()).config for words in commands] == [SYSTEM_FILE] * 2
    switch = re.search(r"TABLECRIER_POWER_SWITCH=(.*)", SERVICE)[1]
    assert f"PathExists={switch}\n" in (PI / "tablecrier-power.path").read_text()
    assert ElementTree.parse(PI / "avahi.service").findtext("service/port") == str(WebSettings.port)


def test_the_sandbox_hides_nothing_that_only_a_pi_has():
    """No boot check would notice. One DeviceAllow, which ProtectClock implies, closes every other device."""
    unit = dict(re.findall(r"^(\w+)=(.*)", SERVICE, re.MULTILINE))
    assert not {"DeviceAllow", "DevicePolicy", "PrivateDevices", "ProtectClock", "ProcSubset"} & set(unit)
    assert unit["WorkingDirectory"] == f"/run/{unit['RuntimeDirectory']}"  # for lgpio's pipe
    ours = re.findall(r'GROUP="(\w+)"', (PI / "70-tablecrier.rules").read_text())
    assert set(unit["SupplementaryGroups"].split()) == {*ours, "audio", "dialout", "input", "video"}


@pytest.mark.parametrize("build", ["pn532", "usb", "pads", "hub"])
def test_each_builds_first_settings_load_also_with_every_offered_line_turned_on(build, tmp_path):
    text = (PI / "settings.toml").read_text() + (PI / f"builds/{build}.toml").read_text()
    text = text.replace("@BROKER@", "")
    (tmp_path / "first.toml").write_text(text)
    (tmp_path / "full.toml").write_text(re.sub(r"^# (?=\[|\w+ = )", "", text, flags=re.MULTILINE))
    first, full = load(tmp_path / "first.toml"), load(tmp_path / "full.toml")
    assert (bool(first.readers.spi), bool(first.readers.hubs)) == (build == "pads", build == "hub")
    assert bool(first.readers.pn532) == (build == "pn532")
    assert first.panel.by_ear and first.speech.by_ear
    assert full.speech.piper == first.data_dir / "voices" / MODEL


def test_every_mention_of_mfrc522_pins_the_same_version():
    for name in (
        "deploy/install",
        "deploy/check-install",
        "deploy/boot/image.sh",
        "deploy/test",
        "docs/readers.md",
        "pyproject.toml",
    ):
        assert set(re.findall(r"mfrc522==[\d.]*\d", (ROOT / name).read_text())) == {REQUIREMENT}, name


@pytest.mark.parametrize(
    ("nmcli", "warned"), [("echo disabled", True), ("echo enabled", False), ("exit 8", False)]
)
def test_the_installer_says_when_the_radio_would_keep_the_hotspot_off(nmcli, warned):
    done = run("sh", "-euc", f". deploy/pi/common.sh; nmcli() {{ {nmcli}; }}; warn_if_radio_is_off")
    assert (done.returncode, "do_wifi_country" in done.stderr) == (0, warned)


def test_the_wheel_ships_the_firmware(tmp_path):
    require_module("hatchling")
    done = run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {*MODULES, "firmware/main.py"} <= set(wheel.namelist())
