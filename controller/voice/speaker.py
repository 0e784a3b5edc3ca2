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
from controller.voice.plan import Plan
from controller.voice.recorder import Recorder
from controller.voice.settings import Earphone, VoiceSettings
from controller.voice.switchboard import Switchboard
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

    @property
    def works(self) -> bool:
        return self.part.works if isinstance(self.part, Output) else self.part.health().ok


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
        self.switchboard: Switchboard | None = None

    @property
    def _listeners(self) -> list[Listener]:
        return [self._room, *self._earphones.values()] if self._room else []

    def fit(self, seat: int | None, output: Output | None) -> None:
        """Give a seat another earphone, or none."""
        others = {each: listener for each, listener in self._earphones.items() if each != seat}
        self._earphones = others | ({seat: Listener(output.channel, output)} if output else {})

    def end_echoes(self) -> None:
        """The loudspeaker is back, so the earphones need carry the room's lines no longer."""
        for listener in self._earphones.values():
            listener.lines.drop(lambda line: line.seat is None)

    def start(self) -> None:
        for listener in self._listeners:
            listener.part.start()
        if self._room:
            for sound in Sound:
                sounds.samples(sound)  # made now, so that the first scan does not wait for it

    def close(self) -> None:
        if self.switchboard:
            self.switchboard.close()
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
        if utterance.seat is None and self._room and self._room.works:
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
        return earphone is not None and earphone.works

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

    cache = piper.cache if piper else None
    if folder := settings.folder:

        def recorder(earphone: Earphone | None) -> Listener:
            own = folder / f"earphone-{earphone.seat or 'shared'}" if earphone else folder
            recorder = Recorder(own, voices, deliveries, notice, in_ear=earphone is not None)
            return Listener(recorder, recorder)

        recorders = {earphone.seat: recorder(earphone) for earphone in settings.earphones}
        return Speaker(voices, cache, deliveries, floor, recorder(None), recorders)

    def returned(earphone: Earphone | None) -> None:
        if earphone is None:
            speaker.end_echoes()
        recap(earphone.seat if earphone else None)

    def output(earphone: Earphone | None, socket: Socket) -> Output:
        channel, card = Channel(voices, deliveries, floor, earphone), cards or SoundCards(settings.buffer_ms)
        return Output(socket, channel, card, notice, partial(returned, earphone))

    plan = Plan(settings)
    others = ", and in any earphone" if settings.earphones or settings.by_ear else ""
    room = output(None, Socket("loudspeaker", plan.room, f"The table goes on in text{others}."))
    speaker = Speaker(voices, cache, deliveries, floor, Listener(room.channel, room), {})
    for earphone in settings.earphones:
        speaker.fit(
            earphone.seat, output(earphone, Socket.of(earphone, partial(plan.named_earphone, earphone)))
        )
    speaker.switchboard = Switchboard(plan, room, output, speaker.fit)
    return speaker
