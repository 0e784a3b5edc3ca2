"""WAV files as recorders and libraries really write them, and what is refused."""

import math
import struct

import pytest

from controller.listening.clip import from_wav
from engines.core.errors import InvalidError
from tests.support.programs import require_module

PCM, FLOAT, EXTENSIBLE = 1, 3, 0xFFFE
PCM_GUID = bytes.fromhex("0100000000001000800000aa00389b71")


def chunk(name, content, size=None):
    return (
        name + struct.pack("<I", len(content) if size is None else size) + content + bytes(len(content) % 2)
    )


def tone(hertz=16000, bits=16, kind=PCM, gains=(1,), size=None, before=b"", seconds=0.25):
    """At 1 kHz, and half as loud as can be."""

    def sample(value):
        if kind == FLOAT:
            return struct.pack({32: "<f", 64: "<d"}[bits], value)
        return round(value * 2 ** (bits - 1) + 128 * (bits == 8)).to_bytes(
            bits // 8, "little", signed=bits > 8
        )

    values = (math.sin(math.tau * 1000 * at / hertz) / 2 for at in range(round(hertz * seconds)))
    data = b"".join(sample(value * gain) for value in values for gain in gains)
    frame = len(gains) * bits // 8
    shape = struct.pack("<HHIIHH", kind, len(gains), hertz, hertz * frame, frame, bits)
    shape += struct.pack("<HHI", 22, bits, 3) + PCM_GUID if kind == EXTENSIBLE else b""
    return chunk(b"RIFF", b"WAVE" + before + chunk(b"fmt ", shape) + chunk(b"data", data, size), size)


@pytest.mark.parametrize(
    "shape",
    [
        {"hertz": 8000, "bits": 8},
        {"hertz": 11025},
        {"hertz": 44100, "gains": (1, 1)},
        {"hertz": 48000, "bits": 24, "kind": EXTENSIBLE, "gains": (0, 1)},
        {"gains": (1, -1)},
        {"bits": 32},
        {"bits": 32, "kind": FLOAT},
        {"bits": 64, "kind": FLOAT},
        {"before": chunk(b"JUNK", bytes(28)) + chunk(b"LIST", b"INFO" + chunk(b"ISFT", b"odd"))},
        {"size": 0},
        {"size": 0x7FFFF000},
        {"size": 0x7FFFFFFF},
        {"size": 0xFFFFFFFF},
    ],
    ids=str,
)
def test_every_shape_of_file_reaches_whisper_as_the_same_sound(shape):
    require_module("ctranslate2")
    from controller.listening.recognizer import at_whispers_rate

    samples = at_whispers_rate(from_wav(tone(**shape)))
    assert len(samples) == 4000
    assert list(samples[800:816]) == pytest.approx(
        [math.sin(math.tau * at / 16) / 2 for at in range(16)], abs=0.02
    )


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "body is empty"),
        (b"ID3" + bytes(100), "not a WAV file"),
        (b"--boundary\r\n" + tone(), "not in a form"),
        (tone(seconds=0.01)[:30], "damaged"),
        (tone()[:4000], "cut short"),
        (tone(kind=85), "compressed"),
        (tone(seconds=0), "holds no sound"),
        (tone(4000), "at 4000 hertz"),
        (tone(96000, seconds=0.01), "at 96000 hertz"),
        (tone(8000, 8, size=0) + bytes(15 * 8000), "too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(body, cause):
    with pytest.raises(InvalidError, match=cause):
        from_wav(body)
