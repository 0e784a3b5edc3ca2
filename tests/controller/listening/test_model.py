"""`tablecrier listen`, with a folder for the hub and a Whisper of random weights, a few numbers wide."""

import json
from functools import partial

import pytest

from controller import downloads
from controller.cli import main
from controller.listening import model
from controller.listening.loader import Loader
from controller.table.api import NotInstalledError
from tests.support.programs import require_module

WIDTH = 16
TOKENS = ["a", "<|endoftext|>", "<|startoftranscript|>", "<|notimestamps|>", "<|nocaptions|>"]


def publish(folder):
    import numpy
    from safetensors.numpy import save_file

    shapes = {"encoder.conv1": (WIDTH, 80, 3), "encoder.conv2": (WIDTH, WIDTH, 3)}
    shapes |= {"decoder.embed_tokens": (len(TOKENS), WIDTH)}
    for side in ("encoder", "decoder"):
        layer = f"{side}.layers.0"
        shapes |= {f"{side}.embed_positions": (1500, WIDTH)}
        shapes |= dict.fromkeys((f"{side}.layer_norm", f"{layer}.final_layer_norm"), (WIDTH,))
        shapes |= dict.fromkeys((f"{layer}.fc1", f"{layer}.fc2"), (WIDTH, WIDTH))
        for attention in (f"{layer}.self_attn", f"{layer}.encoder_attn"):
            shapes |= {f"{attention}_layer_norm": (WIDTH,)}
            shapes |= {f"{attention}.{part}_proj": (WIDTH, WIDTH) for part in ("q", "k", "v", "out")}
    numbers = partial(numpy.random.default_rng(0).random, dtype=numpy.float32)
    weights = {f"model.{name}.weight": numbers(shape) for name, shape in shapes.items()}
    folder.mkdir(parents=True)
    save_file(
        weights | {f"model.{name}.bias": numbers(WIDTH) for name in shapes}, folder / "model.safetensors"
    )
    sizes = {f"{side}_{size}": 1 for side in ("encoder", "decoder") for size in ("layers", "attention_heads")}
    (folder / "config.json").write_text(
        json.dumps(sizes | {"suppress_tokens": [], "begin_suppress_tokens": []})
    )
    vocabulary = {token: index for index, token in enumerate(TOKENS)}
    (folder / "tokenizer.json").write_text(json.dumps({"model": {"vocab": vocabulary}, "added_tokens": []}))


@pytest.fixture
def hub(tmp_path, monkeypatch):
    require_module("ctranslate2")
    publish(folder := tmp_path / "hub" / model.BASE.name / "resolve" / model.BASE.revision)
    monkeypatch.setattr(model, "HUB", (tmp_path / "hub").as_uri())
    for path in folder.iterdir():
        monkeypatch.setitem(model.BASE.files, path.name, downloads.sha256(path))
    return folder


@pytest.fixture
def listen(tmp_path, capsys):
    (settings := tmp_path / "settings.toml").write_text('[listening]\nfolder = "models"')
    return lambda: (main(["listen", "--config", str(settings)]), "".join(capsys.readouterr()))


def test_a_cut_download_leaves_no_model_and_the_next_run_needs_only_the_rest(hub, listen, tmp_path):
    weights = (hub / "model.safetensors").read_bytes()
    (hub / "model.safetensors").write_bytes(weights[:-1])
    status, output = listen()
    assert (status, "wrong checksum" in output) == (1, True)
    loader = Loader(tmp_path / "models")
    with pytest.raises(NotInstalledError, match="tablecrier listen"):
        loader.load()
    (hub / "model.safetensors").write_bytes(weights)
    (hub / "config.json").unlink()
    assert listen()[0] == 0
    assert loader.load()  # a running table needs no restart
    assert loader.health().ok
    assert [path.name for path in (tmp_path / "models").iterdir()] == [model.BASE.name]


def test_a_damaged_model_is_named_and_fetched_again_and_a_whole_one_needs_no_hub(hub, listen, tmp_path):
    listen()
    weights = tmp_path / "models" / model.BASE.name / "model.bin"
    weights.write_bytes(weights.read_bytes()[:2000])
    with pytest.raises(NotInstalledError, match="damaged"):
        Loader(tmp_path / "models").load()
    assert listen()[0] == 0
    hub.rename(tmp_path / "gone")
    status, output = listen()
    assert (status, "[listening.microphone]" in output) == (0, True)


def test_without_the_extra_nothing_is_fetched_and_it_says_how_to_get_it(listen, monkeypatch, tmp_path):
    monkeypatch.setattr(model, "find_spec", lambda name: None)
    status, output = listen()
    assert (status, "listen extra" in output, (tmp_path / "models").exists()) == (1, True, False)
