"""The installer's choice of voice, in a real shell. The downloads are commands that succeed or fail."""

import subprocess
import tomllib

import pytest

from tests.support.process import ROOT

PI_4, PI_3 = "Raspberry Pi 4 Model B Rev 1.4", "Raspberry Pi 3 Model B Plus Rev 1.3"
STEPS = """
. "$here/pi/voice.sh"
pip_install() { "$pip"; }
choose_voice model memory
[ -e "$settings" ] || cp "$here/pi/settings.toml" "$settings"
set_up_voice
"""


@pytest.fixture
def install(tmp_path):
    def install(model=PI_4, kilobytes=1_890_000, piper="", pip="true", fetch="true"):
        """Whether Piper is set afterwards, and any warning."""
        if model:
            (tmp_path / "model").write_text(f"{model}\0")
        (tmp_path / "memory").write_text(f"MemTotal: {kilobytes} kB\nMemFree: 9000000 kB\n")
        env = {"here": ROOT / "deploy", "settings": "s.toml", "piper": piper, "pip": pip, "command": fetch}
        env["PATH"] = "/usr/bin:/bin"
        run = subprocess.run(
            ["sh", "-euc", STEPS], cwd=tmp_path, env=env, capture_output=True, text=True, check=True
        )
        return "piper" in tomllib.loads((tmp_path / "s.toml").read_text())["speech"], run.stderr

    return install


@pytest.mark.parametrize(
    ("model", "kilobytes", "natural"),
    [
        (PI_4, 920_000, True),
        ("Raspberry Pi 5 Model B Rev 1.0", 8_240_000, True),
        ("Raspberry Pi 400 Rev 1.0", 3_880_000, True),
        ("Raspberry Pi Compute Module 4 Rev 1.1", 1_890_000, True),
        (PI_4, 500_000, False),
        (PI_3, 930_000, False),
        ("Raspberry Pi Zero 2 W Rev 1.0", 430_000, False),
        (None, 8_000_000, False),
    ],
)
def test_piper_is_the_default_on_a_pi_4_or_5_with_the_memory(install, model, kilobytes, natural):
    assert install(model, kilobytes) == (natural, "")


def test_a_choice_holds_on_any_pi_and_through_upgrades(install):
    runs = [(PI_4, "no"), (PI_4, ""), (PI_3, "yes"), (PI_3, ""), (PI_4, "yes"), (PI_4, "no"), (PI_4, "")]
    chosen = [install(model, piper=flag)[0] for model, flag in runs]
    assert chosen == [False, False, True, True, True, False, False]


@pytest.mark.parametrize("download", ["pip", "fetch"])
def test_when_a_download_fails_the_install_goes_on_with_espeak_and_says_so(install, download):
    natural, warning = install(**{download: "false"})
    assert not natural
    assert "eSpeak NG will speak" in warning
    assert install(piper="yes") == (True, "")
