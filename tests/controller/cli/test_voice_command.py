"""`tablecrier voice`, with a folder standing in for the model hub."""

import hashlib
from functools import partial

import pytest

from controller.cli import main
from controller.settings import load
from controller.voice import piper

MODEL = b"no real model"


@pytest.fixture
def fetch(tmp_path, config, monkeypatch, capsys):
    files = {piper.MODEL: hashlib.sha256(MODEL).hexdigest()}
    monkeypatch.setattr(piper, "fetch", partial(piper.fetch, source=tmp_path.as_uri(), files=files))
    return lambda: (main(["voice", "--config", str(config())]), capsys.readouterr())


def test_a_failed_download_is_explained(fetch):
    status, output = fetch()
    assert status == 1
    assert f"Could not fetch {piper.MODEL}" in output.err


def test_a_voice_that_piper_cannot_use_is_kept_but_not_called_working(fetch, tmp_path):
    (tmp_path / piper.MODEL).write_bytes(MODEL)
    status, output = fetch()
    assert (status, "Piper cannot speak with it" in output.err) == (1, True)
    assert (tmp_path / "data/voices" / piper.MODEL).read_bytes() == MODEL
    assert (tmp_path / "data").stat().st_mode & 0o077 == 0


def test_the_printed_line_selects_the_voice(fetch, config, tmp_path, monkeypatch):
    (tmp_path / piper.MODEL).write_bytes(MODEL)
    monkeypatch.setattr(piper.Piper, "load", lambda self: None)
    line = fetch()[1].out.splitlines()[-1]
    assert load(config(speech=line)).speech.piper.read_bytes() == MODEL
