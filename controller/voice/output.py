"""A loudspeaker or an earphone, kept open, and opened again whenever it comes back."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from controller import sound_devices
from controller.table.ports import Health
from controller.voice import mixer
from controller.voice.cards import Cards, NoOutputError
from controller.voice.channel import Channel
from controller.voice.chorus import Chorus
from controller.voice.plan import Choice
from controller.voice.settings import Earphone
from controller.worker import Worker

CHECK_SECONDS = 2.0


@dataclass(frozen=True)
class Socket:
    title: str
    choose: Callable[[Sequence[str]], Choice]
    meanwhile: str
    """What the players are told happens without it."""
    expected: bool = True
    """Whether it is missed before it has been there. Earphones are not got out for every game."""

    @classmethod
    def of(
        cls, earphone: Earphone, choose: Callable[[Sequence[str]], Choice], *, expected: bool = True
    ) -> "Socket":
        return cls(earphone.title, choose, "Its secrets will not be spoken.", expected)


class Output(Worker):
    def __init__(
        self,
        socket: Socket,
        channel: Channel,
        cards: Cards,
        notice: Callable[[str], None],
        returned: Callable[[], None],
    ) -> None:
        """`returned` is called when it can be heard again, after a time in which lines were lost."""
        super().__init__()
        self.channel = channel
        self._socket = socket
        self._cards = cards
        self._notice = notice
        self._returned = returned
        self._chorus = Chorus(cards, self._pull)
        self._choice = Choice(())
        self._plugged: object = None
        self._expected = socket.expected
        self._checking = threading.RLock()
        self._pulled = False
        self._heard = False
        self._lost = False
        self._fault = ""

    def prepare(self) -> None:
        self.channel.start()
        self.check()

    def step(self) -> None:
        if not self._closing.wait(CHECK_SECONDS):
            self.check()

    def release(self) -> None:
        with self._checking:
            self._disconnect()
        self.channel.close()

    @property
    def playing_on(self) -> list[str | None]:
        return list(self._chorus.streams)

    @property
    def works(self) -> bool:
        return self._chorus.running and self._heard and not self._choice.fault

    def health(self) -> Health:
        title = self._socket.title
        if self.works:
            count = len(self.playing_on)
            return Health(True, f"The {title} is open{f', on {count} sound outputs' * (count > 1)}.")
        if not self._expected:
            return Health(True, f"The {title} is not plugged in.")
        return Health(False, self._fault or f"The {title} is not open.")

    def check(self) -> None:
        """An unplugged card does not always report that it stopped, but it does stop asking for samples."""
        with self._checking:
            pulled, self._pulled = self._pulled, False
            if self._chorus.running and pulled:
                before = self._chorus.streams.copy()
                moved = self._plugged != sound_devices.plugged() and self._tune()
                self._lost |= any(
                    stream is not before.get(name) for name, stream in self._chorus.streams.items()
                )
                if self.playing_on and (moved or not self._heard):
                    self._connect()
                return
            stalled = bool(self.playing_on)
            if stalled and not self._heard:
                self._miss("It takes no sound. Unplug it, and plug it in again.")
            self._disconnect()
            if self._tune() and not stalled:
                self._connect()
            else:  # one that opens after a stall counts only once it has taken samples again
                self._lost = True

    def refresh(self) -> None:
        """The choice may have changed. What is being said goes on, on the new cards."""
        with self._checking:
            if not self._closing.is_set() and self._tune():
                self._pulled = True
                self._connect()

    def _tune(self) -> bool:
        """Whether any card is open afterwards."""
        self._plugged, before = sound_devices.plugged(), self._choice
        try:
            self._choice = choice = self._socket.choose(self._cards.names())
            opened = self._chorus.tune(choice.names)
        except NoOutputError as error:
            self._disconnect()
            self._lost = True
            self._miss(str(error))
            return False
        for name in filter(None, self.playing_on):
            if (level := choice.level_of(name)) and (name in opened or level != before.level_of(name)):
                mixer.set_level(name, level)
        if choice.fault:
            self._miss(choice.fault)
        return True

    def _miss(self, mend: str) -> None:
        if self._expected:
            told, self._fault = (
                self._fault,
                f"There is no {self._socket.title}. {self._socket.meanwhile} {mend}",
            )
            if not told:
                self._notice(self._fault)

    def _connect(self) -> None:
        self.channel.set_heard(True)
        self._heard = self._expected = True
        if self._fault and not self._choice.fault:
            self._fault = ""
            self._notice(f"The {self._socket.title} is connected.")
        if self._lost:
            self._lost = False
            self._returned()

    def _pull(self, frames: int) -> bytes:
        self._pulled = True
        return self.channel.pull(frames)

    def _disconnect(self) -> None:
        self._heard = False
        self.channel.set_heard(False)
        self._chorus.close()
