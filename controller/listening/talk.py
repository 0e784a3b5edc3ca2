"""Push to talk: a phrase is what the microphone hears while a key is down."""

import threading
from array import array
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import Protocol

from controller.listening.clip import LONGEST_SECONDS, Clip
from controller.listening.loader import Loader
from controller.listening.microphone import HERTZ, Microphone
from controller.listening.settings import MicrophoneSettings
from controller.table.api import NotInstalledError, RefusedError
from controller.table.game.bugs import log_fault
from controller.table.origin import Origin
from controller.table.ports import Health
from engines.core.line import Sound

SHORTEST_SECONDS = 0.2
TAIL_SECONDS = 0.08
"""Recorded after the release, since a hand lets go while the last word is still in the air."""
LATE_SECONDS = 0.5
"""How long the microphone may take over that tail."""
MOST_WAITING = 3

TOO_SHORT = "Hold the key down while you speak, and then let go."
TOO_LONG = (
    f"That was over {LONGEST_SECONDS} seconds, so it was dropped. Let go of the talk key, and try again."
)
NO_SOUND = "The microphone gave no sound. Check that it is plugged in, and not muted."
OVERLAP = "Two talk keys were down together, and only the first counted."
BUSY = "Still working on the last phrase. Say that again in a moment."


class Voice(Protocol):
    def hushed(self, *, sounds_too: bool = False) -> AbstractContextManager[None]: ...

    def play(self, sound: Sound) -> None: ...


Begin = Callable[[Origin], Callable[[Clip], object]]
"""Called as a phrase begins. What it gives takes the phrase's sound."""


class _Press:
    def __init__(self, origin: Origin, skipped: float) -> None:
        self.origin = origin
        self.samples = array("f")
        self.over = threading.Event()
        """The key is up, or has been down too long."""
        self.whole = threading.Event()
        self.cancelled = self.released = False
        self.silence = ExitStack()
        self._start = round(skipped * HERTZ)
        self._end = self._start + LONGEST_SECONDS * HERTZ

    @property
    def clip(self) -> Clip:
        return Clip(self.samples[self._start : self._end], HERTZ)

    def add(self, samples: "array[float]") -> None:
        if not self.whole.is_set():
            self.samples += samples
            if len(self.samples) >= self._end:
                self.whole.set()
                self.over.set()

    def release(self) -> None:
        self._end = min(self._end, len(self.samples) + round(TAIL_SECONDS * HERTZ))
        self.released = True
        self.over.set()


class PushToTalk:
    """A `Part`, and the panel's `Talk`. Each press has a thread of its own, so no caller waits."""

    def __init__(
        self,
        settings: MicrophoneSettings,
        loader: Loader,
        begin: Begin,
        voice: Voice,
        notice: Callable[[str], None],
        voice_lag: float,
    ) -> None:
        """`voice_lag` is for how many seconds the loudspeaker may go on after it is hushed."""
        self.microphone = Microphone(settings, self._record, notice)
        self._loader = loader
        self._begin = begin
        self._voice = voice
        self._notice = notice
        self._voice_lag = voice_lag
        self._lock = threading.Lock()
        self._recording: _Press | None = None
        self._refusals: dict[Origin, str] = {}
        """What to say when a key that could not record comes up, since a tap of it is no phrase."""
        self._threads: list[threading.Thread] = []

    def start(self) -> None:
        self.microphone.start()
        self._run(self._loader.load)

    def close(self) -> None:
        if press := self._recording:
            self.cancel(press.origin)
        self.wait_until_heard(5)
        self.microphone.close()

    def health(self) -> Health:
        checks = self.microphone.health(), self._loader.health()
        return Health(all(check.ok for check in checks), " ".join(check.detail for check in checks))

    def wait_until_heard(self, timeout: float) -> None:
        for thread in self._threads.copy():
            thread.join(timeout)

    def down(self, origin: Origin) -> None:
        with self._lock:
            if refusal := self._refusal():
                self._refusals[origin] = refusal
                return
            self._recording = press = _Press(origin, self._voice_lag)
            press.silence.enter_context(self._voice.hushed(sounds_too=True))
            self._run(lambda: self._follow(press))

    def up(self, origin: Origin) -> None:
        with self._lock:
            if refusal := self._refusals.pop(origin, None):
                self._notice(refusal)
            elif press := self._held_by(origin):
                press.release()

    def cancel(self, origin: Origin) -> None:
        with self._lock:
            self._refusals.pop(origin, None)
            if press := self._held_by(origin):
                self._recording, press.cancelled = None, True
                press.silence.close()
                press.over.set()

    def _refusal(self) -> str:
        self._threads = [thread for thread in self._threads if thread.is_alive()]
        if not (health := self.microphone.health()).ok:
            return health.detail
        if self._recording and not self._recording.over.is_set():
            return OVERLAP
        return BUSY if len(self._threads) > MOST_WAITING else ""

    def _held_by(self, origin: Origin) -> _Press | None:
        press = self._recording
        return press if press and press.origin == origin and not press.over.is_set() else None

    def _record(self, samples: "array[float]") -> None:
        if press := self._recording:
            press.add(samples)

    def _run(self, work: Callable[[], object]) -> None:
        def guarded() -> None:
            try:
                work()
            except (NotInstalledError, RefusedError) as refusal:
                self._notice(str(refusal))
            except Exception as error:
                log_fault(error)
                self._notice("The program has a fault in listening. The buttons still work.")

        self._threads.append(thread := threading.Thread(target=guarded, name="listening", daemon=True))
        thread.start()

    def _follow(self, press: _Press) -> None:
        with ExitStack() as until_the_reply:
            try:
                hear = self._begin(press.origin)
                press.over.wait(LONGEST_SECONDS + LATE_SECONDS)
                if press.cancelled:
                    return
                if not press.released:
                    raise RefusedError(TOO_LONG if press.whole.is_set() else NO_SOUND)
                until_the_reply.enter_context(self._voice.hushed())
                live = press.whole.wait(LATE_SECONDS) or self._recording is not press
            finally:
                self._end(press)
            self._voice.play(Sound.TICK)
            clip = press.clip
            if live and clip.seconds < SHORTEST_SECONDS + TAIL_SECONDS:
                raise RefusedError(TOO_SHORT)
            if not (live and any(clip.samples)):  # half a phrase may be another phrase
                raise RefusedError(NO_SOUND)
            hear(clip)

    def _end(self, press: _Press) -> None:
        with self._lock:
            if self._recording is press:
                self._recording = None
            press.silence.close()
