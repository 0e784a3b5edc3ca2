"""The one place where the parts meet."""

import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from typing import TYPE_CHECKING, Self, TypeVar

from controller import watchdog
from controller.camera.camera import Camera
from controller.listening.hearing import Hearing
from controller.listening.loader import Loader
from controller.listening.talk import PushToTalk
from controller.mqtt.address import BrokerAddress
from controller.mqtt.broker import EmbeddedBroker
from controller.mqtt.publisher import Publisher
from controller.panel.terminal import Terminal
from controller.readers import build as readers
from controller.readers.adapters import as_answering
from controller.readers.device import spoken
from controller.readers.emulated import EmulatedReaders
from controller.settings import Settings
from controller.table.origin import Origin
from controller.table.ports import Fitted, Health, Part, Utterance, Watcher
from controller.table.storage.database import StorageError
from controller.table.table import Table
from controller.voice import speaker
from controller.web.server import WebServer
from engines.core.errors import InvalidError

if TYPE_CHECKING:
    from controller.keyboards import KeyboardFinder
    from controller.panel.controls import Panel

P = TypeVar("P", bound=Part)

_LAST_WORDS_SECONDS = 15
_ADDRESS_SECONDS = 10
_TICK_SECONDS = 0.5


class WiredTable:
    """A whole table, running inside a `with` block. `greet` is called before the terminal shows a line.

    Without `hardware`, the pads are emulated and no control is opened, whatever the settings say.
    """

    def __init__(
        self, settings: Settings, *, greet: Callable[["WiredTable"], None], hardware: bool = True
    ) -> None:
        # The table must know its pads' roles from its first words.
        found, self._passed_over = as_answering(settings.readers) if hardware else (settings.readers, [])
        self.settings = settings = replace(settings, readers=found)
        self.pads: EmulatedReaders | None = None
        self.web: WebServer
        self._greet = greet
        self._hardware = hardware
        self._parts: dict[str, Part] = {}
        self._watchers: list[Watcher] = []
        self._running = ExitStack()
        self._closed = threading.Event()
        self.voice = speaker.build(
            settings.speech, lambda text: self.table.notice(text), recap=lambda seat: self.table.recap(seat)
        )
        camera = settings.camera if hardware else replace(settings.camera, device="")
        self._camera = Camera(camera, lambda text: self.table.notice(text))
        panel = settings.panel
        self._keyboards = self._build_keyboards()
        fitted = Fitted(
            bool(panel.buttons),
            bool(panel.keypads),
            settings.readers.roles,
            bool(panel.talk_button),
            self.voice.switchboard,
            self._keyboards,
            self._begin_shutdown if watchdog.power_switch() else None,
            bool(settings.listening.microphone),
        )
        self.table: Table = Table(
            settings.data_dir,
            self.voice,
            self._watchers,
            camera=self._camera,
            fitted=fitted if hardware else None,
        )
        self._recognizer = Loader(settings.listening.models)
        self._hearing = Hearing(self._recognizer, lambda: self.table.phrases)
        self.talk = self._build_talk()

    def __enter__(self) -> Self:
        with self._running:
            self._start("voice", self.voice)
            try:
                with self.voice.hushed():  # on a slow machine, starting would leave gaps in the first line
                    self._start_rest()
            except (InvalidError, StorageError) as error:  # with no screen, speech is the only way to tell
                words = f"The table cannot start. {error}"
                self.voice.say(Utterance(words, words, news=True))
                self.voice.wait_until_quiet(_LAST_WORDS_SECONDS)
                raise
            self._running = self._running.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._running.close()

    def health(self) -> dict[str, Health]:
        return {name: part.health() for name, part in list(self._parts.items())}

    def _start_rest(self) -> None:
        settings, table = self.settings, self.table
        if settings.mqtt.url:
            broker = BrokerAddress.parse(settings.mqtt.url)
        else:
            broker = self._start("broker", EmbeddedBroker(settings.mqtt.port)).address
        publisher = Publisher(broker, settings.table, table.notice)
        terminal = Terminal(table, sys.stdin, sys.stdout)
        panel = self._build_panel()
        self._watchers += [publisher, terminal, panel] if panel else [publisher, terminal]
        self._start("camera", self._camera)  # it opens nothing until it is asked to look
        # The table goes first, so that a second instance neither signs the first off nor touches its pins.
        self._start("table", table)
        self._start("mqtt", publisher)
        self._start_readers()
        if self.talk:
            self._start("microphone", self.talk)
        if panel:
            self._start("panel", panel)
        if self._keyboards:
            self._keyboards.talk = self.talk
            self._start("usb", self._keyboards)
        self.web = WebServer(
            table,
            host=settings.web.host,
            port=settings.web.port,
            broker=broker,
            table_name=settings.table,
            health=self.health,
            hear=self._hearing.begin_wav,
            pads=self.pads,
            allowed_hosts=settings.web.names,
        )
        self._start("web", self.web)
        table.set_address(*self.web.phone_urls())
        threading.Thread(target=self._follow_address, name="address", daemon=True).start()
        threading.Thread(target=self._keep_time, name="clock", daemon=True).start()
        self._greet(self)
        self._start("terminal", terminal)

    def _start_readers(self) -> None:
        for text in self._passed_over:
            self.table.notice(spoken(text))
        real = readers.build(self.settings.readers, self.table) if self._hardware else {}
        for name, reader in real.items():
            self._start(name, reader)
        if not real:
            self.pads = self._start("readers", EmulatedReaders(self.table, self.table.seat_count))

    def _build_talk(self) -> PushToTalk | None:
        if not (self._hardware and (microphone := self.settings.listening.microphone)):
            return None
        lag = self.settings.speech.buffer_ms / 1000
        return PushToTalk(
            microphone, self._recognizer, self._hearing.begin, self.voice, self.table.notice, lag
        )

    def _build_panel(self) -> "Panel | None":
        if not (self._hardware and self.settings.panel.fitted):
            return None
        from controller.panel import controls  # gpiozero is slow to import

        return controls.build(
            self.settings.panel,
            self.table,
            shutdown=self._begin_shutdown,
            healthy=lambda: all(health.ok for health in self.health().values()),
            talk=self.talk,
        )

    def _build_keyboards(self) -> "KeyboardFinder | None":
        if not (self._hardware and self.settings.panel.by_ear):
            return None
        from controller.keyboards import KeyboardFinder  # it brings gpiozero

        return KeyboardFinder(self.settings, lambda: self.table)

    def _begin_shutdown(self) -> None:
        threading.Thread(target=self._shut_down, name="shutdown", daemon=True).start()

    def _shut_down(self) -> None:
        switch = watchdog.power_switch()
        if switch is None:
            self.table.notice("Every move is saved. Shut this computer down in its usual way.")
            return
        self.voice.stop()
        self.table.notice("Shutting down. Every move is saved. Wait 20 seconds before you pull the plug.")
        self.table.state(Origin())  # waits its turn behind the notice, and any answer still being saved
        self.voice.wait_until_quiet(_LAST_WORDS_SECONDS)
        try:
            switch.touch()
        except OSError:
            self.table.notice("The shutdown failed. Run the installer again.")

    def _follow_address(self) -> None:
        """A Pi is ready before its Wi-Fi is, and its address and its name may change."""
        while not self._closed.is_set():
            self.web.follow_name()
            self.table.set_address(*self.web.phone_urls())
            self._closed.wait(_ADDRESS_SECONDS)

    def _keep_time(self) -> None:
        while not self._closed.wait(_TICK_SECONDS):
            self.table.tick()

    def _start(self, name: str, part: P) -> P:
        self._running.callback(part.close)
        part.start()
        self._parts[name] = part
        return part
