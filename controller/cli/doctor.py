"""`tablecrier doctor`: plain lines for a screen reader, which can also be spoken."""

import time
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack, closing
from dataclasses import replace

from controller import settings as settings_file
from controller.cli import checkup
from controller.cli.options import settings_for
from controller.readers.device import spoken
from controller.settings import Settings
from controller.table.origin import TABLE, Origin
from controller.table.ports import Health, Role, Utterance
from controller.voice import speaker
from controller.voice.settings import VoiceSettings
from engines.core.english import listed
from engines.core.errors import InvalidError

_LONGEST_SPEECH = 120
_TITLES = {
    "data": "Data folder",
    "hub": "Reader hub",
    "keyboard": "USB reader",
    "mqtt": "Broker connection",
    "panel": "Controls",
    "piper": "Natural voice",
    "pn532": "PN532 reader",
    "spi": "Readers on SPI",
    "usb": "USB number pads and readers",
    "voice": "Sound",
    "web": "Dashboard",
}


class Report:
    """Prints everything, and speaks what a listener needs."""

    def __init__(self, speech: VoiceSettings, *, aloud: bool) -> None:
        # eSpeak NG does the talking, since Piper may be what is broken.
        self.voice = speaker.build(replace(speech, piper=None), lambda _: None)
        self.faults = 0
        self._aloud = aloud

    def tell(self, text: str) -> None:
        print(text, flush=True)
        if self._aloud:
            self.voice.say(Utterance(spoken(text), spoken(text), news=True))

    def add(self, part: str, health: Health) -> None:
        kind, space, number = part.partition(" ")
        title = f"{_TITLES.get(kind, kind.capitalize())}{space}{number}"
        if health.ok:
            print(f"{title}: good. {health.detail}", flush=True)
        else:
            self.faults += 1
            self.tell(f"{title}: needs mending. {health.detail}")

    def close(self) -> None:
        self.voice.wait_until_quiet(_LONGEST_SPEECH)
        self.voice.close()


class Echo:
    """Stands where the table would, and names each input once `tell` is set."""

    def __init__(self) -> None:
        self.tell: Callable[[str], None] = lambda _: None

    def touch(self) -> None:
        """Only whole scans are named."""

    def scan(self, role: Role, uid: str, origin: Origin = TABLE) -> Future[None]:
        return self._name(f"A tag on the {role} pad ({uid}).")

    def press(self, command: str, origin: Origin = TABLE) -> Future[None]:
        return self._name(f"{command.capitalize()}.")

    def enter(self, text: str) -> Future[None]:
        return self._name(text)

    def notice(self, text: str) -> None:
        self.tell(text)

    def _name(self, text: str) -> Future[None]:
        self.tell(text)
        done: Future[None] = Future()
        done.set_result(None)
        return done


def doctor(arguments: Namespace) -> int:
    try:
        settings = settings_for(arguments)
    except InvalidError as error:
        return _settings_mistakes(arguments, error)
    path = settings_file.find(arguments.config)
    print(f"Settings: good. {f'They come from {path}.' if path else 'With no file, the defaults apply.'}")
    if arguments.settings_only:
        return 0
    with closing(Report(settings.speech, aloud=arguments.speak)) as report:
        if checkup.is_running(settings):
            _ask_the_table(settings, report, arguments)
        else:
            _try_each_part(settings, report, arguments.listen)
        return int(report.faults > 0)


def _settings_mistakes(arguments: Namespace, error: InvalidError) -> int:
    path = settings_file.find(arguments.config)
    with closing(Report(settings_file.speech_alone(path), aloud=arguments.speak)) as report:
        if arguments.speak:
            report.voice.start()
        report.tell(f"The table cannot start until its settings are mended ({path}).")
        for reason in error.reasons:
            report.tell(reason.removeprefix(f"{path}: "))
    return 1


def _ask_the_table(settings: Settings, report: Report, arguments: Namespace) -> None:
    print("The table is running, so this is its own account.")
    if arguments.speak:
        report.voice.start()
    for part, health in checkup.ask_running_table(settings).items():
        report.add(part, health)
    if arguments.listen:
        report.add("listening", Health(False, "The table has the pads and buttons. Stop it first."))
    _sum_up(settings, report)


def _try_each_part(settings: Settings, report: Report, listen_seconds: int | None) -> None:
    echo = Echo()
    report.voice.start()
    with ExitStack() as opened:
        for part, health in checkup.try_parts(settings, echo, report.voice, opened):
            report.add(part, health)
        report.add("voice", report.voice.health())
        _sum_up(settings, report)
        if listen_seconds:
            echo.tell = report.tell
            report.tell(f"Listening for {listen_seconds} seconds. Try each pad and button.")
            time.sleep(listen_seconds)


def _sum_up(settings: Settings, report: Report) -> None:
    for title, names in checkup.plugged_in(settings).items():
        print(f"{title}: {listed(names)}")
    faults = "One part needs" if report.faults == 1 else f"{report.faults} parts need"
    report.tell(f"{faults} mending." if report.faults else "All is well.")
