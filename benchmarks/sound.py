"""Lines as the real voices say them at the default rate. What Piper makes is kept on disk for later runs."""

import hashlib
import inspect
import os
import tempfile
from functools import cache
from pathlib import Path
from unittest.mock import patch

from controller.voice import audio, sounds
from controller.voice.espeak import EspeakLibrary
from controller.voice.piper import Piper
from controller.voice.pronounce import sentences
from controller.voice.synthesis import Synthesizer

RATE = 175
PIPER, ESPEAK = Piper.name, EspeakLibrary.name
KEPT = Path(tempfile.gettempdir()) / "tablecrier-benchmarks"
MODEL = os.environ.get("TABLECRIER_TEST_PIPER")
VOICES = (PIPER, ESPEAK) if MODEL else (ESPEAK,)


def kept(kind: str, *key: object) -> Path:
    (KEPT / kind).mkdir(parents=True, exist_ok=True)
    return KEPT / kind / hashlib.sha256(repr(key).encode()).hexdigest()[:32]


def keep(path: Path, content: bytes) -> None:
    """Whole or not at all, since a run may be stopped, or go on beside another."""
    part = path.with_suffix(f".{os.getpid()}")
    part.write_bytes(content)
    part.replace(path)


def samples(voice: str, text: str) -> bytes:
    return b"".join(_sentence(voice, sentence) for sentence in sentences(text))


@cache
def seconds(voice: str, text: str, sound: str | None = None) -> float:
    """With the sound that opens the line."""
    return audio.seconds(samples(voice, text)) + (audio.seconds(sounds.samples(sound)) if sound else 0)


def _sentence(voice: str, sentence: str) -> bytes:
    path = kept("sentences", _piper_source(), MODEL, sentence) if voice == PIPER else None
    if path and path.exists():
        return path.read_bytes()
    speech = bytearray()
    _synthesizer(voice).speak(sentence, RATE, lambda more: not speech.extend(more))
    if path:
        keep(path, speech)
    return bytes(speech)


@cache
def _piper_source() -> bytes:
    folder = Path(inspect.getfile(Piper)).parent
    files = [folder / name for name in ("piper.py", "cache.py", "accent.py")]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files if file.exists())).digest()


@cache
def _synthesizer(voice: str) -> Synthesizer:
    if voice == ESPEAK:
        (espeak := EspeakLibrary()).load()
        return espeak
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    one_core = onnxruntime.SessionOptions()
    one_core.intra_op_num_threads = 1
    with patch.object(onnxruntime, "SessionOptions", lambda: one_core):
        (piper := Piper(Path(MODEL))).load()
    return piper
