"""A USB microphone, emulated where the sound library meets the driver, and voices to speak into it."""

import io
import json
import math
import random
import wave
from array import array
from contextlib import ExitStack
from functools import cache
from unittest.mock import patch

import miniaudio

from controller.listening import model
from controller.listening.settings import ListeningSettings
from controller.table.api import NotInstalledError
from controller.voice.audio import SAMPLE_RATE
from controller.voice.espeak import EspeakLibrary
from tests.controller.voice.rig import speech
from tests.support.programs import missing

_POSITION = {"phase": "draw-monsters", "hands": [["red-archer"], ["green-knight"]]}
_GAME = {"game": "castle-panic", "players": ["Ann", "Bo"], "seed": 6, "position": _POSITION}
DIE = {"game": json.dumps(_GAME | {"chance": {"tokens": "table", "dice": "table"}}), "before": ["troll"]}
"""A scene in which the table asks for a real die."""


def require_recognizer():
    try:
        return model.find(ListeningSettings().models).parent
    except NotInstalledError:
        return missing('The recognizer ("tablecrier listen")')


@cache
def spoken(text):
    """As a WAV file, in eSpeak NG's voice, which is hard to recognize unless it is slow."""
    (espeak := EspeakLibrary()).load()
    return wav(speech(espeak, text, 140))


def wav(samples, hertz=SAMPLE_RATE, channels=1):
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((channels, 2, hertz, 0, "NONE", ""))
        writer.writeframes(samples)
    return file.getvalue()


def rattle(seconds=1.0, seed=0):
    """Dice on a table, as a WAV file."""
    hiss, count = random.Random(seed), round(seconds * 16000)
    levels = (30 + 20000 * math.exp(-(at % 2100) / 180) for at in range(count))
    return wav(array("h", (int(level * hiss.uniform(-1, 1)) for level in levels)), 16000)


class UsbMicrophone(ExitStack):
    """Inside a `with` block, it is all that miniaudio finds. It gives samples only when a test does."""

    def __init__(self, *names):
        super().__init__()
        self.plugged = list(names or ["USB PnP Sound Device"])
        self.stream = None

    def __enter__(self):
        usb = self

        class Devices:
            backend = "emulated"

            def __init__(self, backends): ...

            def get_captures(self):
                return [{"name": name, "id": name} for name in usb.plugged]

            def get_playbacks(self):
                return []

        class CaptureDevice:
            def __init__(self, *, input_format, nchannels, sample_rate, buffersize_msec, device_id, **_):
                if not usb.plugged:
                    raise miniaudio.MiniaudioError("failed to init device", -2)
                self.name, self.shape = device_id, (input_format, nchannels, sample_rate)
                self.period = sample_rate * buffersize_msec // 1000

            def start(self, generator):
                self.generator, self.running, usb.stream = generator, True, self

            def close(self):
                self.running = False

        self.enter_context(patch("controller.sound_devices._Devices", Devices))
        self.enter_context(patch("miniaudio.CaptureDevice", CaptureDevice))
        return self

    def periods(self, sound):
        samples, size = miniaudio.decode(sound, *self.stream.shape).samples, self.stream.period
        return [samples[start : start + size] for start in range(0, len(samples), size)]

    def give(self, periods):
        for period in periods:
            if self.plugged and self.stream.running:
                self.stream.generator.send(period)

    def play(self, sound):
        """A WAV file."""
        self.give(self.periods(sound))

    def pause(self, seconds):
        """A quiet room."""
        hiss = random.Random(0)
        period = array("f", (hiss.uniform(-1e-4, 1e-4) for _ in range(self.stream.period)))
        self.give([period] * round(seconds * self.stream.shape[2] / len(period)))
