"""The one settings file. Every key has a working default, and a mistake is reported with its mend."""

import os
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from platformdirs import user_config_path, user_data_path

from controller.camera.settings import CameraSettings
from controller.listening.settings import ListeningSettings
from controller.mqtt.address import BrokerAddress
from controller.mqtt.topics import check_table_name
from controller.panel.settings import PanelSettings
from controller.readers.settings import ReaderSettings
from controller.settings_reader import parse, read
from controller.text import decode_text
from controller.voice.settings import VoiceSettings
from engines.core.errors import InvalidError

FORMAT = 1
SYSTEM_FILE = Path("/etc/tablecrier/settings.toml")
_SPEECH_SECTION = re.compile(r"^\s*\[speech\](.*?)(?=^\s*\[|\Z)", re.MULTILINE | re.DOTALL)

Port = Annotated[int, range(65536), "With 0, any free port is used."]


@dataclass(frozen=True)
class WebSettings:
    host: str = "0.0.0.0"
    port: Port = 8080
    names: tuple[str, ...] = ()
    """Further host names by which phones reach the table."""


@dataclass(frozen=True)
class MqttSettings:
    url: str = field(default="", repr=False)
    """An outside broker, which may hold a password. With none, one is embedded."""
    port: Port = 0
    """The embedded broker's."""

    def __post_init__(self) -> None:
        if self.url:
            BrokerAddress.parse(self.url)


@dataclass(frozen=True)
class Settings:
    format: Annotated[int, 0, FORMAT] = FORMAT
    table: str = "table"
    data_dir: Path = field(default_factory=lambda: user_data_path("tablecrier"))
    web: WebSettings = field(default_factory=WebSettings)
    mqtt: MqttSettings = field(default_factory=MqttSettings)
    speech: VoiceSettings = field(default_factory=VoiceSettings)
    readers: ReaderSettings = field(default_factory=ReaderSettings)
    panel: PanelSettings = field(default_factory=PanelSettings)
    camera: CameraSettings = field(default_factory=CameraSettings)
    listening: ListeningSettings = field(default_factory=ListeningSettings)

    def __post_init__(self) -> None:
        object.__setattr__(self, "table", check_table_name(self.table))
        if clashes := self._clashes():
            raise InvalidError(*clashes)

    def _clashes(self) -> list[str]:
        taken = self.readers.spi.pins if self.readers.spi else {}
        clashes = [
            f"panel.{key} is GPIO {pin}, which readers.spi uses for {taken[pin]}. Choose another pin."
            for key, pin in self.panel.pins.items()
            if pin in taken
        ]
        if {*self.panel.keypads} & {reader.device for reader in self.readers.keyboards}:
            clashes.append("panel.number_pad is also in readers.keyboards. Name each one's own device.")
        if self.panel.talk_button and not self.listening.microphone:
            clashes.append("panel.talk_button needs a microphone. Add the line [listening.microphone].")
        return clashes


def find(path: Path | None) -> Path | None:
    """With no path, the user's file, or else the system's, if there is one."""
    usual = (user_config_path("tablecrier") / "settings.toml", SYSTEM_FILE)
    return path or next(filter(os.path.exists, usual), None)  # Path.exists raises in a closed folder


def load(path: Path | None) -> Settings:
    """The file that `find` gives, or else the defaults."""
    path = find(path)
    if path is None:
        return Settings()
    try:
        data = parse(decode_text(path.read_bytes()))
        if isinstance(data.get("format"), int) and data["format"] > FORMAT:
            raise InvalidError(
                f"format is above {FORMAT}, so it was written for a newer tablecrier. Upgrade to use it."
            )
        return read(Settings, data, path.parent)
    except OSError as error:
        raise InvalidError(f"The settings file {path} cannot be read: {error.strerror}.") from error
    except tomllib.TOMLDecodeError as error:
        mend = 'Write each setting as key = value, with text in straight "quotes".'
        raise InvalidError(f"{path}: {error}. {mend}") from error
    except InvalidError as error:
        raise InvalidError(*(f"{path}: {reason}" for reason in error.reasons)) from error


def speech_alone(path: Path | None) -> VoiceSettings:
    """From a file with mistakes elsewhere, so that they can be spoken on the right loudspeaker."""
    try:
        if path and (section := _SPEECH_SECTION.search(decode_text(path.read_bytes()))):
            return read(VoiceSettings, parse(section[1]), path.parent)
    except (OSError, tomllib.TOMLDecodeError, InvalidError):
        pass
    return VoiceSettings()
