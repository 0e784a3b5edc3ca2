"""The sound outputs as the table sets them up by ear. Cards are opened and closed on a thread of its own."""

import logging
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from controller.sound_devices import Name
from controller.table.ports import Utterance
from controller.voice.output import Output, Socket
from controller.voice.plan import Plan
from controller.voice.settings import Earphone

log = logging.getLogger(__name__)


class Switchboard:
    """The table's `Outputs`."""

    def __init__(
        self,
        plan: Plan,
        room: Output,
        make: Callable[[Earphone, Socket], Output],
        fit: Callable[[int | None, Output | None], None],
    ) -> None:
        """`fit` gives a seat's lines to an earphone, or to none."""
        self._plan = plan
        self._room = room
        self._make = make
        self._fit = fit
        self._worn: dict[Earphone, Output] = {}
        self._called: Output | None = None
        self._worker = ThreadPoolExecutor(1, "switchboard")

    @property
    def undecided(self) -> bool:
        return len(self._room.playing_on) > 1

    def loudspeakers(self) -> list[str]:
        return [Name.of(name).lasting for name in self._plan.loudspeakers(self._plan.plugged)]

    def earphones(self) -> list[str]:
        plan = self._plan
        spare = plan.earphones(plan.plugged)
        return [Name.of(name).lasting for name in spare if [name] != plan.sole_loudspeaker()]

    def has_setting(self, seat: int | None) -> bool:
        return seat in self._plan.named_seats

    def use(self, learned: Mapping[str, str]) -> Future[None]:
        self._plan.learned, self._plan.sets_levels = dict(learned), self._plan.by_ear
        wanted = self._plan.learned_earphones()
        for earphone in self._worn.keys() - wanted:
            self._fit(earphone.seat, None)
            output = self._worn.pop(earphone)
            output.channel.stop()  # at once, since someone else may be about to wear it
            self._later(output.close)
        settled = self._later(self._room.refresh if learned or self._plan.by_ear else lambda: None)
        for earphone in wanted:
            if earphone not in self._worn:
                choose = partial(self._plan.learned_earphone, earphone.device)
                socket = Socket.of(earphone, choose, expected=False)
                self._worn[earphone] = output = self._make(earphone, socket)
                self._fit(earphone.seat, output)
                settled = self._later(output.start)
        return settled

    def call(self, output: str, text: str, *, everywhere: bool = False) -> None:
        self._later(partial(self._call, output, text, everywhere))

    def hang_up(self) -> None:
        self._later(partial(self._end_call, everywhere=False))

    def close(self) -> None:
        self.hang_up()
        self._worker.shutdown()

    def _call(self, output: str, text: str, everywhere: bool) -> None:
        self._end_call(everywhere=everywhere)
        socket = Socket("sound output", partial(self._plan.called, output), "", expected=False)
        self._called = called = self._make(Earphone(output), socket)
        called.start()
        called.channel.say(Utterance(text, text, news=False))

    def _end_call(self, *, everywhere: bool) -> None:
        called, self._called = self._called, None
        if called:
            called.close()
        if everywhere != self._plan.everywhere:
            self._plan.everywhere = everywhere
            self._room.refresh()

    def _later(self, work: Callable[[], None]) -> Future[None]:
        def run() -> None:
            try:
                work()
            except Exception:
                log.exception("A sound output could not be changed")

        with suppress(RuntimeError):  # a menu may still be open when the table closes
            return self._worker.submit(run)
        return Future()
