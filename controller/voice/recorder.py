"""Speech as numbered WAV files, written as fast as it can be made. Nothing cuts a line short."""

import queue
import threading
from collections.abc import Callable
from pathlib import Path

from controller.table.ports import Health, Utterance
from controller.voice import audio, sounds
from controller.voice.delivery import Deliveries, Delivery
from controller.voice.pronounce import sentences
from controller.voice.synthesis import Voices
from engines.core.line import Sound

MOST_WAITING = 50_000


class Recorder:
    def __init__(
        self,
        folder: Path,
        voices: Voices,
        deliveries: Deliveries,
        notice: Callable[[str], None],
        *,
        in_ear: bool,
    ) -> None:
        self._folder = folder
        self._voices = voices
        self._deliveries = deliveries
        self._notice = notice
        self._in_ear = in_ear
        self._waiting: queue.SimpleQueue[tuple[str | Sound, Delivery] | None] = queue.SimpleQueue()
        self._unwritten = 0
        self._written = threading.Condition()
        self._number: int | None = None
        self._fault = ""
        self._thread = threading.Thread(target=self._run, name="speech files", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._waiting.put(None)
        if self._thread.is_alive():
            self._thread.join()

    def health(self) -> Health:
        return Health(not self._fault, self._fault or "Speech goes to WAV files.")

    def say(self, line: Utterance) -> None:
        if line.sound:
            self._add(line.sound, line.seat)
        self._add(line.text, line.seat)

    def play(self, sound: Sound) -> None:
        self._add(sound, None)

    def interrupt(self, seat: int | None) -> None:
        """A recording keeps everything."""

    def stop(self) -> None:
        """A recording keeps everything."""

    def drop(self, unwanted: Callable[[Utterance], bool]) -> None:
        """A recording keeps everything."""

    def wait_until_quiet(self, timeout: float) -> bool:
        with self._written:
            return self._written.wait_for(lambda: not self._unwritten, timeout)

    def _add(self, item: str | Sound, seat: int | None) -> None:
        with self._written:
            if self._unwritten < MOST_WAITING:
                self._unwritten += 1
                self._waiting.put((item, self._deliveries.of(seat)))

    def _run(self) -> None:
        self._voices.load()
        while job := self._waiting.get():
            item, delivery = job
            if isinstance(item, Sound):
                self._write(f"sound-{item}", audio.mix([sounds.samples(item)], delivery.volume))
            elif speech := self._synthesize(item, delivery.rate):
                self._write("speech", audio.mix([speech], delivery.volume))
            with self._written:
                self._unwritten -= 1
                self._written.notify_all()

    def _synthesize(self, text: str, rate: int) -> bytes:
        speech = bytearray()

        def keep(samples: bytes) -> bool:
            speech.extend(samples)
            return True

        for sentence in sentences(text):
            self._voices.speak(sentence, rate, keep, in_ear=self._in_ear)
        return bytes(speech)

    def _write(self, name: str, samples: bytes) -> None:
        try:
            self._folder.mkdir(0o700 if self._in_ear else 0o777, parents=True, exist_ok=True)
            self._number = (self._number or self._last_number()) + 1
            audio.write_wav(self._folder / f"{self._number:06}-{name}.wav", samples)
        except OSError as error:
            told, self._fault = self._fault, f"Speech files cannot be written: {error.strerror}."
            if not told:
                self._notice(self._fault)
        else:
            self._fault = ""

    def _last_number(self) -> int:
        """A restart carries on from the files that are there."""
        prefixes = (path.name.partition("-")[0] for path in self._folder.glob("*-*.wav"))
        return max((int(prefix) for prefix in prefixes if prefix.isdecimal()), default=0)
