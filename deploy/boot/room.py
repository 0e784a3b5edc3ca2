"""What an emulated sound output has played, as the recognizer hears it with no hint of the words."""

import re
import time
from functools import cache

import numpy

from controller.listening import model
from controller.listening.settings import ListeningSettings
from controller.listening.whisper import HERTZ, WHOLE_WINDOW, Samples, Whisper
from deploy.boot.claims import expect, wait_for
from deploy.boot.machine import USB, Machine

_HEADER_BYTES = 44
_AUDIBLE = 0.003
_TICK_SECONDS, _QUIET_SECONDS, _LONGEST_SECONDS = 0.05, 3, 12


class Room:
    """Hears all that was played since the output was plugged in, when QEMU began its file afresh."""

    def __init__(self, machine: Machine, output: str = "loudspeaker") -> None:
        self._machine, self._output = machine, output
        self._file = machine.folder / f"{USB[output]['audiodev']}.wav"
        self._start = 0

    def forget(self) -> None:
        self._start += len(self._samples())

    def wait_for_sound(self) -> None:
        wait_for("a sound", lambda: self._loud().size, 900, 0.1)

    def expect(self, words: str) -> None:
        self.wait_for_sound()
        wait_for("the speech to end", self._has_ended)
        speech = self._samples()[max(0, self._loud()[0] - HERTZ // 5) :][: _LONGEST_SECONDS * HERTZ]
        written = _whisper().write([speech / (2 * abs(speech).max())], WHOLE_WINDOW, "", 100, 1)
        heard = written[0].texts[0][0].strip()
        expect(f'the {self._output} says "{words}"', _plain(words) in _plain(heard), f"It said: {heard}")

    def expect_sound(self) -> None:
        expect(f"the {self._output} speaks", wait_for("a sound", lambda: self._loud().size, 30))

    def expect_silence(self) -> None:
        """But for a key's tick."""
        time.sleep(_QUIET_SECONDS)
        samples, loud = len(self._samples()), self._loud().size
        is_silent = samples > HERTZ and loud < _TICK_SECONDS * HERTZ
        expect(f"the {self._output} says nothing", is_silent, f"{loud} of {samples} samples are loud.")

    def _has_ended(self) -> bool:
        loud, now = self._loud(), len(self._samples())
        is_enough = now - loud[0] > _LONGEST_SECONDS * HERTZ or now - loud[-1] > _QUIET_SECONDS * HERTZ
        return bool(is_enough) or self._machine.is_off()

    def _loud(self) -> "numpy.typing.NDArray[numpy.intp]":
        return numpy.flatnonzero(abs(self._samples()) > _AUDIBLE)

    def _samples(self) -> Samples:
        sound = self._file.read_bytes()[_HEADER_BYTES + 2 * self._start :] if self._file.exists() else b""
        return numpy.asarray(numpy.frombuffer(sound, "<i2", len(sound) // 2) / 2**15, numpy.float32)


@cache
def _whisper() -> Whisper:
    return Whisper(model.find(ListeningSettings().models), threads=1)


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
