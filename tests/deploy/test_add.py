"""deploy/add, short of the download."""

import subprocess
import tomllib

import pytest

from tests.support.process import ROOT


@pytest.mark.parametrize("words", [(), ("--help",), ("piper", "camra")])
def test_a_wrong_name_installs_nothing_and_lists_every_extra_that_an_owner_can_add(words):
    done = subprocess.run([ROOT / "deploy/add", *words], capture_output=True, text=True)
    assert done.returncode == 1 and "Installing" not in done.stderr
    offered = done.stderr.strip(".\n").rpartition(": ")[2].split(", ")
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert set(offered) == extras.keys() - {"pi", "test", "lint"}
