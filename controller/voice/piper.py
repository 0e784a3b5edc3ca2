"""Piper: a natural voice, as an optional extra."""

import ctypes
import json
import os
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from controller import downloads
from controller.voice import audio, espeak
from controller.voice.accent import with_american_rs
from controller.voice.cache import SpeechCache, clauses
from controller.voice.synthesis import Sink, VoiceError

MODEL = "en_US-ljspeech-medium.onnx"
SOURCE = "https://huggingface.co/rhasspy/piper-voices/resolve/main/en/en_US/ljspeech/medium"
SHA256 = {
    f"{MODEL}.json": "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    MODEL: "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
}
NATURAL_RATE = 163
"""Words a minute, as the voice speaks a typical turn."""
PAUSE_SECONDS = 0.2
CLAUSE_PAUSE_SECONDS = 0.05


def fetch(folder: Path, source: str = SOURCE, files: Mapping[str, str] = SHA256) -> Path:
    """Download the voice unless it is there already, and give its model's path. Raises `InvalidError`."""
    downloads.fetch(source, files, folder)
    return folder / MODEL


class Piper:
    name = "Piper"
    natural = True

    def __init__(self, model: Path) -> None:
        self._model = model
        self._voice: Any = None
        self._ahead: Any = None
        """The same voice, with runs that can be cut short."""
        self._american: Any = None
        """Its reading of a text in American English, if it speaks that and was trained on the British."""
        self._ahead_options: Any = SimpleNamespace()
        # A game says the same short sentences again and again, and a Pi is slow to make them.
        self.cache = SpeechCache(self)

    def load(self) -> None:
        if self._ahead:
            return
        if not self._model.is_file():
            raise VoiceError("Its model file is missing. Fetch the voice again.")
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime reads this as it is imported
        try:
            from onnxruntime import RunOptions
            from piper import PiperVoice
        except ImportError as error:
            raise VoiceError("It is not installed. Install tablecrier's piper extra.") from error
        try:
            self._voice = PiperVoice.load(self._model)
            language = json.loads(Path(f"{self._model}.json").read_bytes()).get("language", {})
        except Exception as error:  # onnxruntime's errors have no other base
            raise VoiceError("Its model would not load. Fetch the voice again.") from error
        if self._voice.config.sample_rate != audio.SAMPLE_RATE:
            raise VoiceError(f"Its model is not at {audio.SAMPLE_RATE} hertz. Use a medium or high one.")
        if (language.get("code"), self._voice.config.espeak_voice) == ("en_US", "en"):
            self._american = replace(self._voice, config=replace(self._voice.config, espeak_voice="en-us"))
        espeak.EspeakLibrary().load()  # for its change of speed
        self._ahead_options = RunOptions()
        self._ahead_options.log_severity_level = 4  # or each run that is cut short is printed as an error
        run = partial(self._voice.session.run, run_options=self._ahead_options)
        self._ahead = replace(self._voice, session=SimpleNamespace(run=run))
        self.cache.start()

    def speak(self, sentence: str, rate: int, sink: Sink) -> None:
        for clause in clauses(sentence):
            if not sink(_at_speed(self.cache.get(clause), rate / NATURAL_RATE)):
                break

    def make(self, clause: str, *, ahead: bool) -> bytes:
        chunks = (self._ahead if ahead else self._voice).synthesize(self.reading(clause))
        pause = CLAUSE_PAUSE_SECONDS if clause.endswith(",") else PAUSE_SECONDS
        return b"".join(chunk.audio_int16_bytes for chunk in chunks) + audio.silence(pause)

    def reading(self, clause: str) -> str:
        """The clause, or where that is clearer, its phonemes in Piper's double brackets."""
        if not self._american:
            return clause
        british, american = (
            " ".join(map("".join, voice.phonemize(clause))) for voice in (self._voice, self._american)
        )
        return f"[[{with_american_rs(british, american)}]]"

    def give_way(self, urgent: bool) -> None:
        self._ahead_options.terminate = urgent


def _at_speed(samples: bytes, speed: float) -> bytes:
    """Faster or slower at the same pitch, by the Sonic library inside eSpeak NG.

    Piper's own length scale cannot shorten a phoneme below one frame, so it stops short of fast rates.
    """
    if speed == 1:
        return samples
    sonic = espeak.library()
    sonic.sonicCreateStream.restype = ctypes.c_void_p
    stream = ctypes.c_void_p(sonic.sonicCreateStream(audio.SAMPLE_RATE, 1))
    try:
        sonic.sonicSetSpeed(stream, ctypes.c_float(speed))
        sonic.sonicWriteShortToStream(stream, samples, len(samples) // audio.SAMPLE_BYTES)
        sonic.sonicFlushStream(stream)
        count = sonic.sonicSamplesAvailable(stream)
        changed = ctypes.create_string_buffer(count * audio.SAMPLE_BYTES)
        sonic.sonicReadShortFromStream(stream, changed, count)
        return changed.raw
    finally:
        sonic.sonicDestroyStream(stream)
