"""The installer's --listen and --camera, in a real shell. The download just succeeds or fails."""

import subprocess
import sys

import pytest

from controller.settings import load
from tests.support.process import ROOT

STEPS = """
. "$here/pi/voice.sh"
. "$here/pi/extras.sh"
command=tablecrier
tablecrier() {
    if [ "$1" = listen ]; then "$fetch"; else "$python" -c "$check" 2>/dev/null; fi
}
choose_extras
set_up_listening >/dev/null
echo "$extras"
"""
CHECK = "import pathlib, controller.settings as s; s.load(pathlib.Path('s.toml'))"
BUTTONS = "[panel.buttons]\nback = 6\n"


@pytest.fixture
def install(tmp_path):
    def install(first=None, listen="", camera="", fetch="true", program="none"):
        """The extras, the settings afterwards, and any warning."""
        if first is not None:
            (tmp_path / "s.toml").write_text(first)
        env = {"here": ROOT / "deploy", "settings": "s.toml", "program": program, "piper": "", "check": CHECK}
        env |= {"listen": listen, "camera": camera, "fetch": fetch, "python": sys.executable}
        env |= {"PATH": "/usr/bin:/bin", "PYTHONPATH": ROOT}
        run = subprocess.run(
            ["sh", "-euc", STEPS], cwd=tmp_path, env=env, capture_output=True, text=True, check=True
        )
        return run.stdout.strip(), load(tmp_path / "s.toml"), run.stderr

    return install


def test_listen_fits_the_microphone_and_its_button_and_an_upgrade_keeps_them(install):
    assert install(BUTTONS)[0] == "pi"
    for flag in ("yes", "", "yes"):
        extras, settings, warning = install(listen=flag)
        assert (extras, warning) == ("pi,listen", "")
        assert settings.listening.microphone
        assert settings.panel.talk_button


def test_no_listen_takes_out_those_headings_with_their_keys_and_nothing_else(install):
    fitted = (
        f'table = "den"\n[listening.microphone]\n\ndevice = "Yeti"\n{BUTTONS}[panel.talk_button]\npin = 17\n'
    )
    extras, settings, _ = install(fitted, listen="no")
    assert (extras, settings.listening.microphone, settings.panel.talk_button) == ("pi", None, None)
    assert (settings.table, settings.panel.buttons.back) == ("den", 6)


def test_the_button_is_left_out_if_its_pin_is_taken(install):
    _, settings, warning = install("[panel.buttons]\nback = 16\n", listen="yes")
    assert (bool(settings.listening.microphone), settings.panel.talk_button) == (True, None)
    assert "[panel.talk_button] could not be added" in warning


def test_when_the_download_fails_the_install_goes_on_without_a_microphone(install):
    _, settings, warning = install("", listen="yes", fetch="false")
    assert settings.listening.microphone is None
    assert "run this with --listen" in warning


def test_an_upgrade_keeps_the_extras_of_the_release_before_unless_told_not_to(install, tmp_path):
    (tmp_path / "old/current/bin").mkdir(parents=True)
    (tmp_path / "old/current/bin/python").symlink_to("/bin/true")  # it has every module
    assert install("", camera="yes")[0] == "pi,camera"
    extras, settings, _ = install(program="old")
    assert (extras, settings.listening.microphone) == ("pi,listen,camera", None)
    assert install(program="old", listen="no", camera="no")[0] == "pi"
