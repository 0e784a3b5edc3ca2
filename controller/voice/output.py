"""A loudspeaker or an earphone, kept open, and opened again whenever it comes back."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from controller.sound_devices import matching
from controller.table.ports import Health
from controller.voice.cards import Cards, NoOutputError, Stream
from controller.voice.channel import Channel

CHECK_SECONDS = 2.0


@dataclass(frozen=True)
class Socket:
    title: str
    device: str
    """Part of an output's name, or empty for the default."""
    meanwhile: str
    """What the players are told happens without it."""
    others: Sequence[str] = ()
    """The devices of the other sockets, which this one must never open."""

    def choose(self, names: Sequence[str]) -> str:
        found = matching(self.device, names)
        if not found:
            raise NoOutputError(f"Plug it in: no sound output is named {self.device}.")
        if len(found) > 1:
            raise NoOutputError(f"Give more of its name: {self.device} fits {len(found)} sound outputs.")
        if any(matching(other, names) == found for other in self.others):
            raise NoOutputError(f"Give it an output of its own: {self.device} is in use for someone else.")
        return found[0]


class Output:
    def __init__(
        self,
        socket: Socket,
        channel: Channel,
        cards: Cards,
        notice: Callable[[str], None],
        returned: Callable[[], None],
    ) -> None:
        """`returned` is called when it can be heard again, after a time in which lines were lost."""
        self.channel = channel
        self._socket = socket
        self._cards = cards
        self._notice = notice
        self._returned = returned
        self._stream: Stream | None = None
        self._pulled = False
        self._heard = False
        self._lost = False
        self._fault = ""
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._watch, name="sound output", daemon=True)

    def start(self) -> None:
        self.channel.start()
        self.check()
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            self._thread.join(2)
        self._disconnect()
        self.channel.close()

    def health(self) -> Health:
        stream = self._stream
        if not (stream and stream.running and self._heard):
            return Health(False, self._fault or f"The {self._socket.title} is not open.")
        return Health(True, f"The {self._socket.title} is open.")

    def check(self) -> None:
        """An unplugged card does not always report that it stopped, but it does stop asking for samples."""
        pulled, self._pulled = self._pulled, False
        if self._stream and self._stream.running and pulled:
            if not self._heard:
                self._connect()
            return
        stalled = self._stream is not None
        if stalled and not self._heard:
            self._miss("It takes no sound. Unplug it, and plug it in again.")
        self._disconnect()
        try:
            name = self._socket.choose(self._cards.names()) if self._socket.device else None
            self._stream = self._cards.open(name, self._pull)
        except NoOutputError as error:
            self._lost = True
            self._miss(str(error))
        else:
            if stalled:  # it opens, but counts only once it has taken samples again
                self._lost = True
            else:
                self._connect()

    def _miss(self, mend: str) -> None:
        told, self._fault = self._fault, f"There is no {self._socket.title}. {self._socket.meanwhile} {mend}"
        if not told:
            self._notice(self._fault)

    def _connect(self) -> None:
        told, self._fault = self._fault, ""
        self.channel.set_heard(True)
        self._heard = True
        if told:
            self._notice(f"The {self._socket.title} is connected.")
        if self._lost:
            self._returned()

    def _watch(self) -> None:
        while not self._closed.wait(CHECK_SECONDS):
            self.check()

    def _pull(self, frames: int) -> bytes:
        self._pulled = True
        return self.channel.pull(frames)

    def _disconnect(self) -> None:
        self._heard = False
        self.channel.set_heard(False)
        stream, self._stream = self._stream, None
        if stream:
            stream.close()
