"""One listener's sound: lines are synthesized just ahead of the sound card, which pulls the samples."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from controller.table.ports import Utterance
from controller.voice import audio, sounds
from controller.voice.backlog import Backlog, Queued
from controller.voice.delivery import Deliveries, Delivery
from controller.voice.floor import Floor
from controller.voice.pronounce import sentences
from controller.voice.settings import Earphone
from controller.voice.synthesis import Voices
from engines.core.line import Sound

LEAD_SECONDS = 4
"""How far synthesis runs ahead, so that a slow voice leaves no gaps."""
FIRST_WORD_SECONDS = 0.002
"""The most that the table waits for a reply's first samples, which its other work would hold up."""
HEAD_START_SECONDS, PHONES_TURN_SECONDS = 0.25, 0.015
"""With this much made, synthesis rests for a moment, in which the new state reaches the phones."""
MOST_SOUNDS = 4


@dataclass(eq=False)
class _Sentence:
    line: Queued
    unmade: str
    """Its text, until all its samples are there."""
    samples: bytearray = field(default_factory=bytearray)
    played: int = 0


class Channel:
    """The loudspeaker's, or an earphone's.

    Starts deaf: what is said while nobody can hear is dropped, and stays in the table's history.
    """

    def __init__(
        self, voices: Voices, deliveries: Deliveries, floor: Floor, earphone: Earphone | None = None
    ) -> None:
        self._voices = voices
        self._deliveries = deliveries
        self._floor = floor
        self._earphone = earphone
        self._backlog = Backlog()
        self._begun: deque[_Sentence] = deque()
        self._sounding: Queued | None = None
        self._sounds: deque[bytearray] = deque(maxlen=MOST_SOUNDS)
        self._pressed = 0
        """The place among the lines of the wearer's last key press."""
        self._heard = False
        self._closed = False
        self._changed = floor.changed
        self._thread = threading.Thread(target=self._run, name="speech", daemon=True)
        if earphone:
            floor.earphones.append(self)
        else:
            floor.room = self

    @property
    def head(self) -> Queued | None:
        return self._begun[0].line if self._begun else self._backlog.first

    @property
    def under_way(self) -> bool:
        return self.head is self._sounding

    @property
    def starved(self) -> bool:
        return self.head is not None and not self._made_ahead()

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._closed = True
        self.set_heard(False)
        with self._changed:
            self._floor.earphones = [each for each in self._floor.earphones if each is not self]
        if self._thread.is_alive():
            self._thread.join(2)

    def set_heard(self, heard: bool) -> None:
        with self._changed:
            self._heard = heard
            if not heard:
                self.stop()

    def say(self, utterance: Utterance) -> None:
        with self._changed:
            if not self._heard:
                return
            reply = not utterance.news and self._pressed > self._floor.last_room_line
            line = Queued(**vars(utterance), number=next(self._floor.numbers), reply=reply)
            if not self._earphone:
                self._floor.last_room_line = line.number
            elif reply and not self._sounds and not self._may_speak(line):
                self.play(Sound.TICK)  # the key was heard, and its reply follows the room's line
            was_quiet = self.head is None
            self._backlog.add(line)
            self._changed.notify_all()
            if was_quiet and not self._earphone:
                self._changed.wait_for(lambda: not self.starved, FIRST_WORD_SECONDS)

    def play(self, sound: Sound) -> None:
        samples = bytearray(sounds.samples(sound))
        with self._changed:
            if self._heard:
                self._sounds.append(samples)

    def interrupt(self, seat: int | None) -> None:
        with self._changed:
            if seat is not None:
                self._pressed = next(self._floor.numbers)
            self._backlog.note_input()
            self.drop(lambda line: line.seat == seat and not line.news)

    def stop(self) -> None:
        with self._changed:
            self._sounds.clear()
            self.drop(lambda _: True)

    def drop(self, unwanted: Callable[[Utterance], bool]) -> None:
        with self._changed:
            self._backlog.drop(unwanted)
            self._begun = deque(sentence for sentence in self._begun if not unwanted(sentence.line))
            self._changed.notify_all()

    def wait_until_quiet(self, timeout: float) -> bool:
        with self._changed:
            return self._changed.wait_for(
                lambda: not (self.head or self._sounds or self._floor.speech_hushes), timeout
            )

    def pull(self, frames: int) -> bytes:
        """The next samples, for the sound card's thread. Silence keeps a loudspeaker from dozing."""
        size = frames * audio.SAMPLE_BYTES
        with self._changed:
            if not self._earphone:
                self._floor.pass_time(frames / audio.SAMPLE_RATE)
            if not (self._begun or self._sounds):
                return bytes(size)
            volume = self._delivery(self.head).volume
            tracks = [self._pull_speech(size)]
            if not self._floor.sound_hushes:
                tracks += (_cut(sound, size) for sound in self._sounds)
            self._sounds = deque(filter(None, self._sounds), MOST_SOUNDS)
            self._changed.notify_all()
        return audio.mix(tracks, volume).ljust(size, b"\0")

    def _delivery(self, line: Utterance | None) -> Delivery:
        """A shared earphone follows the seat that it is speaking to."""
        own = self._earphone.seat if self._earphone else None
        return self._deliveries.of(line.seat if line and line.seat else own)

    def _may_speak(self, line: Queued) -> bool:
        if not self._earphone:
            return self._floor.room_may_speak()
        return (line.reply and self._earphone.talks_over) or self._floor.earphone_may_speak(line)

    def _pull_speech(self, size: int) -> bytes:
        speech = b""
        while self._begun:
            sentence = self._begun[0]
            if self._floor.long_hushed or not self._may_speak(sentence.line):
                self._give_way(sentence)
                break
            if self._floor.speech_hushes:
                break
            more = sentence.samples[sentence.played : sentence.played + size - len(speech)]
            if more:
                speech += more
                sentence.played += len(more)
                self._sounding = sentence.line
            if sentence.unmade or sentence.played < len(sentence.samples):
                break
            self._begun.popleft()
        return speech

    def _give_way(self, sentence: _Sentence) -> None:
        """It will be said again from its start, unless only its closing pause is left."""
        if sentence.played and not sentence.unmade and not any(sentence.samples[sentence.played :]):
            self._begun.popleft()
        sentence.played = 0

    def _made_ahead(self) -> float:
        size = sum(len(sentence.samples) - sentence.played for sentence in self._begun)
        return size / audio.SAMPLE_BYTES / audio.SAMPLE_RATE

    def _run(self) -> None:
        self._voices.load()
        for sound in Sound:  # made at first use, one would hold up the table and starve the card
            sounds.samples(sound)
        while sentence := self._next_to_make():
            rate, sink = self._delivery(sentence.line).rate, partial(self._receive, sentence)
            self._voices.speak(sentence.unmade, rate, sink, in_ear=self._earphone is not None)
            with self._changed:
                sentence.unmade = ""

    def _next_to_make(self) -> _Sentence | None:
        with self._changed:
            while not self._closed:
                if self._made_ahead() >= LEAD_SECONDS or self._room_needs_the_processor():
                    self._changed.wait()
                elif sentence := next((each for each in self._begun if each.unmade), None):
                    return sentence
                elif self._backlog:
                    self._begin(self._backlog.take(self._delivery(self._backlog.first).rate))
                    self._changed.notify_all()  # there may have been nothing to say
                else:
                    self._changed.wait()
        return None

    def _room_needs_the_processor(self) -> bool:
        line = self._earphone and self.head
        return bool(line and self._floor.room.starved and not self._may_speak(line))

    def _begin(self, line: Queued | None) -> None:
        if line and line.sound:
            self._begun.append(_Sentence(line, "", bytearray(sounds.samples(line.sound))))
        if line:
            self._begun += (_Sentence(line, text) for text in sentences(line.text))

    def _receive(self, sentence: _Sentence, samples: bytes) -> bool:
        with self._changed:
            if not sentence.samples:
                self._changed.notify_all()  # the earphones may have been waiting for the processor
            had = self._made_ahead()
            sentence.samples += samples
            if had < HEAD_START_SECONDS <= self._made_ahead() and sentence.unmade:
                self._changed.wait_for(lambda: sentence not in self._begun, PHONES_TURN_SECONDS)
            return sentence in self._begun


def _cut(samples: bytearray, size: int) -> bytes:
    head = bytes(samples[:size])
    del samples[:size]
    return head
