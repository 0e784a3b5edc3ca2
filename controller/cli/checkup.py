"""The doctor's checks. They start the table's own parts, so they fail just where the table would."""

import json
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import replace
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from controller.camera.camera import Camera
from controller.camera.settings import ANY_CAMERA
from controller.cli.listening import try_microphone
from controller.device_paths import fitting
from controller.keyboards import KeyboardFinder, keyboard_paths
from controller.listening import microphone
from controller.mqtt.address import BrokerAddress
from controller.mqtt.broker import EmbeddedBroker
from controller.mqtt.publisher import Publisher
from controller.panel import controls
from controller.panel.keep import COLORS
from controller.readers import build as readers
from controller.readers.adapters import as_answering
from controller.readers.settings import ANY_ADAPTER, ANY_PICO
from controller.settings import Settings
from controller.table.ports import Health, Inputs, Part
from controller.table.storage import folder
from controller.table.storage.database import StorageError
from controller.voice.cards import SoundCards
from controller.voice.piper import Piper
from controller.voice.speaker import Speaker
from controller.voice.synthesis import VoiceError
from controller.web import lan
from controller.web.connections import listen
from engines.core.errors import InvalidError

BROKER_SECONDS = 2
LEAST_FREE_MB = 50
KEYBOARDS = "/dev/input/by-path/*-event-kbd"

# With this question open, the Keep dial reports every color that it is turned to.
_WHICH_COLOR = {"view": {"keep": {"standing": True}}, "prompt": {"options": [{"id": id} for id in COLORS]}}


def is_running(settings: Settings) -> bool:
    try:
        if (settings.data_dir / "lock").exists():
            folder.lock(settings.data_dir).close()
    except StorageError as error:
        return not isinstance(error.__cause__, OSError)  # any other trouble is the data check's to report
    except OSError:
        pass
    return False


def ask_running_table(settings: Settings) -> dict[str, Health]:
    """It holds the devices, so nobody else can open them."""
    host = "127.0.0.1" if settings.web.host in ("", "0.0.0.0", "::") else settings.web.host
    try:
        with closing(HTTPConnection(host, settings.web.port, timeout=10)) as table:
            table.request("GET", "/api/health")
            parts = {name: Health(**part) for name, part in json.load(table.getresponse())["parts"].items()}
    except (OSError, HTTPException, ValueError, LookupError, TypeError):
        mend = "Give its port with --port, or restart it."
        parts = {"web": Health(False, f"The table does not answer on port {settings.web.port}. {mend}")}
    return {"data": _data_folder(settings.data_dir)} | parts


def try_parts(
    settings: Settings, inputs: Inputs, voice: Speaker, opened: ExitStack
) -> Iterator[tuple[str, Health]]:
    """The readers and controls go on reporting to `inputs`, until `opened` closes."""
    yield "data", _data_folder(settings.data_dir)
    found, passed_over = as_answering(settings.readers)
    settings = replace(settings, readers=found)
    yield from (("adapter", Health(False, text)) for text in passed_over)
    devices: dict[str, Part] = {**readers.build(settings.readers, inputs)}
    if not devices:
        yield "readers", Health(True, "None is in the settings, so the pads are emulated.")
    if settings.panel.by_ear:
        devices["usb"] = KeyboardFinder(settings, lambda: inputs)
    talk = try_microphone(settings, voice, inputs.notice)
    if talk:
        devices["microphone"] = talk
    devices["panel"] = panel = controls.build(settings.panel, inputs, talk=talk)
    panel.on_state(_WHICH_COLOR)
    for name, device in devices.items():
        opened.callback(device.close)
        device.start()
        yield name, device.health()
    with closing(Camera(settings.camera, inputs.notice)) as camera:
        camera.start()
        yield "camera", camera.try_out()
    yield "broker", _broker(settings)
    yield "web", _dashboard(settings)
    if settings.speech.piper:
        yield "piper", _piper(settings.speech.piper)


def plugged_in(settings: Settings) -> dict[str, list[str]]:
    """Names to copy into the settings. They are only listed: a port that nobody named is never opened."""
    found = {
        "Sound outputs": SoundCards().names() if settings.speech.output == "speaker" else [],
        "Cameras": fitting(ANY_CAMERA),
        "Sound inputs": microphone.names() if settings.listening.microphone else [],
        "USB serial adapters, such as a PN532's": fitting(ANY_ADAPTER),
        "Picos": fitting(ANY_PICO),
        "Keyboards, number pads and USB readers": sorted({*fitting(KEYBOARDS), *keyboard_paths()}),
    }
    return {title: names for title, names in found.items() if names}


def _data_folder(path: Path) -> Health:
    try:
        nearest = next(each for each in (path.absolute(), *path.absolute().parents) if each.exists())
        tempfile.TemporaryFile(dir=nearest).close()
        free_mb = shutil.disk_usage(nearest).free // 10**6
    except OSError as error:
        mend = "Check its owner, or choose another data_dir."
        return Health(False, f"It cannot be written ({path}: {error.strerror}). {mend}")
    if free_mb < LEAST_FREE_MB:
        return Health(False, f"Its disk has only {free_mb} megabytes free ({path}). Make room.")
    return Health(True, f"{path} can be written, and has {free_mb:,} MB free.")


def _broker(settings: Settings) -> Health:
    if not settings.mqtt.url:
        with closing(EmbeddedBroker(settings.mqtt.port)) as broker:
            try:
                broker.start()
            except InvalidError as error:
                return Health(False, str(error))
            return Health(True, "The embedded broker starts.")
    address = BrokerAddress.parse(settings.mqtt.url)
    with closing(Publisher(address, settings.table, lambda _: None)) as publisher:
        publisher.start()
        deadline = time.monotonic() + BROKER_SECONDS
        while not (health := publisher.health()).ok and time.monotonic() < deadline:
            time.sleep(0.05)
    return Health(True, f"{address} accepts the table's login.") if health.ok else health


def _dashboard(settings: Settings) -> Health:
    try:
        with listen(settings.web.host, settings.web.port) as listener:
            host, port = listener.getsockname()[:2]
            warning = "" if lan.phone_urls(host, port) else f". {lan.why_unreachable(host)}"
            return Health(True, f"It will be at {lan.urls(host, port)[0]}{warning}")
    except InvalidError as error:
        return Health(False, str(error))


def _piper(model: Path) -> Health:
    try:
        Piper(model).load()
    except VoiceError as error:
        return Health(False, f'{error} "tablecrier voice" fetches it.')
    return Health(True, "Piper loads its model.")
