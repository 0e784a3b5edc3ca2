"""The table's voice: it sends each line to the loudspeaker or to one earphone, and never waits."""

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from controller.table.ports import Health, Part, Utterance
from controller.voice import sounds
from controller.voice.cache import SpeechCache
from controller.voice.cards import Cards, SoundCards
from controller.voice.channel import Channel
from controller.voice.delivery import Deliveries
from controller.voice.espeak import EspeakCommand, EspeakLibrary
from controller.voice.floor import Floor
from controller.voice.output import Output, Socket
from controller.voice.piper import Piper
from controller.voice.recorder import Recorder
from controller.voice.settings import Earphone, VoiceSettings
from controller.voice.synthesis import Synthesizer, Voices
from engines.core.line import Sound


class Lines(Protocol):
    def say(self, line: Utterance) -> None: ...

    def play(self, sound: Sound) -> None: ...

    def interrupt(self, seat: int | None) -> None: ...

    def stop(self) -> None: ...

    def drop(self, unwanted: Callable[[Utterance], bool]) -> None: ...

    def wait_until_quiet(self, timeout: float) -> bool: ...


@dataclass(frozen=True)
class Listener:
    lines: Lines
    part: Part


class Speaker:
    """A `Voice` and a `Part`. The earphones go by seat, with the shared one under None."""

    def __init__(
        self,
        voices: Voices,
        cache: SpeechCache | None,
        deliveries: Deliveries,
        floor: Floor,
        room: Listener | None,
        earphones: Mapping[int | None, Listener],
    ) -> None:
        self._voices = voices
        self._cache = cache
        self._deliveries = deliveries
        self._floor = floor
        self._room = room
        self._earphones = earphones
        self._listeners = [room, *earphones.values()] if room else []

    def start(self) -> None:
        for listener in self._listeners:
            listener.part.start()
        if self._room:
            for sound in Sound:
                sounds.samples(sound)  # made now, so that the first scan does not wait for it

    def close(self) -> None:
        for listener in self._listeners:
            listener.part.close()
        if self._cache:
            self._cache.close()

    def health(self) -> Health:
        if not self._room:
            return Health(True, "Speech is off.")
        checks = [*(listener.part.health() for listener in self._listeners), self._voices.health()]
        details = dict.fromkeys(check.detail for check in checks)
        return Health(all(check.ok for check in checks), " ".join(details))

    def say(self, utterance: Utterance) -> None:
        listeners = self._reached(utterance.seat)
        if utterance.seat is None and self._room and self._room.part.health().ok:
            listeners = [self._room]  # an earphone's wearer hears it too, and wants no echo
        for listener in listeners:
            listener.lines.say(utterance)

    def prepare(self, texts: Iterable[str]) -> None:
        if self._cache:  # eSpeak NG is quick enough without
            self._cache.prepare(texts)

    def play(self, sound: Sound) -> None:
        if self._room:
            self._room.lines.play(sound)

    def interrupt(self, seat: int | None = None) -> None:
        for listener in self._reached(seat):
            listener.lines.interrupt(seat)

    def stop(self, seat: int | None = None) -> None:
        for listener in self._reached(seat):
            listener.lines.stop()

    @contextmanager
    def hushed(self, *, sounds_too: bool = False) -> Iterator[None]:
        """Every output keeps its speech back meanwhile, and loses none. That does not count as quiet."""
        self._floor.hush(1, int(sounds_too))
        try:
            with self._cache.resting() if self._cache else nullcontext():  # the recognizer wants the cores
                yield
        finally:
            self._floor.hush(-1, -int(sounds_too))

    def configure(self, *, rate: int, volume: int, seat: int | None = None) -> None:
        self._deliveries.choose(seat, rate, volume)

    def has_earphone(self, seat: int) -> bool:
        """Only while it is plugged in, and takes sound."""
        earphone = self._earphone(seat)
        return earphone is not None and earphone.part.health().ok

    def wait_until_quiet(self, timeout: float) -> bool:
        """Wait for all that was said to be heard, and tell whether it was. Not for the table's thread."""
        deadline = time.monotonic() + timeout
        return all(each.lines.wait_until_quiet(deadline - time.monotonic()) for each in self._listeners)

    def _reached(self, seat: int | None) -> list[Listener]:
        """Every listener that may have lines for the room, or for a seat."""
        if seat is None:
            return self._listeners
        earphone = self._earphone(seat)
        return [earphone] if earphone else []

    def _earphone(self, seat: int) -> Listener | None:
        """A seat whose own earphone is unplugged does not get the shared one: someone else is wearing it."""
        return self._earphones.get(seat) or self._earphones.get(None)


def build(
    settings: VoiceSettings,
    notice: Callable[[str], None],
    cards: Cards | None = None,
    recap: Callable[[int | None], object] = lambda _: None,
) -> Speaker:
    """`notice` and `recap` may be called from any thread, from `start` on."""
    piper = Piper(settings.piper) if settings.piper else None
    natural: list[Synthesizer] = [piper] if piper else []
    voices = Voices([*natural, EspeakLibrary(), EspeakCommand()], notice)
    deliveries, floor = Deliveries(), Floor()
    if settings.output == "none":
        return Speaker(voices, None, deliveries, floor, None, {})

    def returned(earphone: Earphone | None) -> None:
        if earphone is None:  # the earphones need carry the room's lines no longer
            for each in earphones.values():
                each.lines.drop(lambda line: line.seat is None)
        recap(earphone.seat if earphone else None)

    def listener(earphone: Earphone | None) -> Listener:
        if folder := settings.folder:
            folder = folder / f"earphone-{earphone.seat or 'shared'}" if earphone else folder
            recorder = Recorder(folder, voices, deliveries, notice, in_ear=earphone is not None)
            return Listener(recorder, recorder)
        channel, socket = Channel(voices, deliveries, floor, earphone), _socket(settings, earphone)
        card = cards or SoundCards(settings.buffer_ms)
        return Listener(channel, Output(socket, channel, card, notice, partial(returned, earphone)))

    earphones = {earphone.seat: listener(earphone) for earphone in settings.earphones}
    return Speaker(voices, piper.cache if piper else None, deliveries, floor, listener(None), earphones)


def _socket(settings: VoiceSettings, earphone: Earphone | None) -> Socket:
    if earphone is None:
        meanwhile = f"The table goes on in text{', and in any earphone' if settings.earphones else ''}."
        return Socket("loudspeaker", settings.device, meanwhile)
    others = [settings.device, *(other.device for other in settings.earphones if other != earphone)]
    return Socket(earphone.title, earphone.device, "Its secrets will not be spoken.", others)
