"""eSpeak NG: inside this process, where it starts soonest, or else as a command."""

import ctypes
import io
import subprocess
import threading
import wave
from functools import cache

import espeakng_loader

from controller.voice.audio import SAMPLE_BYTES, SAMPLE_RATE
from controller.voice.synthesis import Sink, VoiceError

LANGUAGE = "en-us"
COMMAND_SECONDS = 10

# From speak_lib.h.
_SYNCHRONOUS = 2
_DONT_EXIT = 0x8000
_RATE = 1
_BY_CHARACTER = 1
_UTF8 = 1
_END_PAUSE = 0x1000
_IPA = 2
_CHUNK_MS = 60
_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.c_void_p)

_lock = threading.Lock()
"""The library keeps all its state in globals."""


@cache
def library() -> ctypes.CDLL:
    try:
        espeak = ctypes.CDLL(espeakng_loader.get_library_path())
        data = espeakng_loader.get_data_path().encode()
    except (OSError, RuntimeError) as error:
        raise VoiceError("Its library would not load. Reinstall espeakng-loader.") from error
    rate = espeak.espeak_Initialize(_SYNCHRONOUS, _CHUNK_MS, data, _DONT_EXIT)
    if rate != SAMPLE_RATE or espeak.espeak_SetVoiceByName(LANGUAGE.encode()):
        raise VoiceError("Its data would not load. Reinstall espeakng-loader, under a short path.")
    espeak.espeak_TextToPhonemes.restype = ctypes.c_char_p
    return espeak


def phonemes(sentence: str) -> str:
    """How a sentence will be said, in the International Phonetic Alphabet."""
    rest = ctypes.c_char_p(text := sentence.encode())
    clauses = []
    with _lock:
        while text and rest.value:
            clauses.append(library().espeak_TextToPhonemes(ctypes.byref(rest), _UTF8, _IPA).decode())
    return " ".join(clauses).strip()


class EspeakLibrary:
    name = "eSpeak NG"
    natural = False

    def load(self) -> None:
        with _lock:
            library()

    def speak(self, sentence: str, rate: int, sink: Sink) -> None:
        def deliver(samples: int | None, count: int, _events: int | None) -> int:
            if samples is None or count <= 0:
                return 0
            return 0 if sink(ctypes.string_at(samples, count * SAMPLE_BYTES)) else 1

        callback = _Callback(deliver)
        text = sentence.encode()
        size = ctypes.c_size_t(len(text) + 1)
        with _lock:
            espeak = library()
            espeak.espeak_SetSynthCallback(callback)
            espeak.espeak_SetParameter(_RATE, rate, 0)
            if status := espeak.espeak_Synth(text, size, 0, _BY_CHARACTER, 0, _UTF8 | _END_PAUSE, None, None):
                raise VoiceError(f"It gave error {status}.")


class EspeakCommand:
    name = "the eSpeak NG command"
    natural = False

    def __init__(self, program: str = "espeak-ng") -> None:
        self._program = program

    def arguments(self, rate: int) -> list[str]:
        """The text goes in by stdin, where it cannot be taken for an option or seen in a process list."""
        return [self._program, "-v", LANGUAGE, "-s", str(rate), "-b", "1", "--stdin", "--stdout"]

    def load(self) -> None:
        self.speak("Ready.", 175, lambda samples: False)

    def speak(self, sentence: str, rate: int, sink: Sink) -> None:
        try:
            done = subprocess.run(
                self.arguments(rate),
                input=f"{sentence}\n".encode(),
                capture_output=True,
                check=True,
                timeout=COMMAND_SECONDS,
            )
        except (OSError, subprocess.SubprocessError) as error:
            raise VoiceError("It would not run. Install the espeak-ng package.") from error
        with wave.open(io.BytesIO(done.stdout)) as wav:
            sink(wav.readframes(len(done.stdout)))  # on a pipe, the header cannot give the length
