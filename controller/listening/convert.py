"""Turns OpenAI's Whisper weights into CTranslate2's 8-bit ones. Its own converter would need PyTorch."""

import json
from pathlib import Path
from typing import Any

import numpy
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open

from controller.listening.whisper import store_ending


def convert(source: Path, target: Path) -> None:
    _convert_weights(source, target)
    store_ending(target)


def _convert_weights(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    with safe_open(source / "model.safetensors", "numpy") as file:
        _Weights(file).fill(spec)
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.register_vocabulary(_tokens(source / "tokenizer.json"))
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))


def _tokens(path: Path) -> list[str]:
    tokenizer = json.loads(path.read_bytes())
    ids = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    return sorted(ids, key=ids.get)


class _Weights:
    def __init__(self, file: Any) -> None:
        self._file = file

    def fill(self, spec: Any) -> None:
        for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
            stack.position_encodings.encodings = self._get(f"{side}.embed_positions.weight")
            self._norm(stack.layer_norm, f"{side}.layer_norm")
            for index, layer in enumerate(stack.layer):
                name = f"{side}.layers.{index}"
                self._attention(layer.self_attention, f"{name}.self_attn", ("qkv",))
                if side == "decoder":
                    self._attention(layer.attention, f"{name}.encoder_attn", ("q", "kv"))
                self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
                self._linear(layer.ffn.linear_0, f"{name}.fc1")
                self._linear(layer.ffn.linear_1, f"{name}.fc2")
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        tied = self._get("decoder.embed_tokens.weight")
        spec.decoder.embeddings.weight = spec.decoder.projection.weight = tied

    def _attention(self, spec: Any, name: str, fused: tuple[str, ...]) -> None:
        self._norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, parts in zip(spec.linear, fused, strict=False):
            self._linear(linear, *(f"{name}.{part}_proj" for part in parts))
        self._linear(spec.linear[-1], f"{name}.out_proj")

    def _linear(self, spec: Any, *names: str) -> None:
        weights = [self._get(f"{name}.weight") for name in names]
        biases = [
            numpy.zeros(len(weight), weight.dtype) if name.endswith("k_proj") else self._get(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = numpy.concatenate(weights), numpy.concatenate(biases)

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _get(self, name: str) -> Any:
        return self._file.get_tensor(f"model.{name}")
